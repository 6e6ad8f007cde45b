"""Troops on the other side's Enterprises, which an event or your actions can move without our knowing."""

from collections.abc import Sequence

from diaz_assist.core.clauses import extorting_diaz, retreat
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind, Side

SECTION = "extortions"


class TroopIsOn(Message, varies_by="card.side"):
    card: CardInPlay
    troops: Sequence[CardInPlay]  # his; yours there are not on record

    @property
    def place(self) -> str:
        return retreat.place_in_words(self.card)


class StillInPlace(YesNo, varies_by="troops"):
    troops: Sequence[TroopIsOn]
    same = True

    def reminders(self) -> Sequence[Message]:
        return self.troops if len(self.troops) > 1 else ()


class StillYours(YesNo, varies_by="card.is_unlisted"):
    card: CardInPlay
    same = True


def enterprises(table: Table) -> list[CardInPlay]:
    """Yours that his Troops stand on, then his that yours stand on."""
    return [*table.extorted(Side.YOU), *table.extorted(Side.DIAZ)]


def unlisted(table: Table) -> list[CardInPlay]:
    """The Enterprises of yours that are on record only because a Troop of his stands on them."""
    return [card for card in table.extorted(Side.YOU) if card.is_unlisted]


def confirm(game: Context, cards: Sequence[CardInPlay]) -> Asking[None]:
    """Check that the Troops on `cards` are still there, and find out how any has gone."""
    troops = [TroopIsOn(card, game.table.troops_on(card)) for card in cards]
    if not troops or (yield from StillInPlace(troops).ask()):
        return
    for each in troops:
        if len(troops) > 1 and (yield from StillInPlace([each]).ask()):
            continue
        if each.card.side is Side.DIAZ:
            extorting_diaz.end(game, each.card)
        elif (yield from StillYours(each.card).ask()):
            for troop in each.troops:
                retreat.discard(game, troop, "driven-off")
        else:
            retreat.lose(game, [each.card])


def lose(game: Context, card: CardInPlay) -> Asking[None]:
    """Take a card out of play.

    An Enterprise of yours may be the very one that a Troop of his was put on by eye, and a Troop of yours may be
    one that extorts him.
    """
    may_hold_troop = (card.side, card.kind) == (Side.YOU, Kind.ENTERPRISE) and not game.table.troops_on(card)
    retreat.lose(game, [card])
    if may_hold_troop:
        yield from confirm(game, unlisted(game.table))
    elif (card.side, card.kind) == (Side.YOU, Kind.TROOP):
        for enterprise in game.table.extorted(Side.DIAZ):
            yield from extorting_diaz.confirm_your_troop(game, enterprise)
