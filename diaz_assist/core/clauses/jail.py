"""Clause `jail`: he ignores it, but keeps the Revolution point."""

from diaz_assist.core.clauses import toppling
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order
from diaz_assist.core.rulebook.terms import Prestige

SECTION = "jail"


class KeepJailPoint(Order, action=Action.GRUDGE): ...


def jail_him(game: Context) -> None:
    game.give(KeepJailPoint())
    toppling.add_to_grudge_pile(game, {Prestige.REVOLUTION: 1})
