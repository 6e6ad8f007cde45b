"""Clause `attack`: an Orange or Black card goes on you, or else on himself as a strawman."""

from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.face import EVERY_TARGET, CardFace, Icons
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


class CanHitHacendado(
    OneOf[bool | None], choices=(True, False), varies_by="face.steals face.removes closed face.regime"
):
    """None in a one-off, whose order then says what to do if you have no gold."""

    face: CardFace
    closed: bool = False  # the player has said that there is nothing else on the card


class AddedUnrest(HowMany):
    card: CardInPlay


class WhichWent(Question[CardInPlay | None], varies_by="is_further"):
    """Which of your listed `cards` he has removed, where the order gave only the rule. None if it was another."""

    cards: Sequence[CardInPlay]
    had_one_target: bool
    is_further: bool


class Strike(ties.Aimed, varies_by="aim.face.named"):
    """An Orange or Black card goes on `target`. `earlier` has the ids of the cards that it has hit already."""

    aim: Aim
    earlier: frozenset[int] = frozenset()


class Attack(Strike, action=Action.ATTACK):
    @property
    def then(self) -> Sequence[Message]:
        steps = effects(self.aim, self.target)
        return steps if self.earlier else [*steps, WhereItEnds(self.aim.face.prestige, Side.YOU)]


class Strawman(Strike, action=Action.STRAWMAN):
    @property
    def then(self) -> Sequence[Message]:
        """An award has an order of its own, `AddToGrudgePile`."""
        award = self.aim.face.prestige
        return [] if self.earlier or award else [WhereItEnds(award, Side.DIAZ)]


class AttackHacendado(Order, action=Action.ATTACK, varies_by="aim.face.steals"):
    because: Sequence[Reason]
    aim: Aim
    is_confirmed: bool

    @property
    def then(self) -> Sequence[Message]:
        face = self.aim.face
        effect = PayGold(face.gold) if face.steals else FollowItsText()
        if_no_gold = [] if self.is_confirmed else without_gold(face)
        return [effect, WhereItEnds(face.prestige, Side.YOU), *if_no_gold, *self.aim.caveats]


class RemoveYours(Message, varies_by="card.kind card.is_unlisted"):
    card: CardInPlay


class RemoveThatCard(Message): ...


class AddUnrest(Message, varies_by="count"):
    count: int  # 0 in a one-off, if its X may say how much


class PayGold(Message, varies_by="may_be_strawman gold"):
    gold: int  # 0 if that has not been told
    may_be_strawman: bool = False


class IfYouHaveNoGold(Message, varies_by="strawman_kinds"):
    strawman_kinds: Sequence[Kind]


class SeveralTargets(Message, varies_by="is_every"):
    count: int

    @property
    def is_every(self) -> bool:
        return self.count == EVERY_TARGET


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


class FollowItsText(Message, varies_by="named"):
    named: NamedCard | None = None


class UnlessXIsZero(Message): ...


class XIsZero(Reason): ...


class NoTargetOnYourSide(Reason): ...


def effects(aim: Aim, target: CardInPlay | None) -> list[Message]:
    """What it does to a card of yours. In a one-off there is no `target` to name."""
    face, steps = aim.face, list[Message]()
    if face.removes:
        steps.append(RemoveYours(target) if target else RemoveThatCard())
    elif aim.unrest or (face.adds_unrest and not target):
        steps.append(AddUnrest(aim.unrest))
    elif not face.steals:
        steps.append(FollowItsText(face.named))
    return [*steps, PayGold(face.gold, may_be_strawman=not target)] if face.steals else steps


def without_gold(face: CardFace) -> list[Message]:
    """For a one-off, which does not ask whether your Hacendado has any gold to steal."""
    could_miss = face.steals and HACENDADO in face.hits
    return [IfYouHaveNoGold([kind for kind in STRAWMAN_KINDS if kind in face.hits])] if could_miss else []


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
    has_gold = (yield from CanHitHacendado(aim.face).ask()) if where.or_hacendado and not choice else None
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


def find_what_went(game: Context, aim: Aim, *, is_further: bool) -> Asking[None]:
    """He has removed a card of yours that you found by eye, and it may be a listed one."""
    where = search(game, aim)
    listed = (card for group in where.groups_of(Side.YOU) for card in where.open_cards(game.table, group))
    cards = [card for card in listed if not ties.ruled_out(where, card, game.rules)]
    if cards and (card := (yield from WhichWent(cards, aim.face.targets == 1, is_further).ask())):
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
