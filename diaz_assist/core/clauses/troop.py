"""Clause `troop`: he extorts you, or else deploys, or else discards."""

from collections.abc import Sequence

from diaz_assist.core.clauses import ties
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, ItsFace
from diaz_assist.core.rulebook.terms import Kind, Side

SECTION = "troop"


class PlaceTroop(ties.Aimed): ...


class Extort(PlaceTroop, action=Action.EXTORT, varies_by="target.is_unlisted"): ...


class Deploy(PlaceTroop, action=Action.DEPLOY, varies_by="target.extorted"): ...


class DiscardTroop(Order, action=Action.DISCARD):
    because: Sequence[Reason] = ()


class CannotExtort(Reason): ...


def search(game: Context) -> Asking[ties.Search]:
    """Where it could go: an Enterprise of yours, and failing that one of his."""
    return ties.Search(
        "troop",
        groups=[ties.Group(Side.YOU, Kind.ENTERPRISE), ties.Group(Side.DIAZ, Kind.ENTERPRISE)],
        closed=frozenset(troop.on for troop in game.table.his(Kind.TROOP)),  # he never displaces his own
    ).limited_by((yield from ItsFace().ask()))


def decide(game: Context) -> Asking[Extort | Deploy | DiscardTroop]:
    where = yield from search(game)
    choice = yield from ties.first_eligible(game, where)
    if not choice:
        return DiscardTroop(because=ties.all_ruled_out(game, where))
    if choice.card.side is Side.YOU:
        return Extort(choice.card, because=choice.reasons)
    return Deploy(choice.card, because=[CannotExtort(), *choice.reasons])
