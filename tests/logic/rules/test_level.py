import pytest

from game.logic.rules.level import NAMED_LEVELS, Level


def test_every_level_answers_to_its_rung_and_four_to_a_name():
    assert [Level(str(rung)) for rung in range(1, 13)] == list(Level)
    assert [level.rung for level in Level] == list(range(1, 13))
    assert NAMED_LEVELS == ("beginner", "intermediate", "expert", "master")
    assert all(level == str(level.rung) for level in Level if level not in NAMED_LEVELS)


@pytest.mark.parametrize("value", ["0", "13", "05", "", "grandmaster", 5, None])
def test_nothing_else_is_a_level(value):
    with pytest.raises(ValueError):
        Level(value)
