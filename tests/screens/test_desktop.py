"""The mouse, the pointer, Alt+Enter, and files that are dropped on the window."""

import pygame
import pytest

from game.testing import Player

MIDDLE = 240


def row_of(player, label):
    """Find an item as a user would: move the pointer down the screen until it lights up."""
    player.wait(10).screenshot()
    menu = player.game.screen
    rows = [y for y in range(270) if menu.point_at((MIDDLE, y)) and chosen(player) == label]
    return rows[len(rows) // 2]


def chosen(player):
    return player.game.screen.items()[player.game.screen.cursor].label


def click(player, x, y, button=pygame.BUTTON_LEFT):
    return player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=button)


def test_the_pointer_moves_the_cursor_a_click_chooses_and_a_right_click_goes_back():
    player = Player()
    y = row_of(player, "Options")
    assert chosen(player.post(pygame.MOUSEMOTION, pos=(MIDDLE, y - 16))) == "Levels"
    click(player, MIDDLE, y).expect("options")
    click(player, 0, 0, pygame.BUTTON_RIGHT).expect("title")


def test_a_click_beside_a_menu_does_nothing():
    player = Player()
    click(player, 20, row_of(player, "Quit")).expect("title")
    assert player.game.is_running


def test_a_slider_takes_clicks_on_its_arrows_and_the_wheel():
    player = Player().choose("Options")
    y = row_of(player, "Music volume")
    player.post(pygame.MOUSEMOTION, pos=(MIDDLE, y)).screenshot()
    volumes = [click(player, x, y).game.saves.settings.music_volume for x in (330, 330, 349, 160)]
    assert volumes == [7, 6, 7, 7]
    assert player.post(pygame.MOUSEWHEEL, x=0, y=1).game.saves.settings.music_volume == 8


def test_a_click_picks_the_cell_to_rebind_and_another_cancels():
    player = Player().choose("Options").choose("Controls")
    y = row_of(player, "Jump")
    click(player, 275, y).expect("rebinding").press("q")
    assert player.game.saves.settings.keys["jump"] == (pygame.KSCAN_SPACE, pygame.KSCAN_Q)
    click(click(player, 275, y).expect("rebinding"), 0, 0).expect("controls")


def test_a_click_skips_the_story_and_does_nothing_in_play():
    player = Player().press("enter").expect("cutscene")
    click(click(player, 9, 9).expect("playing"), 9, 9).expect("playing")


def test_the_pointer_hides_in_play_unless_the_inspector_is_open(level):
    player, shown = Player(level()), []
    for key in ("right", "escape", "escape", "f1", "f1"):
        player.press(key).screenshot()
        shown.append(player.game.window.shows_pointer)
    assert shown == [False, True, False, True, False]


def test_alt_enter_is_fullscreen_and_chooses_nothing():
    player = Player().post(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
    assert player.expect("title").game.saves.settings.fullscreen


@pytest.mark.parametrize("keys", [[], ["enter"], ["enter", "enter"], ["enter", "enter", "escape"]])
def test_a_dropped_map_plays_from_any_screen(level, keys):
    player = Player()
    for key in keys:
        player.press(key)
    player.post(pygame.DROPFILE, file=str(level("@o\n##"))).expect("playing").wait()
    assert [each.kind for each in player.world.entities] == ["hero", "coin"]
    assert player.press("escape").press("escape").expect("playing").world.ticks == 2


@pytest.mark.parametrize("key", ["", "escape"])
def test_a_dropped_replay_plays_and_then_the_title_comes_back(tmp_path, key):
    path = tmp_path / "run.replay"
    path.write_text("kettlehop replay 1\nlevel: playground\n30 right")
    player = Player().post(pygame.DROPFILE, file=str(path)).expect("watching").wait(30)
    assert player.world.hero.x > player.world.hero.home[0]
    assert player.press(key).until("title", limit=1 if key else 200).game.is_running


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("broken.tmx", b"<map"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0"),
        ("lost.replay", b"kettlehop replay 1\nlevel: gone.tmx\n"),
        ("start.replay", b"kettlehop replay 1\nlevel: playground\nstart: nowhere\n"),
    ],
)
def test_a_dropped_file_that_cannot_be_played_gets_a_notice(level, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    player = Player(level()).wait(5).post(pygame.DROPFILE, file=str(tmp_path / name))
    assert player.expect("playing").world.ticks == 5
    assert player.game.notices.shown
    player.screenshot()
