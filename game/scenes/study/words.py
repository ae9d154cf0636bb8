"""The labels and sentences of the study board, and of the lines that play out on it."""

from ...logic.coach.move_review import Deed, Mistake, plain_remark
from ...logic.engine.square_values import SquareValue
from ...logic.engine.values import Value
from ...logic.rules.position import Position
from ...logic.rules.series import Colour, Colours
from ...session.playback import Playback
from ...session.study import Study
from ...text.coach import (
    deed_words,
    fault_words,
    remark_words,
    remedy_words,
    turning_words,
    uphill_words,
)
from ...text.names import colour_name
from ...text.translation import Phrase, _, ngettext, sentences

_THINKING = Phrase("The coach is going through the game...")
_STOPPED = Phrase("The coach could not finish this review.")
_LOOKING = Phrase("The coach is looking at this move...")
_LONGEST_SHOWN = 1024  # Of a name or a comment, which in a file may have any length.
_KEYS = Phrase("Left and Right step through the moves. Take any square to try it.")


def heading(study: Study) -> tuple[str, Colour, str]:
    kind = _("Your try") if study.is_off_game else _("Review")
    title = study.notebook.name[:_LONGEST_SHOWN] or (kind if study.is_game else _("Study board"))
    if study.set_up and study.index < study.set_up:
        colour = study.colours[study.position.to_move]
        return title, colour, _turn(study.position, study.colours).rstrip(".")
    is_mistake = bool(study.judged and study.judged.mistake)
    return title, *move_heading(study.discussed, study.colours, is_mistake, study.set_up)


def move_heading(
    game: Position, colours: Colours, is_mistake: bool = False, placed: int = 0
) -> tuple[Colour, str]:
    """Of its last move. The pieces that were `placed` are not counted."""
    if not game.moves:
        return colours[0], _("{colour} opens", colour=colour_name(colours[0]))
    colour = colours[1 - game.to_move]
    places = {
        "number": (len(game.moves) - placed + 1) // 2,
        "square": game.board.square_name(game.moves[-1]),
        "colour": colour_name(colour),
    }
    if is_mistake:
        return colour, _("{number}. {square}: a mistake", **places)
    return colour, _("{number}. {square}: {colour}", **places)


def own_comment(study: Study) -> str:
    return study.annotation.comment[:_LONGEST_SHOWN]


def note(study: Study) -> str:
    """The student's own words come first, and among the tools the coach is silent."""
    own = own_comment(study)
    if study.shows_tools:
        return own or _("Play a move, go back, and play another: that makes a variation.")
    if study.index < study.set_up:
        return own or _("Take any square. You play both sides here, and nothing counts.")
    return f"{own}\n\n{_coachs_words(study)}" if own else _coachs_words(study)


def _coachs_words(study: Study) -> str:
    game, judged = study.discussed, study.judged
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


def turning_point(study: Study) -> str:
    if study.review is None:
        return _THINKING() if study.is_judging else _STOPPED()
    return turning_words(study.game, study.review, study.colours)


def verdict(study: Study) -> str:
    """The first line of the status."""
    if study.is_explaining:
        return _("The coach is looking for the moves...")
    if study.shows_values and not study.position.is_over:
        return _legend(study)
    if study.is_off_game or not study.is_game:
        return _turn(study.position, study.colours)
    turning = turning_point(study)
    if study.review is None:
        return turning
    if study.review.turning_point not in (None, study.index):
        return sentences(turning, _("Press T to see it."))
    is_consoled = study.review.was_uphill and 1 in study.own_sides
    return sentences(_("Going second is hard here.") if is_consoled else "", turning)


