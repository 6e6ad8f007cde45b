"""Clause `jail`: he ignores it, but keeps the Revolution point."""

from diaz_assist.clauses import toppling
from diaz_assist.model.context import Context
from diaz_assist.model.events import Action
from diaz_assist.model.orders import Order
from diaz_assist.rulebook.terms import Prestige

SECTION = "jail"


class KeepJailPoint(Order, action=Action.GRUDGE): ...


def jail_him(game: Context) -> None:
    game.give(KeepJailPoint())
    toppling.add_to_grudge_pile(game, {Prestige.REVOLUTION: 1})
