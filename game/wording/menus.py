"""The label of each menu and command, by its name. & stands before the underlined letter."""

from ..logic.rules.board import BOARDS
from .names import board_title
from .speech import Phrase, say

_LABELS = {
    "game-menu": Phrase("&Game"),
    "new": Phrase("&New"),
    "open": Phrase("&Open..."),
    "save-as": Phrase("Save &as..."),
    "undo": Phrase("&Undo"),
    "redo": Phrase("&Redo"),
    "copy-position": Phrase("&Copy position"),
    "paste-position": Phrase("&Paste position"),
    "declare-tie": Phrase("Declare &tie"),
    "past-games": Phrase("Past &games"),
    "players": Phrase("P&layers..."),
    "progress": Phrase("Progr&ess"),
    "start-screen": Phrase("&Start screen"),
    "exit": Phrase("E&xit"),
    "options-menu": Phrase("&Options"),
    "board-3x3x3": Phrase("3 x 3 &x 3"),
    "board-5x5-free": Phrase("FiveSquare G&1"),
    "board-5x5": Phrase("FiveSquare G&2"),
    "players-1": Phrase("&One player"),
    "players-2": Phrase("&Two players"),
    "beginner": Phrase("&Beginner"),
    "intermediate": Phrase("&Intermediate"),
    "expert": Phrase("&Expert"),
    "master": Phrase("M&aster"),
    "opponents": Phrase("All oppo&nents..."),
    "match": Phrase("Matc&h..."),
    "player-starts": Phrase("&Player starts"),
    "computer-starts": Phrase("&Computer starts"),
    "loser-starts": Phrase("&Loser starts"),
    "swap-colours": Phrase("S&wap colours"),
    "sound": Phrase("&Sound"),
    "monochrome": Phrase("&Monochrome"),
    "full-screen": Phrase("&Full screen"),
    "preferences": Phrase("P&references..."),
    "coach-menu": Phrase("&Coach"),
    "hint": Phrase("&Hint"),
    "show-threats": Phrase("Show &threats"),
    "review": Phrase("&Review game"),
    "study-board": Phrase("&Study board"),
    "guarded-game": Phrase("&Guarded game"),
    "show-plane": Phrase("Show a pl&ane"),
    "both-rows": Phrase("Show &both sides' rows"),
    "puzzles": Phrase("&Puzzles..."),
    "daily-puzzle": Phrase("Puzzle of the &day"),
    "lessons": Phrase("&Lessons..."),
    "help-menu": Phrase("&Help"),
    "help-index": Phrase("Help &index"),
    "general-help": Phrase("&General help"),
    "using-help": Phrase("&Using help"),
    "keys-help": Phrase("&Keys help"),
    "product-information": Phrase("&Product information"),
}
SOUND_WITHOUT_DEVICE = Phrase("&Sound (no audio device)")
NO_AUDIO_DEVICE = Phrase("No audio device was found, so the game runs silently.")
GUARD_IS_ON = Phrase("The coach will warn you when a move loses. Such games count as helped.")
THREAT_MARKS = Phrase("! marks a threat, and Y a split. Point at one to see its rows.")


def label_of(name: str) -> str:
    """A board that is not listed goes by its title."""
    if name in _LABELS:
        return _LABELS[name]()
    return "&" + board_title(BOARDS[name.removeprefix("board-")])


def name_of(name: str) -> str:
    """The label as it stands on a button or in a sentence."""
    return label_of(name).replace("&", "").removesuffix("...")


def key_name(key: str) -> str:
    """A shortcut, as this language's keyboards have it."""
    return key.replace("Ctrl", say("Ctrl")).replace("Shift", say("Shift"))
