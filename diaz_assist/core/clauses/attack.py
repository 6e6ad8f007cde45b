"""Clause `attack`: an Orange or Black card goes on you, or else on himself as a strawman."""

from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.cards.facts import on_the_line
from diaz_assist.core.clauses import named_cards, retreat, ties, toppling
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, HowMany, ItsFace, Look, OneOf, Question, YesNo
from diaz_assist.core.rulebook.terms import HACENDADO, Kind, NamedCard, Side

SECTION = "attack"
STRAWMAN_KINDS = (Kind.ENTERPRISE, Kind.PARTNER)


class Aim(NamedTuple):
    """An Orange or Black card as it is played now. If it hits nothing, any strawman will do."""

    face: CardFace
    x_is_zero: bool = False
    unrest: int = 0  # on each target, this time

    @property
    def takes_gold(self) -> bool:
        return self.face.steals or HACENDADO in self.face.hits

    @property
    def needs_target(self) -> bool:
        return not self.face.by_text and self.face.named is not NamedCard.CIENTIFICOS

    @property
    def caveats(self) -> list[Message]:
        """A one-off does not ask about an X that nobody has mentioned."""
        return [UnlessXIsZero()] if "has_x" in self.face.unknown else []


class WhatItDoes(Look, facts="adds_unrest removes"):
    def lacking(self, face: CardFace) -> list[str]:
        is_told = face.adds_unrest or face.removes or not Aim(face).needs_target
        return [] if is_told or (face.only_steals and "hits" in face.unknown) else super().lacking(face)


class WhatItHits(Look, facts="hits", varies_by="face.only_steals"):
    def lacking(self, face: CardFace) -> list[str]:
        return super().lacking(face) if Aim(face).needs_target else []


class VictimsPrestige(Look, facts="prestige"): ...


class RestOfAttack(Look):
    facts = on_the_line(Kind.ORANGE)


class OtherEffects(Look, facts="regime to_hand"): ...


class IsXZero(YesNo): ...


class CanHitHacendado(OneOf[bool | None], choices=(True, False)):
    """None if the player has closed the card without being asked."""


class AddedUnrest(HowMany):
    card: CardInPlay


class WhichWent(Question[CardInPlay | None]):
    """Which of your listed `cards` he has removed, where the order gave only the rule. None if it was another."""

    cards: Sequence[CardInPlay]
    had_one_target: bool


class Strike(ties.Aimed, varies_by="aim.face.named"):
    """An Orange or Black card goes on `target`. `earlier` has the ids of the cards that it has hit already."""

    aim: Aim
    earlier: frozenset[int] = frozenset()


class Attack(Strike, action=Action.ATTACK):
    @property
    def then(self) -> Sequence[Message]:
        steps: list[Message] = []
        if self.aim.face.removes:
            steps.append(RemoveYours(self.target))
        elif self.aim.unrest:
            steps.append(AddUnrest(self.aim.unrest))
        elif not self.aim.takes_gold:
            steps.append(FollowItsText())
        if self.aim.takes_gold:
            steps.append(GoldGoesToBank())
        return steps if self.earlier else [*steps, WhereItEnds(self.aim.face.prestige, Side.YOU)]


class Strawman(Strike, action=Action.STRAWMAN):
    @property
    def then(self) -> Sequence[Message]:
        """An award has an order of its own, `AddToGrudgePile`."""
        award = self.aim.face.prestige
        return [] if self.earlier or award else [WhereItEnds(award, Side.DIAZ)]


class AttackHacendado(Order, action=Action.ATTACK, varies_by="is_confirmed"):
    because: Sequence[Reason]
    aim: Aim
    is_confirmed: bool

    @property
    def then(self) -> Sequence[Message]:
        return [GoldGoesToBank(), WhereItEnds(self.aim.face.prestige, Side.YOU), *self.aim.caveats]


class RemoveYours(Message, varies_by="card.kind card.is_unlisted"):
    card: CardInPlay


class AddUnrest(Message):
    count: int


class WhereItEnds(Message, varies_by="untold award victim"):
    """The played card goes to its victim's Grudge Pile if it awards Prestige, and is otherwise discarded."""

    award: Icons | None  # None if the player has not told it
    victim: Side | None  # None if the order leaves the target open

    @property
    def untold(self) -> bool:
        return self.award is None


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


class UnlessXIsZero(Message): ...


class XIsZero(Reason): ...


class NoTargetOnYourSide(Reason): ...


def take_aim(game: Context) -> Asking[Aim]:
    """All that decides where it can go."""
    if game.knows_diaz and "hits" in (yield from ItsFace().ask()).unknown:
        yield from WhatItDoes().ask()  # a card is read in this order, and its effect often tells what it hits
    aim = Aim((yield from WhatItHits().ask()))
    return aim._replace(x_is_zero=aim.needs_target and aim.face.has_x and (yield from IsXZero().ask()))


