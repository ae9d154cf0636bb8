"""The series being played, and the only thing that changes it."""

import random
from collections import Counter
from dataclasses import replace

from ..logic.rules.board import BOARDS, Board, Row, Square
from ..logic.rules.game import TIE, Game, Step
from ..logic.rules.level import Level
from ..logic.rules.position import Position, Side
from ..logic.rules.series import Colour, First, Series
from ..storage.notices import BookUnusable, StandInMoved
from ..storage.record import Record, Result, entry_for
from ..storage.saved_game import SavedGame
from ..storage.store import Store
from .advice import Advice
from .cues import Cue
from .opponent import Opponent
from .preferences import Preferences
from .thinker import Thinker


class Session:
    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        thinker: Thinker,
        cues: list[Cue],
        seed: int | None,
    ) -> None:
        self.store, self._preferences, self._thinker, self._cues = store, preferences, thinker, cues
        self.still_possible: tuple[Side, Row] | None = None  # The answer to a wrong claim.
        self.advice: Advice | None = None
        self._random = random.Random(seed)
        self._opponent = Opponent(thinker, self._random.getrandbits(32))
        stored = store.series.value
        self.series = stored.series if stored else self._begin(BOARDS["3x3"], 1, Colour.BLUE)
        self._resumed = self.series

    @property
    def game(self) -> Game:
        return self.series.game

    @property
    def has_game(self) -> bool:
        """A series has been started, now or before, so there is one to go back to."""
        return self.store.series.value is not None

    @property
    def saved(self) -> SavedGame:
        return SavedGame(self.series, self._preferences.settings.level)

    @property
    def record(self) -> Record:
        """The stored record, and the current game once it is over."""
        entry = entry_for(self.series, self._preferences.settings.level)
        return self.store.record.value + Counter([entry] if entry and self.game.is_over else [])

    def play(self, square: Square) -> None:
        if not self.series.person_on_turn:
            return
        if square in self.game.position.empty_squares:
            self._take(self.game, square)
        else:
            self._cues.append(Cue.REFUSED)

    def declare_tie(self) -> None:
        game = self.game
        if game.is_tied:
            self._take(game, TIE)
            return
        claims = (*game.wrong_claims, game.on_turn)
        self._set(self.series.with_game(replace(game, wrong_claims=claims)))
        self.still_possible = game.position.emptiest_possible_row
        self._cues.append(Cue.REFUSED)

    def undo(self) -> None:
        self._set(self.series.undo())

    def redo(self) -> None:
        self._set(self.series.redo())

    def new_game(self) -> None:
        if self.series.person_on_turn and self.game.is_tied and self.game.may_claim_tie:
            self.declare_tie()
        board = self._draw_free_square(self.series.board)
        self._replace_game(self.series.next_game(board, self._preferences.settings.first))

    def new_series(self, board: Board | None = None, players: int | None = None) -> None:
        old = self.series
        self._put_aside_for(self._begin(board or old.board, players or old.players, old.challenger))

    def set_up(self, position: Position) -> None:
        self._put_aside_for(self.series.set_up(position))

    def open(self, opened: SavedGame | Position, players: int | None = None) -> None:
        """`players` is for a position alone; a saved game knows its own."""
        if isinstance(opened, Position):
            if players not in (None, self.series.players):
                self.new_series(players=players)
            self.set_up(opened)
            return
        if opened.series.has_played and self.series.covers(opened.series):
            self._go_to_step(len(opened.series.game.steps))
        else:
            self._take_up(opened.series)
        self._preferences.change(level=opened.level)

    def swap_colours(self) -> None:
        self._set(replace(self.series, challenger=self.series.challenger.other))

    def choose_first(self, first: First) -> None:
        self._preferences.change(first=first)
        if (series := self.series.opened_by(first)) != self.series:
            self._set(series)

    def choose_level(self, level: Level) -> None:
        self._preferences.change(level=level)
        self._opponent.forget()  # A move that has not landed yet is thought out again.

    def mark_helped(self) -> None:
        if not (self.game.helped or self.game.is_over):
            self._set(self.series.with_game(replace(self.game, helped=True)))

    def ask_for_hint(self) -> None:
        """Asking again shows the sequence, or hides it."""
        self.mark_helped()
        self.still_possible = None
        if self.advice and not self.advice.job.has_failed:
            self.advice.shows_line = not self.advice.shows_line
        else:
            self.advice = Advice(self._thinker, self.game.position)

    def advance(self, seconds: float) -> bool:
        """Let the computer take its turn. True once it has."""
        if not self.series.computer_on_turn:
            return False
        if (
            reply := self._opponent.reply(self.game, self._preferences.settings.level, seconds)
        ) is None:
            return False
        if reply.choice is None and reply.step != TIE:
            self.store.notices.tell_once(StandInMoved(reply.level))
        elif reply.choice and reply.choice.warning:
            self.store.notices.tell_once(
                BookUnusable(self.series.board, reply.choice), self.series.board.name
            )
        easiest = min(reply.level, self.game.easiest_level or reply.level, key=list(Level).index)
        self._take(replace(self.game, easiest_level=easiest), reply.step)
        return True

    def _take(self, game: Game, step: Step) -> None:
        self._set(self.series.with_game(game.take(step)))
        if winner := self.game.winner:
            self._cues.append(Cue.WIN if self.series.is_person(winner) else Cue.LOSS)
        else:
            self._cues.append(
                Cue.TIE if self.game.is_over else Cue(self.series.colour(game.on_turn))
            )

    def _set(self, series: Series) -> None:
        self.series = series
        if self.advice:
            self.advice.job.cancel()
        self.still_possible = self.advice = None
        self._opponent.forget()
        self.store.save_series(self.saved)

    def _replace_game(self, series: Series) -> None:
        entry = entry_for(self.series, self._preferences.settings.level)
        if self.series is self._resumed and self.store.is_series_taken_over():
            entry = None  # Another copy resumed the same game, and it is that one's to count.
        self._opponent.seed = self._random.getrandbits(32)
        self._set(series)
        if entry:  # Only now, so that a crash in between cannot count the game twice.
            self.store.count_game(entry)

    def _put_aside_for(self, series: Series) -> None:
        self.store.keep_recent(self.saved)
        self._replace_game(series)

    def _go_to_step(self, count: int) -> None:
        """A file of the current game is a place in it, which Undo or Redo would reach too."""
        game = self.game
        while len(game.steps) != count:
            game = game.undo() if len(game.steps) > count else game.redo()
        self._set(self.series.with_game(game))

    def _take_up(self, series: Series) -> None:
        kept = [it for it in self.store.recent_games() if series.covers(it.saved.series)]
        # A game that ended before it was saved had its place in the record back then.
        game = replace(series.game, recorded=series.game.recorded or series.game.is_over)
        self._put_aside_for(series.with_game(game))
        for recent in kept:
            self.store.forget_recent(recent)
            entry = entry_for(recent.saved.series, recent.saved.level)
            if entry and entry.result is Result.ABANDONED:
                self.store.count_game(entry, times=-1)  # It was not, after all.

    def _begin(self, board: Board, players: int, colour: Colour) -> Series:
        return Series.begin(
            self._draw_free_square(board), players, self._preferences.settings.first, colour
        )

    def _draw_free_square(self, board: Board) -> Board:
        if board.has_free_square:
            return board.with_free(self._random.choice(board.squares))
        return board
