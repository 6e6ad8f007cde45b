"""Keeping your tableau at the quick pace: a card joins in one line, and figures are corrected in one."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.answerers import card_line, deck
from diaz_assist.answerers.deck import ByNumber
from diaz_assist.answerers.prompts import KeyRow, LineQuestion, WrongKeys, numbered
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace, Icons
from diaz_assist.clauses import retreat
from diaz_assist.engine import card_edits
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.deck import Deck
from diaz_assist.model.descriptions import figures
from diaz_assist.model.events import Gained
from diaz_assist.model.messages import Message
from diaz_assist.model.questions import Asking
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import TABLEAU_KINDS, Kind, Prestige, Side, phrase
from diaz_assist.text import counted


class NewCard(NamedTuple):
    """A card of yours as typed: a face whose name may still end in #NUMBER, or else a number."""

    card: CardFace | ByNumber
    cubes: int | None
    unrest: int
    icons: Icons | None  # None if not said


class Added(NamedTuple):
    cards: Sequence[NewCard]


class AddLine(deck.TakesNumbers[Added], topic="add-cards", varies_by="kind"):
    """Cards of yours, with commas between them. Each is of `kind` unless it starts with another's key."""

    kind: Kind
    see_also = ("deck",)

    def cards_in(self, line: str) -> list[str]:
        return line.strip(", ").split(",")

    def parse_with(self, line: str, known: Deck) -> Added:
        return Added([self._card(part, known) for part in self.cards_in(line)])

    def _card(self, part: str, known: Deck) -> NewCard:
        words, kinds = part.split(), card_line.by_key(TABLEAU_KINDS)
        if words and words[0].isdecimal() and (card := self.by_number(part, known)):
            keys = _keys(card.rest.split())
            if not any(re.fullmatch(pattern, keys) for pattern in _AFTER_NAME.values()):
                raise WrongKeys(self.part("after-number"))
            if card.known and not card.typed and not _fits(card.known, keys):
                raise WrongKeys(self.fill(self.entry["misfit"], card=describe_face(card.known, brief=True)))
            return _with_figures(card, keys)
        kind = kinds[words.pop(0).lower()] if len(words) > 1 and words[0].lower() in kinds else self.kind
        if not words or words[0].isdecimal():
            raise WrongKeys(self.part("no-name"))
        if kind is Kind.ENTERPRISE and (joined := re.fullmatch(r"(.*[^\W\d_]{2})([0-9](?:u[0-9]|u+)?)", words[-1])):
            words[-1:] = joined.groups()  # the space before the cubes can be left out
        # The name is as short as it can be, so "Route 66 2" has 2 cubes.
        cut = next(cut for cut in range(1, len(words) + 1) if re.fullmatch(_AFTER_NAME[kind], _keys(words[cut:])))
        face = CardFace(kind=kind, name=" ".join(words[:cut]))
        new = _with_figures(face, _keys(words[cut:]))
        if kind is Kind.ENTERPRISE and new.cubes is None:
            raise WrongKeys(self.part("no-cubes"))
        return new._replace(card=face.model_copy(update={"prestige": new.icons or {}})) if kind is Kind.PARTNER else new

    def echo(self, value: Added) -> str:
        return "; ".join(map(_in_words, value.cards))


_UNREST = "(?:(?:u[0-9]|u+) )*"
_AFTER_NAME = {
    Kind.ENTERPRISE: f"{_UNREST}(?:[0-9]{{1,2}}(?: |(?=u)))?{_UNREST}",
    Kind.PARTNER: f"{_UNREST}(?:(?:[locr]{{1,3}}|n) {_UNREST})*",
    Kind.TROOP: _UNREST,
}
"""For each kind, what can follow its name or number. A space ends each word."""


def _keys(words: Sequence[str]) -> str:
    """A capitalised word, such as Col, is a name and so is left unlike any key."""
    return "".join(f"{word if word[0].isupper() and word[1:].islower() else word.lower()} " for word in words)


def _fits(face: CardFace, keys: str) -> bool:
    """Whether `keys` give nothing that goes against a known card."""
    icons = _with_figures(face, keys).icons
    is_printed = icons is None or icons in _sides(face) or bool({"prestige", "orientations"} & set(face.unknown))
    return bool(re.fullmatch(_AFTER_NAME[face.kind], keys)) and is_printed


def _sides(face: CardFace) -> list[Icons]:
    """The Prestige that it can show."""
    return [{} if side == "none" else {side: 1} for side in face.orientations] or [face.icons]


