"""One game in two files, as a sync client or "save elsewhere" leaves it."""

from itertools import takewhile

from diaz_assist.game.game import Game


def are_copies(one: Game, other: Game) -> bool:
    """Whether they are the same game, though each may have been played on since they parted."""
    if (one.started, one.seed, one.id, one.rules) != (other.started, other.seed, other.id, other.rules):
        return False
    if one.id:
        return True
    # With no id, they may be two games that a script started in one second with one seed.
    pairs = list(zip(one.steps, other.steps, strict=False))
    shared = len(list(takewhile(lambda pair: pair[0].events == pair[1].events, pairs)))
    if shared == len(pairs):
        return True
    both_finished = one.table.winner and other.table.winner
    return not both_finished and shared - 1 > len(pairs) - shared  # any two games can share a setup


def headway(game: Game) -> tuple[int, float, bool, int]:
    """Greater for the copy that has got further or, between equals, was played later."""
    played = game.last_played.timestamp() if game.last_played else 0
    return game.reach, played, game.put_aside is not None, len(game.answers)
