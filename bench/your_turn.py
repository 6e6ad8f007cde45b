"""The simulated player's own turn. It tells the product nothing until it is asked."""

import random
from dataclasses import dataclass

from bench.world import YOUR_LIMITS, MadeUp, World


@dataclass
class Deed:
    """The one thing, at most, that reached Díaz this turn."""

    kind: str = ""  # "hit", "headline" or "topple"
    card: MadeUp | None = None
    key: str = ""  # the hit's key: k to kill, u for Unrest, e to extort
    target: MadeUp | None = None
    topples: bool = False  # you start a Toppling with the Topple card


def take_turn(world: World) -> Deed:
    world.turns += 1
    dice = world.dice_for("your-turn", world.turns)
    world.drift()
    for _ in range(dice.choice((1, 1, 2))):
        if not (offers := world.offers()):
            break
        row, cost, card = dice.choices(offers, [1 / (1 + cost) for _, cost, _ in offers])[0]
        world.take(row, cost)
        regime, his = world.regime, len(world.his)
        with world.your_own_doing():
            deed = _play(world, dice, card)
        if deed.kind or regime != world.regime or his != len(world.his):
            return deed
    return Deed()


def _play(world: World, dice: random.Random, card: MadeUp) -> Deed:
    world.add_to_pile(card)
    if card.kind == "topple":
        return Deed("topple", card, topples=dice.random() < 0.7)
    if card.kind == "headline":
        world.set_regime(card.regime)
        return Deed("headline", card)
    if card.kind not in YOUR_LIMITS:
        return _attack(world, dice, card)
    held = [each for each in world.yours if each.kind == card.kind]
    if len(held) == YOUR_LIMITS[card.kind]:
        if dice.random() < 0.7:
            return Deed()
        world.remove(dice.choice(held))
        card.regime = None
    card.cubes = card.income
    world.yours.append(card)
    world.set_regime(card.regime)
    prey = [each for each in world.his if each.kind == "enterprise" and not each.extorted]
    if card.kind == "troop" and prey and len(held) < YOUR_LIMITS["troop"] and dice.random() < 0.4:
        target = dice.choice(prey)
        if troop := world.troop_on(target):
            world.remove(troop)
        target.extorted = True
        return Deed("hit", card, "e", target)
    return Deed()


def _attack(world: World, dice: random.Random, card: MadeUp) -> Deed:
    prey = [each for each in world.his if each.kind in card.aims]
    if not prey or dice.random() < 0.5:
        world.award(card, "your")  # a strawman of your own
        return Deed()
    target = dice.choice(prey)
    if card.kills:
        world.remove(target)
    else:
        target.unrest += 1
    world.award(card, "his")
    world.set_regime(card.regime)
    return Deed("hit", card, "k" if card.kills else "u", target)
