"""What the player is told about the files of their games."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from diaz_assist.core.cards import facts
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.text import capital, listed

NO_GAMES = say("game-file", "no-games")
MOST_NAMED = 3


def copies(used: Path, others: Sequence[Path]) -> str:
    is_one_folder = all(other.parent.resolve() == used.parent.resolve() for other in others)
    best, *names = (path.name if is_one_folder else str(path) for path in (used, *others))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [say("game-file", "more-copies", count=len(names) - MOST_NAMED)]
    return say("game-file", "one-copy" if len(others) == 1 else "copies", names=listed(names), best=best)


def missing(path: Path) -> str:
    return say("game-file", "missing", path=path)


def impossible_cards(table: Table, rules: Switches) -> Iterator[str]:
    """The cards in play that the deck would not take. Releases saved such cards, so their games still open."""
    for card in table.cards.values():
        face = card.face.model_copy(update={"kind": Kind.ENTERPRISE}) if card.kind is Kind.REVOLT else card.face
        for field, cause in facts.faults(face, needs_number=False):
            if field in facts.facts_of(face.kind):  # any other is left over from a fix of its kind, and never used
                yield say("game-file", "impossible-card", card=capital(card.title[:60]), fact=field, cause=cause)
        for _, word in facts.foreign_words(face, rules):
            yield say("game-file", "foreign-word", card=capital(card.title[:60]), word=word[:40])
