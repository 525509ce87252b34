"""Redraw the diagrams in docs/machines.md."""

from pathlib import Path

from game.fsm.diagram import to_mermaid
from game.machines import shipped_machines

PAGE = Path(__file__).resolve().parent.parent / "docs" / "machines.md"
MARK = "<!-- The rest is written by: python -m tools.build_machines_page -->\n"


def refreshed(page: str) -> str:
    diagrams = [
        f"\n### {name}\n\n```mermaid\n{to_mermaid(machine)}```\n"
        for name, machine in shipped_machines().items()
    ]
    return "".join([page.partition(MARK)[0], MARK, *diagrams])


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8", newline="\n")
