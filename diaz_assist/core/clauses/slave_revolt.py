"""Clause `slave-revolt`: his Enterprise revolts as if it held its income in cubes."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import retreat
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, OneOf, WhichIcons, YesNo
from diaz_assist.core.rulebook.terms import Kind, Side

SECTION = "slave-revolt"


class Revolts(YesNo, varies_by="for_depression"):
    card: CardInPlay
    for_depression: bool = False  # nothing else has moved its income

    @property
    def same(self) -> bool | None:
        return None if self.for_depression else False


class WhoTakesIt(OneOf[Side | None], choices=(*Side, None)): ...


class RevoltIcons(WhichIcons):
    card: CardInPlay


class KeepAsRevolt(Order, action=Action.REVOLT):
    target: CardInPlay
    icons: Icons
    then: Sequence[Message]


class RemoveRevolt(Order, action=Action.REVOLT, varies_by="taker"):
    target: CardInPlay
    taker: Side | None
    then: Sequence[Message]


def check(game: Context, enterprise: CardInPlay, *, for_depression: bool) -> Asking[None]:
    could_revolt = enterprise.face.slave_revolt and enterprise.unrest
    if not (could_revolt and (yield from Revolts(enterprise, for_depression).ask())):
        return
    taker = yield from WhoTakesIt().ask()
    pieces = retreat.pieces_left_by(game.table, enterprise)
    if taker is Side.DIAZ:
        icons = enterprise.face.revolt_prestige or (yield from RevoltIcons(enterprise).ask())
        game.give(KeepAsRevolt(enterprise, icons, pieces))
        retreat.clear_troops(game, enterprise)
        game.change(enterprise, kind=Kind.REVOLT, prestige=icons, slave_revolt=False, extorted=False, cubes=0, unrest=0)
    else:
        game.give(RemoveRevolt(enterprise, taker, pieces))
        retreat.lose(game, [enterprise])
        if taker is Side.YOU:
            game.doubt_your_prestige()
