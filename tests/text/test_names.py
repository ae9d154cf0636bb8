import pytest

from game.logic.rules.level import Level
from game.text.names import opponent_line, opponent_name


@pytest.mark.parametrize(("text_of", "room"), [(opponent_name, 10), (opponent_line, 60)])
def test_each_opponent_has_its_own_text_that_fits(text_of, room):
    texts = set(map(text_of, Level))
    assert len(texts) == 12
    assert all(0 < len(text) <= room for text in texts)
