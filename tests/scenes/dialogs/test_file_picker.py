"""Drives, servers and the usual folders, in Open and Save as."""

import os
import sys
from pathlib import PureWindowsPath

import pytest

from game.scenes.dialogs import file_picker


@pytest.mark.parametrize("chord", ["ctrl+o", "ctrl+s"])
@pytest.mark.parametrize("typed", ["E:", "E:\\", r"\\nas\games", "//nas/games/", "nowhere/"])
def test_an_absent_drive_or_server_is_said_to_be_so(start, monkeypatch, chord, typed):
    def unreachable(path):
        raise OSError(53, "The network path was not found")

    window = start("--board 3x3")
    window.press(chord)
    picker = window.desktop.front
    picker.folder = PureWindowsPath("C:/Users/Zoë")
    with monkeypatch.context() as windows:  # No real drive or server is asked.
        windows.setattr(file_picker, "Path", PureWindowsPath)
        windows.setattr(file_picker, "is_folder", lambda path: False)
        windows.setattr(os, "scandir", unreachable)
        window.type(typed)
        window.press("enter")
    assert window.desktop.front is picker and "was not found" in picker._problem
    assert "::" not in picker._problem


def test_drives_are_listed_by_their_letters(start, monkeypatch):
    monkeypatch.setattr(file_picker, "_drive_letters", lambda: "CE")
    window = start()
    window.press("ctrl+o", "shift+tab", "space")
    assert window.desktop.front.files.lines == ["[C:\\]", "[E:\\]"]
    window.push("My folder")
    assert window.desktop.front.files.lines == ["[..]"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps them in its registry")
def test_desktop_and_documents_are_found_under_their_translated_names(start, home, monkeypatch):
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    for name in (".config", "Dokumente"):
        (home / name).mkdir()
    (home / ".config/user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME/Dokumente"\n')
    window = start("--board 3x3")
    window.press("ctrl+s")
    assert not window.button("Desktop").is_enabled()
    window.push("Documents")
    window.push("Save")
    assert (home / "Dokumente/fourfold-3x3.txt").is_file()


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows itself")
def test_windows_names_its_drives(monkeypatch):
    monkeypatch.undo()
    assert PureWindowsPath("C:/") in file_picker.drives()
