"""A game in memory and on disk."""
