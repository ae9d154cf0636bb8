"""The start screen's three tiles: the opponent, a lesson, and the puzzle of the day."""

from collections import Counter
from dataclasses import replace
from datetime import date
from functools import lru_cache

import pygame

from ...boards.contents import flat_piece, put
from ...boards.flat import draw_map
from ...boards.geometry import Grid
from ...boards.picture import Picture
from ...boards.portraits import portrait
from ...commands import Shell
from ...logic.coach.lessons import lessons
from ...logic.rules.board import BOARDS
from ...logic.rules.errors import InputError
from ...logic.rules.game import Role
from ...logic.rules.notation import parse_position
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...play.lesson_run import next_lesson
from ...play.model import Model
from ...play.mood import Mood
from ...play.shelves import daily_puzzle
from ...ui.gui import Gui
from ...ui.theme import Theme
from ...wording import start as words
from ...wording.menus import name_of
from ...wording.opponents import opponent_line, opponent_name
from ...wording.people import name_of_side
from ...wording.speech import translated
from .tiles import Tile

_FIRST_LESSON = "3x3 b2 b1 c1 a3"


class Invitations:
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._gui, self.shell, self._model, self.session = gui, shell, shell.model, shell.session
        self._lesson = next_lesson(shell.model)
        self._daily, self._has_solved_it = _todays_puzzle(shell.model)
        self.tiles = [
            Tile(gui, self._company, self._company_picture, "opponents", self._change_company),
            Tile(
                gui,
                self._invitation_to_learn,
                self._lesson_picture,
                "lessons",
                shell.start_next_lesson,
            ),
            Tile(
                gui,
                self._invitation_to_solve,
                self._puzzle_picture,
                "daily-puzzle",
                shell.start_daily_puzzle,
            ),
        ]

    def _company(self) -> list[str]:
        level = self.session.level
        if self.session.series.players == 2:
            one, other = (name_of_side(self._model, role) for role in Role)
            return [
                words.FOR_TWO(),
                words.ONE_AGAINST_OTHER(one=one, other=other),
                words.CHANGE_NAMES(),
            ]
        return [
            words.YOUR_OPPONENT(name=opponent_name(level), rung=level.rung),
            opponent_line(level),
        ]

    def _company_picture(self, room: int) -> pygame.Surface:
        if self.session.series.players == 1:
            return portrait(self._gui.theme, self.session.level, Mood.CALM, room)
        image = pygame.Surface((room, room), pygame.SRCALPHA)
        for colour, share in zip(Colour, (0.3, 0.7), strict=True):
            put(image, flat_piece(self._gui.theme, colour, room // 2), (room * share, room * share))
        return image

    def _change_company(self) -> None:
        (
            self.shell.pick_opponent
            if self.session.series.players == 1
            else self.shell.pick_players
        )()

    def _invitation_to_learn(self) -> list[str]:
        if self._lesson is None:
            return [name_of("lessons"), words.ALL_LEARNT()]
        if self._lesson is lessons()[0]:
            return [words.FIRST_LESSON(), words.TAKE_FIRST_LESSON()]
        return [words.NEXT_LESSON(), translated(self._lesson.title)]

    def _invitation_to_solve(self) -> list[str]:
        solved = words.SOLVED_TODAY() if self._has_solved_it else words.NEW_EVERY_DAY()
        return [name_of("daily-puzzle"), solved]

    def _puzzle_picture(self, room: int) -> pygame.Surface:
        return _small_board(self._gui.theme, Picture(self._daily, marks_last_move=False), room)

    def _lesson_picture(self, room: int) -> pygame.Surface:
        position = parse_position(_FIRST_LESSON)
        return _small_board(self._gui.theme, Picture(position, marks_last_move=False), room)


def _todays_puzzle(model: Model) -> tuple[Position, bool]:
    """Its position, and whether it is solved. A damaged file is told of when it is clicked."""
    try:
        puzzle = daily_puzzle(date.today())
    except InputError:
        return Position(BOARDS["3x3"]), False
    return puzzle.position, puzzle.key in model.store.progress(model.person)


@lru_cache(maxsize=2)
def _small_board(theme: Theme, picture: Picture, room: int) -> pygame.Surface:
    """Of a cube, only the fullest layer can be made out at this size."""
    position, image = picture.position, pygame.Surface((room, room))
    board = position.board
    layers = Counter(board.coordinates(square)[0] for square in position.moves)
    grid = Grid.fitted(board, image.get_rect(), theme.px(3))
    image.fill(theme.palette.desk)
    draw_map(
        image, theme, picture, replace(grid, layer=max(layers, key=layers.__getitem__, default=0))
    )
    return image
