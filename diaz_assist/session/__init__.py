"""The loops that ask the player: a game at the table, and a one-off ruling."""
