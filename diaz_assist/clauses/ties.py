"""Clause `ties`: ordered tests that choose a target and explain it in one pass."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Never

from diaz_assist.cards.face import CardFace
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.events import Action
from diaz_assist.model.messages import Message
from diaz_assist.model.orders import Order, Reason
from diaz_assist.model.questions import Asking, Question, WhichCard, WhichIcons
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import Kind, Prestige, Side

KIND_ORDER = (Kind.ENTERPRISE, Kind.TROOP, Kind.PARTNER)
Cards = Sequence[CardInPlay]


class Group(NamedTuple):
    """Cards of one kind on one side."""

    side: Side
    kind: Kind


class Search(NamedTuple):
    """Where a card of his could go, for the sake of `clause`."""

    clause: Literal["troop", "attack", "ties"]
    groups: Sequence[Group]  # in his order of preference
    hint: Message | str = ""
    closed: frozenset[int] = frozenset()  # cards that it cannot go on
    or_hacendado: bool = False  # your Hacendado comes after every group
    targets_left: int = 1

    @property
    def is_for_further_target(self) -> bool:
        return self.clause == "attack" and bool(self.closed)

    def open_cards(self, table: Table, group: Group) -> list[CardInPlay]:
        return [card for card in table.tableau(*group) if card.id not in self.closed]


class Choice(NamedTuple):
    card: CardInPlay
    reasons: Sequence[Reason]


class FirstLegal(NamedTuple):
    """The first card that it may go on, from a list that `best_by_figures` and `unbeaten` had put in order."""

    card: CardInPlay


class Eligible(Question[Cards | FirstLegal]):
    """The cards that it may legally go on. Those after the first group that has any can be left out."""

    search: Search

    @property
    def clause(self) -> str:
        return self.search.clause


class ItsFace(Question[CardFace | None]):
    """The card that needs a target, if the player has told all that is printed on it. It is never asked for."""


class Figures(Question[Sequence[int]]):
    """The player cubes or the Unrest on each of `cards`, which you may have changed unseen."""

    figure: Literal["cubes", "unrest"]
    cards: Cards


class IconsOn(WhichIcons[Never], topic="card-icons"):
    card: CardInPlay


class YourPrestige(Question[Sequence[Prestige]]):
    """Those of `types` that you have most or least of."""

    types: Sequence[Prestige]
    extreme: Literal["most", "least"]

    def among(self, held: Mapping[Prestige, int]) -> list[Prestige]:
        """The answer, given your totals."""
        best = (max if self.extreme == "most" else min)(held.get(type_, 0) for type_ in self.types)
        return [type_ for type_ in self.types if held.get(type_, 0) == best]


class HighestNumber(WhichCard, topic="highest"): ...


class Merit(Reason, varies_by="cards[0].side cards[0].kind"):
    """The cards that pass a test, and what they have."""

    cards: Cards


class MostCubes(Merit):
    cubes: int


class AnyPrestige(Merit): ...


class FittingType(Merit):
    types: Sequence[Prestige]

    @property
    def is_ruling(self) -> bool:
        return any(len(card.icons) > 1 for card in self.cards)


class LeastUnrest(Merit):
    unrest: int


class HighestNumbered(Merit): ...


class OnlyEligible(Reason, varies_by="card.side"):
    cited = False
    card: CardInPlay


class FirstInHisOrder(Reason, varies_by="kind"):
    kind: Kind


class KindComesFirst(Reason):
    kind: Kind


class Preference(Reason, varies_by="group.side group.kind"):
    """How he chooses within one group, for a player who has not listed the cards."""

    nth: int
    group: Group


class Otherwise(Reason, varies_by="or_hacendado"):
    or_hacendado: bool


class PlayOnFirstLegal(Order, action=Action.FIRST_LEGAL, varies_by="search.clause"):
    """The whole order of preference, in place of one target."""

    search: Search

    @property
    def because(self) -> Sequence[Reason]:
        groups = enumerate(self.search.groups, 1)
        return [*(Preference(nth, group) for nth, group in groups), Otherwise(self.search.or_hacendado)]


def _up_to_date(game: Context, cards: Cards, figure: Literal["cubes", "unrest"]) -> Asking[Cards]:
    if not game.tracks(cards[0].side):
        for card, value in zip(cards, (yield from Figures(figure, cards).ask()), strict=True):
            game.change(card, **{figure: value})
    return game.current(cards)


def most_cubes(game: Context, cards: Cards) -> Asking[Merit]:
    cards = yield from _up_to_date(game, cards, "cubes")
    most = max(card.cubes or 0 for card in cards)
    return MostCubes([card for card in cards if (card.cubes or 0) == most], most)


def any_prestige(game: Context, cards: Cards) -> Asking[Merit]:
    for card in cards:
        if card.face.prestige is None:
            game.change(card, prestige=(yield from IconsOn(card).ask()))
    cards = game.current(cards)
    return AnyPrestige([card for card in cards if card.icons] or cards)


def fitting_type(game: Context, cards: Cards) -> Asking[Merit]:
    """Among yours, the type that you have most of; among his, the one that you have least of."""
    types: Sequence[Prestige] = [type_ for type_ in Prestige if any(type_ in card.icons for card in cards)]
    if len({frozenset(card.icons) for card in cards}) == 1:
        return FittingType(cards, types)
    types = yield from YourPrestige(types, "most" if cards[0].side is Side.YOU else "least").ask()
    return FittingType([card for card in cards if any(type_ in card.icons for type_ in types)], types)


def least_unrest(game: Context, cards: Cards) -> Asking[Merit]:
    cards = yield from _up_to_date(game, cards, "unrest")
    least = min(card.unrest for card in cards)
    return LeastUnrest([card for card in cards if card.unrest == least], least)


def outranks(card: CardInPlay, other: CardInPlay) -> bool:
    """Whether `card` is known to have the higher number."""
    if card.face.number and other.face.number:
        return card.face.number > other.face.number
    return other.id in card.memory.outranks


def unbeaten(cards: Cards) -> Cards:
    """The cards that could have the highest number, for all that we know."""
    return [card for card in cards if not any(outranks(other, card) for other in cards)] or cards


def highest_number(game: Context, cards: Cards) -> Asking[Merit]:
    card = yield from HighestNumber(unbeaten(cards)).ask()
    learnt = [other.id for other in cards if other.id != card.id and not outranks(card, other)]
    return HighestNumbered([game.change(card, outranks=(*card.memory.outranks, *learnt))])


TESTS: dict[Kind, Sequence[Callable[[Context, Cards], Asking[Merit]]]] = {
    Kind.ENTERPRISE: (most_cubes, least_unrest, highest_number),
    Kind.PARTNER: (any_prestige, fitting_type, least_unrest, highest_number),
    Kind.TROOP: (highest_number,),
}


def best_by_figures(game: Context, cards: Cards) -> Asking[Cards]:
    """Those of `cards`, all of one group, that only their numbers could tell apart."""
    for test in TESTS[cards[0].kind]:
        if len(cards) > 1 and test is not highest_number:
            cards = (yield from test(game, cards)).cards
    return cards


def choose(game: Context, cards: Cards) -> Asking[Choice]:
    """His pick of `cards`, which are all of one group."""
    if len(cards) == 1:
        return Choice(cards[0], [OnlyEligible(cards[0])])
    merits: list[Merit] = []
    for test in TESTS[cards[0].kind]:
        merit = yield from test(game, cards)
        if len(merit.cards) < len(cards):
            merits.append(merit)
        cards = merit.cards
        if len(cards) == 1:
            break
    return Choice(cards[0], merits)


def first_eligible(game: Context, search: Search) -> Asking[Choice | None]:
    """His pick from the first group that has an eligible card."""
    eligible = yield from Eligible(search).ask()
    if isinstance(eligible, FirstLegal):
        return Choice(eligible.card, [FirstInHisOrder(eligible.card.kind)])
    for place, group in enumerate(search.groups, 1):
        if cards := [card for card in eligible if (card.side, card.kind) == group]:
            choice = yield from choose(game, cards)
            if search.or_hacendado or any(later.side is group.side for later in search.groups[place:]):
                return Choice(choice.card, [KindComesFirst(group.kind), *choice.reasons])
            return choice
    return None
