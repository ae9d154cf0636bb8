"""A game on the study board: the place in it or in a variation, and what the coach knows there."""

from dataclasses import replace

from ..logic.coach.move_review import MoveReview
from ..logic.coach.review import Review, review
from ..logic.coach.trials import last_move_review, sequel
from ..logic.engine.square_values import SquareValue, square_values
from ..logic.engine.values import Line, Value
from ..logic.rules.board import Square
from ..logic.rules.game import Role
from ..logic.rules.position import Position, Side
from ..logic.rules.series import Colour, First, Series
from ..storage.saved_game import SavedGame
from .model import Model
from .playback import Playback
from .session import Session
from .study_coach import Question, StudyCoach
from .variations import Variations, shared_moves


class Study:
    """It reads the series that it is given, and never changes it."""

    def __init__(self, model: Model, saved: SavedGame, is_game: bool = True) -> None:
        """A position that was only set up is no game: nobody made its moves, or its mistakes."""
        self._saved, self.is_game = saved, is_game and bool(saved.series.game.position.moves)
        self.game, self.colours = saved.series.game.position, saved.series.colours
        self.variations = Variations(saved.series.game, model.ledger)
        self._coach = StudyCoach(model.thinker)
        self.line: Line = self.game.moves  # The game's, or a variation's.
        self.count = len(self.line)  # The moves that are on the board.
        self.is_at_mistake = False  # The next move is one, and the board waits before it.
        self.shows_values = False
        self.seeks_turning_point = False  # Until the review has come, or the player has stepped.
        self._explained: Position | None = None  # Whose sequel has been asked for.

    @classmethod
    def of_position(cls, model: Model, position: Position, opener: Colour) -> "Study":
        series = Series.begin(position.board, 2, First.PLAYER, Colour.BLUE).set_up(position, opener)
        return cls(model, SavedGame(series, model.session.level), is_game=False)

    @property
    def saved(self) -> SavedGame:
        return replace(self._saved, variations=tuple(self.variations))

    @property
    def own_sides(self) -> list[Side]:
        series = self._saved.series
        return [side for side in (0, 1) if series.is_person(series.game.role(side))]

    @property
    def position(self) -> Position:
        return Position(self.game.board, self.line[: self.count])

    @property
    def index(self) -> int:
        """Of the move that is being talked about; -1 on the empty board."""
        return self.count - 1 + self.is_at_mistake

    @property
    def discussed(self) -> Position:
        """With that move made."""
        return Position(self.game.board, self.line[: self.index + 1])

    @property
    def fork(self) -> int:
        """How many moves the line shares with the game."""
        return shared_moves(self.line, self.game.moves)

    @property
    def forks(self) -> set[int]:
        """The moves of the line on show, in whose place another was tried."""
        others = (line for line in self.variations if line != self.line)
        return {min(shared_moves(line, self.line), len(self.line) - 1) for line in others}

    @property
    def is_off_game(self) -> bool:
        return self.count > self.fork

    @property
    def review(self) -> Review | None:
        return self._coach.review(self.game)

    @property
    def lessons(self) -> tuple[MoveReview, ...]:
        """One for each move of the game, once the coach has been through it."""
        return self.review.lessons if self.review else ()

    @property
    def mistakes(self) -> list[int]:
        return [index for index, judged in enumerate(self.lessons) if judged.mistake]

    @property
    def own_mistakes(self) -> list[int]:
        return [index for index in self.mistakes if index % 2 in self.own_sides]

    @property
    def judged(self) -> MoveReview | None:
        if self.is_off_game:
            return self._coach.verdict(self.position)
        return self.lessons[self.index] if 0 <= self.index < len(self.lessons) else None

    @property
    def outcome(self) -> Value:
        """Of the move, for its maker. If its square had a proved value, that needs no verdict."""
        if self.judged and self.judged.after is not Value.UNKNOWN:
            return self.judged.after
        game = self.discussed
        found = self._coach.values(game.after(-1)).get(game.moves[-1]) if game.moves else None
        return found.value if found else Value.UNKNOWN

    @property
    def is_judging(self) -> bool:
        """Of the move on show. If not, and nothing is `judged`, the search has failed."""
        return any(not self._coach.is_done(it) for it in self._judgements[:1])

    @property
    def values(self) -> dict[Square, SquareValue]:
        return self._coach.values(self.position) if self.shows_values else {}

    @property
    def is_valuing(self) -> bool:
        return self.shows_values and not self._coach.is_done((square_values, self.position))

    def go_to(self, index: int) -> None:
        """A move of the line. At a mistake of the game's, the board waits for a better idea."""
        self.is_at_mistake = index < self.fork and index in self.mistakes
        self._show(index + 1 - self.is_at_mistake)

    def go_to_game(self, index: int) -> None:
        self.line = self.game.moves
        self.go_to(index)

    def return_to_game(self) -> None:
        """To the move in whose place the variation began."""
        if self.line != self.game.moves:
            self.go_to_game(min(self.fork, len(self.game.moves) - 1))

    def go_to_turning_point(self) -> None:
        if self.review and self.review.turning_point is not None:
            self.go_to_game(self.review.turning_point)

    def go_to_mistake(self, way: int) -> None:
        """The next or the last, going round at the end."""
        here, ordered = min(self.index, self.fork), self.mistakes[::way]
        if ordered:
            self.go_to_game(next((it for it in ordered if (it - here) * way > 0), ordered[0]))

    def can_step(self, way: int) -> bool:
        return self.index >= 0 if way < 0 else self.count < len(self.line)

    def step(self, way: int) -> None:
        if not self.can_step(way):
            return
        if way > 0 and self.is_at_mistake:
            self.play(self.line[self.count])
        elif way < 0 and self.count == self.fork + 1 and self.fork < len(self.game.moves):
            # Back to the very position that the variation left.
            self.line, self.is_at_mistake = self.game.moves, self.fork in self.mistakes
            self._show(self.count - 1)
        else:
            self.go_to(self.index + way)

    def play(self, square: Square) -> bool:
        """For whichever side is on turn. False if the rules do not allow it."""
        if self.position.is_over or square not in self.position.empty_squares:
            return False
        self.follow((*self.position.moves, square))
        return True

    def follow(self, moves: Line) -> None:
        """To the position after these moves, which become a variation if they are new."""
        if self.line[: len(moves)] != moves:
            self.line = self.variations.through(moves)
        self.is_at_mistake = False
        self._show(len(moves))

    def drop_variation(self) -> None:
        if self.is_off_game:
            self.variations.drop(self.line)
            self.return_to_game()

    def play_on(self, session: Session) -> Colour | None:
        """In a game that does not count. A lone player keeps their side, which it gives."""
        session.set_up(self.position, self.colours[0])
        if session.series.players == 2:
            return None
        if self.own_sides == [1 - self.position.to_move]:
            session.swap_colours()
        return session.series.colour(Role.CHALLENGER)

    @property
    def better_move(self) -> Square | None:
        return self.judged.better if self.judged else None

    def better_line(self) -> Playback | None:
        if self.judged and (mistake := self.judged.mistake):
            return Playback(self.discussed.after(-1), mistake.better_line, mistake.purpose)
        return None

    @property
    def can_explain(self) -> bool:
        return self.outcome in (Value.WIN, Value.LOSS) and not self.discussed.is_over

    @property
    def is_explaining(self) -> bool:
        return self._explained is not None

    def ask_why(self) -> None:
        self._explained = self.discussed if self.can_explain else None

    def take_explanation(self) -> Playback | None:
        """The line that was asked for, once it is there. It may turn out to have no moves."""
        position, mistake = self._explained, self.judged.mistake if self.judged else None
        if position and mistake and mistake.allowed:
            line = mistake.punishment
        elif position and (known := self._known_sequel(position)):
            line = known
        elif position and self._coach.is_done((sequel, position)):
            line = self._coach.sequel(position) or ()
        else:
            return None
        self._explained = None
        return Playback(position, line)

    def advance(self) -> bool:
        """Call on every frame. True if the board has gone somewhere by itself."""
        questions: list[Question] = [(sequel, self._explained)] if self._explained else []
        if self.shows_values:
            questions.append((square_values, self.position))
        self._coach.work_on(questions + self._judgements)
        if self.seeks_turning_point and self.review:
            self.seeks_turning_point = False
            self.go_to_turning_point()
            return True
        return False

    def rest(self) -> None:
        """Leave the worker to others, until the next `advance`."""
        self._coach.work_on([])

    @property
    def _judgements(self) -> list[Question]:
        questions: list[Question] = [(last_move_review, self.position)] if self.is_off_game else []
        return [*questions, (review, self.game)] if self.is_game else questions

    def _known_sequel(self, position: Position) -> Line:
        """The very line that pointing at its last move has previewed."""
        found = self._coach.values(position.after(-1)).get(position.moves[-1])
        return found.line[1:] if found else ()

    def _show(self, count: int) -> None:
        self.count, self.seeks_turning_point, self._explained = count, False, None
