"""Your Prestige totals. Once you have given any, they follow every card of yours that is on record."""

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.events import YourPrestigeSet
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Prestige

Totals = YourPrestigeSet | None
"""None until you have given any."""


def told(held: Totals, points: Icons) -> YourPrestigeSet:
    """With some types as you have just counted them. The others are as sure as they were."""
    totals = (held.points if held else {}) | points
    checked = tuple(type_ for type_ in Prestige if type_ in points or (held and held.is_sure_of(type_)))
    is_sure = len(checked) == len(totals)
    return YourPrestigeSet(points=totals, sure=is_sure, checked=() if is_sure else checked)


def answered(held: Totals, points: Icons) -> YourPrestigeSet:
    """With counts that you gave because you were asked. If they are news, the totals are no longer sure."""
    if held and held.sure and points.items() <= held.points.items():
        return held
    totals = (held.points if held else {}) | points
    checked = tuple(type_ for type_ in Prestige if type_ in points or (held and type_ in held.checked))
    return YourPrestigeSet(points=totals, sure=False, checked=checked)


def doubted(held: Totals) -> Totals:
    """After something that may have changed them unseen."""
    return held and YourPrestigeSet(points=held.points, sure=False)


def plus(held: Totals, icons: Icons | None, sign: int = 1) -> Totals:
    """After you gain or lose `icons`. None means that nobody has told them."""
    if not held or icons is None:
        return doubted(held)
    points = {type_: total + sign * icons.get(type_, 0) for type_, total in held.points.items()}
    after = held.model_copy(update={"points": {type_: max(0, total) for type_, total in points.items()}})
    return after if after.points == points else doubted(after)  # you lost more than the record had


def following(held: Totals, before: CardInPlay | None, after: CardInPlay | None, rules: Switches) -> Totals:
    """After a card of yours has joined the record, changed or left it."""
    # A card that Unrest cancels counts like one that is not there.
    old, new = (card if card and not card.is_cancelled(rules) else None for card in (before, after))
    if old and new:
        return held if old.face.prestige in (None, new.face.prestige) else doubted(held)
    if old:
        return plus(held, old.face.prestige, -1)
    return plus(held, new.face.prestige) if new and not new.is_unlisted else held
