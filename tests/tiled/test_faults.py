"""What `check` finds by simulating, and where it points to rules 2. The maps are in faults/."""

import re
import shutil

import pytest

from game.replay import play, read_replay
from game.testing import Stage
from game.tiled import check_level, load_level
from game.world.world import World
from tests.support import ROOT
from tests.support import write_map as write_sketch
from tests.tiled.maps import (
    FLOOR,
    SOLID,
    errors,
    layer,
    objects,
    properties,
    tag,
    thing,
    warnings,
    write_level,
)

FAULTS = ROOT / "tests/tiled/faults"
RULES_2 = "Set the map property 'rules' to 2"


@pytest.fixture
def under_rules_2(tmp_path):
    def convert(name):
        path = shutil.copytree(FAULTS, tmp_path / "faults") / f"{name}.tmx"
        added = properties(rules=2, scale=1)
        path.write_text(re.sub("(<map .*>)", rf"\1{added}", path.read_text()))
        assert check_level(path) == []
        return load_level(path).level

    return convert


@pytest.fixture
def sketch_warnings(tmp_path):
    def check(sketch, **settings):
        found = check_level(write_sketch(tmp_path / "sketch.tmj", sketch, **settings))
        return [each.message for each in found]

    return check


@pytest.mark.parametrize(
    ("name", "place", "words"),
    [
        ("checkpoint-in-hazard", "object 3", "an idle hero is hurt by a hazard"),
        ("checkpoint-under-press", "object 4", "an idle hero is hurt by 'platform#5'"),
        ("boss-over-pit", "object 5", "the boss starts by falling out"),
        ("exit-above-map", "object 2", "the exit is outside the map"),
        ("platform-default-range", "object 4", "'speed' and 'direction' does nothing"),
        ("wide-crumble", "object 2", f"is 16 x 16, at its bottom centre. {RULES_2}"),
        ("off-grid", "object 3", RULES_2),
        ("thin-hazard", "object 3", RULES_2),
        ("one-pixel", "object 3", RULES_2),
        ("big-tile", "layer 'ground'", RULES_2),
        ("tall-wall", "the wall in column 15", RULES_2),
        ("bool-collides", "tile 0", RULES_2),
    ],
)
def test_a_fault_is_a_warning_that_names_it(name, place, words):
    first = warnings(FAULTS / f"{name}.tmx")[0]
    assert f"warning: {place}" in first
    assert words in first
    assert bool(errors(FAULTS / f"{name}.tmx")) == (name == "one-pixel")  # as it always was


def test_a_hero_on_a_platform_is_not_over_a_drop():
    assert check_level(FAULTS / "hero-on-platform.tmx") == []


def test_another_game_s_classes_get_no_wild_guesses():
    guesses = re.findall(
        r"'(\w+)'. Did you mean '(\w+)'", str(errors(FAULTS / "foreign-classes.tmx"))
    )
    assert guesses == [("Player", "hero")]


@pytest.mark.parametrize(
    ("name", "ground"), [("off-grid", 206), ("one-pixel", 255), ("bool-collides", 256)]
)
def test_under_rules_2_the_hero_stands_on_what_is_drawn(under_rules_2, name, ground):
    stage = Stage(under_rules_2(name))
    stage.wait(60)
    assert (stage.hero.y, stage.hero.state) == (ground, "idle")


def test_under_rules_2_a_thin_hazard_hurts_only_on_touch(under_rules_2):
    stage = Stage(under_rules_2("thin-hazard"))
    stage.until("hurt", hold="right")
    assert 190 < stage.hero.box.right <= 193


def test_under_rules_2_a_big_tile_stops_the_hero_at_its_picture(under_rules_2):
    stage = Stage(under_rules_2("big-tile"))
    stage.hold("left", 90)
    assert stage.hero.box.left == 160 + 48


def test_under_rules_2_a_wall_to_the_top_cannot_be_climbed_over(under_rules_2):
    climb = read_replay(FAULTS / "tall-wall.replay")
    assert play(climb, load_level(FAULTS / "tall-wall.tmx").level).hero.x > 256
    assert play(climb, under_rules_2("tall-wall")).hero.x < 240


def test_under_rules_2_a_crumble_rectangle_is_a_bridge(under_rules_2):
    stage = Stage(under_rules_2("wide-crumble"))
    stage.until("won", hold="right")
    assert stage.world.deaths == 0


