"""Fails a full test run that never took some declared change of a shipped machine."""

import pytest

from game.fsm.coverage import Coverage

_MISSING = pytest.StashKey[list[str]]()
_NARROWING = ("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "stepwise")
_DRY_RUNS = ("collectonly", "setuponly", "setupplan")


def is_full_run(config):
    if any(config.getoption(name, None) for name in _NARROWING + _DRY_RUNS):
        return False
    everything = (config.rootpath.resolve(), (config.rootpath / "tests").resolve())
    paths = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
    return any(path in everything for path in paths)


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    if not is_full_run(session.config):
        return (yield)
    with Coverage() as coverage:
        result = yield  # raises if the run was cut short

    from game.machines import shipped_machines  # late, so that other runs don't need the game

    machines = shipped_machines().items()
    missing = [f"{name}: {edge}" for name, each in machines for edge in coverage.missing(each)]
    session.config.stash[_MISSING] = missing
    session.testsfailed += bool(missing)
    return result


def pytest_terminal_summary(terminalreporter, config):
    if missing := config.stash.get(_MISSING, None):
        terminalreporter.section("FAILED: declared changes that no test took", red=True)
        for line in missing:
            terminalreporter.line(line)
        terminalreporter.line("Write a test that takes each, or remove it from its machine.")
    elif missing is not None:
        terminalreporter.line("Every declared change of every shipped machine was taken.")
