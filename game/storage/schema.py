"""The tables of the data folder's one database."""

from sqlite3 import Connection

FORMAT = 2
PAGE_SIZE = 4096
# No two tables have as many columns: that is how salvage.py tells whose a loose row is.
_TABLES = (
    # `saved` is the game as a saved game, and stays as it was at its first result. The columns
    # before it are there to be searched. Games are in the order of their rowid, not of the clock.
    """CREATE TABLE games (
        id TEXT NOT NULL UNIQUE, board TEXT NOT NULL, players INTEGER NOT NULL,
        challenger TEXT NOT NULL, defender TEXT NOT NULL, level TEXT NOT NULL,
        opener TEXT NOT NULL, free INTEGER, ends_match INTEGER NOT NULL,
        result TEXT NOT NULL, helped INTEGER NOT NULL,
        in_record INTEGER NOT NULL, saved TEXT NOT NULL)""",
    """CREATE INDEX games_by_kind ON games
        (players, challenger, in_record, board, level, result, helped,
        opener, free, defender, ends_match)""",
    "CREATE TABLE variations (game TEXT NOT NULL, steps TEXT NOT NULL, UNIQUE (game, steps))",
    """CREATE TABLE old_counts (
        person TEXT NOT NULL, board TEXT NOT NULL, level TEXT NOT NULL, result TEXT NOT NULL,
        helped INTEGER NOT NULL, count INTEGER NOT NULL,
        UNIQUE (person, board, level, result, helped))""",
    """CREATE TABLE facts (
        topic TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (topic, key))""",
)


def format_of(database: Connection) -> int:
    """0 for a database that is still empty."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def create_tables(database: Connection) -> None:
    if format_of(database) == 0:
        for statement in _TABLES:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {FORMAT}")


def set_fact(database: Connection, topic: str, key: str, value: str = "") -> None:
    database.execute(
        "INSERT INTO facts VALUES (?, ?, ?) ON CONFLICT (topic, key) DO UPDATE SET value = ?",
        (topic, key, value, value),
    )


def facts(database: Connection, topic: str) -> dict[str, str]:
    """In the order in which they were first set."""
    rows = database.execute("SELECT key, value FROM facts WHERE topic = ? ORDER BY rowid", [topic])
    return {str(key): str(value) for key, value in rows}
