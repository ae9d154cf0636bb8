"""Writes sounds/*.wav: square and triangle waves, as a sound chip would have made them."""

import wave
from array import array
from collections.abc import Callable, Iterator
from pathlib import Path

from game import SOUNDS
from game.logic.rules.series import Colour
from game.session.sounds import Sound, move_sound

RATE = 22050
Voice = Callable[[float], float]  # From the place in one cycle, 0 to 1, to a level, -1 to 1.
Note = tuple[int, float]  # Semitones above middle C, and seconds.


def square(phase: float) -> float:
    return 0.52 if phase < 0.5 else -0.52


def triangle(phase: float) -> float:
    return round(8 * (4 * abs(phase - 0.5) - 1)) / 8  # In steps, for the buzz of a 4-bit chip.


_SCALE = (0, 2, 4, 7, 9, 12)  # Pentatonic, so that any two layers sound well together.
_MOVES = {Colour.BLUE: [(12, 0.04), (19, 0.08)], Colour.RED: [(9, 0.04), (2, 0.08)]}
_CALL = [(7, 0.09), (7, 0.09), (7, 0.09), (12, 0.3), (7, 0.12), (12, 0.12), (16, 0.3)]

TUNES: dict[Sound, tuple[Voice, list[Note]]] = {
    **{
        move_sound(colour, layer): (triangle, [(pitch + step, length) for pitch, length in notes])
        for colour, notes in _MOVES.items()
        for layer, step in enumerate(_SCALE)
    },
    Sound.REFUSED: (square, [(-15, 0.06), (-16, 0.1)]),
    Sound.SPLIT: (square, [(12, 0.05), (18, 0.05), (12, 0.05), (18, 0.14)]),
    Sound.WIN: (square, [(7, 0.08), (12, 0.08), (16, 0.08), (14, 0.08), (19, 0.1), (24, 0.36)]),
    Sound.LOSS: (triangle, [(7, 0.14), (3, 0.14), (2, 0.14), (-5, 0.42)]),
    Sound.TIE: (triangle, [(9, 0.12), (14, 0.12), (9, 0.28)]),
    Sound.SOLVED: (triangle, [(12, 0.07), (16, 0.07), (19, 0.07), (24, 0.3)]),
    Sound.MEDAL: (
        triangle,
        [(19, 0.06), (24, 0.06), (28, 0.06), (24, 0.06), (28, 0.06), (31, 0.5)],
    ),
    Sound.FANFARE: (square, [*_CALL, (12, 0.12), (16, 0.12), (19, 0.24), (16, 0.12), (24, 0.6)]),
}


def samples(voice: Voice, notes: list[Note]) -> Iterator[int]:
    for semitones, seconds in notes:
        pitch, length = 261.63 * 2 ** (semitones / 12), round(seconds * RATE)
        for index in range(length):
            # Each note swells for 2 ms and dies away to nothing, so that none clicks.
            loudness = min(1, index / 44) * (1 - index / length) ** 0.7
            yield round(10900 * loudness * voice(index * pitch / RATE % 1))


def write_sounds(folder: Path) -> None:
    for cue, (voice, notes) in TUNES.items():
        with wave.open(str(folder / f"{cue}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", samples(voice, notes)).tobytes())


if __name__ == "__main__":
    write_sounds(SOUNDS)
