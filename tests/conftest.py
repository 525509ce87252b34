import os

import pytest

pytest_plugins = ["tests.transition_coverage"]

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has a saved-data folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("KETTLEHOP_HOME", str(folder))
    return folder


@pytest.fixture
def level(tmp_path):
    """Turns a `Stage` sketch into a map file; by default a long flat field."""
    from tests.support import write_map

    def make(sketch="\n" * 8 + "." * 60 + "\n..@\n" + "#" * 60, **settings):
        return write_map(tmp_path / "level.tmj", sketch, **settings)

    return make
