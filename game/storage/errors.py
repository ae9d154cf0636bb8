"""What can be wrong with a file. wording/faults.py says each."""

from enum import Enum, auto

from ..logic.rules.errors import InputError


class FileFault(Enum):
    REFUSED = auto()  # By the system, in its own words.
    DENIED = auto()  # The same, where it may only be in use.
    FOLDER = auto()
    NOT_ORDINARY = auto()
    READ_ONLY = auto()
    LOCKED = auto()
    DISK_FULL = auto()
    NO_ACCESS = auto()
    DAMAGED = auto()
    NO_HOME = auto()
    TOO_LARGE = auto()
    LINE_TOO_LONG = auto()
    NOT_TEXT = auto()
    EMPTY = auto()
    NEWER = auto()
    NO_HEADER = auto()
    NOT_A_SAVED_GAME = auto()
    TWO_GAMES = auto()
    CUT_SHORT = auto()
    KEY_TWICE = auto()
    KEY_UNKNOWN = auto()
    KEY_MISSING = auto()
    NOT_A_CHOICE = auto()
    NOT_A_SCORE = auto()
    NOT_AN_ID = auto()
    NOT_A_TIME = auto()
    STRAY_SQUARE = auto()
    NOT_JSON = auto()
    NO_FORMAT = auto()
    BAD_SETTING = auto()
    BAD_ENTRIES = auto()


class DiskError(InputError):
    """The system would not hand the file over, or take it; what it holds may well be sound."""

    @classmethod
    def of(cls, error: OSError | ValueError) -> "DiskError":
        """In the system's own words, without its numbers and paths."""
        words = getattr(error, "strerror", None) or str(error)
        fault = FileFault.DENIED if isinstance(error, PermissionError) else FileFault.REFUSED
        return cls(fault, reason=words[:1].lower() + words[1:])


class NewerFormatError(InputError):
    """The file is sound, but was written by a later version."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(FileFault.NEWER, found=found, known=known)


class DamageError(InputError):
    """The database holds something that we cannot have written."""

    def __init__(self) -> None:
        super().__init__(FileFault.DAMAGED)
