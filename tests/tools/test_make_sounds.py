from game.paths import SOUNDS
from game.play.cues import Cue
from tools.make_sounds import write_sounds


def test_the_shipped_sounds_are_the_generators(tmp_path):
    write_sounds(tmp_path)
    for name in (f"{cue}.wav" for cue in Cue):
        assert (tmp_path / name).read_bytes() == (SOUNDS / name).read_bytes()
