"""A world as JSON-ready data: the trace line, the result and the hash."""

from typing import TYPE_CHECKING

from game.engine.simulation import Entity
from game.engine.simulation.facts import digest, facts_of, state_facts
from game.world.hero.hero import Hero

if TYPE_CHECKING:
    from game.world.world import World

# Stored replays fix what the hash covers. `world_hash` lists some of these attributes itself, and
# release 1 left the rest out. Any other enters the hash once it is not zero, false or empty.
_SKIPPED = frozenset(
    [
        *("x", "y", "facing", "half_width", "height", "machine"),  # any entity
        *("velocity_x", "velocity_y", "remainder_x", "remainder_y", "floor_velocity"),  # bodies
        *("controller", "controls", "previous_controls", "struck", "health", "lives"),  # the hero
        *("jumps", "cooldown", "invulnerable", "attack_buffer", "shoot_buffer"),
        *("waypoint", "remainder", "nest", "way_home", "recoil"),  # chasers
        *("leg", "travelled", "servings"),  # platforms and dispensers
    ]
)


def trace(world: "World") -> dict[str, object]:
    entities = [_describe(entity) for entity in world.entities]
    return {"tick": world.ticks, "score": world.score, "entities": entities}


def result(world: "World") -> dict[str, object]:
    return {
        "outcome": world.outcome,
        "ticks": world.ticks,
        "score": world.score,
        "deaths": world.deaths,
        "hash": world_hash(world),
    }


def world_hash(world: "World") -> str:
    """Covers what a player could notice, and any further machines and data of each entity."""
    hero = world.hero
    run = [world.outcome, world.ticks, world.score, world.deaths]
    velocity = [hero.velocity_x + 0.0, hero.velocity_y + 0.0]  # makes 0, -0.0 and 0.0 one
    return digest(
        [
            [*run, world.ember.ticks_left, world.rng_state],
            [hero.health, hero.lives, *velocity],
            [_facts(entity) for entity in world.entities],
        ]
    )


def _facts(entity: Entity) -> list[object]:
    seen = [entity.kind, entity.state, entity.ticks_in_state, entity.x, entity.y]
    extra = facts_of(entity, _SKIPPED) + state_facts(entity.machine, _SKIPPED)
    return [*seen, int(entity.facing), *extra]


def _describe(entity: Entity) -> dict[str, object]:
    line = {
        "name": entity.name,
        "kind": entity.kind,
        "state": entity.state,
        "x": entity.x,
        "y": entity.y,
    }
    if isinstance(entity, Hero):
        line |= {"health": entity.health, "lives": entity.lives}
    return line
