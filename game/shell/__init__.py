"""What is kept between runs: the player's settings and progress."""
