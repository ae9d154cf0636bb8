"""A scripted child walks the path in the real window, pressing only the big card.

It knows only the ideas of the lessons that it has done, and overlooks each of them now and then.
Run by itself, it prints the games or puzzles that each step took.
"""

import argparse
import os
import re
import tempfile
from collections import Counter
from itertools import chain
from random import Random
from statistics import median

from game.logic.coach.lessons import Goal
from game.logic.engine.analysis import Engine
from game.logic.engine.values import own_moves
from game.logic.rules.board import Square
from game.logic.rules.position import Position
from game.scenes.board_scene import Note
from game.scenes.learn.chapter_end import CupScene
from game.scenes.learn.lesson import LessonRun, LessonScene
from game.scenes.learn.puzzle import PuzzleScene
from game.scenes.play.scene import PlayScene
from game.scenes.scene import Scene
from game.scenes.tiles import BigButton
from game.session.path import CHAPTERS, COURSE_CHAPTER, LessonStep, PathStep
from game.session.puzzle_training import PuzzleAttempt
from tools.drive.driver import Driver
from tools.drive.headless import headless

# How often the child notices a thing, once a lesson has taught it. Later lessons sharpen it.
_TAUGHT: dict[str, dict[str, float]] = {
    "row": {"win": 0.95, "block": 0.85},
    "first-split": {"split": 0.7},
    "never-lose": {"block": 0.95, "strong": 0.7, "stop split": 0.7},
    "four": {"split": 0.85, "stop split": 0.8},
    "keep-threatening": {"forcing": 0.6, "depth": 3},
    "small-cube": {"layers": 0.8},
    "centre": {"strong": 0.9},
    "diagonals": {"layers": 0.95},
    "split": {"win": 1, "block": 0.99, "split": 0.95},
    "forcing": {"forcing": 0.7, "depth": 4},
    "planes": {"layers": 0.99},
    "defence": {"stop split": 0.95, "stop forcing": 0.7},
    "corners": {"forcing": 0.8, "depth": 6},
}
# A word must not be on the screen before the lesson that brings it in.
_BROUGHT_IN_BY = {
    "threat": "row",
    "split": "first-split",
    "free square": "fivesquare",
    "layer": "small-cube",
    "forcing": "forcing",
    "plane": "planes",
    "quiet": "",
    "rating": "",
}
_MOST_TRIES = 200  # Of one step, after which it is a wall.
_NODES = 20_000


