"""Clause `attack`: an Orange or Black card goes on you, or else on himself as a strawman."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Never

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import named_cards, retreat, ties, toppling
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import AnyOf, Asking, OneOf, Question, SmallNumber, WhichIcons, WhichRegime
from diaz_assist.core.rulebook.terms import Kind, NamedCard, Side

SECTION = "attack"
STRAWMAN_KINDS = (Kind.ENTERPRISE, Kind.PARTNER)


class Aim(NamedTuple):
    """What an Orange or Black card can hit. With no `kinds` or `hacendado`, any strawman will do."""

    kinds: Sequence[Kind] = ()
    hacendado: bool = False
    x_is_zero: bool = False
    named: NamedCard | None = None
    fits_no_question: bool = False
    targets: int = 1
    # The guided pace leaves these three unset, and asks about them after the order.
    unrest: int | None = 0  # None if it adds some, and its X may say how much
    removes: bool = False
    award: Icons | None = None


class Effect(StrEnum):
    """What an Orange or Black card can do."""

    UNREST = "unrest"
    REMOVES = "removes"
    REGIME = "regime"
    HAND = "hand"
    OTHER = "other"


class WhatItHits(Question[Aim]): ...


class Harm(OneOf[Effect | None], topic="harm", choices=(Effect.UNREST, Effect.REMOVES, None)):
    """What a strawman does to its target."""

    target: CardInPlay


class AddedUnrest(SmallNumber, topic="added-unrest"):
    card: CardInPlay


class VictimsPrestige(WhichIcons[Never], topic="grudge"): ...


class OtherEffects(AnyOf[Effect], topic="effects"):
    """`target` is the card of yours that it hit, if any."""

    target: CardInPlay | None

    def choices(self) -> Sequence[Effect]:
        others = Effect.REGIME, Effect.HAND, Effect.OTHER
        return (Effect.REMOVES, *others) if self.target else others


class NewRegime(WhichRegime): ...


class Strike(Order, varies_by="aim.named"):
    """An Orange or Black card goes on `target`. `earlier` has the ids of the cards that it has hit already."""

    target: CardInPlay
    because: Sequence[Reason]
    aim: Aim = Aim()
    earlier: frozenset[int] = frozenset()


class Attack(Strike, action=Action.ATTACK):
    @property
    def then(self) -> Sequence[Message]:
        steps: list[Message] = []
        if self.aim.removes:
            steps.append(RemoveYours(self.target))
        elif self.aim.unrest != 0:
            steps.append(AddUnrest(self.aim.unrest))
        elif not self.aim.hacendado:
            steps.append(FollowItsText())
        if self.aim.hacendado:
            steps.append(GoldGoesToBank())
        return steps if self.earlier else [*steps, WhereItEnds(self.aim.award, Side.YOU)]


class RemoveYours(Message, varies_by="card.kind"):
    card: CardInPlay


class AddUnrest(Message, varies_by="count"):
    count: int | None


class WhereItEnds(Message, varies_by="untold award victim"):
    """The played card goes to its victim's Grudge Pile if it awards Prestige, and is otherwise discarded."""

    award: Icons | None  # None if the player has not told it
    victim: Side | None  # None if the order leaves the target open

    @property
    def untold(self) -> bool:
        return self.award is None


class Strawman(Strike, action=Action.STRAWMAN):
    @property
    def then(self) -> Sequence[Message]:
        """An award has an order of its own, `AddToGrudgePile`."""
        return [] if self.earlier or self.aim.award else [WhereItEnds(self.aim.award, Side.DIAZ)]


class AttackHacendado(Order, action=Action.ATTACK):
    because: Sequence[Reason]
    aim: Aim = Aim()

    @property
    def then(self) -> Sequence[Message]:
        return [GoldGoesToBank(), NoGoldNoTarget(), WhereItEnds(self.aim.award, Side.YOU)]


class DiscardAttack(Order, action=Action.DISCARD, varies_by="x_is_zero"):
    x_is_zero: bool
    because: Sequence[Reason]


class PlayByText(Order, action=Action.BY_HAND):
    then: Sequence[Message] = (WhereItEnds(None, None),)


class RemoveStrawman(Order, action=Action.REMOVE):
    target: CardInPlay
    then: Sequence[Message]


class PlaceUnrest(Order, action=Action.UNREST, varies_by="cancels_prestige"):
    card: CardInPlay  # as it is afterwards
    added: int
    cancels_prestige: bool


class AddToGrudgePile(Order, action=Action.GRUDGE):
    icons: Icons


class FurtherTarget(Reason): ...


class FollowItsText(Message): ...


