"""A card in one line, in words or in keys."""
