"""Clause `partner`: he keeps every one, and chooses between two Orientations."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import CardFace, Orientation
from diaz_assist.core.clauses import retreat, ties, toppling
from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, Look
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import GENERAL, Kind, Prestige

SECTION = "partner"


class PartnerIcons(Look, facts="prestige orientations"): ...


class KeepPartner(Order, action=Action.TABLEAU): ...


class KeepOriented(Order, action=Action.TABLEAU, varies_by="orientation"):
    orientation: Orientation
    because: Sequence[Reason]

    def turned(self, face: CardFace) -> CardFace:
        """What the card shows with that side up."""
        icons = {} if self.orientation == "none" else {self.orientation: 1}
        faction = face.side_factions.get(self.orientation, face.faction)
        return face.model_copy(update={"prestige": icons, "faction": faction})


class OrientationTests(Reason): ...


class SidesAlike(Reason): ...


class PointBeatsBlank(Reason): ...


class YouHaveMore(Reason):
    more: Prestige
    less: Prestige


class HeHasLess(Reason):
    side: Prestige
    points: int
    other_points: int


class DiePicks(Reason):
    die: int
    low: Prestige
    high: Prestige


class Ability(Message, varies_by="unnoted"):
    card: CardInPlay

    @property
    def unnoted(self) -> bool:
        return not self.card.face.ability


def abilities(table: Table, search: ties.Search | None = None) -> list[Ability]:
    """What his Generals, Governors and Federal Courts give him, or only what could matter to a search for a target."""
    offices = (card for card in table.his() if card.face.office)
    return [Ability(card) for card in offices if not search or _could_matter(card.face.office, search)]


def _could_matter(office: str, search: ties.Search) -> bool:
    if search.clause == "troop":
        return office == GENERAL
    return office != GENERAL or any(group.kind is Kind.TROOP for group in search.groups)


def decide(game: Context) -> Asking[KeepPartner | KeepOriented]:
    face = yield from PartnerIcons().ask()
    if not face.orientations:
        return KeepPartner()
    first, second = face.orientations
    if first == second:
        return KeepOriented(first, because=[SidesAlike()])
    types = [type_ for type_ in Prestige if type_ in face.orientations]
    if len(types) == 1:
        return KeepOriented(types[0], because=[PointBeatsBlank()])
    side, reason = yield from _better_side(game, *types)
    return KeepOriented(side, because=[OrientationTests(), reason])


def _better_side(game: Context, one: Prestige, other: Prestige) -> Asking[tuple[Prestige, Reason]]:
    yours = yield from ties.YourPrestige((one, other), "most").ask()
    if len(yours) == 1:
        return yours[0], YouHaveMore(more=yours[0], less=other if yours[0] is one else one)
    counting = [card for card in game.table.his() if one in card.icons or other in card.icons]
    yield from retreat.confirm_his_troops(game, counting, "partner")
    his = {one: (yield from toppling.his_prestige(game, one)), other: (yield from toppling.his_prestige(game, other))}
    if his[one] != his[other]:
        less, more = sorted(his, key=his.__getitem__)
        return less, HeHasLess(less, his[less], his[more])
    die = yield from dice.break_tie(game, "partner", one, other)
    return (one if dice.is_low(die) else other), DiePicks(die, one, other)
