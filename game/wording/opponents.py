"""Who the twelve opponents are. Their portraits stand in the same order in assets/portraits.png."""

from ..logic.rules.level import Level
from .speech import say


def opponent_name(level: Level) -> str:
    """At most 10 letters."""
    return {
        Level.ONE: say("Flipsy"),
        Level.TWO: say("Dotty"),
        Level.THREE: say("Sumkin"),
        Level.FOUR: say("Scurry"),
        Level.BEGINNER: say("Spoolie"),
        Level.SIX: say("Waggle"),
        Level.SEVEN: say("Fusspot"),
        Level.INTERMEDIATE: say("Warble"),
        Level.NINE: say("Peeper"),
        Level.EXPERT: say("Glimmer"),
        Level.ELEVEN: say("Pearl"),
        Level.MASTER: say("Old Iron"),
    }[level]


def opponent_line(level: Level) -> str:
    """How it plays, in at most 60 letters."""
    return {
        Level.ONE: say("A floppy disk that copies your move on the far side."),
        Level.TWO: say("A printer that likes to fill the board from the top."),
        Level.THREE: say("A calculator that counts on the corners."),
        Level.FOUR: say("A mouse that runs along the edges."),
        Level.BEGINNER: say("A tape that keeps its pieces close together."),
        Level.SIX: say("A joystick that makes you block, again and again."),
        Level.SEVEN: say("A plug that plays safe and gets in the way of your rows."),
        Level.INTERMEDIATE: say("A modem that jumps far away from its last move."),
        Level.NINE: say("A nosy screen that follows you around the board."),
        Level.EXPERT: say("A shiny disc that loves slanting rows."),
        Level.ELEVEN: say("A laptop that takes the middle and plans far ahead."),
        Level.MASTER: say("A giant computer. Give it one chance, and it takes it."),
    }[level]
