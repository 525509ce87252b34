"""A world as JSON-ready data: the trace line, the result and the hash."""

import json

from game.world.entity import Entity
from game.world.hero.hero import Hero
from game.world.world import World


def trace(world: World) -> dict[str, object]:
    entities = [_describe(entity) for entity in world.entities]
    return {"tick": world.ticks, "score": world.score, "entities": entities}


def result(world: World) -> dict[str, object]:
    return {
        "outcome": world.outcome,
        "ticks": world.ticks,
        "score": world.score,
        "deaths": world.deaths,
        "hash": world_hash(world),
    }


def world_hash(world: World) -> str:
    """Covers what a player could notice, so that renaming an attribute doesn't change it."""
    import hashlib  # only now: it loads OpenSSL, which ordinary play has no use for

    hero = world.hero
    facts = [
        [world.outcome, world.ticks, world.score, world.deaths, world.ember_ticks, world.dice],
        [hero.health, hero.lives, hero.vx + 0.0, hero.vy + 0.0],  # + 0.0 makes 0, -0.0 and 0.0 one
        [[e.kind, e.state, e.ticks_in_state, e.x, e.y, int(e.facing)] for e in world.entities],
    ]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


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
