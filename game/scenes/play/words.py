"""What the screen says of the game being played."""

from ...logic.rules.board import Square
from ...logic.rules.game import Game, Role
from ...logic.rules.level import Level
from ...logic.rules.position import Side
from ...logic.rules.series import Series
from ...session.assistance import HintRequest
from ...session.current_series import Session
from ...session.medals_and_rating import draw_earns_medal
from ...session.model import Model
from ...text.names import (
    board_title,
    colour_name,
    goal_sentence,
    name_of_side,
    opponent_name,
    score_of,
    why_taken,
)
from ...text.translation import _, sentences


def state(series: Series) -> str:
    """For the window's title."""
    game = series.game
    if game.winner:
        return _("{colour} wins", colour=_colour(series, game.winner))
    if game.is_over:
        return _("Tie") if series.board.five_square else _("Draw")
    return _("{colour} to move", colour=_colour(series, game.on_turn))


def result(series: Series, tie_is_news: bool) -> str:
    """The word beside the Player button."""
    game = series.game
    if game.winner:
        return _("Wins!")
    if game.tie_declared and not tie_is_news:
        return _("Game Over")
    if game.is_over:
        return _("Tie Game") if series.board.five_square else _("Draw")
    return _("thinking...") if series.computer_on_turn else _("to move")


def progress(series: Series, level: Level) -> str:
    game = series.game
    if game.awaits_letter:
        return _("Copy your letter and send it. Paste the answer when it comes.")
    if game.counts and not series.person_has_moved:
        news = _("New Game: {colour} plays first.", colour=colour_name(series.colours[0]))
        return sentences(news, _("Now it is your turn.") * bool(game.steps))
    if series.computer_on_turn:
        return _("{opponent} is thinking...", opponent=opponent_name(level))
    if series.players == 1 or game.by_mail:
        return _("Your turn!")
    return _("{colour} to move.", colour=_colour(series, game.on_turn))


def goal(model: Model) -> str:
    """Beside the board: what to do, and what is at stake."""
    series, board = model.session.series, model.session.series.board
    if board.has_free_square:
        rule = _("FREE counts as a piece of both colours.")
    elif board.is_cube:
        rule = _("Rows go through the layers too. Point at empty squares to see.")
    else:
        rule = goal_sentence(board)
    if helped := series.helping_hand:
        return _(
            "{name} gets help: ! marks a threat, and Y a split. Point at a mark to learn more.",
            name=name_of_side(model, helped),
        )
    game, level = series.game, model.session.level
    is_spoilt = game.helped or game.recorded or game.met_by(level).easiest_level is not level
    if series.players == 1 and is_spoilt and level not in model.board_record().medals:
        stake = _("For the medal, start over with the New Game button.")
    elif not model.medal_is_open:
        stake = ""
    elif not board.is_cube and draw_earns_medal(board, series.is_person(series.game.opener)):
        stake = _("Win or draw to get a medal.")
    else:
        stake = _("Win this game to get a medal.")
    return f"{rule}\n\n{stake}".strip()


def left_behind(model: Model) -> str:
    """At the start of a series, where the one before it on this board has gone."""
    series = model.session.series
    if series.has_begun or not (kept := model.last_game(series.board.name, series.players)):
        return ""
    if kept.series.is_mid_game:
        return _("Your unfinished game is kept in Game > Past games.")
    keeps_score = series.players == 2 or series.board.five_square
    if keeps_score and any(kept.series.score) and not kept.series.champion:
        return _(
            "To go on from {score}, resume the last game in Game > Past games.",
            score=score_of(kept.series),
        )
    return ""


def mail_step(game: Game) -> str:
    """In a game by mail, it takes the place of the goal."""
    if not game.by_mail:
        return ""
    if game.awaits_letter:
        return _("Press Copy, and send the letter. Copy the answer, and press Paste.")
    if game.undone:
        return _("Did you send that move already? Then put it back with Game > Redo.")
    mark = "X" if game.opener is Role.CHALLENGER else "O"
    return _("A game by mail: you are {mark}. Make your move, then press Copy.", mark=mark)


