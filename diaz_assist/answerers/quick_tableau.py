"""Keeping your tableau at the quick pace: a card joins in one line, and figures are corrected in one."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.answerers import card_line
from diaz_assist.answerers.prompts import KeyRow, LineQuestion, WrongKeys, numbered
from diaz_assist.clauses import retreat
from diaz_assist.engine import card_edits
from diaz_assist.model.cards import CardFace, CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.descriptions import figures
from diaz_assist.model.events import Gained
from diaz_assist.model.messages import Message
from diaz_assist.model.questions import Asking
from diaz_assist.model.table import Table
from diaz_assist.model.terms import TABLEAU_KINDS, Kind, Prestige, Side


class NewCard(NamedTuple):
    """A card of yours as typed. The face's name may still end in #NUMBER."""

    face: CardFace
    cubes: int | None
    unrest: int


class AddLine(LineQuestion[Sequence[NewCard]], topic="add-cards"):
    """Cards of yours, with commas between them. Each is of `kind` unless it starts with another's key."""

    kind: Kind

    def parse(self, line: str) -> Sequence[NewCard]:
        return [self._card(part.split()) for part in line.strip(", ").split(",")]

    def _card(self, words: list[str]) -> NewCard:
        kinds = card_line.by_key(TABLEAU_KINDS)
        kind = kinds[words.pop(0).lower()] if len(words) > 1 and words[0].lower() in kinds else self.kind
        if not words:
            raise WrongKeys(self.part("no-name"))
        figure = "(?:[0-9]{1,2})?(?:u[0-9]|u+)?" + ("|[locr]{1,3}|n" if kind is Kind.PARTNER else "")
        said: list[str] = []
        while len(words) > 1 and re.fullmatch(figure, words[-1].lower()):
            said.insert(0, words.pop().lower())
        keys = " ".join(said)
        cubes = re.search(r"(?<![u0-9])[0-9]+", keys)
        if kind is Kind.ENTERPRISE and not cubes:
            raise WrongKeys(self.part("no-cubes"))
        amount = re.search("u([0-9])", keys)
        icons = dict(Counter(type_ for key in keys for type_ in Prestige if type_.key == key))
        name = " ".join(words)
        face = CardFace(
            kind=kind, name=f"#{name}" if name.isdecimal() else name, prestige=icons if kind is Kind.PARTNER else None
        )
        return NewCard(
            face,
            int(cubes[0]) if cubes and kind is Kind.ENTERPRISE else None,
            int(amount[1]) if amount else keys.count("u"),
        )

    def echo(self, value: Sequence[NewCard]) -> str:
        cards = [
            CardInPlay.of(id=0, side=Side.YOU, kind=face.kind, prestige=face.prestige, cubes=cubes, unrest=unrest)
            for face, cubes, unrest in value
        ]
        return "; ".join(
            f"{new.face.name}: {', '.join([card.kind.label, *figures(Table(), card)])}"
            for new, card in zip(value, cards, strict=True)
        )

    @property
    def variant(self) -> str:
        return self.kind


class Correction(NamedTuple):
    card: CardInPlay  # with its new figures
    is_gone: bool


class FiguresLine(LineQuestion[Sequence[Correction]], topic="figures"):
    """`cards` are keyed as in the list that the player was looking at. Only yours can be corrected."""

    table: Table
    cards: Sequence[CardInPlay]

    @property
    def _by_key(self) -> dict[str, CardInPlay]:
        options = numbered(("", card) for card in self.cards)
        return {option.key: option.value for option in options if option.value.side is Side.YOU}

    def parse(self, line: str) -> Sequence[Correction]:
        keys, cards = card_line.squeezed(line), self._by_key
        one = f"({'|'.join(cards)})(?:(-)|([0-9])(?:u([0-9]))?|u([0-9]))"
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
        return list(found.values())

    def echo(self, value: Sequence[Correction]) -> str:
        said = ((card, [self.part("gone")] if is_gone else figures(self.table, card)) for card, is_gone in value)
        return "; ".join(f"{card.label}: {', '.join(parts) or card.kind.label}" for card, parts in said)

    def legend(self, line: str) -> Sequence[KeyRow]:
        cards = [[key, str(Listed(self.table, card))] for key, card in self._by_key.items()]
        first = cards[0][0]
        return [KeyRow("", cards), KeyRow("", [[first + keys, label] for keys, label in self.entry["examples"]])]


class Listed(Message):
    """A card in a list, with the figures that rank it."""

    table: Table
    card: CardInPlay

    @property
    def figures(self) -> str:
        return ", ".join(figures(self.table, self.card))

    @property
    def variant(self) -> str:
        return "" if self.figures else "bare"


def add(game: Context, kind: Kind) -> Asking[None]:
    for face, cubes, unrest in (yield from AddLine(kind).ask()):
        card = game.new_card(Side.YOU, face, cubes=cubes, unrest=unrest)
        game.record(Gained(card=card.changed(**card_edits.name_and_number(game.table, card, face.name))))


def correct(game: Context, cards: Sequence[CardInPlay]) -> Asking[None]:
    for card, is_gone in (yield from FiguresLine(game.table, cards).ask()):
        if is_gone:
            retreat.lose(game, [card])
        else:
            game.change(card, cubes=card.cubes, unrest=card.unrest)
