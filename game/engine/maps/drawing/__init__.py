"""Drawing a map. `painter.py` is the way in."""
