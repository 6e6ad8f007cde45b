"""The nouns of the game: cards, the table, events and questions."""
