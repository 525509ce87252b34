"""Boxes, terrain and bodies that move through it. No pygame."""
