"""A study's moves, words and drawings. Each change is saved at once.

Bare tries stay beside their game in the history. With anything more, it is kept as a study.
"""

from dataclasses import replace

from ..logic.rules.move_tree import Moves, MoveTree
from ..logic.rules.position import Position
from ..storage.formats.saved_game import SavedGame, format_saved_game, new_id, squares_of
from ..storage.formats.study_text import SavedStudy
from .model import Model


class Notebook:
    """A change raises InputError, and is not made, if the study would grow too large."""

    def __init__(self, model: Model, saved: SavedGame) -> None:
        self._model, self._game = model, saved.game
        self._saved = _with_own_id(model, saved)
        own, kept = saved.study or SavedStudy(MoveTree()), model.store.studies.find(self.id)
        self.name, self.set_up, tree = own.name, own.set_up, own.tree
        self._kept_text = format_saved_game(kept.saved) if kept else ""
        if kept:
            self.name, tree = kept.study.name or own.name, kept.study.tree.merged(tree, MoveTree())
        # What was played or set up, which always leads the main line.
        self.stem = Position(saved.series.board, self._game.position.moves[: own.set_up])
        # Undo makes other lines too: the moves taken back, and the game as it first ended.
        first = model.history.find(self._game.id)
        games = [self._game] if own.set_up is None else []
        if games and first and first.series.board == self.stem.board:
            games.append(first.game)
        played = [squares_of(it.known_steps) for it in games]
        self._fixed = MoveTree().with_lines([self.stem.moves, *played])
        tried = map(squares_of, [*saved.variations, *model.history.lines_tried(self._game)])
        self.tree = tree.with_lines([*self._fixed.ends, *tried]).promoted(self.stem.moves)
        self._edits: list[tuple[MoveTree, MoveTree, Moves]] = []  # Before, after, and where.

    @property
    def id(self) -> str:
        return self._saved.game.id

    @property
    def is_kept(self) -> bool:
        return bool(self._kept_text)

    @property
    def has_unkept_changes(self) -> bool:
        return format_saved_game(self.saved) != self._kept_text

    @property
    def saved(self) -> SavedGame:
        if self.is_kept or self._saved.study:
            return self._saved.with_study(SavedStudy(self.tree, self.name, self.set_up))
        tries = tuple(line for line in self.tree.ends if line != self.stem.moves)
        return replace(self._saved.with_game(self._game), variations=tries)

    @property
    def can_undo(self) -> bool:
        return bool(self._edits)

    def is_fixed(self, place: Moves) -> bool:
        return place in self._fixed.places

    def keep(self, name: str | None = None, tree: MoveTree | None = None) -> None:
        study = SavedStudy(tree or self.tree, self.name if name is None else name, self.set_up)
        studies, saved = self._model.store.studies, self._saved.with_study(study)
        self._kept_text = studies.keep(self._model.person, saved, self._kept_text)
        self.tree, self.name = study.tree, study.name

    def add(self, line: Moves) -> None:
        if line not in self.tree.places:
            self._change(self.tree.with_lines([line]))

    def edit(self, tree: MoveTree, place: Moves, keeps: bool = True) -> None:
        """In a way that can be undone."""
        before, tree = self.tree, tree.promoted(self.stem.moves)
        if tree != before:
            self._change(tree, keeps)
            self._edits.append((before, tree, place))

    def undo(self) -> Moves:
        """Gives the place of the edit. The moves that were tried since then stay."""
        before, after, place = self._edits[-1]
        self._change(before.merged(self.tree, after))
        self._edits.pop()
        return place

    def _change(self, tree: MoveTree, keeps: bool = False) -> None:
        before, history, game = self.tree, self._model.history, self._game
        if keeps or self.is_kept:
            self.keep(tree=tree)
        self.tree = tree
        if game.id and self.set_up is None:
            for line in map(squares_of, history.lines_tried(game)):
                if line in before.places and line not in tree.places:
                    history.drop_variation(game, line)
            if not self.is_kept:
                history.keep_variations(game, [it for it in tree.ends if not self.is_fixed(it)])


def _with_own_id(model: Model, saved: SavedGame) -> SavedGame:
    """A file may have been typed without one, or be edited into another study."""
    game = saved.game
    kept = model.store.studies.find(game.id)
    if game.id and (kept is None or kept.saved.start == saved.start):
        return saved
    if game.id or saved.study:
        return saved.with_own_id()
    return saved.with_game(replace(game, id=new_id()))
