"""One game in two files, as a sync client or "save elsewhere" leaves it."""

from diaz_assist.game.outline import Outline
from diaz_assist.text import shared_start


def are_copies(one: Outline, other: Outline) -> bool:
    """Whether they are the same game, though each may have been played on since they parted."""
    if (one.started, one.seed, one.id, one.level) != (other.started, other.seed, other.id, other.level):
        return False
    if one.id:
        return True
    # With no id, they may be two games that a script started in one second with one seed.
    shorter = min(len(one.step_checksums), len(other.step_checksums))
    shared = shared_start(one.step_checksums, other.step_checksums)
    if shared == shorter:
        return True
    both_finished = one.is_played_out and other.is_played_out
    return not both_finished and shared - 1 > shorter - shared  # they agree on most steps, not counting the setup


def headway(game: Outline) -> tuple[int, float, bool, int]:
    """A sort key, which is greater for the copy that has got further or, between equals, was played later."""
    played = game.last_played.timestamp() if game.last_played else 0
    return game.reach, played, game.put_aside is not None, game.answers