def _with_figures(card: CardFace | ByNumber, keys: str) -> NewCard:
    cubes, amount = re.search(r"(?<![u0-9])[0-9]+", keys), re.search("u([0-9])", keys)
    icons = dict(Counter(type_ for key in keys for type_ in Prestige if type_.key == key))
    unrest = int(amount[1]) if amount else keys.count("u")
    return NewCard(card, int(cubes[0]) if cubes else None, unrest, icons if icons or "n" in keys else None)


def _in_words(new: NewCard) -> str:
    parts = [
        deck.in_words(new.card)
        if isinstance(new.card, ByNumber)
        else describe_face(new.card, brief=new.card.kind is not Kind.PARTNER)
    ]
    if new.cubes is not None:
        parts.append(counted(new.cubes, phrase("cube")))
    if new.unrest:
        parts.append(phrase("unrest", count=new.unrest))
    return " · ".join(parts)


class Correction(NamedTuple):
    card: CardInPlay  # with its new figures
    is_gone: bool


class Corrected(NamedTuple):
    cards: Sequence[Correction]


class FiguresLine(LineQuestion[Corrected], topic="figures"):
    """`cards` are keyed as in the list that the player was looking at. Only yours can be corrected."""

    table: Table
    cards: Sequence[CardInPlay]
    are_in_view: bool = False

    @property
    def _by_key(self) -> dict[str, CardInPlay]:
        options = numbered(("", card) for card in self.cards)
        return {option.key: option.value for option in options if option.value.side is Side.YOU}

    def parse(self, line: str) -> Corrected:
        keys, cards = card_line.squeezed(line), self._by_key
        one = f"({'|'.join(cards)})(?:(-)|(1[0-9]$|[0-9])(?:u([0-9]))?|u([0-9]))"
        if not re.fullmatch(f"(?:{one})+", keys):
            raise WrongKeys(self.part("wrong"))
        found: dict[str, Correction] = {}
        for key, gone, cubes, unrest, only_unrest in re.findall(one, keys):
            card = found[key].card if key in found else cards[key]
            if cubes and card.kind is not Kind.ENTERPRISE:
                raise WrongKeys(self.fill(self.entry["no-cubes"], card=card))
            card = card.changed(
                cubes=int(cubes) if cubes else card.cubes, unrest=int(unrest or only_unrest or card.unrest)
            )
            found[key] = Correction(card, bool(gone))
        return Corrected(list(found.values()))

    def echo(self, value: Corrected) -> str:
        said = ((card, [self.part("gone")] if is_gone else figures(self.table, card)) for card, is_gone in value.cards)
        return "; ".join(f"{card.label}: {', '.join(parts) or card.kind.label}" for card, parts in said)

    def legend(self, line: str) -> Sequence[KeyRow]:
        cards = [[key, str(Listed(self.table, card))] for key, card in self._by_key.items()]
        first = cards[0][0]
        examples = KeyRow(phrase("for-example"), [[first + keys, label] for keys, label in self.entry["examples"]])
        return [examples] if self.are_in_view else [KeyRow("", cards), examples]


class Listed(Message, varies_by="bare"):
    """A card in a list, with the figures that rank it."""

    table: Table
    card: CardInPlay

    @property
    def figures(self) -> str:
        return ", ".join(figures(self.table, self.card))

    @property
    def bare(self) -> bool:
        return not self.figures


def add(game: Context, line: AddLine, added: Added) -> Asking[None]:
    for told, cubes, unrest, icons in added.cards:
        face = (yield from deck.identify(game, told, line)).face if isinstance(told, ByNumber) else told
        if face.kind is Kind.PARTNER:
            face = yield from deck.complete(game, face, ["prestige", "orientations"])
        if face.orientations:  # which side is up is a fact of the table
            face = face.model_copy(update={"prestige": icons if icons in _sides(face) else None})
        card = game.new_card(Side.YOU, face, cubes=cubes if face.kind is Kind.ENTERPRISE else None, unrest=unrest)
        if not face.number:
            card = card.changed(**card_edits.name_and_number(game.table, card, face.name))
        game.record(Gained(card=card))


def correct(game: Context, corrected: Corrected) -> None:
    for card, is_gone in corrected.cards:
        if is_gone:
            retreat.lose(game, [card])
        else:
            game.change(card, cubes=card.cubes, unrest=card.unrest)
