"""What things are called."""

from collections.abc import Iterable

from ..logic.rules.board import Board, Square
from ..logic.rules.game import Role
from ..logic.rules.level import NAMED_LEVELS, Level
from ..logic.rules.position import Position
from ..logic.rules.series import Colour, Series
from ..session.model import Model
from ..storage.db.game_rows import NOBODY, Person, Seats
from ..storage.db.players import People
from .translation import _


def colour_name(colour: Colour) -> str:
    return _("Blue") if colour is Colour.BLUE else _("Red")


def level_name(level: Level) -> str:
    named = {
        Level.BEGINNER: _("Beginner"),
        Level.INTERMEDIATE: _("Intermediate"),
        Level.EXPERT: _("Expert"),
        Level.MASTER: _("Master"),
    }
    return named.get(level) or _("Level {rung}", rung=level.rung)


def board_title(board: Board) -> str:
    titles = {"5x5-free": _("FiveSquare G1"), "5x5": _("FiveSquare G2")}
    return titles.get(board.name, board.name.replace("x", " x "))


def listed(words: Iterable[str]) -> str:
    """`a1`, or `a1 and b2`, or `a1, b2 and c3`."""
    *others, last = words
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def goal_sentence(board: Board) -> str:
    return _("The first to get {count} in a row wins.", count=board.row_length)


def score_of(series: Series) -> str:
    return "{} : {}".format(*series.score)


def opponent_name(level: Level) -> str:
    """At most 10 letters."""
    return {
        Level.ONE: _("Flipsy"),
        Level.TWO: _("Dotty"),
        Level.THREE: _("Sumkin"),
        Level.FOUR: _("Scurry"),
        Level.BEGINNER: _("Spoolie"),
        Level.SIX: _("Waggle"),
        Level.SEVEN: _("Fusspot"),
        Level.INTERMEDIATE: _("Warble"),
        Level.NINE: _("Peeper"),
        Level.EXPERT: _("Glimmer"),
        Level.ELEVEN: _("Pearl"),
        Level.MASTER: _("Old Iron"),
    }[level]


def opponent_caption(level: Level) -> list[str]:
    """The lines beside its portrait."""
    title = level_name(level) if level in NAMED_LEVELS else ""
    return [opponent_name(level), _("Level {rung}", rung=level.rung), title]


def opponent_line(level: Level) -> str:
    """In at most 60 letters. It is a leaning, which any one move may go against."""
    return {
        Level.ONE: _("A floppy disk that sometimes copies you, on the far side."),
        Level.TWO: _("A printer that likes to fill the board from the top."),
        Level.THREE: _("A calculator that counts on the corners."),
        Level.FOUR: _("A mouse that likes to run along the edges."),
        Level.BEGINNER: _("A tape that likes to keep its pieces close together."),
        Level.SIX: _("A joystick that likes to make you block."),
        Level.SEVEN: _("A plug that likes to get in the way of your rows."),
        Level.INTERMEDIATE: _("A modem that likes to jump far away from its last move."),
        Level.NINE: _("A nosy screen that likes to follow you around the board."),
        Level.EXPERT: _("A shiny disc that loves slanting rows."),
        Level.ELEVEN: _("A laptop that likes the middle and plans far ahead."),
        Level.MASTER: _("A giant computer. Give it one chance, and it takes it."),
    }[level]


def chapter_title(number: int) -> str:
    return ["3 x 3", _("FiveSquare"), "3 x 3 x 3", "4 x 4 x 4", _("Beat Master")][number]


def person_name(people: People, person: Person) -> str:
    """Once others play here too, "You" would seem to mean whoever is reading."""
    first = _("You") if len(people.everybody) == 1 else _("Player 1")
    return people.name(person) or (_("Guest") if person == NOBODY else first)


def side_name(people: People, series: Series, seats: Seats, role: Role, level: Level) -> str:
    """Between two people, one without a name goes by colour: "You" would suit either."""
    person = seats.challenger if role is Role.CHALLENGER else seats.defender
    if series.players == 2:
        return people.name(person) or colour_name(series.colour(role))
    return person_name(people, person) if role is Role.CHALLENGER else opponent_name(level)


def name_of_side(model: Model, role: Role) -> str:
    """In the current game."""
    session = model.session
    return side_name(model.people, session.series, session.seats, role, session.level)


def why_taken(position: Position, square: Square) -> str:
    if square == position.board.free:
        return _("Nobody can take the FREE square. It counts as a piece of both colours.")
    return _("That square is taken. Pick an empty one.") if square in position.owners else ""


def key_name(key: str) -> str:
    """A shortcut, as this language's keyboards have it."""
    return key.replace("Ctrl", _("Ctrl")).replace("Shift", _("Shift"))
