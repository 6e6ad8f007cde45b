"""All that you can do to him on your turn."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, assert_never

from diaz_assist.core.clauses import attack, extorting_diaz, jail, partner, retreat, sack
from diaz_assist.core.engine import extortions, his_cards, knock_ons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, OneOf, SmallNumber, WhichCard
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind, Side

SECTION = "hits"


class Hit(StrEnum):
    UNREST = auto()
    REMOVE = auto()
    EXTORT = auto()
    BEAT = auto()
    CALM = auto()
    WITHDRAW = auto()
    LOSE = auto()
    SACK = auto()
    JAIL = auto()
    GRUDGE = auto()
    HAND = auto()


def targets(table: Table, hit: Hit) -> list[CardInPlay] | None:
    """The cards that a hit could be about, or None if it needs no card."""
    match hit:
        case Hit.UNREST | Hit.SACK:
            return table.his(Kind.ENTERPRISE)
        case Hit.REMOVE:
            return table.his()
        case Hit.EXTORT:
            return [card for card in table.his(Kind.ENTERPRISE) if not card.extorted]
        case Hit.BEAT:
            return table.his(Kind.TROOP)
        case Hit.CALM:
            return [card for card in table.his() if card.unrest]
        case Hit.WITHDRAW:
            return table.extorted(Side.DIAZ)
        case Hit.LOSE:
            return table.extorted(Side.YOU)
        case Hit.JAIL | Hit.GRUDGE | Hit.HAND:
            return None


class HitOn(NamedTuple):
    """A hit, told together with its cards."""

    hit: Hit
    cards: Sequence[CardInPlay]


class WhichHit(OneOf[Hit | HitOn], topic="hit"):
    table: Table

    def choices(self) -> Sequence[Hit]:
        return [hit for hit in Hit if targets(self.table, hit) != []]

    def reminders(self) -> Sequence[Message]:
        return partner.abilities(self.table)


class HitCard(WhichCard, topic="his-card"): ...


class UnrestLeft(SmallNumber, topic="unrest-left"):
    card: CardInPlay


class TakeOut(Order, action=Action.REMOVE):
    target: CardInPlay
    then: Sequence[Message]


def hit(game: Context) -> Asking[None]:
    answer = yield from WhichHit(game.table).ask()
    chosen, cards = answer if isinstance(answer, HitOn) else (answer, ())
    if not cards and chosen is not Hit.SACK and (possible := targets(game.table, chosen)):
        cards = [(yield from HitCard(possible).ask())]
    for card in cards:
        if card.id in game.table.cards:  # a Troop may have left already, with its Enterprise
            yield from _on_card(game, chosen, game.table.cards[card.id])
    match chosen:
        case Hit.UNREST | Hit.REMOVE | Hit.BEAT:
            yield from his_cards.as_victim(game)
        case Hit.SACK:
            sack.refuse(game)
        case Hit.JAIL:
            jail.jail_him(game)
            yield from his_cards.other_effects(game)
        case Hit.GRUDGE if isinstance(answer, HitOn):  # the line also gave the card's other effects
            yield from his_cards.as_victim(game)
        case Hit.GRUDGE:
            yield from attack.award_victim(game)
        case Hit.HAND:
            yield from his_cards.play_from_hand(game)
        case Hit.EXTORT | Hit.CALM | Hit.WITHDRAW | Hit.LOSE:
            pass
        case _:
            assert_never(chosen)
    yield from knock_ons.settle(game)


def _on_card(game: Context, chosen: Hit, card: CardInPlay) -> Asking[None]:
    match chosen:
        case Hit.UNREST:
            yield from attack.add_unrest(game, card)
        case Hit.REMOVE:
            game.give(TakeOut(card, retreat.pieces_left_by(game.table, card)))
            retreat.lose(game, [card])
        case Hit.EXTORT:
            yield from extorting_diaz.begin(game, card)
        case Hit.BEAT:
            retreat.discard(game, card, "beaten")
        case Hit.CALM:
            if (left := (yield from UnrestLeft(card).ask())) > card.unrest:
                raise Impossible(UnrestLeft(card).part("too-much"))
            game.change(card, unrest=left)
        case Hit.WITHDRAW:
            extorting_diaz.withdraw(game, card)
        case Hit.LOSE:
            extortions.lose_yours(game, card)
