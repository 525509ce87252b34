"""What any platformer needs. Each part can be copied out with the few others that it imports."""
