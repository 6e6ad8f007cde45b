"""The pad at one question. It looks ahead, to learn which rows can matter and which buttons close the card."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, LARGEST_NUMBER, facts_of, on_the_line
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.offers import Offer
from diaz_assist.dialogue.prompts import AboutACard, Prompt
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told
from diaz_assist.pad.draft import MORE, Draft
from diaz_assist.pad.rows import KeyRow, Sheet
from diaz_assist.text import printable

TREND = "trend"  # Bull and Bear close a card, as a target does


class Outlook(NamedTuple):
    """What would follow an answer: the orders that it brings, and the next question if its step has one."""

    orders: Sequence[str]
    prompt: Prompt | None


class Closing(NamedTuple):
    """How the card can be closed as it is now ticked."""

    card: Told | None = None  # None while it cannot
    question: Prompt | None = None  # whose answers close it, or which more ticks must answer
    offers: Sequence[Offer] = ()
    note: str = ""  # what he will then do, or else why it cannot be closed


class Pad:
    """`look_ahead` raises `Refusal` for an answer that cannot be taken.

    Unless it `answers_ahead`, it shows no second question, so a typist knows which one a line will answer.
    """

    def __init__(
        self,
        about: AboutACard,
        draft: Draft,
        deck: Callable[[], Deck],
        look_ahead: Callable[[Told], Outlook],
        *,
        answers_ahead: bool,
    ) -> None:
        self._about, self._deck, self._look_ahead, self._answers_ahead = about, deck, look_ahead, answers_ahead
        number = draft.facts.get("number")
        self.in_deck: CardFace | None = deck().get(number) if number and not about.is_an_edit else None
        fits = self.in_deck and (not about.face or about.face.kind is self.in_deck.kind)
        self.sheet = Sheet(about, draft, self.in_deck if fits else about.face)

    @cached_property
    def in_view(self) -> list[str]:
        """The facts on the screen. Any that is ticked stays in view."""
        sheet, ticked = self.sheet, self.sheet.draft.facts
        if self._about.is_whole:
            return [name for name in sheet.facts if name != TREND or sheet.value(TREND) or self._about.is_an_edit]
        if MORE in sheet.draft.unfolded:
            return sheet.facts
        usual = self._usual_facts()
        return [name for name in sheet.facts if name in usual or name in ticked or name == "number"]

    def _usual_facts(self) -> Collection[str]:
        sheet, about = self.sheet, self._about
        if not sheet.kind:
            return ()
        if self.in_deck and sheet.known and set(on_the_line(sheet.kind)) <= sheet.known.keys():
            return ()  # the deck answers for it
        if TREND not in facts_of(sheet.kind):
            return sheet.usual_facts
        has_number = about.number or "number" in sheet.draft.facts
        return {*sheet.facts} - {TREND, "name"} if has_number else self._looked_at()

    def _looked_at(self) -> set[str]:
        """The facts that the rules would ask of a Headline or Topple, which is mostly discarded unread."""
        looked_at = {TREND, *self._about.wanted}
        while True:
            try:
                following = self._look_ahead(self._told(looked_at)).prompt
            except Refusal:
                following = None
            wanted = set(following.card.wanted) if following and following.card else set()
            if wanted <= looked_at:
                return looked_at - {TREND}
            looked_at |= wanted

    def _told(self, shown: Collection[str]) -> Told:
        in_order = (name for name in self.sheet.facts if name in shown)
        return self._all_ticks(shown).told(self._about.verb, (*in_order, *self.sheet.ruled_out))

    def _all_ticks(self, shown: Collection[str]) -> Draft:
        """Once a tick differs from the deck, it may be another card. So the ticks that the deck gave are told too."""
        draft, known = self.sheet.draft, self.sheet.known
        changed = (draft.facts.keys() & known.keys()) - {"number", "kind"}
        if not (self.in_deck and changed):
            return draft
        on_screen = self.sheet.facts if self._about.is_whole or MORE in draft.unfolded else shown
        from_the_deck = {name: known[name] for name in on_screen if known.get(name)}
        return draft._replace(facts={**from_the_deck, **draft.facts})

    @property
    def rows(self) -> list[KeyRow]:
        return self.sheet.rows(self.in_view)

    @cached_property
    def closing(self) -> Closing:
        sheet = self.sheet
        if not sheet.kind:
            return Closing()
        if unfinished := sheet.unfinished():
            return Closing(note=unfinished)
        card = self._told([name for name in self.in_view if name in sheet.usual_facts])
        try:
            orders, following = self._look_ahead(card)
        except Refusal as refusal:
            return Closing(note=refusal.sentence)
        if self._about.is_an_edit:
            return Closing(card)
        is_next_card = following and following.card and following.card.kinds
        if is_next_card or not self._answers_ahead:
            return Closing(card, note=orders[0] if orders else "")
        if following and following.card and following.card.wanted:
            if TREND in following.card.wanted:
                return Closing(card, following, following.offers)
            if set(following.card.wanted) <= set(self.in_view):
                return Closing(question=following)
        elif following and not orders and following.offers:  # after an order, the table must be moved first
            return Closing(card, following, [each for each in following.offers if not each.is_rare])
        return Closing(card, note=orders[0] if orders else "")

    def typed(self, text: str) -> Draft:
        """The draft once the open field holds `text`. Raises `Refusal`."""
        draft, text = self.sheet.draft, text.strip()
        fact = FACTS[draft.typing]
        if fact.name != "number":
            if cause := fact.value.fault(text):
                raise Refusal(f"{noun(fact.name)} {cause}")
            return draft.with_fact(fact.name, printable(text), self.sheet.known.get(fact.name, ""))
        digits = text.removeprefix("#") or "0"
        if not (digits.isascii() and digits.isdigit() and len(digits) <= len(str(LARGEST_NUMBER))):
            raise Refusal(say("pad", "not-a-number", most=LARGEST_NUMBER))
        if int(digits) in self._deck() and draft.facts.keys() <= {"kind", "number"} and not self._about.is_an_edit:
            draft = draft.without("kind")  # the deck knows its kind
        return draft.with_fact(fact.name, int(digits), self._about.face.number if self._about.face else 0)
