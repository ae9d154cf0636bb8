"""Reads all that a database holds, and merges it into another, matching the players first.

Of two versions of a thing the greater stays, by an order that is the same on every computer. So
folders that exchange what they hold end alike, in whatever order and however often they do it.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from ..errors_and_notices import DamageError
from ..formats.export import KINDS, NUMBERS, Contents, Row
from ..formats.saved_game import SavedGame, format_saved_game, parse_saved_game, parse_variations
from . import game_rows
from .game_history import check_row
from .game_rows import FIRST_PERSON, GAME_KEYS, NOBODY, KeptGame, Person, Seats
from .players import LONGEST_NAME, tidy_name
from .schema import put
from .studies import merge_study, parse_study

_IS_SOLVED = "(person, key) IN (SELECT person, key FROM solved)"
_RANKS = {  # What tells rows apart, and what makes one the greater.
    "solved": ("person, key", "{0}stars"),
    "bookmarks": ("person, key", "-{0}stars, length({0}moves), {0}moves"),
    "drills": ("person, key", "{0}day, -{0}box"),
    "examined_games": ("person, game", "{0}puzzle"),
    "opponents": ("person, board", "0"),  # A choice that was made here stands.
}
OWNED = ("studies", "old_counts", "solved", "bookmarks", "drills")  # Besides games.
_UNNAMED = "You"


def contents_of(database: Connection) -> Contents:
    def column(name: str) -> str:
        if name == "variations":
            own = "SELECT steps FROM variations WHERE game = games.id ORDER BY rowid"
            return f"(SELECT coalesce(group_concat(steps, ' / '), '') FROM ({own}))"
        return f"CAST(coalesce({name}, '') AS {'INTEGER' if name in NUMBERS else 'TEXT'})"

    contents = {}
    for kind, names in KINDS.items():
        wanted = f"NOT {_IS_SOLVED}" if kind == "bookmarks" else "1"
        query = f"SELECT {', '.join(map(column, names))} FROM {kind} WHERE {wanted} ORDER BY rowid"
        contents[kind] = [dict(zip(names, row, strict=True)) for row in database.execute(query)]
    if all(row["id"] != FIRST_PERSON for row in contents["players"]):
        contents["players"].insert(0, {"id": FIRST_PERSON, "name": "", "removed": 0})
    return contents


def game_row(kept: KeptGame, variations: str = "") -> Row:
    return dict(zip(GAME_KEYS, kept.to_row(), strict=True)) | {"variations": variations}


def checked(kind: str, row: Row) -> Row:
    """As `Merge` takes it, with every game replayed through the rules. Raises InputError."""
    if kind != "games":
        check_row(kind, row)
        return row
    kept = _kept(row)
    parse_variations(kept.series.board, row["variations"])
    if not kept.game.id:
        raise DamageError
    return game_row(kept, row["variations"])


def tally(contents: Contents) -> Counter[str]:
    counts = Counter[str]()
    for kind, rows in contents.items():
        counts[_heading(kind)] += len(rows)
    del counts[""]
    return counts


def _heading(kind: str) -> str:
    """What it is counted under, if at all."""
    if kind in ("players", "games", "studies"):
        return kind
    return "progress" if kind in OWNED else ""


class Merge:
    """One name on both sides is one person, unless the arriving one is among the `strangers`."""

    def __init__(self, contents: Contents, strangers: Collection[Person] = ()) -> None:
        self._contents, self._strangers = contents, strangers
        self.added: Counter[str] = Counter()
        self.namesakes: dict[Person, str] = {}
        self.newcomers: list[str] = []

    def steps(self, database: Connection) -> Iterator[float]:
        """Within the caller's transaction. Gives the share that is done."""
        self._database = database
        self._here, self.namesakes, self.newcomers = merge_players(
            self._contents, self._strangers, database
        )
        self.added = Counter(players=len(self.newcomers))
        for row in reversed([*self._rows("waiting")]):  # Before all, as the last is who plays.
            first = "(SELECT min(rowid) - 1 FROM waiting)"
            self._insert("waiting", row, "ON CONFLICT DO NOTHING", first)
        had_games = database.execute("SELECT 1 FROM games LIMIT 1").fetchall()
        for done, row in enumerate(self._rows("games")):
            self.added["games"] += self._merge_game(row)
            yield done / len(self._contents["games"])
        if had_games and self.added["games"]:
            self._sort_games()
        for row in self._rows("studies"):
            study = parse_study(row["saved"], row["person"], row["changed"])
            self.added["studies"] += merge_study(study, database)
        for kind in _RANKS:
            for row in self._rows(kind):
                self.added[_heading(kind)] += self._keep_greater(kind, row)
        self._merge_old_counts()
        del self.added[""]

    def _rows(self, kind: str) -> Iterator[Row]:
        for row in self._contents[kind]:
            seats = row.keys() & {"person", *Seats._fields}
            if None not in (ids := {it: self._here.get(row[it], row[it]) for it in seats}).values():
                yield row | ids

    def _insert(self, kind: str, row: Row, on_conflict: str = "", rowid: str = "NULL") -> int:
        names, values = ", ".join(row), ", ".join(f":{name}" for name in row)
        statement = f"INSERT INTO {kind} (rowid, {names}) VALUES ({rowid}, {values}) {on_conflict}"
        return self._database.execute(statement, row).rowcount

    def _keep_greater(self, kind: str, row: Row) -> int:
        (key, rank), names = _RANKS[kind], KINDS[kind]
        solved = "SELECT 1 FROM solved WHERE person = :person AND key = :key"
        if kind == "bookmarks" and self._database.execute(solved, row).fetchall():
            return 0
        update = ", ".join(f"{name} = excluded.{name}" for name in names)
        is_greater = f"({rank.format('excluded.')}) > ({rank.format('')})"
        new = self._insert(
            kind, row, f"ON CONFLICT ({key}) DO UPDATE SET {update} WHERE {is_greater}"
        )
        if new and kind == "solved":
            self._database.execute(
                "DELETE FROM bookmarks WHERE person = :person AND key = :key", row
            )
        return new

    def _merge_game(self, row: Row) -> bool:
        """The line of play that gives way is kept as a variation."""
        database, tried = self._database, row.pop("variations")
        query = "SELECT saved, in_record FROM games WHERE id = :id"
        known = database.execute(query, row).fetchone()
        if known is None:
            self._insert("games", row)
        is_same = known in (None, (row["saved"], row["in_record"]))
        if is_same and not tried:
            return known is None
        new = _kept(row)
        kept = old = game_rows.find_game(row["id"], database) or new
        lines = game_rows.variations_of(row["id"], database)
        if not is_same and _rank(new) > _rank(old) and not _is_other_view(new, old):
            game_rows.replace_game(kept := new, database)
            follow = (
                "UPDATE waiting SET saved = :saved WHERE game = :id AND challenger = :challenger"
            )
            database.execute(follow, row)
        if new.series.board == old.series.board:  # Else it was edited by hand.
            more = (*parse_variations(new.series.board, tried), new.game.known_steps)
            game_rows.keep_variations(kept.game, [*more, old.game.known_steps], database)
        is_new = known is None or kept is not old
        return is_new or lines != game_rows.variations_of(row["id"], database)

    def _sort_games(self) -> None:
        """By when they were played, since a rating goes by their order."""
        played = "substr(saved, nullif(instr(saved, 'played: '), 0), 27)"
        rows = self._database.execute(f"SELECT {played}, rowid FROM games ORDER BY 1, 2")
        order = [number for _, number in rows]
        pairs = enumerate(zip(order, sorted(order), strict=True))
        in_place = next((at for at, (wanted, found) in pairs if wanted != found), len(order))
        moves = zip(count(max(order) + 1), order[in_place:])
        self._database.executemany("UPDATE games SET rowid = ? WHERE rowid = ?", moves)

    def _merge_old_counts(self) -> None:
        """Format 1's records are added up, unless one may be an earlier state of another."""
        query = f"SELECT {', '.join(names := KINDS['old_counts'])} FROM old_counts"
        ours = _records(dict(zip(names, it, strict=True)) for it in self._database.execute(query))
        for (person, _), record in _records(self._rows("old_counts")).items():
            parts = {part: it for (owner, part), it in ours.items() if owner == person}
            if any(record <= it for it in parts.values()):
                continue
            statement = "DELETE FROM old_counts WHERE person = ? AND part = ?"
            earlier = [(person, part) for part, it in parts.items() if it <= record]
            self._database.executemany(statement, earlier)
            ours[person, part := max(parts, default=-1) + 1] = record
            for entry, games in record.items():
                row = dict(zip(names, (person, part, *entry, games), strict=True))
                self.added["progress"] += self._insert("old_counts", row)


