"""What is true of every real table."""


class Impossible(ValueError):
    """An answer or a file describes a table that cannot exist."""
