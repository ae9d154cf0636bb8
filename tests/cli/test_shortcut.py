import shutil
import subprocess
import sys

import pytest

from game.cli.shortcut import _add_to_linux_menu, install_shortcut
from tests.games import ROOT, run

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")


@on_linux
def test_the_shortcut_names_this_copy_and_its_icon(home):
    assert run("--install-shortcut").returncode == 0
    entry = home / ".local/share/applications/fourfold.desktop"
    assert f'Exec="{ROOT / "play.sh"}" %f' in entry.read_text()
    assert (home / ".local/share/icons/hicolor/256x256/apps/fourfold.png").is_file()


@on_linux
@pytest.mark.parametrize("name", ["100% fun", "%f", "a=b", 'Zoë\'s "$HOME" `x` \\'])
def test_the_entry_starts_the_game_from_a_folder_of_any_name(home, name):
    script = home / name / "play.sh"
    script.parent.mkdir()
    script.write_text("#!/bin/sh\necho started\n")
    script.chmod(0o755)
    entry = _add_to_linux_menu(home, [str(script)])
    program = entry.read_text().partition('Exec="')[2].partition('" ')[0]
    assert not {"%", "="} & set(program)
    if validator := shutil.which("desktop-file-validate"):
        assert subprocess.run([validator, entry], capture_output=True).stdout == b""
    if gio := shutil.which("gio"):
        assert subprocess.run([gio, "launch", entry], capture_output=True).stdout == b"started\n"


@pytest.mark.skipif(sys.platform != "win32", reason="Windows writes the link")
def test_on_windows_it_is_a_link_in_the_start_menu(home, monkeypatch):
    monkeypatch.setenv("APPDATA", str(home))
    assert install_shortcut() == 0
    link = (home / "Microsoft/Windows/Start Menu/Programs/Fourfold.lnk").read_bytes()
    assert str(ROOT / "main.py").encode("utf-16-le") in link
    assert (home / "Fourfold/fourfold.ico").read_bytes().startswith(b"\0\0\1\0")


def test_on_a_mac_it_says_that_it_cannot(monkeypatch, capsys):
    monkeypatch.setattr("sys.platform", "darwin")
    assert install_shortcut() == 1 and "Linux or Windows" in capsys.readouterr().err
