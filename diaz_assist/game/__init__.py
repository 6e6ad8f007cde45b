"""Whole games and the files around them."""