class Child:
    def __init__(self, window: Driver, seed: int, attention: float = 1) -> None:
        """With less attention than 1, it notices everything that much less often."""
        self._window, self._random, self._attention = window, Random(seed), attention
        self._skills: dict[str, float] = {}
        self._lessons: set[str] = set()
        self.tries: Counter[PathStep] = Counter()
        self.cups = 0

    def walk(self, until: PathStep = CHAPTERS[COURSE_CHAPTER][0]) -> None:
        """From the start screen."""
        window = self._window
        window.push_on("path")
        while (step := window.session.place().step) != until or self._has_a_cup_to_get():
            assert step and (step not in self.tries or step == [*self.tries][-1]), f"{step} again"
            scene = window.desktop.scene
            if isinstance(scene, CupScene):
                self.cups += 1
            elif not self._has_a_cup_to_get():
                self.tries[step] += 1
                assert self.tries[step] < _MOST_TRIES, f"{step} is a wall"
                self._do(scene)
            self._read_the_screen()
            big = next(it for it in window.desktop.scene.widgets if isinstance(it, BigButton))
            window.click_at(big.rect.center)
            if window.desktop.dialogs:
                window.type("Kim")
                window.press("enter")

    def _has_a_cup_to_get(self) -> bool:
        scene, reward = self._window.desktop.scene, self._window.session.reward
        is_offered = isinstance(scene, PlayScene) and reward and reward.cup is not None
        return bool(is_offered) or isinstance(scene, CupScene)

    def _do(self, scene: Scene) -> None:
        if isinstance(scene, LessonScene):
            self._do_lesson(scene.run)
        elif isinstance(scene, PuzzleScene):
            self._do_puzzle(scene.attempt)
        else:
            self._play_game()

    def _do_lesson(self, run: LessonRun) -> None:
        self._lessons.add(run.lesson.name)
        while not run.is_done:
            if run.is_resting:
                self._window.push_on("next-button")
            elif run.step.goal is Goal.TIE:
                self._window.push_on("declare-tie")
            else:
                self._take(self._random.choice(sorted(run.step.answers(run.position))))
        self._skills |= _TAUGHT.get(run.lesson.name, {})

    def _do_puzzle(self, attempt: PuzzleAttempt) -> None:
        """After two wrong tries it asks for hints, until it is shown the square."""
        wrong = 0
        while not attempt.is_solved:
            while wrong >= 2 and self._window.board.picture.star is None:
                self._window.push_on("hint")
                self._window.settle()
            star = self._window.board.picture.star
            self._take(self._choose(attempt.position) if star is None else star)
            if attempt.is_refuted:
                wrong += 1
                self._window.push_on("next-button")

    def _play_game(self) -> None:
        self._window.settle()
        while not (game := self._window.session.game).is_over:
            self._take(self._choose(game.position))

    def _take(self, square: Square) -> None:
        self._read_the_screen()
        self._window.click(self._window.board.board.square_name(square))
        self._window.settle()

    def _read_the_screen(self) -> None:
        scene = self._window.desktop.scene
        texts = [" ".join(it.lines) for it in scene.widgets if isinstance(it, Note)]
        texts += [it.caption for it in scene.widgets if isinstance(it, BigButton)]
        said = " ".join([scene.status, *texts]).lower()
        next_up = self._window.session.place().step
        known = self._lessons | {next_up.name if isinstance(next_up, LessonStep) else "row"}
        for word, lesson in _BROUGHT_IN_BY.items():
            assert lesson in known or word not in said, f"'{word}' before its lesson: {said}"
        if "layers" not in self._lessons:
            assert not re.search(r"\b\d?[a-e]\d\b", said), f"the name of a square: {said}"

    def _notices(self, idea: str) -> bool:
        return self._random.random() < self._attention * self._skills.get(idea, 0)

    def _choose(self, position: Position) -> Square:
        own, other = position.to_move, 1 - position.to_move
        for idea, side in (("win", own), ("block", other)):
            for square, rows in position.threats(side).items():
                is_flat = len({position.board.coordinates(at)[0] for at in rows[0]}) == 1
                if self._notices(idea) and (is_flat or self._notices("layers")):
                    return square
        if (splits := position.splits(own)) and self._notices("split"):
            return self._random.choice(sorted(splits))
        engine, depth = Engine(position.board, _NODES), self._skills.get("depth", 0)
        if (
            self._notices("forcing")
            and 0 < own_moves(line := engine.forcing_win(position)) <= depth
        ):
            return line[0]
        liked = self._by_liking(position)
        if position.splits(other) and self._notices("stop split"):
            return next((it for it in liked if not position.play(it).splits(other)), liked[0])
        if (
            self._notices("stop forcing")
            and 0 < own_moves(danger := engine.danger(position)) <= depth
        ):
            return next(it for it in liked if it in danger)
        return liked[0]

    def _by_liking(self, position: Position) -> list[Square]:
        """Squares on many rows that are still open, best those with a piece or two in them."""

        def liking(square: Square) -> float:
            rows = [row for side in (0, 1) for row in position.open_rows(side, square)]
            own = position.open_rows(position.to_move, square)
            pairs = sum(len(row) - len(position.missing(row)) == 1 for row in own)
            return (len(rows) + 2 * pairs) * is_careful + 3 * self._random.random()

        is_careful = self._notices("strong")
        return sorted(position.empty_squares, key=liking, reverse=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=10)
    parser.add_argument("--attention", type=float, default=1)
    options, walks = parser.parse_args(), []
    for seed in range(1, options.children + 1):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(headless(scratch))
            window = Driver("--seed", str(seed), "--mute")
            window.model.preferences.change(animation=False)
            child = Child(window, seed, options.attention)
            try:
                child.walk()
            finally:
                window.close()
            walks.append(child.tries)
    print("| Step | Median | Most |\n|---|---|---|")
    for step in chain(*CHAPTERS[:COURSE_CHAPTER]):
        if not isinstance(step, LessonStep):
            tries = [walk[step] for walk in walks]
            print(f"| {' '.join(map(str, step))} | {median(tries):g} | {max(tries)} |")


if __name__ == "__main__":
    main()
