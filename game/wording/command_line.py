"""What is said in a terminal, or when the window cannot open."""

from pathlib import Path

from .speech import Phrase, say, sentences

ABOUT = Phrase("Fourfold: tic-tac-toe on flat boards and cubes, and FiveSquare.")
TEXT_COMMANDS = Phrase(
    "text commands (each has its own --help):\n"
    "  engine                answer position lines with the computer's move, as JSON\n"
    "  review [FILE]         judge every move of a game, as JSON\n"
    "  analyse [FILE]        give the value of every empty square, as JSON\n"
    "  games                 list every kept game, as JSON\n"
    "  record                list your record against the computer, as JSON\n"
)
ENGINE = Phrase("Answer each position line on standard input with a line of JSON.")
REVIEW = Phrase("Judge every move of a game, in one line of JSON.")
ANALYSE = Phrase("Give the value of every empty square of each position, in a line of JSON.")
GAMES = Phrase("List every kept game, oldest first, each as a line of JSON.")
RECORD = Phrase("List your record against the computer, each entry as a line of JSON.")
GAME_OR_INPUT = Phrase("a saved game (default: each position line on standard input)")
LINES_OR_INPUT = Phrase("a saved game, or position lines (default: standard input)")
FILE = Phrase("a saved game, or a position line")
BOARD = Phrase("begin a new series on this board")
PLAYERS = Phrase("against the computer, or two at one screen")
FIRST = Phrase("who starts, in 1P")
MUTE = Phrase("no sound this time")
INSTALL_SHORTCUT = Phrase("add Fourfold to the menu of Linux or Windows")
LEVEL = Phrase("how well the computer plays: 1 to 12, beginner, intermediate, expert or master")
LEVEL_WITH_DEFAULT = Phrase("1 to 12, beginner, intermediate, expert or master (default: {level})")
SEED = Phrase("makes the computer's play repeat")

PACKAGES_MISSING = Phrase("pygame-ce and pygame_gui are missing; run {script}")
NO_DISPLAY = Phrase("there is no display to open a window on ({cause})")
NO_DISPLAY_SERVER = Phrase("neither X11 nor Wayland answers")

NO_DESKTOP = Phrase("--install-shortcut needs Linux or Windows, and a home folder")
CANNOT_INSTALL = Phrase("cannot write to {folder}: {cause}")
INSTALLED = Phrase("Fourfold is in your desktop's menu now. To remove it, delete {entry}")
KIND_OF_PROGRAM = Phrase("Board game")
SUMMARY = Phrase("Tic-tac-toe on flat boards and cubes, and FiveSquare")


def unexpected_error(error: Exception, log: Path | None) -> str:
    where = say("The details are in {log}.", log=log) if log else say("No log could be written.")
    return "\n\n".join(
        [
            say("Fourfold has met an unexpected error."),
            f"{type(error).__name__}: {error}",
            sentences(say("Your game is saved up to the last move."), where),
        ]
    )
