"""The program: it owns the window, the machine of screens, and the level that is in play."""

from pathlib import Path

from engine.buttons import Controls
from engine.debugger import Debugger
from engine.fsm import BACK
from engine.maps import LevelWatcher, LoadedLevel, load_level
from engine.menus import App
from engine.playback import Playback
from engine.reloading import Reloader, carry_on
from engine.replays import Recorder, Replay
from engine.scene import Scene
from engine.sound import Speaker
from engine.window import Window
from looks import ASSETS, FEEDBACK, FONT, SIZE, SPRITES, TITLE
from screens import GameOver, Paused, Playing, Title
from world import BUTTONS, VOCABULARY, World, level_after

ENDING_TICKS = 50  # to see how the level ended, before the menu covers it


class Game(App):
    """The whole game.

    `setup` names the level and the seed. If it also holds inputs, as a replay from a file does,
    they are played in place of the player's.
    """

    def __init__(self, setup: Replay, recorder: Recorder | None = None) -> None:
        window = Window(TITLE, SIZE, icon=ASSETS / "icon.png")
        super().__init__(window, BUTTONS, FONT, Speaker(ASSETS))
        self.first_setup = setup
        self.script = list(setup.inputs())  # empty unless a replay is being watched
        self.recorder = recorder
        self.load(setup)
        self.show(World(self.loaded.level, setup.seed))

        # The debugger is the inspector that F1 opens. The reloader notices when the map is saved.
        self.debugger = Debugger(self.machine, lambda: self.playback.scene, self.notices.add)
        reloader = Reloader(lambda: self.watcher.poll(), self.reload, self.notices)
        self.tools = [self.debugger, reloader]

        self.add_screens()
        self.machine.start(Title)
        self.speaker.play_music("garden")

    def add_screens(self) -> None:
        self.machine.add(Title())
        self.machine.add(Playing())
        self.machine.add(Paused(), interrupts=True)  # BACK carries on with what it interrupted
        self.machine.add(GameOver())

        rule = self.machine.transition
        rule([Title, GameOver], Playing, on="play", do=self.start_level)
        rule([Paused, GameOver], Title, on="title", do=self.start_over)
        rule(Playing, GameOver, when=self.is_over)
        rule(Playing, Paused, on="pause")
        rule(Playing, Paused, on="lost")  # the window lost the focus, or a gamepad was unplugged
        rule(Paused, BACK, on="back")

    # What the rules and the screens call

    def is_over(self) -> bool:
        has_ended = self.playback.world.outcome != "playing"
        return has_ended and self.playback.scene.overtime >= ENDING_TICKS

    def read_controls(self) -> Controls | None:
        """The input for the next tick, or None once a replay has run out."""
        world = self.playback.world
        if not self.script:
            return self.devices.controls(world.player.controls)
        return self.script[world.ticks] if world.ticks < len(self.script) else None

    def next_level(self) -> Path | None:
        """Where a win leads. A replay holds one level, so watching or recording stays in it."""
        if self.playback.world.outcome != "won" or self.script or self.recorder:
            return None
        return level_after(self.setup.level)

    def play_next_level(self) -> None:
        if level := self.next_level():
            self.load(Replay(level))
            self.machine.send("play")

    def start_over(self) -> None:
        """Go back to the level that the program began with."""
        if self.setup != self.first_setup:
            self.load(self.first_setup)
        self.start_level()

    # Levels

    def load(self, setup: Replay) -> None:
        """Choose the level that `start_level` starts."""
        self.setup = setup
        self.loaded = load_level(setup.level, VOCABULARY)
        self.watcher = LevelWatcher(setup.level, self.loaded.files, VOCABULARY)

    def start_level(self) -> None:
        self.save_attempt()
        self.wipe.begin(self.canvas)
        self.show(World(self.loaded.level, self.setup.seed))

    def reload(self, loaded: LoadedLevel) -> None:
        """The map was saved. Carry on from the same place in the new one."""
        self.save_attempt()
        self.loaded = loaded
        world = World(loaded.level, self.setup.seed)
        carry_on(self.playback.world, world)
        self.show(world, is_replayable=False)

    def show(self, world: World, is_replayable: bool = True) -> None:
        self.playback = Playback(Scene(world, self.loaded.scenery, SPRITES, FEEDBACK, SIZE))
        self.is_replayable = is_replayable  # after a reload, the inputs alone don't lead here

    def save_attempt(self) -> None:
        """With --record, hand the attempt so far to the recorder."""
        inputs = self.playback.timeline.inputs
        if self.recorder and inputs and self.is_replayable:
            self.recorder.keep(self.setup, inputs, self.playback.world)
