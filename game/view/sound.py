"""Sound effects and music. With no sound device, every call does nothing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle, takewhile
from pathlib import Path

import pygame

from game.paths import assets_folder

CHANNELS = 16
FADE_IN_MS = 250


class Speaker:
    def __init__(self, *, mute: bool = False) -> None:
        self.music: str | None = None  # what is playing, or would be
        self._effect_volume = self._music_volume = 1.0
        self._takes: dict[str, Iterator[pygame.mixer.Sound]] = {}
        self._unloaded: list[str] = []
        self._is_on = False
        if not mute:
            with suppress(pygame.error, NotImplementedError):
                pygame.mixer.init(44100, buffer=512)
                pygame.mixer.set_num_channels(CHANNELS)
                self._unloaded = [path.stem[:-2] for path in _folder().glob("*-1.ogg")]
                self._is_on = True

    def set_volumes(self, music: float, effects: float) -> None:
        """From 0 to 1. They are squared, as equal steps of that sound equal."""
        self._music_volume, self._effect_volume = music**2, effects**2
        if self._is_on:
            pygame.mixer.music.set_volume(self._music_volume)

    def warm_up(self) -> None:
        """Call once a tick: it decodes one effect, so that neither starting nor playing stalls."""
        if self._unloaded:
            self._takes_of(self._unloaded.pop())

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1, the left, to 1."""
        if self._is_on and (sound := next(self._takes_of(name), None)):
            channel = pygame.mixer.find_channel(force=True)
            channel.play(sound)
            volume = self._effect_volume
            channel.set_volume(volume * min(1 - pan, 1), volume * min(1 + pan, 1))

    def play_music(self, name: str | None) -> None:
        """Loop a tune, or with None be quiet. Asking for the one that is on changes nothing."""
        if name == self.music:
            return
        self.music = name
        if self._is_on:
            pygame.mixer.music.stop()  # no fade-out: load() would wait for it
            if name:
                pygame.mixer.music.load(assets_folder() / "music" / f"{name}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)

    def _takes_of(self, name: str) -> Iterator[pygame.mixer.Sound]:
        """Common effects come in a few pitches, which take turns."""
        if name not in self._takes:
            paths = takewhile(Path.is_file, (_folder() / f"{name}-{n}.ogg" for n in count(1)))
            self._takes[name] = cycle([pygame.mixer.Sound(path) for path in paths])
        return self._takes[name]


def _folder() -> Path:
    return assets_folder() / "sounds"
