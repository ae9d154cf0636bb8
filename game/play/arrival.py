"""What becomes of a game that is opened or pasted: an old friend, a letter, or a set-up."""

import time
from dataclasses import replace
from enum import Enum, auto

from ..logic.rules.position import Position
from ..logic.rules.series import Colour, Series
from ..storage.kept_game import KeptGame, Seats
from ..storage.ledger import Ledger
from ..storage.saved_game import SavedGame, old_id
from .session import Session


class Arrival(Enum):
    RESUMED = auto()
    CONTINUED = auto()  # By mail.
    SET_UP = auto()


def receive(session: Session, ledger: Ledger, arrived: SavedGame | Position) -> Arrival:
    if isinstance(arrived, SavedGame):
        session.resume(_recognised(arrived, ledger, session.seats))
        if arrived.variations:
            ledger.keep_variations(session.game, arrived.variations)
        return Arrival.RESUMED
    if not _awaits(session.series, arrived):
        waiting = ledger.unfinished_for_two(arrived.board) if len(arrived.moves) > 1 else []
        one_move_back = arrived.after(len(arrived.moves) - 1)
        kept = next((it for it in waiting if it.game.position == one_move_back), None)
        if kept is None:
            session.set_up(arrived, _last_seen_colour(session, arrived))
            return Arrival.SET_UP
        session.resume(kept)
    session.play_mailed(arrived)
    return Arrival.CONTINUED


def _awaits(series: Series, line: Position) -> bool:
    """An empty board waits for an opening move only, which in G1 brings its free square."""
    position = series.game.position
    if series.players != 2 or (series.game.is_over and line != position):
        return False
    if position.moves:
        return line.continues(position)
    return line.board.name == position.board.name and len(line.moves) == 1


def _last_seen_colour(session: Session, line: Position) -> Colour:
    """Of the opener, in the game on show or the one that it has just replaced."""
    for series in [session.series, *(it.series for it in [session.replaced] if it)]:
        seen = series.game.position
        if seen.moves and seen.after(1) == line.after(1):
            return series.colours[0]
    return Colour.BLUE


def _recognised(saved: SavedGame, ledger: Ledger, seats: Seats) -> KeptGame:
    """A file of a kept game is a place in that game, which Undo or Redo would reach too."""
    series, game = saved.series, saved.series.game
    if not series.has_played:  # It may be opened many times, and each is another game.
        return KeptGame(replace(saved, series=series.with_game(replace(game, id=""))), seats)
    known = ledger.find(game.id) if game.id else _same_old_game(series, ledger)
    if known and not known.series.has_setting_of(series):  # Edited by hand into another.
        game, known = replace(game, id=""), _same_old_game(series, ledger)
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
    return KeptGame(replace(saved, series=series.with_game(game)), known.seats if known else seats)


def _same_old_game(series: Series, ledger: Ledger) -> KeptGame | None:
    """Format 1 has no ids, so its games are known by their moves."""
    alike = (
        it for it in ledger.from_format_1() if it.series.covers(series) or series.covers(it.series)
    )
    return ledger.find(old_id(series)) or next(alike, None)
