"""The dispenser's README invites a reader to add a rule, so no rule may break its diagram."""

import pygame
import pytest

from game.examples.dispenser.diagram import NODES, arrows_of, paint_diagram
from game.examples.shared.window import HEIGHT, WIDTH
from game.fsm import ANY, BACK, STAY, StateMachine


@pytest.mark.parametrize(
    ("source", "target", "sources_drawn"),
    [
        ("empty", "refilling", ["empty"]),
        (ANY, "full", ["serving", "partially_full", "empty", "refilling"]),
        ("full", "full", []),
        ("full", STAY, []),
        ("full", BACK, []),
        ("full", "broken", []),
        ("broken", "full", []),
    ],
)
def test_a_new_rule_has_an_arrow_between_each_pair_of_nodes(source, target, sources_drawn):
    machine = StateMachine()
    for name in [*NODES, "broken"]:
        machine.add(name)
    machine.transition(source, target, on="kick", reenter=True).start("full")
    pygame.font.init()
    paint_diagram(pygame.Surface((WIDTH, HEIGHT)), machine, None, "")
    assert arrows_of(machine, machine.rules[0]) == [(each, target) for each in sources_drawn]
