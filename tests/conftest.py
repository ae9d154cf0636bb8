import gc
import os
from functools import cache

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
    if os.environ.get(name) in ("C", "POSIX"):  # That would overrule the language of a test.
        del os.environ[name]


def pytest_collection_finish():
    """As the game does at its start, so that each change of screen looks through little."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    """Whatever language a test has chosen, the next starts in English."""
    yield
    from game.text.translation import set_language

    set_language("en")


@pytest.fixture(autouse=True)
def no_proofs():
    """No test profits from what another has proved."""
    from game.logic.engine.proof_store import forget_proofs

    forget_proofs()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real home folder."""
    (tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("FOURFOLD_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def start():
    """Starts the real program with a command line, closing the one that was running."""
    from tools.drive.driver import Driver

    running = []

    def start(command_line="", *more, size=(800, 600)):
        if running:
            running.pop().close()
        running.append(Driver("--seed", "1", *command_line.split(), *more, size=size))
        return running[0]

    yield start
    if running:
        running.pop().close()


@pytest.fixture
def copy(data_folder):
    """Opens one more running copy of the game, without a window, by default on the same folder."""
    from game.session.model import Model

    running = []

    def copy(folder=data_folder):
        running.append(Model(folder, seed=1))
        return running[-1]

    yield copy
    for model in running:
        model.close()


@pytest.fixture
def each_text_replayed_once(monkeypatch):
    """For a test that reads the same games from the database thousands of times."""
    from game.storage.db import game_rows

    monkeypatch.setattr(game_rows, "parse_saved_game", cache(game_rows.parse_saved_game))


@pytest.fixture
def logged():
    return []


@pytest.fixture
def jobs(logged):
    from game.worker import JobQueue

    jobs = JobQueue(logged.append)
    yield jobs
    jobs.close()