@pytest.mark.parametrize(
    ("sketch", "words"),
    [
        ("@....w..E\n#########", "the hero is not safe"),
        ("E.C.....t" + "." * 40 + "@\n" + "#" * 50, "the checkpoint is not safe"),
        ("@..E\n....\n^...\n####", "hurt by a hazard"),
        ("@..E\n%..#", "the hero is above a bottomless drop"),
        ("@....E\n>>^.##", "hurt by a hazard"),
        ("@E.C" + "\n##.." * 150, "the checkpoint is above a bottomless drop"),
        ("@E.w.\n##...", "the walker starts by falling out"),
    ],
    ids=["walker", "shot", "drop onto spikes", "crumble", "belt", "long fall", "walker's fall"],
)
def test_any_deadly_start_is_a_warning(sketch_warnings, sketch, words):
    (found,) = sketch_warnings("...\n" + sketch)
    assert words in found


def test_safe_starts_and_landings_are_not_warnings(sketch_warnings):
    sketch = """
        ...............w....
        .@.C..E.............
        ....................
        ...............P....
        .=.H...............
    """
    assert sketch_warnings(sketch) == []


def test_a_start_is_simulated_with_only_what_is_near_it(sketch_warnings, monkeypatch):
    """However long the map is, which keeps the time linear."""
    casts = set()
    step = World.step
    monkeypatch.setattr(World, "step", lambda world: casts.add(len(world.entities)) or step(world))
    stretch = "C" + ".o" * 30
    assert sketch_warnings(f"...\n@E{stretch * 6}\n{'#' * 368}") == []
    assert max(casts) < 32  # of 188


LIFT = tag("polyline", points="0,0 0,-9")


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([thing(LIFT, properties(range=3), type="platform", y=9)], "setting 'range' does nothing"),
        ([thing(LIFT, properties(moves="when_on"), type="platform", y=9)], "nothing turns it on"),
        (
            [
                thing(LIFT, type="platform", name="a", y=9),
                thing(properties(target="a"), id=8, type="switch"),
            ],
            "it is a target, but ignores signals",
        ),
        ([thing(type="door", x=56)], "nothing opens the door"),
        ([thing(properties(locked="true"), type="door", x=56)], "the map has no key"),
        ([thing(properties(speed=3), type="coin")], "'speed' does nothing on a coin"),
        ([thing(type="coin", x=0, y=0, width=64, height=16)], "it is drawn 64 x 16 px"),
    ],
)
def test_a_setting_or_link_without_effect_is_a_warning(tmp_path, things, words):
    (found,) = check_level(write_level(tmp_path, properties(rules=2), objects(*things)))
    assert found.severity == "warning"
    assert words in found.message


@pytest.mark.parametrize(
    ("extra", "tiles"),
    [
        (properties(scale=0.5), ""),
        (properties(**{"classes.exit": "coin"}), ""),
        (objects(thing(properties(moves="now and then"), type="platform", y=8)), ""),
        (objects(thing(width=16, height=16, y=0), SOLID), ""),
        (objects(thing(tag("polygon", points="0,0 9,9 0,9"), type="solid")), ""),
        (layer(FLOOR, class_="water"), ""),
        (layer(FLOOR, SOLID, offsetx=3), ""),
        ("", tag("tile", id=0, type="ice")),
        ("", tag("tile", tag("objectgroup", thing(width=8, height=8)), id=0)),
    ],
)
def test_without_rules_2_what_needs_them_changes_nothing_and_says_so(tmp_path, extra, tiles):
    path = write_level(tmp_path, extra, tiles=tiles)
    (found,) = check_level(path)
    assert found.severity == "warning"
    assert RULES_2 in found.message
    level = load_level(path).level
    assert {it.name: list(at.cells) for it, at in level.terrain.regions.items()} == {"solid": FLOOR}
    assert [(it.kind, it.x, it.properties) for it in level.spawns[:2]] == [
        ("hero", 24, {}),
        ("exit", 48, {}),
    ]


@pytest.mark.parametrize(("rules", "resets"), [(1, False), (2, True), (" 2.0", True)])
def test_platforms_go_home_by_default_only_under_rules_2(tmp_path, rules, resets):
    path = write_level(tmp_path, properties(Rules=rules), objects(thing(type="platform", y=8)))
    assert Stage(load_level(path).level)["platform#9"].settings.resets is resets


def test_higher_rules_come_from_a_newer_kettlehop(tmp_path):
    (found,) = errors(write_level(tmp_path, properties(rules=3)))
    assert "comes from a newer Kettlehop" in found


def test_a_rules_property_that_is_no_version_still_loads(tmp_path):
    (found,) = check_level(write_level(tmp_path, properties(rules="no jumping")))
    assert (found.severity, "read as 1" in found.message) == ("warning", True)
