import json
import os
import subprocess
import sys

import pytest

from game import __version__
from tests.games import MAIN, ROOT, TIED, answers, run
from tests.reference import reference


def test_the_engine_answers_each_line_and_goes_on_after_an_error(data_folder):
    lines = [
        "# note",
        "3X3 a1, b2, b1",
        "",
        "3x3 d1",
        "3x3 a1 a2 b1 b2 c1",
        f"5x5 {' '.join(TIED)}",
    ]
    done = run("engine", stdin="\n".join(lines).encode())
    found = answers(done)
    assert all(isinstance(answer.pop("ms"), float) for answer in found)
    assert found[0] == {
        "position": "3x3 a1 b2 b1",
        "status": "playing",
        "move": "c1",
        "value": "draw",
    }
    assert found[1].keys() == {"status", "error"} and "d1" in found[1]["error"]
    assert (found[2]["status"], found[2]["rows"]) == ("won", [["a1", "b1", "c1"]])
    assert found[3] == {"position": lines[-1], "status": "tied"}
    assert done.returncode == 1 and not data_folder.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_engine_reads_typed_lines_in_any_common_encoding(encoding):
    typed = reference("typed")
    done = run(
        "engine", "--level", "beginner", stdin="\r\n".join(it for it, _ in typed).encode(encoding)
    )
    for answer, (_, expected) in zip(answers(done), typed, strict=True):
        if expected.startswith("error:"):
            assert expected.removeprefix("error: ") in answer["error"]
        else:
            assert answer["position"] == expected


def test_the_engine_answers_at_once_and_never_imports_pygame(tmp_path):
    command = [sys.executable, "-X", "importtime", *MAIN[1:], "engine"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with (
        (tmp_path / "imports").open("w") as log,  # More than a pipe holds on Windows.
        subprocess.Popen(command, text=True, stderr=log, **pipes) as engine,
    ):
        print("3x3 a1 b2 b1", file=engine.stdin, flush=True)
        assert json.loads(engine.stdout.readline())["move"] == "c1"
    imports = (tmp_path / "imports").read_text()
    assert "game.logic.engine.opponents.move_choice" in imports and "pygame" not in imports
    assert engine.returncode == 0


def test_the_same_seed_gives_the_same_moves_and_they_vary():
    def moves(seed):
        done = run("engine", "--level", "expert", "--seed", seed, stdin=b"4x4x4\n" * 8)
        return [answer["move"] for answer in answers(done)]

    first = moves(1)
    assert first == moves(1) != moves(2) and len(set(first)) > 1


def test_an_overlong_line_is_refused_and_the_next_is_answered():
    done = run("engine", stdin=b"3x3 " + b"a1 " * 100_000 + b"\n3x3 b2\n")
    refused, answered = answers(done)
    assert "over 64 KB" in refused["error"] and answered["status"] == "playing"


def test_review_answers_a_file_or_standard_input():
    path = ROOT / "tests/storage/released/1/series.txt"
    (from_file,) = answers(run("review", path))
    piped, line = answers(run("review", stdin=path.read_bytes() + b"3x3 b2 b1\n"))
    assert from_file["moves"] == piped["moves"] and len(piped["moves"]) == 3
    good, bad = line["moves"]
    assert (good["mistake"], good["better"]) == (False, None)
    assert (bad["move"], bad["before"], bad["after"], bad["mistake"]) == (
        "b1",
        "draw",
        "loss",
        True,
    )
    assert bad["better"] in ("a1", "c1", "a3", "c3") and "b1" in bad["why"]


def test_analyse_gives_every_square_and_goes_on_after_an_error(tmp_path):
    path = tmp_path / "positions.txt"
    path.write_text("3x3 a1 a2 b1 b2\n3x3 d1\n# note\n3x3 a1 a2 b1 b2 c1\n")
    done = run("analyse", path)
    playing, refused, won = answers(done)
    assert (playing["move"], playing["value"]) == ("c1", "win")
    assert list(playing["squares"]) == ["c1", "c2", "a3", "b3", "c3"]
    assert playing["squares"]["c2"] == {"value": "draw"}
    loss = {"value": "loss", "line": ["a3", "c2"], "moves": 1, "exact": True}
    assert playing["squares"]["a3"] == loss
    assert "d1" in refused["error"] and done.returncode == 1
    assert (won["status"], won["squares"]) == ("won", {})


def test_analyse_reads_a_saved_game_from_a_file_or_standard_input():
    path = ROOT / "tests/storage/released/1/series.txt"
    (from_file,) = answers(run("analyse", path))
    (piped,) = answers(run("analyse", stdin=path.read_bytes()))
    assert from_file["squares"] == piped["squares"] != {}


def test_review_of_a_missing_file_names_the_cause():
    done = run("review", "no-such.txt")
    assert done.returncode == 1 and "no such file" in done.stderr
    assert answers(done)[0]["status"] == "error"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--board", "6x6"], "6x6"),
        (["--players", "3"], "--players"),
        (["--colour"], "--colour"),
        (["engine", "--level", "best"], "best"),
        (["engine", "--seed", "x"], "--seed"),
        (["game.txt", "--board", "3x3"], "not allowed with"),
    ],
)
def test_a_bad_flag_is_named(arguments, cause):
    done = run(*arguments)
    assert done.returncode == 2 and cause in done.stderr.splitlines()[-1]


def test_version_and_help():
    assert run("--version").stdout.strip() == f"Fourfold {__version__}"
    assert "engine" in run("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so_and_exits():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = run(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert done.returncode == 1 and "no display" in done.stderr


def test_without_the_packages_it_says_in_one_line_what_to_do():
    done = subprocess.run([sys.executable, "-S", *MAIN[1:]], capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "play." in line


def test_an_unexpected_error_is_logged_and_the_autosave_is_kept(
    start, monkeypatch, capsys, data_folder
):
    from game.cli import main

    start("--board 3x3 --players 2").click("b2")
    monkeypatch.setattr("game.shell.main_loop.App.run", lambda app: 1 / 0)
    monkeypatch.setattr("pygame.quit", lambda: None)
    assert main([]) == 1
    log = data_folder / "fourfold-errors.log"
    assert str(log) in capsys.readouterr().err and "ZeroDivisionError" in log.read_text()
    assert start().moves == ["b2"]


def test_a_game_opens_without_loading_the_other_screens_the_coach_or_the_engine():
    code = (
        "import sys; from tools.drive.driver import Driver;"
        "window = Driver('--board', '4x4x4'); window.close(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "game.scenes.play.scene" in loaded
    assert not {
        f"game.scenes.{it}"
        for it in ("start.scene", "history.past_games", "learn.puzzle", "study.study_board")
    } & set(loaded)
    assert not {"game.logic.coach.reasons", "game.logic.engine.analysis"} & set(loaded)


def test_an_effort_is_a_whole_number():
    assert answers(run("review", "--effort", 2, stdin=b"3x3 b2 a2"))[0]["turning_point"] == 1
    for command in ("analyse", "review"):
        refused = run(command, "--effort", 0)
        assert refused.returncode == 2 and "'0' is not a whole number" in refused.stderr
