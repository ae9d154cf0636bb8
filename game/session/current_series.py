"""The series being played, and the only thing that changes it."""

import random
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from ..logic.rules.board import BOARDS, Board, Row, Square
from ..logic.rules.game import TIE, Game, Step
from ..logic.rules.level import Level
from ..logic.rules.position import Position, Side
from ..logic.rules.series import USUAL_TERMS, Colour, First, Series, Terms
from ..storage.data_folder import DataFolder
from ..storage.db.game_rows import FIRST_PERSON, NOBODY, KeptGame, Person, Seats
from ..storage.db.settings import Preferences
from ..storage.formats.saved_game import SavedGame, new_id
from ..worker import JobQueue
from .computer_turn import ComputerTurn
from .sounds import Celebration, Sound, celebration_in, sound_after

if TYPE_CHECKING:
    from .path import PathPlace, Reward


class Session:
    def __init__(
        self,
        store: DataFolder,
        preferences: Preferences,
        jobs: JobQueue,
        sounds: list[Sound],
        seed: int | None,
    ) -> None:
        self._store, self._history, self._people = store, store.history, store.people
        self._preferences, self._jobs, self._sounds = preferences, jobs, sounds
        self._random = random.Random(seed)
        self._computer = ComputerTurn(jobs, store.notices)
        self._computer.seed = self._random.getrandbits(32)
        self.still_possible: tuple[Side, Row] | None = None  # The answer to a wrong claim.
        self.reward: Reward | None = None  # Of the game that has just ended here.
        self.celebration = Celebration.NONE  # Whoever shows it puts it back.
        self._replaced: list[KeptGame] = []  # What Undo brings back, until a person moves.
        waiting = self._history.waiting()
        if waiting and waiting.seats.challenger not in self._people.everybody:
            waiting = self._history.waiting(FIRST_PERSON)
        self.has_game = waiting is not None  # There is a series to go back to.
        current = waiting or self._first_game_of(FIRST_PERSON)
        self.series, self.level, self.seats = current.series, current.saved.level, current.seats

    @property
    def game(self) -> Game:
        return self.series.game

    @property
    def saved(self) -> SavedGame:
        return SavedGame(self.series, self.level)

    @property
    def replaced(self) -> KeptGame | None:
        """The game that Undo would bring back."""
        return self._replaced[-1] if self._replaced else None

    @property
    def can_undo(self) -> bool:
        """A game of a match stays ended, and a move that came by mail stays made."""
        is_decided = self.series.terms.first_to and self.game.is_over and self.game.counts
        is_fixed = is_decided or (self.game.by_mail and not self.game.awaits_letter)
        return bool(self._replaced) or (self.series.person_has_moved and not is_fixed)

    @property
    def first(self) -> First:
        return self._preferences.first_on(self.series.board)

    @property
    def shows_threats(self) -> bool:
        """A helping hand is for the weaker player alone."""
        if helped := self.series.helping_hand:
            return self.game.on_turn is helped
        return self._preferences.settings.show_threats

    def place(self, person: Person | None = None) -> "PathPlace":
        from .path import PathPlace  # A game that is resumed starts sooner without it.

        return PathPlace(self._history, self._store.progress, person or self.seats.challenger)

    def play(self, square: Square) -> None:
        if not self.series.person_on_turn:
            return
        if square in self.game.position.empty_squares and square != self.series.closed_square:
            self._note_threats_shown()
            self._take(self.game, square)
        else:
            self._sounds.append(Sound.REFUSED)

    def play_mailed(self, game: Game) -> None:
        """This game, with what a letter or a pasted line has added."""
        self._go_on_with(game, by_person=True)

    def declare_tie(self) -> None:
        if self.game.is_tied:
            self._take(self.game, TIE)
        else:
            self.still_possible = self.game.position.emptiest_possible_row
            self._sounds.append(Sound.REFUSED)

    def give_up(self) -> None:
        game = replace(self.game, gave_up=self.series.may_give_up, undone=())
        self._go_on_with(game, by_person=True)

    def undo(self) -> None:
        if self._replaced:
            self._take_up(self._replaced.pop())
        else:
            self._set(self.series.undo())

    def redo(self) -> None:
        self._replaced.clear()
        self._set(self.series.redo())

    def new_game(self) -> None:
        if self.series.person_on_turn and self.game.is_tied:
            self.declare_tie()
        board = self._draw_free_square(self.series.board)
        series = self.series.next_game(board, self.first)
        self._replace_series(series.by_mail() if self.game.by_mail else series)

    def new_series(
        self,
        board: Board | None = None,
        players: int | None = None,
        terms: Terms | None = None,
        partner: Person | None = None,
        by_mail: bool = False,
    ) -> None:
        """What is not given stays as it was: by mail, until the players are chosen again."""
        old = self.series
        by_mail |= old.game.by_mail and players is None
        if old.game.by_mail and not by_mail and partner is None:
            partner = NOBODY
        if players not in (None, old.players):  # A match was agreed with somebody else.
            terms = terms or USUAL_TERMS
        board = self._draw_free_square(board or old.board)
        players, terms = players or old.players, terms or old.terms
        series = Series.begin(
            board, players, self._preferences.first_on(board), old.challenger, terms
        )
        self._replace_series(series.by_mail() if by_mail else series, partner)

    def challenge(self, board: Board, level: Level) -> None:
        """A game against this opponent, which the player opens unless the series says otherwise."""
        series = self.series
        is_same = (series.board.name, series.players, self.level) == (board.name, 1, level)
        if not (is_same and self.game.counts and self.first is not First.COMPUTER):
            board = self._draw_free_square(board)
            self._replace_series(Series.begin(board, 1, First.PLAYER, series.challenger))
            self.choose_level(level)
            # Undo to a finished game would only lead off the path.
            self._replaced = [kept for kept in self._replaced if kept.series.is_waiting]
        elif self.game.is_over:
            self.new_game()

    def switch_to(self, person: Person) -> None:
        """With their own waiting game."""
        if person != self.seats.challenger:
            waiting = self._history.waiting(person)
            self._take_up(waiting or self._first_game_of(person))
            self.has_game = waiting is not None

    def set_up(self, position: Position, opener_colour: Colour) -> None:
        self._replace_series(self.series.set_up(position, opener_colour))

    def resume(self, kept: KeptGame, has_way_back: bool = True) -> None:
        """Any game but the current one replaces it, with its own series."""
        # One goes to and fro between games by mail too, so there Undo is for the move.
        if kept.game.by_mail or not has_way_back:
            self._replaced.clear()
        elif kept.game.id != self.game.id or kept.game.steps != self.game.steps:
            self._remember_way_back()
        self._take_up(kept)

    def catch_up(self) -> None:
        """An import may have taken the game further, or brought the player's first."""
        waiting = self._history.waiting(self.seats.challenger)
        if waiting and waiting.saved != self.saved:
            self._take_up(waiting)

    def delete(self, game_id: str) -> None:
        if game_id == self.game.id:
            self.new_game()
        self._replaced = [kept for kept in self._replaced if kept.game.id != game_id]
        self._history.delete(game_id)

    def swap_colours(self) -> None:
        self._set(self.series.with_colours_swapped())

    def choose_first(self, first: First, everywhere: bool = False) -> None:
        self._preferences.choose_first(first, None if everywhere else self.series.board)
        if (series := self.series.opened_by(self.first)) != self.series:
            self._set(series)

    def choose_level(self, level: Level, everywhere: bool = False) -> None:
        """On this board, from the next move. A game that is over keeps the opponent that it had."""
        if self.game.is_over and level is not self.level:
            self.new_game()
        for name in BOARDS if everywhere else [self.series.board.name]:
            self._people.choose_opponent(self.seats.challenger, name, level)
        self.level = level
        self._computer.forget()  # A move that has not landed yet is thought out again.
        if self.has_game:
            is_kept = self.series.is_mid_game and bool(self.game.played)
            self._history.save(KeptGame(self.saved, self.seats), is_kept)

    def mark_helped(self, game_id: str | None = None) -> None:
        """The current game, or a kept one."""
        if game_id in (None, self.game.id):
            if not (self.game.helped or self.game.is_over):
                self._set(self.series.with_game(replace(self.game, helped=True)))
        elif game_id and (kept := self._history.find(game_id)):
            saved = kept.saved.with_game(replace(kept.game, helped=True))
            self._history.keep(replace(kept, saved=saved))

    def advance(self, seconds: float) -> bool:
        """Let the computer take its turn. True once it has."""
        self._note_threats_shown()
        if not self.series.computer_on_turn:
            return False
        if (reply := self._computer.reply(self.game, self.level, seconds)) is None:
            return False
        self._take(self.game.met_by(reply.level), reply.step)
        return True

    def _note_threats_shown(self) -> None:
        if self.shows_threats and self.game.position.moves:
            self.mark_helped()

    def _take(self, game: Game, step: Step) -> None:
        self._go_on_with(game.take(step), self.series.person_on_turn)

    def _go_on_with(self, game: Game, by_person: bool) -> None:
        if by_person:
            self._replaced.clear()
            game = replace(game, played=game.played or int(time.time()))
        series = self.series.with_game(game)
        if game.is_over and game.counts and series.players == 1:
            from .path import OpponentStep, Reward

            before, played = self.place(), OpponentStep(series.board.name, self.level)
            was_step = played in (before.step, before.next_up)
            self._set(series, by_person)
            self.reward = Reward.between(before, self.place(), was_step)
        else:
            self._set(series, by_person)
        self.celebration = celebration_in(self.series, self.reward)
        self._sounds.append(sound_after(self.series, self.reward))

    def _set(self, series: Series, by_person: bool = False) -> None:
        if not series.game.id:
            series = series.with_game(replace(series.game, id=new_id()))
        self.series, self.has_game = series, True
        self.still_possible = self.reward = None
        self.celebration = Celebration.NONE
        self._computer.forget()
        in_record = by_person and self.game.counts and not self.game.recorded
        self._history.save(
            KeptGame(self.saved, self.seats, in_record), is_kept=bool(self.game.played)
        )

    def _replace_series(self, series: Series, partner: Person | None = None) -> None:
        self._remember_way_back()
        if partner is not None:
            self.seats = self.seats._replace(defender=partner)
        if series.board.name != self.series.board.name:
            self.level = self._opponent_of(self.seats.challenger, series.board)
        self._computer.seed = self._random.getrandbits(32)
        self._set(series)

    def _take_up(self, kept: KeptGame) -> None:
        person = kept.seats.challenger or self.seats.challenger  # A game from a list is nobody's.
        if person != self.seats.challenger:
            self._replaced.clear()  # Undo never changes who is playing.
        self.seats, self.level = kept.seats._replace(challenger=person), kept.saved.level
        self._set(kept.series)

    def _remember_way_back(self) -> None:
        """One Undo passes over games that were only clicked through. A won match stays ended."""
        if self.series.champion:
            self._replaced.clear()
        elif self.series.has_played or (self.has_game and not self._replaced):
            self._replaced.append(KeptGame(self.saved, self.seats))

    def _first_game_of(self, person: Person) -> KeptGame:
        board = BOARDS["3x3"]
        series = Series.begin(board, 1, self._preferences.first_on(board), Colour.BLUE)
        return KeptGame(SavedGame(series, self._opponent_of(person, board)), Seats(person))

    def _opponent_of(self, person: Person, board: Board) -> Level:
        """Until one is chosen for each, G1 and G2 share theirs."""
        kin = [name for name, it in BOARDS.items() if it.five_square and board.five_square]
        chosen = (self._people.opponent(person, name) for name in (board.name, *kin))
        return next(filter(None, chosen), Level.ONE)

    def _draw_free_square(self, board: Board) -> Board:
        if board.has_free_square:
            return board.with_free(self._random.choice(board.squares))
        return board
