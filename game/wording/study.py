"""The labels and sentences of the study board, and of the lines that play out on it."""

from ..logic.coach.move_review import Deed, Mistake, plain_remark
from ..logic.engine.square_values import SquareValue
from ..logic.engine.values import Line, Value
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.playback import Playback
from ..play.study import Study
from ..play.variations import shared_moves
from .coach import Colours
from .names import colour_name
from .review import deed_words, fault_words, remark_words, remedy_words, turning_words, uphill_words
from .speech import Phrase, say, say_counted, sentences

REVIEW = Phrase("Review")
STUDY_BOARD = Phrase("Study board")
YOUR_TRY = Phrase("Your try")
WHY_IT_LOSES = Phrase("Why {square} loses")
WHY_IT_WINS = Phrase("Why {square} wins")
BETTER_THAN = Phrase("Better than {square}")

WHY = Phrase("Show why")
BETTER = Phrase("Better")
NEXT_MISTAKE = Phrase("Mistake ▶")
VALUES = Phrase("Values")
LEARN = Phrase("Learn from my mistakes")
AS_PLAYED = Phrase("Game as played")
TO_THE_START = Phrase("Back to the start")
MY_TRIES = Phrase("My tries")
PLAY_ON = Phrase("Play on")
CLOSE = Phrase("Close")
STEP_BACK = Phrase("◀ Move")
STEP_ON = Phrase("Move ▶")
END_LINE = Phrase("Go back")

WHICH_BOARD = Phrase("Study which board?")
NO_TRIES = Phrase("You have tried nothing here yet. Take any square to start.")
TRY_DROPPED = Phrase("That try is deleted.")
NO_LINE = Phrase("The coach could not find the moves to show.")
LINE_KEYS = Phrase("Press Move ▶ for the next move. You can try your own move too.")
LINE_ENDS = Phrase("Take a square to try your own idea, or press Esc to go back.")
_THINKING = Phrase("The coach is going through the game...")
_STOPPED = Phrase("The coach could not finish this review.")
_LOOKING = Phrase("The coach is looking at this move...")
_KEYS = Phrase("Left and Right step through the moves. Take any square to try it.")


def heading(study: Study) -> tuple[str, Colour, str]:
    title = YOUR_TRY() if study.is_off_game else REVIEW() if study.is_game else STUDY_BOARD()
    judged = study.judged
    return title, *move_heading(study.discussed, study.colours, bool(judged and judged.mistake))


def move_heading(game: Position, colours: Colours, is_mistake: bool = False) -> tuple[Colour, str]:
    """Of its last move."""
    if not game.moves:
        return colours[0], say("{colour} opens", colour=colour_name(colours[0]))
    colour = colours[1 - game.to_move]
    places = {
        "number": (len(game.moves) + 1) // 2,
        "square": game.board.square_name(game.moves[-1]),
        "colour": colour_name(colour),
    }
    if is_mistake:
        return colour, say("{number}. {square}: a mistake", **places)
    return colour, say("{number}. {square}: {colour}", **places)


def comment(study: Study) -> str:
    game, judged = study.discussed, study.judged
    if not game.moves or not (study.is_game or study.is_off_game):
        return say("Take any square. You play both sides here, and nothing counts.")
    board, opponent = game.board, colour_name(study.colours[game.to_move])
    if judged is None:
        deed = deed_words(board, game.moves[-1], plain_remark(game), opponent)
        waiting = _LOOKING if study.is_off_game else _THINKING
        return sentences(deed, waiting() if study.is_judging else _STOPPED())
    if isinstance(judged.reason, Mistake):
        about = board, judged, judged.reason
        return f"{fault_words(*about, opponent)}\n{remedy_words(*about)}"
    if study.shows_values and judged.after is Value.UNKNOWN:  # They look deeper than a review.
        return deed_words(board, judged.move, judged.reason, opponent)
    return remark_words(board, judged, judged.reason, opponent)


def verdict(study: Study) -> str:
    """The first line of the status."""
    if study.is_explaining:
        return say("The coach is looking for the moves...")
    if study.shows_values and not study.position.is_over:
        return _legend(study)
    if study.is_off_game or not study.is_game:
        return _turn(study.position, study.colours)
    if study.review is None:
        return _THINKING() if study.is_judging else _STOPPED()
    turning = turning_words(study.game, study.review, study.colours)
    is_elsewhere = study.review.turning_point not in (None, study.index)
    if is_elsewhere:
        return sentences(turning, say("Press T to see it."))
    is_consoled = study.review.was_uphill and 1 in study.own_sides
    return sentences(say("Going second is hard here.") if is_consoled else "", turning)


