"""What can be wrong with a file. wording/faults.py says each."""

from enum import Enum, auto

from ..logic.rules.errors import InputError


class FileFault(Enum):
    REFUSED = auto()  # By the system, in its own words.
    FOLDER = auto()
    NOT_ORDINARY = auto()
    READ_ONLY = auto()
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
        return cls(FileFault.REFUSED, reason=words[:1].lower() + words[1:])


class NewerFormatError(InputError):
    """The file is sound, but was written by a later version."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(FileFault.NEWER, found=found, known=known)


class PartlyDamagedError(InputError):
    """Some values are bad; `rescued` holds all the others."""

    def __init__(self, rescued: object, fault: FileFault, **details: object) -> None:
        super().__init__(fault, **details)
        self.rescued = rescued
