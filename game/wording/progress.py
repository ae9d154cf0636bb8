"""The words about the ladder: opponents, medals, ratings and scores."""

from collections import Counter

from ..logic.rules.board import Board
from ..logic.rules.level import Level
from ..play.standing import Standing
from ..storage.kept_game import Record, Result
from ..storage.results import HeadToHead
from .opponents import opponent_line, opponent_name
from .speech import Phrase, say

OPPONENTS_ON = Phrase("Opponents on {board}")
TRY_NEXT = Phrase("Try next!")
LEVEL = Phrase("Level {rung}")
NO_RATING = Phrase("Play the computer here, and\nyour rating will appear.")
CHART = Phrase("How strong you were after each game")
HEAD_TO_HEAD = Phrase("Against friends")
NO_FRIENDS = Phrase("No games for two yet.")
PICK_AN_OPPONENT = Phrase("Point at an opponent to see your games. Click to play.")


def standing_of(name: str, standing: Standing) -> str:
    places = {"name": name, "medals": len(standing.medals), "most": len(Level)}
    if standing.ratings:
        return say(
            "{name}: {medals} of {most} medals, rating {rating}", rating=standing.rating, **places
        )
    return say("{name}: {medals} of {most} medals", **places)


def rung_of(level: Level) -> str:
    return say("Level {rung} of {top}", rung=level.rung, top=len(Level))


def introduction(level: Level) -> str:
    return f"{opponent_name(level)}: {opponent_line(level)}"


def short_score(record: Record, board: Board, level: Level) -> str:
    results = _results(record, board, level)
    if not results:
        return ""
    return say("{won} of {games} won", won=results[Result.WON], games=results.total())


def full_score(record: Record, board: Board, level: Level) -> str:
    results = _results(record, board, level)
    if not results:
        return say("You have not played {opponent} here yet.", opponent=opponent_name(level))
    helped = sum(
        count
        for entry, count in record.items()
        if entry[:2] == (board.name, level) and entry.helped
    )
    return say(
        "Won {won}, lost {lost}, drawn {drawn}, not finished {left}. With help: {helped}.",
        won=results[Result.WON],
        lost=results[Result.LOST],
        drawn=results[Result.DRAWN],
        left=results[Result.ABANDONED],
        helped=helped,
    )


def rivalry(score: HeadToHead, rival: str) -> list[str]:
    """Two lines."""

    def tally(results: Counter[Result]) -> str:
        return f"{results[Result.WON]} : {results[Result.LOST]}"

    against = say("Against {name}", name=rival)
    places = {"games": tally(score.games), "matches": tally(score.matches)}
    if score.matches.total():
        return [against, say("Games {games}, matches {matches}", **places)]
    return [against, say("Games {games}", **places)]


def _results(record: Record, board: Board, level: Level) -> Counter[Result]:
    results: Counter[Result] = Counter()
    for entry, count in record.items():
        if (entry.board, entry.level) == (board.name, level):
            results[entry.result] += count
    return results