def decide(game: Context) -> Asking[Order]:
    aim = yield from take_aim(game)
    if not aim.needs_target:
        return PlayByText() if aim.face.by_text else (yield from named_cards.cientificos(game))
    named = [named_cards.HasOwnRule()] if aim.face.named else []
    where = search(game, aim)
    choice = yield from ties.first_eligible(game, where)
    has_gold = (yield from CanHitHacendado().ask()) if where.or_hacendado and not choice else None
    if has_gold is False:  # your Hacendado is no target after all, so he looks for a strawman
        where = where._replace(groups=_strawmen(game, aim.face), or_hacendado=False)
        choice = yield from ties.first_eligible(game, where)
    if not (choice or where.or_hacendado):
        return DiscardAttack(aim.x_is_zero, because=[*named, *ties.all_ruled_out(game, where)])

    whole = (yield from _read_the_rest(game, aim, choice and choice.card)) if game.knows_diaz else aim
    if not whole:  # the rest of the card has changed where it goes
        return (yield from decide(game))
    if not choice:
        return AttackHacendado(named, whole, is_confirmed=bool(has_gold))
    if choice.card.side is Side.YOU:
        return Attack(choice.card, [*named, *choice.reasons], whole)
    excuse = XIsZero() if aim.x_is_zero else NoTargetOnYourSide()
    return Strawman(choice.card, [excuse, *named, *choice.reasons], whole)


def _read_the_rest(game: Context, first: Aim, target: CardInPlay | None) -> Asking[Aim | None]:
    """What matters only once it is played. None if that turns out to change where it goes."""
    for look in (*([WhatItDoes()] if target else []), VictimsPrestige(), RestOfAttack()):
        face = yield from look.ask()
        aim = yield from take_aim(game)
        if aim.x_is_zero != first.x_is_zero or not aim.needs_target:
            return None
    if target and face.has_x and face.adds_unrest:  # its X may say how much
        return aim._replace(unrest=(yield from AddedUnrest(target).ask()))
    return aim._replace(unrest=face.adds_unrest)


def search(game: Context, aim: Aim) -> ties.Search:
    """Where it could go: your cards, then your Hacendado, and only failing that his own cards."""
    face = aim.face
    yours = [] if aim.x_is_zero else [ties.Group(Side.YOU, kind) for kind in ties.KIND_ORDER if kind in face.hits]
    hint = named_cards.WhatIsEligible(face.named) if face.named else ""
    where = ties.Search("attack", yours, hint, targets_left=face.targets).limited_by(face)
    where = named_cards.limit(where, face.named, game.rules)
    if HACENDADO in face.hits and not aim.x_is_zero:
        return where._replace(or_hacendado=True)
    return where._replace(groups=yours + _strawmen(game, face))


def _strawmen(game: Context, face: CardFace) -> list[ties.Group]:
    kinds = [kind for kind in STRAWMAN_KINDS if kind in face.hits or not face.hits]
    return [ties.Group(Side.DIAZ, kind) for kind in kinds if game.table.his(kind) or not game.knows_diaz]


def strike_again(game: Context, last: Strike) -> Asking[Strike | None]:
    """A card with several targets takes each in turn, all on one side. Gives and returns the next order."""
    hit, face = last.earlier | {last.target.id}, last.aim.face
    if len(hit) >= face.targets:
        return None
    where = search(game, last.aim)
    groups = where.groups_of(Side.YOU) if last.target.side is Side.YOU else _strawmen(game, face)
    where = where._replace(groups=groups, closed=hit, or_hacendado=False, targets_left=face.targets - len(hit))
    choice = yield from ties.first_eligible(game, where)
    if not choice:
        return None
    game.give(order := type(last)(choice.card, [FurtherTarget(), *choice.reasons], last.aim, hit))
    return order


def suffer(game: Context, strike: Strike) -> None:
    """Record what his card does to its target. A strawman costs him what the card says, like any other hit."""
    target, aim = strike.target, strike.aim
    if aim.face.removes:
        if target.side is Side.DIAZ:
            game.give(RemoveStrawman(target, retreat.pieces_left_by(game.table, target)))
        retreat.lose(game, [target])
    elif aim.unrest and target.side is Side.DIAZ:
        add_unrest(game, target, aim.unrest)
    elif aim.unrest:
        game.change(target, unrest=target.unrest + aim.unrest)


def find_what_went(game: Context, aim: Aim) -> Asking[None]:
    """He has removed a card of yours that you found by eye, and it may be a listed one."""
    where = search(game, aim)
    listed = (card for group in where.groups_of(Side.YOU) for card in where.open_cards(game.table, group))
    cards = [card for card in listed if not ties.ruled_out(where, card, game.rules)]
    if cards and (card := (yield from WhichWent(cards, had_one_target=aim.face.targets == 1).ask())):
        retreat.lose(game, [card])


def add_unrest(game: Context, card: CardInPlay, added: int) -> None:
    if added:
        after = card.changed(unrest=card.unrest + added)
        game.give(PlaceUnrest(after, added, bool(card.icons) and after.is_cancelled(game.rules)))
        game.change(card, unrest=after.unrest)


def award_victim(game: Context, icons: Icons) -> None:
    """He is the victim, so any Prestige that the card awards goes to his Grudge Pile."""
    if icons:
        game.give(AddToGrudgePile(icons))
        toppling.add_to_grudge_pile(game, icons)
