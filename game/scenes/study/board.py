"""The study board: step through a game with the coach, and try any other move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from ...boards.picture import Picture
from ...commands import Screen, Shell
from ...logic.engine.values import Line, Value
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...play.cues import Cue, move_cue
from ...play.playback import Playback
from ...play.study import Study
from ...storage.saved_game import SavedGame
from ...ui.button import Button, Label
from ...ui.gui import Gui
from ...ui.layout import cut_top
from ...wording import study as words
from ...wording.controls import NEW_GAME
from ..flows.pick_one import PickOne
from ..panels.command_buttons import command_button
from ..panels.displays import Heading, Note
from ..panels.move_list import MoveList, Moves
from ..panels.value_strip import ValueStrip
from .drill import DrillScene
from .line import LineScene
from .pictures import study_picture
from .stepping import SteppingScene

_NOTE_LINES = 7  # At least. A longer note takes its room from the list of moves.


class StudyScene(SteppingScene):
    topic = "review"

    def __init__(
        self, gui: Gui, shell: Shell, study: Study, go_back: Callable[[], None] | None = None
    ) -> None:
        self.study, self._go_back = study, go_back
        self.moves = MoveList(gui, self._listed_moves, study.go_to, self._pick_try)
        super().__init__(gui, shell)
        self._heading = Heading(gui, partial(words.heading, study))
        self._strip = ValueStrip(gui, study)
        self._steps = self.step_buttons("◀", "▶") if study.is_game else self.step_buttons()
        self._note, self._body_area = Note(gui, partial(words.comment, study)), pygame.Rect()
        self._panel_made_for, self._note_made_for = study.is_off_game, 0
        self._fill_panel()

    @property
    def title(self) -> str:
        return self.title_with(words.REVIEW() if self.study.is_game else words.STUDY_BOARD())

    @property
    def help_topic(self) -> str:
        return self.topic if self.focus in self._steps else super().help_topic

    @property
    def position(self) -> Position:
        return self.study.position

    @property
    def saved(self) -> SavedGame:
        return self.study.saved

    @property
    def message(self) -> str:
        return words.verdict(self.study)

    @property
    def about_pointer(self) -> str:
        study, pointer = self.study, self.board.picture.pointer
        if pointer is not None and (found := study.values.get(pointer)):
            return words.about_value(study.position, found, study.colours)
        return super().about_pointer or words.aside(study)

    def picture(self) -> Picture:
        shows_threats, pointer = self.settings.show_threats, self.moves.pointed_square
        return replace(study_picture(self.study), shows_threats=shows_threats, pointer=pointer)

    def take(self, square: Square) -> None:
        position = self.position
        colour, layer = self.study.colours[position.to_move], position.board.coordinates(square)[0]
        is_played = self.study.play(square)
        self.shell.model.cues.append(move_cue(colour, layer) if is_played else Cue.REFUSED)

    def can_step(self, way: int) -> bool:
        return self.study.can_step(way)

    def step(self, way: int) -> None:
        self.study.step(way)

    def on_unused_key(self, chord: str) -> bool:
        study = self.study
        keys: dict[str, Callable[[], None]] = {
            "t": study.go_to_turning_point,
            "m": partial(study.go_to_mistake, 1),
            "shift+m": partial(study.go_to_mistake, -1),
            "w": study.ask_why,
            "b": self._show_better,
            "v": self._toggle_values,
            "g": study.return_to_game,
            "l": self._pick_try,
            "delete": self._drop_try,
        }
        if chord not in keys:
            return super().on_unused_key(chord)
        keys[chord]()
        return True

    def advance(self, seconds: float) -> bool:
        study = self.study
        if playback := study.take_explanation():
            wins = study.outcome is Value.WIN
            self._play_out(playback, words.WHY_IT_WINS if wins else words.WHY_IT_LOSES)
            return True
        return study.advance() | self._refit_panel()

    def arrange(self, area: pygame.Rect) -> None:
        super().arrange(area)
        row, side, gap = self._strip.rect, self.theme.px(28), self.theme.px(4)
        if not self.study.is_game:  # With nothing for the strip to show, the buttons take its row.
            side = (row.width - gap) // 2
        self._steps[0].place(row.move_to(width=side))
        self._steps[1].place(row.move_to(width=side).move(row.width - side, 0))
        self._strip.place(
            row.move(side + gap, 0).move_to(width=max(0, row.width - 2 * (side + gap)))
        )

    def place_body(self, area: pygame.Rect) -> None:
        self._body_area, px, line = area.copy(), self.theme.px, self.theme.line
        self._note.place(area.copy())
        self._note_made_for = len(self._note.lines)
        heading = self._heading.rect
        if heading.right <= area.left:  # Under a tall board, the note has a column to itself.
            top = self._strip.rect.bottom + px(6)
            self.moves.place(pygame.Rect(heading.left, top, heading.width, area.bottom - top))
            return
        height = max(_NOTE_LINES, self._note_made_for) * line + px(12)
        has_list = area.height - height >= line + px(14)
        self._note.place(cut_top(area, height if has_list else area.height, gap=px(6)))
        self.moves.place(area if has_list else pygame.Rect())

    def leave(self) -> None:
        (self._go_back or super().leave)()

    def close(self) -> None:
        self.study.rest()
        super().close()

    def _refit_panel(self) -> bool:
        if self._panel_made_for != self.study.is_off_game:
            self._panel_made_for = self.study.is_off_game
            super().close()
            self._fill_panel()
            self.layout()
        elif self._note_made_for != len(self._note.lines):
            self.place_body(self._body_area)
        else:
            return False
        return True

    def _fill_panel(self) -> None:
        focus = self.focus
        heads = [(self._heading, 50), (self._strip, 30)]
        self.assemble(heads, [self._note, self.moves], self._buttons())
        self.widgets += self._steps  # Last, so that one Tab leads from them to the board.
        self.focus = focus if focus in self.widgets else self._steps[1]

    def _buttons(self) -> list[list[Button]]:
        study, gui = self.study, self.gui

        def button(
            label: Label, topic: str, action: Callable[[], object], test: Callable[[], object]
        ) -> Button:
            return Button(gui, label, f"{topic}-button", action, enabled=lambda: bool(test()))

        values = Button(
            gui,
            words.VALUES,
            "values-button",
            self._toggle_values,
            chosen=lambda: study.shows_values,
            repeats=True,
        )
        why = button(words.WHY, "why", study.ask_why, lambda: study.can_explain)
        why.style = "#white"
        if study.is_off_game or not study.is_game:
            label = words.AS_PLAYED if study.is_game else words.TO_THE_START
            left = button(words.MY_TRIES, "tries", self._pick_try, lambda: study.variations)
            wide = button(label, "as-played", study.return_to_game, lambda: study.is_off_game)
        else:
            go_on = partial(study.go_to_mistake, 1)
            left = button(words.NEXT_MISTAKE, "mistake", go_on, lambda: study.mistakes)
            wide = button(words.LEARN, "learn", self._learn, lambda: study.own_mistakes)
        return [
            [
                why,
                button(
                    words.BETTER, "better", self._show_better, lambda: study.better_move is not None
                ),
            ],
            [left, values],
            [wide],
            *self._last_rows(
                button(words.PLAY_ON, "play-on", self._play_on, lambda: not self.position.is_over)
            ),
        ]

    def _last_rows(self, play_on: Button) -> list[list[Button]]:
        """Whoever has come from the end of a game can start the next from here."""
        close = Button(self.gui, words.CLOSE, "leave-button", self.leave)
        game = self.session.game
        if game.is_over and self.study.saved.series.game.id == game.id:
            return [
                [*self.turn_buttons(), close],
                [play_on, command_button(self.gui, self.shell, "new", NEW_GAME)],
            ]
        return [self.turn_buttons(), [play_on, close]]

    def _listed_moves(self) -> Moves:
        study = self.study
        return Moves(
            Position(study.game.board, study.line),
            study.colours,
            mistakes=[index for index in study.mistakes if index < study.fork],
            selected=study.index,
            tried_from=study.fork,
            forks=study.forks,
        )

    def _come_back(self) -> None:
        self.shell.enter(StudyScene(self.gui, self.shell, self.study, self._go_back))

    def _play_out(self, playback: Playback, title: Callable[..., str]) -> None:
        if not playback.line:
            self.announce(words.NO_LINE())
            return
        study = self.study
        name = title(square=study.game.board.square_name(study.line[study.index]))
        self.shell.enter(LineScene(self.gui, self.shell, study, playback, name, self._come_back))

    def _show_better(self) -> None:
        if playback := self.study.better_line():
            self._play_out(playback, words.BETTER_THAN)

    def _learn(self) -> None:
        self.shell.enter(DrillScene(self.gui, self.shell, self.study, self._come_back))

    def _toggle_values(self) -> None:
        self.study.shows_values = not self.study.shows_values

    def _pick_try(self) -> None:
        study = self.study
        tries: list[tuple[str, Line]] = [
            (words.try_name(study.game, it), it) for it in study.variations
        ]
        if tries:
            self.shell.push(PickOne(self.gui, words.MY_TRIES(), tries, study.line, study.follow))
        else:
            self.announce(words.NO_TRIES())

    def _drop_try(self) -> None:
        if self.study.is_off_game:
            self.study.drop_variation()
            self.announce(words.TRY_DROPPED())

    def _play_on(self) -> None:
        colour = self.study.play_on(self.session)
        self.shell.show(Screen.GAME)
        if colour:
            self.shell.say(words.own_side(colour))
