"""What the hero does in each state. graph.py says when each one begins."""

from typing import TYPE_CHECKING

from game.fsm import State
from game.world.events import Cue
from game.world.hero import tuning
from game.world.projectiles import Shot

if TYPE_CHECKING:
    from game.world.hero.hero import Hero  # noqa: F401

HeroState = State["Hero"]

STRIDE_TICKS, SCRAPE_TICKS = 16, 8  # between footsteps, and between scrapes down a wall


class Alive(HeroState):
    def update(self, dt: float) -> None:
        self.owner.apply_gravity()


class Able(HeroState):
    """Under the player's control."""


class Grounded(HeroState):
    def update(self, dt: float) -> None:
        self.owner.turn()
        self.owner.steer()


class Idle(HeroState):
    pass


class Move(HeroState):
    def update(self, dt: float) -> None:
        if self.owner.vx and self.owner.ticks_in_state % STRIDE_TICKS == STRIDE_TICKS // 2:
            self.owner.emit(Cue.STEP)


class Low(HeroState):
    """Down is held, or there is no room to stand."""

    def enter(self, previous: HeroState | None) -> None:
        self.owner.emit(Cue.DUCK)

    def update(self, dt: float) -> None:
        if self.owner.has_pressed("jump"):  # no rule took it, so the ceiling is in the way
            self.owner.emit(Cue.BUMP)


class Duck(HeroState):
    pass


class Crawl(HeroState):
    pass


class Airborne(HeroState):
    pass


class Jump(HeroState):
    """Rising: from the button, thrown up by a spring or a stomp, or still rising after a blow."""

    def enter(self, previous: HeroState | None) -> None:
        hero = self.owner
        if bounce := self.machine.payload:
            hero.air_jumps, hero.jump_buffer = 1, 0
            hero.launch(*bounce)
        elif hero.wants_jump():
            hero.jump(tuning.JUMP_SPEED, tuning.JUMP_LIFT_TICKS)
            hero.take_floor_speed()
            hero.emit(Cue.JUMP)

    def update(self, dt: float) -> None:
        self.owner.turn()
        self.owner.steer()


class DoubleJump(Jump):
    def enter(self, previous: HeroState | None) -> None:
        self.owner.air_jumps -= 1
        self.owner.jump(tuning.DOUBLE_JUMP_SPEED, tuning.DOUBLE_JUMP_LIFT_TICKS)
        self.owner.emit(Cue.DOUBLE_JUMP)


class WallJump(Jump):
    def enter(self, previous: HeroState | None) -> None:
        hero = self.owner
        hero.jump(tuning.JUMP_SPEED, tuning.JUMP_LIFT_TICKS)
        hero.facing = -hero.wall_side()
        hero.vx, hero.drift = hero.facing * tuning.WALL_JUMP_PUSH, 0.0
        hero.emit(Cue.WALL_JUMP)

    def update(self, dt: float) -> None:
        if self.owner.ticks_in_state >= tuning.WALL_JUMP_PUSH_TICKS:
            super().update(dt)


class Fall(HeroState):
    def enter(self, previous: HeroState | None) -> None:
        if self.owner.wants_drop():
            self.owner.jump_buffer = 0
            self.owner.drop_through()

    def update(self, dt: float) -> None:
        self.owner.turn()
        self.owner.steer()


class WallSlide(HeroState):
    def enter(self, previous: HeroState | None) -> None:
        self.owner.turn()

    def update(self, dt: float) -> None:
        self.owner.vy = min(self.owner.vy, tuning.WALL_SLIDE_SPEED)
        if self.owner.ticks_in_state % SCRAPE_TICKS == 0:
            self.owner.emit(Cue.SLIDE)


class Acting(HeroState):
    """Gravity and steering go on, but the hero keeps its aim."""

    def update(self, dt: float) -> None:
        self.owner.steer()


class Attack(HeroState):
    def enter(self, previous: HeroState | None) -> None:
        self.owner.attack_buffer, self.owner.struck = False, ()
        self.owner.aim()
        self.owner.emit(Cue.SWING)


class Shoot(HeroState):
    def enter(self, previous: HeroState | None) -> None:
        hero = self.owner
        hero.shoot_buffer, hero.cooldown = False, tuning.SHOOT_COOLDOWN_TICKS
        hero.aim()
        hero.world.spawn(Shot, hero.x, hero.y - tuning.SPOUT_HEIGHT, hero.facing)
        hero.emit(Cue.SHOOT)


class Hurt(HeroState):
    """Knocked back. The event's payload is the direction."""

    def enter(self, previous: HeroState | None) -> None:
        hero = self.owner
        hero.health -= 1
        hero.invulnerable = tuning.INVULNERABLE_TICKS
        hero.vx = self.machine.payload * tuning.KNOCKBACK_X
        hero.launch(tuning.KNOCKBACK_Y)
        hero.emit(Cue.HURT)


class Dead(HeroState):
    def enter(self, previous: HeroState | None) -> None:
        hero = self.owner
        hero.health = hero.invulnerable = 0
        hero.vx = hero.drift = 0.0
        hero.emit(Cue.DIE)
        hero.world.lose_life()

    def update(self, dt: float) -> None:
        self.owner.fall()

    def exit(self, following: HeroState) -> None:
        self.owner.world.restart()
        self.owner.emit(Cue.RESPAWN)
