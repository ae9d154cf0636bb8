"""One game of a series: who opened it, its steps, and the steps that Undo took back."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final

from .errors import Fault, IllegalMoveError
from .level import Level
from .position import Position, Side, Status

Step = int  # A square, or TIE.
TIE: Final[Step] = -1


class Role(StrEnum):
    CHALLENGER = "challenger"  # The person in 1P, the first person in 2P.
    DEFENDER = "defender"

    @property
    def other(self) -> "Role":
        return Role.DEFENDER if self is Role.CHALLENGER else Role.CHALLENGER


@dataclass(frozen=True, slots=True)
class Game:
    opener: Role
    position: Position
    tie_declared: bool = False
    undone: tuple[Step, ...] = ()  # The next to be redone comes first.
    wrong_claims: tuple[Role, ...] = ()
    counts: bool = True  # A pasted position does not count in the series.
    helped: bool = False  # By the coach or an undo.
    easiest_level: Level | None = None  # Of those that have moved: the record goes by it.
    recorded: bool = False  # Its result is in the player's record already, or never will be.
    other_colour: bool = False  # In a set-up game: the challenger has the defender's colour.
    id: str = ""  # It stays through Undo, Save as, Open and a restart.
    played: int = 0  # When a person first moved, in seconds since 1970.

    def role(self, side: Side) -> Role:
        return self.opener.other if side else self.opener

    @property
    def on_turn(self) -> Role:
        """After the end: the loser, the side that declared the tie, or the one left no square."""
        return self.role(self.position.to_move)

    @property
    def is_over(self) -> bool:
        return self.tie_declared or self.position.is_over

    @property
    def winner(self) -> Role | None:
        return self.on_turn.other if self.position.winning_rows else None

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.position.moves + (TIE,) * self.tie_declared

    @property
    def known_steps(self) -> tuple[Step, ...]:
        return self.steps + self.undone

    @property
    def is_tied(self) -> bool:
        """A tie is there to be declared."""
        return not self.is_over and self.position.status is Status.TIED

    @property
    def may_claim_tie(self) -> bool:
        return self.position.board.five_square and not self.is_over

    def take(self, step: Step) -> "Game":
        if step == TIE:
            if not self.is_tied:
                raise IllegalMoveError(Fault.NOT_TIED)
            return replace(self, tie_declared=True, undone=())
        if self.tie_declared:
            name = self.position.board.square_name(step)
            raise IllegalMoveError(Fault.AFTER_THE_END, square=name)
        return replace(self, position=self.position.play(step), undone=())

    def undo(self) -> "Game":
        *kept, last = self.steps
        return replace(
            self,
            position=self.position.after(len(kept)),
            tie_declared=False,
            undone=(last, *self.undone),
            helped=True,
            recorded=self.recorded or self.is_over,
        )

    def redo(self) -> "Game":
        return replace(self.take(self.undone[0]), undone=self.undone[1:])

    def at_step(self, count: int) -> "Game":
        """By Undo or Redo."""
        game = self
        while len(game.steps) != count:
            game = game.undo() if len(game.steps) > count else game.redo()
        return game
