"""A game in memory: its steps, replay and undo."""
