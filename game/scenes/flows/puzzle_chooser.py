"""The list of puzzles, with a page for each shelf."""

from collections.abc import Callable
from functools import partial

from ...logic.coach.picking import Stars
from ...logic.coach.puzzles import Puzzle
from ...logic.rules.board import BOARDS
from ...play.shelves import Shelf, listed_on, number_of
from ...play.trainer import Trainer
from ...ui.button import Button
from ...ui.gui import Gui
from ...ui.layout import columns, cut_top
from ...ui.view import Widget
from ...wording import puzzles as words
from ...wording.names import board_title
from ...wording.school import DONE, PUZZLES
from .chooser import Chooser, Option

_TABS: dict[Shelf, Callable[[], str]] = {
    Shelf.SMALL_CUBE: partial(board_title, BOARDS["3x3x3"]),
    Shelf.FIVE_SQUARE: words.FIVE_SQUARE,
    Shelf.LARGE_CUBE: partial(board_title, BOARDS["4x4x4"]),
    Shelf.DEFENCES: words.DEFENCES,
    Shelf.OWN: words.MY_GAMES,
}


class PuzzleChooser(Chooser):
    """It starts at the puzzle that was left unfinished last, if there is one."""

    width = 680

    def __init__(
        self,
        gui: Gui,
        trainer: Trainer,
        shelf: Shelf | None,
        start: Callable[[Shelf, Puzzle], None],
    ) -> None:
        super().__init__(gui, PUZZLES(), "puzzles-dialog", [])
        self._trainer, self._start_puzzle = trainer, start
        self._solved, self._begun = trainer.solved, list(trainer.bookmarks)
        self._was_searching = trainer.is_searching
        self._tabs = [
            Button(
                gui, label, self.topic, partial(self.turn_to, it), chosen=partial(self._shows, it)
            )
            for it, label in _TABS.items()
        ]
        pick = Button(
            gui, words.PICK_FOR_ME, "pick-for-me-button", self._pick, enabled=self._has_unsolved
        )
        self.buttons.insert(1, pick)
        self.widgets = [self.list, *self.buttons, *self._tabs]
        self.turn_to(shelf or self._last_shelf())

    @property
    def summary(self) -> str:
        if self.shelf is Shelf.OWN and self._was_searching:
            return words.LOOKING()
        return super().summary if self._puzzles else words.NO_OWN_PUZZLES()

    def turn_to(self, shelf: Shelf) -> None:
        self.shelf, self._puzzles = shelf, self._puzzles_on(shelf)
        keys = [puzzle.key for puzzle in self._puzzles]
        begun = (keys.index(key) for key in self._begun[-1:] if key in keys)
        self.show(self._options_for(self._puzzles), next(begun, None))

    def layout(self) -> None:
        px, body = self.theme.px, self.frame_for(self.most_rows, 36)
        places = columns(cut_top(body, px(28), gap=px(8)), len(self._tabs), px(4))
        for tab, rect in zip(self._tabs, places, strict=True):
            tab.place(rect)
        self.place_list(body)

    def update(self, is_in_front: bool) -> list[Widget]:
        if self._was_searching and not self._trainer.is_searching:
            self._was_searching = False
            if self.shelf is Shelf.OWN:
                self.turn_to(Shelf.OWN)
                return [*super().update(is_in_front), self._tabs[-1]]
        return super().update(is_in_front)

    def on_unused_key(self, chord: str) -> bool:
        if chord not in ("left", "right") or self.focus is not self.list:
            return super().on_unused_key(chord)
        shelves, step = list(Shelf), 1 if chord == "right" else -1
        self.turn_to(shelves[(shelves.index(self.shelf) + step) % len(shelves)])
        return True

    def _puzzles_on(self, shelf: Shelf) -> list[Puzzle]:
        return self._trainer.own_puzzles if shelf is Shelf.OWN else listed_on(shelf)

    def _last_shelf(self) -> Shelf:
        holding = (
            shelf
            for key in self._begun[-1:]
            for shelf in Shelf
            if any(puzzle.key == key for puzzle in self._puzzles_on(shelf))
        )
        return next(holding, Shelf.SMALL_CUBE)

    def _options_for(self, puzzles: list[Puzzle]) -> list[Option]:
        first = 1 if self.shelf is Shelf.OWN else number_of(puzzles[0])
        has_several_boards = len({it.position.board.name for it in puzzles}) > 1
        has_several_boards |= self.shelf is Shelf.OWN
        cells = [
            (
                f"{number:3}.",
                words.short_task(it),
                board_title(it.position.board) if has_several_boards else "",
                words.main_theme(it),
            )
            for number, it in enumerate(puzzles, start=first)
        ]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        return [
            Option(
                "  ".join(map(str.ljust, row, widths)).rstrip(),
                partial(self._start_puzzle, self.shelf, puzzle),
                puzzle.key in self._solved,
                self._mark(puzzle.key),
            )
            for puzzle, row in zip(puzzles, cells, strict=True)
        ]

    def _mark(self, key: str) -> str:
        if key in self._solved:
            return words.HINTED() if self._solved[key] is Stars.HINTED else DONE()
        return words.BEGUN() if key in self._begun else ""

    def _shows(self, shelf: Shelf) -> bool:
        return shelf is self.shelf

    def _has_unsolved(self) -> bool:
        return not all(option.is_done for option in self._options)

    def _pick(self) -> None:
        unsolved = (puzzle for puzzle in self._puzzles if puzzle.key not in self._solved)
        self.dismiss()
        self._start_puzzle(self.shelf, self._trainer.best_of(self._puzzles) or next(unsolved))
