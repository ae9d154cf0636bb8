import pytest

from game.play.thinker import Thinker


@pytest.fixture
def logged():
    return []


@pytest.fixture
def thinker(logged):
    thinker = Thinker(logged.append)
    yield thinker
    thinker.close()
