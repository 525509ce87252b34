"""What is printed on each key, in the player's layout."""

from functools import cache

import pygame

from .bindings import SCANCODE_COUNT

LATIN_LETTERS = range(0x21, 0x180)  # code points

NAMES = {
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_NONUSBACKSLASH: "\\",
    pygame.KSCAN_LSHIFT: "L Shift",
    pygame.KSCAN_RSHIFT: "R Shift",
    pygame.KSCAN_LCTRL: "L Ctrl",
    pygame.KSCAN_RCTRL: "R Ctrl",
    pygame.KSCAN_LALT: "L Alt",
    pygame.KSCAN_RALT: "R Alt",
}
US_PUNCTUATION = {
    pygame.KSCAN_GRAVE: "`",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}

ACUTE = "\N{ACUTE ACCENT}"
# A dead key puts an accent on the next letter, and on Linux SDL gives it no name. So each entry
# is a letter that marks a layout, with the dead keys of that layout.
DEAD_KEYS = {
    "ß": {pygame.KSCAN_GRAVE: "^", pygame.KSCAN_EQUALS: ACUTE},  # German
    "Ù": {pygame.KSCAN_LEFTBRACKET: "^"},  # French and Belgian
    "Ñ": {pygame.KSCAN_LEFTBRACKET: "`", pygame.KSCAN_APOSTROPHE: ACUTE},  # Spanish
    "Å": {pygame.KSCAN_EQUALS: ACUTE, pygame.KSCAN_RIGHTBRACKET: "¨"},  # Nordic
    "«": {pygame.KSCAN_RIGHTBRACKET: ACUTE, pygame.KSCAN_BACKSLASH: "~"},  # Portuguese
    "Ç": {pygame.KSCAN_LEFTBRACKET: ACUTE, pygame.KSCAN_APOSTROPHE: "~"},  # Brazilian
    "§": {pygame.KSCAN_EQUALS: "^", pygame.KSCAN_RIGHTBRACKET: "¨"},  # Swiss
}


def key_name(scancode: int) -> str:
    printed = _layout() if pygame.display.get_init() else {}
    return printed.get(scancode) or _us_names().get(scancode, f"Key {scancode}")


def forget_layout() -> None:
    """Call when the player has changed layout."""
    _layout.cache_clear()


@cache
def _layout() -> dict[int, str]:
    """What is printed on each key that has a Latin letter or a sign, by its scancode."""
    # pygame has no call that gives a letter's scancode. But this type, which `key.get_pressed`
    # returns, looks that up when it is indexed, so fill one with the scancodes themselves.
    scancodes = pygame.key.ScancodeWrapper(range(SCANCODE_COUNT))  # type: ignore[arg-type]
    letters = [letter for letter in map(chr, LATIN_LETTERS) if letter.isprintable()]
    printed = {int(scancodes[ord(letter)]): _capital(letter) for letter in letters}
    printed.pop(pygame.KSCAN_UNKNOWN, None)
    if "Q" not in printed.values():  # another alphabet, whose keyboards show the US letters too
        return {}
    matches = (keys for letter, keys in DEAD_KEYS.items() if letter in printed.values())
    dead_keys = next(matches, {})
    return dict.fromkeys(US_PUNCTUATION, "Accent") | dead_keys | printed


def _capital(letter: str) -> str:
    """Some letters, such as ß, have no capital of their own."""
    capital = letter.upper()
    return capital if capital.lower() == letter else letter


@cache
def _us_names() -> dict[int, str]:
    prefix = "KSCAN_"
    names = {
        getattr(pygame, name): name.removeprefix(prefix).replace("_", " ").title()
        for name in dir(pygame)
        if name.startswith(prefix)
    }
    return names | US_PUNCTUATION | NAMES
