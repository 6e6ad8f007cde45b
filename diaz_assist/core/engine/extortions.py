"""Troops on the other side's Enterprises, which an event or your actions can move without our knowing."""

from collections.abc import Sequence

from diaz_assist.core.clauses import extorting_diaz, retreat
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import AnyOf, Asking, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Side

SECTION = "extortions"


class TroopIsOn(Message, varies_by="card.side"):
    card: CardInPlay


class StillInPlace(YesNo, topic="standoffs", varies_by="cards"):
    cards: Sequence[CardInPlay]

    @property
    def troops(self) -> list[TroopIsOn]:
        return list(map(TroopIsOn, self.cards))

    def reminders(self) -> Sequence[Message]:
        return self.troops if len(self.cards) > 1 else ()


class WhichEnded(AnyOf[TroopIsOn], topic="ended-standoffs"):
    cards: Sequence[CardInPlay]

    def choices(self) -> Sequence[TroopIsOn]:
        return list(map(TroopIsOn, self.cards))


class StillYours(YesNo, topic="still-yours"):
    card: CardInPlay


def enterprises(table: Table) -> list[CardInPlay]:
    """Yours that his Troops stand on, then his that yours stand on."""
    return [*table.extorted(Side.YOU), *table.extorted(Side.DIAZ)]


def confirm(game: Context, cards: Sequence[CardInPlay]) -> Asking[None]:
    """Check that the Troops on `cards` are still there."""
    if cards and not (yield from StillInPlace(cards).ask()):
        yield from end_some(game, cards)


def end_some(game: Context, cards: Sequence[CardInPlay]) -> Asking[None]:
    """Find which of the Troops on `cards` has gone, and how."""
    if len(cards) > 1:
        cards = [claim.card for claim in (yield from WhichEnded(cards).ask())]
    for card in cards:
        if card.side is Side.DIAZ:
            extorting_diaz.end(game, card)
        elif (yield from StillYours(card).ask()):
            for troop in game.table.troops_on(card):
                retreat.discard(game, troop, "driven-off")
        else:
            lose_yours(game, card)


def lose_yours(game: Context, enterprise: CardInPlay) -> None:
    """Your Enterprise has gone from under his Troop. We cannot tell whether your recorded Prestige still counts it."""
    retreat.lose(game, [enterprise])
    if enterprise.face.prestige != {}:
        your_prestige.doubt(game)
