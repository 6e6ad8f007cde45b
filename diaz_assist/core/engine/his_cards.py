"""One card of his, from its kind to its last consequence."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import (
    attack,
    bull_bear,
    enterprise,
    hand,
    headline,
    named_cards,
    partner,
    topple_card,
    troop,
)
from diaz_assist.core.engine import by_hand, extortions, knock_ons
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Question
from diaz_assist.core.rulebook.terms import Kind, Regime, Side


class RestOfCard(Question[CardFace]):
    """The whole face of a card that he keeps. `face` has what is known so far."""

    face: CardFace

    @property
    def clause(self) -> str:
        return self.face.kind


def decide(game: Context, kind: Kind) -> Asking[Order]:
    """What he does with a card. A game goes on to carry that out; a one-off stops here."""
    match kind:
        case Kind.ENTERPRISE:
            return (yield from enterprise.decide())
        case Kind.PARTNER:
            return (yield from partner.decide(game))
        case Kind.TROOP:
            return (yield from troop.decide(game))
        case Kind.HEADLINE:
            return (yield from headline.decide(game))
        case Kind.TOPPLE:
            return topple_card.DiscardTopple()
    return (yield from attack.decide(game))


def play(game: Context, kind: Kind) -> Asking[None]:
    yield from carry_out(game, (yield from decide(game, kind)))


def play_from_hand(game: Context) -> Asking[None]:
    yield from play(game, (yield from hand.reveal(game)))


def carry_out(game: Context, order: Order) -> Asking[None]:
    """Give an order about a card, and record all that comes of it."""
    match order:
        case enterprise.KeepEnterprise() | partner.KeepPartner() | partner.KeepOriented():
            yield from _keep(game, order, order.face)
        case troop.PlaceTroop():
            yield from _keep(game, order, CardFace(kind=Kind.TROOP), on=order.target)
        case _:
            game.give(order)
            yield from _follow(game, order)
    yield from knock_ons.settle(game)


def _keep(game: Context, order: Order, face: CardFace, on: CardInPlay | None = None) -> Asking[None]:
    face = yield from RestOfCard(face).ask()  # ask before the player puts the card down
    game.give(order)
    game.record(Gained(card=game.new_card(Side.DIAZ, face, on=on.id if on else 0)))
    if on:
        troop.arrive(game, on)
    game.set_regime(face.regime)


def _follow(game: Context, order: Order) -> Asking[None]:
    match order:
        case topple_card.DiscardTopple():
            topple_card.spend(game)
            yield from bull_bear.add_to_pile(game)
        case headline.DiscardHeadline():
            yield from bull_bear.add_to_pile(game)
        case headline.PlayEvent():
            yield from bull_bear.add_to_pile(game)
            yield from headline.reach_him(game, Regime.PAX)
            yield from extortions.confirm(game, extortions.enterprises(game.table))
        case attack.Attack():
            your_prestige.gain(game, order.aim.award)
            yield from _hit_you(game, order)
        case attack.AttackHacendado():
            your_prestige.gain(game, order.aim.award)
            yield from other_effects(game)
        case attack.Strawman():
            yield from _hit_himself(game, order)
        case attack.PlayByText():
            yield from by_hand.carry_out(game)
            yield from other_effects(game)
        case named_cards.TakeFromMarket():
            yield from knock_ons.change_regime(game, (yield from named_cards.ItsOwnRegime().ask()))
            yield from play_from_hand(game)


def _hit_you(game: Context, first: attack.Strike) -> Asking[None]:
    effects = yield from attack.OtherEffects(first.target).ask()
    strike: attack.Strike | None = first
    while strike:
        yield from attack.suffer_attack(game, strike.target, effects)
        if strike.target.kind is Kind.TROOP:
            yield from extortions.confirm(game, game.table.extorted(Side.DIAZ))
        strike = yield from attack.strike_again(game, strike)
    yield from _apply(game, effects)


def _hit_himself(game: Context, strike: attack.Strike | None) -> Asking[None]:
    while strike:
        yield from attack.suffer_strawman(game, strike.target)
        yield from knock_ons.settle(game)
        strike = yield from attack.strike_again(game, strike)
    yield from as_victim(game)


def as_victim(game: Context) -> Asking[None]:
    """The rest of an Orange or Black card that has just hit him, whoever played it."""
    yield from knock_ons.settle(game)
    yield from attack.award_victim(game)
    yield from other_effects(game)


def other_effects(game: Context) -> Asking[None]:
    """What an Orange or Black card does apart from hitting a card."""
    yield from _apply(game, (yield from attack.OtherEffects(None).ask()))


def _apply(game: Context, effects: Sequence[attack.Effect]) -> Asking[None]:
    if attack.Effect.REGIME in effects:
        yield from knock_ons.change_regime(game, (yield from attack.NewRegime().ask()))
    if attack.Effect.OTHER in effects:
        yield from by_hand.carry_out(game)
    if attack.Effect.HAND in effects:
        yield from play_from_hand(game)