class GoldGoesToBank(Message): ...


class NoGoldNoTarget(Message): ...


class XIsZero(Reason): ...


class NoTargetOnYourSide(Reason): ...


class ReadItsText(Message): ...


def decide(game: Context) -> Asking[Order]:
    aim = yield from WhatItHits().ask()
    if aim.named is NamedCard.CIENTIFICOS:
        return (yield from named_cards.cientificos(game))
    if aim.fits_no_question:
        return PlayByText()
    named = [named_cards.HasOwnRule()] if aim.named else []
    where = yield from search(game, aim)
    choice = yield from ties.first_eligible(game, where)
    if choice and choice.card.side is Side.YOU:
        return Attack(choice.card, because=[*named, *choice.reasons], aim=aim)
    if where.or_hacendado:
        return AttackHacendado(because=named, aim=aim)
    if choice:
        excuse = XIsZero() if aim.x_is_zero else NoTargetOnYourSide()
        return Strawman(choice.card, because=[excuse, *named, *choice.reasons], aim=aim)
    return DiscardAttack(aim.x_is_zero, because=[*named, *ties.all_ruled_out(game, where)])


def search(game: Context, aim: Aim) -> Asking[ties.Search]:
    """Where it could go: your cards, then your Hacendado, and only failing that his own cards."""
    hint = named_cards.WhatIsEligible(aim.named) if aim.named else ReadItsText()
    yours = [] if aim.x_is_zero else [ties.Group(Side.YOU, kind) for kind in ties.KIND_ORDER if kind in aim.kinds]
    where = ties.Search("attack", yours, hint, targets_left=aim.targets).limited_by((yield from ties.ItsFace().ask()))
    where = named_cards.limit(where, aim.named, game.rules)
    if aim.hacendado and not aim.x_is_zero:
        return where._replace(or_hacendado=True)
    kinds = [kind for kind in STRAWMAN_KINDS if kind in aim.kinds or not (aim.kinds or aim.hacendado)]
    his = [ties.Group(Side.DIAZ, kind) for kind in kinds if game.table.his(kind) or not game.knows_diaz]
    return where._replace(groups=yours + his)


def strike_again(game: Context, last: Strike) -> Asking[Strike | None]:
    """A card with several targets takes each in turn, all on one side. Gives and returns the next order."""
    hit = last.earlier | {last.target.id}
    if len(hit) >= last.aim.targets:
        return None
    where = yield from search(game, last.aim)
    groups = [group for group in where.groups if group.side is last.target.side]
    where = where._replace(groups=groups, closed=hit, or_hacendado=False, targets_left=last.aim.targets - len(hit))
    choice = yield from ties.first_eligible(game, where)
    if not choice:
        return None
    game.give(order := type(last)(choice.card, [FurtherTarget(), *choice.reasons], last.aim, hit))
    return order


def suffer_attack(game: Context, target: CardInPlay, effects: Sequence[Effect]) -> Asking[None]:
    """Record what his card does to one of yours."""
    if Effect.REMOVES in effects:
        remove(game, target)
    elif Effect.UNREST in effects:
        after = game.change(target, unrest=target.unrest + (yield from AddedUnrest(target).ask()))
        if toppling.is_cancelled(after, game.rules) and not toppling.is_cancelled(target, game.rules):
            your_prestige.lose(game, target)


def remove(game: Context, card: CardInPlay) -> None:
    """His card takes one out of play, on either side."""
    retreat.lose(game, [card])
    if card.side is Side.YOU and not toppling.is_cancelled(card, game.rules):
        your_prestige.lose(game, card)


def suffer_strawman(game: Context, target: CardInPlay) -> Asking[None]:
    """A strawman costs him what the card says."""
    match (yield from Harm(target).ask()):
        case Effect.UNREST:
            yield from add_unrest(game, target)
        case Effect.REMOVES:
            game.give(RemoveStrawman(target, retreat.pieces_left_by(game.table, target)))
            retreat.lose(game, [target])


def add_unrest(game: Context, card: CardInPlay) -> Asking[None]:
    if added := (yield from AddedUnrest(card).ask()):
        after = card.changed(unrest=card.unrest + added)
        game.give(PlaceUnrest(after, added, bool(card.icons) and toppling.is_cancelled(after, game.rules)))
        game.change(card, unrest=after.unrest)


def award_victim(game: Context) -> Asking[None]:
    """He is the victim, so any Prestige that the card awards goes to his Grudge Pile."""
    if icons := (yield from VictimsPrestige().ask()):
        game.give(AddToGrudgePile(icons))
        toppling.add_to_grudge_pile(game, icons)
