"""The benchmark measures what it says it does. Nothing here depends on how long anything takes."""

import pytest

from game.tiled import load_level
from game.view.canvas import HEIGHT, WIDTH
from tests.support import cells_of
from tools.benchmark import ring, worlds
from tools.benchmark.__main__ import main
from tools.benchmark.maps import first_level, lengthened, with_coins
from tools.benchmark.measure import Result, fastest, percentile

MODULES = {"python-statemachine": "statemachine"}


@pytest.mark.parametrize("name", ["bare", "ours", *ring.PEERS])
def test_every_library_runs_the_same_hooks_in_a_lap(name):
    if name in ring.PEERS:
        pytest.importorskip(MODULES.get(name, name), reason="install the peers extra")
    counter = ring.Counter()
    lap = ring.PEERS.get(name, getattr(ring, name, None))(counter)
    counter.count = 0
    lap()
    lap()
    assert counter.count == 20


def test_a_result_past_its_target_is_missed():
    assert str(Result("a", "", 8.01, at_most=8)).endswith("| MISSED |")
    assert str(Result("a", "", 11.9, at_least=12)).endswith("| MISSED |")
    assert str(Result("a", "", 8, at_most=8)).endswith("| met    |")
    assert "met" not in str(Result("a", "", None, at_most=8))


def test_what_is_compared_takes_turns():
    calls = []
    fastest([lambda: calls.append("a"), lambda: calls.append("b")], rounds=2)
    assert calls == ["a", "b", "a", "b"]


def test_percentiles():
    assert [percentile(range(200, 0, -1), share) for share in (0.5, 0.99, 1)] == [101, 199, 200]


def test_the_whole_crowd_is_awake_and_on_screen():
    game = worlds.crowded_game()
    for _ in range(30):
        game.tick()
    left, top = game.session.run.scene.camera.position()
    enemies = [each for each in game.session.run.world.roster.awake if each.kind in worlds.ENEMIES]
    assert len(enemies) == 500
    assert all(0 < each.x - left < WIDTH and 0 < each.y - top <= HEIGHT for each in enemies)


def test_a_lengthened_level_repeats_its_cells_and_all_but_its_hero(tmp_path):
    short = load_level(first_level()).level
    long = load_level(lengthened(first_level(), 3, tmp_path)).level
    assert long.terrain.grid.columns == 3 * short.terrain.grid.columns
    assert sum(cells_of(long)) == 3 * sum(cells_of(short))
    assert len(long.spawns) == 3 * len(short.spawns) - 2


def test_a_map_of_objects_has_them_as_entities(tmp_path):
    before = load_level(first_level()).level.spawns
    assert len(load_level(with_coins(first_level(), 50, tmp_path)).level.spawns) == len(before) + 50


def test_the_command_prints_a_row_and_its_exit_code_agrees(capsys):
    code = main(["tick"])
    table = capsys.readouterr().out
    assert "Machine tick" in table
    assert code == ("MISSED" in table)


def test_an_unknown_row_is_refused_with_the_list(capsys):
    with pytest.raises(SystemExit):
        main(["frames"])
    assert "no row 'frames'. Use any of: change, tick" in capsys.readouterr().err
