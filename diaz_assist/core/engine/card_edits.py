"""Adding a card to the record, and setting any of its fields."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import Literal

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, LARGEST_NUMBER, LASTING
from diaz_assist.core.clauses.strife import FactionOf
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.questions import Asking, HowMany, OneOf, OwnWords, WhichIcons, WhichWords, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import OFFICES, TABLEAU_KINDS, Kind, Side
from diaz_assist.text import folded

SECTION = "card-edits"


class Field(StrEnum):
    NAME = auto()
    NUMBER = auto()
    KIND = auto()
    PRESTIGE = auto()
    UNREST = auto()
    CUBES = auto()
    DURING_TOPPLING = auto()
    FACTION = auto()
    SLAVE_REVOLT = auto()
    REVOLT_PRESTIGE = auto()
    FIXED_INCOME = auto()
    EXTORTED = auto()
    ABILITY = auto()
    PLACE = auto()
    DISTRICTS = auto()
    ENTERPRISE_TYPES = auto()


class WhichField(OneOf[Field | None]):
    table: Table
    card: CardInPlay

    def choices(self) -> Sequence[Field | None]:
        fields = [Field.NAME, Field.NUMBER, Field.KIND, Field.PRESTIGE, Field.UNREST]
        if self.card.kind is Kind.ENTERPRISE:
            fields += [Field.CUBES, Field.DISTRICTS, Field.ENTERPRISE_TYPES]
        if self.card.side is Side.DIAZ:
            fields += [Field.DURING_TOPPLING, Field.FACTION, *_HIS_FIELDS.get(self.card.kind, ())]
        if self.card.face.revolt_prestige:  # it is set only from the deck
            fields.append(Field.REVOLT_PRESTIGE)
        return *fields, None

    def reminders(self) -> Sequence[str]:
        return [describe(self.table, self.card)]


_HIS_FIELDS = {
    Kind.ENTERPRISE: (Field.SLAVE_REVOLT, Field.FIXED_INCOME, Field.EXTORTED),
    Kind.PARTNER: (Field.ABILITY,),
    Kind.TROOP: (Field.PLACE,),
}


class WhichKind(OneOf[Kind]):
    side: Side

    def choices(self) -> Sequence[Kind]:
        return (*TABLEAU_KINDS, Kind.REVOLT) if self.side is Side.DIAZ else TABLEAU_KINDS


class NewName(OwnWords):
    optional = True
    is_name = True


class CardNumber(HowMany):
    possible = range(LARGEST_NUMBER + 1)
    likely = range(1)


class NewIcons(WhichIcons, varies_by="field"):
    field: Literal[Field.PRESTIGE, Field.REVOLT_PRESTIGE, Field.DURING_TOPPLING]


class NewCount(HowMany, varies_by="field"):
    field: Literal[Field.UNREST, Field.CUBES]


class NewFlag(YesNo, varies_by="field"):
    field: Literal[Field.SLAVE_REVOLT, Field.FIXED_INCOME, Field.EXTORTED]


class NewWords(WhichWords, varies_by="field"):
    field: Literal[Field.DISTRICTS, Field.ENTERPRISE_TYPES]


class WhichOffice(OneOf[str | None], choices=(*OFFICES, None)): ...


class ItsAbility(OwnWords):
    optional = True


class StandsOn(OneOf[CardInPlay | Literal["unlisted"] | None]):
    table: Table

    def choices(self) -> Sequence[CardInPlay | Literal["unlisted"] | None]:
        taken = [*self.table.extorted(Side.DIAZ), *self.table.extorted(Side.YOU)]
        enterprises = [*self.table.his(Kind.ENTERPRISE), *self.table.yours(Kind.ENTERPRISE)]
        return *(card for card in enterprises if card not in taken), "unlisted", None


def distinct_name(table: Table, card: CardInPlay, name: str) -> str:
    """`name`, with the card's tag after it if nothing else would tell it from another card on that side."""
    taken = {folded(other.face.name) for other in table.tableau(card.side) if other.id != card.id}
    return f"{name} {card.tag}" if name and folded(name) in taken and not card.face.number else name


def add(game: Context, side: Side) -> Asking[None]:
    kind = yield from WhichKind(side).ask()
    face = CardFace(kind=kind, prestige=(yield from NewIcons(Field.PRESTIGE).ask()) if side is Side.DIAZ else None)
    on = (yield from _place(game)) if (side, kind) == (Side.DIAZ, Kind.TROOP) else 0
    card = game.new_card(side, face, on=on)
    game.record(Gained(card=card))
    yield from edit(game, card)


def edit(game: Context, card: CardInPlay) -> Asking[None]:
    while field := (yield from WhichField(game.table, card).ask()):
        card = game.change(card, **(yield from _new_values(game, card, field)))


def _new_values(game: Context, card: CardInPlay, field: Field) -> Asking[Mapping[str, object]]:
    match field:
        case Field.NAME:
            return {"name": distinct_name(game.table, card, (yield from NewName().ask()))}
        case Field.NUMBER:
            number = yield from CardNumber().ask()
            for other in list(game.table.cards.values()):
                game.change(other, outranks=tuple(lower for lower in other.outranks if lower != card.id))
            return {"number": number, "outranks": ()}
        case Field.KIND:
            return _become(game, card, (yield from WhichKind(card.side).ask()))
        case Field.PRESTIGE | Field.REVOLT_PRESTIGE | Field.DURING_TOPPLING:
            return {field.value: (yield from NewIcons(field).ask())}
        case Field.UNREST | Field.CUBES:
            return {field.value: (yield from NewCount(field).ask())}
        case Field.SLAVE_REVOLT | Field.FIXED_INCOME:
            return {field.value: (yield from NewFlag(field).ask())}
        case Field.DISTRICTS | Field.ENTERPRISE_TYPES:
            return {field.value: (yield from NewWords(getattr(game.rules.targets, field), field).ask())}
        case Field.FACTION:
            return {"faction": (yield from FactionOf(card, game.rules.strife.factions).ask())}
        case Field.EXTORTED:
            extorted = yield from NewFlag(field).ask()
            return {"extorted": extorted, "cubes": 1 if extorted else 0}
        case Field.ABILITY:
            office = yield from WhichOffice().ask()
            return {"office": office or "", "ability": (yield from ItsAbility().ask()) if office else ""}
        case Field.PLACE:
            return {"on": (yield from _place(game))}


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
