"""Every number that makes the hero's feel. Speeds are in pixels a second."""

from game.world.units import TICK

WIDTH, HEIGHT, LOW_HEIGHT = 12, 22, 14
HEARTS = 3
LIVES = 3

RUN_SPEED = 150
CRAWL_SPEED = 60
ACCELERATION = 2000
AIR_CONTROL = 0.65  # the share of that acceleration in the air

# A jump keeps its launch speed while the button is held, for at most its lift ticks.
JUMP_SPEED, JUMP_LIFT_TICKS = 210, 12
DOUBLE_JUMP_SPEED, DOUBLE_JUMP_LIFT_TICKS = 200, 9
STOMP_SPEED, STOMP_LIFT_TICKS = 240, 10
APEX_SPEED = 80  # slower than this, with jump held, the hero floats
APEX_GRAVITY = 900

WALL_SLIDE_SPEED = 60
WALL_REACH = 2  # a wall this near can be jumped off
WALL_JUMP_PUSH = 180
WALL_JUMP_PUSH_TICKS = 8  # no steering for this long, or holding towards the wall undoes the push

# Six ticks of grace each. The countdowns also span the tick they start on, and the tick between
# the move that leaves or meets the ground and the rules that see it.
COYOTE_TICKS = 8
JUMP_BUFFER_TICKS = 8

ATTACK_TIME = 16 * TICK
ATTACK_ACTIVE_TICKS = range(4, 10)  # wind-up before, recovery after
ATTACK_REACH, ATTACK_HEIGHT = 28, 24
SHOOT_TIME = 10 * TICK
SHOOT_COOLDOWN_TICKS = 18
SPOUT_HEIGHT = 7
STOMP_DEPTH = 6  # feet that were this far below an enemy's top still land on it

HURT_TIME = 14 * TICK
KNOCKBACK_X, KNOCKBACK_Y = 110, 260
INVULNERABLE_TICKS = 75
RESTART_TIME = 45 * TICK
RESTART_REACH = 48  # how far from a checkpoint to look for room
