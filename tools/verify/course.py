"""Check that every move which the course teaches keeps the win, against every defence.

A move either goes on with a forcing win, which is played out, or leads only to forcing wins and to
positions of the book, whose whole proofs are then walked. It uses the book checker's own search.
"""

from collections.abc import Iterable, Mapping

from game.logic.coach.course import course_lines
from game.logic.coach.course_judge_and_traps import pattern_lines
from game.logic.engine.books import book_of
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from tools.verify.cube_book import CUBE, Checker, FlawError


def relied_on(checker: Checker, games: Iterable[Position], start: int = 0) -> set[int]:
    """The book's positions that the opener's moves rest on, from a move of each game onward."""
    keys: set[int] = set()
    for game in games:
        for count in range(start, len(game.moves), 2):
            opener, defender = (sum(1 << at for at in game.moves[side:count:2]) for side in (0, 1))
            try:
                keys |= checker.check_move(opener, defender, game.moves[count])
            except FlawError as flaw:
                raise FlawError(f"{format_position(game.after(count + 1))}: {flaw}") from None
    return keys


def course_keys(book: Mapping[int, int]) -> set[int]:
    checker = Checker(book)
    keys = relied_on(checker, (line.game for line in course_lines()))
    return keys | relied_on(checker, (line.game for line in pattern_lines()), start=6)


def main() -> None:
    book = book_of(CUBE).entries()
    try:
        count = Checker(book).walk(*course_keys(book))
    except FlawError as error:
        raise SystemExit(f"Not proved: {error}") from None
    print(f"Proved: all moves of {len(course_lines())} lines win, by {count} stored positions.")


if __name__ == "__main__":
    main()
