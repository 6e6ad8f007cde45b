"""Clause `strife`: he keeps the Faction that gives him more Prestige."""

from collections.abc import Mapping, Sequence

from diaz_assist.core.clauses import retreat
from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, Question, SmallNumber, WhichColour, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import NO_FACTION

SECTION = "strife"


class StrifeOnCard(WhichColour, topic="strife"):
    """The first colour of an event's Strife, or `NO_FACTION` if it has none."""

    def choices(self) -> Sequence[str]:
        return *self.colours, NO_FACTION


class FirstColour(WhichColour, topic="first-colour"): ...


class OtherColour(WhichColour, topic="second-colour"):
    first: str

    def choices(self) -> Sequence[str]:
        return [colour for colour in self.colours if colour != self.first]


class Factions(Question[Sequence[str]]):
    """The Faction colour of each of `cards`."""

    cards: Sequence[CardInPlay]


class HoldsBoth(YesNo, topic="both-factions"):
    first: str
    second: str


class FactionPrestige(SmallNumber, topic="faction-points"):
    colour: str


class DiscardFaction(Order, action=Action.STRIFE, varies_by="discards"):
    colour: str
    discards: Sequence[CardInPlay]  # empty in a one-off with no table
    because: Sequence[Reason]
    then: Sequence[Message]


class StrifeMisses(Order, action=Action.STRIFE, varies_by="lacking"):
    lacking: Sequence[str]  # empty if we know only that he lacks one of the two


class Worth(Message):
    colour: str
    points: int


class WorthLess(Reason):
    points: int
    kept: Sequence[Worth]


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
    first = yield from StrifeOnCard(game.rules.strife.factions).ask()
    if first != NO_FACTION:
        order = yield from decide(game, first)
        game.give(order)
        retreat.lose(game, order.cards)


def decide(game: Context, first: str) -> Asking[DiscardFaction | StrifeMisses]:
    other = OtherColour(game.rules.strife.factions, first)
    if game.knows_diaz:
        worth = yield from _worth_by_colour(game)
        others = other.choices()
        if len({_at_risk(worth, first, each) for each in others}) > 1:
            others = [(yield from other.ask())]
    else:
        others = [(yield from other.ask())]
        worth = yield from _ask_worth(first, others[0])

    at_risk = _at_risk(worth, first, others[0])
    if not at_risk:
        return StrifeMisses((others if first in worth else [first]) if worth else [])
    reason: Reason
    if len(at_risk) == 1:
        lost = at_risk[0]
        reason = WorthLess(worth[lost], [Worth(each, worth[each]) for each in (first, *others) if each != lost])
    else:
        low, high = at_risk
        die = yield from dice.break_tie(game, "strife", low, high)
        lost, reason = low if dice.is_low(die) else high, DieDecides(worth[first], die, low, high)
    discards = [card for card in game.table.his() if card.face.faction == lost]
    return DiscardFaction(lost, discards, because=[reason], then=retreat.pieces_left_by(game.table, *discards))


def _worth_by_colour(game: Context) -> Asking[dict[str, int]]:
    """The Prestige of each colour that he holds: all types added, and Unrest ignored."""
    colours = (*game.rules.strife.factions, NO_FACTION)
    if unknown := [card for card in game.table.his() if card.face.faction not in colours]:
        for card, colour in zip(unknown, (yield from Factions(unknown).ask()), strict=True):
            game.change(card, faction=colour)
    worth: dict[str, int] = {}
    for card in game.table.his():
        worth[card.face.faction] = worth.get(card.face.faction, 0) + sum(card.icons.values())
    return worth


def _ask_worth(first: str, second: str) -> Asking[dict[str, int]]:
    if not (yield from HoldsBoth(first, second).ask()):
        return {}
    return {first: (yield from FactionPrestige(first).ask()), second: (yield from FactionPrestige(second).ask())}


def _at_risk(worth: Mapping[str, int], *colours: str) -> tuple[str, ...]:
    """The colours that he might discard: none if the Strife misses him, both if they tie."""
    if not all(colour in worth for colour in colours):
        return ()
    least = min(worth[colour] for colour in colours)
    return tuple(sorted(colour for colour in colours if worth[colour] == least))
