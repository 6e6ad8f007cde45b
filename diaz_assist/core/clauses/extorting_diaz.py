"""Clause `extorting-diaz`: your Troop on his Enterprise, and its Extortion cube."""

from collections.abc import Sequence
from typing import Literal

from diaz_assist.core.clauses import retreat
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Look, OneOf

SECTION = "extorting-diaz"


class HasIncome(OneOf[bool | Literal["fixed"]], choices=(True, False, "fixed")):
    """An income that is fixed is above zero, and no Regime changes it."""

    card: CardInPlay
    is_first: bool  # your Troop has only just arrived

    @property
    def same(self) -> bool | None:
        return None if self.is_first else bool(self.card.cubes)


class YourTroopsRegime(Look, facts="regime"): ...


class PlaceYourTroop(Order, action=Action.REMIND):
    card: CardInPlay


class PlaceCube(Order, action=Action.CUBE):
    card: CardInPlay


class NoCubeYet(Order, action=Action.REMIND): ...


class Nationalize(Order, action=Action.NATIONALIZE):
    target: CardInPlay
    then: Sequence[Message]


class Withdraw(Order, action=Action.WITHDRAW, varies_by="card.cubes"):
    card: CardInPlay


def begin(game: Context, enterprise: CardInPlay) -> Asking[None]:
    for troop in game.table.troops_on(enterprise):
        retreat.discard(game, troop, "driven-off")
    game.give(PlaceYourTroop(game.change(enterprise, extorted=True)))
    game.set_regime((yield from YourTroopsRegime().ask()).regime)


def check(game: Context, enterprise: CardInPlay) -> Asking[None]:
    """Your Troop holds a cube while there would be income, and losing that cube Nationalizes the Enterprise."""
    if (yield from _has_income(game, enterprise)):
        if not enterprise.cubes:
            game.give(PlaceCube(enterprise))
            game.change(enterprise, cubes=1)
    elif enterprise.cubes:
        game.give(Nationalize(enterprise, retreat.pieces_left_by(game.table, enterprise)))
        retreat.lose(game, [enterprise])
    else:
        game.give(NoCubeYet())


def _has_income(game: Context, enterprise: CardInPlay) -> Asking[bool]:
    if enterprise.face.fixed_income and not enterprise.unrest and game.table.pile.depression is False:
        return True
    is_first = any(isinstance(each, PlaceYourTroop) and each.card.id == enterprise.id for each in game.orders)
    answer = yield from HasIncome(enterprise, is_first).ask()
    if answer == "fixed":
        game.change(enterprise, fixed_income=True)
    return bool(answer)


def end(game: Context, enterprise: CardInPlay) -> None:
    """Record that your Troop has left."""
    game.change(enterprise, extorted=False, cubes=0)
