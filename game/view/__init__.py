"""Pictures and sound. The view reads the world and never changes it."""
