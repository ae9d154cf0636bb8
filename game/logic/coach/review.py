"""The review of a game: what each move did to the proved value, and which one decided it.

It works backwards as a proof late in the game is most of the proof before it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..engine.analysis import VALUE_ONLY, Analysis, Engine, Limit
from ..engine.budget import ShouldStop, never
from ..engine.opponents.move_choice import MASTER
from ..engine.values import Value, own_moves
from ..rules.board import Square
from ..rules.position import Position
from .move_review import Mistake, MoveReview, compared, explained_mistake, is_mistake, reviewed_move
from .threats_in_lines import forcing_outline, is_whole

MOST_NODES = 900_000
KEPT_NODES = 150_000  # Of those, for the reasons and lines once the values are known.
SEARCHES = (0, 3_000, 12_000)  # Each round looks harder at what is still unproved.
REPLY_NODES = MASTER.search
POSITION_NODES = 150_000  # Beyond its searches, so that one position cannot starve the rest.
EFFORTS = (1, 8, 64)  # Of a review that thinks on.
OVERSIGHT_MOVES = 3  # The longest win that a beginner can be shown as one picture.


@dataclass(frozen=True, slots=True)
class Defence:
    """Where the loser could have done better, and how."""

    index: int
    reason: Mistake

    @property
    def better(self) -> Square:
        return self.reason.better_line[0]


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[MoveReview, ...]
    decisive: int | None  # The index of the mistake that lost the game or threw the win away.
    was_uphill: bool = False  # The second player lost a game that the opener can always win.
    defence: Defence | None = None  # In such a game, if a longer one was found.
    oversight: Defence | None = None  # The last chance to stop the short win that ended the game.

    @property
    def deepest_cause(self) -> int | None:
        return self.defence.index if self.defence else self.decisive

    @property
    def turning_point(self) -> int | None:
        """The simplest true cause of the result."""
        return self.oversight.index if self.oversight else self.deepest_cause

    @property
    def lessons(self) -> tuple[MoveReview, ...]:
        """The moves, with a weaker defence shown as a mistake too, as there is one to learn."""
        moves = list(self.moves)
        for defence in filter(None, (self.defence, self.oversight)):
            moves[defence.index] = replace(moves[defence.index], reason=defence.reason)
        return tuple(moves)


def review(game: Position, should_stop: ShouldStop = never, effort: int = 1) -> Review:
    """The effort is how many times the usual nodes it may spend."""
    engine = Engine(game.board, effort * MOST_NODES, should_stop)
    values = _values(engine, game, effort)
    moves = _reviewed_moves(engine, game, values)
    decisive = decisive_mistake(moves)
    done = Review(moves, decisive, oversight=_oversight(engine, game, moves))
    if not (game.winning_rows and game.to_move == 1 and values[0] is Value.WIN):
        return done
    if decisive is not None and moves[decisive].before in (Value.WIN, Value.DRAW):
        return replace(done, was_uphill=True)  # More was to be had than a long defence.
    return replace(done, was_uphill=True, defence=_longest_defence(engine, game, moves, decisive))


def deepening_reviews(game: Position, should_stop: ShouldStop = never) -> Iterator[Review]:
    """The quick review, and then each that proves more, until all is proved or the efforts end."""
    shown = None
    for effort in EFFORTS:
        done = review(game, should_stop, effort)
        values = [value for judged in done.moves for value in (judged.before, judged.after)]
        if values != shown:
            yield done
        if Value.UNKNOWN not in (shown := values):
            return


def decisive_mistake(moves: Sequence[MoveReview]) -> int | None:
    """The index of the last mistake that threw a win away, or lost the game for good."""
    for index in reversed(range(len(moves))):
        own, opposing = moves[index::2], moves[index + 1 :: 2]
        results = [each.after for each in own] + [each.after.opposite for each in opposing]
        final = moves[-1].after if len(own) > len(opposing) else moves[-1].after.opposite
        threw_the_win = own[0].before is Value.WIN and Value.WIN not in (own[0].after, final)
        lost = own[0].before is not Value.LOSS and set(results) == {Value.LOSS}
        if own[0].mistake and (threw_the_win or lost):
            return index
    return None


def _values(engine: Engine, game: Position, effort: int) -> list[Value]:
    """For the side to move in each position of the game, from the empty board to the last."""
    positions = [game.after(count) for count in range(len(game.moves) + 1)]

    def ask(position: Position, search: int, any_move: bool = True) -> Analysis:
        most = min(engine.nodes_left - KEPT_NODES, effort * (POSITION_NODES + 2 * search))
        return engine.analyse(position, Limit(effort * search, most=most, any_move=any_move))

    known = engine.known_value
    for search in SEARCHES:
        for position in reversed(positions):
            if known(position) is Value.UNKNOWN:
                ask(position, search)
    for position, after in reversed(list(pairwise(positions))):
        # The move that would be named as better must withstand Master's reply.
        while (known(position), known(after)) == (Value.UNKNOWN, Value.WIN) and engine.nodes_left:
            better = position.play(engine.analyse(position, VALUE_ONLY).move)
            if ask(better, REPLY_NODES, any_move=False).value is not Value.WIN:
                break
            ask(position, REPLY_NODES)  # As that one is beaten, all of them may be.
    return list(map(known, positions))


def _reviewed_moves(engine: Engine, game: Position, values: list[Value]) -> tuple[MoveReview, ...]:
    """In order of need, as the nodes may run out: mistakes, their lines, and then the remarks."""
    games = [game.after(count + 1) for count in range(len(game.moves))]
    changes = [(before, following.opposite) for before, following in pairwise(values)]
    flagged = [at for at, each in enumerate(games) if is_mistake(engine, each, *changes[at])]
    mistakes = {at: explained_mistake(engine, games[at], values[at]) for at in reversed(flagged)}
    return tuple(
        replace(
            reviewed_move(engine, games[at], *changes[at], mistakes.get(at)),
            repeats_loss=Value.LOSS in values[at % 2 : at : 2],
        )
        for at in range(len(games))
    )


def _oversight(engine: Engine, game: Position, moves: Sequence[MoveReview]) -> Defence | None:
    """The loser's last free move, if the few that followed were a win that another one stops."""
    index = len(moves) - 2
    while index > 0 and _was_forced(game.after(index), game.moves[index]):
        index -= 2
    ending, position = game.moves[index + 1 :], game.after(index)
    if not game.winning_rows or own_moves(ending) > OVERSIGHT_MOVES:
        return None
    mistake = moves[index].mistake
    if mistake is None:
        wins = {at: engine.forcing_win(position.play(at)) for at in ending}
        better = min(wins, key=lambda at: (bool(wins[at]), -len(wins[at])))
        if 0 < len(wins[better]) <= len(ending) or not engine.nodes_left:
            return None
        mistake = compared(engine, game.after(index + 1), better, engine.nodes_left // 2)
    if mistake.allowed and mistake.allowed.moves and mistake.allowed.moves < own_moves(ending):
        return Defence(index, mistake)
    return Defence(index, replace(mistake, punishment=ending, allowed=forcing_outline(ending)))


def _was_forced(position: Position, move: Square) -> bool:
    threats = position.threats(1 - position.to_move)
    return (move in threats or len(threats) > 1) and not position.threats(position.to_move)


def _longest_defence(
    engine: Engine, game: Position, moves: Sequence[MoveReview], decisive: int | None
) -> Defence | None:
    """The second player's mistake, or else the move that shortened the engine's line most."""
    latest_first = range(len(moves) - 2, 0, -2)
    for index in latest_first if decisive is None else [decisive]:
        if mistake := moves[index].mistake:
            return Defence(index, mistake)
    gains = {}
    for index in latest_first:
        limit = Limit(0, engine.nodes_left, engine.nodes_left // 3, any_move=True)
        before, after = game.after(index), game.after(index + 1)
        best, played = (engine.analyse(each, limit).line for each in (before, after))
        gain = len(best) - 1 - len(played)
        are_whole = is_whole(before, best) and is_whole(after, played)
        if gain > 0 and are_whole and best[0] != game.moves[index]:
            gains[index, best[0]] = gain
    if not gains:
        return None
    index, better = max(gains, key=gains.__getitem__)
    return Defence(index, compared(engine, game.after(index + 1), better, engine.nodes_left))
