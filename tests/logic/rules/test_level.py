import pytest

from game.logic.rules.level import NAMED_LEVELS, Level


def test_the_ladder_is_as_released_games_and_programs_know_it():
    """Kept games store these words, and `--level` takes them or the rung."""
    words = [
        "1",
        "2",
        "3",
        "4",
        "beginner",
        "6",
        "7",
        "intermediate",
        "9",
        "expert",
        "11",
        "master",
    ]
    for rung, word in enumerate(words, start=1):
        assert (str(Level(str(rung))), Level(word).rung) == (word, rung)
    assert [level.rung for level in NAMED_LEVELS] == [5, 8, 10, 12]


@pytest.mark.parametrize("value", ["0", "13", "05", "", "grandmaster", 5, None])
def test_nothing_else_is_a_level(value):
    with pytest.raises(ValueError):
        Level(value)
