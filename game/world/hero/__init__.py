"""The hero: its physics (body.py), presses and fights (hero.py), states and graph."""
