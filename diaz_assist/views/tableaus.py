"""Both tableaus, card by card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.descriptions import at_a_glance, figures
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Side, icons_in_words

_say = partial(say, "table-status")


class ShownCard(NamedTuple):
    """A card in play, or his Grudge Pile."""

    label: str
    details: Sequence[str] = ()  # what matters most comes first
    needed: int = 0  # how many of the details must always be shown, since they can decide an order


class Tableau(NamedTuple):
    title: str
    cards: Sequence[ShownCard]
    if_empty: str


def his(table: Table) -> Tableau:
    grudge_pile = [ShownCard(_say("grudge-pile"), [icons_in_words(table.grudge)], needed=1)] if table.grudge else []
    return Tableau(_say("his"), [*_cards(table, Side.DIAZ), *grudge_pile], _say("his-empty"))


def yours(table: Table) -> Tableau:
    return Tableau(_say("yours"), _cards(table, Side.YOU), _say("yours-empty"))


def _cards(table: Table, side: Side) -> list[ShownCard]:
    return [_shown(around, card) for around, card in with_surroundings(table, side)]


def with_surroundings(table: Table, side: Side) -> Iterator[tuple[Table, CardInPlay]]:
    """Each card, on a table with only what lies on it or under it, so that describing it searches no others."""
    touching: defaultdict[int, dict[int, CardInPlay]] = defaultdict(dict)
    for troop in (card for card in table.cards.values() if card.on):
        touching[troop.on][troop.id], touching[troop.id][troop.on] = troop, table.cards[troop.on]
    return ((table._replace(cards={card.id: card} | touching[card.id]), card) for card in table.tableau(side))


def _shown(table: Table, card: CardInPlay) -> ShownCard:
    details, deciding = at_a_glance(table, card), set(figures(table, card))
    needed = max((place for place, each in enumerate(details, 1) if each in deciding), default=0)
    is_only_sign_of_place = card.on and table.cards[card.on].is_unlisted  # that Enterprise has no line
    return ShownCard(card.label, details, len(details) if is_only_sign_of_place else needed)
