from array import array
from itertools import pairwise

import pygame
import pytest

from game.examples.shared import sound


def test_a_tone_has_its_pitch_and_length_and_fades_out():
    samples = array("h", sound.synthesise(sound.Tone(300, 500, 0.5)))
    assert len(samples) == sound.SAMPLE_RATE // 2
    assert sum(a > 0 >= b for a, b in pairwise(samples)) == pytest.approx(200, abs=1)
    assert max(samples[-50:]) < max(samples) / 100


def test_the_mixer_may_not_change_the_format(monkeypatch):
    """No driver that tests can open asks for another one, so this looks at the request."""
    requests = []
    monkeypatch.setattr(pygame.mixer, "pre_init", lambda *_, **options: requests.append(options))
    sound.prepare()
    assert requests == [{"allowedchanges": 0}]
