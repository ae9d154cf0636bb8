"""A game on the study board: the place in it or in a variation, and what the coach knows there."""

from dataclasses import replace
from itertools import takewhile
from operator import eq

from ..logic.coach.move_checks import last_move_review, sequel
from ..logic.coach.move_review import MoveReview
from ..logic.coach.review import Review, deepening_reviews, review
from ..logic.engine.square_values import SquareValue, deepening_values, square_values
from ..logic.engine.values import Line, Value
from ..logic.rules.board import Square
from ..logic.rules.game import Role
from ..logic.rules.move_tree import Annotation, MoveTree
from ..logic.rules.position import Position, Side
from ..logic.rules.series import Colour, First, Series
from ..storage.formats.saved_game import SavedGame, new_id
from ..storage.formats.study_text import SavedStudy
from .current_series import Session
from .model import Model
from .playback import Playback
from .study_notebook import Notebook
from .study_searches import Question, StudySearches


class Study:
    """It reads the series that it is given, and never changes it.

    A new move, like any change to the notebook, raises InputError if the study is full.
    """

    def __init__(self, model: Model, saved: SavedGame) -> None:
        self._saved, self.notebook = saved, Notebook(model, saved)
        self.game, self.colours = self.notebook.stem, saved.series.colours
        # A position that was only set up is no game: nobody made its moves, or its mistakes.
        self.set_up = self.notebook.set_up or 0
        self.is_game = len(self.game.moves) > self.set_up
        self._searches = StudySearches(model.jobs)
        self.line: Line = self.tree.line_through(self.game.moves)  # The main one, or a variation.
        self.count = len(self.game.moves)  # The moves that are on the board.
        self.shows_tools = self.explores = False
        self.is_at_mistake = False  # The next move is one, and the board waits before it.
        self.shows_values = self.thinks_longer = False
        self.seeks_turning_point = False  # Until the player has stepped.
        self._review_followed: Review | None = None
        self._explained: Position | None = None  # Whose sequel has been asked for.

    @classmethod
    def of_position(cls, model: Model, position: Position, opener: Colour = Colour.BLUE) -> "Study":
        series = Series.begin(position.board, 2, First.PLAYER, Colour.BLUE).set_up(position, opener)
        series = series.with_game(replace(series.game, id=new_id()))
        study = SavedStudy(MoveTree().with_lines([position.moves]), set_up=len(position.moves))
        return cls(model, SavedGame(series, model.session.level, study=study))

    @classmethod
    def of_moves(cls, model: Model, position: Position) -> "Study":
        study = cls.of_position(model, position.after(0))
        study.follow(position.moves)
        return study

    @property
    def saved(self) -> SavedGame:
        return self.notebook.saved

    @property
    def tree(self) -> MoveTree:
        return self.notebook.tree

    @property
    def annotation(self) -> Annotation:
        return self.tree.places[self.discussed.moves]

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
        return sum(takewhile(bool, map(eq, self.line, self.game.moves)))

    @property
    def is_main(self) -> bool:
        return self.line == self.tree.line_through(())

    @property
    def is_off_game(self) -> bool:
        return self.count > self.fork

    @property
    def review(self) -> Review | None:
        return self._searches.reviews.get(self.game)

    @property
    def move_reviews(self) -> tuple[MoveReview, ...]:
        """One for each move of the game, once the coach has been through it."""
        return self.review.lessons if self.review else ()

    @property
    def mistakes(self) -> list[int]:
        return [index for index, judged in enumerate(self.move_reviews) if judged.mistake]

    @property
    def own_mistakes(self) -> list[int]:
        return [index for index in self.mistakes if index % 2 in self.own_sides]

    @property
    def judged(self) -> MoveReview | None:
        if self.is_off_game:
            return self._searches.verdicts.get(self.position)
        return self.move_reviews[self.index] if 0 <= self.index < len(self.move_reviews) else None

    @property
    def outcome(self) -> Value:
        """Of the move, for its maker. If its square had a proved value, that needs no verdict."""
        if self.judged and self.judged.after is not Value.UNKNOWN:
            return self.judged.after
        game = self.discussed
        found = (
            self._searches.values.get(game.after(-1), {}).get(game.moves[-1])
            if game.moves
            else None
        )
        return found.value if found else Value.UNKNOWN

    @property
    def is_judging(self) -> bool:
        """Of the move on show. If not, and nothing is `judged`, the search has failed."""
        return any(not self._searches.is_done(it) for it in self._judgements[:1])

    @property
    def values(self) -> dict[Square, SquareValue]:
        """With what the review has proved since of the move that was played here."""
        found = dict(self._searches.values.get(self.position, {})) if self.shows_values else {}
        if self.review and not self.is_off_game and self.count < len(self.game.moves):
            played = self.review.moves[self.count]
            if played.move in found and found[played.move].value is Value.UNKNOWN:
                found[played.move] = replace(found[played.move], value=played.after)
        return found

    @property
    def nodes_thought(self) -> int:
        return self._searches.nodes

    @property
    def is_valuing(self) -> bool:
        return self.shows_values and not self._searches.is_done((square_values, self.position))

    def toggle_values(self) -> None:
        self.shows_values, self.thinks_longer = not self.shows_values, False

    def toggle_thinking(self) -> None:
        """About every square, until it is switched off or the board moves on."""
        self.thinks_longer = not self.thinks_longer
        self.shows_values |= self.thinks_longer
        self._searches.ask_again()
        self._searches.nodes = 0

    def go_to(self, index: int) -> None:
        """A move of the line. At a mistake of the game's, the board waits for a better idea."""
        self.is_at_mistake = index < self.fork and index in self.mistakes
        self._show(index + 1 - self.is_at_mistake)

    def go_to_game(self, index: int) -> None:
        self.line = self.tree.line_through(self.game.moves)
        self.go_to(index)

    def return_to_game(self) -> None:
        """To the move in whose place the variation began."""
        self.go_to_game(min(self.fork, self.index, len(self.game.moves) - 1))

    def go_to_turning_point(self) -> None:
        if self.review and self.review.turning_point is not None:
            self.go_to_game(self.review.turning_point)

    def go_to_mistake(self, way: int) -> None:
        """The next or the last, going round at the end."""
        here, ordered = min(self.index, self.fork), self.mistakes[::way]
        if ordered:
            self.go_to_game(next((it for it in ordered if (it - here) * way > 0), ordered[0]))

    def can_step(self, way: int) -> bool:
        return self.index >= self.set_up if way < 0 else self.count < len(self.line)

    def step(self, way: int) -> None:
        if not self.can_step(way):
            return
        if way > 0 and self.is_at_mistake:
            self.play(self.line[self.count])
        elif way < 0 and self.count == self.fork + 1 and self.fork < len(self.game.moves):
            # Back to the very position that the variation left.
            self.is_at_mistake = self.fork in self.mistakes
            self.line = self.tree.line_through(self.game.moves)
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
        self.notebook.add(moves)
        if self.line[: len(moves)] != moves or len(moves) == len(self.line):
            self.line = self.tree.line_through(moves)
        self.is_at_mistake = False
        self._show(len(moves))

    def go_to_place(self, place: Line) -> None:
        self.line = self.tree.line_through(place)
        self.go_to(len(place) - 1)

    def switch_line(self, way: int) -> None:
        place = self.tree.beside(self.discussed.moves, way)
        if len(place) > self.set_up:
            self.go_to_place(place)

    def annotate(self, annotation: Annotation) -> None:
        place = self.discussed.moves
        self.notebook.edit(self.tree.annotated(place, annotation), place)

    def promote(self) -> None:
        """As high as it can go: a game stays the main line."""
        self.notebook.edit(self.tree.promoted(self.line), self.discussed.moves)

    def delete(self) -> bool:
        """The move on show, and all that follow. False for what was really played, or set up."""
        place = self.discussed.moves
        if self.notebook.is_fixed(place):
            return False
        self.notebook.edit(self.tree.without(place), place, keeps=False)
        self.go_to_place(place[:-1])
        return True

    def undo(self) -> None:
        self.go_to_place(self.notebook.undo())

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
        elif position and self._searches.is_done((sequel, position)):
            line = self._searches.sequels.get(position, ())
        else:
            return None
        self._explained = None
        return Playback(position, line)

    def advance(self) -> bool:
        """Call on every frame. True if there is something new to see."""
        searches, here = self._searches, self.position
        questions: list[Question] = [(sequel, self._explained)] if self._explained else []
        questions += [(square_values, here)] * self.shows_values + self._judgements
        questions += [(deepening_values, here)] * self.thinks_longer
        has_news = searches.work_on(questions + [(deepening_reviews, self.game)] * self.is_game)
        self.thinks_longer &= not searches.is_done((deepening_values, here))
        if self.seeks_turning_point and self.review and self._review_followed is not self.review:
            self._review_followed = self.review
            if self.review.turning_point != self.index or not self.is_at_mistake:
                self.go_to_turning_point()
            self.seeks_turning_point = True
        return has_news

    def rest(self) -> None:
        """Leave the worker to others, until the next `advance`."""
        self._searches.work_on([])

    @property
    def _judgements(self) -> list[Question]:
        questions: list[Question] = [(last_move_review, self.position)] if self.is_off_game else []
        return [*questions, (review, self.game)] if self.is_game else questions

    def _known_sequel(self, position: Position) -> Line:
        """The very line that pointing at its last move has previewed."""
        found = self._searches.values.get(position.after(-1), {}).get(position.moves[-1])
        return found.line[1:] if found else ()

    def _show(self, count: int) -> None:
        self.count, self.seeks_turning_point, self._explained = count, False, None
        self.thinks_longer = False
        self._searches.ask_again()
