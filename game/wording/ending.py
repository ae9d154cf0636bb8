"""What is said beside the board when a game has ended."""

from ..logic.rules.game import Role
from ..logic.rules.level import Level
from ..logic.rules.series import Series
from ..play.standing import Reward
from .opponents import opponent_name
from .speech import Phrase, say

PLAY_AGAIN = Phrase("Play again")
NEW_MATCH = Phrase("New match")
NEXT_GAME = Phrase("Next game")
SEE_WHY = Phrase("See why")
NEXT_OPPONENT = Phrase("Next: {opponent}")
EASIER_OPPONENT = Phrase("Try {opponent}")


def headline(series: Series, winner: str) -> str:
    """`winner` is the name of whoever won, if anybody did."""
    game = series.game
    if game.winner is None:
        return say("A tie.") if series.board.five_square else say("A draw.")
    is_own = series.players == 1 and game.winner is Role.CHALLENGER
    if series.champion and game.counts:
        if series.players == 2 or is_own:  # In 2P the name stands just above.
            return say("Champion!")
        return say("Champion: {name}!", name=winner)
    return say("You win!") if is_own else say("{name} wins!", name=winner)


def details(series: Series, reward: Reward | None) -> list[str]:
    """At most two short lines: by which row, and what it earned."""
    game = series.game
    lines = []
    if rows := game.position.winning_rows:
        first, last = map(series.board.square_name, (rows[0][0], rows[0][-1]))
        lines.append(say("Row: {first} to {last}", first=first, last=last))
    if reward and reward.has_medal:
        lines.append(say("A new medal!"))
    elif series.champion and game.counts:
        lines.append(say("Match: {score}", score="{} : {}".format(*series.score)))
    elif series.players == 1 and game.winner is Role.DEFENDER:
        lines.append(say("Good try!"))
    elif reward and reward.gain:
        lines.append(say("Rating {rating} ({gain})", rating=reward.rating, gain=f"{reward.gain:+}"))
    elif reward and game.helped:
        lines.append(say("Next time, no help?"))
    return lines


def outlook(series: Series, reward: Reward | None, level: Level) -> str:
    """For the status bar."""
    if reward and reward.is_after_a_run:
        opponent = opponent_name(reward.next_level)
        if reward.next_level.rung > level.rung:
            return say("You keep winning! How about {opponent}, one step up?", opponent=opponent)
        return say("This one is hard. How about {opponent}, one step down?", opponent=opponent)
    if series.players == 1 and series.game.winner is Role.DEFENDER:
        return say("Every lost game has a lesson in it. See why shows you where this one turned.")
    if reward and reward.gain:
        return say("Your rating on this board is now {rating}.", rating=reward.rating)
    return say("Coach > Review game goes through it, move by move.")
