"""What is printed on a card: the one table of its facts, its description and its cells."""
