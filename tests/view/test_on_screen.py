"""What the player sees of text, bars, doors, slopes and low maps."""

import re
import shutil

import pygame
import pytest

from game.cli import main
from game.engine.scene import Style
from game.engine.simulation import Spawn
from game.engine.text import system_fonts
from game.testing import Player, Stage
from game.view import captions, hud
from game.view.canvas import DANGER, INK, SNOW, new_canvas
from game.view.text import FONT
from game.world.enemies.walker import Walker
from tests.support import ROOT, pixels
from tests.view.support import scene_of

FAULTS = ROOT / "tests" / "samples" / "faults"
NO_FONT_HAS = "\U00018b00"  # of the Khitan small script


def places_of(colour, picture):
    mask = pygame.mask.from_threshold(picture, colour, (1, 1, 1, 255))
    return {
        (x, y) for x in range(picture.width) for y in range(picture.height) if mask.get_at((x, y))
    }


def picture_of(stage):
    canvas = new_canvas()
    scene_of(stage).draw(canvas, Style())
    return canvas


def at_the_sign(path):
    player = Player(path)
    player.world.place_player(*next(e.home for e in player.world.entities if e.kind == "sign"))
    return player.wait(30)


def test_a_long_sign_turns_its_pages_and_shows_every_word():
    player = at_the_sign(FAULTS / "long-text.tmx")
    text = next(each.speech() for each in player.world.entities if each.kind == "sign")
    pages = [captions.sign_page(text, page * captions.PAGE_TICKS) for page in range(4)]
    assert " ".join(line for page in pages for line in page[:-1]) == text
    assert [page[-1] for page in pages] == ["1 / 4", "2 / 4", "3 / 4", "4 / 4"]
    first = places_of(SNOW, player.screenshot().subsurface(100, 60, 280, 110))
    later = player.wait(captions.PAGE_TICKS).screenshot().subsurface(100, 60, 280, 110)
    assert places_of(SNOW, later) != first


@pytest.mark.parametrize(("words", "scale"), [(1, 2), (12, 2), (30, 1)])
def test_a_long_title_is_wrapped_and_then_made_smaller(words, scale):
    title = " ".join(["Stove"] * words)
    lines, chosen = captions.title_lines(title)
    assert (" ".join(lines), chosen) == (title, scale)
    assert all(FONT.render(line, SNOW, scale).width < 480 for line in lines)


@pytest.mark.parametrize("letters", ["はじ", "안녕", "של", "สว", "ếệ"])
def test_other_scripts_are_drawn_with_a_system_font_and_not_as_boxes(letters):
    if not all(map(system_fonts.font_with, letters)):
        pytest.skip("needs a font with these letters")
    first, second, box = (pixels(FONT.render(letter)) for letter in (*letters, NO_FONT_HAS))
    assert len({first, second, box}) == 3


def test_the_hero_does_not_hide_a_sign_s_words_and_still_shows_behind_them(level):
    sketch = "\n".join(["." * 30] * 12 + ["." * 14 + "@?", "#" * 30])
    player = Player(level(sketch, sign={"text": "hop " * 20})).wait(30)
    bubble = pygame.Rect(160, 150, 170, 60)
    standing = player.screenshot().subsurface(bubble)
    jumping = player.press("space", 16).screenshot().subsurface(bubble)
    hero = player.world.hero
    x, y = player.game.session.run.scene.camera.position()
    body = hero.box.moved(-x - bubble.left, -y - bubble.top)
    behind = {(x, y) for x in range(body.left, body.right) for y in range(body.top, body.bottom)}
    words = places_of(SNOW, standing) & behind
    assert len(words) > 10
    assert words <= places_of(SNOW, jumping)
    assert any(standing.get_at(place) != jumping.get_at(place) for place in behind)


def test_above_a_low_map_with_its_own_backdrop_is_a_plain_band(level):
    band = pygame.Rect(0, 26, 480, 34)
    low = Player(FAULTS / "low-map.tmx").wait(30).screenshot().subsurface(band)
    assert len(places_of(INK, low)) == band.width * band.height
    bare = Player(level()).wait(30).screenshot().subsurface(band)
    assert len(places_of(INK, bare)) < band.width * band.height / 2


