"""A game on disk: its file and format, and finding it again."""
