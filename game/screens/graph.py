"""Every screen, and every change between them."""

from typing import TYPE_CHECKING

from game.fsm import Change
from game.screens.controls import REBIND_TIME, Controls, Rebinding
from game.screens.cutscene import STORY_TIME, Cutscene
from game.screens.demo import DEMO_TIME, Demo
from game.screens.ending import Ending
from game.screens.game_over import GameOver
from game.screens.level_complete import LevelComplete
from game.screens.level_select import LevelSelect
from game.screens.options import Options
from game.screens.paused import Paused
from game.screens.playing import Playing
from game.screens.title import Title
from game.screens.watching import Watching

if TYPE_CHECKING:
    from game.screens.game import Game


def build_graph(game: "Game") -> None:
    title = Title()
    game.machine.add(title).add(Demo()).add(Cutscene())
    game.machine.add(Playing()).add(Watching()).add(Paused())
    game.machine.add(LevelComplete()).add(GameOver()).add(Ending())
    game.machine.add(LevelSelect()).add(Options()).add(Controls()).add(Rebinding())

    rule = game.machine.transition
    rule(Title, Demo, when=title.is_left_alone)
    rule(Demo, Title, after=DEMO_TIME)
    rule(Title, Watching, on="watch")

    rule([Title, Demo], Cutscene, on="story")
    rule(Cutscene, Playing, on="skip")
    rule(Cutscene, Playing, after=STORY_TIME)
    rule([Title, Demo, Paused, LevelSelect, LevelComplete, GameOver], Playing, on="play")

    rule(Playing, LevelComplete, when=game.has_won)
    rule(Playing, GameOver, when=game.has_lost)
    rule(LevelComplete, Ending, on="ending")
    rule(Playing, Paused, on="pause")
    rule(Paused, Playing, on="back")
    rule(Paused, Title, on="title")

    rule([Title, Paused], LevelSelect, on="level_select")
    rule([Title, Paused], Options, on="options")
    rule([LevelSelect, Options], Paused, on="back", when=game.is_dimmed)
    rule([LevelSelect, Options, Demo, LevelComplete, GameOver, Ending], Title, on="back")

    rule(Options, Controls, on="controls")
    rule(Controls, Options, on="back")
    rule(Controls, Rebinding, on="rebind")
    rule(Rebinding, Controls, on="back")
    rule(Rebinding, Controls, after=REBIND_TIME)


def is_new_scene(change: Change) -> bool:
    """Whether the whole picture changes, which takes a wipe, rather than only a menu on it."""
    if isinstance(change.target, Title):
        return not isinstance(change.source, Options | LevelSelect)
    if isinstance(change.target, Playing):
        return change.rule is None or change.rule.on != "back"
    return isinstance(change.target, Demo | Cutscene | Watching | Ending)