def test_after_losing_to_the_boss_its_bar_is_not_under_the_prompt(level):
    player = Player(level("@......B....\n############"))
    player.world.hero.lives = player.world.hero.health = 1
    assert places_of(DANGER, player.wait(40).screenshot().subsurface(hud.BOSS_BAR))
    picture = player.until("game_over", limit=3000).wait(70).screenshot()
    assert not places_of(DANGER, picture.subsurface(hud.BOSS_BAR))


def test_a_walker_with_a_gauge_has_a_small_bar_and_is_no_boss(level, monkeypatch):
    def bars():
        player = Player(level("@.......w..\n###########")).wait(30)
        return places_of(DANGER, player.screenshot()), player

    plain, before = bars()
    monkeypatch.setattr(Walker, "gauge", lambda walker: 0.5)
    gauged, player = bars()
    assert 0 < len(gauged - plain) <= 10 * 3
    assert player.game.speaker.music == "garden"
    cameras = [each.game.session.run.scene.camera.position() for each in (before, player)]
    assert cameras[0] == cameras[1]


@pytest.mark.parametrize(
    "size", [(16, 48), (16, 100), (16, 16), (40, 64), (64, 16), (8, 40), (2, 1)]
)
def test_a_door_s_picture_fills_its_box(size):
    stage = Stage("@..|\n####")
    door = type(stage["door"])(stage.world, Spawn("door", "other", 64, 16, size=size))
    frame = scene_of(stage).pose_of(door)
    assert (frame.dx, frame.dy, *frame.image.size) == (-size[0] // 2, -size[1], *size)


def test_a_trigger_is_not_drawn():
    assert pixels(picture_of(Stage("@.....T\n#######"))) == pixels(picture_of(Stage("@\n#######")))


def test_keys_show_in_the_top_row_while_they_are_held():
    stage, corner = Stage("@k.....\n#######"), pygame.Rect(146, 0, 40, 24)
    without = pixels(picture_of(stage).subsurface(corner))
    assert pixels(picture_of(stage.hold("right", 20)).subsurface(corner)) != without


def test_on_a_slope_the_feet_are_drawn_on_the_ground():
    stage = Stage("..../#\n.../##\n@./###\n######").hold("right", 32)
    x, y = scene_of(stage).feet_of(stage.hero, 1)
    solid = stage.world.terrain.solid
    assert y > stage.hero.y
    assert solid.touches(x - 1, y, x + 1, y + 1)
    assert not solid.touches(x - 1, y - 2, x + 1, y - 1)


def test_water_ripples_and_sprays_when_the_hero_falls_in():
    stage = Stage("@\n.\n.\n~\n~\n~\n#")
    scene = scene_of(stage)
    while not any(event.cue == "plunge" for event in scene.noticed):
        before = len(scene.effects.particles)
        stage.wait()
        scene.follow()
    assert len(scene.effects.particles) >= before + 10


@pytest.mark.parametrize("edit", [("460", "450"), ('value="1"', 'value="2"')])
def test_saving_the_map_while_riding_a_platform_does_not_drop_the_hero(tmp_path, edit):
    path = shutil.copy(FAULTS / "reload-on-platform.tmx", tmp_path / "map.tmx")
    player = Player(path)
    player.game.session.watch_map()
    player.press("right", 20).wait(200)
    old = player.world
    assert old.hero.x > 180
    path.write_text(path.read_text().replace(*edit) + "\n")
    world = player.wait(200).world
    platform = next(each for each in world.entities if each.kind == "platform")
    assert world is not old
    assert world.hero.stands_on(platform)
    assert world.deaths == 0
    assert (world.hero.x > 300) == (edit[0] == "460")  # an edited platform starts afresh


@pytest.mark.parametrize(
    ("edit", "warning"),
    [
        (("THE END", "THE END"), "ok"),
        (("THE END", "And so on. " * 200), "object 3.*the text is longer than the 40 lines"),
        (("Stove", "Stove " * 60), "the title is longer than the 3 lines"),
        (("THE END", NO_FONT_HAS), "object 3.*the text has letters that no font.*U.18B00"),
        (("Stove", NO_FONT_HAS), "the title has letters that no font"),
    ],
)
def test_check_warns_of_text_that_cannot_be_shown(tmp_path, capsys, edit, warning):
    path = tmp_path / "map.tmx"
    text = (FAULTS / "long-text.tmx").read_text().replace('name="text"', 'name="Text"')
    path.write_text(text.replace(*edit), "utf-8")
    assert main(["check", str(path)]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    assert re.search(warning, line)
