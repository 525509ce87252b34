"""The keys for freezing, stepping, slow motion and rewinding."""

import pygame

from ...fsm import StateMachine
from . import keys

SLOW_SPEED = 0.25
REWIND_TICKS = 2  # for each tick that the key is held
STATUS = {"slow": "1/4 speed", "frozen": "frozen", "rewinding": "rewinding"}


class TimeControl:
    """The state of the time keys. `ticks_due` and `speed` tell a main loop how to obey them.

    Pass `can_rewind` only if the loop can go back when `ticks_due` is negative.
    """

    def __init__(self, *, can_rewind: bool = False) -> None:
        self.can_rewind = can_rewind
        self._steps = 0  # asked for and not yet taken; negative is backwards

        machine = StateMachine(self, name="time")
        self.machine = machine
        # With history, time goes on after a rewind as it did before: running, slow or frozen.
        machine.add("forward", history=True)
        machine.add("running", parent="forward")
        machine.add("slow", parent="forward")
        machine.add("frozen", parent="forward")
        machine.add("rewinding")
        machine.transition(["slow", "frozen", "rewinding"], "running", on="close")
        machine.transition(["running", "slow"], "frozen", on="step")
        machine.transition(["running", "slow"], "frozen", on="freeze")
        machine.transition("frozen", "running", on="freeze")
        machine.transition(["running", "frozen"], "slow", on="slow")
        machine.transition("slow", "running", on="slow")
        machine.transition("forward", "rewinding", on="rewind")
        machine.transition("rewinding", "forward", on="let_go")
        machine.start("running")

    def ticks_due(self) -> int:
        """How far the game should go now: 1, 0, or backwards. Ask once a tick."""
        if self.machine.is_in("frozen"):
            step = max(-1, min(self._steps, 1))
            self._steps -= step
            return step
        self._steps = 0
        return -REWIND_TICKS if self.machine.is_in("rewinding") else 1

    def speed(self) -> float:
        """What to multiply the loop's rate by."""
        return SLOW_SPEED if self.machine.is_in("slow") else 1

    def close(self) -> None:
        """Let time run as usual again."""
        self.machine.send("close")

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used."""
        if keys.FREEZE.is_pressed_in(event):
            self.machine.send("freeze")
        elif keys.SLOW.is_pressed_in(event):
            self.machine.send("slow")
        elif keys.STEP_FORWARD.is_pressed_in(event):
            self._step(1)
        elif self.can_rewind and keys.STEP_BACK.is_pressed_in(event):
            self._step(-1)
        elif self.can_rewind and keys.REWIND.is_pressed_in(event):
            self.machine.send("rewind")
        else:
            # The game hears these too, or a key that it saw go down would stay held.
            if keys.REWIND.is_released_in(event) or event.type == pygame.WINDOWFOCUSLOST:
                self.machine.send("let_go")
            return False
        return True

    def status(self) -> str:
        return STATUS.get(self.machine.current.name, "")

    def hints(self) -> dict[str, str]:
        if not self.can_rewind:
            return {"F2": "freeze", "F4": "step", "F5": "slow"}
        return {
            "F2": "freeze",
            "F3": "step back",
            "F4": "step forward",
            "F5": "slow",
            "hold Backspace": "rewind",
        }

    def _step(self, direction: int) -> None:
        self.machine.send("step")
        self._steps += direction
