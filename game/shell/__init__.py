"""What surrounds the game: window, main loop, keyboard, gamepad and saved data."""
