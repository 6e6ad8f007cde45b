"""The questions about his target. One about your side says all that its answer will be taken to confirm."""

from collections.abc import Iterator, Sequence

from diaz_assist.core.clauses import partner, ties
from diaz_assist.core.clauses.ties import Cards, Search
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import TRAINING_TURNS, Context
from diaz_assist.core.model.descriptions import figures
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Question, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind, Side, one_of_in_words
from diaz_assist.dialogue import your_cards
from diaz_assist.dialogue.offers import Offer, card_offers, offer, verb_offer, word_for
from diaz_assist.dialogue.plain_questions import NONE, label_in
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language import table_forms
from diaz_assist.language.add_forms import ADD, add_forms
from diaz_assist.language.answer_forms import YES
from diaz_assist.language.forms import OPEN, Form, Phrase
from diaz_assist.language.table_forms import FIGURES
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare, verb
from diaz_assist.text import capital

SECTION = "targets"
NO, YOURS, CORRECT = "no", "yours", "correct"
MINE = "mine"  # it has two readings, so it is read only to be refused
LEGAL = "legal"  # a yes that ends a line, and so speaks of that line's cards


class WhereItGoes(Question[Told], varies_by="search.clause search.is_for_further_target is_open your_kind"):
    """`cards` are in his order. Unless it `is_open`, it proposes the first, and `note` goes after that card."""

    table: Table
    search: Search
    cards: Cards
    note: str
    ruled_out: Sequence[ties.RuledOut]
    is_open: bool

    @property
    def proposed(self) -> str:
        return self.fill(self.entry["with-note" if self.note else "with-no-note"], card=self.cards[0])

    @property
    def opening(self) -> str:
        return self.part("opening")

    @property
    def your_kind(self) -> Kind | None:
        """The kind of the card that it proposes, if that is one of yours."""
        return self.cards[0].kind if not self.is_open and self.cards[0].side is Side.YOU else None

    @property
    def your_kinds(self) -> list[Kind]:
        return [group.kind for group in self.search.groups_of(Side.YOU)]

    @property
    def any_of_your_kinds(self) -> str:
        return capital(one_of_in_words(self.your_kinds))

    @property
    def pickable(self) -> list[CardInPlay]:
        """The player can overrule a district or a type."""
        return [*self.cards, *(each.card for each in self.ruled_out)]

    def reminders(self) -> Sequence[Message]:
        not_on = (NotOn(each.card, each.cause) for each in self.ruled_out)
        return [*not_on, *self._how_to_choose(), *self._what_counts(), *partner.abilities(self.table, self.search)]

    def _how_to_choose(self) -> Iterator[Message]:
        """A question that proposes a card has this in its own words."""
        if not self.is_open:
            return
        if self.ruled_out:
            yield from self.search.limits
        if any(card.side is Side.YOU for card in self.cards):
            yield HisOrder(ties.ByEye(self.search).rule)
        elif self.your_kinds[1:] or (self.your_kinds and self.table.turn <= TRAINING_TURNS):
            yield YourKinds(self.your_kinds)
        if len(his := [card for card in self.cards if card.side is Side.DIAZ]) > 1:
            looks = {frozenset(card.icons) for card in his if card.kind is Kind.PARTNER and card.icons}
            yield FirstOfHis(may_be_sorted=len(looks) > 1)

    def _what_counts(self) -> Iterator[Message]:
        if self.search.is_for_further_target and self.your_kinds and self.is_open:
            yield NotHitAlready()
        if self.search.clause == "troop" and self.your_kinds and self.table.extorted(Side.YOU):
            yield NotUnderHisTroop()
        if Kind.TROOP in self.your_kinds:
            yield from map(YourTroopCounts, self.table.extorted(Side.DIAZ))


class NotOn(Message):
    card: CardInPlay
    cause: str


class HisOrder(Message):
    rule: str


class YourKinds(Message):
    kinds: Sequence[Kind]


class FirstOfHis(Message, varies_by="may_be_sorted"):
    may_be_sorted: bool  # his Partners are put in order only once one of them turns out to be legal


class NotHitAlready(Message): ...


class NotUnderHisTroop(Message): ...


class YourTroopCounts(Message):
    card: CardInPlay


class AnyOther(YesNo, varies_by="kinds cards"):
    """Follows a none that spoke only of one kind of yours. There remain your other `kinds`, and his `cards`."""

    kinds: Sequence[Kind]
    cards: Cards


class HighestLegal(Message, varies_by="cards[0].side"):
    """Among cards of yours it gives his whole `rule`, since they may tie only on record."""

    cards: Cards
    rule: str


def prompt_for(game: Context, asked: WhereItGoes) -> Prompt:
    return Prompt(asked, lambda: _forms(game, asked), lambda: _offers(asked))


def _verbs(asked: WhereItGoes) -> list[str]:
    """The answers that name no card, in the order in which they are offered."""
    verbs = [YOURS] if asked.your_kinds else []
    verbs.append("hacendado" if asked.search.or_hacendado else NONE)
    if asked.your_kinds:
        verbs.append(ADD)
    if any(card.side is Side.YOU for card in asked.pickable):
        verbs.append(CORRECT)
    return verbs


def _offers(asked: WhereItGoes) -> list[Offer]:
    cards = [
        each._replace(note=", ".join(figures(asked.table, card)))
        for each, card in zip(card_offers(asked.pickable, FIGURES), asked.pickable, strict=True)
    ]
    verbs = [verb_offer(each, label_in(asked, each))._replace(is_rare=each in (ADD, CORRECT)) for each in _verbs(asked)]
    if asked.is_open:
        yours = verbs[:1] if asked.your_kinds else []
        return [*yours, *cards, *verbs[len(yours) :]]
    yes_and_no = [offer(Told(each, card=(asked.cards[0].id,)), word_for(each)) for each in (YES, NO)]
    return [*yes_and_no, *(cards if len(cards) > 1 else []), *verbs]


def _forms(game: Context, asked: WhereItGoes) -> list[Form]:
    forms = [bare(each) for each in _verbs(asked) if each != ADD]
    has_shown_every_kind = asked.is_open or len(asked.your_kinds) == 1
    if asked.search.or_hacendado and has_shown_every_kind:  # then none can mean only your Hacendado
        forms.append(bare(NONE))
    forms.append(bare(YES)._replace(verb=LEGAL, starts_line=False))
    if not asked.is_open:
        forms[:0] = [Form(each, {}, [Phrase(verb(each), {"card": [asked.cards[0].id]})]) for each in (YES, NO)]
    if asked.your_kinds:
        forms += [bare(MINE), *add_forms(game.table, game.rules, then=(LEGAL,))]
    return [*forms, _card_form(game, asked.pickable)]


def _card_form(game: Context, pickable: Cards) -> Form:
    """A card of the list, or any card of yours with its new figures."""
    others = [card for card in game.table.yours() if card not in pickable]
    form = table_forms.figures([*pickable, *others], game.rules, len(pickable), then=(LEGAL,))
    with_values = [phrase for phrase in form.phrases if OPEN not in phrase.sets]
    return form._replace(phrases=with_values).limited_to(your_cards.FIGURES)
