"""Set anything that is tracked. A fix from the menu changes only the record: he does nothing in response."""

from collections.abc import Sequence
from enum import StrEnum, auto

from diaz_assist.core.clauses import bull_bear, topple_card
from diaz_assist.core.engine import card_edits
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import GrudgeSet, TurnSet
from diaz_assist.core.model.questions import Asking, HowMany, OneOf, WhichRegime
from diaz_assist.core.model.table import TOPPLES, Table
from diaz_assist.core.rulebook.terms import Prestige, Side

SECTION = "corrections"


class Fix(StrEnum):
    REGIME = auto()
    TOPPLES = auto()
    TURN = auto()
    GRUDGE = auto()
    PILE = auto()
    ADD = auto()
    CHANGE = auto()
    REMOVE = auto()


class FixWhat(OneOf[Fix]):
    table: Table

    def choices(self) -> Sequence[Fix]:
        return [fix for fix in Fix if self.table.his() or self.table.yours() or fix not in (Fix.CHANGE, Fix.REMOVE)]


class RightRegime(WhichRegime): ...


class TopplesLeft(HowMany):
    possible = range(TOPPLES + 1)


class RightTurn(HowMany):
    possible = range(1, 1000)
    likely = range(1, 31)


class InGrudgePile(HowMany):
    type_: Prestige
    recorded: int

    @property
    def same(self) -> int:
        return self.recorded


class WhichSide(OneOf[Side], choices=Side): ...


class AnyCard(OneOf[CardInPlay]):
    table: Table

    def choices(self) -> Sequence[CardInPlay]:
        return self.table.his() + self.table.yours()


class ChangeWhich(AnyCard): ...


class RemoveWhich(AnyCard): ...


def fix(game: Context) -> Asking[None]:
    table = game.table
    match (yield from FixWhat(table).ask()):
        case Fix.REGIME:
            game.set_regime((yield from RightRegime().ask()))
        case Fix.TOPPLES:
            topple_card.set_left(game, (yield from TopplesLeft().ask()))
        case Fix.TURN:
            game.record(TurnSet(turn=(yield from RightTurn().ask())))
        case Fix.GRUDGE:
            pile = {}
            for type_ in Prestige:
                if points := (yield from InGrudgePile(type_, table.grudge.get(type_, 0)).ask()):
                    pile[type_] = points
            game.record(GrudgeSet(pile=pile))
        case Fix.PILE:
            yield from bull_bear.correct(game)
        case Fix.ADD:
            yield from card_edits.add(game, (yield from WhichSide().ask()))
        case Fix.CHANGE:
            yield from card_edits.edit(game, (yield from ChangeWhich(table).ask()))
        case Fix.REMOVE:
            game.drop((yield from RemoveWhich(table).ask()))
    game.unsettled.clear()  # so that the fix calls for no checks
