"""The simulation. It imports only `game.fsm`: no pygame, files or clock."""
