"""Fails a full test run that never took some declared change of a shipped machine.

A run that leaves out only the slow tests counts as full, as does one shared between processes.
That is the run that the README gives and that CI judges, so each change needs a quick test.
"""

import pytest

from game.fsm.coverage import Coverage

_MISSING = pytest.StashKey[list[str]]()
_NARROWING = ("keyword", "deselect", "ignore", "ignore_glob", "lf", "stepwise")
_DRY_RUNS = ("collectonly", "setuponly", "setupplan")


def is_full_run(config):
    if any(config.getoption(name, None) for name in _NARROWING + _DRY_RUNS):
        return False
    everything = (config.rootpath.resolve(), (config.rootpath / "tests").resolve())
    paths = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
    return config.option.markexpr in ("", "not slow") and any(it in everything for it in paths)


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    config = session.config
    if not is_full_run(config):
        return (yield)
    with Coverage() as coverage:
        result = yield  # raises if the run was cut short

    from game.machines import shipped_machines  # late, so that other runs don't need the game

    machines = shipped_machines().items()
    missing = [f"{name}: {edge}" for name, each in machines for edge in coverage.missing(each)]
    if hasattr(config, "workeroutput"):
        config.workeroutput["missing"] = missing
    else:
        session.testsfailed += bool(_keep_common(config, missing))
    return result


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    if "missing" in getattr(node, "workeroutput", ()):
        _keep_common(node.config, node.workeroutput["missing"])


def _keep_common(config, missing):
    """A change is missing only if every process missed it."""
    earlier = config.stash.get(_MISSING, missing)
    config.stash[_MISSING] = [change for change in earlier if change in missing]
    return config.stash[_MISSING]


def pytest_terminal_summary(terminalreporter, config):
    if missing := config.stash.get(_MISSING, None):
        terminalreporter.section("FAILED: declared changes that no test took", red=True)
        for line in missing:
            terminalreporter.line(line)
        terminalreporter.line("Take each in a test that is not marked slow, or remove the change.")
    elif missing is not None:
        terminalreporter.line("Every declared change of every shipped machine was taken.")
