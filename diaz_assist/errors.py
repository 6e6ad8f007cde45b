"""Failures that the player is told about in one message, with no traceback."""


class Failure(Exception):
    status = 1


class BadInput(Failure):
    """A bad argument or a bad file."""

    status = 2
