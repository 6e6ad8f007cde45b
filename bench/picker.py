"""The player who only picks offered words, and lists no cards. The others answer as this one does when asked."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bench import card_words
from bench.cards import PAX, Card
from bench.seat import Fault, Seat
from bench.table import Place, Table
from bench.your_turn import Deed, Verb
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.events import Event, Learnt
from diaz_assist.core.model.known_cards import learn
from diaz_assist.core.model.questions import Look, WhichCard
from diaz_assist.core.rulebook.terms import Side
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.target_questions import WhereItGoes

YES = ("yes", "still there", "some gold", "it revolts", "just played")
NO = ("no", "gone", "no gold", "it holds", "already there")


def yes_or_no(prompt: Prompt, is_so: object) -> str:
    """In the words that are on offer."""
    for word in YES if is_so else NO:
        if word in on_offer(prompt):
            return word
    raise Fault(f'"{prompt.text}" has no word for {bool(is_so)}')


def on_offer(prompt: Prompt) -> list[str]:
    return [offer.word for offer in prompt.offers]


class Picker:
    knows_the_box = False  # the deck has been taught every card

    def __init__(self, table: Table, deck: dict[int, CardFace] | None = None) -> None:
        self.table, self.seat = table, Seat(table)
        self.deck = {} if deck is None else deck  # the product's
        self.meant: list[Card] = []  # the cards in play that the last line was about
        self.hit = ""  # the word for the last thing that was done to him
        self.menu_lines = self._lines_at_the_menu()

    @property
    def card(self) -> Card:
        return self.seat.hands.card

    def answer(self, prompt: Prompt) -> str:
        return next(self.menu_lines) if prompt.is_menu else self.reply(prompt)

    def see(self, event: Event) -> None:
        if isinstance(event, Learnt):
            learn(self.deck, event)
        self.seat.see(event)

    # The menu

    def _lines_at_the_menu(self) -> Iterator[str]:
        for deed in self.seat.deeds:
            yield from self.tell_what_events_took(deed)
            yield from self.tell(deed)

    def tell_what_events_took(self, deed: Deed) -> Iterator[str]:
        for card in self.lost_to_events(deed):
            yield from self.tell_loss(card)

    def lost_to_events(self, deed: Deed) -> list[Card]:
        """Your cards on the screen that have left your tableau, or have revolted."""
        record = self.seat.record
        shown = dict.fromkeys(map(self.seat.real, [*record.yours(), *record.extorted(Side.YOU)]))
        return [card for card in shown if not self.table.is_in_your_tableau(card) and card is not deed.card]

    def tell(self, deed: Deed) -> Iterator[str]:
        """A deed that does not reach him goes unsaid."""
        card = deed.card
        match deed.verb:
            case Verb.END:
                yield "done"
            case Verb.DISCARD:
                yield self.at_cost_0(card)
            case Verb.PLAY:
                if deed.target:
                    self.hit, *self.meant = self.as_a_hit(deed)
                yield self.played(deed)
            case Verb.GAIN if card.kind == "troop" and card.regime not in (None, self.table.regime):
                yield self.new_regime(card)
            case Verb.LOSE:
                yield from self.tell_loss(card)

    def tell_loss(self, card: Card) -> Iterator[str]:
        """The screen may know an Enterprise only by his Troop on it. A Troop of yours may have been extorting him."""
        if shown := self.seat.shown(card):
            self.meant = [card, *map(self.seat.real, self.seat.record.troops_on(shown))]
            yield self.lost(card)
        for enterprise in map(self.seat.real, self.seat.record.extorted(Side.DIAZ)):
            if not self.table.troop_on(enterprise, Place.YOURS):
                self.hit, self.meant = "withdraw", [enterprise]
                yield self.withdrawn(enterprise)

    def as_a_hit(self, deed: Deed) -> tuple[str, Card]:
        """Its word, and the card that it is said of."""
        if deed.card.kind == "troop":
            return "beat" if deed.target.kind == "troop" else "extort", deed.target
        return "kill" if deed.card.kills else "unrest", deed.target

    def at_cost_0(self, card: Card) -> str:
        return "zero"

    def played(self, deed: Deed) -> str:
        return "hit" if deed.target else deed.card.kind

    def lost(self, card: Card) -> str:
        return "lose"

    def new_regime(self, card: Card) -> str:
        return "regime"

    def withdrawn(self, enterprise: Card) -> str:
        return "hit"

    # Questions

    def reply(self, prompt: Prompt) -> str:
        table, real, deed, asked = self.table, self.seat.real, self.seat.deed, prompt.question
        match prompt.topic:
            case "KindBought" | "KindInHand":
                source = asked.slot.row if prompt.topic == "KindBought" else "hand"
                return self.bought(card, source) if (card := self.seat.pick_up(source)) else "empty"
            case "KindAtCostZero" | "ItsKind":
                return self.card.kind
            case topic if topic == "FollowUp" or isinstance(asked, Look):
                return self._printed(prompt)
            case "WhoseIcon":
                return "its own"
            case "IsItsNumber":
                return "its number"
            case "JustPlayed":
                return yes_or_no(prompt, self.card is self.seat.just_played)
            case "IsXZero":
                return yes_or_no(prompt, table.x_is_zero(self.card))
            case "CanHitHacendado":
                return yes_or_no(
                    prompt, table.you_have_gold if "gold" in prompt.text else table.allows_hacendado(self.card)
                )
            case "AddedUnrest" | "UnrestPutOn":
                return "1"
            case "WhereItGoes":
                return self.target(prompt, asked)
            case "HighestLegal":
                legal = [card for card in map(real, asked.cards) if self.is_legal(card)]
                by_rule = self.seat.hands.by_eye(prompt.text)
                return self._place(asked.cards, by_rule[0] if by_rule else max(legal, key=lambda card: card.number))
            case "AnyOther":
                yours = [card for card in table.cards(Place.YOURS) if card.kind in asked.kinds]
                return yes_or_no(prompt, any(map(self.is_legal, [*yours, *map(real, asked.cards)])))
            case "WhichWent":
                return next((card.title for card in asked.cards if real(card) is self.seat.hands.hit[-1]), "another")
            case "CubesOn":
                return str(table.cubes(real(asked.card)))
            case "IconsOn":
                return table.icon(real(asked.card)) or "none"
            case "SecondOrSame":
                return "corrected" if real(asked.card) in self.seat.adding else "second"
            case "WhichIsGreater":
                return self.greater(prompt, asked.types)
            case "Offers":
                slot = max(table.market, key=lambda at: (at.cost, table.market[at].number), default=None)
                return f"{slot.row} cost {slot.cost}" if slot else "none"
            case "FactionOf":
                return self.factions([real(card) for card in (asked.card, *asked.later)])
            case "HasIncome":
                card = real(asked.card)
                if "say gone" in prompt.text and not table.troop_on(card, Place.YOURS):
                    return "gone"
                return "no" if not table.income(card) else "yes" if card.follows_the_regime else "fixed"
            case "Revolts":
                self.meant = [real(asked.card)]
                return yes_or_no(prompt, table.revolts(*self.meant))
            case "WhoTakesIt":
                return "you" if table.revolt_goes_to(*self.meant) is Place.YOURS else "Díaz"
            case "RevoltIcons":
                return "revolution"
            case "StillInPlace":
                return yes_or_no(prompt, all(self._is_still_extorted(each.card) for each in asked.troops))
            case "StillYours":
                return yes_or_no(prompt, table.lies[real(asked.card)].place is Place.YOURS)
            case "YourTroopIsThere" | "TookItsPlace":
                return yes_or_no(prompt, table.troop_on(real(asked.card), Place.YOURS))
            case "HisTroopIsThere":
                was_there = table.lies[real(asked.troop)].on
                is_there = was_there and self._is_still_extorted(asked.enterprise)
                return yes_or_no(prompt, was_there if "Before this event" in prompt.text else is_there)
            case "WhichHit":
                return self.hit
            case _ if isinstance(asked, WhichCard):
                return self._which(prompt, asked.cards)
            case "RegimeNow":
                return card_words.regime(self.card.regime)[0]
            case "StartsToppling":
                return yes_or_no(prompt, deed.topples)
            case "YourTotal":
                return str(table.prestige(Place.YOURS)[asked.type_])
        raise Fault(f'the player did not expect "{prompt.text}"')

    def bought(self, card: Card, source: str) -> str:
        return card.kind

    def factions(self, cards: list[Card]) -> str:
        return self.table.side_up(cards[0]).faction or "none"

    def greater(self, prompt: Prompt, types: Iterable[str]) -> str:
        held = self.table.prestige(Place.YOURS)
        return str(max(types, key=held.__getitem__)) if len({held[type_] for type_ in types}) > 1 else "equal"

    def target(self, prompt: Prompt, asked: WhereItGoes) -> str:
        return "yours" if self.legal_cards_of_yours(asked) else self.first_legal(prompt, asked)

    def legal_cards_of_yours(self, asked: WhereItGoes) -> list[Card]:
        return [card for card in self.table.cards(Place.YOURS) if card.kind in asked.your_kinds and self.is_legal(card)]

    def first_legal(self, prompt: Prompt, asked: WhereItGoes) -> str:
        """When it can go on no card of yours."""
        legal = [card for card in map(self.seat.real, asked.pickable) if self.is_legal(card)]
        return self.naming(prompt, asked, legal[0]) if legal else self.nowhere(prompt)

    def naming(self, prompt: Prompt, asked: WhereItGoes, card: Card) -> str:
        place = self._place(asked.pickable, card)
        return "yes" if place == "1" and "yes" in on_offer(prompt) else place

    def nowhere(self, prompt: Prompt) -> str:
        return "none" if "none" in on_offer(prompt) else "hacendado"

    def first_of_yours(self, prompt: Prompt, asked: WhereItGoes) -> list[Card]:
        """The cards of yours that the question's words ask for. If they give no order, that is any that is legal."""
        legal, words = self.legal_cards_of_yours(asked), " ".join([prompt.text, prompt.hint, *prompt.reminders])
        if match := re.search(r"the legal (\w+) with", prompt.text):
            of_that_kind = [card for card in legal if card.kind == match[1].lower()]
            return self.seat.hands.first_by(words[match.end() :], of_that_kind)
        return self.seat.hands.by_eye(words) or legal

    def is_legal(self, target: Card) -> bool:
        table = self.table
        is_taken = table.troop_on(target, Place.HIS) if self.card.kind == "troop" else target in self.seat.hands.hit
        return table.lies[target].place is not Place.OUT and table.allows(self.card, target) and not is_taken

    def _which(self, prompt: Prompt, listed: Sequence[CardInPlay]) -> str:
        if not (card := next((card for card in self.meant if card in map(self.seat.real, listed)), None)):
            raise Fault(f'"{prompt.text}" does not list {self.meant[0]}')
        place = self._place(listed, card)
        looks = [(offer.label, offer.note) for offer in prompt.offers]
        if looks.count(look := looks[int(place) - 1]) > 1:
            raise Fault(f'"{prompt.text}" lists{look[0]} twice, with nothing to tell them apart')
        return place

    def _place(self, listed: Iterable[CardInPlay], card: Card) -> str:
        if card not in (cards := list(map(self.seat.real, listed))):
            raise Fault(f"{card} is the true answer, and is not on offer")
        return str(cards.index(card) + 1)

    def _is_still_extorted(self, shown: CardInPlay) -> bool:
        enterprise = self.seat.real(shown)
        if shown.side is Side.YOU:
            return self.table.is_in_your_tableau(enterprise)
        return bool(self.table.troop_on(enterprise, Place.YOURS))

    def _printed(self, prompt: Prompt) -> str:
        """Any offer that is true of the card in hand, or else the word for no."""
        card, offers = self.card, on_offer(prompt)
        if "yes" in offers:
            return yes_or_no(prompt, card.regime == PAX if "Pax" in prompt.text else card.slave_revolt)
        if re.search("changed? the Regime", prompt.text) and (
            card is not self.seat.just_played or card.regime == self.table.regime
        ):
            offers = [offer for offer in offers if offer not in card_words.regime(card.regime)]
        if "Prestige for him" in prompt.text and card.kind == "troop":  # its icon is for its owner
            offers = [offer for offer in offers if offer != card.prestige]
        if (deed := card_words.whole_deed(card)) in offers:
            return deed
        truths = [sorted(each.split()) for each in card_words.true_offers(self.table, card)]
        if true := [offer for offer in offers if sorted(offer.split()) in truths]:
            useful = [offer for offer in true if offer != "has an x"] or true
            return self.table.dice_for("pick", card.number, prompt.topic).choice(useful)
        if no := next((offer for offer in offers if offer in ("no", "none", "no change")), None):
            return no
        raise Fault(f'no offer at "{prompt.text}" is true of {card}')
