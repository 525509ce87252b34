"""Kettlehop: a platformer on a small state-machine core."""

import os

# Before anything imports pygame, or its banner lands in the JSON that commands print.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
