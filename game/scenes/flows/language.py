"""Puts the whole window into the language that the settings ask for."""

import pygame

from ...help.panels import panels
from ...storage.settings import Settings
from ...wording.languages import LANGUAGES, desktop_language, speak


def follow_language(settings: Settings) -> None:
    if settings.language in LANGUAGES:
        speak(settings.language)
    else:
        speak(desktop_language(it["language"] for it in pygame.system.get_pref_locales()))
    panels.cache_clear()
