"""The machine around the game: window, main loop, keyboard, gamepad and saved data."""
