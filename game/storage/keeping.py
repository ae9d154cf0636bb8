"""How a game goes into the database: once, under its id, and frozen at its first result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from ..logic.rules.game import Game
from .kept_game import KeptGame
from .saved_game import Variation, step_names

_COLUMNS = """id, board, players, challenger, defender, level, opener, free, ends_match,
    result, helped, in_record, saved"""
_MARKS = ", ".join("?" for _ in _COLUMNS.split())


def find_game(game_id: str, database: Connection) -> KeptGame | None:
    row = database.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
    return KeptGame.from_row(row) if row else None


def add_game(kept: KeptGame, database: Connection) -> None:
    database.execute(f"INSERT OR IGNORE INTO games VALUES ({_MARKS})", kept.to_row())


def keep_game(new: KeptGame, database: Connection) -> None:
    """Add the game, or bring it up to date. No line of play that was kept is lost by that."""
    old = find_game(new.game.id, database)
    if old is None:
        add_game(new, database)
    elif old.game.is_over:
        keep_variations(old.game, [new.game.known_steps], database)
    else:
        merged = _merged(old, new)
        statement = f"UPDATE games SET ({_COLUMNS}) = ({_MARKS}) WHERE id = ?"
        database.execute(statement, (*merged.to_row(), new.game.id))
        keep_variations(new.game, [old.game.known_steps], database)


def variations_of(game_id: str, database: Connection) -> list[str]:
    """Each from the first move, as the names of its steps."""
    rows = database.execute("SELECT steps FROM variations WHERE game = ? ORDER BY rowid", [game_id])
    return [str(steps) for (steps,) in rows]


def keep_variations(game: Game, more: Sequence[Variation], database: Connection) -> None:
    """Of two lines where one only goes on from the other, the longer is enough."""
    known, names = variations_of(game.id, database), partial(step_names, game.position.board)
    main_line = names(game.known_steps)
    lines = dict.fromkeys([*known, *map(names, more), main_line])
    wanted = [
        line
        for line in lines
        if line and line != main_line and not any(it.startswith(f"{line} ") for it in lines)
    ]
    if wanted != known:
        database.execute("DELETE FROM variations WHERE game = ?", [game.id])
        database.executemany(
            "INSERT INTO variations VALUES (?, ?)", [(game.id, it) for it in wanted]
        )


def drop_variation(game: Game, line: Variation, database: Connection) -> None:
    names = step_names(game.position.board, line)
    statement = "DELETE FROM variations WHERE game = ? AND steps IN (?, ?)"
    database.execute(statement, [game.id, names, f"{names} tie"])


def delete_game(game_id: str, database: Connection) -> None:
    database.execute("DELETE FROM games WHERE id = ?", [game_id])
    database.execute("DELETE FROM variations WHERE game = ?", [game_id])


def _merged(old: KeptGame, new: KeptGame) -> KeptGame:
    """A file or another window may not know of help that was taken, or of an easier level."""
    levels = filter(None, (old.game.easiest_level, new.game.easiest_level))
    game = replace(
        new.game,
        helped=old.game.helped or new.game.helped,
        easiest_level=min(levels, key=lambda it: it.rung, default=None),
        played=old.game.played or new.game.played,
    )
    ends_here = game.is_over and game.counts and not game.recorded
    saved = replace(new.saved, series=new.series.with_game(game))
    return KeptGame(saved, old.seats, old.in_record or new.in_record or ends_here)
