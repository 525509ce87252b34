"""Kettlehop's hero, enemies, props and rules. No pygame, files or clock."""
