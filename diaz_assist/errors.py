"""Failures that the player is told about in one message, with no traceback."""


class Failure(Exception):
    status = 1


class BadInput(Failure):
    """A bad argument or a bad file."""

    status = 2


class NewerFormat(BadInput):
    """A later release wrote the file. It is not damaged, so the only advice is to upgrade."""

    def __init__(self, path: object, version: int) -> None:
        super().__init__(f"{path}: is in format {version}, from a newer diaz-assist; upgrade to open it")


class BadFolder(BadInput, OSError):
    """The games folder cannot be used. It is also an OSError, so a game saved elsewhere goes on without the deck."""


class Stopped(Exception):
    """A signal has asked the program to end."""

    def __init__(self, status: int) -> None:
        self.status = status
