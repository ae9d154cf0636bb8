"""What the player sees when the worker dies, hangs, or cannot be started."""

import signal

import pytest

from tests.games import note, press_for_help

needs_signals = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop one")


def test_a_search_that_dies_is_logged_and_started_again(start, data_folder):
    window = start("--board 4x4x4 --level master")
    window.click("1a1")
    window.model.jobs.worker.process.kill()
    window.settle()
    assert (len(window.moves), window.session.game.easiest_level) == (2, "master")
    assert "process ended" in (data_folder / "fourfold-errors.log").read_text()


@needs_signals
def test_a_stopped_worker_never_blocks_the_window_and_is_replaced(start):
    window = start("--board 3x3 --level master")
    window.click("b2")
    window.settle()
    window.model.jobs.worker.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        press_for_help(window, "ctrl+z")
        window.click("a1")
    window.model.jobs.patience = 3
    window.settle()
    assert window.moves == ["a1", "b2"]


def test_a_search_that_cannot_start_gives_way_to_beginner_for_one_move(start, monkeypatch):
    window = start("--board 4x4x4 --level expert")
    with monkeypatch.context() as patch:
        patch.setattr("sys.executable", "/no/such/python")
        window.click("1a1")
        window.settle()
    assert "Beginner has made this move" in window.desktop.front.text
    assert (len(window.moves), window.session.game.easiest_level) == (2, "beginner")
    press_for_help(window, "enter", "ctrl+z")
    window.click("1a1")
    assert window.model.jobs.has_work


def test_failing_hints_say_so_and_leave_master_as_it_is(start, monkeypatch):
    window = start("--board 3x3 --level master")
    with monkeypatch.context() as patch:
        patch.setattr("sys.executable", "/no/such/python")
        for _ in range(2):
            press_for_help(window, "ctrl+h")
            window.settle()
            assert "could not work that out" in note(window)
    press_for_help(window, "ctrl+h")
    window.settle()
    assert window.board.picture.star is not None
    window.click("a1")
    window.settle()
    assert (window.moves, window.session.game.easiest_level) == (["a1", "b2"], "master")
