"""Reading text as people really save it, and writing so that a crash leaves old or new."""

import codecs
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..logic.rules.errors import InputError
from .errors import DiskError, FileFault

SIZE_LIMIT = 1024 * 1024
_UNFINISHED = ".part"
_PAUSES = (0.002, 0.005, 0.01, 0.02, 0.04, 0.08, 0.16)
_MAY_PASS = (FileFault.LOCKED, FileFault.NO_ACCESS, FileFault.DENIED)
T = TypeVar("T")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def data_folder() -> Path | None:
    """FOURFOLD_HOME, else the platform's folder for user data, else None: there is no home."""
    if chosen := os.environ.get("FOURFOLD_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's would raise.
    if sys.platform == "darwin":
        base = user_folder("Library/Application Support")
    elif sys.platform == "win32":
        base = user_folder("AppData/Roaming", "APPDATA")
    else:
        return base / "fourfold" if (base := xdg_data_folder()) else None
    return base / "Fourfold" if base else None


def xdg_data_folder() -> Path | None:
    return user_folder(".local/share", "XDG_DATA_HOME")


def user_folder(under_home: str = "", variable: str = "") -> Path | None:
    if (chosen := Path(os.environ.get(variable, ""))).is_absolute():
        return chosen
    with suppress(RuntimeError):
        return Path.home() / under_home
    return None


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if the first bytes of a text show either."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    try:
        text = data.decode(wide_encoding(data) or "utf-8")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # What older Notepads call ANSI.
    return text.removeprefix("\ufeff").rstrip("\x1a")  # DOS ends a file with Ctrl+Z.


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise InputError(FileFault.TOO_LARGE)


def patiently(work: Callable[[], T]) -> T:
    """A virus scanner or a second copy may hold a file for a moment, so try a few times."""
    for pause in _PAUSES:
        try:
            return work()
        except DiskError as error:
            if error.fault not in _MAY_PASS:
                raise
        time.sleep(pause)
    return work()


def read_text(path: Path) -> str:
    data = patiently(partial(_read, path))
    check_size(len(data))
    if "\0" in (text := decode(data)):
        raise InputError(FileFault.NOT_TEXT)
    return text


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.replace("\n", os.linesep).encode())


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path, data):
        pass


@contextmanager
def replacing(path: Path, data: bytes) -> Iterator[None]:
    """Write beside the file, and rename after the block: whoever reads it finds all of it."""
    with _as_disk_error():
        path = Path(os.path.realpath(path))  # Write through a link, not over it.
        if path.exists() and not path.is_file():
            raise DiskError(FileFault.NOT_ORDINARY)
        if path.exists() and not os.access(path, os.W_OK):
            raise DiskError(FileFault.READ_ONLY)  # A rename would not mind.
        draft = path.with_name(f".fourfold-{os.getpid()}{_UNFINISHED}")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            yield
            patiently(_as_disk_error()(partial(draft.replace, path)))
        finally:
            with suppress(OSError):
                draft.unlink()


def _read(path: Path) -> bytes:
    with _as_disk_error():
        if path.is_dir():
            raise DiskError(FileFault.FOLDER)
        if path.exists() and not path.is_file():
            raise DiskError(FileFault.NOT_ORDINARY)  # A pipe would keep us waiting.
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)


@contextmanager
def _as_disk_error() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have.
        raise DiskError.of(error) from None


def make_folder(path: Path) -> None:
    with _as_disk_error():
        path.mkdir(parents=True, exist_ok=True)


def sweep_drafts(folder: Path) -> None:
    """Remove what killed copies left half written. A running copy's draft is seconds old."""
    with suppress(OSError):
        for draft in folder.glob(f".fourfold-*{_UNFINISHED}"):
            if time.time() - draft.stat().st_mtime > 3600:
                draft.unlink()
