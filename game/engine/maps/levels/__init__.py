"""From a `Document` to a level and its scenery. `steps.py` gives the order of the work."""
