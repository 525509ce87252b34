"""The keyboard and the gamepads, as one source of input."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pygame

from ..buttons import Buttons, Controls
from .bindings import MENU_KEYS, MENU_PAD_BUTTONS, action_of, default_keys, default_pad_buttons
from .gamepads import STICK_RANGE, Gamepads
from .key_names import forget_layout, key_name


class Axis(NamedTuple):
    negative: str
    positive: str
    threshold: float  # how far to push


DIRECTIONS = ("left", "right", "up", "down")
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: Axis("left", "right", 0.4),
    pygame.CONTROLLER_AXIS_LEFTY: Axis("up", "down", 0.65),  # further, or running would duck
}
STICK_SLACK = 0.1  # it lets go nearer the middle than it takes hold, so that it cannot chatter
REPEAT_DELAY = 24  # ticks, for a direction held in a menu
REPEAT_EVERY = 6
MOST_WAITING_PRESSES = 2

Source = tuple[object, ...]  # one key, pad button or stick axis


class Devices:
    """Turns events into the `Controls` of each tick, and into commands for menus.

    for event in pygame.event.get():
        devices.handle(event)
    controls = devices.controls(controls)    # once a tick
    """

    def __init__(self, buttons: Buttons, notify: Callable[[str], object] = print) -> None:
        """`notify` tells the player about a pad of an unknown kind."""
        self.buttons = buttons
        self.keys = default_keys(buttons)  # replace either to rebind
        self.pad_buttons = default_pad_buttons(buttons)
        self.uses_pad = False  # it was touched last
        self.gamepads = Gamepads(notify)
        self._last_pad: int | None = None
        self._held: dict[Source, str] = {}
        self._presses: Counter[str] = Counter()  # that no tick has seen yet
        self._repeating: tuple[Source, str] | None = None
        self._repeat_ticks = 0

    def labels(self) -> dict[str, str]:
        """What to call each action and menu command in a prompt, on the device last used."""
        if self.uses_pad:
            buttons = {action: codes[0] for action, codes in self.pad_buttons.items()}
            menu = {command: button for button, command in MENU_PAD_BUTTONS.items()}
            return {name: self.pad_button_name(each) for name, each in (menu | buttons).items()}
        labels = {action: key_name(codes[0]) for action, codes in self.keys.items() if codes}
        return labels | {"confirm": "Enter", "back": "Esc", "pause": "Esc"}

    def pad_button_name(self, button: int) -> str:
        return self.gamepads.button_name(self._last_pad, button)

    def handle(self, event: pygame.Event) -> list[str]:
        """Returns menu commands: a direction, confirm, back, pause, or lost if input is lost."""
        commands = map(self.handle_standard, self.gamepads.standardise(event))
        return [command for command in commands if command]

    def handle_standard(self, event: pygame.Event) -> str | None:
        """As `handle`, for an event that has been through `gamepads.standardise`."""
        match event.type:
            case pygame.KEYDOWN:
                self.uses_pad = False
                key = getattr(event, "scancode", 0)
                return self._press(("key", key), action_of(self.keys, key), MENU_KEYS.get(key))
            case pygame.KEYUP:
                self._release(("key", getattr(event, "scancode", 0)))
            case pygame.KEYMAPCHANGED:
                forget_layout()
            case pygame.CONTROLLERBUTTONDOWN:
                self._use_pad(event.instance_id)
                action = action_of(self.pad_buttons, event.button)
                command = MENU_PAD_BUTTONS.get(event.button)
                return self._press((event.instance_id, event.button), action, command)
            case pygame.CONTROLLERBUTTONUP:
                self._release((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt(event.instance_id, STICK[event.axis], event.value / STICK_RANGE)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.uses_pad = False
                self._last_pad = None
                return self._lose()
            case pygame.WINDOWFOCUSLOST:
                return self._lose()
        return None

    def controls(self, previous: Controls) -> Controls:
        """For the tick after `previous`. A press counts however short it was, and only once."""
        held = set(self._held.values())
        for action in self.buttons.actions:
            if self._presses[action] and action in previous.actions:
                held.discard(action)  # the game must see it released before it is pressed again
            elif self._presses[action]:
                held.add(action)
                self._presses[action] -= 1
        return self.buttons.holding(*held.intersection(self.buttons.actions))

    def repeat(self) -> str | None:
        """Call once a tick. Now and then it returns the direction that is held down."""
        self._repeat_ticks += 1
        since = self._repeat_ticks - REPEAT_DELAY
        if self._repeating and since >= 0 and since % REPEAT_EVERY == 0:
            _, direction = self._repeating
            return direction
        return None

    def forget_presses(self) -> None:
        """Between screens, so that a confirm is no jump. A held direction stays held."""
        self._held = {key: action for key, action in self._held.items() if action in DIRECTIONS}
        self._presses.clear()
        self._repeating = None

    def _use_pad(self, pad: int) -> None:
        self.uses_pad = True
        self._last_pad = pad

    def _press(self, source: Source, action: str | None, command: str | None) -> str | None:
        if action:
            if action not in self._held.values():
                self._presses[action] = min(self._presses[action] + 1, MOST_WAITING_PRESSES)
            self._held[source] = action
        command = command or ("confirm" if action == "jump" else action)
        if command in DIRECTIONS:
            self._repeating = (source, command)
            self._repeat_ticks = 0
        return command

    def _release(self, source: Source) -> None:
        self._held.pop(source, None)
        if self._repeating and self._repeating[0] == source:
            self._repeating = None

    def _tilt(self, pad: int, axis: Axis, tilt: float) -> str | None:
        source = (pad, axis)
        action = axis.positive if tilt > 0 else axis.negative
        if self._held.get(source) == action and abs(tilt) > axis.threshold - STICK_SLACK:
            return None
        self._release(source)
        if abs(tilt) < axis.threshold:
            return None
        self._use_pad(pad)
        return self._press(source, action, action)

    def _lose(self) -> str:
        self._held.clear()  # their releases will never arrive
        self.forget_presses()
        return "lost"
