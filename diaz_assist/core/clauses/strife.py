"""Clause `strife`: he keeps the Faction that gives him more Prestige."""

from collections.abc import Sequence

from diaz_assist.core.clauses import retreat
from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, HowMany, Look, OneOf, Question, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import NO_FACTION

SECTION = "strife"


class StrifeOnCard(Look, facts="strife"): ...


class WhichColours(Question[Sequence[str]]):
    """The two of a Strife that is not on a card that was told."""


class FactionOf(OneOf[str], varies_by="later"):
    """The Factions of the `later` cards are asked next."""

    card: CardInPlay
    colours: tuple[str, ...]
    later: Sequence[CardInPlay] = ()

    def choices(self) -> Sequence[str]:
        return *self.colours, NO_FACTION


class HoldsBoth(YesNo):
    first: str
    second: str


class FactionPrestige(HowMany):
    colour: str


class DiscardFaction(Order, action=Action.STRIFE, varies_by="discards"):
    colour: str
    discards: Sequence[CardInPlay]  # empty in a one-off with no table
    because: Sequence[Reason]
    then: Sequence[Message]


class StrifeMisses(Order, action=Action.STRIFE, varies_by="lacking"):
    lacking: Sequence[str]  # empty if we know only that he lacks one of the two


class WorthLess(Reason):
    points: int
    kept: str
    kept_points: int


class DieDecides(Reason):
    points: int
    die: int
    low: str
    high: str


def can_hit(table: Table) -> bool:
    """Whether he could hold two colours. A card whose colour is not known could have any."""
    factions = [card.face.faction for card in table.his()]
    return len(set(factions) - {"", NO_FACTION}) + factions.count("") > 1


def check(game: Context) -> Asking[None]:
    """Follows every event that is played."""
    if not can_hit(game.table):
        return
    colours: Sequence[str] = (yield from StrifeOnCard().ask()).strife
    if not set(colours) <= set(game.rules.strife.factions):  # the deck was taught under other house rules
        colours = yield from WhichColours().ask()
    if colours:
        order = yield from decide(game, colours)
        game.give(order)
        retreat.lose(game, order.cards)


def decide(game: Context, colours: Sequence[str]) -> Asking[DiscardFaction | StrifeMisses]:
    low, high = sorted(colours)
    worth = yield from _worth_by_colour(game, colours) if game.knows_diaz else _ask_worth(*colours)
    if lacking := [colour for colour in colours if colour not in worth]:
        return StrifeMisses(lacking if game.knows_diaz else [])
    reason: Reason
    if worth[low] != worth[high]:
        lost, kept = sorted(colours, key=worth.__getitem__)
        reason = WorthLess(worth[lost], kept, worth[kept])
    else:
        die = yield from dice.break_tie(game, "strife", low, high)
        lost, reason = low if dice.is_low(die) else high, DieDecides(worth[low], die, low, high)
    discards = [card for card in game.table.his() if card.face.faction == lost]
    return DiscardFaction(lost, discards, because=[reason], then=retreat.pieces_left_by(game.table, *discards))


def _worth_by_colour(game: Context, rivals: Sequence[str]) -> Asking[dict[str, int]]:
    """The Prestige of each colour that he holds: all types added, and Unrest ignored."""
    colours = game.rules.strife.factions
    unknown = [card for card in game.table.his() if card.face.faction not in (*colours, NO_FACTION)]
    for nth, card in enumerate(unknown, 1):
        game.change(card, faction=(yield from FactionOf(card, colours, unknown[nth:]).ask()))
    at_stake = [card for card in game.table.his() if card.face.faction in rivals]
    if {card.face.faction for card in at_stake} == set(rivals):
        yield from retreat.confirm_his_troops(game, at_stake, "strife")
    worth: dict[str, int] = {}
    for card in game.table.his():
        worth[card.face.faction] = worth.get(card.face.faction, 0) + sum(card.icons.values())
    return worth


def _ask_worth(first: str, second: str) -> Asking[dict[str, int]]:
    if not (yield from HoldsBoth(first, second).ask()):
        return {}
    return {first: (yield from FactionPrestige(first).ask()), second: (yield from FactionPrestige(second).ask())}
