"""Review: step through the game while the coach judges each move."""

from enum import Enum, auto
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.coach.move_review import MoveReview
from ..logic.coach.review import Review, review
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour, Series
from ..play.thinker import Job
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording import review as words
from ..wording.names import colour_name
from ..wording.speech import Phrase, sentences
from .board_scene import BoardScene
from .panels.displays import Heading, Note
from .panels.move_list import MoveList, Moves
from .panels.value_strip import ValueStrip


class _Showing(Enum):
    PLAYED = auto()
    BETTER = auto()
    PUNISHMENT = auto()


class ReviewScene(BoardScene):
    screen = Screen.REVIEW
    topic = "review"

    def __init__(self, gui: Gui, shell: Shell, series: Series | None = None) -> None:
        """Of the current game, unless a kept one is given."""
        series = series or shell.session.series
        self._game_id = series.game.id
        self.game, self.colours = series.game.position, series.colours
        self._job: Job[Review] = shell.model.thinker.ask(partial(review, self.game))
        self.index = len(self.game.moves) - 1  # Of the move on show; -1 is the empty board.
        self._showing = _Showing.PLAYED
        self._has_stepped = False
        self.moves = MoveList(gui, self._listed_moves, self.go_to)
        super().__init__(gui, shell)
        self.board.takes_keys = False
        heads = [
            (Heading(gui, self._heading), 50),
            (ValueStrip(gui, self), 40),
            (Note(gui, self._comment), 138),
        ]
        self.assemble(heads, [self.moves], self._buttons())

    def begin(self) -> None:
        self.session.mark_helped(self._game_id)  # In mid-game, a review is as good as a hint.

    def close(self) -> None:
        self._job.cancel()
        super().close()

    @property
    def title(self) -> str:
        return self.title_with(words.TITLE())

    @property
    def position(self) -> Position:
        """At a better move, the position in which it could have been made."""
        return self.game.after(self.index + (self._showing is not _Showing.BETTER))

    @property
    def reviews(self) -> tuple[MoveReview, ...]:
        """Empty until the coach has finished."""
        return self._job.answer.moves if self._job.answer else ()

    @property
    def current(self) -> MoveReview | None:
        return self.reviews[self.index] if 0 <= self.index < len(self.reviews) else None

    @property
    def message(self) -> str:
        done = self._job.answer
        if done is None:
            return f"{self._progress()}\n{words.KEYS()}"
        is_elsewhere = done.turning_point not in (None, self.index)
        turning = words.turning_words(self.game, done, self.colours)
        verdict = sentences(turning, words.PRESS_T() if is_elsewhere else "")
        uphill = words.uphill_words(done, self.colours)
        return f"{uphill}\n{verdict}" if uphill else f"{verdict}\n{words.KEYS()}"

    def go_to(self, index: int) -> None:
        self.index, self._showing, self._has_stepped = index, _Showing.PLAYED, True
        self.moves.select(index)

    def picture(self) -> Picture:
        line = self._line(self._showing)
        return Picture(
            self.position,
            self.colours,
            is_live=False,
            star=self._better_square if self._showing is _Showing.PLAYED else None,
            rows=self.position.play_all(line).winning_rows if line else (),
            sequence=line,
            shows_threats=self.settings.show_threats,
            pointer=self.moves.pointed_square,
        )

    def on_unused_key(self, chord: str) -> bool:
        if chord == "t":
            self._go_to_turning_point()
            return True
        return super().on_unused_key(chord)

    def advance(self, seconds: float) -> bool:
        if self._job.is_running or self._has_stepped:
            return False
        self._has_stepped = True
        self._go_to_turning_point()
        return True

    @property
    def _turning_point(self) -> int | None:
        return self._job.answer.turning_point if self._job.answer else None

    @property
    def _better_square(self) -> Square | None:
        defence = self._job.answer.defence if self._job.answer else None
        if defence and defence.index == self.index:
            return defence.better
        return self.current.better if self.current else None

    def _go_to_turning_point(self) -> None:
        if (turn := self._turning_point) is not None:
            self.go_to(turn)

    def _listed_moves(self) -> Moves:
        mistakes = tuple(index for index, judged in enumerate(self.reviews) if judged.mistake)
        return Moves(self.game, self.colours, mistakes=mistakes)

    def _progress(self) -> str:
        return words.THINKING() if self._job.is_running else words.STOPPED()

    def _heading(self) -> tuple[str, Colour, str]:
        if self.index < 0:
            return words.TITLE(), self.colours[0], words.OPENS(colour=colour_name(self.colours[0]))
        colour, judged = self.colours[self.index % 2], self.current
        square = self.game.board.square_name(self.game.moves[self.index])
        heading = words.MISTAKE_HEADING if judged and judged.mistake else words.MOVE_HEADING
        text = heading(number=self.index // 2 + 1, square=square, colour=colour_name(colour))
        return words.TITLE(), colour, text

    def _comment(self) -> str:
        if self.index < 0:
            return words.EMPTY_BOARD()
        if self._job.answer is None:
            return self._progress()
        mover = self.colours[self.index % 2]
        square = self.game.board.square_name(self.game.moves[self.index])
        if self._showing is _Showing.BETTER:
            return words.BETTER_SHOWN(square=square, colour=colour_name(mover))
        if self._showing is _Showing.PUNISHMENT:
            return words.PUNISHMENT_SHOWN(square=square, colour=colour_name(mover.other))
        return words.move_words(self.game, self._job.answer, self.index, self.colours)

    def _play_on(self) -> None:
        self.session.set_up(self.position, self.colours[0])
        self.shell.show(Screen.GAME)

    def _line(self, showing: _Showing) -> tuple[Square, ...]:
        mistake = self.current.mistake if self.current else None
        if mistake is None or showing is _Showing.PLAYED:
            return ()
        return mistake.better_line if showing is _Showing.BETTER else mistake.punishment

    def _line_button(self, label: Phrase, showing: _Showing) -> Button:
        def toggle() -> None:
            self._showing = _Showing.PLAYED if self._showing is showing else showing

        return Button(
            self.gui,
            label,
            f"{showing.name.lower()}-button",
            toggle,
            enabled=lambda: bool(self._line(showing)),
            chosen=lambda: self._showing is showing,
        )

    def _step_button(self, label: Phrase, step: int) -> Button:
        return Button(
            self.gui,
            label,
            "step-buttons",
            lambda: self.go_to(self.index + step),
            enabled=lambda: -1 <= self.index + step < len(self.game.moves),
            repeats=True,
        )

    def _buttons(self) -> list[list[Button]]:
        turning = Button(
            self.gui,
            words.TURNING_POINT,
            "turning-point-button",
            self._go_to_turning_point,
            enabled=lambda: self._turning_point is not None,
        )
        play_on = Button(
            self.gui,
            words.PLAY_ON,
            "play-on-button",
            self._play_on,
            enabled=lambda: not self.position.is_over,
        )
        return [
            [self._step_button(words.STEP_BACK, -1), self._step_button(words.STEP_ON, 1)],
            [
                self._line_button(words.BETTER, _Showing.BETTER),
                self._line_button(words.PUNISHMENT, _Showing.PUNISHMENT),
            ],
            [turning],
            [play_on],
            [self.leave_button()],
        ]
