import random

from tools.drive.crash_test import Folder


def test_a_killed_game_comes_back_with_every_move_that_had_shown(data_folder):
    rng, folder = random.Random(1), Folder(data_folder, old_games=20)
    for in_migration in (True, False, False):
        folder.kill_once(rng, in_migration)
    assert len(folder.seen) >= 2
