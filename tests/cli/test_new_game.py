"""`kettlehop new-game`. CI also tries the result where Kettlehop isn't installed."""

import json
import re
import shutil

import pytest

from game.cli import main
from tests.recipes import follow, python
from tests.support import ROOT


@pytest.fixture(scope="module")
def unedited(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "my game"
    assert main(["new-game", str(folder)]) == 0
    return folder


@pytest.fixture
def game(unedited, tmp_path):
    return shutil.copytree(unedited, tmp_path / "my game")


@pytest.mark.slow
@pytest.mark.parametrize("flag", [["--replay"], []])
def test_its_stored_replay_wins_with_the_recorded_hash(game, flag):
    ending = json.loads(python(game, "main.py", *flag, "levels/first.replay", "--headless"))
    assert ending["outcome"] == "won"
    assert f"hash: {ending['hash']}\n" in (game / "levels/first.replay").read_text()


def test_it_has_the_command_that_builds_a_download(game):
    assert "Build Acorn Quest" in python(game, "-m", "tools.build_download", "--help")


def test_nothing_in_it_imports_kettlehop_and_it_carries_the_licence(game):
    sources = [path.read_text("utf-8") for path in game.rglob("*.py")]
    assert not any(re.search(r"^\s*(from|import) game\b", text, re.M) for text in sources)
    assert (game / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_every_cue_that_it_emits_has_a_sound(game):
    sources = [*game.glob("*.py"), *game.glob("engine/props/*.py")]
    cues = {
        cue for path in sources for cue in re.findall(r'emit\("(\w+)"', path.read_text("utf-8"))
    }
    assert len(cues) > 10
    assert [cue for cue in cues if not (game / f"assets/sounds/{cue}-1.ogg").is_file()] == []


def test_it_never_overwrites(tmp_path, capsys):
    (tmp_path / "hero.py").write_text("mine")
    assert main(["new-game", str(tmp_path)]) == 1
    assert "already holds hero.py" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["hero.py"]


@pytest.mark.slow
def test_its_own_tests_pass_before_and_after_the_guide_is_followed(game):
    assert " passed" in python(game, "-m", "pytest", "-q")
    follow(ROOT / "docs/new-game.md", game)
    assert " passed" in python(game, "-m", "pytest", "-q")


PLAY_THROUGH = """
import sys
from pathlib import Path

from app import Game
from engine.replays import Recorder, Replay
from world import LEVEL_ORDER, LEVELS, REPLAYS, new_world

def win(game):
    game.playback.world.outcome = "won"
    while game.screen.name == "playing":
        game.tick()
    return game.screen.items()

LEVEL_ORDER.append("second")
recorder = Recorder(Path("run.replay"), REPLAYS, new_world) if sys.argv[1:] else None
game = Game(Replay(LEVELS.find("first")), recorder)
game.machine.send("play")
for choice in (0, 0, -1):
    item = win(game)[choice]
    item.choose()
    print(item.label, game.setup.level.stem, sep=": ")
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        ([], ["Next level: second", "Play again: second", "Title: first"]),
        (["recording"], ["Play again: first", "Play again: first", "Title: first"]),
    ],
)
def test_a_win_leads_to_the_next_level_unless_it_is_recorded(game, arguments, path):
    shutil.copy(game / "levels/first.tmx", game / "levels/second.tmx")
    assert python(game, "-c", PLAY_THROUGH, *arguments).splitlines()[-3:] == path


def test_a_class_that_was_never_registered_is_told_where(game):
    world = game / "world.py"
    world.write_text(world.read_text("utf-8").replace("    Slime,\n", ""), "utf-8")
    with pytest.raises(AssertionError, match=r"'slime'.*add it to CAST in world\.py"):
        python(game, "main.py", "levels/first.replay", "--headless")
