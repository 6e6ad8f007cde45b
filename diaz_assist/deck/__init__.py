"""The player's own cards: their file, CSV, merging, and the ways to teach and list them."""
