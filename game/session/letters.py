"""Games by mail. On each computer the person there is the challenger."""

from dataclasses import replace

from ..logic.rules.errors import AT_MOVE, N_, InputError, located
from ..logic.rules.game import Game, Role
from ..logic.rules.position import Position
from ..logic.rules.series import Series
from ..storage.db.game_history import GameHistory
from ..storage.db.game_rows import KeptGame, Seats
from ..storage.db.players import People, tidy_name
from ..storage.formats.letter import Letter, format_letter
from ..storage.formats.saved_game import SavedGame, step_names
from .current_series import Session


class MovesDifferError(InputError):
    """As after an Undo of a move that had been sent. The reader says which moves hold."""


def letter_of(session: Session, people: People) -> str:
    own, other = map(people.name, session.seats)
    has_opened = session.game.opener is Role.CHALLENGER
    return format_letter(session.game, (own, other) if has_opened else (other, own))


def is_old(history: GameHistory, letter: Letter) -> bool:
    """Its moves are known here, be it as a line that was given up."""
    kept, steps = history.find(letter.game.id), letter.game.steps
    if kept is None or (letter.game.is_over and not kept.game.is_over):
        return False
    return any(
        it[: len(steps)] == steps for it in (kept.game.steps, *history.lines_tried(kept.game))
    )


def check_letter(letter: Letter, history: GameHistory) -> None:
    """Raises InputError, naming the first move that is not as it was played here."""
    if (kept := history.find(letter.game.id)) is None:
        return
    game, board = kept.game, kept.series.board
    if not game.by_mail or letter.game.position.board != board:
        raise InputError(N_("the letter does not fit the game that it belongs to"))
    for at, step in enumerate(letter.game.steps):
        is_own = game.role(at % 2) is Role.CHALLENGER
        known = game.known_steps[at : at + 1] if is_own else game.steps[at : at + 1]
        with located(AT_MOVE, at + 1):
            if known and known != (step,):
                cause = N_("the letter has {theirs}, but in your game it was {ours}")
                raise MovesDifferError(
                    cause, theirs=step_names(board, [step]), ours=step_names(board, known)
                )
            if is_own and not known:
                cause = N_("the letter has {theirs} for you, which you have not played")
                raise MovesDifferError(cause, theirs=step_names(board, [step]))


def receive_letter(session: Session, history: GameHistory, people: People, letter: Letter) -> bool:
    """Moves here that differ from it become a variation. False if it brings nothing new."""
    sent = letter.game
    if (kept := history.find(sent.id)) is None:
        named = people.called(tidy_name(letter.reader), people.everybody)
        reader = named or session.seats.challenger
        start = replace(
            sent, position=Position(sent.position.board), tie_declared=False, gave_up=None
        )
        kept = KeptGame(SavedGame(Series(start, players=2), session.level), Seats(reader))
    game = _brought_up_to(kept.game, sent)
    if game != kept.game and sent.opener is game.opener and (name := tidy_name(letter.sender)):
        sender = people.correspondent(name, kept.seats.challenger)
        kept = replace(kept, seats=kept.seats._replace(defender=sender))
    session.resume(kept)
    if game != kept.game:
        session.play_mailed(game)
    return game != kept.game


def _brought_up_to(game: Game, sent: Game) -> Game:
    """The reader's own letter may come back, or an old one, or two may cross in the mail."""
    if game.is_over:
        return game
    while any(ours != theirs for ours, theirs in zip(game.steps, sent.steps, strict=False)):
        game = game.undo()
    for step in sent.steps[len(game.steps) :]:
        game = game.take(step)
    has_given_up = sent.gave_up and sent.opener is game.opener and not game.is_over
    return replace(game, gave_up=Role.DEFENDER, undone=()) if has_given_up else game
