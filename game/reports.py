"""The text commands `games` and `record`. They read the data folder, and never write to it."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime

from .logic.rules.notation import format_position
from .storage.files import data_folder
from .storage.ledger import Filter
from .storage.store import Store
from .wording.notices import notice_text
from .wording.opponents import opponent_name
from .wording.people import person_name


def run_games() -> int:
    return _report(_games)


def run_record() -> int:
    return _report(_record)


def _games(store: Store) -> Iterator[dict[str, object]]:
    ledger = store.ledger
    for kept in filter(None, map(ledger.numbered, ledger.numbers(Filter()))):
        game, is_solo = kept.game, kept.series.players == 1
        one, other = (person_name(store.people, person) for person in kept.seats)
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
                f"{start} {steps}".removesuffix(" tie") for steps in ledger.variations(game.id)
            ],
        }


def _record(store: Store) -> Iterator[dict[str, object]]:
    waiting = store.ledger.waiting()
    record = (
        store.ledger.record(waiting.seats.challenger, waiting.game.id)
        if waiting
        else store.ledger.record()
    )
    return ({**entry._asdict(), "count": count} for entry, count in sorted(record.items()))


def _report(lines: Callable[[Store], Iterator[dict[str, object]]]) -> int:
    """Fails if any part of the folder could not be read, after giving the rest."""
    with closing(Store(data_folder(), read_only=True)) as store:
        for line in lines(store):
            print(json.dumps(line))
        for notice in store.notices.waiting:
            print(f"fourfold: {notice_text(notice)}", file=sys.stderr)
        return 1 if store.notices.waiting else 0
