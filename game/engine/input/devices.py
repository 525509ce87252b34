"""The keyboard and the gamepads, as one source of input."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from ..buttons import Buttons, Controls
from .bindings import MENU_KEYS, MENU_PAD_BUTTONS, action_of, default_keys, default_pad_buttons
from .gamepads import STICK_RANGE, Gamepads
from .key_names import forget_layout, key_name


class StickAxis(NamedTuple):
    """The actions at the two ends of one axis of a stick."""

    negative: str
    positive: str
    threshold: float  # how far it must be pushed, from 0 to 1


DIRECTIONS = ("left", "right", "up", "down")
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: StickAxis("left", "right", 0.4),
    # This one must be pushed further, or a run that is a little off level would duck.
    pygame.CONTROLLER_AXIS_LEFTY: StickAxis("up", "down", 0.65),
}
STICK_HYSTERESIS = 0.1  # it releases this far inside its threshold, so that it cannot flicker
REPEAT_DELAY = 24  # ticks, for a direction held in a menu
REPEAT_EVERY = 6
MOST_WAITING_PRESSES = 2  # of one action, for taps that come faster than ticks

Source = tuple[object, ...]  # one key, pad button or stick axis


class Devices:
    """The player's input. It turns events into each tick's `Controls`, and into menu commands.

    for event in pygame.event.get():
        devices.handle(event)
    controls = devices.controls(controls)    # once a tick
    """

    def __init__(self, buttons: Buttons, notify: Callable[[str], object] = print) -> None:
        """`notify` tells the player about a pad of an unknown kind."""
        self.buttons = buttons
        self.keys = default_keys(buttons)  # replace either to rebind
        self.pad_buttons = default_pad_buttons(buttons)
        self.uses_pad = False  # whether a pad was touched more recently than the keyboard
        self.gamepads = Gamepads(notify)
        self._last_pad: int | None = None
        self._held: dict[Source, str] = {}  # the action of each source that is down
        self._presses: list[str] = []  # the actions of presses that no tick has seen yet
        self._repeating: tuple[Source, str] | None = None  # the direction that was pressed last
        self._repeat_ticks = 0
        self._labels: dict[str, str] = {}
        self._labels_made_for: object = None

    def labels(self) -> dict[str, str]:
        """What to call each action and menu command in a prompt, on the device last used."""
        # Every frame asks, so the answer is kept until the bindings change or an event arrives.
        setup = (self.keys, self.pad_buttons, self.uses_pad, pygame.display.get_init())
        if setup != self._labels_made_for:
            self._labels = self._pad_labels() if self.uses_pad else self._key_labels()
            self._labels_made_for = setup
        return self._labels

    def pad_button_name(self, button: int) -> str:
        return self.gamepads.button_name(self._last_pad, button)

    def handle(self, event: pygame.Event) -> list[str]:
        """Returns the menu commands that the event gives.

        Each is a direction, `confirm`, `back`, `pause`, or `lost` if the focus or a gamepad goes.
        """
        commands = map(self.handle_standard, self.gamepads.standardise(event))
        return [command for command in commands if command]

    def handle_standard(self, event: pygame.Event) -> str | None:
        """As `handle`, for an event that has been through `gamepads.standardise`."""
        self._labels_made_for = None  # the keyboard's layout or the pad may have changed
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
                return self._lose_input()
            case pygame.WINDOWFOCUSLOST:
                return self._lose_input()
        return None

    def controls(self, previous: Controls) -> Controls:
        """For the tick after `previous`. A press counts however short it was, and only once."""
        held = set(self._held.values())
        for action in set(self._presses):
            if action in previous.actions:
                held.discard(action)  # the game must see it released before it is pressed again
            else:
                held.add(action)
                self._presses.remove(action)
        # A stick gives all four directions, whether or not the game has such buttons.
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

    def _key_labels(self) -> dict[str, str]:
        labels = {action: key_name(codes[0]) for action, codes in self.keys.items() if codes}
        return labels | {"confirm": "Enter", "back": "Esc", "pause": "Esc"}

    def _pad_labels(self) -> dict[str, str]:
        buttons = {action: codes[0] for action, codes in self.pad_buttons.items()}
        menu = {command: button for button, command in MENU_PAD_BUTTONS.items()}
        return {name: self.pad_button_name(each) for name, each in (menu | buttons).items()}

    def _use_pad(self, pad: int) -> None:
        self.uses_pad = True
        self._last_pad = pad

    def _press(self, source: Source, action: str | None, command: str | None) -> str | None:
        if action:
            is_new_press = action not in self._held.values()
            if is_new_press and self._presses.count(action) < MOST_WAITING_PRESSES:
                self._presses.append(action)
            self._held[source] = action
        # The player's own bindings work in menus too, where jump confirms.
        command = command or ("confirm" if action == "jump" else action)
        if command in DIRECTIONS:
            self._repeating = (source, command)
            self._repeat_ticks = 0
        return command

    def _release(self, source: Source) -> None:
        self._held.pop(source, None)
        if self._repeating and self._repeating[0] == source:
            self._repeating = None

    def _tilt(self, pad: int, axis: StickAxis, tilt: float) -> str | None:
        source = (pad, axis)
        action = axis.positive if tilt > 0 else axis.negative
        if self._held.get(source) == action and abs(tilt) > axis.threshold - STICK_HYSTERESIS:
            return None
        self._release(source)
        if abs(tilt) < axis.threshold:
            return None
        self._use_pad(pad)
        return self._press(source, action, action)

    def _lose_input(self) -> str:
        self._held.clear()  # their releases will never arrive
        self.forget_presses()
        return "lost"
