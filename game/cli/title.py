"""`kettlehop` with no command: open the title screen."""

import argparse

from game.cli.windowed import open_game, run_game


def run(arguments: argparse.Namespace) -> int:
    run_game(open_game())
    return 0
