"""Entities, the tick, signals, sleeping and snapshots. No pygame."""
