import subprocess

import pytest

from game.cli import main
from game.fsm.diagram import to_mermaid
from game.machines import shipped_machines
from tests.support import needs


def test_with_no_name_it_lists_the_machines(capsys):
    assert main(["graph"]) == 0
    assert capsys.readouterr().out.split() == list(shipped_machines())


def test_it_prints_mermaid_by_default(capsys):
    assert main(["graph", "chaser"]) == 0
    assert capsys.readouterr().out == to_mermaid(shipped_machines()["chaser"])


def test_graphviz_accepts_every_machine_without_a_warning(capsys):
    needs("dot")
    for name, machine in shipped_machines().items():
        assert main(["graph", name, "--format", "dot"]) == 0
        text = capsys.readouterr().out
        run = subprocess.run(["dot", "-Tsvg"], input=text, capture_output=True, encoding="utf-8")
        assert (name, run.returncode, run.stderr) == (name, 0, "")
        assert all(f">{state.name}" in run.stdout for state in machine.states)


@pytest.mark.parametrize(("name", "fix"), [("Chasr", "Did you mean 'chaser'?"), ("", "hero, ")])
def test_an_unknown_machine_gets_one_line_with_a_fix(capsys, name, fix):
    assert main(["graph", name]) == 1
    out, error = capsys.readouterr()
    assert out == "" and fix in error and error.count("\n") == 1
