"""The player who never lies and never volunteers: each answer is true to the question's words, and says no more."""

import random
import re
from collections.abc import Iterator

from bench import card_words
from bench.cards import Card
from bench.picker import Picker, on_offer
from bench.table import Lie, Place
from bench.your_turn import LIMITS, Deed, Verb
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.target_questions import WhereItGoes

LISTS = 0.6  # of their cards, and each turn they put off half of those
SAYS_YOURS = 0.3  # where a question names a listed card


class Careless(Picker):
    """Tells what reaches him, gives cards by number, and lists some of their own but never corrects them."""

    def whim(self, *about: object) -> random.Random:
        return self.table.dice_for("careless", self.card.number, *about)

    # The menu

    def tell_what_events_took(self, deed: Deed) -> Iterator[str]:
        yield from ()

    def tell_loss(self, card: Card) -> Iterator[str]:
        self.table.clear_his_troop(card)
        yield from ()

    def tell(self, deed: Deed) -> Iterator[str]:
        if deed.verb is Verb.END:
            yield from self._list_some()
        yield from super().tell(deed)

    def _list_some(self) -> Iterator[str]:
        listed = list(map(self.seat.real, self.seat.record.yours()))
        for card in self.table.cards(Place.YOURS, *LIMITS):
            ever, now = self.table.dice_for("lists", card.number), self.table.dice_for(card.number, self.seat.turn)
            if card not in listed and ever.random() < LISTS and now.random() < 0.5:
                self.seat.look_over(card)
                yield self.entry(card)
                self.seat.judge()

    def entry(self, card: Card) -> str:
        face = [] if card.number in self.deck else [card.kind, *card_words.prestige(card.prestige)]
        return ", ".join([f"add {card.number}", *face, *card_words.pieces(self.table, card)])

    def at_cost_0(self, card: Card) -> str:
        return f"zero {card.number}"

    def as_a_hit(self, deed: Deed) -> tuple[str, Card]:
        defender = deed.card.kind == "troop" and self.table.troop_on(deed.target, Place.HIS)
        if defender and self.whim("beat").random() < 0.5:  # which is just as true as that it extorts
            self.table.lies[deed.card] = Lie(Place.YOURS, on=deed.target)
            return "beat", defender
        return super().as_a_hit(deed)

    def played(self, deed: Deed) -> str:
        if deed.target:
            return f"{self.hit} {self.seat.shown(*self.meant).label}"
        return f"{deed.card.kind} {deed.card.number}"

    # Questions

    def reply(self, prompt: Prompt) -> str:
        if prompt.topic != "NewCard":
            return super().reply(prompt)
        if self.whim("whole").random() < 0.5:
            return self.card.kind
        return re.sub("1 unrest on enterprise(?=,.* only on)", "1 unrest", card_words.every_fact(self.card)) + ", only"

    def bought(self, card: Card, source: str) -> str:
        return str(card.number)

    def target(self, prompt: Prompt, asked: WhereItGoes) -> str:
        whim, offers = self.whim(prompt.text), on_offer(prompt)
        shown = [self.seat.real(card) for place, card in enumerate(asked.pickable, 1) if str(place) in offers]
        legal, first = list(filter(self.is_legal, shown)), self.first_of_yours(prompt, asked)
        proposed = self.seat.real(asked.cards[0]) if "yes" in offers else None
        if first and whim.random() < SAYS_YOURS:
            return "yours"
        if proposed and (proposed in first or (prompt.text.startswith("Can") and self.is_legal(proposed))):
            return "yes"
        if first:
            listed = [self._place(asked.pickable, card) for card in first if card in shown] or ["yours"]
            return whim.choice([*listed, "no"] if proposed else listed)
        if proposed:  # none speaks only of the side that the question is about
            side = Place.YOURS if asked.cards[0].side == "you" else Place.HIS
            is_another_legal = any(self.table.lies[card].place is side for card in legal)
            return "no" if is_another_legal else whim.choice(["no", self.nowhere(prompt)])
        if any("first in the list" in each for each in prompt.reminders):
            legal = legal[:1]
        return self._place(asked.pickable, whim.choice(legal)) if legal else self.nowhere(prompt)