def _records(rows: Iterator[Row]) -> dict[tuple[Person, int], Counter[tuple[object, ...]]]:
    records = defaultdict[tuple[Person, int], Counter[tuple[object, ...]]](Counter)
    for row in rows:
        entry = tuple(row[name] for name in game_rows.Entry._fields)
        records[row["person"], row["part"]][entry] += row["count"]
    return records


def _kept(row: Row) -> KeptGame:
    saved = parse_saved_game(row["saved"])
    seats = Seats(row["challenger"], row["defender"])
    return KeptGame(SavedGame(saved.series, saved.level), seats, bool(row["in_record"]))


def _rank(kept: KeptGame) -> tuple[object, ...]:
    """A finished game before an unfinished one, the original before a file of it, the longer.

    A game from a list is dated by its import, so of two dates the first stands.
    """
    game, text = kept.game, format_saved_game(kept.saved)
    length = len(game.known_steps), len(game.steps)
    return game.is_over, not game.recorded, length, game.helped, -game.played, text, kept.in_record


def _is_other_view(new: KeptGame, old: KeptGame) -> bool:
    """The other player's copy of a game by mail. It serves both once it is over and names both."""
    is_turned = old.game.by_mail and new.game.opener is not old.game.opener
    return is_turned and not (new.game.is_over and new.seats.defender != NOBODY)


