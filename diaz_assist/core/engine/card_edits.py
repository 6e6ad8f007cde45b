"""Adding a card to the record, and setting any of its fields."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import Literal, Never

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.questions import (
    Asking,
    Number,
    OneOf,
    SmallNumber,
    WhichColour,
    WhichIcons,
    WhichWords,
    Words,
    YesNo,
)
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import NO_FACTION, OFFICES, TABLEAU_KINDS, Kind, Side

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
    EXTORTED = auto()
    ABILITY = auto()
    PLACE = auto()
    DISTRICTS = auto()
    ENTERPRISE_TYPES = auto()


class WhichField(OneOf[Field | None], topic="field"):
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
    Kind.ENTERPRISE: (Field.SLAVE_REVOLT, Field.EXTORTED),
    Kind.PARTNER: (Field.ABILITY,),
    Kind.TROOP: (Field.PLACE,),
}


class WhichKind(OneOf[Kind], topic="card-kind"):
    side: Side

    def choices(self) -> Sequence[Kind]:
        return (*TABLEAU_KINDS, Kind.REVOLT) if self.side is Side.DIAZ else TABLEAU_KINDS


class NameFor(Words, topic="name", varies_by="several neighbour"):
    """A name for `card`, the `nth` of `total` being listed. It lies to the right of `neighbour`."""

    optional = True
    card: CardInPlay
    neighbour: CardInPlay | None
    nth: int
    total: int

    @property
    def several(self) -> bool:
        return self.total > 1


class NewName(Words, topic="rename"): ...


class CardNumber(Number, topic="number"):
    can_be_none = True


class ItsIcons(WhichIcons[Never], topic="card-icons"): ...


class DuringToppling(WhichIcons[Never], topic="during-toppling"): ...


class UnrestOnIt(SmallNumber, topic="set-unrest"): ...


class CubesOnIt(SmallNumber, topic="set-cubes"): ...


class FactionOf(WhichColour, topic="faction"):
    card: CardInPlay

    def choices(self) -> Sequence[str]:
        return *self.colours, NO_FACTION


class HasSlaveRevolt(YesNo, topic="has-revolt"): ...


class IsExtorted(YesNo, topic="extorted"): ...


class WhichOffice(OneOf[str | None], topic="office", choices=(*OFFICES, None)): ...


class ItsAbility(Words, topic="ability"): ...


class StandsOn(OneOf[CardInPlay | Literal["unlisted"] | None], topic="place"):
    table: Table

    def choices(self) -> Sequence[CardInPlay | Literal["unlisted"] | None]:
        return *(card for card in self.table.cards.values() if card.kind is Kind.ENTERPRISE), "unlisted", None


class ItsDistricts(WhichWords, topic="districts"): ...


class ItsTypes(WhichWords, topic="enterprise-types"): ...


def name_and_number(table: Table, card: CardInPlay, typed: str) -> dict[str, object]:
    """The fields that a typed name sets. A card number needs its #, so that a stray digit never settles a tie."""
    match = re.fullmatch(r"(.*?)\s*#([0-9]{1,4})", typed)
    name, number = (match[1], int(match[2])) if match else (typed, card.face.number)
    taken = {other.face.name for other in table.tableau(card.side) if other.id != card.id}
    return {"name": f"{name} {card.memory.tag}" if name and name in taken else name, "number": number}


def office_and_ability() -> Asking[dict[str, str]]:
    office = yield from WhichOffice().ask()
    return {"office": office, "ability": (yield from ItsAbility().ask())} if office else {"office": "", "ability": ""}


def list_card(game: Context, side: Side, kind: Kind, nth: int = 1, total: int = 1) -> Asking[CardInPlay]:
    """Start remembering a card that already lies on the table."""
    card = game.new_card(side, CardFace(kind=kind))
    neighbour = next(reversed(game.table.tableau(side, kind)), None)
    typed = yield from NameFor(card, neighbour, nth, total).ask()
    card = card.changed(**name_and_number(game.table, card, typed))
    game.record(Gained(card=card))
    return card


def add(game: Context, side: Side) -> Asking[None]:
    kind = yield from WhichKind(side).ask()
    if side is Side.YOU:
        yield from list_card(game, side, kind)
        return
    face = CardFace(kind=kind, prestige=(yield from ItsIcons().ask()))
    on = (yield from _place(game)) if kind is Kind.TROOP else 0
    card = game.new_card(side, face, on=on)
    game.record(Gained(card=card))
    yield from edit(game, card)


def edit(game: Context, card: CardInPlay) -> Asking[None]:
    while field := (yield from WhichField(game.table, card).ask()):
        card = game.change(card, **(yield from _new_values(game, card, field)))


def _new_values(game: Context, card: CardInPlay, field: Field) -> Asking[Mapping[str, object]]:
    match field:
        case Field.NAME:
            typed = yield from NewName().ask()
            return name_and_number(game.table, card, "" if typed == "-" else typed)
        case Field.NUMBER:
            number = yield from CardNumber().ask()
            for other in list(game.table.cards.values()):
                game.change(other, outranks=tuple(lower for lower in other.memory.outranks if lower != card.id))
            return {"number": number, "outranks": ()}
        case Field.KIND:
            return _become(game, card, (yield from WhichKind(card.side).ask()))
        case Field.PRESTIGE:
            return {"prestige": (yield from ItsIcons().ask())}
        case Field.UNREST:
            return {"unrest": (yield from UnrestOnIt().ask())}
        case Field.CUBES:
            return {"cubes": (yield from CubesOnIt().ask())}
        case Field.DURING_TOPPLING:
            return {"during_toppling": (yield from DuringToppling().ask())}
        case Field.FACTION:
            return {"faction": (yield from FactionOf(game.rules.strife.factions, card).ask())}
        case Field.SLAVE_REVOLT:
            return {"slave_revolt": (yield from HasSlaveRevolt().ask())}
        case Field.REVOLT_PRESTIGE:
            return {"revolt_prestige": (yield from ItsIcons().ask())}
        case Field.EXTORTED:
            extorted = yield from IsExtorted().ask()
            return {"extorted": extorted, "cubes": 1 if extorted else 0}
        case Field.ABILITY:
            return (yield from office_and_ability())
        case Field.DISTRICTS:
            return {"districts": (yield from ItsDistricts(game.rules.targets.districts).ask())}
        case Field.ENTERPRISE_TYPES:
            return {"enterprise_types": (yield from ItsTypes(game.rules.targets.enterprise_types).ask())}
        case Field.PLACE:
            return {"on": (yield from _place(game))}


def _become(game: Context, card: CardInPlay, kind: Kind) -> dict[str, object]:
    """A new kind, without the fields that made sense only for the old one."""
    if kind is card.kind:
        return {}
    for troop in game.table.troops_on(card):
        game.change(troop, on=0)
    printed = {
        name: FACTS[name].untold for name in ("slave_revolt", "office", "ability", "districts", "enterprise_types")
    }
    return {"kind": kind, "on": 0, "cubes": 0, "extorted": False, **printed}


def _place(game: Context) -> Asking[int]:
    place = yield from StandsOn(game.table).ask()
    if place == "unlisted":
        place = yield from list_card(game, Side.YOU, Kind.ENTERPRISE)
    return place.id if place else 0
