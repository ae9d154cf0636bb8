"""Sends seeded random clicks, keys and resizes through the real main loop, checking as it goes."""

import argparse
import os
import random
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pygame

from game.logic.rules.game import Role
from game.logic.rules.position import Position
from game.logic.rules.series import Series
from game.scenes.board_scene import BoardScene
from game.scenes.dialogs.file_picker import FilePicker
from game.shell.commands import MENUS, SHORTCUTS
from tools.drive.driver import Driver
from tools.drive.headless import headless

_SIZES = [(800, 600), (1024, 768), (1366, 768), (800, 1200), (933, 611)]
_KEYS = [
    *["left", "right", "up", "down", "enter", "space", "escape", "tab"] * 4,
    *[
        "pageup",
        "pagedown",
        "home",
        "end",
        "shift+tab",
        "shift+left",
        "shift+right",
        "backspace",
        "delete",
    ],
    *["alt+g", "alt+o", "alt+c", "alt+h", "f10", "f1", *SHORTCUTS],
    *"1234abceghilmnoprstuvwx",
]
_PASTES = [
    "3x3 b2 a1",
    "5x5 free=c3 b2",
    "4x4x4 1a1 2b2",
    "3x3 a1 a1",
    "Fourfold saved game, format 3\nposition: 3x3 b2\nopener: challenger\nplayers: 2\n"
    "level: master\nchallenger: blue\nearlier-wins: 0 0\nset-up: 1\n"
    "moves: b2 a1 &hm ( b1 @a1-c3 a1 ) c3\nend",
    "X . O\n. X .\n. . .",
    "Fourfold letter, format 1 X: Ann O: position: 3x3 b2 now: O to move game: 1 end of letter",
    "Fourfold letter, format 1 X: O: position: 3x3 b2 a1 c3 now: O to move game: 1 end of letter",
    "<img src=x>",
    "",
    "ж" * 999,
]


class Monkey:
    def __init__(self, window: Driver, seed: int, folder: Path) -> None:
        """It opens and saves files in `folder` alone."""
        self._window, self._random, self._folder = window, random.Random(seed), folder
        self._series = window.session.series
        self._seen_games: set[str] = set()
        self._was_opening = False
        (folder / "list.txt").write_text("3x3 b2 a1\n5x5 c3\n", encoding="utf-8")  # For Import.
        self.seen: Counter[str] = Counter()

    def run(self, actions: int) -> None:
        choices = [self._click, self._click_control, self._take_square, self._press, self._other]
        for _ in range(actions):
            self._keep_to_the_folder()
            self._was_opening = isinstance(self._window.desktop.front, FilePicker)
            self._random.choices(choices, weights=(15, 12, 35, 33, 5))[0]()
            self._window.desktop.is_running = True  # Exit is tested elsewhere.
            self._window.wait(self._random.choice((0, 0.02, 0.5)))
            self.seen[type(self._window.desktop.front).__name__] += 1
            self._check()

    def _point(self) -> tuple[int, int]:
        width, height = self._window.app.window.size
        return self._random.randrange(width), self._random.randrange(height)

    def _click(self) -> None:
        button = self._random.choice((1, 1, 1, 1, 2, 3, 4))
        self._window.click_at(self._point(), button, times=self._random.choice((1, 1, 2)))

    def _click_control(self) -> None:
        desktop = self._window.desktop
        rects = [*desktop.menu_bar.items().values()] or [it.rect for it in desktop.front.widgets]
        self._window.click_at(self._random.choice(rects).center)

    def _take_square(self) -> None:
        window = self._window
        if window.desktop.dialogs or not isinstance(window.desktop.scene, BoardScene):
            window.press(self._random.choice(("escape", "enter")))
            return
        position = window.desktop.scene.position
        squares = [*position.threats(position.to_move)] or position.empty_squares or [0]
        window.click(position.board.square_name(self._random.choice(squares)))
        if self._random.random() < 0.5 and window.session.level != "master":
            window.settle()

    def _press(self) -> None:
        self._window.press(self._random.choice(_KEYS))

    def _other(self) -> None:
        window, kind = self._window, self._random.randrange(6)
        if kind == 0:
            window.resize(self._random.choice(_SIZES))
        elif kind == 1:
            window.paste(self._random.choice(_PASTES))
        elif kind == 2:
            window.post(pygame.MOUSEWHEEL, x=0, y=self._random.choice((-2, 1)))
        elif kind == 3:  # Half a click, so that drags begin and end anywhere.
            half = self._random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
            window.post(half, pos=self._point(), button=self._random.choice((1, 3)), clicks=1)
        elif kind == 4 and window.desktop.dialogs:
            window.type(self._random.choice(_PASTES))
        elif kind == 4:
            window.point(self._point())
        elif not window.desktop.dialogs and not window.desktop.menu_bar.menu:
            window.choose(self._random.choice([it.name for menu in MENUS for it in menu.items]))

    def _keep_to_the_folder(self) -> None:
        for dialog in self._window.desktop.dialogs:
            if isinstance(dialog, FilePicker) and dialog.folder != self._folder:
                dialog.dismiss()
                self._window.point(self._point())

    def _check(self) -> None:
        session, model = self._window.session, self._window.model
        before, self._series = self._series, session.series
        self.seen["wins"] += bool(session.game.winner and not before.game.winner)
        if (
            session.game.id not in self._seen_games and not self._was_opening
        ):  # One that comes back brings its score.
            scores = [before.earlier_wins, _with_winner(before), (0, 0)]
            if before.is_mid_match:  # There New Game is giving up.
                given_up = replace(before.game, gave_up=before.may_give_up)
                scores.append(_with_winner(before.with_game(given_up)))
            assert session.series.earlier_wins in scores
        self._seen_games.add(session.game.id)
        position = session.game.position
        assert Position(position.board).play_all(position.moves) == position
        assert session.series.score == _with_winner(session.series)
        if session.has_game and session.series != before:
            waiting = model.history.waiting()
            assert waiting and waiting.saved == session.saved and model.history.is_saved
            assert model.history.find(session.game.id) or not session.game.played
        assert model.store.folder and not list(model.store.folder.glob("*.log"))
        assert not list(model.store.folder.glob("*.damaged-*"))


def _with_winner(series: Series) -> tuple[int, int]:
    """The earlier wins, and the point of whoever made a row in this game."""
    game, (challenger, defender) = series.game, series.earlier_wins
    if game.counts and game.gave_up:
        return challenger + (game.gave_up is Role.DEFENDER), defender + (
            game.gave_up is Role.CHALLENGER
        )
    if not (game.counts and game.position.winning_rows):
        return challenger, defender
    challenger_moved_last = (len(game.position.moves) % 2 == 1) == (game.opener is Role.CHALLENGER)
    return challenger + challenger_moved_last, defender + (not challenger_moved_last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        home.mkdir()
        os.environ.update(headless(f"{scratch}/data"), HOME=str(home), USERPROFILE=str(home))
        window = Driver("--seed", str(options.seed))
        monkey = Monkey(window, options.seed, home)
        try:
            for done in range(0, options.actions, 5000):
                print(done, end=" ", flush=True)
                monkey.run(min(5000, options.actions - done))
        finally:
            window.close()
    print(f"{options.actions} actions and no fault: {dict(monkey.seen)}")


if __name__ == "__main__":
    main()
