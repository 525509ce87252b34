"""Sound effects and music, by file name. With no sound device, every call does nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import pygame

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
CHANNELS = 16  # effects that can play at once
FADE_IN_MS = 250
SUFFIXES = (".ogg", ".wav", ".mp3")


class Speaker:
    """Plays the files in a folder's `sounds` and `music`.

    `play("jump")` plays jump.ogg or jump.wav, or jump-1.ogg, jump-2.ogg and so on in turn.
    A name with no file is silent.
    """

    def __init__(self, folder: Path, *, mute: bool = False) -> None:
        self.music: str | None = None  # what is playing, or would be
        self._effect_volume = 1.0
        self._effect_files: dict[str, list[Path]] = {}
        self._music_files: dict[str, list[Path]] = {}
        self._takes: dict[str, Iterator[pygame.mixer.Sound]] = {}
        self._is_on = False
        if not mute:
            with suppress(pygame.error, NotImplementedError):
                # Always stereo, which SDL converts for the device. Panning needs that.
                pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_SAMPLES, allowedchanges=0)
                pygame.mixer.set_num_channels(CHANNELS)
                self._effect_files = _files_by_name(folder / "sounds")
                self._music_files = _files_by_name(folder / "music")
                self._is_on = True
        self._unloaded = list(self._effect_files)

    def set_volumes(self, music: float, effects: float) -> None:
        """From 0 to 1. They are squared, so that equal steps sound about equally large."""
        self._effect_volume = effects**2
        if self._is_on:
            pygame.mixer.music.set_volume(music**2)

    def warm_up(self) -> None:
        """Call once a tick: it decodes one effect, so that neither starting nor playing stalls."""
        if self._unloaded:
            self._takes_of(self._unloaded.pop())

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1, the left, to 1."""
        if name in self._effect_files:
            sound = next(self._takes_of(name))
            sound.set_volume(self._effect_volume)
            channel = pygame.mixer.find_channel(force=True)
            channel.play(sound)
            channel.set_volume(min(1 - pan, 1), min(1 + pan, 1))

    def play_music(self, name: str | None) -> None:
        """Loop a tune, or with None be quiet. Asking for the one that is on changes nothing."""
        if name == self.music:
            return
        self.music = name
        if self._is_on:
            pygame.mixer.music.stop()  # no fade-out: load() would wait for it
        if name in self._music_files:
            pygame.mixer.music.load(self._music_files[name][0])
            pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)

    def _takes_of(self, name: str) -> Iterator[pygame.mixer.Sound]:
        if name not in self._takes:
            sounds = [pygame.mixer.Sound(path) for path in self._effect_files[name]]
            self._takes[name] = cycle(sounds)
        return self._takes[name]


def _files_by_name(folder: Path) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*"), key=str):
        if path.suffix.lower() in SUFFIXES:
            name = re.sub(r"-\d+$", "", path.stem)
            files.setdefault(name, []).append(path)
    return files
