"""Reading text as people really save it, and writing so that a crash leaves old or new."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..logic.rules.errors import N_, InputError
from .errors_and_notices import BusyError, DiskError

SIZE_LIMIT = 1024 * 1024
_UNFINISHED = ".part"
_PAUSES = (0.002, 0.005, 0.01, 0.02, 0.04, 0.08, 0.16)
READ_ONLY = N_("it is read-only")
_NOT_ORDINARY = N_("it is not an ordinary file")
T = TypeVar("T")


def user_folder(under_home: str = "", variable: str = "") -> Path | None:
    if (chosen := Path(os.environ.get(variable, ""))).is_absolute():
        return chosen
    with suppress(RuntimeError):
        return Path.home() / under_home
    return None


def encoding_of(data: bytes) -> str:
    """The choice is kept narrow, as a few bytes such as `3×3 b2` could be in any encoding."""
    unmarked = ["utf_16_le", "utf_16_be"] if data[:2].count(0) == 1 else []
    if not unmarked and data.decode(errors="ignore").encode() == data:
        return "utf_8"
    from charset_normalizer import from_bytes

    choices = ["utf_16", "utf_32", *(unmarked or ["cp1252"])]
    found = from_bytes(data, cp_isolation=choices, threshold=99).best()  # However odd it looks.
    return found.encoding if found else "cp1252"


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data), errors="replace")
    # DOS ends a file with Ctrl+Z, and WordPad with a zero.
    return text.removeprefix("\ufeff").rstrip("\x1a").removesuffix("\0")


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise InputError(N_("it is over 1 MB, far too large for a game; try Import, in Past games"))


def with_retries(work: Callable[[], T]) -> T:
    """A virus scanner or a second copy may hold a file for a moment, so try a few times."""
    for pause in _PAUSES:
        with suppress(BusyError):
            return work()
        time.sleep(pause)
    return work()


def read_text(path: Path, check: Callable[[int], None] = check_size) -> str:
    """`check` is given the size before anything is read."""
    data = with_retries(partial(_read, path, check))
    if "\0" in (text := decode(data)):
        raise InputError(N_("it is not a text file"))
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
            raise DiskError(_NOT_ORDINARY)
        if path.exists() and not os.access(path, os.W_OK):
            raise DiskError(READ_ONLY)  # A rename would not mind.
        draft = path.with_name(f".fourfold-{os.getpid()}{_UNFINISHED}")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                if sys.platform == "darwin":  # There, that leaves it in the drive's cache.
                    import fcntl

                    with suppress(OSError):  # Not every kind of disk can do more.
                        fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            yield
            with_retries(_as_disk_error()(partial(draft.replace, path)))
        finally:
            with suppress(OSError):
                draft.unlink()


def _read(path: Path, check: Callable[[int], None]) -> bytes:
    with _as_disk_error():
        if path.is_dir():
            raise DiskError(N_("it is a folder"))
        if path.exists() and not path.is_file():
            raise DiskError(_NOT_ORDINARY)  # A pipe would keep us waiting.
        with path.open("rb") as file:
            check(size := os.fstat(file.fileno()).st_size)
            return file.read(size or SIZE_LIMIT)  # Some devices give no size.


@contextmanager
def _as_disk_error() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have.
        raise DiskError.of(error) from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="fourfold-", ignore_cleanup_errors=True) as name:
        yield Path(name)


def sweep_drafts(folder: Path) -> None:
    """Remove what killed copies left half written. A running copy's draft is seconds old."""
    with suppress(OSError):
        for draft in folder.glob(f".fourfold-*{_UNFINISHED}"):
            if time.time() - draft.stat().st_mtime > 3600:
                draft.unlink()
