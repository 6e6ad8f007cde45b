"""Play through a pipe in the manual's full words, and look at what was saved."""

from diaz_assist.game import game_file


def pipe(diaz, path, *lines, flags=()):
    """Every line must be accepted."""
    run = diaz("play", path, "--plain", "--pace", "quick", *flags, keys=lines)
    assert (run.status, run.err) == (0, ""), run.out + run.err
    return saved(path)


def saved(path):
    return game_file.read(path)[0]


def events(game, kind):
    """Those of the finished steps."""
    return [event for step in game.steps for event in step.events if event.event == kind]


def card(game, name):
    """As the last finished step left it."""
    (found,) = (each for each in game.step_start.cards.values() if each.face.name == name)
    return found
