import pygame

from game.ui.audio import LINGERS, RETRIES_AFTER


def test_the_device_is_held_only_around_sounds(start):
    window = start("--board 3x3 --players 2 --mute")
    window.click("a1")
    assert not pygame.mixer.get_init()
    window.press("ctrl+m")
    window.wait(LINGERS + 1)
    assert not pygame.mixer.get_init()
    window.click("b2")
    assert pygame.mixer.get_init()
    window.press("ctrl+m")
    assert not pygame.mixer.get_init()


def test_sound_goes_with_the_headphones_and_comes_back_with_a_device(start, monkeypatch):
    def no_device(**options):
        raise pygame.error("no such device")

    window = start("--board 3x3 --players 2")
    with monkeypatch.context() as unplugged:
        unplugged.setattr(pygame.mixer, "init", no_device)
        window.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
        window.click("a1")
        assert not window.desktop.has_audio and not pygame.mixer.get_init()
    window.wait(RETRIES_AFTER + 1)
    window.click("b2")
    assert window.desktop.has_audio and pygame.mixer.get_init()
