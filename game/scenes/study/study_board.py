"""The study board: step through a game with the coach, and try any other move."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.display_state import Picture
from ...logic.engine.values import Value
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...session.playback import Playback
from ...session.sounds import Sound, move_sound
from ...session.study import Study
from ...text.names import colour_name
from ...text.translation import Phrase, _
from ...ui.button import Button, Label
from ...ui.widget_and_view import Gui, cut_bottom
from ..board_scene import Heading, Note
from ..play.fair_play_questions import leave_game
from ..scene import Screen, command_button
from . import words
from .board_marks import study_picture
from .dialogs import TextDialog, saying_why_not
from .explorer import Explorer
from .line_playback import LineScene, SteppingScene
from .mistake_drill import MistakesScene
from .move_list_and_strip import MoveList, ValueStrip
from .set_up import SetUpScene

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class _Pen(Enum):
    RING = auto()
    ARROW = auto()


class _CutNote(Note):
    """A long comment crowds the coach out, and the rest of a longer one is read in its dialog."""

    def __init__(self, gui: Gui, study: Study) -> None:
        super().__init__(gui, partial(words.note, study))
        self._study = study

    @property
    def lines(self) -> list[str]:
        lines, own = super().lines, words.own_comment(self._study)
        room = max(2, (self.rect.height - self.theme.px(8)) // self.theme.small_text)
        if own and len(lines) > room:
            lines = self.wrapped(own)
        more = _("(Comment shows it all)") if self._study.shows_tools else _("(More in Tools)")
        return [*lines[: room - 1], more] if own and len(lines) > room else lines


class StudyScene(SteppingScene):
    topic = "study-board"
    subtitle = Phrase("Study board")
    study: Study

    def __init__(
        self, desktop: "Desktop", study: Study, go_back: Callable[[], None] | None = None
    ) -> None:
        self.study, gui = study, desktop.gui
        self.moves = MoveList(gui, study)
        self.explorer: Explorer | None = None
        self._pen: _Pen | None = None  # Until it has made one drawing.
        self._arrow_start: Square | None = None
        super().__init__(desktop, go_back)
        self.offer("undo", self._undo, lambda: study.notebook.can_undo)
        self._heading = Heading(gui, partial(words.heading, study))
        self._strip = ValueStrip(gui, study)
        self._steps = self.step_buttons("◀", "▶") if study.is_game else self.step_buttons()
        self.explorer = Explorer(self, study) if study.explores else None
        self._note = self.explorer or _CutNote(gui, study)
        self.board.on_drag = self._drag
        rows = self._tool_buttons() if study.shows_tools else self._coach_buttons()
        tools = self._switch(
            Phrase("Tools"), "tools", self._toggle_tools, lambda: study.shows_tools
        )
        self.assemble(
            [(self._heading, 50), (self._strip, 30)],
            [self._note, self.moves],
            [*rows, [tools, self.back_button()]],
        )
        self.widgets += self._steps  # Last, so that one Tab leads from them to the board.
        self.focus = self._steps[1]

    @property
    def help_topic(self) -> str:
        return self.topic if self.focus in self._steps else super().help_topic

    @property
    def position(self) -> Position:
        return self.study.position

    @property
    def message(self) -> str:
        if self._pen is _Pen.RING:
            return _("Click a square to put a ring on it, or to take its ring off.")
        if self._pen and self._arrow_start is None:
            return _("Click where the arrow starts. To take one off, draw it again.")
        if self._pen:
            return _("Now click where the arrow ends.")
        return (self.explorer and self.explorer.about_pointed) or words.verdict(self.study)

    @property
    def about_pointer(self) -> str:
        study, pointer = self.study, self.board.picture.pointer
        if self._pen:
            return "" if pointer is None else study.game.board.square_name(pointer)
        if self.explorer and self.explorer.pointed:
            return ""
        if pointer is not None and (found := study.values.get(pointer)):
            return words.about_value(study.position, found, study.colours)
        return super().about_pointer or words.aside(study)

    def picture(self) -> Picture:
        shows_threats, pointer = self.settings.show_threats, self.moves.pointed_square
        picture = study_picture(self.study, self.study.annotation.drawings)
        picture = replace(picture, shows_threats=shows_threats, pointer=pointer)
        if group := self.explorer and self.explorer.pointed:
            return replace(
                picture, value_marks=(), drawings=tuple((it, it) for it in group.squares)
            )
        if (start := self._arrow_start) is not None:
            picture = replace(picture, drawings=(*picture.drawings, (start, start)))
        return replace(picture, is_live=False) if self._pen else picture

    def _undo(self) -> None:
        with saying_why_not(self.desktop):
            self.study.undo()

    def take(self, square: Square) -> None:
        if self._pen is _Pen.ARROW and self._arrow_start in (None, square):
            self._arrow_start = square if self._arrow_start is None else None
        elif self._pen:
            self._draw(square if self._arrow_start is None else self._arrow_start, square)
        else:
            self._play(square)

    def _play(self, square: Square) -> None:
        position = self.position
        colour, layer = self.study.colours[position.to_move], position.board.coordinates(square)[0]
        with saying_why_not(self.desktop):
            sound = move_sound(colour, layer) if self.study.play(square) else Sound.REFUSED
            self.desktop.model.sounds.append(sound)

    def on_mouse(self, event: pygame.Event) -> None:
        may_comment = self.study.shows_tools and not self.explorer
        if may_comment and event.type == pygame.MOUSEBUTTONDOWN and self._note.is_pointed_at:
            self._ask_for_comment()
        else:
            super().on_mouse(event)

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
            "v": study.toggle_values,
            "g": study.return_to_game,
            "up": partial(study.switch_line, -1),
            "down": partial(study.switch_line, 1),
            "delete": self._delete,
        }
        if self.can("undo"):
            keys["ctrl+z"] = self._undo
        if self._pen:
            keys["escape"] = partial(self._take_pen, None)
        if chord not in keys:
            return super().on_unused_key(chord)
        keys[chord]()
        return True

    def advance(self, seconds: float) -> bool:
        study = self.study
        if playback := study.take_explanation():
            wins = study.outcome is Value.WIN
            self._play_out(
                playback, Phrase("Why {square} wins") if wins else Phrase("Why {square} loses")
            )
            return True
        return study.advance()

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
        px, heading = self.theme.px, self._heading.rect
        if heading.right <= area.left:  # Under a tall board, the note has a column to itself.
            top = self._strip.rect.bottom + px(6)
            self.moves.place(pygame.Rect(heading.left, top, heading.width, area.bottom - top))
        else:
            note = px(106 if self.study.shows_tools and not self.explorer else 186)
            self.moves.place(cut_bottom(area, max(px(26), area.height - note), gap=px(6)))
        self._note.place(area)

    def close(self) -> None:
        self.study.rest()
        super().close()

    def _button(
        self,
        label: Label,
        topic: str,
        action: Callable[[], object],
        test: Callable[[], object] = lambda: True,
    ) -> Button:
        return Button(self.gui, label, f"{topic}-button", action, enabled=test)

    def _switch(
        self, label: Label, topic: str, action: Callable[[], None], is_on: Callable[[], bool]
    ) -> Button:
        return Button(self.gui, label, f"{topic}-button", action, chosen=is_on, repeats=True)

    def _coach_buttons(self) -> list[list[Button]]:
        study, button, switch = self.study, self._button, self._switch
        why = button(Phrase("Show why"), "why", study.ask_why, lambda: study.can_explain)
        why.is_white = True
        better = button(
            Phrase("Better"), "better", self._show_better, lambda: study.better_move is not None
        )
        values = switch(Phrase("Values"), "values", study.toggle_values, lambda: study.shows_values)
        think = switch(
            Phrase("Think longer"), "think", study.toggle_thinking, lambda: study.thinks_longer
        )
        values.share, think.share = 2, 3
        learn = button(Phrase("My mistakes"), "learn", self._learn, lambda: study.own_mistakes)
        play_on = button(
            Phrase("Play on"), "play-on", self._play_on, lambda: not self.position.is_over
        )
        return [
            [why, better],
            [values, think],
            [learn if study.is_game else self._explorer_button(), play_on],
            [*self.turn_buttons(), *self.plane_buttons()],
        ]

    def _tool_buttons(self) -> list[list[Button]]:
        study, button = self.study, self._button
        return [
            [button(Phrase("Set up"), "set-up", self._set_up), self._explorer_button()],
            [
                button(Phrase("Comment"), "comment", self._ask_for_comment),
                self._pen_button(Phrase("Ring"), _Pen.RING),
                self._pen_button(Phrase("Arrow"), _Pen.ARROW),
            ],
            [
                button(Phrase("Make main"), "variation", self._promote, lambda: not study.is_main),
                button(Phrase("Delete move"), "variation", self._delete, lambda: study.is_off_game),
            ],
            [
                button(Phrase("Name"), "name", self._ask_for_name),
                command_button(self.desktop, "save-as"),
            ],
        ]

    def _pen_button(self, label: Label, pen: _Pen) -> Button:
        def toggle() -> None:
            self._take_pen(None if self._pen is pen else pen)

        return self._switch(label, "draw", toggle, lambda: self._pen is pen)

    def _explorer_button(self) -> Button:
        def toggle() -> None:
            self.study.shows_values = self.study.explores = not self.study.explores
            self._rebuild()

        return self._switch(Phrase("Explorer"), "explorer", toggle, lambda: self.study.explores)

    def _toggle_tools(self) -> None:
        study = self.study
        study.shows_tools = not study.shows_tools
        study.shows_values &= not study.explores
        study.explores = False
        self._rebuild()

    def _rebuild(self) -> None:
        """With other controls. The focus stays on the button that asked for them."""
        topic = self.focus.topic if self.focus and self.focus not in self._steps else None
        self._come_back()
        scene = self.desktop.scene
        scene.focus = next((it for it in scene.widgets[::-1] if it.topic == topic), scene.focus)

    def _come_back(self, study: Study | None = None) -> None:
        self.desktop.enter(StudyScene(self.desktop, study or self.study, self._go_back))

    def _set_up(self) -> None:
        self.desktop.enter(SetUpScene(self.desktop, self.study, self._come_back))

    def _ask_for_comment(self) -> None:
        def write(text: str) -> None:
            with saying_why_not(self.desktop):
                study.annotate(replace(study.annotation, comment=text.strip()))

        study = self.study
        title = _("Comment") + f" - {words.heading(study)[2]}"
        self.desktop.push(
            TextDialog(self.gui, title, "comment-button", study.annotation.comment, write)
        )

    def _ask_for_name(self) -> None:
        def rename(name: str) -> None:
            with saying_why_not(self.desktop):
                notebook.keep(name.strip())

        notebook, title = self.study.notebook, _("Name of this study")
        self.desktop.push(TextDialog(self.gui, title, "name-button", notebook.name, rename))

    def _take_pen(self, pen: _Pen | None) -> None:
        """For one drawing, so that no click meant as a move draws instead."""
        self._pen, self._arrow_start = pen, None
        self.focus = self.board if self._pen and self.gui.confirmed_by_key else self._steps[1]

    def _drag(self, start: Square, end: Square) -> None:
        if self.study.shows_tools and self._pen is not _Pen.RING:
            self._draw(start, end)

    def _draw(self, start: Square, end: Square) -> None:
        self._take_pen(None)
        with saying_why_not(self.desktop):
            self.study.annotate(self.study.annotation.with_toggled((start, end)))

    def _promote(self) -> None:
        with saying_why_not(self.desktop):
            self.study.promote()
        self.announce(
            _("This is the main line now.")
            if self.study.is_main
            else _("The game stays the main line. This comes first after it.")
        )

    def _delete(self) -> None:
        if self.study.is_off_game:
            with saying_why_not(self.desktop):
                self.announce(
                    _("Deleted, with all that followed. Undo, in the Game menu, brings it back.")
                    if self.study.delete()
                    else _("These moves were really played, so they stay with the game.")
                )

    def _play_out(self, playback: Playback, title: Callable[..., str]) -> None:
        if not playback.line:
            self.announce(_("The coach could not find the moves to show."))
            return
        study = self.study
        name = title(square=study.game.board.square_name(study.line[study.index]))
        self.desktop.enter(LineScene(self.desktop, study, playback, name, self._come_back))

    def _show_better(self) -> None:
        if playback := self.study.better_line():
            self._play_out(playback, Phrase("Better than {square}"))

    def _learn(self) -> None:
        self.desktop.enter(MistakesScene(self.desktop, self.study, self._come_back))

    def _play_on(self) -> None:
        def play_on() -> None:
            colour = self.study.play_on(self.session)
            self.desktop.show(Screen.GAME)
            self.desktop.say(
                _("You play {colour} from here.", colour=colour_name(colour)) if colour else ""
            )

        leave_game(self.desktop, play_on)
