"""The words of the Past games screen."""

from datetime import datetime

from ..logic.rules.game import Role
from ..storage.kept_game import KeptGame, Result
from ..storage.people import People
from .names import board_title
from .people import side_name
from .speech import Phrase, say, say_counted, sentences

RESUME = Phrase("Resume")
DELETE = Phrase("Delete")
RESET = Phrase("Reset my record")
NO_GAMES = Phrase("No games here yet.")
BOARD = Phrase("Board")
PLAYER = Phrase("Player")
RESULT = Phrase("Result")
ALL_BOARDS = Phrase("All boards")
ALL_PLAYERS = Phrase("All players")
ALL_RESULTS = Phrase("All results")
DELETED = Phrase("The game has been deleted.")
WAS_RESET = Phrase("Your record starts afresh. Your games are still here.")
ASK_TO_RESET = Phrase(
    "{name}: set your record, medals and ratings back to nothing? That cannot be undone.\n\n"
    "Your games stay in Past games."
)


def ask_to_delete(kept: KeptGame, people: People) -> str:
    question = say("Delete this game for good? It leaves your record too.")
    return f"{question}\n\n{players(kept, people)}\n{board_and_length(kept)}\n{date(kept)}"


def players(kept: KeptGame, people: People) -> str:
    one, other = (side_name(people, kept.series, kept.seats, role, kept.level) for role in Role)
    return say("{one} against {other}", one=one, other=other)


def result_name(result: Result) -> str:
    return {
        Result.WON: say("Won"),
        Result.LOST: say("Lost"),
        Result.DRAWN: say("Drawn"),
        Result.ABANDONED: say("Not finished"),
    }[result]


def result(kept: KeptGame, people: People) -> str:
    if kept.series.champion and kept.game.counts:
        name = side_name(people, kept.series, kept.seats, kept.series.champion, kept.level)
        return say("Champion: {name}", name=name)
    if kept.series.players == 2 and kept.game.winner:
        name = side_name(people, kept.series, kept.seats, kept.game.winner, kept.level)
        return say("{name} won", name=name)
    if kept.game.helped and kept.result is Result.WON:
        return say("Won with help")
    return result_name(kept.result)


def board_and_length(kept: KeptGame) -> str:
    count, board = len(kept.game.position.moves), board_title(kept.series.board)
    return say_counted("{board}, {count} piece", "{board}, {count} pieces", count, board=board)


def date(kept: KeptGame) -> str:
    played = datetime.fromtimestamp(kept.game.played)
    days_ago, time = (datetime.now().date() - played.date()).days, f"{played:%H:%M}"
    if days_ago == 0:
        return say("Today, {time}", time=time)
    return say("Yesterday, {time}", time=time) if days_ago == 1 else f"{played:%Y-%m-%d}"


def status(count: int, picked: KeptGame | None, is_saved: bool) -> str:
    said = [say_counted("{count} game.", "{count} games.", count)]
    if not is_saved:
        said.append(say("The latest cannot be saved yet, and will be lost if you leave."))
    elif picked and not picked.game.counts:
        said.append(say("This one began from a set-up position, so it is not in the record."))
    elif picked:
        said.append(say("Enter, or a double click, opens the one that is picked."))
    return sentences(*said)
