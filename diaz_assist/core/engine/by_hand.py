"""A card that fits no question: the player carries out its text and records each result."""

from collections.abc import Sequence
from enum import StrEnum, auto

from diaz_assist.core.clauses import attack, ties
from diaz_assist.core.engine import corrections, extortions, knock_ons
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, RegimeSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, OneOf, WhichCard, WhichIcons
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind

SECTION = "by-hand"


class Need(StrEnum):
    """What such a card can need."""

    PICK = auto()
    UNREST = auto()
    REMOVE = auto()
    GRUDGE = auto()
    FIX = auto()


class WhatItNeeds(OneOf[Need | None]):
    table: Table

    def choices(self) -> Sequence[Need | None]:
        needs = list(Need)
        if not self.table.his(Kind.ENTERPRISE):
            needs.remove(Need.UNREST)
        if not (self.table.his() or self.table.yours()):
            needs.remove(Need.REMOVE)
        return *needs, None


class AmongWhose(corrections.WhichSide): ...


class AmongWhichKind(OneOf[Kind], choices=ties.KIND_ORDER): ...


class UnrestOnWhich(WhichCard): ...


class WhichLeaves(corrections.AnyCard): ...


class Award(WhichIcons): ...


class Pick(ties.Aimed, action=Action.PICK): ...


class PickNothing(Order, action=Action.NOTHING):
    kind: Kind


def pick(game: Context) -> Asking[None]:
    group = ties.Group((yield from AmongWhose().ask()), (yield from AmongWhichKind().ask()))
    choice = yield from ties.first_eligible(game, ties.Search("ties", [group]))
    game.give(Pick(choice.card, because=choice.reasons) if choice else PickNothing(group.kind))


def carry_out(game: Context) -> Asking[None]:
    game.doubt_your_prestige()
    while need := (yield from WhatItNeeds(game.table).ask()):
        match need:
            case Need.PICK:
                yield from pick(game)
            case Need.UNREST:
                card = yield from UnrestOnWhich(game.table.his(Kind.ENTERPRISE)).ask()
                attack.add_unrest(game, card, (yield from attack.AddedUnrest(card).ask()))
            case Need.REMOVE:
                yield from extortions.lose(game, (yield from WhichLeaves(game.table).ask()))
            case Need.GRUDGE:
                attack.award_victim(game, (yield from Award().ask()))
            case Need.FIX:
                regime = game.table.regime
                yield from corrections.fix(game)
                if game.table.regime is not regime:  # unlike at the menu, a new Regime brings its usual checks
                    game.unsettled.append(RegimeSet(regime=game.table.regime))
        yield from knock_ons.settle(game)
