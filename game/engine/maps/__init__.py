"""Tiled files in, plain data out, and drawing them."""
