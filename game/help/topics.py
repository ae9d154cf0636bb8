"""The help panels: the files in assets/help/, completed from the command table.

A file is paragraphs with blank lines between them. How a paragraph starts says what it is:

    = topic | Title                          a new panel (a menu or a command takes its label)
    # Heading
    * A point in a list
    @diagram POSITION | ROWS | Caption       ROWS are pairs of ends, such as `a1-c3 a3-c1`
    @perfect POSITION | VALUE | Description  what perfect play gives; the tests ask the engine
    @key Keys | What they do
    @shortcuts                               the keys of the command table
    > topic topic                            Related information

In running text, [these words](topic) are a link.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .. import ASSETS
from ..logic.engine.values import Value
from ..logic.rules.board import BOARDS, Row
from ..logic.rules.notation import parse_position
from ..logic.rules.position import Position
from ..text.names import key_name
from ..text.translation import Phrase, _, translated
from ..ui.menubar import Menu, plain_label

INDEX = "index"  # Not a panel, but it can be linked to.
LINK = re.compile(r"\[([^]]+)]\(([\w-]+)\)")
_OUTCOMES = {Value.WIN: Phrase("{game}: the opener wins."), Value.DRAW: Phrase("{game}: a draw.")}


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    lead: str = ""  # Stands to the left of the text: a bullet, or a key.
    indent: int = 0  # In letters.


@dataclass(frozen=True, slots=True)
class Subheading:
    text: str


@dataclass(frozen=True, slots=True)
class Diagram:
    position: Position
    rows: tuple[Row, ...]
    caption: str


@dataclass(slots=True)
class Panel:
    title: str
    blocks: list[Paragraph | Subheading | Diagram] = field(default_factory=list)
    related: list[str] = field(default_factory=list)
    claims: list[tuple[Position, Value]] = field(default_factory=list)

    @property
    def tip(self) -> str:
        """Its first sentence."""
        first = next(block for block in self.blocks if isinstance(block, Paragraph))
        return re.split(r"(?<=\.) ", LINK.sub(r"\1", first.text))[0]


def read_panels(menus: Sequence[Menu[Any]]) -> dict[str, Panel]:
    found: dict[str, Panel] = {}
    for path in sorted((ASSETS / "help").glob("*.txt")):
        for section in re.split(r"^= ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            head, body = section.split("\n", 1)
            topic, title = head.partition(" | ")[::2]
            found[topic] = _parse_panel(title, body, menus)
    for board in BOARDS.values():
        text = _(
            "Starts a series of {count} in a row, on a board with {rows} rows.",
            count=board.row_length,
            rows=len(board.rows),
        )
        found.setdefault(f"board-{board.name}", Panel("", [Paragraph(text)]))
    _add_menus(found, menus)
    return found


def title_of(panels: Mapping[str, Panel], topic: str) -> str:
    return _("Help index") if topic == INDEX else panels[topic].title


def _parse_panel(title: str, body: str, menus: Sequence[Menu[Any]]) -> Panel:
    panel = Panel(translated(title))
    spaced = re.sub(r"^(# .*)\n(?=\S)", r"\1\n\n", body.strip(), flags=re.MULTILINE)
    for paragraph in re.split(r"\n\s*\n|\n(?=[*@>#])", spaced):
        text = " ".join(paragraph.split())
        kind, _, rest = text.partition(" ")
        match kind, [part.strip() for part in rest.split("|")]:
            case "#", _:
                panel.blocks.append(Subheading(translated(rest)))
            case "*", _:
                panel.blocks.append(_point(translated(rest)))
            case ">", _:
                panel.related += rest.split()
            case "@diagram", [line, ends, caption]:
                position = parse_position(line)
                rows = position.board.rows_named(ends)
                panel.blocks.append(Diagram(position, rows, translated(caption)))
            case "@perfect", [line, value, description]:
                panel.claims.append((parse_position(line), Value(value)))
                panel.blocks.append(_point(_OUTCOMES[Value(value)](game=translated(description))))
            case "@key", [keys, meaning]:
                panel.blocks.append(_key(translated(keys), translated(meaning)))
            case "@shortcuts", _:
                for command in (it for menu in menus for it in menu.items if it.key):
                    link = f"[{plain_label(command.label())}]({command.name})"
                    panel.blocks.append(_key(key_name(command.key), link))
            case _:
                panel.blocks.append(Paragraph(translated(text)))
    return panel


def _add_menus(found: dict[str, Panel], menus: Sequence[Menu[Any]]) -> None:
    """Fails if a menu or a command has no panel, so that none can ship without one."""
    for menu in menus:
        overview = found[menu.name]
        overview.title = _("{menu} menu", menu=plain_label(menu.label()))
        for command in menu.items:
            panel, name = found[command.name], plain_label(command.label())
            panel.title = f"{name} ({overview.title})"
            panel.related.append(menu.name)
            overview.blocks.append(_point(f"[{name}]({command.name}): {panel.tip}"))
            if command.key:
                panel.blocks.append(Paragraph(_("Its key is {key}.", key=key_name(command.key))))


def _point(text: str) -> Paragraph:
    return Paragraph(text, lead="•", indent=2)


def _key(keys: str, meaning: str) -> Paragraph:
    return Paragraph(meaning, lead=keys, indent=20)
