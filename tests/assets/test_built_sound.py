"""The committed OGG files, by measurement."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import soundfile

from tests.support import ROOT
from tools.assets import sounds, synth
from tools.assets.recipes import Recipes
from tools.assets.score import Song

ASSETS = ROOT / "assets"
SOURCE = ASSETS / "source"


def names(pattern):
    return sorted(f"{path.parent.name}/{path.stem}" for path in ASSETS.glob(f"{pattern}.ogg"))


MUSIC = names("music/*")
EFFECTS = names("sounds/*")
SLOW_MUSIC = [pytest.param(name, marks=pytest.mark.slow) for name in MUSIC]
SONGS = sorted(SOURCE.glob("sound/*/*.song"))


@pytest.fixture(scope="module")
def audio():
    @cache
    def read(name):
        samples, rate = soundfile.read(ASSETS / f"{name}.ogg")
        assert (rate, samples.ndim) == (44_100, 1)
        return samples

    return read


@pytest.fixture(scope="module")
def pieces():
    return dict(sounds.pieces(SOURCE))


def worst_difference(built, wanted):
    """The largest error in any tenth of a second, in dB against the signal there."""
    starts = np.arange(0, max(len(wanted) - 2205, 1), 4410)
    error = np.add.reduceat((built - wanted) ** 2, starts)
    signal = np.add.reduceat(wanted**2 + 1e-4, starts)  # near silence counts as -40 dB
    return 10 * np.log10((error / signal).max())


# Vorbis itself is off by up to -15 dB on noise; a wrong note in the tune is near 0 dB.
CODEC_ERROR = -12


def test_every_source_is_built_and_every_file_has_a_source(pieces):
    assert sorted(pieces) == MUSIC + EFFECTS


@pytest.mark.parametrize("name", SLOW_MUSIC + EFFECTS)
def test_a_file_matches_its_source_with_headroom_and_no_offset(name, audio, pieces):
    built, wanted = audio(name), synth.render(pieces[name])
    assert len(built) == len(wanted), "run python -m tools.build_assets"
    assert worst_difference(built, wanted) < CODEC_ERROR, "run python -m tools.build_assets"
    assert -30 < 20 * np.log10(np.abs(built).max()) < -4
    assert abs(built.mean()) < 0.0005


def test_one_changed_note_counts_as_a_mismatch(audio, tmp_path):
    text = (SOURCE / "sound/music/ember.song").read_text("utf-8")
    (tmp_path / "ember.song").write_text(text.replace("/A5:4", "/G5:4", 1), "utf-8")
    song = Song(tmp_path / "ember.song", Recipes(SOURCE / "sound/band.txt"))
    changed = synth.render(song.piece(loop=True))
    assert worst_difference(audio("music/ember"), changed) > CODEC_ERROR


@pytest.mark.parametrize("name", MUSIC)
def test_music_loops_without_a_click_or_a_gap(name, audio):
    samples = audio(name)
    assert abs(samples[0] - samples[-1]) < 0.01
    assert synth.decibels(samples[-2205:]) > -55
    assert synth.decibels(samples[:2205]) > -40


@pytest.mark.parametrize("name", MUSIC)
def test_music_lasts_long_enough(name, audio):
    low, high = (9.9, 10.1) if name == "music/ember" else (45, 90)
    assert low <= len(audio(name)) / synth.RATE <= high


def test_effects_start_at_once_and_without_a_click(audio):
    for name in EFFECTS:
        samples = np.abs(audio(name))
        assert max(samples[0], samples[-1]) < 0.005, name
        assert samples[: synth.RATE // 30].max() > 0.02 * samples.max(), name


def test_common_effects_are_short_and_come_in_three_pitches(audio):
    varied = {name.removesuffix("-2") for name in EFFECTS if name.endswith("-2")}
    assert {f"sounds/{name}" for name in ("jump", "land", "step", "coin", "stomp")} <= varied
    for name in varied:
        takes = [audio(f"{name}-{number}") for number in (1, 2, 3)]
        assert max(map(len, takes)) < 0.25 * synth.RATE, name
        assert all(worst_difference(*pair) > CODEC_ERROR for pair in combinations(takes, 2)), name


@pytest.mark.parametrize(
    ("name", "seconds"), [("wind_up", 0.6), ("pour", 1.0), ("win", 2.5)], ids=str
)
def test_timed_effects_last_as_long_as_their_action(name, seconds, audio):
    audible = np.flatnonzero(np.abs(audio(f"sounds/{name}-1")) > 0.003)
    assert audible[-1] / synth.RATE == pytest.approx(seconds, rel=0.1)


def test_music_sits_about_six_decibels_below_the_effects(audio):
    typical = np.median([synth.loudest(audio(name)) for name in names("sounds/*-1")])
    for name in MUSIC:
        assert 4.5 < typical - synth.decibels(audio(name)) < 7.5, name


def test_constant_small_noises_are_quieter_than_the_music(audio):
    for name in names("sounds/step-*") + names("sounds/turn-*"):
        assert synth.loudest(audio(name)) < synth.decibels(audio("music/garden")) - 6


def test_all_the_sound_is_a_small_download():
    assert sum(path.stat().st_size for path in ASSETS.glob("*/*.ogg")) < 6_000_000


@pytest.mark.parametrize("path", SONGS, ids=lambda path: path.stem)
def test_no_two_voices_hold_a_semitone_clash(path):
    notes = Song(path, Recipes(SOURCE / "sound/band.txt")).notes
    held = [note for note in notes if note.steps > 2]
    for one, other in combinations(held, 2):
        together = min(one.step + one.steps, other.step + other.steps) - max(one.step, other.step)
        assert together <= 2 or abs(one.pitch - other.pitch) % 12 not in (1, 11), (one, other)
