"""Commands for whoever makes the game."""
