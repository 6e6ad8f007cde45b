"""Clause `extorting-diaz`: your Troop on his Enterprise, and its Extortion cube."""

from collections.abc import Sequence

from diaz_assist.core.clauses import retreat
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, RegimeChange, YesNo

SECTION = "extorting-diaz"


class HasIncome(YesNo, topic="income"):
    card: CardInPlay


class YourTroopsRegime(RegimeChange): ...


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
        retreat.discard(game, troop, "displaced")
    game.give(PlaceYourTroop(game.change(enterprise, extorted=True)))
    game.set_regime((yield from YourTroopsRegime().ask()))


def check(game: Context, enterprise: CardInPlay) -> Asking[None]:
    """Your Troop holds a cube while there would be income, and losing that cube Nationalizes the Enterprise."""
    if (yield from HasIncome(enterprise).ask()):
        if not enterprise.cubes:
            game.give(PlaceCube(enterprise))
            game.change(enterprise, cubes=1)
    elif enterprise.cubes:
        game.give(Nationalize(enterprise, retreat.pieces_left_by(game.table, enterprise)))
        retreat.lose(game, [enterprise])
    else:
        game.give(NoCubeYet())


def withdraw(game: Context, enterprise: CardInPlay) -> None:
    game.give(Withdraw(enterprise))
    end(game, enterprise)


def end(game: Context, enterprise: CardInPlay) -> None:
    """Record that your Troop has left."""
    game.change(enterprise, extorted=False, cubes=0)
