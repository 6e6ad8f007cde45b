"""Finding a target at the quick pace: `ties` sorts the table as shown, and the player gives the first legal card."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import named_cards, partner, ties
from diaz_assist.core.clauses.ties import Cards, FirstLegal, Search
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.descriptions import figures
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import in_brief
from diaz_assist.core.model.questions import Asking, WhichCard
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.dialogue.guided import eligible_cards
from diaz_assist.dialogue.prompts import Declared, options_for, or_a_line
from diaz_assist.dialogue.quick import tableau
from diaz_assist.dialogue.whole_lines.your_totals import Totals
from diaz_assist.language.choices import Confirmed, FirstOfAList, Option, numbered
from diaz_assist.language.reader import Grammar
from diaz_assist.language.table.figures import Corrected, FiguresGrammar
from diaz_assist.language.table.new_cards import Added, AddGrammar
from diaz_assist.language.table.one_for_each import CardNumbers, Numbered

SECTION = "quick-targets"
Pick = CardInPlay | Added | Corrected | Confirmed | Literal["pass", "totals", "hacendado"] | None


class FirstThatItCan(
    Declared[Pick], topic="targets", varies_by="search.clause search.is_for_further_target cards lists_yours"
):
    """`cards` are in his order of preference, and `why` is what puts the first one first."""

    table: Table
    rules: Switches
    search: Search
    cards: Cards
    why: str
    ruled_out: Sequence[ties.RuledOut]
    totals: Icons | None  # your Prestige, if it sorted them
    folded: bool = False
    see_also = ("ties",)

    def grammar(self) -> Grammar:
        others = ["hacendado" if self.search.or_hacendado else None]
        others += ["pass"] * (len(self.cards) > 1) + ["add"] * bool(self.your_kinds) + ["figures"] * self.lists_yours
        others += ["totals"] * (self.totals is not None)
        words = self.entry["words"]
        options = [
            *numbered(map(self._option, self.cards)),
            *(
                self._option(each.card)._replace(key=f"x{nth}", is_likely=False)
                for nth, each in enumerate(self.ruled_out, 1)
            ),
            *(
                each._replace(word=words.get(each.value, ""), is_likely=each.value in (None, "hacendado", "add"))
                for each in options_for(self, others)
            ),
        ]
        if not self.your_kinds:
            return FirstOfAList(options, self.topic)
        correct = FiguresGrammar(self.table, self.cards, self.rules)
        lines: dict[str, Grammar] = {"add": AddGrammar(self.your_kinds[0], self.rules), "figures": correct}
        opens = {each.key: lines[each.value] for each in options if not each.is_listed and each.value in lines}
        return FirstOfAList(options, self.topic, opens=opens, otherwise=correct)

    def _option(self, card: CardInPlay) -> Option:
        word, meaning = card.label if card.side is Side.YOU else card.title, ", ".join(figures(self.table, card))
        return Option("", card.title, card, spellings=card.names, word=word, meaning=meaning, is_listed=True)

    @property
    def best(self) -> str:
        return self.fill(self.entry["best" if self.why else "best-with-no-reason"], card=self.cards[0])

    @property
    def your_kinds(self) -> list[Kind]:
        return [group.kind for group in self.search.groups if group.side is Side.YOU]

    @property
    def lists_yours(self) -> bool:
        return any(card.side is Side.YOU for card in self.cards)

    @property
    def own_rule(self) -> str:
        """What a named card counts as a target."""
        return str(self.search.hint) if isinstance(self.search.hint, named_cards.WhatIsEligible) else ""

    def reminders(self) -> Sequence[Message]:
        reminders: list[Message] = [NotOn(each.card, each.cause) for each in self.ruled_out]
        if self.your_kinds and not self.table.yours(*self.your_kinds):
            reminders.append(NoneOnRecord(self.your_kinds, folded=self.folded and bool(self.cards)))
        reminders += partner.abilities(self.table, self.search)
        if Kind.TROOP in self.your_kinds:
            reminders += map(YourTroopCounts, self.table.extorted(Side.DIAZ))
        return reminders


class NotOn(Message):
    card: CardInPlay
    cause: Message


class NoneOnRecord(Message, varies_by="kinds[0] folded"):
    kinds: Sequence[Kind]
    folded: bool = False


class YourTroopCounts(Message):
    card: CardInPlay


class HighestLegal(WhichCard, topic="highest-legal"): ...


class Tier(NamedTuple):
    """Cards that tie on all that is known, or Partners that wait for your Prestige to sort them."""

    cards: Cards
    needs_prestige: bool = False


def figures_as_shown(asked: ties.Figures) -> Asking[Sequence[int]]:
    values = []
    for card in asked.cards:
        value = getattr(card, asked.figure)
        values.append((yield from eligible_cards.CubesOn(card).ask()) if value is None else value)
    return values


def _differ_in_type(cards: Cards) -> bool:
    return cards[0].kind is Kind.PARTNER and len({frozenset(card.icons) for card in cards if card.icons}) > 1


def _tiers(game: Context, search: Search, totals: Totals, passed: set[int]) -> Asking[list[Tier]]:
    """The open cards in his order. Your Prestige is asked only for Partners at the head of the list."""
    tiers: list[Tier] = []
    for group in search.groups:
        cards: Cards = [
            card
            for card in search.open_cards(game.table, group)
            if card.id not in passed and not ties.ruled_out(search, card, game.rules)
        ]
        if cards and tiers and _differ_in_type(cards) and totals.current() is None:
            tiers.append(Tier(cards, needs_prestige=True))
            continue
        while cards:
            best = _by_number((yield from ties.best_by_figures(game, cards)))
            tiers.append(Tier(best))
            cards = [card for card in game.current(cards) if card not in best]
    return tiers


def _by_number(cards: Cards) -> Cards:
    """`cards` with the higher numbers first, as far as those are known."""
    ordered: list[CardInPlay] = []
    while left := [card for card in cards if card not in ordered]:
        ordered.append(ties.unbeaten(left)[0])
    return ordered


def first_legal(game: Context, search: Search, totals: Totals, passed: set[int]) -> Asking[Cards | FirstLegal]:
    """`passed` gathers the cards that are passed over as illegal, so that no further target asks about them."""
    if not search.is_for_further_target:
        passed.clear()
    legal: set[int] = set()  # cards that the player has said it can go on, so a new sort need not ask about them
    while True:
        tiers = yield from _tiers(game, search, totals, passed)
        cards = [card for tier in tiers for card in tier.cards]
        held = totals.current() if any(each.kind is Kind.PARTNER for each in cards) else None
        why = _why_first(game, search._replace(closed=search.closed | passed), tiers[0].cards) if tiers else ""
        ruled_out = ties.all_ruled_out(game, search)
        asked = FirstThatItCan(game.table, game.rules, search, cards, why, ruled_out, held, game.folds_reminders)
        if not (cards or asked.your_kinds or asked.ruled_out):
            return []
        match cards[0] if cards and cards[0].id in legal else (yield from asked.ask()):
            case CardInPlay() as card if card not in cards:  # ruled out, but the player knows better
                return FirstLegal(card)
            case CardInPlay() as card:
                tier = next(tier for tier in tiers if card in tier.cards)
                after = tier.cards[tier.cards.index(card) + 1 :]
                # Within a tie, the player may have skipped a card only for its lower number.
                passed.update(each.id for each in cards[: cards.index(card if tier.needs_prestige else tier.cards[0])])
                if len(after) < search.targets_left:  # his card hits all of these, so their order does not matter
                    return FirstLegal(card)
                tied = [] if tier.needs_prestige else [card, *(each for each in after if not ties.outranks(card, each))]
                if tied and (highest := (yield from _highest_legal(game, tied))):
                    return FirstLegal(highest)
                legal.add(card.id)
            case "pass":
                passed.add(cards[0].id)
            case Added() | Corrected() as told:
                yield from _record(game, told)
            case Confirmed(told):
                legal |= yield from _record(game, told)
            case "totals":
                yield from totals.ask()
            case _:
                return []


def _record(game: Context, told: Added | Corrected) -> Asking[set[int]]:
    """Add or correct cards of yours, and return their ids."""
    if isinstance(told, Corrected):
        tableau.correct(game, told)
        return {each.card.id for each in told.cards}
    before = set(game.table.cards)
    yield from tableau.add(game, told)
    return set(game.table.cards) - before


def _why_first(game: Context, search: Search, first: Cards) -> str:
    if any(not ties.outranks(first[0], other) for other in first[1:]):
        return say("quick-targets", "tied")
    reasons = ties.reasons_for(game, search, first[0])
    return in_brief(each for each in reasons if not isinstance(each, ties.FirstInHisOrder))


def _highest_legal(game: Context, tied: Cards) -> Asking[CardInPlay | None]:
    """None if the player gave their numbers instead, so that the list can be sorted again."""
    if len(tied) == 1:
        return tied[0]
    told: CardInPlay | Numbered = yield from or_a_line(HighestLegal(tied), tied, CardNumbers(tied, game.rules)).ask()
    if isinstance(told, CardInPlay):
        return told
    eligible_cards.record_numbers(game, told)
    return None
