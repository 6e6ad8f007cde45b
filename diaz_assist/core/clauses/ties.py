"""Clause `ties`: ordered tests that choose a target and explain it in one pass."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, HowMany, Question, WhichCard, WhichIcons, run, without_asking
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Prestige, Side, label_of, one_of_in_words, phrase
from diaz_assist.text import folded, listed

SECTION = "ties"
KIND_ORDER = (Kind.ENTERPRISE, Kind.TROOP, Kind.PARTNER)
Cards = Sequence[CardInPlay]


class NotOnRecord(Exception):
    """A test needs a fact that nobody has told."""


class Group(NamedTuple):
    """Cards of one kind on one side."""

    side: Side
    kind: Kind

    @classmethod
    def of(cls, card: CardInPlay) -> "Group":
        return cls(card.side, card.kind)


class Search(NamedTuple):
    """Where a card of his could go. `clause` is the one that needs the target."""

    clause: Literal["troop", "attack", "ties"]
    groups: Sequence[Group]  # in his order of preference
    hint: Message | str = ""
    closed: frozenset[int] = frozenset()  # cards that it cannot go on
    or_hacendado: bool = False  # your Hacendado comes after every group
    targets_left: int = 1
    districts: tuple[str, ...] = ()  # where it can go; empty if the card has not said
    enterprise_types: tuple[str, ...] = ()

    @property
    def is_for_further_target(self) -> bool:
        return self.clause == "attack" and bool(self.closed)

    def limited_by(self, face: CardFace) -> "Search":
        return self._replace(districts=face.districts, enterprise_types=face.enterprise_types)

    def groups_of(self, side: Side) -> list[Group]:
        return [group for group in self.groups if group.side is side]

    @property
    def limits(self) -> list["OnlyWhere"]:
        type_ = one_of_in_words(self.enterprise_types) if self.enterprise_types else ""
        return [OnlyWhere(type_, list(map(label_of, self.districts)))] if type_ or self.districts else []

    def open_cards(self, table: Table, group: Group) -> list[CardInPlay]:
        return [card for card in table.tableau(*group) if card.id not in self.closed]


class Choice(NamedTuple):
    card: CardInPlay
    reasons: Sequence[Reason]


class Eligible(Question[Cards | CardInPlay | Literal["yours"]]):
    """All the cards that it may go on, or just the first in his order, or "yours" for one of yours, listed or not."""

    search: Search


class CubesOn(HowMany):
    card: CardInPlay


class IconsOn(WhichIcons):
    card: CardInPlay


class YourPrestige(Question[Sequence[Prestige]]):
    """Those of `types` that you have most or least of."""

    types: Sequence[Prestige]
    extreme: Literal["most", "least"]

    def among(self, held: Mapping[Prestige, int]) -> list[Prestige]:
        """The answer, given your totals."""
        best = (max if self.extreme == "most" else min)(held.get(type_, 0) for type_ in self.types)
        return [type_ for type_ in self.types if held.get(type_, 0) == best]


class HighestNumber(WhichCard): ...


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


class TestsInOrder(Reason, varies_by="group.side group.kind"):
    group: Group


class Decides(Reason):
    """Follows the test that left only one card."""

    test: str


class PassedOver(Reason):
    """Cards that he would rather have had, which the player found not to be legal."""

    cards: Cards


class FirstInHisOrder(Reason):
    """For when the record cannot say which test put a card of his ahead."""


class YouConfirmed(Reason, varies_by="kind"):
    """A card of yours is first on your word alone, since its figures on record may be old."""

    kind: Kind


class RuledOut(Reason):
    card: CardInPlay
    cause: str  # its district or type, in words


class ChosenAnyway(RuledOut): ...


class OnlyWhere(Reason, varies_by="type_ districts"):
    """Where it can go, for a player who has not listed the cards."""

    type_: str  # with its article; empty for any
    districts: Sequence[str]


class KindComesFirst(Reason):
    kind: Kind


class Preference(Reason, varies_by="group.side group.kind"):
    """How he chooses within one group, for a player who has not listed the cards."""

    nth: int
    group: Group


class Otherwise(Reason, varies_by="or_hacendado"):
    or_hacendado: bool


class ByEye(Reason, varies_by="search.closed search.clause"):
    """The rule for choosing among your cards, for a player who has named none."""

    search: Search

    @property
    def rule(self) -> str:
        rules = (self.entry["rules"][group.kind] for group in self.search.groups_of(Side.YOU))
        return self.fill(self.entry["joint"].join(rules) + self.entry["but"])


class Aimed(Order):
    """An order that names a target or, where the player has named none, gives the rule that finds it."""

    target: CardInPlay
    because: Sequence[Reason]

    @property
    def where(self) -> str:
        return next((each.rule for each in self.because if isinstance(each, ByEye)), self.target.title)


class PlayOnFirstLegal(Order, action=Action.FIRST_LEGAL, varies_by="search.clause"):
    """The whole order of preference, in place of one target."""

    search: Search
    afterwards: Sequence[Message] = ()

    @property
    def because(self) -> Sequence[Reason]:
        search = self.search
        reasons: list[Reason] = [Preference(nth, group) for nth, group in enumerate(search.groups, 1)]
        return [*reasons, *search.limits, Otherwise(search.or_hacendado)]

    @property
    def then(self) -> Sequence[Message]:
        return [*self.because, *self.afterwards]


def types_of(card: CardInPlay, rules: Switches) -> Sequence[str]:
    """The types that an Enterprise was given, or else those in its name."""
    words = [folded(word) for word in re.split(r"[-\s/,.'()]+", card.face.name)]
    # Every run of words, since a type such as Gun Store has two.
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    named = [type_ for type_ in rules.targets.enterprise_types if runs & _singular_and_plural(folded(type_))]
    return card.face.enterprise_types or named


def _singular_and_plural(word: str) -> set[str]:
    return {word, word + "s", word + "es", re.sub("y$", "ies", word)}


def ruled_out(search: Search, card: CardInPlay, rules: Switches) -> str:
    """The district or type that keeps his card off `card`. Empty unless both cards give one, and they disagree."""
    if card.kind is not Kind.ENTERPRISE:
        return ""
    if search.districts and (districts := card.face.districts) and set(districts).isdisjoint(search.districts):
        return phrase("in-district", districts=listed(map(label_of, districts), phrase("and")))
    if search.enterprise_types and (types := types_of(card, rules)) and set(types).isdisjoint(search.enterprise_types):
        return one_of_in_words(types)
    return ""


def all_ruled_out(game: Context, search: Search) -> list[RuledOut]:
    cards = (card for group in search.groups for card in search.open_cards(game.table, group))
    return [RuledOut(card, cause) for card in cards if (cause := ruled_out(search, card, game.rules))]


def most_cubes(game: Context, cards: Cards) -> Asking[Merit]:
    for card in cards:
        if card.side is Side.YOU and card.cubes is None:
            game.change(card, cubes=(yield from CubesOn(card).ask()))
    cards = game.current(cards)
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
    least = min(card.unrest for card in cards)
    return without_asking(LeastUnrest([card for card in cards if card.unrest == least], least))


def outranks(card: CardInPlay, other: CardInPlay) -> bool:
    """Whether `card` is known to have the higher number."""
    if card.face.number and other.face.number:
        return card.face.number > other.face.number
    return other.id in card.outranks


def unbeaten(cards: Cards) -> Cards:
    """The cards that could have the highest number, for all that we know."""
    return [card for card in cards if not any(outranks(other, card) for other in cards)] or cards


def highest_number(game: Context, cards: Cards) -> Asking[Merit]:
    return HighestNumbered([(yield from HighestNumber(unbeaten(cards)).ask())])


TESTS: dict[Kind, Sequence[Callable[[Context, Cards], Asking[Merit]]]] = {
    Kind.ENTERPRISE: (most_cubes, least_unrest, highest_number),
    Kind.PARTNER: (any_prestige, fitting_type, least_unrest, highest_number),
    Kind.TROOP: (highest_number,),
}


def best_by_figures(game: Context, cards: Cards) -> Asking[Cards]:
    """The best of `cards`, which are all of one group, by every test but the card number."""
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
        if len(cards) > 1:
            merit = yield from test(game, cards)
            if len(merit.cards) < len(cards):
                merits.append(merit)
            cards = merit.cards
    return Choice(cards[0], [TestsInOrder(Group.of(cards[0])), *merits, Decides(merits[-1].part("test"))])


def reasons_for(game: Context, search: Search, card: CardInPlay) -> Sequence[Reason]:
    """Why `card` is his pick, given that it is the first legal one in his order. Nothing is asked for this."""
    if cause := ruled_out(search, card, game.rules):
        return [ChosenAnyway(card, cause)]
    group, passed = Group.of(card), list[CardInPlay]()
    if card.side is Side.YOU:
        return [TestsInOrder(group), YouConfirmed(card.kind)]

    def from_the_record(question: object) -> object:
        totals = game.table.your_prestige
        match question:
            case YourPrestige() if totals and game.just_counted.issuperset(question.types):
                return question.among(totals.points)
            case HighestNumber() if search.targets_left == 1:  # to name one target, the player has compared them
                return next((each for each in question.cards if each.id == card.id), question.cards[0])
        raise NotOnRecord

    rivals = [each for each in search.open_cards(game.table, group) if not ruled_out(search, each, game.rules)]
    try:
        while (choice := run(choose(game, rivals), from_the_record)).card.id != card.id:
            passed.append(choice.card)
            rivals.remove(choice.card)
    except NotOnRecord:
        return [TestsInOrder(group), FirstInHisOrder()]
    merits = [each for each in choice.reasons if isinstance(each, Merit)]
    return [TestsInOrder(group), PassedOver(passed), *merits] if passed else choice.reasons


def first_eligible(game: Context, search: Search) -> Asking[Choice | None]:
    """His pick from the first group that has an eligible card. The player may name one that is ruled out."""
    eligible = yield from Eligible(search).ask()
    if eligible == "yours":
        return Choice(game.unlisted_card([group.kind for group in search.groups_of(Side.YOU)]), [ByEye(search)])
    legal = [eligible] if isinstance(eligible, CardInPlay) else eligible
    for place, group in enumerate(search.groups, 1):
        if not (cards := [card for card in legal if Group.of(card) == group]):
            continue
        ruled_out_so_far = all_ruled_out(game, search._replace(groups=search.groups[:place]))
        reasons: list[Reason] = [each for each in ruled_out_so_far if each.card.id not in {card.id for card in cards}]
        if isinstance(eligible, CardInPlay):
            return Choice(eligible, [*reasons, *reasons_for(game, search, eligible)])
        if search.or_hacendado or any(later.side is group.side for later in search.groups[place:]):
            reasons.append(KindComesFirst(group.kind))
        choice = yield from choose(game, cards)
        return Choice(choice.card, [*reasons, *choice.reasons])
    return None
