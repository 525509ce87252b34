"""Input as data: what is held during one tick."""

from typing import NamedTuple


class Controls(NamedTuple):
    left: bool = False
    right: bool = False
    up: bool = False
    down: bool = False
    jump: bool = False
    attack: bool = False
    shoot: bool = False

    @classmethod
    def holding(cls, *actions: str) -> "Controls":
        if unknown := [action for action in actions if action not in ACTIONS]:
            raise ValueError(f"'{unknown[0]}' is not an action. Use {', '.join(ACTIONS)}.")
        return cls(*(action in actions for action in ACTIONS))

    @property
    def actions(self) -> list[str]:
        return [action for action, held in zip(ACTIONS, self, strict=True) if held]

    @property
    def direction(self) -> int:
        """-1, 0 or 1. Left and right together cancel out."""
        return self.right - self.left


ACTIONS = Controls._fields
NOTHING = Controls()