def why_not(series: Series, square: Square, level: Level) -> str:
    """Why a click on the square does nothing; empty if it takes it."""
    if series.game.is_over:
        return _("This game is over.")
    if series.computer_on_turn:
        return _("Wait a moment: it is {opponent}'s turn.", opponent=opponent_name(level))
    if series.game.awaits_letter:
        return _("It is not your turn. Paste the answer when it comes.")
    if square == series.closed_square:
        return _("The centre is closed for the first move.")
    return why_taken(series.game.position, square)


def aside(series: Series) -> str:
    """What is worth knowing, when there is nothing more pressing to say."""
    places = {"colour": _colour(series, series.game.on_turn)}
    may_swap = series.may_swap_colours and series.person_on_turn
    if series.closed_square is not None:
        return _("The centre is closed for the first move.")
    if owes_last_letter(series.game):
        return _("Copy your last letter and send it.")
    if series.game.counts and series.game.recorded and series.game.helped:
        return _("This is only practice now. Past games keeps the first result.")
    if series.game.counts and series.opening_is_earned:
        is_earned = not series.has_played and not series.helping_hand and not series.game.by_mail
        return _("The loser plays first, or whoever declared the tie.") * is_earned
    if series.game.counts:
        return _("Press the {colour} button to swap colours.", **places) if may_swap else ""
    offer = _("You are {colour}: press the {colour} button to change sides.", **places)
    return sentences(_("This game does not count."), offer if may_swap else "")


def owes_last_letter(game: Game) -> bool:
    """The other player does not know of the end until it is sent."""
    ended_by = game.gave_up or game.role((len(game.steps) - 1) % 2)
    return game.by_mail and game.is_over and bool(game.steps) and ended_by is Role.CHALLENGER


def way_back(session: Session) -> str:
    """What Undo would bring back, if there is anything in it to miss."""
    if session.replaced is None or not (old := session.replaced.series).has_begun:
        return ""
    is_one_off = old.players == 1 and not old.board.five_square and sum(old.score) < 2
    # Two people would take a score against the computer for their own.
    misses_score = old.players >= session.series.players and old.score != session.series.score
    if old.game.is_over and (is_one_off or not misses_score):
        return ""
    if not (misses_score and any(old.score)):
        if old.players < session.series.players:
            return _("Undo brings back the game against the computer.")
        return _("Undo brings back the game before.")
    if session.series.has_begun or old.board.name != session.series.board.name:
        places = {"board": board_title(old.board), "score": score_of(old)}
        return _("Undo brings back {score} on {board}.", **places)
    return _("The score starts again. Undo brings back {score}.", score=score_of(old))


def ending(series: Series, tie_is_news: bool) -> str:
    game = series.game
    places = {
        "result": result(series, tie_is_news),
        "colour": _colour(series, game.gave_up or game.winner or game.on_turn),
    }
    if game.gave_up:
        return _("{colour} gave up.", **places)
    if game.winner:
        return _("{colour} has won.", **places)
    if not game.tie_declared:
        return _("{result}: the board is full.", **places)
    if game.counts and not series.helping_hand:
        return _("{result}: {colour} declared the tie, and opens next.", **places)
    return _("{result}: {colour} declared the tie.", **places)


def not_tied(series: Series, side: Side) -> str:
    colour = colour_name(series.colours[side])
    return _("Not a tie yet: {colour} could still fill the marked row.", colour=colour)


def hint(series: Series, hint_request: HintRequest) -> str:
    from ...text.coach import hint_words  # The start does not wait for the coach.

    if hint_request.hint is None:
        return (
            _("The coach could not work that out. Please try again.")
            if hint_request.job.has_failed
            else _("The coach is thinking...")
        )
    advice = hint_words(series.game.position, hint_request.hint, series.colours)
    has_more = hint_request.has_line and not hint_request.shows_line
    return f"{advice}\n\n{_('Press Hint again to see the moves.') * has_more}".strip()


def _colour(series: Series, role: Role) -> str:
    return colour_name(series.colour(role))


def stakes(series: Series) -> str:
    """Under the score."""
    if first_to := series.terms.first_to:
        return _("{count} in a row, first to {wins}", count=series.board.row_length, wins=first_to)
    return _("{count} in a row wins", count=series.board.row_length)
