"""The sentences for a win that a move allowed or missed."""

from ..logic.coach.reasons import Win
from ..logic.rules.board import Board
from .speech import say, say_counted


def allows(board: Board, win: Win, opponent: str) -> str:
    places = {"opponent": opponent, "start": board.square_name(win.start)}
    if win.moves is None:
        return say("Now {opponent} can force a win, starting at {start}.", **places)
    if win.moves == 1:
        return say("Now {opponent} can complete a row at {start}.", **places)
    if win.moves == 2:
        return say("Now {opponent} can make two threats at once, at {start}.", **places)
    if win.is_forcing:
        return say_counted(
            "Now {opponent} can keep making threats from {start}, and win in {count} move.",
            "Now {opponent} can keep making threats from {start}, and win in {count} moves.",
            win.moves,
            **places,
        )
    return say_counted(
        "Now {opponent} can win in {count} move, starting at {start}.",
        "Now {opponent} can win in {count} moves, starting at {start}.",
        win.moves,
        **places,
    )


def missed(board: Board, win: Win) -> str:
    start = board.square_name(win.start)
    if win.moves is None:
        return say("{start} would have won against any defence.", start=start)
    if win.moves == 1:
        return say("{start} would have won at once.", start=start)
    if win.moves == 2:
        return say("{start} would have won, with two threats at once.", start=start)
    if win.is_forcing:
        return say_counted(
            "Threats from {start} would have won in {count} move.",
            "Threats from {start} would have won in {count} moves.",
            win.moves,
            start=start,
        )
    return say_counted(
        "{start} would have won in {count} move.",
        "{start} would have won in {count} moves.",
        win.moves,
        start=start,
    )
