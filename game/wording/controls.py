"""The words on and around the controls that several screens share."""

from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from .names import colour_name
from .speech import Phrase, say, say_counted

COACH_FAILED = Phrase("The coach could not work that out. Please try again.")
ONE_PLAYER = Phrase("1P")
TWO_PLAYERS = Phrase("2P")
G1 = Phrase("G1")
G2 = Phrase("G2")
PLAYER = Phrase("Player")
HOME = Phrase("Home")
REVIEW = Phrase("Review")
NEW_GAME = Phrase("New Game")
THREATS = Phrase("Threats")
SOUND_ON = Phrase("Sound on")
SOUND_OFF = Phrase("Sound off")
NO_AUDIO = Phrase("No audio")
TURN_LEFT = Phrase("← Turn")
TURN_RIGHT = Phrase("Turn →")
BACK_TO_GAME = Phrase("Back to game")
BACK_TO_START = Phrase("Back to start")
BACK_TO_PAST = Phrase("Back to past games")
NO_MOVES = Phrase("No moves yet")
FREE = Phrase("FREE")

MAPS_TURN = Phrase("The maps turn with the plates, and every square keeps its name.")


def about_danger(colour: Colour, is_threat: bool) -> str:
    if is_threat:
        return say("{colour} would win here.", colour=colour_name(colour))
    return say("{colour} would make a split here.", colour=colour_name(colour))


def about_square(position: Position, square: Square, on_turn: Colour) -> str:
    count = len(position.open_rows(position.to_move, square))
    places = {"square": position.board.square_name(square), "colour": colour_name(on_turn)}
    if not count:
        return say("{square} lies on no row still open to {colour}.", **places)
    return say_counted(
        "{square} lies on {count} row still open to {colour}.",
        "{square} lies on {count} rows still open to {colour}.",
        count,
        **places,
    )


def why_taken(position: Position, square: Square) -> str:
    name = position.board.square_name(square)
    if square == position.board.free:
        return say("{square} is the free square. It counts for both sides already.", square=name)
    if square in position.owners:
        return say("{square} is taken. Pick an empty square.", square=name)
    return ""
