"""Output as data: what happened during one tick. The view turns it into sound and particles."""

from enum import StrEnum, auto


class Cue(StrEnum):
    """The shipped cues. Each plays the sound of the same name, as would any other text."""

    # The hero
    JUMP = auto()
    DOUBLE_JUMP = auto()
    WALL_JUMP = auto()
    LAND = auto()
    STEP = auto()
    DUCK = auto()
    SLIDE = auto()
    DROP = auto()
    BUMP = auto()
    SWING = auto()
    SHOOT = auto()
    SPLASH = auto()
    HURT = auto()
    DIE = auto()
    RESPAWN = auto()
    CLIMB = auto()
    PLUNGE = auto()
    STROKE = auto()
    SURFACE = auto()
    SKID = auto()

    # Its heat
    SIMMER = auto()
    BOIL = auto()
    WHISTLE = auto()
    FALTER = auto()
    COOL = auto()
    QUENCH = auto()
    GLIDE = auto()

    # Enemies
    STOMP = auto()
    CLANG = auto()
    TURN = auto()
    DEFEAT = auto()
    MELT = auto()
    WIND_UP = auto()
    FIRE = auto()
    SHATTER = auto()
    DEFLECT = auto()
    DENT = auto()
    BRISTLE = auto()
    LUNGE = auto()
    HOP = auto()
    WOBBLE = auto()
    SQUISH = auto()

    # Bosses
    TITTER = auto()
    LOB = auto()
    ROAR = auto()
    WARN = auto()
    CHARGE = auto()
    LEAP = auto()
    SLAM = auto()
    BOSS_HURT = auto()
    BOSS_DEFEAT = auto()

    # Props
    COIN = auto()
    POWERUP = auto()
    POWER_DOWN = auto()
    CHECKPOINT = auto()
    POUR = auto()
    HEAL = auto()
    SPUTTER = auto()
    REFILL = auto()
    SPRING = auto()
    SHAKE = auto()
    CRUMBLE = auto()
    REFORM = auto()
    SIGN = auto()
    UNLOCK = auto()
    WIN = auto()
    IGNITE = auto()
    THAW = auto()
    LEAF = auto()
    KINDLE = auto()

    # The engine's props, which emit these as plain text
    CLUNK = auto()
    SWITCH_ON = auto()
    SWITCH_OFF = auto()
    DOOR_OPEN = auto()
    DOOR_CLOSE = auto()
    LOCKED = auto()
    KEY = auto()
