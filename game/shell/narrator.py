"""Play by ear: whenever the screen has changed, what is new on it is said aloud."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from ..boards import description
from ..boards.display_state import Picture
from ..help.topics import LINK, Diagram, Panel, Paragraph
from ..help.window import HelpPage, HelpWindow
from ..logic.rules.board import BOARDS
from ..scenes.board_scene import BoardScene
from ..scenes.dialogs import plain_message
from ..scenes.scene import Scene, Screen
from ..text.names import board_title, key_name
from ..text.translation import _, sentences
from ..ui.button import Button
from ..ui.input import ARROWS
from ..ui.menubar import plain_label
from ..ui.scroller_and_list import ListBox
from ..ui.text_entry import TextEntry
from ..ui.theme import BLACK
from ..ui.widget_and_view import Display, View, Widget, written_by
from .voice import Voice, VoiceError

if TYPE_CHECKING:
    from .desktop import Desktop

_UNCUT_SECONDS = 2  # A key does not cut off what came unasked, such as the computer's move.
_MOVING_KEYS = {*ARROWS, "pageup", "pagedown", "home", "end"}


class Focus(NamedTuple):
    holder: object = None
    group: str = ""  # Its menu, or its row in a form: said only on coming into it.
    words: str = ""


class Narrator:
    def __init__(self, desktop: "Desktop", voice: Voice) -> None:
        self._desktop, self._voice = desktop, voice
        # For each open view, what each of its parts showed when it was last in front.
        self._heard: WeakKeyDictionary[View, defaultdict[str, list[str]]] = WeakKeyDictionary()
        self._place: object = None  # The view or the menu that had the keys.
        self._focus = Focus()
        self._picture: Picture | None = None
        self._key: str | None = None  # Pressed since the last frame; "" for a click.
        self._uncut_until = 0.0
        self._has_named_keys = False

    def note_press(self, chord: str) -> None:
        self._key = chord

    def update(self) -> None:
        said = self._asked_for() or self._changes()
        is_answer, self._key, now = self._key is not None, None, self._desktop.gui.now
        told = _once(said)
        # "Thinking..." is worth a word only if a key would else be met with silence.
        told = [it for it in told if not it.endswith("...")] or (told if is_answer else [])
        try:
            self._voice.say(sentences(*told), interrupts=is_answer and now >= self._uncut_until)
        except VoiceError as error:
            _give_up(self._desktop, error)
        if told and not is_answer:
            self._uncut_until = now + _UNCUT_SECONDS

    def _asked_for(self) -> list[str]:
        desktop, scene = self._desktop, self._desktop.scene
        if self._key == "f2":
            self._heard.pop(desktop.front, None)
            self._place, self._picture, self._has_named_keys = None, None, False
        elif isinstance(scene, BoardScene):
            picture, cursor = _picture(scene), scene.board.cursor
            board = picture.position.board
            if self._key == "shift+f3" and board.is_cube:
                layer = board.coordinates(cursor)[0]
                return [_("Layer {number}", number=layer + 1), description.pieces(picture, layer)]
            if self._key in ("f3", "shift+f3"):
                return description.whole_board(picture)
            if self._key == "f4":
                return description.rows_through(picture, cursor)
        return []

    def _changes(self) -> list[str]:
        """What happens behind a menu or a dialog is told when that has closed."""
        view, menu = self._desktop.front, self._desktop.menu_bar.menu
        has_come, self._place = (menu or view) is not self._place, menu or view
        if has_come:
            self._focus = Focus()
        if menu:
            return self._new_focus()
        title = _title(view) if view not in self._heard or self._desktop.dialogs else []
        moves, pieces = self._on_board(view) if isinstance(view, Scene) else ([], [])
        news, focus = list(self._news(view)), self._new_focus()
        if moves and _names_last_move(view, news):
            moves = []
        if has_come:
            return [*title, *moves, *news, *focus, *pieces, *self._keys(view)]
        return [*moves, *focus, *news, *pieces]

    def _on_board(self, scene: Scene) -> tuple[list[str], list[str]]:
        """The moves since the last frame; or, if the position is another, its pieces."""
        before, self._picture = self._picture, None
        if not isinstance(scene, BoardScene):
            return [], []
        picture = self._picture = scene.picture()
        moves = description.moves_since(before, picture) if before else None
        if moves == [] or (moves and scene in self._heard):
            return moves, []
        is_bare = not (picture.pieces or picture.position.board.has_free_square)
        return [], [] if is_bare else [description.pieces(picture)]

    def _news(self, view: View) -> Iterator[str]:
        heard = self._heard.setdefault(view, defaultdict(list))

        def fresh(part: str, lines: list[str]) -> list[str]:
            before, heard[part] = heard[part], lines
            return [line for line in lines if line not in before]

        notes = self._notes(view)
        if isinstance(view, Scene) and view.screen is Screen.GAME:
            # The goal comes back after every hint, and is no news then.
            heard["notes"] += heard.get("goal", [])
            heard.setdefault("goal", notes.copy())
        yield from fresh("notes", notes)
        if not isinstance(view, Scene):
            return
        lead, _break, aside = view.status.partition("\n")
        if self._key is not None:
            heard["news"] = []  # A key clears the news, so this is an answer to it.
        yield from fresh("news", [view.news])
        if not view.news:
            yield from fresh("lead", [lead])
        if not self._about_pointer(view):
            is_asked = self._key is not None or not heard["aside"]  # It may hold a running count.
            yield from fresh("aside", [aside]) * is_asked
        if isinstance(view, BoardScene):
            yield from fresh("marks", description.marks(_picture(view)))

    def _notes(self, view: View) -> list[str]:
        """All that stands to be read, as against the controls."""
        captions = {getattr(view, "title", ""), *map(view.caption_of, view.widgets)}
        notes = [text for text in written_by(view.draw) if text not in captions]
        for widget in view.widgets:
            if isinstance(widget, Display):
                notes += widget.words.split("\n")
            elif isinstance(widget, ListBox) and isinstance(view.focus, TextEntry):
                notes.append(_picked_line(widget))  # Typing narrows it, and the arrows move in it.
            elif isinstance(widget, HelpPage) and isinstance(view, HelpWindow):
                notes.append(_help_text(self._desktop.help_panels[view.shown]))
        return notes

    def _about_pointer(self, scene: Scene) -> str:
        """The part of the status that belongs to one square."""
        if not isinstance(scene, BoardScene) or scene.board.picture.pointer is None:
            return ""
        return scene.about_pointer * (scene.about_pointer not in self._heard[scene]["aside"])

    def _new_focus(self) -> list[str]:
        """A key that runs into an edge gets the same words again, not silence."""
        before, now = self._focus, self._read_focus()
        self._focus = now
        if now.holder != before.holder or self._key in _MOVING_KEYS - self._steps():
            return [now.group * (now.group != before.group), now.words]
        if now.words == before.words or isinstance(now.holder, tuple):
            return []  # What changes on the cursor's square is told as a move or a mark.
        if isinstance(now.holder, TextEntry):
            return [now.words.removeprefix(before.words)]
        return [now.words]

    def _steps(self) -> set[str]:
        """On a button beside a board the arrows step through the moves, which speak for them."""
        view = self._place
        is_stepping = isinstance(view, BoardScene) and view.focus is not view.board
        return _MOVING_KEYS if is_stepping else set()

    def _read_focus(self) -> Focus:
        desktop, view = self._desktop, self._desktop.front
        if menu := desktop.menu_bar.menu:
            group = _("{menu} menu", menu=plain_label(menu.label()))
            if not (item := desktop.menu_bar.highlighted):
                return Focus(menu, group)
            state = _state(item.ticked(desktop), item.enabled(desktop))
            return Focus(item, group, _joined(plain_label(item.label()), state, key_name(item.key)))
        if isinstance(view, BoardScene) and view.focus is view.board:
            if (square := view.board.picture.cursor) is None:
                return Focus(view.board, _("Board"))
            about = description.about_square(_picture(view), square)
            return Focus((view.board, square), _("Board"), f"{about}\n{self._about_pointer(view)}")
        return _read_widget(view.focus, view.caption_of(view.focus)) if view.focus else Focus()

    def _keys(self, view: View) -> list[str]:
        if self._has_named_keys or not isinstance(view, BoardScene):
            return []
        self._has_named_keys = True
        return [_("F2 reads the screen, F3 the board, and F4 the rows through a square.")]


def start_narrator(desktop: "Desktop") -> None:
    try:
        desktop.narrator = Narrator(desktop, Voice())
    except VoiceError as error:
        _give_up(desktop, error)


def _give_up(desktop: "Desktop", problem: VoiceError) -> None:
    """In the terminal too, where a screen reader can find it."""
    desktop.narrator = None
    desktop.push(plain_message(desktop.gui, _("Speech"), str(problem)))
    if sys.stderr:
        print(f"fourfold: {problem}", file=sys.stderr)


def _title(view: View) -> list[str]:
    parts = getattr(view, "title", "").removeprefix("Fourfold - ").split(" - ")
    return [board_title(BOARDS[it]) if it in BOARDS else it for it in parts]


def _names_last_move(view: View, news: list[str]) -> bool:
    """The coach's screens do, which saves us telling it."""
    if not (isinstance(view, BoardScene) and view.screen is Screen.REVIEW and view.position.moves):
        return False
    return view.position.board.square_name(view.position.moves[-1]) in "".join(news)


