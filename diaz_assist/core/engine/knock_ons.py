"""Decides when his Enterprises are checked for a Slave Revolt, or for an extortion's income."""

from enum import StrEnum, auto

from diaz_assist.core.clauses import attack, bull_bear, extorting_diaz, headline, slave_revolt
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Changed, Event, RegimeSet, TopplesSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind


class Check(StrEnum):
    REVOLT = auto()
    REVOLT_IN_DEPRESSION = auto()  # only a Depression can have moved its income
    EXTORTION = auto()


def _due(table: Table, happening: Event | Order, enterprise: CardInPlay) -> set[Check]:
    """The checks that one happening calls for on one Enterprise of his."""
    match happening:
        case RegimeSet() if not enterprise.face.fixed_income:
            return {Check.REVOLT, Check.EXTORTION}
        case bull_bear.DepressionBegins() | bull_bear.DepressionEnds():
            return {Check.REVOLT_IN_DEPRESSION, Check.EXTORTION}
        case headline.PlayEvent() | headline.ApplyYourEvent() if table.pile.depression is None:
            return {Check.REVOLT, Check.EXTORTION}
        case headline.DiscardHeadline() | headline.DeclineHeadline() | TopplesSet() if table.pile.depression is None:
            return {Check.REVOLT_IN_DEPRESSION, Check.EXTORTION}
        case attack.PlaceUnrest(card=CardInPlay(id=enterprise.id)):
            return {Check.REVOLT, Check.EXTORTION}
        case Changed(card=enterprise.id, to={"unrest": _}) if not enterprise.cubes:  # less Unrest may bring a cube
            return {Check.EXTORTION}
        case Changed(card=enterprise.id, to={"extorted": True}):
            return {Check.EXTORTION}
    return set()


def settle(game: Context) -> Asking[None]:
    """Make every check that is due from what has happened since the last time."""
    for enterprise in game.table.his(Kind.ENTERPRISE):
        due = {check for happening in game.unsettled for check in _due(game.table, happening, enterprise)}
        if due & {Check.REVOLT, Check.REVOLT_IN_DEPRESSION}:
            yield from slave_revolt.check(game, enterprise, for_depression=Check.REVOLT not in due)
        if Check.EXTORTION in due and (survivor := game.table.cards.get(enterprise.id)) and survivor.extorted:
            yield from extorting_diaz.check(game, survivor)
    game.unsettled.clear()
