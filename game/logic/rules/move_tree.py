"""Moves that branch, each with what a student has written and drawn there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from .board import Square

Moves = tuple[Square, ...]  # From the empty board. They name a place in the tree.
Drawing = tuple[Square, Square]  # An arrow; or a ring, if both are the same.


@dataclass(frozen=True, slots=True)
class Annotation:
    comment: str = ""
    drawings: tuple[Drawing, ...] = ()

    def with_toggled(self, drawing: Drawing) -> "Annotation":
        others = tuple(it for it in self.drawings if it != drawing)
        return replace(self, drawings=others if drawing in self.drawings else (*others, drawing))


BARE = Annotation()


@dataclass(frozen=True, eq=False)
class MoveTree:
    """Of the moves from one place, the one that comes first in `places` is the main line."""

    places: Mapping[Moves, Annotation] = field(default_factory=lambda: {(): BARE})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MoveTree) and (
            (self.places, self.branches) == (other.places, other.branches)
        )

    def __hash__(self) -> int:
        return len(self.places)

    @cached_property
    def branches(self) -> dict[Moves, list[Moves]]:
        """For each place, those that are one move further on."""
        found: dict[Moves, list[Moves]] = {place: [] for place in self.places}
        for place in filter(None, self.places):
            found[place[:-1]].append(place)
        return found

    @property
    def ends(self) -> list[Moves]:
        return [place for place, further in self.branches.items() if not further]

    def line_through(self, place: Moves) -> Moves:
        while further := self.branches[place]:
            place = further[0]
        return place

    def beside(self, place: Moves, way: int) -> Moves:
        """The next move or the one before, at the last fork on the way here. It goes round."""
        for step in _way_to(place)[:0:-1]:
            if len(choices := self.branches[step[:-1]]) > 1:
                return choices[(choices.index(step) + way) % len(choices)]
        return place

    def with_lines(self, lines: Iterable[Moves]) -> "MoveTree":
        places = dict(self.places)
        for line in lines:
            for place in _way_to(line):
                places.setdefault(place, BARE)
        return MoveTree(places)

    def annotated(self, place: Moves, annotation: Annotation) -> "MoveTree":
        return MoveTree({**self.places, place: annotation})

    def promoted(self, place: Moves) -> "MoveTree":
        """With the main line leading through this place."""
        return MoveTree({**dict.fromkeys(_way_to(place), BARE), **self.places})

    def without(self, place: Moves) -> "MoveTree":
        """Nor anything that follows it."""
        return MoveTree({at: it for at, it in self.places.items() if at[: len(place)] != place})

    def merged(self, other: "MoveTree", base: "MoveTree") -> "MoveTree":
        """With the changes that led from `base` to `other` too. Of two new comments, both stay."""
        places = {}
        for place in {**self.places, **other.places}:
            ours, theirs, old = (it.places.get(place) for it in (self, other, base))
            if kept := theirs if ours == old else ours if theirs == old else _both(ours, theirs):
                places[place] = kept
        return MoveTree(places).with_lines(it for it in places if it[:-1] not in places)


def _way_to(place: Moves) -> list[Moves]:
    return [place[:count] for count in range(len(place) + 1)]


def _both(*annotations: Annotation | None) -> Annotation:
    one, other = (it.comment if it else "" for it in annotations)
    comment = one if other in one else other if one in other else f"{one} / {other}"
    drawings = dict.fromkeys(each for it in annotations if it for each in it.drawings)
    return Annotation(comment, tuple(drawings))
