"""Set anything that is tracked. A fix from the menu is literal: no rule fires because of it."""

from collections.abc import Sequence
from enum import StrEnum, auto

from diaz_assist.core.clauses import bull_bear, topple_card
from diaz_assist.core.engine import card_edits, knock_ons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import DiceSet, GrudgeSet, Noted, RegimeSet, TurnSet
from diaz_assist.core.model.questions import Asking, Number, OneOf, SmallNumber, WhichRegime, Words, without_asking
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


class FixWhat(OneOf[Fix], topic="fix"):
    table: Table

    def choices(self) -> Sequence[Fix]:
        return [fix for fix in Fix if self.table.cards or fix not in (Fix.CHANGE, Fix.REMOVE)]


class RightRegime(WhichRegime): ...


class TopplesLeft(OneOf[int], topic="topples", choices=range(TOPPLES + 1)): ...


class RightTurn(Number, topic="turn"): ...


class InGrudgePile(SmallNumber, topic="pile"):
    type_: Prestige
    recorded: int


class WhichSide(OneOf[Side], topic="side", choices=Side): ...


class AnyCard(OneOf[CardInPlay], topic="any-card"):
    table: Table

    def choices(self) -> Sequence[CardInPlay]:
        return self.table.his() + self.table.yours()


class ChangeWhich(AnyCard): ...


class RemoveWhich(AnyCard): ...


class Note(Words, topic="note"): ...


def note(game: Context) -> Asking[None]:
    game.record(Noted(text=(yield from Note().ask())))


def switch_dice(game: Context) -> Asking[None]:
    """From our dice to the player's own, or back."""
    game.record(DiceSet(own=not game.table.own_dice))
    return without_asking(None)


def fix_in_play(game: Context) -> Asking[None]:
    """A fix during a card or a Toppling. Unlike at the menu, a new Regime then brings its usual checks."""
    regime = game.table.regime
    yield from fix(game)
    if game.table.regime is not regime:
        game.unsettled.append(RegimeSet(regime=game.table.regime))
        yield from knock_ons.settle(game)


def fix(game: Context) -> Asking[None]:
    table = game.table
    match (yield from FixWhat(table).ask()):
        case Fix.REGIME:
            game.set_regime((yield from RightRegime().ask()))
        case Fix.TOPPLES:
            topple_card.set_left(game, (yield from TopplesLeft().ask()))
        case Fix.TURN:
            game.record(TurnSet(turn=max(1, (yield from RightTurn().ask()))))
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
    game.unsettled.clear()
