"""A card on the table, in words."""

from collections.abc import Iterator

from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import NO_FACTION, Kind, Side, icons_in_words, phrase
from diaz_assist.text import counted


def traits(table: Table, card: CardInPlay) -> Iterator[str]:
    """What is known of a card that its label does not say."""
    face = card.face
    if face.name:
        yield face.kind.label
    if face.icons and (face.name or sum(face.icons.values()) > 1):
        yield icons_in_words(face.icons)
    if face.during_toppling:
        yield phrase("during-toppling", icons=icons_in_words(face.during_toppling))
    if face.slave_revolt and (face.name or face.icons):
        yield phrase("slave-revolt")
    if face.faction not in ("", NO_FACTION):
        yield phrase("faction", colour=face.faction)
    if face.office:
        if face.ability:
            yield phrase("office" if face.name else "ability", office=face.office, ability=face.ability)
        elif face.name:
            yield face.office
    if card.cubes:
        yield counted(card.cubes, phrase("cube"))
    if card.unrest:
        yield phrase("unrest", count=card.unrest)
    if card.extorted:
        yield phrase("extorted")
    if card.on:
        yield phrase("on", card=table.cards[card.on].title)


def describe(table: Table, card: CardInPlay) -> str:
    """A card's label and its traits."""
    known = ", ".join(traits(table, card))
    return f"{card.label}: {known}" if known else card.label


def figures(table: Table, card: CardInPlay) -> Iterator[str]:
    """What ranks a card as a target, and any Troop on it."""
    if card.kind is Kind.ENTERPRISE and (card.side is Side.YOU or card.cubes):
        yield phrase("cubes-unknown") if card.cubes is None else counted(card.cubes, phrase("cube"))
    if card.kind is Kind.PARTNER and card.face.prestige is not None and card.face.name:
        yield icons_in_words(card.icons)
    if card.unrest:
        yield phrase("unrest", count=card.unrest)
    if card.extorted:
        yield phrase("your-troop")
    if table.troops_on(card):
        yield phrase("his-troop")
