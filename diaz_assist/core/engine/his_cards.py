"""One card of his, from its kind to its last consequence."""

from diaz_assist.core.cards.face import CardFace, Orientation
from diaz_assist.core.cards.facts import on_the_line
from diaz_assist.core.clauses import (
    attack,
    bull_bear,
    enterprise,
    extorting_diaz,
    hand,
    headline,
    named_cards,
    partner,
    retreat,
    topple_card,
    troop,
)
from diaz_assist.core.engine import by_hand, card_edits, extortions, knock_ons
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Look
from diaz_assist.core.rulebook.terms import Kind, Regime, Side

SECTION = "his-cards"


class ItsPrestige(Look, facts="prestige", varies_by="face.slave_revolt"): ...


class RestOfCard(Look):
    """All else on a card that he keeps."""

    facts = (*on_the_line(Kind.ENTERPRISE), *on_the_line(Kind.PARTNER))
    side_up: Orientation | None = None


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
    game.give(order)
    match order:
        case enterprise.KeepEnterprise() | partner.KeepPartner() | partner.KeepOriented() | troop.PlaceTroop():
            yield from _keep(game, order)
        case topple_card.DiscardTopple():
            topple_card.spend(game)
            yield from bull_bear.add_to_pile(game)
        case headline.DiscardHeadline():
            yield from bull_bear.add_to_pile(game)
        case headline.PlayEvent():
            yield from bull_bear.add_to_pile(game)
            yield from headline.reach_him(game, Regime.PAX)
            yield from extortions.confirm(game, extortions.enterprises(game.table))
        case attack.Attack() | attack.AttackHacendado():
            game.add_to_your_prestige(order.aim.face.icons)
            if isinstance(order, attack.Attack):
                yield from _hit_you(game, order)
            yield from other_effects(game, order.aim.face)
        case attack.Strawman():
            yield from _hit_himself(game, order)
            attack.award_victim(game, order.aim.face.icons)
            yield from other_effects(game, order.aim.face)
        case attack.PlayByText():
            face = yield from attack.OtherEffects().ask()
            yield from by_hand.carry_out(game)
            yield from other_effects(game, face)
        case named_cards.TakeFromMarket():
            game.set_regime((yield from named_cards.ItsOwnRegime().ask()).regime)
            yield from knock_ons.settle(game)
            yield from play_from_hand(game)
    yield from knock_ons.settle(game)


def _keep(game: Context, order: Order) -> Asking[None]:
    yield from ItsPrestige().ask()
    if isinstance(order, partner.KeepOriented):
        face = order.turned((yield from RestOfCard(side_up=order.orientation).ask()))
    else:
        face = yield from RestOfCard().ask()
    on = order.target if isinstance(order, troop.PlaceTroop) else None
    card = game.new_card(Side.DIAZ, face, on=on.id if on else 0)
    game.record(Gained(card=card.changed(name=card_edits.distinct_name(game.table, card, face.name))))
    if on and on.extorted:  # his Troop drives off yours
        extorting_diaz.end(game, on)
    game.set_regime(face.regime)


def _hit_you(game: Context, strike: attack.Strike | None) -> Asking[None]:
    removals_by_eye = []
    while strike:
        yield from _hit_your_card(game, strike)
        if strike.aim.face.removes and strike.target.is_unlisted:
            removals_by_eye.append(strike.aim)
        strike = yield from attack.strike_again(game, strike)
    for earlier, aim in enumerate(removals_by_eye):
        yield from attack.find_what_went(game, aim, is_further=earlier > 0)


def _hit_your_card(game: Context, strike: attack.Strike) -> Asking[None]:
    """Record the hit, and ask about each Troop that it may have moved."""
    target, face = strike.target, strike.aim.face
    kinds = face.hits if target.is_unlisted else (target.kind,)
    his_troops = game.table.troops_on(target)
    attack.suffer(game, strike)
    if Kind.ENTERPRISE in kinds:
        game.doubt_your_prestige()  # what it counted depends on its Unrest, which the record may have wrong
        if face.removes and not his_troops:
            yield from extortions.confirm(game, extortions.unlisted(game.table))
        elif strike.aim.unrest and target.face.slave_revolt:
            yield from retreat.confirm_his_troops(game, game.current(his_troops), "revolt")
    if Kind.TROOP in kinds:
        yield from extortions.confirm(game, game.table.extorted(Side.DIAZ))


def _hit_himself(game: Context, strike: attack.Strike | None) -> Asking[None]:
    while strike:
        attack.suffer(game, strike)
        yield from knock_ons.settle(game)
        strike = yield from attack.strike_again(game, strike)


def other_effects(game: Context, face: CardFace) -> Asking[None]:
    """What an Orange or Black card does apart from hitting a card, whoever played it."""
    game.set_regime(face.regime)
    yield from knock_ons.settle(game)
    if face.to_hand:
        yield from play_from_hand(game)
