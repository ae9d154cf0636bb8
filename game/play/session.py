"""The series being played, and the only thing that changes it."""

import os
import random
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from ..logic.rules.board import BOARDS, Board, Row, Square
from ..logic.rules.game import TIE, Game, Step
from ..logic.rules.level import Level
from ..logic.rules.position import Position, Side
from ..logic.rules.series import USUAL_TERMS, Colour, First, Series, Terms
from ..storage.kept_game import KeptGame, Seats
from ..storage.ledger import Ledger
from ..storage.saved_game import SavedGame
from .cues import Cue
from .feedback import Triumph, cue_after, triumph_in
from .opponent import Opponent
from .preferences import Preferences
from .standing import Reward, Standing
from .thinker import Thinker

if TYPE_CHECKING:
    from .advice import Advice


class Session:
    def __init__(
        self,
        ledger: Ledger,
        preferences: Preferences,
        opponent: Opponent,
        thinker: Thinker,
        cues: list[Cue],
        seed: int | None,
    ) -> None:
        self._ledger, self._preferences, self._opponent = ledger, preferences, opponent
        self._thinker, self._cues = thinker, cues
        self._random = random.Random(seed)
        self.still_possible: tuple[Side, Row] | None = None  # The answer to a wrong claim.
        self.advice: Advice | None = None
        self.reward: Reward | None = None  # Of the game that has just ended here.
        self.triumph = Triumph.NONE  # Whoever celebrates it puts it back.
        self._replaced: list[KeptGame] = []  # What Undo brings back, until a person moves.
        opponent.seed = self._random.getrandbits(32)
        waiting = ledger.waiting()
        self.has_game = waiting is not None  # There is a series to go back to.
        self.series = (
            waiting.series if waiting else self._begin(BOARDS["3x3"], 1, Colour.BLUE, USUAL_TERMS)
        )
        self.seats = waiting.seats if waiting else Seats()
        if waiting and waiting.saved.level is not self.level:
            preferences.change(level=waiting.saved.level)

    @property
    def game(self) -> Game:
        return self.series.game

    @property
    def level(self) -> Level:
        return self._preferences.settings.level

    @property
    def saved(self) -> SavedGame:
        return SavedGame(self.series, self.level)

    @property
    def replaced(self) -> KeptGame | None:
        """The game that Undo would bring back."""
        return self._replaced[-1] if self._replaced else None

    @property
    def can_undo(self) -> bool:
        return bool(self._replaced) or self.series.person_has_moved

    def standing(self) -> Standing:
        return Standing(self._ledger, self.seats.challenger, self.series.board)

    def play(self, square: Square) -> None:
        if not self.series.person_on_turn:
            return
        if square in self.game.position.empty_squares and square != self.series.closed_square:
            self._note_threats_shown()
            self._take(self.game, square)
        else:
            self._cues.append(Cue.REFUSED)

    def play_mailed(self, position: Position) -> None:
        """The new moves of a line that continues this game."""
        self.series = self.series.with_game(
            replace(self.game, position=Position(position.board, self.game.position.moves))
        )
        for square in position.moves[len(self.game.position.moves) :]:
            self._take(self.game, square)
        del self._cues[:-1]

    def declare_tie(self) -> None:
        if self.game.is_tied:
            self._take(self.game, TIE)
        else:
            self.still_possible = self.game.position.emptiest_possible_row
            self._cues.append(Cue.REFUSED)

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
        self._replace_series(self.series.next_game(board, self._preferences.settings.first))

    def new_series(
        self,
        board: Board | None = None,
        players: int | None = None,
        terms: Terms | None = None,
        seats: Seats | None = None,
    ) -> None:
        """What is not given stays as it was."""
        old = self.series
        if players not in (None, old.players):  # A match was agreed with somebody else.
            terms = terms or USUAL_TERMS
        series = self._begin(
            board or old.board, players or old.players, old.challenger, terms or old.terms
        )
        self._replace_series(series, seats)

    def set_up(self, position: Position, opener_colour: Colour) -> None:
        self._replace_series(self.series.set_up(position, opener_colour))

    def resume(self, kept: KeptGame) -> None:
        """Any game but the current one replaces it, with its own series."""
        if kept.game.id != self.game.id or kept.game.steps != self.game.steps:
            self._remember_way_back()
        self._take_up(kept)

    def delete(self, game_id: str) -> None:
        if game_id == self.game.id:
            self.new_game()
        self._replaced = [kept for kept in self._replaced if kept.game.id != game_id]
        self._ledger.delete(game_id)

    def swap_colours(self) -> None:
        self._set(self.series.with_colours_swapped())

    def choose_first(self, first: First) -> None:
        self._preferences.change(first=first)
        if (series := self.series.opened_by(first)) != self.series:
            self._set(series)

    def choose_level(self, level: Level) -> None:
        self._preferences.change(level=level)
        self._opponent.forget()  # A move that has not landed yet is thought out again.
        if self.has_game:
            self._ledger.save(KeptGame(self.saved, self.seats), is_kept=False)

    def mark_helped(self, game_id: str | None = None) -> None:
        """The current game, or a kept one."""
        if game_id in (None, self.game.id):
            if not (self.game.helped or self.game.is_over):
                self._set(self.series.with_game(replace(self.game, helped=True)))
        elif game_id and (kept := self._ledger.find(game_id)):
            series = kept.series.with_game(replace(kept.game, helped=True))
            self._ledger.keep(replace(kept, saved=replace(kept.saved, series=series)))

    def ask_for_hint(self) -> None:
        """Asking again shows the sequence, or hides it."""
        self.mark_helped()
        self.still_possible = None
        if self.advice and not self.advice.job.has_failed:
            self.advice.shows_line = not self.advice.shows_line
        else:
            from .advice import Advice  # The start does not wait for the coach.

            self.advice = Advice(self._thinker, self.game.position)

    def advance(self, seconds: float) -> bool:
        """Let the computer take its turn. True once it has."""
        self._note_threats_shown()
        if not self.series.computer_on_turn:
            return False
        if (reply := self._opponent.reply(self.game, self.level, seconds)) is None:
            return False
        easiest = min(reply.level, self.game.easiest_level or reply.level, key=lambda it: it.rung)
        self._take(replace(self.game, easiest_level=easiest), reply.step)
        return True

    def _note_threats_shown(self) -> None:
        if self._preferences.settings.show_threats and self.game.position.moves:
            self.mark_helped()

    def _take(self, game: Game, step: Step) -> None:
        by_person = self.series.person_on_turn
        if by_person:
            self._replaced.clear()
            game = replace(game, played=game.played or int(time.time()))
        after = game.take(step)
        before = (
            self.standing() if after.is_over and after.counts and self.series.players == 1 else None
        )
        self._set(self.series.with_game(after), by_person)
        if before:
            self.reward = Reward.between(before, self.standing())
        self.triumph = triumph_in(self.series, self.reward)
        self._cues.append(cue_after(self.series, self.reward))

    def _set(self, series: Series, by_person: bool = False) -> None:
        if not series.game.id:  # Not from the seed, which two runs may share.
            series = series.with_game(replace(series.game, id=os.urandom(12).hex()))
        self.series, self.has_game = series, True
        if self.advice:
            self.advice.job.cancel()
        self.still_possible = self.advice = self.reward = None
        self.triumph = Triumph.NONE
        self._opponent.forget()
        in_record = by_person and self.game.counts and not self.game.recorded
        self._ledger.save(
            KeptGame(self.saved, self.seats, in_record), is_kept=bool(self.game.played)
        )

    def _replace_series(self, series: Series, seats: Seats | None = None) -> None:
        self._remember_way_back()
        if seats and seats.challenger != self.seats.challenger:
            self._preferences.change(level=self._ledger.last_level(seats.challenger) or Level.ONE)
        self.seats = seats or self.seats
        self._opponent.seed = self._random.getrandbits(32)
        self._set(series)

    def _take_up(self, kept: KeptGame) -> None:
        if kept.saved.level is not self.level:
            self._preferences.change(level=kept.saved.level)
        self.seats = kept.seats
        self._set(kept.series)

    def _remember_way_back(self) -> None:
        """One Undo passes over games that were only clicked through."""
        if self.series.has_played or (self.has_game and not self._replaced):
            self._replaced.append(KeptGame(self.saved, self.seats))

    def _begin(self, board: Board, players: int, colour: Colour, terms: Terms) -> Series:
        first = self._preferences.settings.first
        return Series.begin(self._draw_free_square(board), players, first, colour, terms)

    def _draw_free_square(self, board: Board) -> Board:
        if board.has_free_square:
            return board.with_free(self._random.choice(board.squares))
        return board
