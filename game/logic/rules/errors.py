"""The errors whose text is written for the player."""


class InputError(ValueError):
    """Something typed, pasted or opened cannot be used. The message names the cause."""


class NotationError(InputError):
    """The text does not say anything that we can read."""


class IllegalMoveError(InputError):
    """The text is readable, but the rules do not allow the move."""


class NewerFormatError(InputError):
    """The file is sound, but was written by a later version."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(
            f"it comes from a newer Fourfold (format {found}; this one reads up to {known})"
        )


def quoted(word: str, limit: int = 40) -> str:
    """A player's word, cut short enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:limit])
    return f"'{shown}...'" if len(word) > limit else f"'{shown}'"
