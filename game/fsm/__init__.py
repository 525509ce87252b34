"""The state-machine core. docs/core.md is its reference."""

from game.fsm.machine import (
    ANY,
    Change,
    Key,
    Rule,
    State,
    StateMachine,
    StateMachineError,
    TransitionLoopError,
    UnknownStateError,
)

__all__ = [
    "ANY",
    "Change",
    "Key",
    "Rule",
    "State",
    "StateMachine",
    "StateMachineError",
    "TransitionLoopError",
    "UnknownStateError",
]
