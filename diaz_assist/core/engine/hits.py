"""All that you can do to him on your turn."""

from collections.abc import Sequence
from enum import StrEnum, auto

from diaz_assist.core.clauses import attack, extorting_diaz, jail, retreat, sack
from diaz_assist.core.engine import his_cards, knock_ons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Look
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
    SACK = auto()
    JAIL = auto()
    GRUDGE = auto()
    HAND = auto()


def targets(table: Table, hit: Hit) -> list[CardInPlay] | None:
    """The cards that a hit could be about, or None if it needs no card."""
    match hit:
        case Hit.UNREST:
            return table.his(Kind.ENTERPRISE, Kind.PARTNER)
        case Hit.REMOVE:
            return table.his()
        case Hit.EXTORT:
            return table.his(Kind.ENTERPRISE)  # the Troop of yours on record there may have gone
        case Hit.BEAT:
            return table.his(Kind.TROOP)
        case Hit.CALM:
            return [card for card in table.his() if card.unrest]
        case Hit.WITHDRAW:
            return table.extorted(Side.DIAZ)
        case Hit.SACK | Hit.JAIL | Hit.GRUDGE | Hit.HAND:
            return None


class YourCardsEffects(Look, facts="prestige regime to_hand"): ...


class YourJailsEffects(Look, facts="regime to_hand"): ...


class TakeOut(Order, action=Action.REMOVE):
    target: CardInPlay
    then: Sequence[Message]


def hit(game: Context, how: Hit, card: CardInPlay | None = None, unrest: int = 0) -> Asking[None]:
    """`card` is one of the hit's `targets`, and `unrest` is how much goes on it or comes off."""
    match how, card:
        case Hit.UNREST, CardInPlay() as card:
            attack.add_unrest(game, card, unrest)
        case Hit.REMOVE, CardInPlay() as card:
            game.give(TakeOut(card, retreat.pieces_left_by(game.table, card)))
            retreat.lose(game, [card])
        case Hit.BEAT, CardInPlay() as card:
            retreat.discard(game, card, "beaten")
            if card.on and game.table.cards[card.on].side is Side.DIAZ:
                game.change(game.table.cards[card.on], vacated=True)
        case Hit.EXTORT, CardInPlay() as card:
            yield from extorting_diaz.begin(game, card)
        case Hit.CALM, CardInPlay() as card:
            game.change(card, unrest=card.unrest - unrest)
        case Hit.WITHDRAW, CardInPlay() as card:
            game.give(extorting_diaz.Withdraw(card))
            extorting_diaz.end(game, card)
        case Hit.SACK, _:
            game.give(sack.NoSacking())
        case Hit.JAIL, _:
            jail.jail_him(game)
            yield from his_cards.other_effects(game, (yield from YourJailsEffects().ask()))
        case Hit.GRUDGE, _:
            yield from attack.VictimsPrestige().ask()
        case Hit.HAND, _:
            yield from his_cards.play_from_hand(game)
    if how in (Hit.UNREST, Hit.REMOVE, Hit.BEAT, Hit.GRUDGE):
        face = yield from YourCardsEffects().ask()
        yield from knock_ons.settle(game)
        attack.award_victim(game, face.icons)
        yield from his_cards.other_effects(game, face)


def fill_vacancies(game: Context) -> Asking[None]:
    """The Troop that beat his may now extort the Enterprise that his stood on. That is a hit of its own."""
    for card in game.table.vacated:
        card = game.change(card, vacated=False)
        is_free = card.kind is Kind.ENTERPRISE and not game.table.troops_on(card)
        if is_free and (yield from extorting_diaz.TookItsPlace(card).ask()):
            extorting_diaz.arrive(game, card)
    yield from knock_ons.settle(game)
