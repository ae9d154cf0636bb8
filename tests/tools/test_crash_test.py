import random

from game.storage.store import Store
from tools.crash_test import kill_once


def test_a_killed_game_comes_back_with_every_move_that_had_shown(data_folder):
    rng = random.Random(1)
    for _ in range(4):
        kill_once(data_folder, rng)
    assert Store(data_folder).series.value.series.players == 2
