"""What the screen says of the game being played."""

from typing import TYPE_CHECKING

from ..logic.rules.board import Row, Square
from ..logic.rules.game import Role
from ..logic.rules.level import Level
from ..logic.rules.position import Side
from ..logic.rules.series import Series
from ..play.session import Session
from .controls import COACH_FAILED, why_taken
from .names import colour_name, goal_caption, listed
from .opponents import opponent_name
from .speech import Phrase, say, sentences

if TYPE_CHECKING:
    from ..play.advice import Advice

CUBE_TIP = Phrase(
    "Tip: point at a square to see its rows through the layers. Shift+Left turns the cube."
)


def state(series: Series) -> str:
    """For the window's title."""
    game = series.game
    if game.winner:
        return say("{colour} wins", colour=_colour(series, game.winner))
    if game.is_over:
        return say("Tie") if series.board.five_square else say("Draw")
    return say("{colour} to move", colour=_colour(series, game.on_turn))


def result(series: Series, tie_is_news: bool) -> str:
    """The word beside the Player button."""
    game = series.game
    if game.winner:
        return say("Wins!")
    if game.tie_declared and not tie_is_news:
        return say("Game Over")
    if game.is_over:
        return say("Tie Game") if series.board.five_square else say("Draw")
    return say("thinking...") if series.computer_on_turn else say("to move")


def progress(series: Series, level: Level) -> str:
    game, moves = series.game, series.game.position.moves
    if game.counts and not series.person_has_moved:
        return _opening(series)
    turn = say("{colour} to move.", colour=_colour(series, game.on_turn))
    if series.computer_on_turn:
        turn = say("{opponent} is thinking...", opponent=opponent_name(level))
    elif moves:
        square, mover = series.board.square_name(moves[-1]), _colour(series, game.on_turn.other)
        turn = sentences(say("{colour} took {square}.", colour=mover, square=square), turn)
    return turn


def why_not(series: Series, square: Square, level: Level) -> str:
    """Why a click on the square does nothing; empty if it takes it."""
    if series.game.is_over:
        return say("This game is over. Play again starts the next.")
    if series.computer_on_turn:
        return say("Wait a moment: {opponent} is on turn.", opponent=opponent_name(level))
    if square == series.closed_square:
        return say("The centre is closed for the first move.")
    return why_taken(series.game.position, square)


def aside(series: Series) -> str:
    """What is worth knowing, when there is nothing more pressing to say."""
    places = {"colour": _colour(series, series.game.on_turn)}
    may_swap = series.may_swap_colours and series.person_on_turn
    if series.closed_square is not None:
        return say("The centre is closed for the first move.")
    if series.game.counts:
        return say("Press the {colour} button to swap colours.", **places) if may_swap else ""
    offer = say("You are {colour}: press the {colour} button to change sides.", **places)
    return sentences(say("This game does not count."), offer if may_swap else "")


def way_back(session: Session) -> str:
    """What Undo would bring back, if there is anything in it to miss."""
    if session.replaced is None or not (old := session.replaced.series).has_begun:
        return ""
    if any(old.score) and old.score != session.series.score:
        return say(
            "The score starts anew; Undo brings back {score}.", score="{} : {}".format(*old.score)
        )
    return say("Undo brings back the game before.")


def ending(series: Series, tie_is_news: bool) -> str:
    game = series.game
    places = {
        "result": result(series, tie_is_news),
        "colour": _colour(series, game.winner or game.on_turn),
    }
    if game.winner:
        rows = listed(map(series.board.row_name, game.position.winning_rows[:3]))
        return say("{colour} wins with {rows}.", rows=rows, **places)
    if not game.tie_declared:
        return say("{result}: the board is full.", **places)
    if game.counts:
        return say("{result}: {colour} declared the tie, and opens next.", **places)
    return say("{result}: {colour} declared the tie.", **places)


def not_tied(series: Series, side: Side, row: Row) -> str:
    first, last = map(series.board.square_name, (row[0], row[-1]))
    colour = colour_name(series.colours[side])
    return say(
        "Not a tie yet: {colour} could still fill {first} to {last}.",
        colour=colour,
        first=first,
        last=last,
    )


def advice_words(series: Series, advice: "Advice") -> str:
    from .hints import hint_words  # The start does not wait for the coach.

    if advice.hint is None:
        return COACH_FAILED() if advice.job.has_failed else say("The coach is thinking...")
    said = say(
        "Hint: {advice}", advice=hint_words(series.game.position, advice.hint, series.colours)
    )
    has_more = advice.has_line and not advice.shows_line
    return sentences(said, say("Hint again shows the moves.") if has_more else "")


def _opening(series: Series) -> str:
    colour = colour_name(series.colours[0])
    if series.board.five_square and not series.is_person(series.game.opener):
        said = [say("New Game: {colour} plays first, as the defender.", colour=colour)]
    else:
        said = [say("New Game: {colour} plays first.", colour=colour)]
    if moves := series.game.position.moves:
        said.append(say("It took {square}. Your move.", square=series.board.square_name(moves[0])))
    return sentences(*said)


def _colour(series: Series, role: Role) -> str:
    return colour_name(series.colour(role))


def stakes(series: Series) -> str:
    """Under the score."""
    if first_to := series.terms.first_to:
        return say(
            "{count} in a row, first to {wins}", count=series.board.row_length, wins=first_to
        )
    return goal_caption(series.board)


def turn_of(name: str, has_won: bool) -> list[str]:
    return [name, say("Well played!") if has_won else say("Your turn!")]
