import pytest

from game.solver.walls import is_walled_off
from game.testing import Stage


def is_shut(sketch):
    stage = Stage(sketch)
    exits = [each.box for each in stage.world.entities if each.kind == "exit"]
    return is_walled_off(stage.world.terrain, stage.hero.box, exits)


@pytest.mark.parametrize(
    "sketch",
    [
        "#######\n#######\n@.#...E\n#######",
        "#######\n...#...\n@.#...E\n#######",  # the walls meet only at a corner
        ".......\n...####\n...#...\n@..#..E\n#######",
    ],
)
def test_solid_tiles_all_round_are_proof(sketch):
    assert is_shut(sketch)


@pytest.mark.parametrize(
    "sketch",
    [
        "..#....\n@.#...E\n#######",  # the top is open
        "#######\n..^....\n@.^...E\n#######",
        "#######\n..=....\n@.=...E\n#######",
        "#######\n..%....\n@.%...E\n#######",
        "#######\n....#..\n@.E.#.E\n#######",
        "#######\n.......\n..#....\n@.#...E\n#######",
    ],
)
def test_nothing_less_is(sketch):
    assert not is_shut(sketch)


def test_two_slopes_that_meet_are_proof_but_a_chink_between_them_is_not():
    assert is_shut("#######\n@./\\..E\n#######")
    assert not is_shut("#######\n@.14..E\n#######")


def test_a_wall_that_goes_on_upward_closes_the_sky():
    assert is_shut("..#....\n@.#./.E\n#######")
