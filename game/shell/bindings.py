"""Which keys and buttons do what. Keys are scancodes: places on the keyboard, not letters."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache

import pygame

# For each action, its inputs. Rebinding swaps, so every action always keeps as many as here.
Bindings = Mapping[str, tuple[int, ...]]

KEYS: Bindings = {
    "left": (pygame.KSCAN_LEFT, pygame.KSCAN_A),
    "right": (pygame.KSCAN_RIGHT, pygame.KSCAN_D),
    "up": (pygame.KSCAN_UP, pygame.KSCAN_W),
    "down": (pygame.KSCAN_DOWN, pygame.KSCAN_S),
    "jump": (pygame.KSCAN_SPACE, pygame.KSCAN_Z),
    "attack": (pygame.KSCAN_X, pygame.KSCAN_J),
    "shoot": (pygame.KSCAN_C, pygame.KSCAN_K),
}
BUTTONS: Bindings = {
    "left": (pygame.CONTROLLER_BUTTON_DPAD_LEFT,),
    "right": (pygame.CONTROLLER_BUTTON_DPAD_RIGHT,),
    "up": (pygame.CONTROLLER_BUTTON_DPAD_UP,),
    "down": (pygame.CONTROLLER_BUTTON_DPAD_DOWN,),
    "jump": (pygame.CONTROLLER_BUTTON_A,),
    "attack": (pygame.CONTROLLER_BUTTON_X,),
    "shoot": (pygame.CONTROLLER_BUTTON_B,),
}

# These work in menus whatever is bound, so that nobody can lock themselves out.
MENU_KEYS = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_UP: "up",
    pygame.KSCAN_DOWN: "down",
    pygame.KSCAN_RETURN: "confirm",
    pygame.KSCAN_KP_ENTER: "confirm",
    pygame.KSCAN_ESCAPE: "pause",
}
MENU_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_START: "pause",
}

_RESERVED_KEYS = {
    *(pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_ESCAPE),
    *(pygame.KSCAN_TAB, pygame.KSCAN_BACKSPACE, *range(pygame.KSCAN_F1, pygame.KSCAN_F12 + 1)),
}
FREE_KEYS = frozenset(range(pygame.KSCAN_A, 512)) - _RESERVED_KEYS
FREE_BUTTONS = frozenset(range(21)) - {
    pygame.CONTROLLER_BUTTON_START,
    pygame.CONTROLLER_BUTTON_GUIDE,
}

_BUTTON_NAMES = "A B X Y Back Guide Start LS RS LB RB ↑ ↓ ← →".split()  # noqa: SIM905
_KEY_NAMES = {
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_LSHIFT: "L Shift",
    pygame.KSCAN_RSHIFT: "R Shift",
    pygame.KSCAN_LCTRL: "L Ctrl",
    pygame.KSCAN_RCTRL: "R Ctrl",
    pygame.KSCAN_LALT: "L Alt",
    pygame.KSCAN_RALT: "R Alt",
}


def action_of(bindings: Bindings, code: int) -> str | None:
    return next((action for action, codes in bindings.items() if code in codes), None)


def rebound(bindings: Bindings, action: str, slot: int, code: int) -> Bindings:
    """Put `code` in one slot. Whatever had it takes the one that was there."""
    old = bindings[action][slot]
    swap = {old: code, code: old}
    return {name: tuple(swap.get(each, each) for each in codes) for name, codes in bindings.items()}


def key_labels(keys: Bindings = KEYS) -> dict[str, str]:
    labels = {action: key_name(codes[0]) for action, codes in keys.items()}
    return labels | {"confirm": "Enter", "back": "Esc", "pause": "Esc"}


def button_labels(buttons: Bindings) -> dict[str, str]:
    labels = {action: button_name(codes[0]) for action, codes in buttons.items()}
    return labels | {"confirm": "A", "back": "B", "pause": "Start"}


def button_name(button: int) -> str:
    return _BUTTON_NAMES[button] if button < len(_BUTTON_NAMES) else f"Pad {button}"


def key_name(scancode: int) -> str:
    """What is printed on the key in the player's layout, so far as that can be told."""
    printed = _layout().get(scancode) if pygame.display.get_init() else None
    return printed or _KEY_NAMES.get(scancode) or _english_names().get(scancode, f"Key {scancode}")


@cache
def _layout() -> dict[int, str]:
    # pygame maps letters to scancodes only when indexing this type, so index one that counts up.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    letters = [letter for letter in map(chr, range(0x21, 0x100)) if letter.isprintable()]
    with suppress(pygame.error):
        return {scancodes[ord(letter)]: letter.upper()[0] for letter in letters}
    return {}


@cache
def _english_names() -> dict[int, str]:
    names = (name for name in dir(pygame) if name.startswith("KSCAN_"))
    return {getattr(pygame, name): name[6:].replace("_", " ").title() for name in names}
