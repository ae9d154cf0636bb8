"""The words about players and matches. A name is the player's own text."""

from ..logic.rules.game import Role
from ..logic.rules.level import Level
from ..logic.rules.series import Series
from ..play.model import Model
from ..storage.kept_game import FIRST_PERSON, Person, Seats
from ..storage.people import People
from .names import colour_name
from .opponents import opponent_name
from .speech import Phrase, say

WHO_PLAYS = Phrase("Who is playing?")
SECOND_PLAYER = Phrase("A second player, if you like:")
NEW_PLAYER = Phrase("New player")
RENAME = Phrase("Rename")
REMOVE = Phrase("Remove")
NAME = Phrase("Name:")
ASK_TO_REMOVE = Phrase(
    "Take {name} off the list?\n\nThe games and medals are kept, and come back with the same name."
)
PLAYER_BUTTON = Phrase("Player: {name}")

LENGTH = Phrase("How long?")
WHO_OPENS = Phrase("Who opens the first game?")
CENTRE = Phrase("May the first move take the centre?")
YES = Phrase("Yes")
NO = Phrase("No: fairer")
NOW_PLAYING = Phrase("{name} is playing now. Each player has their own medals.")


def person_name(people: People, person: Person) -> str:
    return people.name(person) or (say("You") if person == FIRST_PERSON else say("Guest"))


def side_name(people: People, series: Series, seats: Seats, role: Role, level: Level) -> str:
    """Between two people, one without a name goes by colour: "You" would suit either."""
    person = seats.challenger if role is Role.CHALLENGER else seats.defender
    if series.players == 2:
        return people.name(person) or colour_name(series.colour(role))
    return person_name(people, person) if role is Role.CHALLENGER else opponent_name(level)


def match_length(first_to: int) -> str:
    return say("First to {wins}", wins=first_to) if first_to else say("Off")


def name_of_side(model: Model, role: Role) -> str:
    """In the current game."""
    session = model.session
    return side_name(model.people, session.series, session.seats, role, session.level)
