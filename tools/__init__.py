"""Commands for people who work on the game. Run them as `python -m tools.NAME`."""
