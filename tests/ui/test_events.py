import pygame
import pytest

from game.ui.input import EventFilter


@pytest.mark.parametrize(("second_receiver", "admitted"), [("dialog", True), ("board", False)])
def test_the_second_click_of_a_pair_goes_only_where_the_first_went(second_receiver, admitted):
    first, second = (pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, clicks=n) for n in (1, 2))
    events = EventFilter()
    assert events.admits(first, "dialog")
    assert events.admits(second, second_receiver) == admitted and second.is_second
