"""The hero's whole graph: how the states nest, and every change between them."""

from typing import TYPE_CHECKING

from game.world.hero.states import (
    Able,
    Acting,
    Airborne,
    Alive,
    Attack,
    Crawl,
    Dead,
    DoubleJump,
    Duck,
    Fall,
    Grounded,
    Hurt,
    Idle,
    Jump,
    Low,
    Move,
    Shoot,
    WallJump,
    WallSlide,
)
from game.world.hero.tuning import ATTACK_TIME, HURT_TIME, RESTART_TIME, SHOOT_TIME

if TYPE_CHECKING:
    from game.world.hero.hero import Hero


def build_graph(hero: "Hero") -> None:
    family = {
        Alive: [Able, Hurt],
        Able: [Grounded, Airborne, Acting],
        Grounded: [Idle, Move, Low],
        Low: [Duck, Crawl],
        Airborne: [Fall, Jump, DoubleJump, WallJump, WallSlide],
        Acting: [Attack, Shoot],
    }
    machine = hero.machine.add(Alive()).add(Dead())
    for parent, children in family.items():
        for child in children:
            machine.add(child(), parent=parent)

    # The first rule that applies wins, so this is also the order of priority.
    rule = machine.transition
    rule(Alive, Dead, on="die")
    rule(Able, Dead, on="hit", when=hero.is_on_last_heart)
    rule(Able, Hurt, on="hit", when=hero.is_vulnerable)
    rule(Able, Jump, on="bounce", reenter=True)

    rule([Grounded, Acting], Fall, when=hero.wants_drop)
    rule(Able, Jump, when=hero.wants_jump, reenter=True)
    rule(Able, WallJump, when=hero.wants_wall_jump, reenter=True)
    rule(Able, DoubleJump, when=hero.wants_double_jump)
    rule([Grounded, Airborne], Shoot, when=hero.wants_shoot)
    rule([Grounded, Airborne, Shoot], Attack, when=hero.wants_attack)

    rule(Grounded, Fall, when=hero.is_airborne)
    rule(Grounded, Low, when=hero.is_low)
    rule(Low, Idle, when=hero.is_upright)
    rule(Idle, Move, when=hero.is_steering)
    rule(Move, Idle, when=hero.is_not_steering)
    rule(Duck, Crawl, when=hero.is_steering)
    rule(Crawl, Duck, when=hero.is_not_steering)

    rule([Jump, DoubleJump, WallJump], Fall, when=hero.is_descending)
    rule([Fall, WallSlide], Idle, when=hero.is_on_ground)
    rule(Fall, WallSlide, when=hero.is_pushing_wall)
    rule(WallSlide, Fall, when=hero.is_off_wall)

    rule(Attack, Jump, after=ATTACK_TIME, when=hero.is_rising)
    rule(Shoot, Jump, after=SHOOT_TIME, when=hero.is_rising)
    for state, time in (Attack, ATTACK_TIME), (Shoot, SHOOT_TIME), (Hurt, HURT_TIME):
        rule(state, Idle, after=time, when=hero.is_on_ground)
        rule(state, Fall, after=time)
    rule(Dead, Idle, after=RESTART_TIME)
