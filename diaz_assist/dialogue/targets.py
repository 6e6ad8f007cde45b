"""Finding his target: `ties` sorts the cards on record, and the player gives the first that is legal."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from diaz_assist.core.clauses import partner, ties
from diaz_assist.core.clauses.ties import Cards, Search
from diaz_assist.core.engine import extortions
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import TRAINING_TURNS, Context
from diaz_assist.core.model.descriptions import figures
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import in_brief
from diaz_assist.core.model.questions import Asking, Question
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.dialogue import your_cards
from diaz_assist.dialogue.offers import card_offers, offer, verb_offer, word_for
from diaz_assist.dialogue.plain_questions import given, label_in, one_slot, which_card
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import table_forms
from diaz_assist.language.add_forms import ADD, ANOTHER, add_forms
from diaz_assist.language.answer_forms import YES, numbers
from diaz_assist.language.forms import OPEN, Form, OnTable, Phrase
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.table_forms import FIGURES
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare, verb

SECTION = "targets"
LEGAL = "legal"  # a yes that ends a line, and so speaks of that line's card


class WhereItGoes(Question[Told], varies_by="search.clause search.is_for_further_target is_open"):
    """`cards` are in his order of preference, and `why` is what puts the first one first.

    It `is_open` if a card of yours that is not on record would come before them all.
    """

    table: Table
    search: Search
    cards: Cards
    why: str
    ruled_out: Sequence[ties.RuledOut]
    is_open: bool

    @property
    def best(self) -> str:
        return self.fill(self.entry["best" if self.why else "best-with-no-reason"], card=self.cards[0])

    @property
    def your_kinds(self) -> list[Kind]:
        return [group.kind for group in self.search.groups_of(Side.YOU)]

    @property
    def pickable(self) -> list[CardInPlay]:
        """The player can overrule a district or a type."""
        return [*self.cards, *(each.card for each in self.ruled_out)]

    def reminders(self) -> Sequence[Message]:
        table, lines = self.table, list[Message](NotOn(each.card, each.cause) for each in self.ruled_out)
        if self.is_open and self.ruled_out:
            lines += self.search.limits
        if self.is_open and self.your_kinds and (self.your_kinds[1:] or table.turn <= TRAINING_TURNS):
            listed = {card.kind for card in self.cards if card.side is Side.YOU}
            lines.append(YourKinds(list(takewhile(lambda kind: kind not in listed, self.your_kinds))))
        rivals = [card for card in self.cards if (card.side, card.kind) == (Side.YOU, Kind.ENTERPRISE)]
        if self.search.clause == "troop" and rivals and extortions.unlisted(table):
            lines.append(NotUnderHisTroop())
        if Kind.TROOP in self.your_kinds:
            lines += map(YourTroopCounts, table.extorted(Side.DIAZ))
        return [*lines, *partner.abilities(table, self.search)]


class NotOn(Message):
    card: CardInPlay
    cause: str


class YourKinds(Message):
    """Those that he prefers to any card of yours in the list."""

    kinds: Sequence[Kind]


class NotUnderHisTroop(Message): ...


class YourTroopCounts(Message):
    card: CardInPlay


class HighestLegal(Message):
    cards: Cards


class Tier(NamedTuple):
    """Cards that tie on all that is known, or Partners that are not sorted until they come first."""

    cards: Cards
    is_sorted: bool = True


def first_legal(talk: Dialogue, search: Search) -> Asking[Cards | CardInPlay | Literal["yours"]]:
    game, passed = talk.context, talk.passed_over
    if not search.is_for_further_target:
        passed.clear()
    legal: set[int] = set()  # the cards that the player has said it can go on, so a new sort need not ask about them
    while True:
        is_open = _is_open(game, search, passed, legal)
        tiers = yield from _tiers(talk, search, is_open=is_open)
        cards, ruled_out = [card for tier in tiers for card in tier.cards], ties.all_ruled_out(game, search)
        if not (cards or is_open or ruled_out):
            return []
        why = _why_first(game, search, tiers[0].cards, passed) if tiers and not is_open else ""
        asked = WhereItGoes(game.table, search, cards, why, ruled_out, is_open or not cards)
        told = Told(YES, card=(cards[0].id,)) if cards and cards[0].id in legal else (yield from _ask(game, asked))
        if told.verb in ("yours", "none", "hacendado"):
            return "yours" if told.verb == "yours" else []
        if told.verb == "no":
            passed.add(cards[0].id)
        elif told.verb in (ADD, "correct") or told.said.keys() & your_cards.FIGURES:
            legal |= yield from _record(talk, told)
        else:
            named = yield from _named(game, told, asked.pickable)
            if target := (yield from _first_from(talk, named, tiers, search.targets_left)):
                return target
            legal.add(named.id)


def _first_from(talk: Dialogue, card: CardInPlay, tiers: Sequence[Tier], targets: int) -> Asking[CardInPlay | None]:
    """His target, given that `card` is the first legal one as listed. None if the list must be sorted again."""
    listed = [each for tier in tiers for each in tier.cards]
    if card not in listed:  # it was ruled out, but the player knows better
        return card
    tier = next(tier for tier in tiers if card in tier.cards)
    # Within a tie, the player may have skipped a card only for its lower number.
    talk.passed_over.update(each.id for each in listed[: listed.index(tier.cards[0] if tier.is_sorted else card)])
    after = tier.cards[tier.cards.index(card) + 1 :]
    if len(after) < targets:  # his card hits all of these, so their order does not matter
        return card
    tied = [card, *(each for each in after if not ties.outranks(card, each))]
    return (yield from _highest_legal(talk.context, tied)) if tier.is_sorted else None


def _candidates(game: Context, search: Search, group: ties.Group, passed: set[int]) -> Cards:
    cards = search.open_cards(game.table, group)
    return [card for card in cards if card.id not in passed and not ties.ruled_out(search, card, game.rules)]


def _is_open(game: Context, search: Search, passed: set[int], legal: set[int]) -> bool:
    """Whether none of yours is left in the list, or he prefers a kind of which you have listed none.

    Naming a card that is left has settled that no card that is not on record comes first.
    """
    left = {group: _candidates(game, search, group, passed) for group in search.groups}
    if any(card.id in legal for cards in left.values() for card in cards):
        return False
    yours = search.groups_of(Side.YOU)
    empty = list(takewhile(lambda group: not left[group], yours))
    return bool(yours) and (empty == yours or not all(game.table.tableau(*group) for group in empty))


def _tiers(talk: Dialogue, search: Search, *, is_open: bool) -> Asking[list[Tier]]:
    """The candidates in his order. Prestige is asked only for Partners that come first."""
    game, tiers = talk.context, list[Tier]()
    for group in search.groups:
        cards = _candidates(game, search, group, talk.passed_over)
        if (tiers or is_open) and _sorting_would_ask(talk, cards):
            tiers.append(Tier(cards, is_sorted=False))
            continue
        while cards:
            best = yield from ties.best_by_figures(game, cards)
            tiers.append(Tier(_by_number(best)))
            cards = [card for card in game.current(cards) if card not in best]
    return tiers


def _sorting_would_ask(talk: Dialogue, cards: Cards) -> bool:
    if len(cards) < 2 or cards[0].kind is not Kind.PARTNER:
        return False
    looks = {frozenset(card.icons) for card in cards if card.icons}
    is_compared = len(looks) > 1 and not talk.context.just_counted.issuperset(type_ for look in looks for type_ in look)
    return is_compared or any(card.face.prestige is None for card in cards)


def _by_number(cards: Cards) -> Cards:
    """`cards` with the higher numbers first, as far as those are known."""
    ordered: list[CardInPlay] = []
    while left := [card for card in cards if card not in ordered]:
        ordered.append(ties.unbeaten(left)[0])
    return ordered


def _why_first(game: Context, search: Search, first: Cards, passed: set[int]) -> str:
    if any(not ties.outranks(first[0], other) for other in first[1:]):
        return say(SECTION, "tied")
    reasons = ties.reasons_for(game, search._replace(closed=search.closed | passed), first[0])
    return in_brief(each for each in reasons if not isinstance(each, ties.FirstInHisOrder))


def _ask(game: Context, asked: WhereItGoes) -> Asking[Told]:
    pickable, has_yours = asked.pickable, bool(asked.your_kinds)
    first = ["yours"] * has_yours if asked.is_open else [YES, "no"]
    last = ["yours"] * (has_yours and not asked.is_open) + ["hacendado" if asked.search.or_hacendado else "none"]
    last += [ADD] * has_yours + ["correct"] * any(card.side is Side.YOU for card in pickable)
    listed = [
        each._replace(note=", ".join(figures(game.table, card)))
        for each, card in zip(card_offers(pickable, FIGURES), pickable, strict=True)
    ]

    def forms() -> list[Form]:
        others = [card for card in game.table.yours() if card not in pickable]
        named = table_forms.figures([*pickable, *others], game.rules, len(pickable), then=(LEGAL,))
        named = named._replace(phrases=[each for each in named.phrases if OPEN not in each.sets])
        verbs = [each for each in (*first, *last, "none", *["mine"] * has_yours) if each not in (ADD, YES, "no")]
        about_first = () if asked.is_open else first
        return [
            *(Form(each, {}, [Phrase(verb(each), {"card": [pickable[0].id]})]) for each in about_first),
            *map(bare, dict.fromkeys(verbs)),
            bare(YES)._replace(verb=LEGAL, starts_line=False),
            *(add_forms(game.table, game.rules, then=(LEGAL,)) if has_yours else []),
            named.limited_to(your_cards.FIGURES),
        ]

    about = None if asked.is_open else (pickable[0].id,)
    offers = [offer(Told(each, card=about), word_for(each), label_in(asked, each)) for each in first]
    offers += listed if asked.is_open or listed[1:] else []
    offers += [verb_offer(each, label_in(asked, each)) for each in last]
    return Prompt(asked, forms, lambda: offers).ask()


def _named(game: Context, told: Told, pickable: Cards) -> Asking[CardInPlay]:
    if told.verb == "mine":
        raise Refusal(say(SECTION, "whose-mine"), wants_another_answer=True)
    fitting = [card.id for card in pickable if card.id in given(told.card)]
    if not fitting or any(part.verb != LEGAL for part in told.then):
        raise Refusal(say(SECTION, "not-listed"), wants_another_answer=True)
    return which_card(game, fitting)


def _record(talk: Dialogue, told: Told) -> Asking[set[int]]:
    """Add or correct cards of yours. Returns their ids if the line ends by saying that his card can go there."""
    game, ids = talk.context, set[int]()
    for part in told.parts:
        if part.verb == LEGAL:
            return ids
        if part.verb in (ADD, ANOTHER):
            ids.add((yield from your_cards.add(talk, part, is_at_list=True)))
            continue
        card, part = yield from your_cards.whole_figures(game, part, game.table.yours())
        if card.side is Side.DIAZ:
            raise Refusal(say(SECTION, "his-figures"), wants_another_answer=True)
        yield from your_cards.correct(game, card, part)
        ids.add(card.id)
    return set()


def _highest_legal(game: Context, tied: Cards) -> Asking[CardInPlay | None]:
    """None if the player gave their numbers instead, so that the list can be sorted again."""
    if len(tied) == 1:
        return tied[0]
    told = yield from Prompt(
        HighestLegal(tied),
        lambda: [one_slot("card", OnTable(tied, len(tied))), numbers(len(tied))],
        lambda: card_offers(tied),
    ).ask()
    if told.card:
        return (yield from which_card(game, told.card))
    for card, number in zip(tied, given(told.numbers), strict=True):
        game.change(card, number=number)
    return None
