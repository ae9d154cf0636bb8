"""The text commands about the data folder. Only `import` writes to it."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from ..logic.rules.errors import InputError
from ..logic.rules.notation import format_position
from ..storage.data_folder import DataFolder, data_folder
from ..storage.db.game_history import Filter
from ..storage.db.game_rows import FIRST_PERSON, NOBODY
from ..text.faults import cause_of, notice_text, quoted
from ..text.names import opponent_name

_QUIET_SECONDS = 3  # Between two words on how far an import has come.


def run_export(path: Path) -> int:
    from ..storage.transfer import export

    try:
        return report(lambda store: [_counts(export(store, path))])
    except InputError as error:
        return _fail(f"cannot export to {quoted(str(path), 300)}", error)


def run_import(path: Path) -> int:
    from ..storage.transfer import Import

    arriving, next_word = Import(path), time.monotonic() + _QUIET_SECONDS
    try:
        for share in arriving.read():
            if time.monotonic() > next_word:
                print(f"fourfold: {share:.0%} read", file=sys.stderr)
                next_word += _QUIET_SECONDS
        with closing(DataFolder(data_folder())) as store:
            print(json.dumps(_counts(arriving.add_to(store))))
            _tell(store)
    except InputError as error:
        return _fail(f"cannot import {quoted(str(path), 300)}", error)
    return 0


def _counts(counts: Counter[str]) -> dict[str, object]:
    return {key: counts[key] for key in ("players", "games", "studies", "progress")}


def _fail(what: str, error: InputError) -> int:
    print(f"fourfold: {what}: {cause_of(error)}; nothing has been changed", file=sys.stderr)
    return 1


def games(store: DataFolder) -> Iterator[dict[str, object]]:
    history = store.history
    for kept in filter(None, map(history.numbered, history.numbers(Filter()))):
        game, is_solo = kept.game, kept.series.players == 1
        one, other = (
            store.people.name(it) or ("Guest" if it == NOBODY else "You") for it in kept.seats
        )
        start = format_position(game.position.after(0))
        yield {
            "id": game.id,
            "position": format_position(game.position),
            "played": f"{datetime.fromtimestamp(game.played, UTC):%Y-%m-%dT%H:%M:%SZ}",
            "players": [one, opponent_name(kept.level) if is_solo else other],
            "result": kept.result,
            "helped": game.helped,
            "level": kept.level if is_solo else None,
            "opener": game.opener,
            "counts": game.counts,
            "variations": [
                f"{start} {steps}".removesuffix(" tie") for steps in history.variations(game.id)
            ],
        }


def record(store: DataFolder) -> Iterator[dict[str, object]]:
    waiting = store.history.waiting()
    person, playing = (waiting.seats.challenger, waiting.game.id) if waiting else (FIRST_PERSON, "")
    record = store.history.record(person, playing)
    return ({**entry._asdict(), "count": count} for entry, count in sorted(record.items()))


def report(lines: Callable[[DataFolder], Iterable[dict[str, object]]]) -> int:
    """Fails if any part of the folder could not be read, after giving the rest."""
    with closing(DataFolder(data_folder(), read_only=True)) as store:
        for line in lines(store):
            print(json.dumps(line))
        _tell(store)
        return 1 if store.notices.waiting else 0


def _tell(store: DataFolder) -> None:
    for notice in store.notices.waiting:
        print(f"fourfold: {notice_text(notice)}", file=sys.stderr)
