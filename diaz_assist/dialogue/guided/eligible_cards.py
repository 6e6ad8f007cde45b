"""Finding a target at the guided pace: which cards are eligible, then their figures."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from diaz_assist.core.clauses import partner, retreat, ties
from diaz_assist.core.clauses.ties import Cards, Group, Search
from diaz_assist.core.engine import card_edits
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import AnyOf, Asking, Number, Question, SmallNumber, WhichCard, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.table.one_for_each import Numbered

SECTION = "guided-targets"
T = TypeVar("T")
Candidate = CardInPlay | Literal["unlisted", "gone"]


class AboutGroup(Question[T], varies_by="search.clause group.side next_kind"):
    """A question about the cards of one group that a search could go on."""

    table: Table
    search: Search
    group: Group

    @property
    def next_kind(self) -> Kind | None:
        later = self.search.groups[self.search.groups.index(self.group) + 1 :]
        return next((each.kind for each in later if each.side is self.group.side), None)

    def reminders(self) -> Sequence[Message]:
        closed = [card for card in self.table.tableau(*self.group) if card.id in self.search.closed]
        return [*partner.abilities(self.table, self.search), *([LeaveOut(closed)] if closed else [])]


class LeaveOut(Message):
    cards: Cards


class HowManyEligible(AboutGroup[int], Number, topic="how-many"):
    """It ends with Enter, as the list does, so that a habitual Enter cannot skip the first name."""

    can_be_none = True


class WhichEligible(AboutGroup[tuple[Candidate, ...]], AnyOf[Candidate], topic="eligible"):
    is_tracked: bool

    def choices(self) -> Sequence[Candidate]:
        cards = self.search.open_cards(self.table, self.group)
        return cards if self.is_tracked else [*cards, "unlisted", "gone"]


class WhichIsGone(WhichCard, topic="gone"): ...


class CubesOn(SmallNumber, topic="cubes"):
    card: CardInPlay


class UnrestOn(CubesOn, topic="unrest"): ...


class SameCubes(YesNo, topic="same-cubes"):
    cards: Cards

    @property
    def figures(self) -> list[str]:
        return [self.fill(self.entry["figure"], card=card) for card in self.cards]


class SameUnrest(SameCubes, topic="same-unrest", varies_by="unrest"):
    @property
    def unrest(self) -> int:
        return sum(card.unrest for card in self.cards)


def eligible(game: Context, search: Search) -> Asking[Cards]:
    for group in search.groups:
        if cards := (yield from _eligible_in(game, search, group)):
            return cards
    return []


def _eligible_in(game: Context, search: Search, group: Group) -> Asking[Cards]:
    while cards := search.open_cards(game.table, group):
        picks = yield from WhichEligible(game.table, search, group, game.tracks(group.side)).ask()
        if "gone" not in picks:
            added = yield from _list_cards(game, group, picks.count("unlisted"))
            return [*(pick for pick in picks if isinstance(pick, CardInPlay)), *added]
        retreat.lose(game, [(yield from WhichIsGone(cards).ask())])
    if game.tracks(group.side):
        return []
    return (yield from _list_cards(game, group, (yield from HowManyEligible(game.table, search, group).ask())))


def _list_cards(game: Context, group: Group, total: int) -> Asking[Cards]:
    cards = []
    for nth in range(1, total + 1):
        cards.append((yield from card_edits.list_card(game, group.side, group.kind, nth, total)))
    return cards


def figures(asked: ties.Figures) -> Asking[Sequence[int]]:
    """Offer the last figures to confirm, and ask for the rest."""
    same, count = (SameCubes, CubesOn) if asked.figure == "cubes" else (SameUnrest, UnrestOn)
    remembered = [card for card in asked.cards if getattr(card, asked.figure) is not None]
    # For a single card, the count itself is as quick as a yes.
    confirmed = remembered if len(remembered) > 1 and (yield from same(remembered).ask()) else []
    values = []
    for card in asked.cards:
        values.append(getattr(card, asked.figure) if card in confirmed else (yield from count(card).ask()))
    return values


def record_numbers(game: Context, told: Numbered) -> None:
    """Card numbers settle a tie for good."""
    for card, number in told.numbers.items():
        game.change(game.table.cards[card], number=number)
