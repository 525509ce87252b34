"""The hero: a body (hero.py), its states (states.py) and the rules between them (graph.py)."""
