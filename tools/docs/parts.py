"""Tries the examples of docs/parts.md, for the tests and for .ci/parts.

python tools/docs/parts.py write PART   writes that part's example.py into the current folder
python tools/docs/parts.py run          runs example.py, and closes its window after a few frames

It needs only the standard library, so that it runs where Kettlehop isn't installed.
"""

import re
import runpy
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/parts.md"
SECTION = re.compile(r"^### (\w+)$.*?^```python\n(.*?)^```$", re.MULTILINE | re.DOTALL)
EXAMPLE = Path("example.py")
FRAMES = 12


def examples() -> dict[str, str]:
    return dict(SECTION.findall(PAGE.read_text("utf-8")))


def run() -> None:
    sys.path[0] = str(Path.cwd())
    if "import pygame" in EXAMPLE.read_text("utf-8"):
        _press_keys_then_quit()
    runpy.run_path(str(EXAMPLE), run_name="__main__")


def _press_keys_then_quit() -> None:
    import pygame

    events = [
        pygame.Event(pygame.KEYDOWN, key=pygame.K_F1, scancode=pygame.KSCAN_F1),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN),
        *[pygame.Event(pygame.USEREVENT)] * FRAMES,
        pygame.Event(pygame.QUIT),
    ]
    flip = pygame.display.flip

    def flip_and_post() -> None:
        flip()
        if events:
            pygame.event.post(events.pop(0))

    pygame.display.flip = flip_and_post


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", part]:
            EXAMPLE.write_text(examples()[part], "utf-8")
        case ["run"]:
            run()
        case _:
            sys.exit(__doc__)
