"""What counts as a new situation. It is read from the entities' own machines and data.

Numbers are rounded, or every tick of every timer would be new.
"""

from collections.abc import Hashable
from math import inf
from typing import Any, NamedTuple

from game.engine.simulation import Entity
from game.engine.simulation.facts import facts_of, state_facts
from game.fsm import StateMachine, graph
from game.world.world import World

EXACT_UP_TO = 8  # so that keys and blows are counted one by one
NUMBER_STEP = 24
PLACE_STEP = 12  # pixels
AGE_STEP = 12  # ticks
LONGEST_AGE = 240

# The search compares movement by itself, and tallies change nothing that is to come.
_MOVEMENT = frozenset(
    [
        *("x", "y", "facing", "half_width", "height", "velocity_x", "velocity_y"),
        *("remainder_x", "remainder_y", "remainder_carried", "floor_velocity", "is_dropping"),
        *("body", "controller", "controls", "previous_controls", "struck", "jumps"),
        *("cooldown", "invulnerable", "attack_buffer", "shoot_buffer", "travelled"),
    ]
)
_BOOKKEEPING = frozenset(
    [
        *("roster", "ticks", "rng_state", "_spawned", "_signals", "hero", "player"),
        *("score", "defeats", "checkpoint"),
    ]
)


class Manner(NamedTuple):
    """What a machine's declared changes say about one of its states."""

    is_timed: bool  # it may end when enough time has passed
    is_final: bool  # nothing leads out of it


class Situations:
    """Sums up a world's entities, so that two moments can be compared."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._manners: dict[tuple[type, str], Manner] = {}
        self._machine_names: dict[type, tuple[str, ...]] = {}
        self._skipped: dict[type, frozenset[str]] = {}

    def of_world(self, step: float = NUMBER_STEP) -> Hashable:
        return _rounded(facts_of(self._world, _BOOKKEEPING), step)

    def of_belongings(self, entity: Entity, step: float = NUMBER_STEP) -> Hashable:
        """Its data, and its machines besides the main one: keys and heat, say."""
        machines = self._machines(entity)
        skipped = self._skipped[type(entity)]
        data = [facts_of(entity, skipped), *(state_facts(each, skipped) for each in machines)]
        states = tuple(each.current.name for each in machines[1:] if each.path)
        return states, _rounded(data, step)

    def of_entity(self, entity: Entity) -> Hashable:
        is_timed = self.manner(entity).is_timed
        age = min(entity.ticks_in_state, LONGEST_AGE) // AGE_STEP if is_timed else 0
        place = (entity.x // PLACE_STEP, entity.y // PLACE_STEP, entity.facing)
        return place, entity.state, age, entity.gauge() is None, self.of_belongings(entity)

    def of_data(self, entity: Entity) -> Hashable:
        """Only its attributes, with all large numbers alike."""
        self._machines(entity)
        return _rounded(facts_of(entity, self._skipped[type(entity)]), inf)

    def other_states(self, entity: Entity) -> Hashable:
        return tuple(each.current for each in self._machines(entity)[1:])

    def manner(self, entity: Entity) -> Manner:
        key = (type(entity), entity.state)
        if key not in self._manners:
            machine = entity.machine
            path = [state.name for state in machine.path]
            ways = [edge for edge in graph.edges(machine) if edge.is_open(path)]
            is_timed = any(edge.rule and edge.rule.after is not None for edge in ways)
            self._manners[key] = Manner(is_timed, not ways and machine.previous is not None)
        return self._manners[key]

    def _machines(self, entity: Entity) -> list[StateMachine[Any]]:
        """The main one first."""
        kind = type(entity)
        attributes = vars(entity)
        if kind not in self._machine_names:
            names = tuple(name for name, it in attributes.items() if isinstance(it, StateMachine))
            self._machine_names[kind] = names
            self._skipped[kind] = _MOVEMENT.union(names)
        return [attributes[name] for name in self._machine_names[kind] if attributes.get(name)]


def _rounded(fact: object, step: float) -> Hashable:
    if isinstance(fact, list):
        return tuple([_rounded(each, step) for each in fact])
    if isinstance(fact, float):
        return round(fact) if abs(fact) <= EXACT_UP_TO else (fact // step, None)
    return fact
