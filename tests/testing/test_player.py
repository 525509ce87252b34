import pytest

from game.testing import Player


def test_a_failure_shows_the_recent_changes():
    with pytest.raises(AssertionError, match=r"(?s)'paused'.*title -> options \(on options\)"):
        Player().choose("Options").expect("paused")


def test_a_missing_item_and_an_unknown_key_are_named():
    with pytest.raises(AssertionError, match="'Cheats'"):
        Player().choose("Cheats")
    with pytest.raises(ValueError, match="'spce'"):
        Player().press("spce")


def test_inputs_left_over_after_a_win_do_not_work_the_menu(level, tmp_path):
    path = level("@.E\n###")
    replay = tmp_path / "long.replay"
    replay.write_text(f"kettlehop replay 1\nlevel: {path.name}\n200 right\n1 jump\n5 right")
    player = Player(path).perform(replay).expect("level_complete")
    assert player.world.outcome == "won"
    assert player.wait(60).choose("Play again").wait(5).world.hero.state == "idle"


def test_a_home_may_be_given_as_text(home):
    Player(home=str(home)).choose("Options").press("left")
    assert (home / "settings.json").is_file()


def test_asking_for_the_world_too_early_says_so():
    with pytest.raises(AssertionError, match="no level has been started"):
        _ = Player().world
