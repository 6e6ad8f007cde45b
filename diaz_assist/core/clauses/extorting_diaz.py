"""Clause `extorting-diaz`: your Troop on his Enterprise, and its Extortion cube."""

from collections.abc import Sequence
from typing import Literal

from diaz_assist.core.clauses import retreat
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Look, OneOf, YesNo

SECTION = "extorting-diaz"


Income = bool | Literal["fixed", "gone"]


class HasIncome(OneOf[Income], varies_by="is_first"):
    """An income that is fixed is above zero, and no Regime changes it. Gone means that your Troop has left."""

    card: CardInPlay
    is_first: bool  # your Troop has only just arrived

    def choices(self) -> Sequence[Income]:
        return (True, False, "fixed") if self.is_first else (True, False, "fixed", "gone")

    @property
    def same(self) -> bool | None:
        return None if self.is_first else bool(self.card.cubes)


class YourTroopIsThere(YesNo):
    card: CardInPlay


class TookItsPlace(YesNo):
    card: CardInPlay


class YourTroopsRegime(Look, facts="regime"):
    is_about_the_print = False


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
    arrive(game, enterprise)
    game.set_regime((yield from YourTroopsRegime().ask()).regime)


def arrive(game: Context, enterprise: CardInPlay) -> None:
    if enterprise.extorted:  # the Troop on record has gone unseen
        end(game, enterprise)
    for troop in game.table.troops_on(enterprise):
        retreat.discard(game, troop, "driven-off")
    game.give(PlaceYourTroop(game.change(enterprise, extorted=True)))


def check(game: Context, enterprise: CardInPlay) -> Asking[None]:
    """Your Troop holds a cube while there would be income, and losing that cube Nationalizes the Enterprise."""
    income = yield from _income(game, enterprise)
    if income == "gone":
        end(game, enterprise)
    elif income and not enterprise.cubes:
        game.give(PlaceCube(enterprise))
        game.change(enterprise, cubes=1)
    elif not income and enterprise.cubes:
        game.give(Nationalize(enterprise, retreat.pieces_left_by(game.table, enterprise)))
        retreat.lose(game, [enterprise])
    elif not income:
        game.give(NoCubeYet())


def _income(game: Context, enterprise: CardInPlay) -> Asking[Income]:
    is_first = any(isinstance(each, PlaceYourTroop) and each.card.id == enterprise.id for each in game.orders)
    if enterprise.face.fixed_income and not enterprise.unrest and game.table.pile.depression is False:
        is_due_a_cube = not (enterprise.cubes or is_first)
        return "gone" if is_due_a_cube and not (yield from YourTroopIsThere(enterprise).ask()) else True
    income = yield from HasIncome(enterprise, is_first).ask()
    if income == "fixed":
        game.change(enterprise, fixed_income=True)
    return income


def confirm_your_troop(game: Context, enterprise: CardInPlay) -> Asking[bool]:
    """Whether it is still there. You need not report that it has died or moved."""
    is_there = yield from YourTroopIsThere(enterprise).ask()
    if not is_there:
        end(game, enterprise)
    return is_there


def end(game: Context, enterprise: CardInPlay) -> None:
    """Record that your Troop has left."""
    game.change(enterprise, extorted=False, cubes=0)
