"""The card in hand at the quick pace: one line, which then answers every question about its face."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from diaz_assist.answerers import card_face, card_line, deck, guided_cards
from diaz_assist.answerers.card_line import Entry
from diaz_assist.answerers.deck import ByNumber
from diaz_assist.answerers.prompts import KeyRow, LineQuestion, WrongKeys
from diaz_assist.answerers.wording import colour_keys
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import on_the_line
from diaz_assist.clauses import attack, bull_bear, enterprise, extorting_diaz, headline, partner, strife, toppling
from diaz_assist.engine import card_edits, his_cards
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.deck import Deck
from diaz_assist.model.events import Read
from diaz_assist.model.questions import Asking, OneOf, Question, Reply, Words, YesNo
from diaz_assist.rulebook.terms import HACENDADO, NO_FACTION, Kind, Regime, Side, Trend, phrase

T = TypeVar("T")
Source = Literal["top", "bottom", "hand", "cost-0", "your-headline", "your-topple", "one-off"]


class CardLine(deck.TakesNumbers[Entry | ByNumber | str], topic="card", varies_by="source"):
    """A card of one of `kinds`, or else one of the `others` that its entry gives a key."""

    source: Source
    clause = "card-line"
    see_also = ("deck",)

    @property
    def others(self) -> dict[str, Sequence[str]]:
        return dict(self.entry.get("keys", {}))

    def parse_with(self, line: str, known: Deck) -> Entry | ByNumber | str:
        for other, (key, _) in self.others.items():
            if card_line.squeezed(line) == key:
                return other
        if not (card := self.by_number(line, known)):
            return card_line.parse(line, self.kinds, self.colours)
        if card.rest not in ("", "0"):
            raise WrongKeys(self.part("after-number"))
        return card

    def echo(self, value: Entry | ByNumber | str) -> str:
        if isinstance(value, ByNumber):
            return " · ".join([deck.in_words(value), phrase("x-is-zero")] if value.rest else [deck.in_words(value)])
        if isinstance(value, str):
            return self.others[value][1]
        return describe_face(value.face)

    def legend(self, line: str) -> Sequence[KeyRow]:
        if line.lstrip().startswith("/"):
            return [KeyRow("", self.entry["searching"])]
        rest = re.sub(r"^\s*[0-9]+", "", line)
        rows = card_line.legend_so_far(rest, self.kinds, self.colours, teaching=rest != line)
        if rest.strip():
            return rows
        if line.strip():
            return [KeyRow(self.part("to-correct"), rows[0].keys), *rows[1:]] if len(self.kinds) > 1 else rows
        return [*rows, KeyRow("", [*self.others.values(), *self.entry["by-number"]])]

    def whole_legend(self) -> Sequence[KeyRow]:
        return card_line.whole_legend(self.kinds, self.colours)


class ChangeToDiaz(LineQuestion[dict[Regime, int]], topic="modifiers"):
    """All of a Topple card's changes to Díaz's own points."""

    def parse(self, line: str) -> dict[Regime, int]:
        keys = card_line.squeezed(line)
        if keys != "n" and not re.fullmatch("(d?[puma][+-][0-9])+", keys):
            raise WrongKeys(self.part("wrong"))
        return {card_line.by_key(Regime)[key]: int(change) for key, change in re.findall("(.)([+-].)", keys)}

    def echo(self, value: dict[Regime, int]) -> str:
        return describe_face(CardFace(kind=Kind.TOPPLE, modifiers=value), only=["modifiers"])


class Colours(NamedTuple):
    of_cards: Sequence[str]
    known: Deck  # those cards as the deck now has them, which may be more than when they were played


class FactionLine(deck.ConsultsDeck[Colours], topic="factions", varies_by="cards"):
    cards: Sequence[CardInPlay]
    colours: Sequence[str]

    def look_up(self, typed: str, deck: Deck) -> tuple[str, list[int]]:
        return typed, [card.face.number for card in self.cards]

    @property
    def _keys(self) -> dict[str, str]:
        return {key: colour for colour, key in colour_keys(self.colours).items()} | {"n": NO_FACTION}

    def parse_with(self, line: str, known: Deck) -> Colours:
        keys = card_line.squeezed(line)
        if len(keys) != len(self.cards) or not set(keys) <= set(self._keys):
            left = self.cards[len(keys) :] if set(keys) <= set(self._keys) else ()
            raise WrongKeys(self.fill(self.entry["next"], card=left[0]) if left else self.part("wrong"))
        return Colours([self._keys[key] for key in keys], known)

    def echo(self, value: Colours) -> str:
        return ", ".join(f"{card.label}: {colour}" for card, colour in zip(self.cards, value.of_cards, strict=True))

    def legend(self, line: str) -> Sequence[KeyRow]:
        return [KeyRow("", list(self._keys.items()))]


class AbilityOf(Words, topic="ability"):
    optional = True
    office: str


class ItsTrend(OneOf[Trend | None], topic="trend", choices=(*Trend, None)): ...


class XIsZeroNow(YesNo, topic="x-is-zero"): ...


_NEEDS: dict[type, Sequence[str]] = {
    enterprise.EnterpriseIcons: ("prestige", "slave_revolt"),
    partner.PartnerIcons: ("prestige", "orientations"),
    his_cards.RestOfCard: (*on_the_line(Kind.ENTERPRISE), *on_the_line(Kind.PARTNER)),
    headline.RestoresPax: ("regime",),
    headline.YourHeadlinesRegime: ("regime",),
    extorting_diaz.YourTroopsRegime: ("regime",),
    strife.StrifeOnCard: ("strife",),
    attack.WhatItHits: on_the_line(Kind.ORANGE),
}
"""The fields of a face that each question turns on."""


class CardInHand:
    """The card that was entered last. A card that brings another is always done with before that one is read."""

    def __init__(self, game: Context) -> None:
        self._game = game
        self.entry: Entry | None = None

    def read(self, line: CardLine) -> Asking[Kind | str]:
        """Ask for a card. Returns its kind, or which of the line's other answers was given."""
        answer = yield from line.ask()
        if isinstance(answer, str):
            return answer
        if isinstance(answer, ByNumber):
            entry = yield from deck.identify(self._game, answer, line)
            answer = entry._replace(x_is_zero=True) if answer.rest else entry
        self.entry = answer
        self._game.record(Read(face=answer.face))
        return answer.face.kind

    def complete(self, fields: Iterable[str]) -> Asking[CardFace]:
        assert self.entry
        self.entry = self.entry._replace(face=(yield from deck.complete(self._game, self.entry.face, fields)))
        return self.entry.face

    def _learn(self, **facts: object) -> CardFace:
        assert self.entry
        self.entry = self.entry._replace(face=deck.learn(self._game, self.entry.face, **facts))
        return self.entry.face

    def _complete_and_ask(self, question: Question[T]) -> Asking[T]:
        yield from self.complete(_NEEDS[type(question)])
        return (yield from question.ask())

    def answer(self, question: Question[Any]) -> Reply | None:
        """What the card's face says to `question`, if anything."""
        if not self.entry:
            return None
        if set(_NEEDS.get(type(question), ())) & set(self.entry.face.unknown):
            return question.answered_by(self._complete_and_ask(question))
        face = self.entry.face
        match question:
            case his_cards.RestOfCard():
                return question.answered_by(self._rest(self.entry, question.face))
            case strife.StrifeOnCard():
                return question.answered(face.strife[0] if face.strife else NO_FACTION)
            case strife.OtherColour() if face.strife:
                return question.answered(face.strife[1])
            case bull_bear.BullOrBear():
                return question.answered_by(self._trend(face))
            case toppling.Modifier():
                return question.answered_by(self._modifier(face, question.regime))
            case attack.WhatItHits():
                return question.answered_by(self._aim(self.entry))
            case attack.OtherEffects():
                return question.answered(_effects(face))
            case attack.NewRegime() if face.regime:
                return question.answered(face.regime)
            case attack.Harm():
                harms = [each for each in _effects(face) if each in question.choices()]
                return question.answered(harms[0] if harms else None)
            case attack.AddedUnrest() if face.adds_unrest and not (face.by_text or self.entry.x_is_open):
                return question.answered(face.adds_unrest)
            case attack.VictimsPrestige() if not face.by_text:
                return question.answered(face.icons)
        return card_face.answer(question, face)

    def _rest(self, entry: Entry, decided: CardFace) -> Asking[CardFace]:
        """The whole face, with the Prestige of the side that he chose."""
        face, game = entry.face, self._game
        read: dict[str, object] = {"prestige": decided.prestige} if face.orientations else {}
        if face.office and not face.ability:
            face = self._learn(ability=(yield from AbilityOf(face.office).ask()))
        if entry.wants_name:
            typed = yield from guided_cards.HisCardsName().ask()
            read |= card_edits.name_and_number(game.table, game.new_card(Side.DIAZ, face), typed)
        return face.model_copy(update=read)

    def _modifier(self, face: CardFace, regime: Regime) -> Asking[int]:
        if face.modifiers is None:
            face = self._learn(modifiers=(yield from ChangeToDiaz().ask()))
        return (face.modifiers or {}).get(regime, 0)

    def _trend(self, face: CardFace) -> Asking[Trend | None]:
        return face.trend or self._learn(trend=(yield from ItsTrend().ask())).trend

    def _aim(self, entry: Entry) -> Asking[attack.Aim]:
        face = entry.face
        x_is_zero = entry.x_is_zero or (entry.x_is_open and (yield from XIsZeroNow().ask()))
        kinds = [kind for kind in face.hits if isinstance(kind, Kind)]
        aim = attack.Aim(kinds, HACENDADO in face.hits, x_is_zero, face.named, face.by_text, face.targets)
        unrest = None if entry.x_is_open and face.adds_unrest else face.adds_unrest
        return aim._replace(unrest=unrest, removes=face.removes, award=face.icons)


def _effects(face: CardFace) -> tuple[attack.Effect, ...]:
    effects = []
    if face.removes:
        effects.append(attack.Effect.REMOVES)
    if face.adds_unrest:
        effects.append(attack.Effect.UNREST)
    if face.regime:
        effects.append(attack.Effect.REGIME)
    if face.to_hand:
        effects.append(attack.Effect.HAND)
    return tuple(effects)