def aside(study: Study) -> str:
    """The second line, while the pointer has nothing to say."""
    if study.is_valuing or study.values:
        has_unproved = any(found.value is Value.UNKNOWN for found in study.values.values())
        estimate = (
            say("1?, 2? and 3? are the best guesses: only an estimate.") if has_unproved else ""
        )
        if study.is_valuing:
            return sentences(estimate, say("The coach is still proving squares..."))
        return sentences(estimate, say("Point at a square to see how it goes on."))
    if study.is_off_game and study.is_game:
        return say(
            "Your try is kept with the game. G goes back to the game, and Delete removes the try."
        )
    if study.is_at_mistake:
        return _marks(study)
    uphill = uphill_words(study.review, study.colours) if study.review else ""
    return uphill or _KEYS()


def about_value(position: Position, found: SquareValue, colours: Colours) -> str:
    places = {
        "square": position.board.square_name(found.square),
        "colour": colour_name(colours[position.to_move]),
        "winner": colour_name(colours[position.to_move ^ (found.value is Value.LOSS)]),
    }
    if found.value is Value.UNKNOWN:
        return say(
            "{square} is not proved. Master's estimate puts it in place {rank}.",
            rank=found.rank,
            **places,
        )
    if found.value is Value.DRAW:
        return say("{square} draws for {colour}.", **places)
    if found.value is Value.WIN:
        worth = say("{square} wins for {colour}.", **places)
    else:
        worth = say("{square} loses for {colour}.", **places)
    return sentences(worth, _length(found, places["winner"]))


def try_name(game: Position, line: Line) -> str:
    """Its moves from where it leaves the game."""
    fork = shared_moves(game.moves, line)
    squares = " ".join(map(game.board.square_name, line[fork:]))
    return say("Move {number}: {squares}", number=fork // 2 + 1, squares=squares)


def step_words(playback: Playback, colours: Colours) -> str:
    position, remark = playback.position, playback.remark
    if remark is None:
        return _turn(position, colours)
    opponent = colour_name(colours[position.to_move])
    deed = deed_words(position.board, position.moves[-1], remark, opponent)
    deed = say("{colour}: {deed}", colour=colour_name(colours[1 - position.to_move]), deed=deed)
    if playback.can_step(1):
        return sentences(deed, _outlook(remark.deed, opponent))
    is_cut_short = len(playback.line) > 1 and not position.is_over
    return sentences(deed, say("The coach's line stops here.") if is_cut_short else "")


def story(playback: Playback, colours: Colours) -> list[str]:
    """A paragraph for each move that has been shown."""
    counts = range(1, playback.count + 1) or [0]
    return [step_words(playback.at(count), colours) for count in counts]


def step_count(playback: Playback) -> str:
    if len(playback.line) == 1:
        return ""
    return say("Step {number} of {steps}.", number=playback.count, steps=len(playback.line))


def own_side(colour: Colour) -> str:
    return say("You play {colour} from here.", colour=colour_name(colour))


def _outlook(deed: Deed, opponent: str) -> str:
    if deed is Deed.THREATENS:
        return say("{opponent} must block it.", opponent=opponent)
    if deed is Deed.SPLITS:
        return say("{opponent} can block only one.", opponent=opponent)
    return ""


def _turn(position: Position, colours: Colours) -> str:
    if position.winning_rows:
        return say("{colour} has won.", colour=colour_name(colours[1 - position.to_move]))
    if position.is_over:
        return say("The board is full.")
    return say("{colour} to move.", colour=colour_name(colours[position.to_move]))


def _marks(study: Study) -> str:
    opponent = colour_name(study.colours[1 - study.position.to_move])
    mistake = study.judged.mistake if study.judged else None
    if mistake and mistake.allowed and mistake.allowed.start != study.better_move:
        return say(
            "The cross is the mistake. The ! is where {opponent} can strike. The star is better.",
            opponent=opponent,
        )
    return say("The cross is the mistake, and the star is better. Take any square to try it.")


def _legend(study: Study) -> str:
    return say(
        "For {colour}: ▲ wins, = draws, ▼ loses, and a dot is not known.",
        colour=colour_name(study.colours[study.position.to_move]),
    )


def _length(found: SquareValue, winner: str) -> str:
    if found.moves is None:
        return ""
    if found.is_exact:
        return say_counted(
            "{winner} needs {count} move.",
            "{winner} needs {count} moves.",
            found.moves,
            winner=winner,
        )
    return say_counted(
        "In the coach's line, {winner} needs {count} move.",
        "In the coach's line, {winner} needs {count} moves.",
        found.moves,
        winner=winner,
    )
