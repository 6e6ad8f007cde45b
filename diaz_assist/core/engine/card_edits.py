"""Adding a card to the record, and setting any of its fields."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import Literal

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, LASTING
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.questions import Asking, HowMany, OneOf, Question, WhichIcons, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Side
from diaz_assist.text import folded

SECTION = "card-edits"


class Field(StrEnum):
    PRINTED = auto()  # any fact of its face
    KIND = auto()
    UNREST = auto()
    CUBES = auto()
    EXTORTED = auto()
    PLACE = auto()


class WhichField(OneOf[Field | None]):
    table: Table
    card: CardInPlay

    def choices(self) -> Sequence[Field | None]:
        fields, is_his = [Field.PRINTED, Field.KIND, Field.UNREST], self.card.side is Side.DIAZ
        if self.card.kind is Kind.ENTERPRISE:
            has_room_for_your_troop = is_his and not self.table.troops_on(self.card)
            fields += [Field.CUBES, Field.EXTORTED] if has_room_for_your_troop else [Field.CUBES]
        if self.card.kind is Kind.TROOP and is_his:
            fields.append(Field.PLACE)
        return *fields, None

    def reminders(self) -> Sequence[str]:
        return [describe(self.table, self.card)]


class Reprint(Question[CardFace]):
    """The face as it should be. The card editor asks this."""

    face: CardFace


class WhichKind(OneOf[Kind]):
    side: Side

    def choices(self) -> Sequence[Kind]:
        return (*TABLEAU_KINDS, Kind.REVOLT) if self.side is Side.DIAZ else TABLEAU_KINDS


class NewIcons(WhichIcons): ...


class NewCount(HowMany, varies_by="field"):
    field: Literal[Field.UNREST, Field.CUBES]


class IsExtorted(YesNo): ...


class StandsOn(OneOf[CardInPlay | Literal["unlisted"] | None]):
    table: Table

    def choices(self) -> Sequence[CardInPlay | Literal["unlisted"] | None]:
        taken = [*self.table.extorted(Side.DIAZ), *self.table.extorted(Side.YOU)]
        enterprises = [*self.table.his(Kind.ENTERPRISE), *self.table.yours(Kind.ENTERPRISE)]
        return *(card for card in enterprises if not (card in taken or self.table.troops_on(card))), "unlisted", None


def distinct_name(table: Table, card: CardInPlay, name: str) -> str:
    """`name`, with the card's tag after it if nothing else would tell it from another card on that side."""
    taken = {folded(other.face.name) for other in table.tableau(card.side) if other.id != card.id}
    return f"{name} {card.tag}" if name and folded(name) in taken and not card.face.number else name


def add(game: Context, side: Side) -> Asking[None]:
    kind = yield from WhichKind(side).ask()
    face = CardFace(kind=kind, prestige=(yield from NewIcons().ask()) if side is Side.DIAZ else None)
    on = (yield from _place(game)) if (side, kind) == (Side.DIAZ, Kind.TROOP) else 0
    card = game.new_card(side, face, on=on)
    game.record(Gained(card=card))
    yield from edit(game, card)


def edit(game: Context, card: CardInPlay) -> Asking[None]:
    while field := (yield from WhichField(game.table, card).ask()):
        card = game.change(card, **(yield from _new_values(game, card, field)))


def _new_values(game: Context, card: CardInPlay, field: Field) -> Asking[Mapping[str, object]]:
    match field:
        case Field.PRINTED:
            return (yield from _reprint(game, card))
        case Field.KIND:
            return _become(game, card, (yield from WhichKind(card.side).ask()))
        case Field.UNREST | Field.CUBES:
            return {field.value: (yield from NewCount(field).ask())}
        case Field.EXTORTED:
            extorted = yield from IsExtorted().ask()
            return {"extorted": extorted, "cubes": 1 if extorted else 0}
        case Field.PLACE:
            return {"on": (yield from _place(game))}


def _reprint(game: Context, card: CardInPlay) -> Asking[Mapping[str, object]]:
    old = card.face.model_copy(update={"kind": Kind.ENTERPRISE}) if card.kind is Kind.REVOLT else card.face
    new = yield from Reprint(old).ask()
    changes = {name: getattr(new, name) for name in LASTING if getattr(new, name) != getattr(old, name)}
    if "name" in changes:
        changes["name"] = distinct_name(game.table, card.changed(number=new.number), new.name)
    if "number" in changes:  # what was seen of its old number no longer holds
        for other in list(game.table.cards.values()):
            game.change(other, outranks=tuple(lower for lower in other.outranks if lower != card.id))
        changes["outranks"] = ()
    return changes


def _become(game: Context, card: CardInPlay, kind: Kind) -> dict[str, object]:
    """A new kind, without the fields that made sense only for the old one."""
    if kind is card.kind:
        return {}
    for troop in game.table.troops_on(card):
        game.change(troop, on=0)
    printed = {name: FACTS[name].untold for name in LASTING if not set(TABLEAU_KINDS) <= set(FACTS[name].kinds)}
    return {"kind": kind, "on": 0, "cubes": 0, "extorted": False, **printed}


def _place(game: Context) -> Asking[int]:
    place = yield from StandsOn(game.table).ask()
    if place == "unlisted":
        place = game.unlisted_card([Kind.ENTERPRISE])
        game.record(Gained(card=place))
    return place.id if place else 0
