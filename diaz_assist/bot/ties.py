"""Clause `ties`: an ordered list of tests that choose a target and explain it in one pass."""

from collections.abc import Callable
from typing import NamedTuple

from diaz_assist.bot import printed, tableaus
from diaz_assist.bot.play import Asking, Play
from diaz_assist.bot.prestige import your_extreme
from diaz_assist.model.cards import Card
from diaz_assist.model.terms import Kind, Prestige, Side
from diaz_assist.text import listed

KIND_ORDER = (Kind.ENTERPRISE, Kind.TROOP, Kind.PARTNER)


class Narrowed(NamedTuple):
    cards: list[Card]
    merit: str = ""  # what the survivors have, as in "it has ..."
    ruling: bool = False


class Choice(NamedTuple):
    card: Card
    why: str
    ruling: bool
    clauses: tuple[str, ...]


def most_cubes(play: Play, cards: list[Card]) -> Asking[Narrowed]:
    cards = yield from tableaus.refresh(play, cards, "cubes")
    most = max(card.cubes or 0 for card in cards)
    best = [card for card in cards if (card.cubes or 0) == most]
    return Narrowed(best, f"the most player cubes ({most})", ruling=cards[0].side is Side.DIAZ)


def any_prestige(play: Play, cards: list[Card]) -> Asking[Narrowed]:
    for card in cards:
        if card.prestige is None:
            icons = yield from printed.icons("card-icons", f"Prestige on {card.title}?", "ties", about=(card,))
            play.change(card, prestige=icons)
    cards = play.current(cards)
    return Narrowed([card for card in cards if card.icons] or cards, "Prestige", ruling=True)


def fitting_type(play: Play, cards: list[Card]) -> Asking[Narrowed]:
    if len({frozenset(card.icons) for card in cards}) == 1:
        return Narrowed(cards)
    extreme = "most" if cards[0].side is Side.YOU else "least"
    types = [type_ for type_ in Prestige if any(type_ in card.icons for card in cards)]
    fitting = yield from your_extreme(types, extreme, "ties")
    best = [card for card in cards if any(type_ in card.icons for type_ in fitting)]
    merit = f"a type that you have {extreme} of ({listed((type_.label for type_ in fitting), 'or')})"
    return Narrowed(best, merit, ruling=any(len(card.icons) > 1 for card in best))


def least_unrest(play: Play, cards: list[Card]) -> Asking[Narrowed]:
    cards = yield from tableaus.refresh(play, cards, "unrest")
    least = min(card.unrest for card in cards)
    return Narrowed([card for card in cards if card.unrest == least], f"the least Unrest ({least})")


def _outranks(card: Card, other: Card) -> bool:
    if card.number and other.number:
        return card.number > other.number
    return other.id in card.outranks


def highest_of(cards: list[Card]) -> Asking[Card]:
    """The card with the highest number, asked only among those that we cannot already rank."""
    unbeaten = [card for card in cards if not any(_outranks(other, card) for other in cards)] or cards
    return tableaus.which("highest", "Which has the highest card number?", "ties", unbeaten)


def highest_number(play: Play, cards: list[Card]) -> Asking[Narrowed]:
    card = yield from highest_of(cards)
    learnt = [other.id for other in cards if other is not card and not _outranks(card, other)]
    card = play.change(card, outranks=(*card.outranks, *learnt))
    return Narrowed([card], "the highest card number", ruling=card.kind is Kind.TROOP)


TESTS: dict[Kind, tuple[Callable[[Play, list[Card]], Asking[Narrowed]], ...]] = {
    Kind.ENTERPRISE: (most_cubes, least_unrest, highest_number),
    Kind.PARTNER: (any_prestige, fitting_type, least_unrest, highest_number),
    Kind.TROOP: (highest_number,),
}
ASPECTS = {most_cubes: "cubes", fitting_type: "Prestige", least_unrest: "Unrest"}


def choose(play: Play, cards: list[Card]) -> Asking[Choice]:
    """Pick one of `cards`, which are all of one kind and on one side."""
    kind, total = cards[0].kind, len(cards)
    if total == 1:
        return Choice(cards[0], f"It is {cards[0].side.whose} only eligible {kind.label}.", False, ())
    merits: list[str] = []
    level, ruling = [], False
    for test in TESTS[kind]:
        narrowed = yield from test(play, cards)
        if len(narrowed.cards) < len(cards):
            merits.append(narrowed.merit)
            ruling |= narrowed.ruling
        elif not merits and test in ASPECTS:
            level.append(ASPECTS[test])
        cards = narrowed.cards
        if len(cards) == 1:
            break
    field = f"{total} {kind.label}s" + (f" level on {listed(level)}" if level else "")
    why = f"Of {field}, it has {', and among those '.join(merits)}."
    return Choice(cards[0], why, ruling, ("ties",))
