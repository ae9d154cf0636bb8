"""The shipped sounds, measured: none clips, clicks or stands out."""

import math
import wave
from array import array
from itertools import pairwise

import pytest

from game import SOUNDS
from game.logic.rules.series import Colour
from game.session.sounds import Sound, move_sound
from game.ui.audio import VOICES
from tools.generate.sounds import RATE, TUNES, write_sounds

FAINT = 2**15 / 100


def levels(cue, folder=SOUNDS):
    with wave.open(str(folder / f"{cue}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def decibels(cue):
    """Of the loudest twentieth of a second."""
    sound, span = levels(cue), RATE // 20
    windows = (sound[start : start + span] for start in range(0, len(sound), span // 2))
    return 10 * math.log10(max(sum(it * it for it in window) for window in windows) / span)


def test_the_shipped_sounds_are_the_generators(tmp_path):
    write_sounds(tmp_path)
    assert {path.stem for path in SOUNDS.iterdir()} == set(Sound)
    for cue in Sound:  # Another system's maths library may round the last bit differently.
        pairs = zip(levels(cue), levels(cue, tmp_path), strict=True)
        assert sum(abs(one - other) > 1 for one, other in pairs) < 3, cue


@pytest.mark.parametrize("cue", Sound)
def test_none_clips_or_clicks(cue):
    sound = levels(cue)
    assert VOICES * max(map(abs, sound)) < 2**15
    assert abs(sum(sound)) / len(sound) < FAINT, "an offset thumps"
    joint = 0
    for _, seconds in [(0, 0), *TUNES[cue][1]]:
        joint += round(seconds * RATE)
        assert max(map(abs, sound[max(0, joint - 2) : joint + 2])) < FAINT


def test_none_is_much_louder_than_the_rest():
    measured = list(map(decibels, Sound))
    assert max(measured) - min(measured) < 4


@pytest.mark.parametrize("colour", Colour)
def test_each_layer_is_higher_than_the_one_before(colour):
    def crossings(layer):
        signs = [level > 0 for level in levels(move_sound(colour, layer)) if level]
        return sum(one != other for one, other in pairwise(signs))

    assert all(crossings(layer + 1) > 1.08 * crossings(layer) for layer in range(5))
    assert move_sound(colour, 0) == colour and move_sound(colour, 99).startswith(colour)
