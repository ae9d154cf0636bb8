"""The database's tables, as the steps that lead from an empty file to today's format.

A new format adds a step to `_STEPS`, and a real file to tests/storage/released. A released step
never changes. Each row starts with a tag, such as `3:games`, that names its table and the format
that gave the table its columns: salvage.py goes by that.
"""

import re
from sqlite3 import Connection

FORMAT = 3
PAGE_SIZE = 4096
# `saved` is the game as a saved game, and stays as it was at its first result. The columns before
# it are there to be searched. Games are in the order of their rowid, not of the clock.
_GAMES = """id TEXT NOT NULL UNIQUE, board TEXT NOT NULL, players INTEGER NOT NULL,
    challenger TEXT NOT NULL, defender TEXT NOT NULL, level TEXT NOT NULL,
    opener TEXT NOT NULL, free INTEGER, ends_match INTEGER NOT NULL,
    result TEXT NOT NULL, helped INTEGER NOT NULL,
    in_record INTEGER NOT NULL, saved TEXT NOT NULL"""
_GAMES_INDEX = """CREATE INDEX games_by_kind ON games (players, challenger, in_record, board,
    level, result, helped, opener, free, defender, ends_match)"""
_TABLES_2 = {
    "games": _GAMES,
    "variations": "game TEXT NOT NULL, steps TEXT NOT NULL, UNIQUE (game, steps)",
    "old_counts": """person TEXT NOT NULL, board TEXT NOT NULL, level TEXT NOT NULL,
        result TEXT NOT NULL, helped INTEGER NOT NULL, count INTEGER NOT NULL,
        UNIQUE (person, board, level, result, helped)""",
    "facts": "topic TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (topic, key)",
}
_NEW_IN_3 = {  # The columns that tell its rows apart, and the others.
    "players": ("id", "name DEFAULT '', removed DEFAULT 0"),
    "settings": ("name", "json"),
    "waiting": ("challenger", "defender, game, saved"),
    "opponents": ("person, board", "level"),
    "solved": ("person, key", "stars"),
    "bookmarks": ("person, key", "moves, stars"),
    "examined_games": ("person, game", "puzzle"),
    "imported_files": ("name", ""),
    "studies": ("id", "person, changed, saved"),
    "drills": ("person, key", "box, day"),
}


def format_of(database: Connection) -> int:
    """0 for a database that is still empty."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def upgrade(database: Connection, to: int = FORMAT) -> None:
    """Within the caller's transaction, so that it happens wholly or not at all."""
    for number, step in _STEPS.items():
        if format_of(database) < number <= to:
            step(database)
            database.execute(f"PRAGMA user_version = {number}")


def columns_of(database: Connection, table: str) -> list[str]:
    return [column[1] for column in database.execute(f"PRAGMA table_info({table})")]


def put(database: Connection, table: str, **row: object) -> None:
    """A row that is there already is changed, and keeps its place."""
    names, values = ", ".join(row), ", ".join(f":{name}" for name in row)
    statement = f"INSERT INTO {table} ({names}) VALUES ({values})"
    update = f"ON CONFLICT ({_NEW_IN_3[table][0]}) DO UPDATE SET ({names}) = ({values})"
    database.execute(f"{statement} {update}", row)


def infer_opponents(database: Connection) -> None:
    """Where a person has chosen none on a board, it is that of their last game there."""
    database.execute(
        """INSERT OR IGNORE INTO opponents (person, board, level)
        SELECT challenger, board, level FROM games WHERE rowid IN
        (SELECT max(rowid) FROM games WHERE players = 1 GROUP BY challenger, board)"""
    )


def _format_2(database: Connection) -> None:
    for table, columns in _TABLES_2.items():
        database.execute(f"CREATE TABLE {table} ({columns})")
    database.execute(_GAMES_INDEX)


def _format_3(database: Connection) -> None:
    def create(table: str, columns: str) -> None:
        database.execute(f"CREATE TABLE {table} (tag TEXT DEFAULT '3:{table}', {columns})")

    for table in ("games", "variations", "old_counts"):
        names = ", ".join(["rowid", *columns_of(database, table)])
        database.execute(f"ALTER TABLE {table} RENAME TO untagged")
        # A person can have format 1's counts from several computers, each a part.
        create(
            table,
            _TABLES_2[table].replace("UNIQUE (person", "part DEFAULT 0, UNIQUE (part, person"),
        )
        database.execute(f"INSERT INTO {table} ({names}) SELECT {names} FROM untagged")
        database.execute("DROP TABLE untagged")
    database.execute(_GAMES_INDEX)
    for table, (key, others) in _NEW_IN_3.items():
        create(table, ", ".join(filter(None, (key, others, f"UNIQUE ({key})"))))
    for fact in database.execute("SELECT * FROM facts ORDER BY rowid").fetchall():
        _unpack_fact(database, *map(str, fact))
    database.execute("DROP TABLE facts")
    infer_opponents(database)


def _unpack_fact(database: Connection, topic: str, key: str, value: str) -> None:
    stars = {"hinted": 1, "slipped": 2}
    match topic.split():
        case ["person"]:
            put(database, "players", id=key, name=value)
        case ["removed"]:
            put(database, "players", id=key, removed=bool(value))
        case ["setting"]:
            put(database, "settings", name=key, json=value)
        case ["imported"]:
            put(database, "imported_files", name=key)
        case ["done", person]:
            put(database, "solved", person=person, key=key, stars=stars.get(value, 3))
        case ["begun", person]:
            moves, _, word = value.partition("|")
            left = stars.get(word, 3)
            put(database, "bookmarks", person=person, key=key, moves=moves, stars=left)
        case ["examined", person]:
            put(database, "examined_games", person=person, game=key, puzzle=value)
        case ["waiting"]:
            person, defender, saved = f"{value}\n\n".split("\n", 2)
            lines = dict(re.findall(r"^([\w-]+): (.*)", saved, re.MULTILINE))
            game, saved = lines.get("id", ""), saved.removesuffix("\n\n")
            put(database, "waiting", challenger=person, defender=defender, game=game, saved=saved)
            board = lines.get("position", "").replace(" free=", "-free ").partition(" ")[0]
            put(database, "opponents", person=person, board=board, level=lines.get("level"))


_STEPS = {2: _format_2, 3: _format_3}  # Format 1 had no database.
