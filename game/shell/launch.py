"""From the command line's options to a running window, and a clear word if that fails."""

import os
import sys
import textwrap
import traceback
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ..scenes.scene import Screen
from ..text.translation import _, sentences

# SDL reads these as it starts. A player's own settings win.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # Else SIGTERM would only close help.
os.environ.setdefault("SDL_MOUSE_DOUBLE_CLICK_RADIUS", "5")  # Its own 32 spans two squares.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Else Windows hides the words that it offers.
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "fourfold")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Else Windows blurs us.
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "fourfold")
os.environ.setdefault("SDL_AUDIO_DEVICE_APP_NAME", "Fourfold")

import pygame

from ..logic.rules.board import BOARDS
from ..logic.rules.level import Level
from ..logic.rules.series import First
from ..session.current_series import Session
from ..session.model import Model
from ..storage.data_folder import data_folder, log_error
from ..ui.text import printable
from .main_loop import App

_UNSEEN_DRIVERS = ("offscreen", "dummy")
# Without these a Wayland window has no picture, or on GNOME no title bar.
_FOR_WAYLAND = ("libEGL.so.1", "libGL.so.1", "libdecor-0.so.0")


def launch(options: Namespace) -> int:
    if problem := _start_display():
        _complain(f"there is no display to open a window on ({problem})")
        return 1
    app = None
    try:
        app = create_app(options)
        app.run()
    except Exception as error:
        message = unexpected_error(error, log_error(data_folder(), traceback.format_exc()))
        _complain(message)
        _show_message_box(message)
        return 1
    finally:
        if app:
            app.close()
        pygame.quit()
    return 0


def create_app(options: Namespace) -> App:
    model = Model(data_folder(), options.seed, options.mute)
    session = model.session
    _apply_choices(session, options)
    asks_who = len(model.people.everybody) > 1 and not (options.board or options.file)
    is_under_way = session.series.is_waiting and not (session.game.is_over or asks_who)
    app = App(model, Screen.GAME if options.board or is_under_way else Screen.START)
    if options.speak:
        app.desktop.set_speech(True)
    if asks_who:
        from ..scenes.start.players import PlayersDialog

        app.desktop.push(PlayersDialog(app.desktop))
    if options.file:
        if problem := app.desktop.files.open(options.file, options.players):
            _complain(problem)
        elif options.level and not session.game.is_over:  # The flag outranks the file's level.
            session.choose_level(Level(options.level))
    return app


def _apply_choices(session: Session, options: Namespace) -> None:
    other_players = options.players not in (None, session.series.players)
    if options.board or (other_players and not options.file):
        session.new_series(BOARDS.get(options.board), options.players)
    if options.first:
        session.choose_first(First(options.first), everywhere=True)
    if options.level:
        session.choose_level(Level(options.level), everywhere=not options.board)


def _start_display() -> str:
    """Gives what is wrong, or nothing. SDL itself would run unseen for ever."""
    if os.environ.get("WAYLAND_DISPLAY") and _can_load(_FOR_WAYLAND):
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")  # XWayland is blurred when scaled.
    try:
        pygame.display.init()
    except pygame.error as error:
        return str(error)
    pygame.font.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        return "neither X11 nor Wayland answers"
    return ""


def _can_load(libraries: tuple[str, ...]) -> bool:
    import ctypes

    try:
        return all(ctypes.CDLL(name) for name in libraries)
    except OSError:
        return False


def _complain(text: str) -> None:
    if sys.stderr:  # There is none after a double click on Windows.
        print(f"fourfold: {printable(' '.join(text.split()))}", file=sys.stderr)


def _show_message_box(text: str) -> None:
    """The system's own, since ours may be what broke."""
    with suppress(pygame.error):
        if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
            lines = (line for part in text.split("\n") for line in textwrap.wrap(part, 72) or [""])
            pygame.display.message_box("Fourfold", "\n".join(map(printable, lines)), "error")


def unexpected_error(error: Exception, log: Path | None) -> str:
    where = _("The details are in {log}.", log=log) if log else _("No log could be written.")
    return "\n\n".join(
        [
            _("Fourfold has met an unexpected error."),
            f"{type(error).__name__}: {error}",
            sentences(_("Your game is saved up to the last move."), where),
        ]
    )
