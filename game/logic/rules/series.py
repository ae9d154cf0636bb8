"""A series: the current game and a tally of the earlier ones. Score and opener are derived."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from .board import Board, Square
from .game import Game, Role
from .position import Position


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"

    @property
    def other(self) -> "Colour":
        return Colour.RED if self is Colour.BLUE else Colour.BLUE


class First(StrEnum):
    """Who starts, in 1P."""

    PLAYER = "player"
    COMPUTER = "computer"
    LOSER = "loser"


MATCH_LENGTHS = (0, 2, 3, 5)


class Terms(NamedTuple):
    """What is agreed before a series."""

    first_to: int = 0  # Wins that make a champion. With 0 the series never ends.
    first_opener: Role = Role.CHALLENGER  # In 2P.
    closed_centre: bool = False  # In 2P, on a cube that has one: nobody may open there.
    helping_hand: Role | None = None  # In 2P: who opens every game, and alone is shown threats.


USUAL_TERMS = Terms()


@dataclass(frozen=True, slots=True)
class Series:
    game: Game
    players: int = 1
    challenger: Colour = Colour.BLUE
    earlier_wins: tuple[int, int] = (0, 0)  # The challenger's, then the defender's.
    earned_opening: Role | None = None  # From the last game played; None during the first.
    terms: Terms = USUAL_TERMS

    @classmethod
    def begin(
        cls, board: Board, players: int, first: First, colour: Colour, terms: Terms = USUAL_TERMS
    ) -> "Series":
        challenger = colour if board.five_square else Colour.BLUE
        return cls(
            Game(Role.CHALLENGER, Position(board)), players, challenger, terms=terms
        ).opened_by(first)

    @property
    def board(self) -> Board:
        return self.game.position.board

    def colour(self, role: Role) -> Colour:
        is_own = (role is Role.CHALLENGER) != self.game.other_colour
        return self.challenger if is_own else self.challenger.other

    @property
    def colours(self) -> tuple[Colour, Colour]:
        """Of the side that opened this game, and of the other."""
        opener = self.colour(self.game.opener)
        return opener, opener.other

    @property
    def score(self) -> tuple[int, int]:
        winner = self.game.winner if self.game.counts else None
        challenger, defender = self.earlier_wins
        return challenger + (winner is Role.CHALLENGER), defender + (winner is Role.DEFENDER)

    @property
    def champion(self) -> Role | None:
        wins = zip(Role, self.score, strict=True)
        return next((role for role, count in wins if 0 < self.terms.first_to <= count), None)

    @property
    def helping_hand(self) -> Role | None:
        return self.terms.helping_hand if self.players == 2 else None

    @property
    def is_in_match(self) -> bool:
        """One has begun, and has no champion yet."""
        return bool(self.terms.first_to) and self.has_begun and not self.champion

    @property
    def is_mid_match(self) -> bool:
        """Leaving the game now would dodge a loss, even with all its moves taken back."""
        return self.is_in_match and self.game.counts and self.has_played and not self.game.is_over

    @property
    def is_waiting(self) -> bool:
        """There is a game to continue, or the rest of a match."""
        is_set_up = bool(self.game.position.moves) and not self.game.counts
        return self.is_in_match or (not self.game.is_over and (self.has_played or is_set_up))

    @property
    def closed_square(self) -> Square | None:
        is_closed = self.terms.closed_centre and self.players == 2 and self.game.counts
        return self.board.centre if is_closed and not self.game.steps else None

    def is_person(self, role: Role) -> bool:
        return self.players == 2 or role is Role.CHALLENGER

    @property
    def person_on_turn(self) -> bool:
        """At this computer."""
        game = self.game
        return not game.is_over and self.is_person(game.on_turn) and not game.awaits_letter

    @property
    def may_give_up(self) -> Role:
        """Who would."""
        return self.game.on_turn if self.person_on_turn else Role.CHALLENGER

    @property
    def computer_on_turn(self) -> bool:
        return not self.game.is_over and not self.is_person(self.game.on_turn)

    @property
    def person_has_moved(self) -> bool:
        """In the current game."""
        return len(self.game.steps) > (not self.is_person(self.game.opener))

    @property
    def is_mid_game(self) -> bool:
        return self.person_has_moved and not self.game.is_over

    @property
    def has_played(self) -> bool:
        """A person has made a move in the current game, be it one that was taken back."""
        return self.person_has_moved or bool(self.game.undone or self.game.gave_up)

    @property
    def has_begun(self) -> bool:
        """A person has made a move in this series."""
        return self.earned_opening is not None or self.has_played

    @property
    def opening_is_earned(self) -> bool:
        """In FiveSquare, a choice of who starts holds for the first game only."""
        has_result = self.game.counts and self.game.is_over
        return self.board.five_square and (has_result or self.earned_opening is not None)

    @property
    def may_swap_colours(self) -> bool:
        if not self.game.counts:
            return self.players == 1 and not self.game.is_over
        return self.board.five_square and not self.has_begun

    def with_colours_swapped(self) -> "Series":
        """In a set-up game the pieces keep their colours, and the person takes the other side."""
        game = self.game
        if game.counts:
            return replace(self, challenger=self.challenger.other)
        return self.with_game(
            replace(game, opener=game.opener.other, other_colour=not game.other_colour)
        )

    def covers(self, other: "Series") -> bool:
        """Whether this is the very same game as the other, known as far or further."""
        steps = other.game.known_steps
        return self.has_setting_of(other) and self.game.known_steps[: len(steps)] == steps

    def has_setting_of(self, other: "Series") -> bool:
        return self._setting == other._setting

    def with_game(self, game: Game) -> "Series":
        return replace(self, game=game)

    def next_game(self, board: Board, first: First) -> "Series":
        """`board` is this series' board, with the new game's free square."""
        if self.champion:  # The loser opens the return match.
            terms = self.terms._replace(first_opener=self.champion.other)
            return Series.begin(board, self.players, first, self.challenger, terms)
        return self._closed().with_game(Game(self.game.opener, Position(board))).opened_by(first)

    def by_mail(self) -> "Series":
        """With its empty board. Whoever begins a game by mail opens it."""
        game = Game(Role.CHALLENGER, self.game.position, by_mail=True)
        return replace(self, game=game, terms=USUAL_TERMS)

    def opened_by(self, first: First) -> "Series":
        """With the right opener for this choice, unless it is too late to change it."""
        opener = self._opener(first)
        game = self.game
        if self.has_played or game.by_mail or not game.counts or opener is game.opener:
            return self
        return self.with_game(Game(opener, Position(self.board)))

    def set_up(self, position: Position, opener_colour: Colour) -> "Series":
        """With a game that does not count. On another board, that is a new series."""
        if position.board.name == self.board.name:
            series = self._closed()
        else:
            series = Series.begin(
                position.board, self.players, First.PLAYER, self.challenger, self.terms
            )
        in_own_colour = series.challenger is opener_colour
        opens = position.to_move == 0 if self.players == 1 else in_own_colour
        opener = Role.CHALLENGER if opens else Role.DEFENDER
        return series.with_game(
            Game(opener, position, counts=False, other_colour=opens != in_own_colour)
        )

    def undo(self) -> "Series":
        """Back to a person's turn."""
        series = self.with_game(self.game.undo())
        return series if series.person_on_turn else series.undo()

    def redo(self) -> "Series":
        """Forward to a person's turn, with the reply that the computer gave before."""
        series = self.with_game(self.game.redo())
        return series.redo() if series.computer_on_turn and series.game.undone else series

    @property
    def _setting(self) -> tuple[object, ...]:
        game = self.game
        return (
            self.board,
            self.players,
            self.challenger,
            self.earlier_wins,
            game.opener if game.counts else None,  # In a set-up game the sides can be swapped.
            game.counts,
        )

    def _closed(self) -> "Series":
        """With the current game in the tally. The caller must replace that game."""
        game = self.game
        if not game.counts or not self.has_played:
            return self
        earned = (game.gave_up or game.on_turn) if game.is_over else game.opener
        return replace(self, earlier_wins=self.score, earned_opening=earned)

    def _opener(self, first: First) -> Role:
        alone = self.players == 1
        if self.helping_hand:
            return self.helping_hand
        always_chosen = alone and not self.board.five_square and first is not First.LOSER
        if self.earned_opening is not None and not always_chosen:
            return self.earned_opening
        if not alone:
            return self.terms.first_opener
        return Role.DEFENDER if first is First.COMPUTER else Role.CHALLENGER


Colours = tuple[Colour, Colour]  # Of the opener, and of the other side.
