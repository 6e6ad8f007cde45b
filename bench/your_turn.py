"""What the simulated player chooses to do in their own turn. It is the same whoever then tells the product."""

import random
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from bench.cards import Card
from bench.table import Lie, Place, Table

LIMITS = {"enterprise": 5, "partner": 3, "troop": 2}


class Verb(StrEnum):
    PLAY = auto()  # a card that reaches him: a Headline, a Topple, or one that goes on `target`
    GAIN = auto()  # a card that now lies in your tableau or Grudge Pile
    CALM = auto()  # a card of yours from which you have taken 1 Unrest
    LOSE = auto()  # a card of yours that you are giving up
    DISCARD = auto()  # a Headline or Topple at cost 0
    END = auto()


class Deed(NamedTuple):
    verb: Verb
    card: Card | None = None
    target: Card | None = None
    topples: bool = False
    is_last: bool = False  # no other card is played or discarded before your turn ends


def deeds(table: Table, turn: int) -> Iterator[Deed]:
    """From the start of your turn to the end of his. Each deed is to be carried out before the next is drawn."""
    dice = table.dice_for("your-turn", turn)
    yield from _tend(table, dice)
    for purchases_left in reversed(range(dice.choice((1, 1, 2)))):
        if slots := sorted(table.market):
            slot = dice.choices(slots, [1 / (1 + slot.cost) for slot in slots])[0]
            for deed in _play(table, dice, table.take(slot)):
                yield deed._replace(is_last=not (purchases_left or table.at_cost_0() or deed.verb is Verb.LOSE))
    for deed in _tidy_market(table):
        yield deed._replace(is_last=not table.at_cost_0())
    yield Deed(Verb.END)
    yield from _tidy_market(table)


def _tidy_market(table: Table) -> Iterator[Deed]:
    for slot in table.at_cost_0():
        yield Deed(Verb.DISCARD, table.take(slot))
    table.restore_market()


def _tend(table: Table, dice: random.Random) -> Iterator[Deed]:
    table.you_have_gold = dice.random() < 0.9
    for card in table.cards(Place.YOURS, "enterprise"):
        if table.lies[card].upgrades < 2 and dice.random() < 0.1:
            table.add(card, "upgrades", 1)
        if table.lies[card].unrest and dice.random() < 0.3:
            table.add(card, "unrest", -1)
            yield Deed(Verb.CALM, card)
        table.revolt_if_due(card)  # a new Regime or a Depression may have lowered its income
    for card in table.cards(Place.YOURS, "troop"):
        if dice.random() < 0.05:
            yield Deed(Verb.LOSE, card)
    if (prized := [card for card in table.cards(Place.YOURS) if table.counts(card)]) and dice.random() < 0.08:
        yield Deed(Verb.LOSE, dice.choice(prized))


def _play(table: Table, dice: random.Random, card: Card) -> Iterator[Deed]:
    if card.trend:
        yield Deed(Verb.PLAY, card, topples=card.kind == "topple" and dice.random() < 0.7)
    elif card.kind in LIMITS:
        yield from _keep(table, dice, card)
    elif (prey := [each for each in table.cards(Place.HIS) if table.kind(each) in card.hits]) and dice.random() < 0.5:
        yield Deed(Verb.PLAY, card, dice.choice(prey))
    elif card.prestige:  # a strawman of your own
        table.lies[card] = Lie(Place.YOUR_GRUDGE)
        yield Deed(Verb.GAIN, card)
    else:
        table.lies[card] = Lie(Place.OUT)


def _keep(table: Table, dice: random.Random, card: Card) -> Iterator[Deed]:
    held = table.cards(Place.YOURS, card.kind)
    is_full = len(held) >= LIMITS[card.kind]
    if card.name in {each.name for each in held} or (is_full and dice.random() < 0.7):
        table.lies[card] = Lie(Place.OUT)
        return
    if is_full:
        yield Deed(Verb.LOSE, dice.choice(held))
    prey = [each for each in table.cards(Place.HIS, "enterprise") if not table.troop_on(each, Place.YOURS)]
    prey += filter(None, (table.troop_on(each, Place.HIS) for each in table.cards(Place.YOURS, "enterprise")))
    if card.kind == "troop" and prey and dice.random() < 0.5:
        yield Deed(Verb.PLAY, card, dice.choice(prey))
    else:
        table.lies[card] = Lie(Place.YOURS, turned=card.is_two_sided and dice.random() < 0.5)
    yield Deed(Verb.GAIN, card)
