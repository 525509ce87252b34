"""What is kept between runs: the player's settings, progress and ghosts."""
