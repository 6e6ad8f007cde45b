"""Your Prestige totals. They follow the cards that are seen to move, but you need report none, so they are a memory."""

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.model.events import YourPrestigeSet
from diaz_assist.core.rulebook.terms import Prestige


def counted(held: YourPrestigeSet | None, points: Icons) -> YourPrestigeSet:
    """With some types as you have just counted them."""
    totals = (held.points if held else {}) | points
    return YourPrestigeSet(points=totals, sure=False, checked=tuple(type_ for type_ in Prestige if type_ in points))


def plus(held: YourPrestigeSet, change: Icons) -> YourPrestigeSet:
    """After you gain or lose some. A type that you have never counted stays unknown."""
    totals = {type_: max(0, total + change.get(type_, 0)) for type_, total in held.points.items()}
    return YourPrestigeSet(points=totals, sure=False)
