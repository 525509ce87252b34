"""From Tiled's files to a `Document`: `tidy.py` prepares them for pytmx, and `parse.py` runs it."""
