"""The player's data folder. Nothing here raises: trouble is reported, and the game goes on."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar, cast

from ..logic.rules.errors import InputError
from ..logic.rules.position import Position
from . import documents, files
from .documents import Settings
from .errors import DiskError, FileFault, NewerFormatError, PartlyDamagedError
from .notices import CannotSave, LeftAlone, Notices, SetAside
from .record import Entry, Record
from .saved_game import SavedGame, format_saved_game, parse_game_text

RECENT_GAMES_KEPT = 8
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RecentGame:
    path: Path
    saved: SavedGame


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.notices = Notices()
        self._untouchable: set[Path] = set()
        if folder:
            files.sweep_drafts(folder)
        self.settings = _Stored(
            self, "settings.json", Settings(), documents.parse_settings, documents.format_settings
        )
        self.record: _Stored[Record] = _Stored(
            self, "record.json", Counter(), documents.parse_record, documents.format_record
        )
        self.progress: _Stored[frozenset[str]] = _Stored(
            self, "progress.json", frozenset(), documents.parse_progress, documents.format_progress
        )
        self.series: _Stored[SavedGame | None] = _Stored(
            self, "series.txt", None, _parse_series, _format_series
        )

    def save_series(self, saved: SavedGame) -> None:
        ours = self.series.value

        def overwrite(stored: SavedGame | None) -> SavedGame:
            if stored and stored != ours:  # Another running copy wrote it.
                self.keep_recent(stored)
            return saved

        self.series.change(overwrite)
        if self.series.is_saved:
            self.catch_up()

    def catch_up(self) -> None:
        """Save what could not be saved while the disk was full or read-only."""
        for stored in (self.settings, self.record, self.progress, self.series):
            if not stored.is_saved:
                stored.save()

    def is_series_taken_over(self) -> bool:
        """Whether another running copy has saved a series since this one last did."""
        stored = self.read(self.folder / "series.txt", _parse_series) if self.folder else None
        return stored is not None and stored != self.series.value and self.series.is_saved

    def count_game(self, entry: Entry, times: int = 1) -> None:
        self.record.change(lambda record: +Counter({**record, entry: record[entry] + times}))

    def mark_done(self, key: str) -> None:
        self.progress.change(lambda done: done | {key})

    def recent_games(self) -> list[RecentGame]:
        """The newest first."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted((self.folder / "recent").glob("*.txt")) if self.folder else []
        found = ((path, self.read(path, _parse_series)) for path in reversed(paths))
        return [RecentGame(path, saved) for path, saved in found if saved]

    def keep_recent(self, saved: SavedGame) -> None:
        """Keep a game that is about to be replaced, if there is anything in it to lose."""
        if not (saved.series.is_mid_game or saved.series.game.undone or any(saved.series.score)):
            return
        earlier = self.recent_games()
        if self.write(f"recent/{time.time_ns():020}.txt", format_saved_game(saved)):
            different = [game for game in earlier if not saved.series.covers(game.saved.series)]
            for game in earlier:
                if game not in different[: RECENT_GAMES_KEPT - 1]:
                    self.forget_recent(game)

    def forget_recent(self, game: RecentGame) -> None:
        with suppress(OSError):
            game.path.unlink()

    def read(self, path: Path, parse: Callable[[str], T]) -> T | None:
        """None if the file is not there or of no use."""
        if path in self._untouchable or not _exists(path):
            return None
        try:
            return parse(files.read_text(path))
        except (NewerFormatError, DiskError) as error:
            self._leave_alone(path, error)
        except PartlyDamagedError as error:
            self._set_aside(path, error)
            return cast(T, error.rescued)
        except InputError as error:
            self._set_aside(path, error)
        return None

    def write(self, name: str, text: str) -> bool:
        try:
            if self.folder is None:
                raise DiskError(FileFault.NO_HOME)
            if (path := self.folder / name) in self._untouchable:
                return False
            files.make_folder(path.parent)
            files.write_text(path, text)
        except DiskError as error:
            self.notices.tell_once(CannotSave(self.folder, error))
            return False
        return True

    def _leave_alone(self, path: Path, cause: InputError) -> None:
        self._untouchable.add(path)
        self.notices.tell_once(LeftAlone(path, cause), path)

    def _set_aside(self, path: Path, cause: InputError) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not _exists(name))
        try:
            path.rename(aside)
        except OSError:
            self._leave_alone(path, cause)
        else:
            self.notices.tell_once(SetAside(path, cause, aside), aside)


class _Stored(Generic[T]):
    """One file of the store, and its value."""

    def __init__(
        self,
        store: Store,
        name: str,
        default: T,
        parse: Callable[[str], T],
        format_: Callable[[T], str],
    ) -> None:
        self._store, self._name, self._parse, self._format = store, name, parse, format_
        self.value = default
        self.is_saved = True
        if self._reload() and store.folder and not _exists(store.folder / name):
            self.save()  # What was rescued from a file that has just been set aside.

    def change(self, update: Callable[[T], T]) -> None:
        """Change what is on disk now, so that two running copies add up their changes."""
        if self.is_saved:
            self._reload()
        self.value = update(self.value)
        self.save()

    def _reload(self) -> bool:
        folder = self._store.folder
        stored = self._store.read(folder / self._name, self._parse) if folder else None
        if stored is not None:
            self.value = stored
        return stored is not None

    def save(self) -> None:
        self.is_saved = self._store.write(self._name, self._format(self.value))


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return False


def _parse_series(text: str) -> SavedGame:
    saved = parse_game_text(text)
    if isinstance(saved, Position):
        raise InputError(FileFault.NOT_A_SAVED_GAME)
    return saved


def _format_series(saved: SavedGame | None) -> str:
    assert saved is not None, "a series is replaced, never removed"
    return format_saved_game(saved)
