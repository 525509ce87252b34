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
