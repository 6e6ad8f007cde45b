"""What the words of a line say about a card whose kind is known. `card_words` runs the other modules in turn."""
