"""A "win in N" puzzle, against the longest defence."""

from collections.abc import Callable
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.coach.hints import Hint, first_rows, hint
from ..logic.coach.judge import Verdict, judge
from ..logic.coach.puzzles import Puzzle
from ..logic.rules.board import Square
from ..logic.rules.notation import format_position
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.opponent import BEAT
from ..play.session import Cue
from ..ui.button import Button, command_button
from ..ui.gui import Gui
from ..wording.coach import hint_words, verdict_words
from .board_scene import BoardScene
from .panels.displays import Heading, Note


def progress_key(puzzle: Puzzle) -> str:
    return format_position(puzzle.position)


class PuzzleScene(BoardScene):
    """The solver is always Blue."""

    screen = Screen.PUZZLE
    topic = "puzzles"

    def __init__(
        self, gui: Gui, shell: Shell, puzzle: Puzzle, number: int, go_on: Callable[[], None]
    ) -> None:
        self.puzzle, self._number, self._go_on = puzzle, number, go_on
        self._position = puzzle.position
        self._tried: Square | None = None  # Made on the board, but not yet judged right.
        self._verdict: Verdict | None = None
        self._praise = ""
        self._hint: Hint | None = None
        self._waited = 0.0
        super().__init__(gui, shell)
        retry = Button(gui, "Try again", "try-again-button", self.retry, enabled=self._has_moved)
        buttons = [
            self.turn_buttons(),
            [command_button(gui, shell, "hint", "Hint"), retry],
            [
                Button(gui, "Next", "next-button", go_on),
                command_button(gui, shell, "puzzles", "Puzzles"),
            ],
            [self.leave_button()],
        ]
        self.assemble([(Heading(gui, self._heading), 50)], Note(gui, self._comment), buttons)

    @property
    def title(self) -> str:
        return f"Fourfold - {self._position.board.name} - Puzzle {self._number}"

    @property
    def position(self) -> Position:
        return self._position if self._tried is None else self._position.play(self._tried)

    @property
    def moves_left(self) -> int:
        made = len(self._position.moves) - len(self.puzzle.position.moves)
        return self.puzzle.wins_in - made // 2

    @property
    def is_solved(self) -> bool:
        return bool(self.position.winning_rows)

    @property
    def is_refuted(self) -> bool:
        return self._verdict is not None and not self._verdict.accepted

    @property
    def message(self) -> str:
        if self.is_solved:
            return "Solved! Next, or Enter, brings another puzzle."
        if self.is_refuted:
            return (
                "The numbers show what would follow. Try again, or a click, takes your move back."
            )
        return f"{self.goal}."

    @property
    def can_hint(self) -> bool:
        return self._tried is None

    def give_hint(self) -> None:
        self.session.thinker.ask(partial(hint, self._position), partial(setattr, self, "_hint"))

    def picture(self) -> Picture:
        opener = Colour.RED if self.puzzle.position.to_move else Colour.BLUE
        rows = first_rows(self._hint) if self._hint else ()
        return Picture(
            self.position,
            (opener, opener.other),
            is_live=self._tried is None,
            rows=self._verdict.rows if self._verdict and self.is_refuted else rows,
            star=self._hint.move if self._hint else None,
            sequence=self._verdict.line if self._verdict else (),
            shows_threats=self.shell.session.settings.show_threats,
        )

    def take(self, square: Square) -> None:
        if self.is_solved:
            if self.gui.confirmed_by_key:
                self._go_on()
        elif self.is_refuted:
            self.retry()
        elif self._tried is None and square not in self._position.empty_squares:
            self.session.cues.append(Cue.REFUSED)
        elif self._tried is None:
            self._try(square)

    def retry(self) -> None:
        """Take a wrong move back; otherwise start over."""
        self.session.thinker.cancel()
        if not self.is_refuted:
            self._position, self._praise = self.puzzle.position, ""
        self._tried = self._verdict = self._hint = None
        self.focus = self.board

    def advance(self, seconds: float) -> bool:
        if self._tried is None or self.is_solved or self.is_refuted:
            return False
        self._waited += seconds
        if self._verdict is None and not self.session.thinker.is_busy:
            self._tried = None  # The search failed, and the player has been told.
            return True
        if self._verdict is None or self._verdict.reply is None or self._waited < BEAT:
            return False
        self._position, self._praise = (
            self.position.play(self._verdict.reply),
            verdict_words(self._position, self._verdict, self.picture().colours),
        )
        self._tried = self._verdict = None
        self.session.cues.append(Cue.RED)
        return True

    def _try(self, square: Square) -> None:
        self._tried, self._hint, self._waited = square, None, 0.0
        self.session.cues.append(Cue.WIN if self.is_solved else Cue.BLUE)
        if self.is_solved:
            self.session.thinker.cancel()
            self.session.store.mark_done(progress_key(self.puzzle))
        else:
            self.session.thinker.ask(
                partial(judge, self._position, square, self.moves_left), self._judged
            )

    def _judged(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if not verdict.accepted:
            self.session.cues.append(Cue.REFUSED)

    def _has_moved(self) -> bool:
        return self.position != self.puzzle.position

    def _heading(self) -> tuple[str, Colour, str]:
        task = "Not that move" if self.is_refuted else f"Blue wins in {self.moves_left}"
        return f"Puzzle {self._number}", Colour.BLUE, "Solved!" if self.is_solved else task

    def _comment(self) -> str:
        if self.is_solved:
            return f"Solved: you won in {self.puzzle.wins_in} against the longest defence."
        if self._verdict:
            return verdict_words(self._position, self._verdict, self.picture().colours)
        if self._hint:
            return hint_words(self._position, self._hint, self.picture().colours)
        if self._tried is not None:
            return "Red is thinking..."
        return self._praise or (
            f"You are Blue. Win in {self.puzzle.wins_in} moves, counting the winning one, "
            "whatever Red does."
        )
