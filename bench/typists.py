"""The players who type, and answer ahead."""

from collections.abc import Iterable, Iterator

from bench import card_words
from bench.cards import Card
from bench.picker import Picker, on_offer
from bench.seat import Fault
from bench.your_turn import Deed, Verb
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.events import Event, Ordered
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.target_questions import WhereItGoes
from diaz_assist.dialogue.typed import whole_card


def taught(cards: Iterable[Card]) -> dict[int, CardFace]:
    """The product's deck, once it has been told all that is printed on these cards."""
    return {card.number: whole_card(card_words.lesson(card), standard()) for card in cards}


class Typist(Picker):
    """Gives a whole card, or a whole deed, in one line. The last deed of a turn also says `done`."""

    has_said_done = False  # and has yet to restore the Market

    def answer(self, prompt: Prompt) -> str:
        line = super().answer(prompt)
        if not (prompt.is_menu and self.ends_turn_with(self.seat.deed)):
            return line
        self.has_said_done = True
        return f"{line}, done"

    def ends_turn_with(self, deed: Deed) -> bool:
        return deed.is_last and not deed.topples

    def see(self, event: Event) -> None:
        if self.has_said_done and isinstance(event, Ordered) and event.action == "restore":
            self.has_said_done = False
            if (unsaid := next(self.menu_lines)) != "done":
                raise Fault(f'the turn ended before "{unsaid}"')
        super().see(event)

    def label(self, card: Card) -> str:
        return self.seat.shown(card).label

    def describe(self, card: Card, *more: str) -> str:
        return card_words.whole_line(self.table, card, *more)

    def bought(self, card: Card, source: str) -> str:
        return self.describe(card)

    def at_cost_0(self, card: Card) -> str:
        return f"zero {self.describe(card)}"

    def played(self, deed: Deed) -> str:
        card = deed.card
        if not deed.target:
            return self.describe(card, *self.choice_to_topple(deed))
        verb = "1 unrest on" if self.hit == "unrest" else self.hit
        award = card_words.prestige(card.prestige) if card.hits else []
        return ", ".join([f"{verb} {self.label(deed.target)}", *award, *card_words.regime(card.regime), "only"])

    def choice_to_topple(self, deed: Deed) -> list[str]:
        if deed.card.kind != "topple":
            return []
        return ["start", *["no change"] * (not self.deck)] if deed.topples else ["decline"]

    def lost(self, card: Card) -> str:
        return f"lose {self.label(card)}"

    def new_regime(self, card: Card) -> str:
        return f"regime {card_words.regime(card.regime)[0]}"

    def withdrawn(self, enterprise: Card) -> str:
        return f"withdraw {self.label(enterprise)}"

    def factions(self, cards: list[Card]) -> str:
        return " ".join(self.table.side_up(card).faction or "none" for card in cards)


class Lister(Typist):
    """Names cards. Lists each card of their own, and corrects its figures, when it could be his target."""

    def bought(self, card: Card, source: str) -> str:
        name = f"{card.name}: " if card.kind in ("enterprise", "partner", "troop") else ""
        return name + self.describe(card)

    def greater(self, prompt: Prompt, types: Iterable[str]) -> str:
        is_right = "same" in on_offer(prompt) and self.seat.is_your_row_right
        return "same" if is_right else card_words.your_counts(self.table)

    def target(self, prompt: Prompt, asked: WhereItGoes) -> str:
        legal = self.legal_cards_of_yours(asked)
        missing = [card for card in legal if not self.seat.shown(card)]
        stale = [card for card in legal if card not in missing and legal[1:] and self._is_stale(card)]
        first = self.first_of_yours(prompt, asked)
        if missing:
            return self.add(missing) + (", yes" if not stale and set(first) & set(missing) else "")
        if stale:
            self.meant = stale
            figures = [f"{self.label(card)} {self._figures(card)}" for card in stale]
            return ", ".join([*figures, "yes"] if set(first) & set(stale) else figures)
        return self.naming(prompt, asked, first[0]) if first else self.first_legal(prompt, asked)

    def ends_turn_with(self, deed: Deed) -> bool:
        """Not while there may be a lost card to tell of."""
        has_lost_one = self.lost_to_events(deed)
        return super().ends_turn_with(deed) and not (has_lost_one or deed.card.strife)

    def add(self, cards: list[Card]) -> str:
        self.seat.adding = list(cards)
        return "add " + ", ".join(map(self.entry, cards))

    def entry(self, card: Card) -> str:
        icon = self.table.icon(card) or "no prestige"
        return ", ".join([f'{card.kind} "{card.name}"', icon, *card_words.pieces(self.table, card)])

    def _figures(self, card: Card) -> str:
        return f"{self.table.cubes(card)} cubes {self.table.lies[card].unrest} unrest"

    def _is_stale(self, card: Card) -> bool:
        shown, table = self.seat.shown(card), self.table
        return card.kind == "enterprise" and (shown.cubes, shown.unrest) != (table.cubes(card), table.lies[card].unrest)


class KnownDeck(Lister):
    """Gives every card by its number, and both of his in one line."""

    knows_the_box = True

    def describe(self, card: Card, *more: str) -> str:
        return " ".join([str(card.number), *more])

    def bought(self, card: Card, source: str) -> str:
        if source == "top" and (second := self.seat.hands.bought["bottom"]):
            return f"{card.number} {second.number}"
        return self.describe(card, *card_words.of_this_play(self.table, card))

    def played(self, deed: Deed) -> str:
        if not deed.target:
            return f"{deed.card.kind} {super().played(deed)}"
        line = super().played(deed)
        return f"{line.partition(',')[0]}, #{deed.card.number}" if deed.card.hits else line

    def entry(self, card: Card) -> str:
        side_up = [self.table.icon(card)] if card.is_two_sided else []
        return ", ".join([str(card.number), *side_up, *card_words.pieces(self.table, card)])


class Bookkeeper(Lister):
    """Types each card that joins or leaves their side, and puts the "You" row right before his turn."""

    def ends_turn_with(self, deed: Deed) -> bool:
        """Never, so as to see the row first."""
        return False

    def tell(self, deed: Deed) -> Iterator[str]:
        card = deed.card
        if deed.verb is Verb.END and not self.seat.is_your_row_right:
            yield f"me {card_words.your_counts(self.table)}"
        if deed.verb is Verb.CALM:
            yield f"{self.seat.shown(card).title} {self._figures(card)}"
        elif (deed.verb is Verb.GAIN and card.hits) or (deed.verb is Verb.LOSE and not self.seat.shown(card)):
            yield f"me {card_words.your_counts(self.table)}"  # a Grudge or a Revolt, which cannot be listed
        elif deed.verb is Verb.GAIN:
            yield ", ".join([self.add([card]), *card_words.regime(card.regime), "only"])
        else:
            yield from super().tell(deed)
