"""Turns the rules' questions into the player's, and answers them from a situation file."""
