"""Your hit on him in one line: what you did, to which cards, and the rest of your card."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diaz_assist.answerers import card_line, deck
from diaz_assist.answerers.deck import ByNumber
from diaz_assist.answerers.prompts import KeyRow, WrongKeys
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.clauses import partner
from diaz_assist.engine import hits
from diaz_assist.engine.hits import Hit
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.deck import Deck
from diaz_assist.model.messages import Message
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import Kind, Side, phrase

_VICTIM = ("prestige", "regime", "to_hand")
_FIELDS: dict[Hit, tuple[str, ...]] = {
    Hit.UNREST: ("adds_unrest", *_VICTIM),
    Hit.REMOVE: _VICTIM,
    Hit.BEAT: _VICTIM,
    Hit.EXTORT: ("regime",),
    Hit.CALM: ("adds_unrest",),  # here, the Unrest that is left
    Hit.JAIL: ("regime", "to_hand"),
    Hit.GRUDGE: _VICTIM,
}
"""What else can be said of each hit."""


YOUR_KINDS = (Kind.TROOP, Kind.ORANGE, Kind.BLACK)


class HitEntry(NamedTuple):
    hit: Hit
    cards: Sequence[CardInPlay]  # empty if not yet said
    face: CardFace


class HitLine(deck.TakesNumbers[HitEntry | ByNumber], topic="hit-line", varies_by="again"):
    table: Table
    problem: str = ""  # why the card that was just taught did not settle it
    see_also = ("deck",)

    @property
    def again(self) -> bool:
        return bool(self.problem)

    @property
    def _hits(self) -> dict[str, Hit]:
        asked = hits.WhichHit(self.table)
        return {asked.entry["keys"][hit][0]: hit for hit in asked.choices()}

    def can_be(self, card: CardInPlay) -> bool:
        return card.side is Side.YOU and card.kind is Kind.TROOP

    def numbered(self, hit: Hit | None = None) -> dict[str, CardInPlay]:
        """The cards that `hit` could be about. A card's key is the same whatever the hit."""
        cards = [*self.table.his(), *self.table.extorted(Side.YOU)]
        possible = cards if hit is None else hits.targets(self.table, hit) or ()
        return {str(place): card for place, card in enumerate(cards, 1) if card in possible}

    def targets(self, hit: Hit, possible: dict[str, CardInPlay], line: str) -> list[CardInPlay]:
        """The `possible` cards whose keys are in `line`, or else the only one."""
        keys = dict.fromkeys(re.findall("[0-9]+", line))
        if wrong := [key for key in keys if key not in possible]:
            raise WrongKeys(
                self.fill(self.entry["not-that-card" if possible else "no-card"], key=wrong[0], keys=list(possible))
            )
        if hit is Hit.EXTORT and len(keys) > 1:
            raise WrongKeys(self.part("one-card"))
        return [possible[key] for key in keys] if keys or len(possible) > 1 else list(possible.values())

    def parse_with(self, line: str, known: Deck) -> HitEntry | ByNumber:
        if card := self.by_number(line, known):
            if not re.fullmatch("[0-9 ,]*", card.rest):
                raise WrongKeys(self.part("after-number"))
            return card
        keys = re.sub("[0-9]", "", card_line.squeezed(line))
        if not (hit := self._hits.get(line[:1].lower())):
            raise WrongKeys(self.fill(self.entry["deed-first"], keys=list(self._hits)))
        patterns = {field: card_line.PATTERNS[Kind.ORANGE][field] for field in _FIELDS.get(hit, ())}
        face = CardFace(kind=Kind.ORANGE, prestige={}, adds_unrest=1 if hit is Hit.UNREST else 0)
        face = card_line.read_keys(face, keys[1:], patterns).face
        if hit is Hit.GRUDGE and not face.icons:
            raise WrongKeys(self.part("which-prestige"))
        return HitEntry(hit, self.targets(hit, self.numbered(hit), line), face)

    def by_face(self, face: CardFace, keys: str) -> HitEntry:
        """The hit that a card of yours makes, on the cards with `keys`."""
        if face.by_text:
            raise WrongKeys(self.part("by-text"))
        if face.kind is Kind.TROOP:
            hit = Hit.EXTORT
        elif face.removes or face.adds_unrest:
            hit = Hit.REMOVE if face.removes else Hit.UNREST
        else:
            hit = Hit.GRUDGE
        possible = {key: card for key, card in self.numbered(hit).items() if card.kind in (face.hits or Kind)}
        if not possible and hit is not Hit.GRUDGE:
            raise WrongKeys(self.part("nothing-to-hit"))
        cards = self.targets(hit, possible, keys)
        if possible and not cards and face.targets > 1:
            raise WrongKeys(self.part("several-targets"))
        return HitEntry(hit, cards, face)

    def echo(self, value: HitEntry | ByNumber) -> str:
        if isinstance(value, ByNumber):
            if not value.known or value.typed or value.known.unknown:
                return deck.in_words(value)
            return f"{value.known.name or value.number}: {self.echo(self.by_face(value.known, value.rest))}"
        cards = value.cards or self.part("unsaid")
        deed = self.fill(self.entry["echo"][value.hit], cards=cards, unrest=value.face.adds_unrest)
        fields = [field for field in _FIELDS.get(value.hit, ()) if field != "adds_unrest"]
        return " · ".join(filter(None, [deed, describe_face(value.face, only=fields)]))

    def legend(self, line: str) -> Sequence[KeyRow]:
        if re.match(r"\s*[0-9/]", line):
            return list(self._card_row(None))
        if not (hit := self._hits.get(line.strip()[:1].lower())):
            deeds = [[key, self.entry["labels"][hit]] for key, hit in self._hits.items()]
            return [KeyRow("", [*deeds, *self.entry["by-number"]])]
        rows = [*self._card_row(hit)]
        if hit in (Hit.UNREST, Hit.CALM):
            rows.append(KeyRow("", [["u", self.entry["more"][hit]]]))
        return [*rows, *card_line.legend(Kind.ORANGE, (), set(_FIELDS.get(hit, ())) - {"adds_unrest"})]

    def whole_legend(self) -> Sequence[KeyRow]:
        return [*self.legend(""), *self._card_row(None), *card_line.legend(Kind.ORANGE, (), _VICTIM)]

    def _card_row(self, hit: Hit | None) -> Iterator[KeyRow]:
        if cards := self.numbered(hit):
            yield KeyRow(self.part("cards"), [[key, self.label(card)] for key, card in cards.items()])

    def label(self, card: CardInPlay) -> str:
        """A Troop is known at the table by where it stands."""
        if card.on:
            return f"{card.label} {phrase('on', card=self.table.cards[card.on].title)}"
        return card.label if card.side is Side.DIAZ else card.title

    def reminders(self) -> Sequence[Message]:
        return partner.abilities(self.table)
