"""What a game shows, as plain data that any screen can draw."""
