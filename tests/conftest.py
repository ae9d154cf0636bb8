import os
import sys

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def english():
    """Whatever language a test has chosen, the next starts in English."""
    yield
    from game.wording.languages import speak

    speak("en")
    if help_ := sys.modules.get("game.help.panels"):
        help_.panels.cache_clear()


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
    from tools.driver import Driver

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
    from game.play.model import Model

    running = []

    def copy(folder=data_folder):
        running.append(Model(folder, seed=1))
        return running[-1]

    yield copy
    for model in running:
        model.close()
