"""What the board shows of a study, and of a line that is played out."""

from dataclasses import replace

from ...boards.display_state import Picture, ValueMark
from ...logic.coach.move_review import Mistake, MoveReview, plain_remark
from ...logic.coach.threats_in_lines import opening_rows
from ...logic.engine.square_values import SquareValue
from ...logic.engine.values import Value
from ...logic.rules.board import Row
from ...logic.rules.move_tree import Drawing
from ...logic.rules.position import Position
from ...logic.rules.series import Colours
from ...session.playback import Playback
from ...session.study import Study

_RANKS_SHOWN = 3


def study_picture(study: Study, drawings: tuple[Drawing, ...] = ()) -> Picture:
    judged, position = study.judged, study.position
    picture = Picture(position, study.colours, is_live=not position.is_over, rows_give_way=True)
    picture = replace(picture, drawings=drawings)
    if study.set_up == study.count and not study.is_at_mistake:  # No piece was the last.
        picture = replace(picture, marks_last_move=False)
    if judged and study.is_at_mistake:
        picture = replace(picture, cross=judged.move, marks_last_move=False)
    if study.shows_values:
        values = study.values.values()
        is_ranked = any((it.rank or 0) > 1 for it in values)  # One rank for all tells nothing.
        return replace(picture, value_marks=tuple(_value_mark(it, is_ranked) for it in values))
    if judged and judged.mistake and study.is_at_mistake:
        allowed = judged.mistake.allowed
        picture = replace(picture, star=judged.better, strike=allowed.start if allowed else None)
    is_quiet = picture.drawings or study.index < study.set_up
    return picture if is_quiet else replace(picture, rows=_telling_rows(study.discussed, judged))


def playback_picture(playback: Playback, colours: Colours, is_live: bool = False) -> Picture:
    """Before its first move, that move is a ghost, with the rows that make it strong."""
    position, remark = playback.position, playback.remark
    picture = Picture(position, colours, is_live and not position.is_over, plane=playback.plane)
    if remark is None:
        rows = opening_rows(position, playback.line)
        return replace(picture, sequence=playback.line[:1], rows=rows)
    return replace(picture, rows=() if position.winning_rows else remark.rows)


def _telling_rows(game: Position, judged: MoveReview | None) -> tuple[Row, ...]:
    """Of the last move of `game`: what it allowed or missed, or else what it did."""
    if not game.moves or game.winning_rows:
        return ()
    if judged is None:
        return plain_remark(game).rows
    if not isinstance(mistake := judged.reason, Mistake):
        return mistake.rows
    if mistake.allowed and not (mistake.missed and mistake.missed.moves == 1):
        return opening_rows(game, mistake.punishment)
    return opening_rows(game.after(-1), mistake.better_line)


def _value_mark(found: SquareValue, is_ranked: bool) -> ValueMark:
    if found.value is not Value.UNKNOWN:
        return ValueMark(
            found.square, found.value, found.moves if found.is_exact else None, found.line
        )
    is_favoured = is_ranked and found.rank is not None and found.rank <= _RANKS_SHOWN
    return ValueMark(found.square, found.value, found.rank if is_favoured else None)
