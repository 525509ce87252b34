"""The classes that a map may place. A new entity is registered here."""

from game.engine.props import Door, Key, Platform, Switch, Trigger
from game.engine.simulation import cast_of
from game.world.enemies.boss import Boss
from game.world.enemies.chaser import Chaser
from game.world.enemies.turret import Turret
from game.world.enemies.walker import Walker
from game.world.hero.hero import Hero
from game.world.props.checkpoint import Checkpoint
from game.world.props.coin import Coin
from game.world.props.crumble import Crumble
from game.world.props.dispenser import Dispenser
from game.world.props.exit import Exit
from game.world.props.powerup import Powerup
from game.world.props.sign import Sign
from game.world.props.spring import Spring

CAST = cast_of(
    Hero,
    Walker,
    Chaser,
    Turret,
    Boss,
    Checkpoint,
    Coin,
    Crumble,
    Dispenser,
    Exit,
    Platform,
    Powerup,
    Sign,
    Spring,
    Switch,
    Trigger,
    Door,
    Key,
)
