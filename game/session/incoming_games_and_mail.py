"""What becomes of a game that is opened or pasted: a kept game, its next move, or a set-up.

In a game by mail, the person at each computer is the challenger there.
"""

import time
from dataclasses import replace
from enum import Enum, auto
from functools import reduce

from ..logic.rules.errors import AT_MOVE, N_, InputError, located
from ..logic.rules.game import Game, Role
from ..logic.rules.position import Position
from ..logic.rules.series import Colour, Series
from ..storage.db.game_history import GameHistory
from ..storage.db.game_rows import KeptGame, Seats
from ..storage.db.players import People, tidy_name
from ..storage.formats.letter import Letter, format_letter
from ..storage.formats.saved_game import SavedGame, old_id, step_names
from .current_series import Session


class OpenedAs(Enum):
    RESUMED = auto()
    CONTINUED = auto()  # By mail.
    SET_UP = auto()


def receive(session: Session, history: GameHistory, arrived: SavedGame | Position) -> OpenedAs:
    if isinstance(arrived, SavedGame):
        session.resume(_recognised(arrived, history, session.seats))
        if arrived.variations:
            history.keep_variations(session.game, arrived.variations)
        return OpenedAs.RESUMED
    if not awaits(session.series, arrived):
        waiting = history.unfinished_for_two(arrived.board) if len(arrived.moves) > 1 else []
        one_move_back = arrived.after(len(arrived.moves) - 1)
        alike = (it for it in waiting if it.game.position == one_move_back)
        kept = next((it for it in alike if awaits(it.series, arrived)), None)
        if kept is None:
            session.set_up(arrived, _last_seen_colour(session, arrived))
            return OpenedAs.SET_UP
        session.resume(kept)
    if (game := _continued(session.game, arrived)).steps != session.game.steps:
        session.play_mailed(game)
    return OpenedAs.CONTINUED


def awaits(series: Series, line: Position) -> bool:
    """An empty board waits for an opening move only, which in G1 brings its free square."""
    position = series.game.position
    if series.players != 2 or (series.game.is_over and line != position):
        return False
    if position.moves:
        has_own_move = len(line.moves) > len(position.moves) + series.game.awaits_letter
        return line.continues(position) and not (series.game.by_mail and has_own_move)
    is_opening = line.board.name == position.board.name and len(line.moves) == 1
    return is_opening and line.moves[0] != series.closed_square


def _continued(game: Game, line: Position) -> Game:
    """An opening move that is pasted is the other player's, so the answer is the challenger's."""
    if not game.position.moves:
        other_colour = game.other_colour != (game.opener is Role.CHALLENGER)
        start = Position(line.board)
        game = replace(game, opener=Role.DEFENDER, position=start, other_colour=other_colour)
    return reduce(Game.take, line.moves[len(game.position.moves) :], game)


def altered_move(series: Series, line: Position) -> int | None:
    """The number of the first move that differs, in a line that is all but the awaited answer."""
    position = series.game.position
    is_answer = line.board == position.board and len(line.moves) == len(position.moves) + 1
    pairs = enumerate(zip(position.moves, line.moves, strict=False), start=1)
    differ = [number for number, (ours, theirs) in pairs if ours != theirs]
    is_close = 0 < 2 * len(differ) < len(position.moves)
    return differ[0] if series.players == 2 and is_answer and is_close else None


def _last_seen_colour(session: Session, line: Position) -> Colour:
    """Of the opener, in the game on show or the one that it has just replaced."""
    for series in [session.series, *(it.series for it in [session.replaced] if it)]:
        seen = series.game.position
        if seen.moves and seen.after(1) == line.after(1):
            return series.colours[0]
    return Colour.BLUE


