"""What the player can type: forms as data, the one function that reads them, and refusals."""
