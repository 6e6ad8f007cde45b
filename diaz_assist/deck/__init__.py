"""The player's own cards: their file, CSV, merging, and what a game teaches them."""