def _recognised(saved: SavedGame, history: GameHistory, seats: Seats) -> KeptGame:
    """A file of a kept game is a place in that game, which Undo or Redo would reach too."""
    series, game = saved.series, saved.game
    if not series.has_played:  # It may be opened many times, and each is another game.
        return KeptGame(saved.with_game(replace(game, id="")), seats)
    known = history.find(game.id) if game.id else _same_old_game(series, history)
    if known and not known.series.has_setting_of(series):  # Edited by hand into another.
        game, known = replace(game, id=""), _same_old_game(series, history)
    if known is None:
        # Whatever ended before it came here had its place in a record back then.
        played = game.played or (int(time.time()) if game.counts else 0)
        game = replace(game, id=game.id or old_id(series), played=played)
        game = replace(game, recorded=game.recorded or game.is_over)
    elif known.series.covers(series):
        game = known.game.at_step(len(game.steps))
    else:
        helped = game.helped or not series.covers(known.series)
        recorded = game.recorded or (game.is_over and not game.id)
        game = replace(
            game, id=known.game.id, played=known.game.played, helped=helped, recorded=recorded
        )
    return KeptGame(saved.with_game(game), known.seats if known else seats)


def _same_old_game(series: Series, history: GameHistory) -> KeptGame | None:
    """Format 1 has no ids, so its games are known by their moves."""
    alike = (
        it for it in history.from_format_1() if it.series.covers(series) or series.covers(it.series)
    )
    return history.find(old_id(series)) or next(alike, None)


class MovesDifferError(InputError):
    """As after an Undo of a move that had been sent. The reader says which moves hold."""


def letter_of(session: Session, people: People) -> str:
    own, other = map(people.name, session.seats)
    has_opened = session.game.opener is Role.CHALLENGER
    return format_letter(session.game, (own, other) if has_opened else (other, own))


def is_old(history: GameHistory, letter: Letter) -> bool:
    """Its moves are known here, be it as a line that was given up."""
    kept, steps = history.find(letter.game.id), letter.game.steps
    if kept is None or (letter.game.is_over and not kept.game.is_over):
        return False
    return any(
        it[: len(steps)] == steps for it in (kept.game.steps, *history.lines_tried(kept.game))
    )


def check_letter(letter: Letter, history: GameHistory) -> None:
    """Raises InputError, naming the first move that is not as it was played here."""
    if (kept := history.find(letter.game.id)) is None:
        return
    game, board = kept.game, kept.series.board
    if not game.by_mail or letter.game.position.board != board:
        raise InputError(N_("the letter does not fit the game that it belongs to"))
    for at, step in enumerate(letter.game.steps):
        is_own = game.role(at % 2) is Role.CHALLENGER
        known = game.known_steps[at : at + 1] if is_own else game.steps[at : at + 1]
        with located(AT_MOVE, at + 1):
            if known and known != (step,):
                cause = N_("the letter has {theirs}, but in your game it was {ours}")
                raise MovesDifferError(
                    cause, theirs=step_names(board, [step]), ours=step_names(board, known)
                )
            if is_own and not known:
                cause = N_("the letter has {theirs} for you, which you have not played")
                raise MovesDifferError(cause, theirs=step_names(board, [step]))


def receive_letter(session: Session, history: GameHistory, people: People, letter: Letter) -> bool:
    """Moves here that differ from it become a variation. False if it brings nothing new."""
    sent = letter.game
    if (kept := history.find(sent.id)) is None:
        named = people.called(tidy_name(letter.reader), people.everybody)
        reader = named or session.seats.challenger
        start = replace(
            sent, position=Position(sent.position.board), tie_declared=False, gave_up=None
        )
        kept = KeptGame(SavedGame(Series(start, players=2), session.level), Seats(reader))
    game = _brought_up_to(kept.game, sent)
    if game != kept.game and sent.opener is game.opener and (name := tidy_name(letter.sender)):
        sender = people.correspondent(name, kept.seats.challenger)
        kept = replace(kept, seats=kept.seats._replace(defender=sender))
    session.resume(kept)
    if game != kept.game:
        session.play_mailed(game)
    return game != kept.game


def _brought_up_to(game: Game, sent: Game) -> Game:
    """The reader's own letter may come back, or an old one, or two may cross in the mail."""
    if game.is_over:
        return game
    while any(ours != theirs for ours, theirs in zip(game.steps, sent.steps, strict=False)):
        game = game.undo()
    for step in sent.steps[len(game.steps) :]:
        game = game.take(step)
    has_given_up = sent.gave_up and sent.opener is game.opener and not game.is_over
    return replace(game, gave_up=Role.DEFENDER, undone=()) if has_given_up else game