def _picture(scene: BoardScene) -> Picture:
    """Without the rows that only follow the pointer, but with the plane that the player picked."""
    return replace(scene.picture(), plane=scene.board.picture.plane)


def _read_widget(widget: Widget, caption: str) -> Focus:
    if isinstance(widget, TextEntry):
        return Focus(widget, _joined(caption, _("Text field")), widget.text or _("empty"))
    if isinstance(widget, ListBox):
        line = _picked_line(widget) or widget.words
        return Focus(widget, _joined(caption, _("List")), line)
    if isinstance(widget, HelpPage):
        if widget.link_index is None:
            return Focus(widget)
        link = widget.links[widget.link_index]
        return Focus(link, "", _joined("".join(link.texts), _("link")))
    state = _state(widget.is_chosen(), widget.is_enabled()) if isinstance(widget, Button) else ""
    return Focus(widget, caption, _joined(widget.words.removesuffix(" ▼"), state))


def _picked_line(box: ListBox) -> str:
    if (index := box.selected) is None:
        return ""
    texts = written_by(lambda surface: box.draw_line(surface, index, box.rect, BLACK))
    return _joined(*texts, _("{number} of {total}", number=index + 1, total=box.count))


def _help_text(panel: Panel) -> str:
    lines = []
    for block in panel.blocks:
        text = block.caption if isinstance(block, Diagram) else LINK.sub(r"\1", block.text)
        key = block.lead.strip("•") if isinstance(block, Paragraph) else ""
        lines.append(f"{key}: {text}" if key else text)
    return "\n".join(lines)


def _state(is_chosen: bool, is_enabled: bool) -> str:
    return _joined(_("chosen") * is_chosen, _("greyed") * (not is_enabled))


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _once(texts: Iterable[str]) -> list[str]:
    """As sentences, each with a mark that makes the voice pause, and none of them twice."""
    found: dict[str, str] = {}
    for text in texts:
        for sentence in filter(None, map(str.strip, re.split(r"\n|(?<=[^\d ][.!?]) ", text))):
            ended = sentence if sentence[-1] in ".!?:" else f"{sentence}."
            found.setdefault(sentence.rstrip(".!").casefold(), ended)
    return list(found.values())
