import pytest

from game.testing import Player


def test_a_failure_shows_the_recent_changes():
    with pytest.raises(AssertionError, match=r"(?s)'paused'.*title -> options \(on options\)"):
        Player().choose("Options").expect("paused")


def test_a_missing_item_and_an_unknown_key_are_named():
    with pytest.raises(AssertionError, match="'Cheats'"):
        Player().choose("Cheats")
    with pytest.raises(ValueError, match="'spce'"):
        Player().press("spce")
