"""Screens as the states of one machine, menus for keys, pads and the mouse, and their owner."""

from .app import App
from .menu import Item, Menu
from .notices import Notices
from .screen import Screen
from .tool import Tool

__all__ = ["App", "Item", "Menu", "Notices", "Screen", "Tool"]
