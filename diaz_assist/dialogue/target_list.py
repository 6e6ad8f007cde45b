"""The cards on record that his card may still go on, in his order. The list only proposes: see `targets`."""

from typing import NamedTuple

from diaz_assist.core.clauses import ties
from diaz_assist.core.clauses.ties import Cards, Group, Search
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.terms import Kind, Side


class Tier(NamedTuple):
    """Cards that tie on all that is on record, or Partners that are not sorted until they come first."""

    cards: Cards
    is_sorted: bool = True


class TargetList:
    """`passed_over` has the ids of the cards that the player has turned down, and it grows as they answer."""

    def __init__(self, game: Context, search: Search, passed_over: set[int]) -> None:
        self._game, self.search, self.passed_over = game, search, passed_over
        self.accepted: set[int] = set()  # the player has said yes to these, so each is taken once it comes first
        self.tiers: list[Tier] = []

    @property
    def cards(self) -> Cards:
        return [card for tier in self.tiers for card in tier.cards]

    def left_in(self, group: Group) -> Cards:
        game, search = self._game, self.search
        cards = search.open_cards(game.table, group)
        return [
            card for card in cards if card.id not in self.passed_over and not ties.ruled_out(search, card, game.rules)
        ]

    def can_propose(self, group: Group) -> bool:
        """Whether a yes to one of its cards would settle it. If not, an earlier kind of yours must be asked about."""
        is_first = group == self.search.groups[0] or not self.search.groups_of(Side.YOU)
        return is_first or any(card.id in self.accepted for card in self.left_in(group))

    def sort(self) -> Asking[None]:
        """Prestige is asked only for Partners of which one is about to be proposed."""
        self.tiers = []
        for group in self.search.groups:
            cards = self.left_in(group)
            is_next = not self.tiers and self.can_propose(group)
            if not is_next and self._sorting_would_ask(cards):
                self.tiers.append(Tier(cards, is_sorted=False))
                continue
            while cards:
                best = yield from ties.best_by_figures(self._game, cards)
                self.tiers.append(Tier(_by_number(best)))
                cards = [card for card in self._game.current(cards) if card not in best]

    def _sorting_would_ask(self, cards: Cards) -> bool:
        if len(cards) < 2 or cards[0].kind is not Kind.PARTNER:
            return False
        looks = {frozenset(card.icons) for card in cards if card.icons}
        types = {type_ for look in looks for type_ in look}
        needs_your_prestige = len(looks) > 1 and not types <= self._game.just_counted
        return needs_your_prestige or any(card.face.prestige is None for card in cards)

    def tier_of(self, card: CardInPlay) -> Tier:
        return next(tier for tier in self.tiers if card in tier.cards)

    def accept(self, card: CardInPlay) -> None:
        """The player has gone down the list to `card`. One that ties with it may have lost only by its number."""
        tier, cards = self.tier_of(card), self.cards
        stop = tier.cards[0] if tier.is_sorted else card
        self.passed_over.update(each.id for each in cards[: cards.index(stop)])
        self.accepted.add(card.id)

    def pass_over_group_of(self, card: CardInPlay) -> None:
        """No card of its kind on its side is legal, listed or not."""
        group, groups = Group.of(card), list(self.search.groups)
        self.passed_over.update(each.id for each in self.left_in(group))
        self.search = self.search._replace(groups=groups[groups.index(group) + 1 :])

    def rivals_of(self, card: CardInPlay) -> Cards:
        """The later cards that could still come before it. If his card hits them all, their order does not matter."""
        tied = self.tier_of(card).cards
        later = tied[tied.index(card) + 1 :]
        if len(later) < self.search.targets_left:
            return []
        return [each for each in later if not (self.tier_of(card).is_sorted and ties.outranks(card, each))]


def _by_number(cards: Cards) -> Cards:
    """`cards` with the higher numbers first, as far as those are known."""
    ordered: list[CardInPlay] = []
    while left := [card for card in cards if card not in ordered]:
        ordered.append(ties.unbeaten(left)[0])
    return ordered
