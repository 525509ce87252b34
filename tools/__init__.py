"""Commands for people who work on the game. Run them as `python -m tools.NAME`.

Each `build_` command makes something that is shipped. The folders hold the rest, by job.
"""
