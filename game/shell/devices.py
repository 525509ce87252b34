"""Keyboard and gamepad events in; `Controls` for the world and commands for menus out."""

from collections import Counter
from contextlib import suppress

import pygame
from pygame._sdl2 import controller, sdl2

from game.engine.buttons import Controls
from game.shell import bindings
from game.shell.saves import Saves
from game.world.controls import ACTIONS, BUTTONS

DIRECTIONS = ("left", "right", "up", "down")
# Each stick axis: its two actions, and how far to push. Down needs more, or running ducks.
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right", 0.4),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down", 0.65),
}
STICK_SLACK = 0.1  # it lets go nearer the middle than it takes hold, so that it cannot chatter
REPEAT_DELAY, REPEAT_EVERY = 24, 6  # ticks, for a direction held in a menu
MOST_WAITING_PRESSES = 2

Source = tuple[object, ...]  # one key, button or stick axis


class Devices:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._pads: dict[int, controller.Controller] = {}  # a pad sends events only while it's kept
        self._held: dict[Source, str] = {}
        self._presses: Counter[str] = Counter()  # that no tick has seen yet
        self._repeating: tuple[Source, str] | None = None
        self._repeat_ticks = 0
        self.uses_pad = False  # it was touched last

    def labels(self) -> dict[str, str]:
        """What to call each action in a prompt."""
        settings = self._saves.settings
        if self.uses_pad:
            return bindings.button_labels(settings.buttons)
        return bindings.key_labels(settings.keys)

    def handle(self, event: pygame.Event) -> str | None:
        """Returns the menu command: a direction, confirm, back, pause, or lost if input is lost."""
        settings = self._saves.settings
        match event.type:
            case pygame.KEYDOWN:
                self.uses_pad = False
                code = getattr(event, "scancode", 0)
                action = bindings.action_of(settings.keys, code)
                return self._press(("key", code), action, bindings.MENU_KEYS.get(code))
            case pygame.KEYUP:
                self._release(("key", getattr(event, "scancode", 0)))
            case pygame.CONTROLLERBUTTONDOWN:
                self.uses_pad = True
                action = bindings.action_of(settings.buttons, event.button)
                command = bindings.MENU_BUTTONS.get(event.button)
                return self._press((event.instance_id, event.button), action, command)
            case pygame.CONTROLLERBUTTONUP:
                self._release((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt((event.instance_id, "axis", event.axis), event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self.uses_pad = False
                return self._lose()
            case pygame.WINDOWFOCUSLOST:
                return self._lose()
        return None

    def controls(self, previous: Controls) -> Controls:
        """For the tick after `previous`. A press counts however short it was, and only once."""
        held = set(self._held.values())
        for action in ACTIONS:
            was_held = action in previous.actions
            if self._presses[action] and was_held:
                held.discard(action)  # the world must see it released before it is pressed again
            elif self._presses[action]:
                held.add(action)
                self._presses[action] -= 1
        return BUTTONS.holding(*held)

    def repeat(self) -> str | None:
        """Call once a tick. Now and then it returns the direction that is held down."""
        self._repeat_ticks += 1
        since = self._repeat_ticks - REPEAT_DELAY
        if self._repeating and since >= 0 and since % REPEAT_EVERY == 0:
            return self._repeating[1]
        return None

    def forget_presses(self) -> None:
        """Between screens, so that a confirm is no jump. A held direction stays held."""
        self._held = {key: action for key, action in self._held.items() if action in DIRECTIONS}
        self._presses.clear()
        self._repeating = None

    def _press(self, source: Source, action: str | None, command: str | None) -> str | None:
        if action:
            if action not in self._held.values():
                self._presses[action] = min(self._presses[action] + 1, MOST_WAITING_PRESSES)
            self._held[source] = action
        command = command or ("confirm" if action == "jump" else action)
        if command in DIRECTIONS:
            self._repeating, self._repeat_ticks = (source, command), 0
        return command

    def _release(self, source: Source) -> None:
        self._held.pop(source, None)
        if self._repeating and self._repeating[0] == source:
            self._repeating = None

    def _tilt(self, source: Source, axis: int, value: int) -> str | None:
        negative, positive, threshold = STICK[axis]
        action, amount = positive if value > 0 else negative, abs(value) / 32768
        if self._held.get(source) == action and amount > threshold - STICK_SLACK:
            return None
        self._release(source)
        if amount < threshold:
            return None
        self.uses_pad = True
        return self._press(source, action, action)

    def _lose(self) -> str:
        self._held.clear()  # their releases will never arrive
        self.forget_presses()
        return "lost"

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error, sdl2.error):  # it may be gone again already
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad


def watch_for_gamepads() -> None:
    """SDL then announces each pad with an event, those already plugged in too."""
    with suppress(pygame.error, sdl2.error):
        pygame.joystick.init()
        controller.init()