class _Player(NamedTuple):
    name: str = ""
    removed: bool = False

    @property
    def key(self) -> str:
        return (self.name or _UNNAMED).casefold()


class Matched(NamedTuple):
    here: dict[Person, Person | None]  # None for one who has no name and has done nothing.
    namesakes: dict[Person, str]  # Those whom nothing but their name makes somebody here.
    newcomers: list[str]  # The names that were not here.


def merge_players(
    contents: Contents, strangers: Collection[Person], database: Connection
) -> Matched:
    rows = database.execute("SELECT id, name, removed FROM players ORDER BY rowid")
    local = {FIRST_PERSON: _Player()} | {
        it: _Player(str(name), bool(gone)) for it, name, gone in rows
    }
    arriving = {
        it["id"]: _Player(tidy_name(it["name"]), bool(it["removed"])) for it in contents["players"]
    }
    here, namesakes, newcomers = _recognised(contents, local.keys(), database), {}, []
    owners = {it["person"] for kind in OWNED for it in contents[kind]}
    owners |= {it[seat] for it in contents["games"] for seat in ("challenger", "defender")}
    is_vacant = not local[FIRST_PERSON].name and not _owns_anything(FIRST_PERSON, database)
    taken = {*here.values()}
    free = {
        local[it].key: it
        for it in sorted(local.keys() - taken, key=lambda it: not local[it].removed)
    }
    for person, player in sorted(arriving.items(), key=lambda it: it[1].removed):
        if person in here:
            continue
        if not player.name and person not in owners:
            here[person] = None
            continue
        namesake = free.pop(player.key, None)
        if is_vacant and (namesake or person) == FIRST_PERSON and FIRST_PERSON not in taken:
            here[person] = FIRST_PERSON
            free.pop(_Player().key, None)
        elif namesake and person not in strangers:
            here[person], namesakes[person] = namesake, player.name
        else:
            here[person] = os.urandom(6).hex() if person == FIRST_PERSON else person
        taken.add(here[person])
    keys = {it.key for it in local.values()}
    for person, player in arriving.items():
        if (ours := here[person]) is None:
            continue
        old = local.get(ours)
        if old and (old.name or not player.name):
            player = player._replace(name=old.name)
        else:
            keys -= {old.key} if old else set()
            keys.add((player := _renamed(player, keys)).key)
            newcomers.append(player.name)
        if (player := player._replace(removed=player.removed and (not old or old.removed))) != old:
            put(database, "players", id=ours, **player._asdict())
            local[ours] = player
    return Matched(here, namesakes, newcomers)


def _recognised(
    contents: Contents, local: Collection[Person], database: Connection
) -> dict[Person, Person | None]:
    """By their id, or by a game that counts on both sides. Every first person has the same id."""
    arriving = {it["id"] for it in contents["players"]}
    here: dict[Person, Person | None] = {it: it for it in arriving - {FIRST_PERSON} if it in local}
    twin = "SELECT challenger, defender FROM games WHERE id = :id AND saved = :saved AND in_record"
    for row in contents["games"]:
        seats = row["challenger"], row["defender"]
        if row["in_record"] and any(it in arriving and it not in here for it in seats):
            found = database.execute(twin, row).fetchone() or ()
            for theirs, ours in zip(seats, found, strict=False):
                if theirs in arriving and ours in local:
                    here.setdefault(theirs, ours)
    return here


def _owns_anything(person: Person, database: Connection) -> bool:
    queries = [f"SELECT 1 FROM {kind} WHERE person = ?" for kind in OWNED]
    queries.append("SELECT 1 FROM games WHERE ? IN (challenger, defender)")
    return any(database.execute(query, [person]).fetchone() for query in queries)


def _renamed(player: _Player, taken: set[str]) -> _Player:
    """`Ann 2`, if there is an Ann."""
    stem, numbers = player.name or _UNNAMED, count(2)
    while player.key in taken:
        ending = f" {next(numbers)}"
        player = player._replace(name=stem[: LONGEST_NAME - len(ending)].strip() + ending)
    return player
