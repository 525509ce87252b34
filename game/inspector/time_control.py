"""The inspector's keys for freezing, stepping, slow motion and rewinding."""

import pygame

from game.fsm import StateMachine

SLOW_SPEED = 0.25
REWIND_TICKS = 2  # for each tick that the key is held
EVENTS = {
    (pygame.KEYDOWN, pygame.KSCAN_F2): "freeze",
    (pygame.KEYDOWN, pygame.KSCAN_F5): "slow",
    (pygame.KEYDOWN, pygame.KSCAN_BACKSPACE): "rewind",
    (pygame.KEYUP, pygame.KSCAN_BACKSPACE): "let_go",
}
STEPS = {pygame.KSCAN_F3: -1, pygame.KSCAN_F4: 1}


class TimeControl:
    def __init__(self) -> None:
        self._steps = 0
        self.machine = (
            StateMachine(self, name="time")
            .add("forward", history=True)
            .add("running", parent="forward")
            .add("slow", parent="forward")
            .add("frozen", parent="forward")
            .add("rewinding")
            .transition(["slow", "frozen", "rewinding"], "running", on="close")
            .transition(["running", "slow"], "frozen", on="step")
            .transition(["running", "slow"], "frozen", on="freeze")
            .transition("frozen", "running", on="freeze")
            .transition(["running", "frozen"], "slow", on="slow")
            .transition("slow", "running", on="slow")
            .transition("forward", "rewinding", on="rewind")
            .transition("rewinding", "forward", on="let_go")
            .start("running")
        )

    def handle(self, event: pygame.Event) -> None:
        scancode = getattr(event, "scancode", 0)
        if event.type == pygame.KEYDOWN and scancode in STEPS:
            self.machine.send("step")
            self._steps += STEPS[scancode]
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.machine.send("let_go")
        elif (event.type, scancode) in EVENTS:
            self.machine.send(EVENTS[event.type, scancode])

    def close(self) -> None:
        self.machine.send("close")

    def ticks_due(self) -> int:
        """How far the world should go on this tick of the game: 1, 0, or backwards."""
        if self.machine.is_in("frozen"):
            step = (self._steps > 0) - (self._steps < 0)
            self._steps -= step
            return step
        self._steps = 0
        return -REWIND_TICKS if self.machine.is_in("rewinding") else 1

    def speed(self) -> float:
        return SLOW_SPEED if self.machine.is_in("slow") else 1

    def status(self) -> str:
        shown = {"slow": "1/4 speed", "frozen": "frozen", "rewinding": "rewinding"}
        return shown.get(self.machine.path[-1].name, "")
