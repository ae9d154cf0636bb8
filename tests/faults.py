"""Errors as a player reads them."""

import re
from contextlib import contextmanager

import pytest

from game.logic.rules.errors import InputError
from game.text.faults import cause_of


@contextmanager
def refused(cause):
    with pytest.raises(InputError) as caught:
        yield
    assert re.search(cause, cause_of(caught.value)), cause_of(caught.value)
