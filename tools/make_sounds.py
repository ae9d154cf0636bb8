"""Writes sounds/*.wav: square and triangle waves, as a sound chip would have made them."""

import wave
from array import array
from collections.abc import Callable, Iterator
from pathlib import Path

from game.paths import SOUNDS
from game.play.cues import Cue

RATE = 22050
Voice = Callable[[float], float]  # From the place in one cycle, 0 to 1, to a level, -1 to 1.
Note = tuple[int, float]  # Semitones above middle C, and seconds.


def square(phase: float) -> float:
    return 0.45 if phase < 0.5 else -0.45


def triangle(phase: float) -> float:
    return round(8 * (4 * abs(phase - 0.5) - 1)) / 8  # In steps, for the buzz of a 4-bit chip.


TUNES: dict[Cue, tuple[Voice, list[Note]]] = {
    Cue.BLUE: (triangle, [(12, 0.04), (19, 0.08)]),
    Cue.RED: (triangle, [(9, 0.04), (2, 0.08)]),
    Cue.REFUSED: (square, [(-15, 0.06), (-16, 0.1)]),
    Cue.WIN: (square, [(7, 0.08), (12, 0.08), (16, 0.08), (14, 0.08), (19, 0.1), (24, 0.36)]),
    Cue.LOSS: (triangle, [(7, 0.14), (3, 0.14), (2, 0.14), (-5, 0.42)]),
    Cue.TIE: (triangle, [(9, 0.12), (14, 0.12), (9, 0.28)]),
}


def samples(voice: Voice, notes: list[Note]) -> Iterator[int]:
    for semitones, seconds in notes:
        pitch, length = 261.63 * 2 ** (semitones / 12), round(seconds * RATE)
        for index in range(length):
            # Each note swells for 2 ms and dies away to nothing, so that none clicks.
            loudness = min(1, index / 44) * (1 - index / length) ** 0.7
            yield round(11000 * loudness * voice(index * pitch / RATE % 1))


def write_sounds(folder: Path) -> None:
    for cue, (voice, notes) in TUNES.items():
        with wave.open(str(folder / f"{cue}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", samples(voice, notes)).tobytes())


if __name__ == "__main__":
    write_sounds(SOUNDS)
