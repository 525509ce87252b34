"""The inspector, judged by its pixels."""

import gc
import weakref

import pygame
import pytest

from game.engine.physics import sketch_terrain
from game.engine.simulation import Level, Snapshots, Spawn
from game.fsm import ANY, StateMachine
from game.inspector import Inspector, style
from game.inspector.journal import Journal
from game.inspector.panel import WIDTH
from game.world.controls import BUTTONS, NOTHING
from game.world.world import World

SKY = (1, 2, 3)


class Scene:
    def __init__(self, ui=None):
        places = {"hero": 240, "coin": 300, "chaser": 440, "walker": 900}
        spawns = tuple(Spawn(kind, kind, x, 240) for kind, x in places.items())
        self.world = World(Level(sketch_terrain([""] * 15 + ["#" * 60]), spawns))
        self.hero, self.coin, self.chaser, self.walker = self.world.entities
        self.ui = ui or StateMachine(name="screens").add("title").add("playing").start("playing")
        self.inspector = Inspector(self.ui)
        self.inspector.toggle()
        self.play(1)

    def play(self, ticks, *actions):
        for _ in range(ticks):
            self.inspector.watch(self.world)
            if self.world:
                self.world.step(BUTTONS.holding(*actions) if actions else NOTHING)
        return self.draw()

    def draw(self, camera_x=0, status=""):
        self.canvas = pygame.Surface((480, 270))
        self.canvas.fill(SKY)
        self.inspector.draw(self.canvas, camera_x, 0, status)
        return self

    def mask(self, colour):
        return pygame.mask.from_threshold(self.canvas, colour, (1, 1, 1, 255))

    def shows(self, text, colour):
        """Whether those words stand somewhere on the canvas in that colour."""
        words = pygame.Surface((style.width_of(text), 6), pygame.SRCALPHA)
        style.write(words, text, 0, 0, colour)
        ink, found = pygame.mask.from_surface(words), self.mask(colour)
        paper = ink.copy()
        paper.invert()
        return any(
            found.overlap_area(ink, (x, y)) == ink.count() and not found.overlap(paper, (x, y))
            for y in range(270)
            for x in range(480)
            if found.overlap(ink, (x, y))
        )

    def tab(self, mod=0):
        event = pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_TAB, key=0, mod=mod)
        return self.inspector.handle(event)

    def click(self, x, y):
        return self.inspector.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y)))


@pytest.fixture
def scene():
    return Scene()


def test_entities_show_their_states_and_boxes(scene):
    assert scene.shows(scene.coin.state, style.OPEN)
    assert scene.canvas.get_at(scene.coin.box[:2]) == style.OPEN
    assert scene.canvas.get_at(scene.hero.box[:2]) == style.ACTIVE
    assert not scene.mask(style.ATTACK).count()
    assert any(scene.play(1, "attack").mask(style.ATTACK).count() for _ in range(10))


def test_the_heros_whole_graph_fits_with_its_path_lit(scene):
    path = scene.hero.machine.path
    for state in scene.hero.machine.states:
        colours = [style.ACTIVE] if state in path else [style.QUIET, style.TEXT]
        assert any(scene.shows(state.name, colour) for colour in colours), state
    assert scene.shows("wants_jump", style.OPEN) or scene.shows("on bounce", style.OPEN)
    assert not scene.shows("is_descending", style.OPEN)


def test_a_change_flashes_and_is_listed_with_its_cause(scene):
    assert not scene.mask(style.FLASH).count()
    assert scene.play(1, "right").mask(style.FLASH).count()
    assert scene.shows("idle → move", style.TEXT) and scene.shows("is_steering", style.TEXT)
    assert not scene.play(30, "right").mask(style.FLASH).count()
    assert scene.shows("0.50 s in state", style.TEXT)


def test_refusals_are_listed_and_repeats_folded(scene):
    for _ in range(3):
        scene.chaser.machine.go("respawn")
    scene.click(scene.chaser.x, scene.chaser.y - 4)
    assert scene.draw().shows("refused: not allowed", style.REFUSED)
    assert scene.shows(f"{style.TIMES}3", style.ACTIVE)


def test_rewinding_takes_back_the_changes_that_it_undoes(scene):
    snapshots = Snapshots(scene.play(2, "right").world)
    moment = snapshots.take()
    assert scene.play(2, "right", "jump").shows("move → jump", style.TEXT)
    snapshots.restore(moment)
    assert scene.draw(status="rewinding").shows("idle → move", style.TEXT)
    assert scene.shows("rewinding", style.GROUND)


def test_tab_visits_what_is_on_screen_then_the_screens(scene):
    visited = []
    for mod in (0, 0, 0, 0, pygame.KMOD_LSHIFT):
        assert scene.tab(mod)
        visited.append(scene.inspector.selected.name)
    assert visited == ["coin", "chaser", "screens", "hero", "screens"]
    assert not scene.tab(pygame.KMOD_LALT)


def test_a_click_selects_an_entity_or_the_screens(scene):
    assert scene.draw(camera_x=20).click(scene.coin.x - 20, scene.coin.y - 4)
    assert not scene.click(300, 20)
    assert scene.inspector.selected is scene.coin.machine
    assert scene.click(470, 266) and scene.inspector.selected is scene.ui


def test_the_selection_returns_to_the_hero_when_its_entity_or_world_goes(scene):
    scene.tab()
    scene.world.remove(scene.coin)
    assert scene.play(1).inspector.selected is scene.hero.machine
    scene.tab()
    scene.world = Scene().world
    assert scene.play(1).inspector.selected is scene.world.hero.machine
    scene.world = None
    assert scene.play(1).inspector.selected is scene.ui


def test_the_panel_never_covers_the_hero(scene):
    for camera_x in [*range(-220, 220, 20), *range(220, -220, -20)]:
        scene.draw(camera_x)
        assert scene.canvas.get_at((scene.hero.x - camera_x, 230)) == SKY
        assert scene.mask(SKY).count() > (480 - WIDTH) * 250


def test_closed_it_listens_to_nothing_holds_nothing_and_draws_nothing(scene):
    scene.inspector.toggle()
    assert scene.play(1).mask(SKY).count() == 480 * 270
    assert not scene.tab() and not scene.click(240, 230)
    gc.collect()
    journals = [each for each in gc.get_objects() if type(each) is Journal]
    assert not [each for each in journals if each.machine in (scene.ui, scene.hero.machine)]
    inspector, world = scene.inspector, weakref.ref(scene.world)
    vars(scene).clear()
    gc.collect()
    assert world() is None and not inspector.is_open


def test_a_huge_deep_machine_with_odd_names_scrolls_to_its_current_state():
    ui = StateMachine(name="x" * 200).add("").add("日本\n").add("level 0")
    for depth in range(1, 80):
        ui.add(f"level {depth}", parent=f"level {depth - 1}").transition(ANY, f"level {depth}")
    scene = Scene(ui.add("café", parent="level 79").start("café"))
    scene.tab(pygame.KMOD_SHIFT)
    assert scene.draw().shows("level 78", style.ACTIVE) and scene.shows("cafe", style.GROUND)
