"""The fixed facts of the game: its terms, the Market, the house-rule switches and the catalogue of words."""
