"""Finding a target at the quick pace: `ties` sorts the table as shown, and the player gives the first legal card."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from diaz_assist.answerers import guided_targets, quick_tableau
from diaz_assist.answerers.quick_prestige import Totals
from diaz_assist.answerers.quick_tableau import Added, AddLine, Corrected, FiguresLine, Listed
from diaz_assist.cards.face import Icons
from diaz_assist.clauses import named_cards, partner, ties
from diaz_assist.clauses.ties import Cards, FirstLegal, Search
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.messages import Message
from diaz_assist.model.questions import Asking, OneOf, Question, WhichCard
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import TABLEAU_KINDS, Kind, Side

Pick = Listed | Added | Corrected | Literal["add", "figures", "totals", "hacendado"] | None


class FirstThatItCan(
    OneOf[Pick], topic="targets", varies_by="search.clause search.is_for_further_target your_kinds lists_yours"
):
    table: Table
    search: Search
    cards: Cards
    totals: Icons | None  # your Prestige, if it sorted them
    colours: Sequence[str]
    see_also = ("ties",)

    def choices(self) -> Sequence[Pick]:
        choices: list[Pick] = [Listed(self.table, card) for card in self.cards]
        choices.append("hacendado" if self.search.or_hacendado else None)
        if self.your_kinds:
            choices.append("add")
        if self.lists_yours:
            choices.append("figures")
        return choices if self.totals is None else [*choices, "totals"]

    @property
    def your_kinds(self) -> list[Kind]:
        return [group.kind for group in self.search.groups if group.side is Side.YOU]

    @property
    def lists_yours(self) -> bool:
        return any(card.side is Side.YOU for card in self.cards)

    @property
    def add_line(self) -> AddLine:
        return AddLine(TABLEAU_KINDS, self.colours, self.your_kinds[0])

    def lines(self) -> Mapping[str, Question[Any]]:
        if not self.your_kinds:
            return {}
        return {"add": self.add_line, "figures": FiguresLine(self.table, self.cards, are_in_view=True)}

    @property
    def own_rule(self) -> str:
        """What a named card counts as a target."""
        return str(self.search.hint) if isinstance(self.search.hint, named_cards.WhatIsEligible) else ""

    def reminders(self) -> Sequence[Message]:
        closed = [
            card for group in self.search.groups for card in self.table.tableau(*group) if card.id in self.search.closed
        ]
        reminders: list[Message] = [*partner.abilities(self.table, self.search)]
        if closed and self.search.clause == "troop":
            reminders.append(AlreadyHeld(closed))
        if Kind.TROOP in self.your_kinds:
            reminders += map(YourTroopCounts, self.table.extorted(Side.DIAZ))
        return reminders if self.totals is None else [*reminders, SortedBy(self.totals)]


class AlreadyHeld(Message):
    cards: Cards


class YourTroopCounts(Message):
    card: CardInPlay


class SortedBy(Message):
    totals: Icons


class HighestLegal(WhichCard, topic="highest-legal"): ...


class Tier(NamedTuple):
    """Cards that tie on all that is known, or Partners that wait for your Prestige to sort them."""

    cards: Cards
    needs_prestige: bool = False


def figures_as_shown(asked: ties.Figures) -> Asking[Sequence[int]]:
    values = []
    for card in asked.cards:
        value = getattr(card, asked.figure)
        values.append((yield from guided_targets.CubesOn(card).ask()) if value is None else value)
    return values


def _differ_in_type(cards: Cards) -> bool:
    return cards[0].kind is Kind.PARTNER and len({frozenset(card.icons) for card in cards if card.icons}) > 1


def _tiers(game: Context, search: Search, totals: Totals, passed: set[int]) -> Asking[list[Tier]]:
    """The open cards in his order. Your Prestige is asked only for Partners at the head of the list."""
    tiers: list[Tier] = []
    for group in search.groups:
        cards: Cards = [card for card in search.open_cards(game.table, group) if card.id not in passed]
        if cards and tiers and _differ_in_type(cards) and totals.current() is None:
            tiers.append(Tier(cards, needs_prestige=True))
            continue
        while cards:
            best = _by_number((yield from ties.best_by_figures(game, cards)))
            tiers.append(Tier(best))
            cards = [card for card in game.current(cards) if card not in best]
    return tiers


def _by_number(cards: Cards) -> Cards:
    """`cards`, with none after one that it is known to outrank."""
    ordered: list[CardInPlay] = []
    while left := [card for card in cards if card not in ordered]:
        ordered.append(ties.unbeaten(left)[0])
    return ordered


def first_legal(game: Context, search: Search, totals: Totals, passed: set[int]) -> Asking[Cards | FirstLegal]:
    """`passed` gathers the cards that are passed over as illegal, so that no further target asks about them."""
    if not search.is_for_further_target:
        passed.clear()
    legal = None
    while True:
        tiers = yield from _tiers(game, search, totals, passed)
        cards = [card for tier in tiers for card in tier.cards]
        held = totals.current() if any(each.kind is Kind.PARTNER for each in cards) else None
        asked = FirstThatItCan(game.table, search, cards, held, game.rules.strife.factions)
        if not (cards or asked.your_kinds):
            return []
        match Listed(game.table, cards[0]) if cards and cards[0].id == legal else (yield from asked.ask()):
            case Listed(card=card):
                tier = next(tier for tier in tiers if card in tier.cards)
                after = tier.cards[tier.cards.index(card) + 1 :]
                # Within a tie, the player may have skipped a card only for its lower number.
                passed.update(each.id for each in cards[: cards.index(card if tier.needs_prestige else tier.cards[0])])
                if len(after) < search.targets_left:  # it has targets enough for all of them
                    return FirstLegal(card)
                if not tier.needs_prestige:
                    tied = [other for other in after if not ties.outranks(card, other)]
                    return FirstLegal((yield from HighestLegal([card, *tied]).ask()))
                legal = card.id
            case Added() as added:
                yield from quick_tableau.add(game, asked.add_line, added)
            case Corrected() as corrected:
                quick_tableau.correct(game, corrected)
            case "totals":
                yield from totals.ask()
            case _:
                return []
