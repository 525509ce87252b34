"""The UI machine: `game.py` owns it, `graph.py` lists its changes, and each screen is a file."""
