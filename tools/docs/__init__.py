"""Checks that the examples in the docs work."""
