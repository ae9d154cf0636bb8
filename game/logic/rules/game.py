"""One game of a series: who opened it, its steps, and the steps that Undo took back."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final

from .errors import N_, IllegalMoveError
from .level import Level
from .position import AFTER_THE_END, Position, Side, Status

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
    gave_up: Role | None = None
    undone: tuple[Step, ...] = ()  # The next to be redone comes first.
    wrong_claims: tuple[Role, ...] = ()
    counts: bool = True  # A pasted position does not count in the series.
    helped: bool = False  # By the coach or an undo.
    easiest_level: Level | None = None  # Of those that have moved: the record goes by it.
    recorded: bool = False  # Its result is in the player's record already, or never will be.
    other_colour: bool = False  # Set up or by mail, the challenger may have the other's colour.
    by_mail: bool = False  # The defender is at another computer.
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
        return self.tie_declared or self.gave_up is not None or self.position.is_over

    @property
    def awaits_letter(self) -> bool:
        return self.by_mail and self.on_turn is Role.DEFENDER and not self.is_over

    @property
    def winner(self) -> Role | None:
        if self.gave_up:
            return self.gave_up.other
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
                raise IllegalMoveError(N_("a tie is declared where the game is not tied"))
            return replace(self, tie_declared=True, undone=())
        if self.tie_declared or self.gave_up:
            name = self.position.board.square_name(step)
            raise IllegalMoveError(AFTER_THE_END, square=name)
        return replace(self, position=self.position.play(step), undone=())

    def met_by(self, level: Level) -> "Game":
        """With a move by an opponent of this level about to be made."""
        easiest = min(level, self.easiest_level or level, key=lambda it: it.rung)
        return replace(self, easiest_level=easiest)

    def undo(self) -> "Game":
        if self.gave_up:
            return replace(self, gave_up=None, helped=True, recorded=True)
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
