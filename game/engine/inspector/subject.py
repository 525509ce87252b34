"""What the inspector is given to look at."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from ...fsm import StateMachine

Machine = StateMachine[Any]


class Edges(Protocol):
    """A rectangle that knows its edges, such as a `pygame.Rect`."""

    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


class Subject:
    """One thing in the game: its machines and, if it has a place, its boxes in the world."""

    def __init__(
        self, *machines: Machine, box: Edges | None = None, attack_box: Edges | None = None
    ) -> None:
        for machine in machines:
            if not hasattr(machine, "listen"):
                raise TypeError(
                    f"The inspector cannot show {machine!r}, which is not a state machine. "
                    "Pass hero.machine, or Subject(hero.machine, box=hero.rect)."
                )
        for edges in (box, attack_box):
            if edges is not None and not hasattr(edges, "left"):
                raise TypeError(f"The inspector cannot draw the box {edges!r}. Pass a pygame.Rect.")
        self.machines = machines
        self.box = box
        self.attack_box = attack_box


Source = Machine | Subject | Callable[[], Machine | Subject | Iterable[Machine | Subject]]


def present_subjects(sources: Iterable[Source]) -> Iterator[Subject]:
    for source in sources:
        found = source() if callable(source) else source
        for each in found if isinstance(found, Iterable) else [found]:
            yield each if isinstance(each, Subject) else Subject(each)


def state_name(machine: Machine) -> str:
    return machine.path[-1].name if machine.path else "stopped"


def suspended_names(machine: Machine) -> list[str]:
    """A machine from an older copy of the core has no interruptions."""
    return [state.name for state in getattr(machine, "suspended", ())]
