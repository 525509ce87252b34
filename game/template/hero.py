"""The hero. The engine's controller does the physics, and this machine says what happens when."""

from engine.fsm import STAY
from engine.physics import Box, Climbing, Swimming, Tuning
from engine.simulation import Character, Simulation, Spawn

LIVES = 3
ATTACK_TIME = 0.25  # seconds
ATTACK_TICKS = range(3, 10)  # the part of the swing that hits
ATTACK_REACH = 26  # pixels from the hero's middle
BOUNCE_SPEED = 300  # pixels a second
RESTART_TIME = 0.75


class Hero(Character):
    kind = "hero"
    symbol = "@"
    size = (12, 18)
    feel = Tuning(run_speed=150, jump_speed=210)  # engine/physics/tuning.py has every number

    def __init__(self, world: Simulation, spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.lives = LIVES
        self.gems = 0
        self.climbing = Climbing(self.controller)
        self.swimming = Swimming(self.controller)
        self.add_states()
        self.add_rules()
        self.machine.start("idle")

    def add_states(self) -> None:
        """A parent's rules and update hook also apply in the states inside it."""
        add = self.machine.add
        add("alive")
        add("free", parent="alive", update=self.run)  # on the ground or in the air
        add("idle", parent="free")
        add("move", parent="free")
        add("jump", parent="free")
        add("fall", parent="free")
        add("attack", parent="alive", enter=self.start_swing, update=self.swing)
        add("climb", parent="alive", enter=self.controller.halt, update=self.climb)
        add("swim", parent="alive", enter=self.swimming.plunge, update=self.swim)
        add("dead", enter=self.lose_life, exit=self.come_back)

    def add_rules(self) -> None:
        """Of the rules that apply, the first wins."""
        rule = self.machine.transition
        controller = self.controller

        rule("alive", "dead", on="hit")  # sent by enemies and spikes
        rule("alive", "dead", on="die")  # sent by a bottomless fall
        rule("dead", "idle", after=RESTART_TIME)

        rule(["free", "swim"], "climb", when=self.climbing.wants_climb)
        rule("climb", "idle", when=self.climbing.is_at_floor)
        rule("climb", "fall", when=self.climbing.is_off_ladder)

        rule("free", "swim", when=self.swimming.wants_swim)
        rule("swim", "fall", when=self.swimming.is_out_of_water)
        rule("swim", "jump", when=self.swimming.wants_leap, do=self.swimming.leap)
        rule("swim", STAY, when=self.swimming.wants_stroke, do=self.swimming.stroke)

        rule("free", "fall", when=controller.wants_drop, do=controller.drop_through)
        rule("alive", "jump", when=controller.wants_jump, do=self.jump, reenter=True)
        rule("free", "attack", when=self.wants_attack)
        rule("attack", "idle", after=ATTACK_TIME)

        rule(["idle", "move"], "fall", when=controller.is_airborne)
        rule("jump", "fall", when=controller.is_descending)
        rule("fall", "idle", when=controller.is_on_ground)
        rule("idle", "move", when=controller.is_steering)
        rule("move", "idle", when=controller.is_not_steering)

    # Guards

    def wants_attack(self) -> bool:
        return self.has_pressed("attack")

    # Hooks

    def run(self, dt: float) -> None:
        self.controller.run()

    def jump(self) -> None:
        self.controller.jump()
        self.emit("jump")  # plays the sound of this name, and its particles in looks.py

    def start_swing(self) -> None:
        self.emit("swing")

    def swing(self, dt: float) -> None:
        """Like `run`, but without turning round."""
        self.controller.apply_gravity()
        self.controller.steer()

    def climb(self, dt: float) -> None:
        self.climbing.climb()

    def swim(self, dt: float) -> None:
        self.swimming.swim()

    def lose_life(self) -> None:
        self.controller.halt()
        self.emit("die")
        self.lives -= 1
        if self.lives == 0:
            self.world.outcome = "lost"

    def come_back(self) -> None:
        self.world.restart()
        self.emit("respawn")

    # What the engine and the other entities call

    def is_alive(self) -> bool:
        return self.machine.is_in("alive")

    def attack_box(self) -> Box | None:
        """Whatever lies in this box is struck."""
        if not self.machine.is_in("attack") or self.ticks_in_state not in ATTACK_TICKS:
            return None
        tip = self.x + self.facing * ATTACK_REACH
        return Box(min(self.x, tip), self.y - self.height, max(self.x, tip), self.y)

    def bounce(self) -> None:
        self.controller.bounce(BOUNCE_SPEED)
