"""What is shown, the live screen, plain mode and the loop that joins them to a game."""
