"""What to show and say, as plain data."""
