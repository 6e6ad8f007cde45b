"""The forms that speak of a card on the table: what has changed on it, and your hits."""

from collections.abc import Sequence
from functools import cache

from diaz_assist.core.engine import hits
from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language import card_forms
from diaz_assist.language.forms import ONLY, Form, Hole, Number, OnTable, Phrase, own_slots
from diaz_assist.language.vocabulary import phrases

FIGURES = "figures"
MOST_PIECES = 20
SIGNED_COUNT = Number(range(-MOST_PIECES, MOST_PIECES + 1), is_signed=True)
EFFECTS = frozenset({"prestige", "regime", "to_hand", "number", ONLY})
"""What a card of yours can do to him, besides hitting a card. With its number, the deck says that."""


@cache
def holes(rules: Switches) -> dict[str, Hole]:
    """Those for a card's facts, and those for the pieces on it."""
    total = Number(range(MOST_PIECES + 1))
    return card_forms.holes(rules) | own_slots(
        cubes=total,
        unrest=total,
        more_cubes=SIGNED_COUNT,
        more_unrest=SIGNED_COUNT,
        count=Number(range(1, MOST_PIECES + 1)),
    )


def holes_with(cards: Sequence[CardInPlay], rules: Switches, places: int = 0) -> dict[str, Hole]:
    """With one more, for any of `cards`. The first `places` of them can be given by their place."""
    return holes(rules) | own_slots(card=OnTable(cards, places))


def figures(cards: Sequence[CardInPlay], rules: Switches, places: int = 0, then: tuple[str, ...] = ()) -> Form:
    """A card on the table, and what has changed on it."""
    closers = effects(rules, frozenset({ONLY})).phrases
    return Form(
        FIGURES,
        holes_with(cards, rules, places),
        leads=phrases("card-first"),
        phrases=[*phrases("pieces"), *phrases("figures"), *closers],
        then=(FIGURES, *then),
    )


def effects_of(hit: Hit) -> frozenset[str]:
    """The slots that can follow it."""
    match hit:
        case Hit.CALM | Hit.WITHDRAW | Hit.SACK | Hit.HAND:
            return frozenset()
        case Hit.EXTORT:  # your Troop's Prestige is your own
            return EFFECTS - {"prestige", "to_hand", "number"}
        case Hit.JAIL:  # its Prestige is fixed
            return EFFECTS - {"prestige"}
    return EFFECTS


@cache
def effects(rules: Switches, slots: frozenset[str]) -> Form:
    """What a card of yours does to him, as far as `slots` can say. Its Prestige is what he is awarded."""
    form = Form(card_forms.CARD, holes(rules), phrases=[*phrases("attack"), *phrases("card")], needs_lead=False)
    return form.limited_to(slots | {card_forms.SECOND_ICON} if "prestige" in slots else slots)


def hit_forms(table: Table, rules: Switches) -> list[Form]:
    return [
        Form(hit, holes_with(_can_be_named(table, hit), rules), leads=phrases(hit), phrases=_after_a_hit(hit, rules))
        for hit in Hit
    ]


def _can_be_named(table: Table, hit: Hit) -> Sequence[CardInPlay]:
    match hit:
        case Hit.UNREST | Hit.CALM:  # on your side, these only correct the record
            return [*table.his(), *table.yours()]
        case Hit.SACK:
            return table.his(Kind.ENTERPRISE)
        case Hit.JAIL:
            return table.his(Kind.PARTNER)
    return hits.targets(table, hit) or []


def _after_a_hit(hit: Hit, rules: Switches) -> list[Phrase]:
    """Its effects, and the phrases that are refused there with a reason."""
    slots = effects_of(hit)
    taken = list(effects(rules, slots).phrases)
    if hit is Hit.JAIL:
        return [*taken, *phrases("after-jail")]
    has_target = hit is not Hit.GRUDGE
    return [*taken, *phrases("after-a-hit")] if has_target and "prestige" in slots else taken
