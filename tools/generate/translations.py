"""Brings assets/languages/*.po in line with the English words, compiles them, and lists faults.

python -m tools.generate.translations [CODE ...]      A code that has no file yet gets an empty one.
"""

import argparse
import ast
import gettext
import io
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import PACKAGE
from game.help.topics import LINK, read_panels
from game.logic.coach.lessons import lessons
from game.shell.commands import MENUS
from game.text.translation import ENGLISH, FOLDER, LANGUAGES, set_language, use_language
from game.ui.menubar import underlined_letter

Key = str | tuple[str, str]  # An English text; or its singular and its plural.
MARKERS = ("_", "N_", "ngettext", "Phrase")


class _Listener(gettext.NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self.heard: list[str] = []

    def gettext(self, message: str) -> str:
        self.heard.append(message)
        return message


def english() -> dict[Key, str]:
    """Every text to be translated, with where it stands."""
    found: dict[Key, str] = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        for key in _marked_texts(path):
            found.setdefault(key, path.parent.name)
    for text in _help_texts():
        found.setdefault(text, "help")
    for lesson in lessons():
        for text in (
            lesson.title,
            *(it for step in lesson.steps for it in (step.task, step.praise)),
        ):
            found.setdefault(text, "lessons.toml")
    found.pop("", None)
    return found


def _marked_texts(path: Path) -> Iterator[Key]:
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    for call in sorted((it for it in nodes if isinstance(it, ast.Call)), key=lambda it: it.lineno):
        texts = [str(it.value) for it in call.args[:2] if isinstance(it, ast.Constant)]
        if texts and (marker := getattr(call.func, "id", "")) in MARKERS:
            yield (texts[0], texts[1]) if marker == "ngettext" else texts[0]


def _help_texts() -> list[str]:
    use_language(listener := _Listener())
    read_panels(MENUS)
    set_language(ENGLISH)
    return listener.heard


def read(code: str) -> Catalog:
    path = FOLDER / f"{code}.po"
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=code)


def updated(old: Catalog, texts: dict[Key, str]) -> Catalog:
    """With every text, and with the translations that still have one."""
    new = Catalog(
        old.locale,
        project="Fourfold",
        version="1",
        fuzzy=False,
        header_comment="# Model-translated.",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
    )
    for key, place in texts.items():
        known = old.get(key)
        new.add(key, known.string if known and known.id == key else None, locations=[(place, 0)])
    for message in new:
        message.flags.clear()  # Babel takes a % in a sentence for a place.
    return new


def compiled(catalog: Catalog) -> bytes:
    write_mo(data := io.BytesIO(), catalog)
    return data.getvalue()


def faults(catalog: Catalog, texts: dict[Key, str]) -> Iterator[str]:
    for key in texts:
        if fault := _fault(key, catalog.get(key), catalog.num_plurals):
            yield f"{fault}: {key!r}"
    use_language(gettext.GNUTranslations(io.BytesIO(compiled(catalog))))
    bar = [menu.label() for menu in MENUS]
    for labels in (bar, *([it.label() for it in menu.items] for menu in MENUS)):
        letters, names = Counter(map(underlined_letter, labels)), ", ".join(labels)
        yield from (f"'{it}' is underlined twice: {names}" for it in letters if letters[it] > 1)
    set_language(ENGLISH)


def _fault(key: Key, message: Message | None, plurals: int) -> str:
    source, count = (key, 1) if isinstance(key, str) else (key[1], plurals)
    given = message.string if message else ""
    forms = [given] if isinstance(given, str) else list(given or ())
    if len(forms) != count or not all(forms):
        return "missing"
    # A form for one alone may leave the number out.
    optional = set() if isinstance(key, str) else {"count"}
    for form in forms:
        if _places(form) | optional != _places(source) | optional:
            return "wrong places"
        if sorted(topic for _, topic in LINK.findall(form)) != sorted(
            topic for _, topic in LINK.findall(source)
        ):
            return "wrong links"
        if len(re.findall(r"&\w", form)) != source.count("&"):
            return "wrong underline"
    return ""


def _places(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"{"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=[it for it in LANGUAGES if it != ENGLISH])
    texts, found = english(), []
    FOLDER.mkdir(exist_ok=True)
    for code in parser.parse_args().codes:
        catalog = updated(read(code), texts)
        with (FOLDER / f"{code}.po").open("wb") as file:
            write_po(file, catalog, width=100, include_lineno=False)
        (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))
        found += [f"{code}: {fault}" for fault in faults(catalog, texts)]
    print(*found, f"{len(texts)} texts, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
