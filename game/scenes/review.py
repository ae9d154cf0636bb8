"""Review: step through the game while the coach judges each move."""

from enum import Enum, auto
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.coach.review import MoveReview, review, turning_point
from ..logic.engine.values import Value
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.thinker import Job
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording.coach import with_colour
from ..wording.names import colour_name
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

    def __init__(self, gui: Gui, shell: Shell) -> None:
        series = shell.session.series
        self.game, self.colours = series.game.position, series.colours
        self._job: Job[MoveReview] = shell.model.thinker.ask(partial(review, self.game))
        self.reviews = self._job.answers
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
        self.assemble(heads, self.moves, self._buttons())

    def begin(self) -> None:
        self.session.mark_helped()  # In mid-game, a review is as good as a hint.

    def close(self) -> None:
        self._job.cancel()
        super().close()

    @property
    def title(self) -> str:
        return self.title_with("Review")

    @property
    def position(self) -> Position:
        """At a better move, the position in which it could have been made."""
        return self.game.after(self.index + (self._showing is not _Showing.BETTER))

    @property
    def current(self) -> MoveReview | None:
        return self.reviews[self.index] if 0 <= self.index < len(self.reviews) else None

    @property
    def message(self) -> str:
        done, total = len(self.reviews), len(self.game.moves)
        if done < total:
            state = "is at" if self._job.is_running else "stopped at"
            verdict = f"The coach {state} move {done + 1} of {total}."
        elif (turn := turning_point(self.reviews)) is None:
            slips = any(judged.mistake for judged in self.reviews)
            verdict = "The coach cannot prove that any one move decided the game."
            verdict += " Mistakes have a ? in the list." * slips
        else:
            judged = self.reviews[turn]
            deed = "lost the game" if judged.after is Value.LOSS else "threw the win away"
            verdict = f"{self._name(turn)} {deed}." + " Press T to see it." * (turn != self.index)
        return f"{verdict}\nLeft and Right step through the game. The bars show who was winning."

    def go_to(self, index: int) -> None:
        self.index, self._showing, self._has_stepped = index, _Showing.PLAYED, True
        self.moves.select(index)

    def picture(self) -> Picture:
        judged, line = self.current, self._line(self._showing)
        return Picture(
            self.position,
            self.colours,
            is_live=False,
            star=judged.better if judged and self._showing is _Showing.PLAYED else None,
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

    def _go_to_turning_point(self) -> None:
        if (turn := turning_point(self.reviews)) is not None:
            self.go_to(turn)

    def _listed_moves(self) -> Moves:
        mistakes = tuple(index for index, judged in enumerate(self.reviews) if judged.mistake)
        return Moves(self.game, self.colours, mistakes=mistakes)

    def _name(self, index: int) -> str:
        square = self.game.board.square_name(self.game.moves[index])
        return f"{colour_name(self.colours[index % 2])}'s move {index // 2 + 1}, {square},"

    def _heading(self) -> tuple[str, Colour, str]:
        if self.index < 0:
            return "Review", self.colours[0], f"{colour_name(self.colours[0])} opens"
        colour, judged = self.colours[self.index % 2], self.current
        square = self.game.board.square_name(self.game.moves[self.index])
        verdict = "a mistake" if judged and judged.mistake else colour_name(colour)
        return "Review", colour, f"{self.index // 2 + 1}. {square}: {verdict}"

    def _comment(self) -> str:
        if self.index < 0:
            return "The empty board. Step forward to hear about each move."
        if self.current is None:
            return "The coach has not reached this move yet."
        mover = self.colours[self.index % 2]
        square = self.game.board.square_name(self.current.move)
        return {
            _Showing.PLAYED: with_colour(self.current.why, mover.other),
            _Showing.BETTER: f"Instead of {square}, {colour_name(mover)} could have taken "
            "number 1. "
            "Any further numbers are the moves that follow.",
            _Showing.PUNISHMENT: f"After {square}, {colour_name(mover.other)} takes number 1. "
            "Any further numbers are the moves that follow.",
        }[self._showing]

    def _play_on(self) -> None:
        self.session.set_up(self.position)
        self.shell.show(Screen.GAME)

    def _line(self, showing: _Showing) -> tuple[Square, ...]:
        if self.current is None or showing is _Showing.PLAYED:
            return ()
        return self.current.better_line if showing is _Showing.BETTER else self.current.punishment

    def _line_button(self, label: str, showing: _Showing) -> Button:
        def toggle() -> None:
            self._showing = _Showing.PLAYED if self._showing is showing else showing

        return Button(
            self.gui,
            label,
            f"{label.lower()}-button",
            toggle,
            enabled=lambda: bool(self._line(showing)),
            chosen=lambda: self._showing is showing,
        )

    def _step_button(self, label: str, step: int) -> Button:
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
            "Turning point",
            "turning-point-button",
            self._go_to_turning_point,
            enabled=lambda: turning_point(self.reviews) is not None,
        )
        play_on = Button(
            self.gui,
            "Play on from here",
            "play-on-button",
            self._play_on,
            enabled=lambda: not self.position.is_over,
        )
        return [
            [self._step_button("◀ Move", -1), self._step_button("Move ▶", 1)],
            [
                self._line_button("Better", _Showing.BETTER),
                self._line_button("Punishment", _Showing.PUNISHMENT),
            ],
            [turning],
            [play_on],
            [self.leave_button()],
        ]
