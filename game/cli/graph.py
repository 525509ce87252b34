"""`kettlehop graph`: print a machine's diagram, or list the machines."""

import argparse
from difflib import get_close_matches

from game.errors import InputError
from game.fsm.diagram import to_dot, to_mermaid
from game.machines import shipped_machines

FORMATS = {"mermaid": to_mermaid, "dot": to_dot}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("machine", nargs="?", metavar="MACHINE", help="leave out to list them")
    parser.add_argument("--format", choices=FORMATS, default="mermaid", help="default: mermaid")


def run(arguments: argparse.Namespace) -> int:
    machines, name = shipped_machines(), arguments.machine
    if name is None:
        print(*machines, sep="\n")
    elif name in machines:
        print(FORMATS[arguments.format](machines[name]), end="")
    else:
        near = get_close_matches(name.casefold(), machines, n=1)
        hint = f"Did you mean '{near[0]}'?" if near else f"Choose from {', '.join(machines)}."
        raise InputError(f"No machine is called {name!r}. {hint}")
    return 0