def aside(study: Study) -> str:
    """The second line, while the pointer has nothing to say."""
    if study.thinks_longer:
        known = sum(found.value is not Value.UNKNOWN for found in study.values.values())
        return _(
            "Thinking: {known} of {total} squares known, {count} positions tried.",
            known=known,
            total=len(study.position.empty_squares),
            count=study.nodes_thought,
        )
    if study.explores:
        return _("×: how many squares are alike. Then your games from there: won-drawn-lost.")
    if study.is_valuing or study.values:
        has_unproved = any(found.value is Value.UNKNOWN for found in study.values.values())
        estimate = (
            _("1?, 2? and 3? are the best guesses: only an estimate.") if has_unproved else ""
        )
        if study.is_valuing:
            return sentences(estimate, _("The coach is still proving squares..."))
        return sentences(estimate, _("Point at a square to see how it goes on."))
    if study.shows_tools and study.notebook.is_kept:
        return _("Every change is kept. Find this study again in Past games, under Studies.")
    if study.shows_tools:
        return _("A name, a comment or a drawing keeps this as a study.")
    if study.is_off_game and study.is_game:
        return _("Your try is kept with the game. G goes back to the game.")
    if not study.is_game and not study.notebook.is_kept:
        return _("Press Tools to set up a position, write comments or keep these moves.")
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
        return _(
            "{square} is not proved. Master's estimate puts it in place {rank}.",
            rank=found.rank,
            **places,
        )
    if found.value is Value.DRAW:
        return _("{square} draws for {colour}.", **places)
    if found.value is Value.WIN:
        worth = _("{square} wins for {colour}.", **places)
    else:
        worth = _("{square} loses for {colour}.", **places)
    return sentences(worth, _length(found, places["winner"]))


def study_name(name: str) -> str:
    return name[:_LONGEST_SHOWN] or _("Study with no name")


def step_words(playback: Playback, colours: Colours) -> str:
    position, remark = playback.position, playback.remark
    if remark is None:
        return _turn(position, colours)
    opponent = colour_name(colours[position.to_move])
    deed = deed_words(position.board, position.moves[-1], remark, opponent)
    deed = _("{colour}: {deed}", colour=colour_name(colours[1 - position.to_move]), deed=deed)
    if playback.can_step(1):
        return sentences(deed, _outlook(remark.deed, opponent))
    is_cut_short = len(playback.line) > 1 and not position.is_over
    return sentences(deed, _("The coach's line stops here.") if is_cut_short else "")


def paragraphs(playback: Playback, colours: Colours) -> list[str]:
    """A paragraph for each move that has been shown."""
    counts = range(1, playback.count + 1) or [0]
    return [step_words(playback.at(count), colours) for count in counts]


def step_count(playback: Playback) -> str:
    if len(playback.line) == 1:
        return ""
    return _("Step {number} of {steps}.", number=playback.count, steps=len(playback.line))


def _outlook(deed: Deed, opponent: str) -> str:
    if deed is Deed.THREATENS:
        return _("{opponent} must block it.", opponent=opponent)
    if deed is Deed.SPLITS:
        return _("{opponent} can block only one.", opponent=opponent)
    return ""


def _turn(position: Position, colours: Colours) -> str:
    if position.winning_rows:
        return _("{colour} has won.", colour=colour_name(colours[1 - position.to_move]))
    if position.is_over:
        return _("The board is full.")
    return _("{colour} to move.", colour=colour_name(colours[position.to_move]))


def _marks(study: Study) -> str:
    opponent = colour_name(study.colours[1 - study.position.to_move])
    mistake = study.judged.mistake if study.judged else None
    if mistake and mistake.allowed and mistake.allowed.start != study.better_move:
        return _(
            "The cross is the mistake. The ! is where {opponent} can strike. The star is better.",
            opponent=opponent,
        )
    return _("The cross is the mistake, and the star is better.")


def _legend(study: Study) -> str:
    return _(
        "For {colour}: ▲ wins, = draws, ▼ loses, and a dot is not known.",
        colour=colour_name(study.colours[study.position.to_move]),
    )


def _length(found: SquareValue, winner: str) -> str:
    if found.moves is None:
        return ""
    if found.is_exact:
        return ngettext(
            "{winner} needs {count} move.",
            "{winner} needs {count} moves.",
            found.moves,
            winner=winner,
        )
    return ngettext(
        "{winner} needs at most {count} move.",
        "{winner} needs at most {count} moves.",
        found.moves,
        winner=winner,
    )
