"""`engine`, `review` and `analyse`: position lines in, one line of JSON out for each."""

import io
import json
import random
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from ..logic.coach.review import review
from ..logic.engine.opponents.move_choice import choose
from ..logic.engine.square_values import SquareValue, best_square, square_values
from ..logic.engine.values import Choice, Value, own_moves
from ..logic.rules.board import BOARDS
from ..logic.rules.errors import IN_FILE, N_, InputError
from ..logic.rules.level import Level
from ..logic.rules.notation import format_position, parse_position, tidy
from ..logic.rules.position import Position, Status
from ..storage import files
from ..storage.formats.pasted_text import parse_game_text, position_of
from ..storage.formats.saved_game import is_header
from ..text.coach import move_words, summary_words
from ..text.faults import book_warning, cause_of, quoted

LINE_LIMIT = 64 * 1024
Answer = dict[str, Any]
Reading = Callable[[], Position]  # Raises InputError if the input is bad.


def run_engine(level: Level, seed: int | None) -> int:
    seeds = random.Random(seed)
    warned: set[str] = set()

    def best_move(position: Position) -> Answer:
        if position.status is not Status.PLAYING:
            return {}
        choice = _chosen(position, level, seeds.getrandbits(32), warned)
        return {"move": position.board.square_name(choice.move), "value": choice.value}

    return _answer_all(map(_line_reading, _input_lines()), best_move)


def run_review(path: Path | None, effort: int) -> int:
    readings = [lambda: _read_file(path)] if path else _games_input()
    return _answer_all(readings, lambda game: _reviewed_moves(game, effort))


def run_analyse(path: Path | None, effort: int) -> int:
    warned: set[str] = set()

    def analysed(position: Position) -> Answer:
        *_, picture = square_values(position, effort=effort)
        name = position.board.square_name
        squares = {name(at): _square_answer(position, found) for at, found in picture.items()}
        if position.status is not Status.PLAYING:
            return {"squares": squares}
        choice = _chosen(position, Level.MASTER, 0, warned)
        best = best_square(picture, favourite=choice.move)
        return {"move": name(best.square), "value": best.value, "squares": squares}

    return _answer_all(_file_readings(path) if path else _games_input(), analysed)


def _chosen(position: Position, level: Level, seed: int, warned: set[str]) -> Choice:
    """Says once if a book could not be used."""
    choice = choose(position, level, seed)
    if (warning := book_warning(position.board, choice)) and warning not in warned:
        warned.add(warning)
        print(f"fourfold: {warning}", file=sys.stderr)
    return choice


def _square_answer(position: Position, found: SquareValue) -> Answer:
    answer: Answer = {"value": found.value}
    if found.value in (Value.WIN, Value.LOSS):
        answer["line"] = list(map(position.board.square_name, found.line))
    if position.play_all(found.line).winning_rows:
        answer |= {"moves": own_moves(found.line), "exact": found.is_exact}
    if found.moves is not None and not found.is_exact:
        answer["at_most"] = found.moves
    if found.rank is not None:
        answer["rank"] = found.rank
    return answer


def _reviewed_moves(position: Position, effort: int) -> Answer:
    name, done = position.board.square_name, review(position, effort=effort)
    moves = [
        {
            "move": name(move.move),
            "before": move.before,
            "after": move.after,
            "mistake": move.mistake is not None,
            "better": None if move.better is None else name(move.better),
            "why": move_words(position, done, index),
        }
        for index, move in enumerate(done.moves)
    ]
    return {
        "moves": moves,
        "turning_point": done.deepest_cause,
        "oversight": done.oversight.index if done.oversight else None,
        "summary": summary_words(position, done),
    }


def _answer_all(readings: Iterable[Reading], answer_to: Callable[[Position], Answer]) -> int:
    exit_status = 0
    for read in readings:
        started = time.perf_counter()
        try:
            position = read()
        except InputError as error:
            answer: Answer = {"status": "error", "error": cause_of(error)}
            exit_status = 1
        else:
            answer = _describe(position) | answer_to(position)
        answer["ms"] = round((time.perf_counter() - started) * 1000, 2)
        print(json.dumps(answer), flush=True)
    return exit_status


def _describe(position: Position) -> Answer:
    answer: Answer = {"position": format_position(position), "status": position.status}
    if position.winning_rows:
        name = position.board.square_name
        answer["rows"] = [[name(square) for square in row] for row in position.winning_rows]
    return answer


def _line_reading(line: str) -> Reading:
    def read() -> Position:
        if len(line) > LINE_LIMIT:
            raise InputError(N_("the line that starts {word} is over 64 KB long"), word=line)
        return parse_position(line)

    return read


def _games_input() -> Iterator[Reading]:
    lines = _input_lines()
    for line in lines:
        if is_header(line):
            yield lambda: _position_in(_saved_game_text(line, lines))  # noqa: B023 - used at once.
        else:
            yield _line_reading(line)


def _saved_game_text(header: str, lines: Iterator[str]) -> str:
    text = ""
    for line in chain([header], lines):
        text += line + "\n"
        if tidy(line) == "end" or len(text) > files.SIZE_LIMIT:
            break
    return text


def _file_readings(path: Path) -> list[Reading]:
    """A list of position lines is read line by line, and any other file as one game."""
    with suppress(InputError):  # `_read_file` will name the cause.
        lines = list(filter(tidy, files.read_text(path).splitlines()))
        are_positions = [tidy(line).startswith(tuple(BOARDS)) for line in lines]
        if sum(are_positions) > 1 and not any(map(is_header, lines)):
            return list(map(_line_reading, lines))
    return [lambda: _read_file(path)]


def _read_file(path: Path) -> Position:
    try:
        return _position_in(files.read_text(path))
    except InputError as error:
        error.places.append((IN_FILE, quoted(str(path), 300)))
        print(f"fourfold: {cause_of(error)}", file=sys.stderr)
        raise


def _position_in(text: str) -> Position:
    return position_of(parse_game_text(text))


def _input_lines() -> Iterator[str]:
    """The lines of standard input that say something. An overlong one is never held whole."""
    if sys.stdin is None:
        return
    raw = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    start = raw.peek()
    encoding = files.encoding_of(start[: len(start) // 4 * 4] or start)
    wide = encoding if encoding.startswith(("utf_16", "utf_32")) else None
    # Latin-1 keeps the bytes as they are, so that each line can be decoded by its own looks.
    stream = io.TextIOWrapper(raw, wide or "latin-1", errors="replace")
    while line := stream.readline(LINE_LIMIT + 1):
        if len(line.removesuffix("\n")) > LINE_LIMIT:
            yield line
            while line and not line.endswith("\n"):
                line = stream.readline(LINE_LIMIT)
        elif tidy(text := line if wide else files.decode(line.encode("latin-1"))):
            yield text.removesuffix("\n")
