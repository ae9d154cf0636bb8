"""Records the game from a PulseAudio server of its own, with a null sink, and measures that.

Needs pulseaudio and pulseaudio-utils; no sound card and no display.
"""

import math
import os
import subprocess
import tempfile
import time
import wave
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game import SOUNDS
from game.session.sounds import Sound
from game.ui.audio import LINGERS
from tools.drive.driver import Driver
from tools.drive.headless import headless
from tools.drive.real_window import output, running, wait_for
from tools.generate.sounds import RATE

_SILENCE = RATE // 5  # So many silent samples part two sounds.
_TOLERANCE = 0.5  # Decibels. A sound played twice would be 3 over.


@contextmanager
def server(socket: Path) -> Iterator[None]:
    sink = f"--load=module-null-sink rate={RATE} channels=1 format=s16le"
    door = f"--load=module-native-protocol-unix socket={socket}"
    with running("pulseaudio", "-n", "--exit-idle-time=-1", sink, door, stderr=subprocess.DEVNULL):
        wait_for("the sound server", socket.exists)
        yield


def record(window: Driver, sounds: Sequence[Sound]) -> list[list[int]]:
    """What is heard, cut at the silences."""
    form = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=50")
    with tempfile.TemporaryFile() as tape:
        with running("parec", "--device=null.monitor", *form, stdout=tape):
            wait_for("the recording", lambda: os.fstat(tape.fileno()).st_size)
            for cue in sounds:
                window.model.sounds.append(cue)
                window.wait()
                time.sleep(len(_shipped(cue)) / RATE + 0.6)
        tape.seek(0)
        return _parted(array("h", tape.read()))


def check_volume(window: Driver, sounds: Sequence[Sound], volume: int) -> None:
    window.model.preferences.change(volume=volume)
    heard = record(window, sounds)
    assert len(heard) == len(sounds), f"{len(sounds)} sounds were played, and {len(heard)} heard"
    errors = [
        _energy(sound) - _energy(_shipped(cue)) - 20 * math.log10(volume / 100)
        for cue, sound in zip(sounds, heard, strict=True)
    ]
    worst = max(map(abs, errors))
    assert worst < _TOLERANCE, errors
    print(f"Volume {volume}: {len(sounds)} heard once each, within {worst:.2f} dB of what was set.")


def check_streams(window: Driver) -> None:
    assert _streams() == 1
    window.wait(LINGERS + 1)
    assert _streams() == 0, "the stream is open while idle"
    check_volume(window, [Sound.RED], 80)
    window.press("ctrl+m")
    assert not record(window, [Sound.WIN]) and _streams() == 0, "the stream is open while muted"
    window.press("ctrl+m")
    print("The stream is closed when idle and when muted, and opens for the next sound.")


def _streams() -> int:
    return len(output("pactl", "list", "short", "sink-inputs").splitlines())


def _shipped(cue: Sound) -> Sequence[int]:
    with wave.open(str(SOUNDS / f"{cue}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def _energy(sound: Sequence[int]) -> float:
    return 10 * math.log10(sum(level * level for level in sound))


def _parted(tape: Sequence[int]) -> list[list[int]]:
    sounds: list[list[int]] = []
    last = -_SILENCE
    for index, level in enumerate(tape):
        if level:
            if index - last >= _SILENCE:
                sounds.append([])
            sounds[-1].append(level)
            last = index
    return sounds


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        socket = Path(scratch, "socket")
        os.environ.update(headless(f"{scratch}/data"), HOME=scratch, XDG_RUNTIME_DIR=scratch)
        os.environ.update(SDL_AUDIODRIVER="pulseaudio", PULSE_SERVER=f"unix:{socket}")
        with server(socket):
            window = Driver("--mute")
            assert _streams() == 0, "--mute opens a stream"
            window.press("ctrl+m")
            check_volume(window, list(Sound), 100)
            check_volume(window, [Sound.BLUE, Sound.WIN], 30)
            check_streams(window)
        time.sleep(1)
        window.wait()  # The device has gone from under an open stream.
        with server(socket):
            check_volume(window, [Sound.BLUE], 80)
            print("Sound comes back after the server has been away.")
            window.close()


if __name__ == "__main__":
    main()
