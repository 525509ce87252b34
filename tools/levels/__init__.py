"""Proving the shipped levels winnable, and measuring how hard they are. See docs/solver.md."""
