"""What every front end shares: opening a game, and the conversations that ask the player."""
