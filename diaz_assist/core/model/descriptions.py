"""A card on the table, in words."""

from collections.abc import Iterator

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import NO_FACTION, Kind, Side, icons_in_words, label_of, phrase
from diaz_assist.text import folded, listed


def describe(table: Table, card: CardInPlay) -> str:
    """A card's label, and all that is known of it that the label does not say."""
    face = card.face
    known = [face.kind.label] if face.name else []
    if _has_icons_to_tell(card):
        known.append(icons_in_words(face.icons))
    known += [*_printed(card), *_type_and_district(card)]
    if face.ability:
        known.append(phrase("office" if face.name else "ability", office=face.office, ability=face.ability))
    elif face.office and face.name:
        known.append(face.office)
    known += _pieces(table, card)
    return f"{card.label}: {', '.join(known)}" if known else card.label


def at_a_glance(table: Table, card: CardInPlay) -> list[str]:
    """What goes after its label in a tableau. What matters most comes first, since a long line is cut short."""
    face, known = card.face, []
    if _has_icons_to_tell(card):
        known.append(next(iter(face.icons)).label if list(face.icons.values()) == [1] else icons_in_words(face.icons))
    known += [*_pieces(table, card), *_type_and_district(card)]
    if face.office and face.name:
        known.append(face.office)
    known += _printed(card)
    return known or ([face.kind.label] if face.name else [])


def figures(table: Table, card: CardInPlay) -> Iterator[str]:
    """What ranks a card as a target, and any Troop on it."""
    if card.kind is Kind.PARTNER and (_has_icons_to_tell(card) or (card.face.name and card.face.prestige is not None)):
        yield icons_in_words(card.icons)
    yield from _pieces(table, card, with_place=False)


def _has_icons_to_tell(card: CardInPlay) -> bool:
    """False for a single point that is already in the label, as in "Loyalty Partner"."""
    return bool(card.icons) and (not card.look or sum(card.icons.values()) > 1)


def _printed(card: CardInPlay) -> Iterator[str]:
    face = card.face
    if face.during_toppling:
        yield phrase("during-toppling", icons=icons_in_words(face.during_toppling))
    if face.slave_revolt and (face.icons or not card.look):
        yield phrase("slave-revolt")
    if face.faction not in ("", NO_FACTION):
        yield phrase("faction", colour=face.faction)


def _type_and_district(card: CardInPlay) -> Iterator[str]:
    """Of an Enterprise. A type that is already in its name is not repeated."""
    if card.kind is not Kind.ENTERPRISE:
        return
    face = card.face
    types = "/".join(label_of(each) for each in face.enterprise_types if folded(each) not in folded(face.name))
    if face.districts:
        districts = listed(map(label_of, face.districts), phrase("and"))
        yield phrase("type-in-district" if types else "in-district", types=types, districts=districts)
    elif types:
        yield types


def _pieces(table: Table, card: CardInPlay, *, with_place: bool = True) -> Iterator[str]:
    """What lies on it, and what it lies on."""
    if card.kind is Kind.ENTERPRISE and (card.side is Side.YOU or card.cubes):
        yield phrase("cubes-unknown") if card.cubes is None else phrase("cubes", count=card.cubes)
    if card.unrest:
        yield phrase("unrest", count=card.unrest)
    if card.extorted:
        yield phrase("your-troop")
    if table.troops_on(card):
        yield phrase("his-troop")
    if card.on and with_place:
        yield phrase("on", card=table.cards[card.on].title)
