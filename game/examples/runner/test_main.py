"""Plays the game with no window. Run it with `python -m pytest`."""

import pygame

from game.examples.runner.main import (
    HEIGHT,
    JUMP,
    LAND,
    STEP,
    WIDTH,
    Crashed,
    Falling,
    Jumping,
    Landing,
    Motion,
    Runner,
    Running,
    paint,
)


def run(game: Runner, seconds: float) -> None:
    for _ in range(round(seconds / STEP)):
        game.update(STEP)


def key(game: Runner, scancode: int, kind: int = pygame.KEYDOWN) -> None:
    game.handle(pygame.Event(kind, scancode=scancode))


def picture(game: Runner) -> bytes:
    pygame.font.init()
    screen = pygame.Surface((WIDTH, HEIGHT))
    paint(screen, game)
    return pygame.image.tobytes(screen, "RGB")


def started(seed: int = 0) -> Runner:
    game = Runner(seed)
    key(game, pygame.KSCAN_SPACE)
    key(game, pygame.KSCAN_SPACE, pygame.KEYUP)
    run(game, 0.2)
    return game


def record(game: Runner) -> list[str]:
    visited: list[str] = []
    game.machine.listen(lambda change: visited.append(change.target.name))
    return visited


def test_a_jump_falls_lands_and_runs_on_with_two_sounds() -> None:
    game = started()
    visited = record(game)
    key(game, pygame.KSCAN_SPACE)
    run(game, 1.2)
    assert visited == ["jumping", "falling", "landing", "running"]
    assert game.sounds == [JUMP, LAND]


def test_holding_the_button_jumps_higher() -> None:
    held, tapped = started(), started()
    key(held, pygame.KSCAN_SPACE)
    key(tapped, pygame.KSCAN_SPACE)
    key(tapped, pygame.KSCAN_SPACE, pygame.KEYUP)
    run(held, 0.3)
    run(tapped, 0.3)
    assert held.at.y < tapped.at.y - 50


def test_there_is_no_second_jump_in_the_air() -> None:
    game = started()
    key(game, pygame.KSCAN_SPACE)
    run(game, 0.45)
    key(game, pygame.KSCAN_SPACE)
    run(game, STEP)
    assert game.machine.is_in(Falling)


def test_only_running_loops_its_animation() -> None:
    for state in Running, Jumping, Falling, Landing:
        game = started()
        game.machine.go(state, reenter=True)
        motion = game.machine.current
        assert isinstance(motion, Motion)
        poses = []
        for seconds in 0, 0.4, 0.45:
            game.machine.restore(game.machine.snapshot() | {"timers": [seconds]})
            poses.append(motion.pose())
        assert poses[0] != poses[1]
        assert (poses[1] != poses[2]) == (state is Running)


def test_running_off_a_ledge_ends_the_run_and_the_button_starts_another() -> None:
    game = started()
    visited = record(game)
    game.ledges.append(pygame.Rect(5000, 400, 500, 300))  # out of reach
    run(game, 5)
    assert visited == ["falling", "crashed"]
    best, crashed = game.score, picture(game)
    key(game, pygame.KSCAN_SPACE)
    assert game.machine.is_in(Running)
    assert game.best == best > game.score == 0
    assert picture(game) != crashed


def test_a_thorn_ends_the_run() -> None:
    game = started()
    game.thorns.append(pygame.Rect(game.at.x + 100, game.at.y - 34, 22, 34))
    run(game, 0.4)
    assert game.machine.is_in(Crashed)


def test_a_player_who_jumps_in_time_survives_two_minutes() -> None:
    for seed in range(5):
        game = started(seed)
        visited = record(game)
        for _ in range(120 * 60):
            hazards = [ledge.right for ledge in game.ledges] + [t.left - 60 for t in game.thorns]
            if any(0 < x - game.at.x < 20 for x in hazards):
                key(game, pygame.KSCAN_SPACE)
            game.update(STEP)
        assert "crashed" not in visited
        assert game.score > game.bonus > 0
