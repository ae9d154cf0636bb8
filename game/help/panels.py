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
from dataclasses import dataclass, field
from functools import cache

from ..commands import COMMANDS, MENUS
from ..logic.engine.values import Value
from ..logic.rules.board import BOARDS, Row
from ..logic.rules.notation import parse_position
from ..logic.rules.position import Position
from ..paths import ASSETS
from ..wording import dialogs as words
from ..wording.menus import key_name, name_of
from ..wording.speech import translated

INDEX = "index"  # Not a panel, but it can be linked to.
LINK = re.compile(r"\[([^]]+)]\(([\w-]+)\)")
_OUTCOMES = {Value.WIN: words.OPENER_WINS, Value.DRAW: words.IS_A_DRAW}


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    lead: str = ""  # Stands to the left of the text: a bullet, or a key.
    indent: int = 0  # In letters.


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Diagram:
    position: Position
    rows: tuple[Row, ...]
    caption: str


@dataclass(slots=True)
class Panel:
    title: str
    blocks: list[Paragraph | Heading | Diagram] = field(default_factory=list)
    related: list[str] = field(default_factory=list)
    claims: list[tuple[Position, Value]] = field(default_factory=list)

    @property
    def tip(self) -> str:
        """Its first sentence."""
        first = next(block for block in self.blocks if isinstance(block, Paragraph))
        return re.split(r"(?<=\.) ", LINK.sub(r"\1", first.text))[0]


@cache
def panels() -> dict[str, Panel]:
    found: dict[str, Panel] = {}
    for path in sorted((ASSETS / "help").glob("*.txt")):
        for section in re.split(r"^= ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            head, _, body = section.partition("\n")
            topic, _, title = head.partition(" | ")
            found[topic] = _parse_panel(title, body)
    for board in BOARDS.values():
        text = words.ANY_BOARD(count=board.row_length, rows=len(board.rows))
        found.setdefault(f"board-{board.name}", Panel("", [Paragraph(text)]))
    _add_menus(found)
    return found


def title_of(topic: str) -> str:
    return name_of("help-index") if topic == INDEX else panels()[topic].title


def _parse_panel(title: str, body: str) -> Panel:
    panel = Panel(translated(title))
    spaced = re.sub(r"^(# .*)\n(?=\S)", r"\1\n\n", body.strip(), flags=re.MULTILINE)
    for paragraph in re.split(r"\n\s*\n|\n(?=[*@>#])", spaced):
        text = " ".join(paragraph.split())
        kind, _, rest = text.partition(" ")
        match kind, [part.strip() for part in rest.split("|")]:
            case "#", _:
                panel.blocks.append(Heading(translated(rest)))
            case "*", _:
                panel.blocks.append(_point(translated(rest)))
            case ">", _:
                panel.related += rest.split()
            case "@diagram", [line, ends, caption]:
                position = parse_position(line)
                panel.blocks.append(
                    Diagram(position, position.board.rows_named(ends), translated(caption))
                )
            case "@perfect", [line, value, description]:
                panel.claims.append((parse_position(line), Value(value)))
                panel.blocks.append(_point(_OUTCOMES[Value(value)](game=translated(description))))
            case "@key", [keys, meaning]:
                panel.blocks.append(_key(translated(keys), translated(meaning)))
            case "@shortcuts", _:
                keyed = [command for command in COMMANDS.values() if command.key]
                panel.blocks += [
                    _key(key_name(it.key), f"[{name_of(it.name)}]({it.name})") for it in keyed
                ]
            case _:
                panel.blocks.append(Paragraph(translated(text)))
    return panel


def _add_menus(found: dict[str, Panel]) -> None:
    """Fails if a menu or a command has no panel, so that none can ship without one."""
    for menu in MENUS:
        overview = found[menu.name]
        overview.title = words.MENU_TITLE(menu=name_of(menu.name))
        for command in menu.commands:
            panel, name = found[command.name], name_of(command.name)
            panel.title = f"{name} ({overview.title})"
            panel.related.append(menu.name)
            overview.blocks.append(_point(f"[{name}]({command.name}): {panel.tip}"))
            if command.key:
                panel.blocks.append(Paragraph(words.ITS_KEY(key=key_name(command.key))))


def _point(text: str) -> Paragraph:
    return Paragraph(text, lead="•", indent=2)


def _key(keys: str, meaning: str) -> Paragraph:
    return Paragraph(meaning, lead=keys, indent=20)
