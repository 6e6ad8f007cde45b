"""The card in hand at the quick pace: one line, which then answers every question about its face."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from diaz_assist.answerers import card_line, guided_cards
from diaz_assist.answerers.card_line import Entry
from diaz_assist.answerers.prompts import KeyRow, LineQuestion, WrongKeys
from diaz_assist.answerers.wording import colour_keys
from diaz_assist.clauses import (
    attack,
    bull_bear,
    enterprise,
    extorting_diaz,
    headline,
    named_cards,
    partner,
    strife,
    toppling,
)
from diaz_assist.engine import card_edits, his_cards
from diaz_assist.model.cards import NO_FACTION, CardFace, CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.descriptions import describe_face
from diaz_assist.model.events import Read
from diaz_assist.model.questions import Asking, Question, Reply, Words
from diaz_assist.model.terms import HACENDADO, Kind, Regime, Side


class CardLine(LineQuestion[Entry | str], topic="card", varies_by="source"):
    """A card of one of `kinds`, or else one of the `others` that its entry gives a key."""

    source: Literal["top", "bottom", "hand", "cost-0", "your-headline", "your-topple", "one-off"]
    kinds: Sequence[Kind]
    colours: Sequence[str]
    cost: int = 0

    @property
    def clause(self) -> str:
        return "card-line"

    @property
    def others(self) -> dict[str, Sequence[str]]:
        return dict(self.entry.get("keys", {}))

    def parse(self, line: str) -> Entry | str:
        for other, (key, _) in self.others.items():
            if card_line.squeezed(line) == key:
                return other
        return card_line.parse(line, self.kinds, self.colours)

    def echo(self, value: Entry | str) -> str:
        if isinstance(value, str):
            return self.others[value][1]
        return describe_face(value.face, x_is_zero=value.x_is_zero)

    def legend(self, line: str) -> Sequence[KeyRow]:
        kind = self.kinds[0] if len(self.kinds) == 1 else card_line.by_key(self.kinds).get(card_line.squeezed(line)[:1])
        if kind in (Kind.ORANGE, Kind.BLACK) and card_line.squeezed(line).endswith("s"):
            return card_line.named_cards_legend()
        if kind:
            return card_line.legend(kind, self.colours)
        return [KeyRow("", [*([each.key, each.label] for each in self.kinds), *self.others.values()])]

    def whole_legend(self) -> Sequence[KeyRow]:
        rows = []
        for kind in self.kinds:
            rows += [KeyRow("", [[kind.key, kind.label]]), *card_line.legend(kind, self.colours)]
            if kind is Kind.BLACK:
                rows += card_line.named_cards_legend()
        return rows


class ChangeToDiaz(LineQuestion[dict[Regime, int]], topic="modifiers"):
    """All of a Topple card's changes to Díaz's own points."""

    def parse(self, line: str) -> dict[Regime, int]:
        keys = card_line.squeezed(line)
        if keys != "n" and not re.fullmatch("(d?[puma][+-][0-9])+", keys):
            raise WrongKeys(self.part("wrong"))
        return {card_line.by_key(Regime)[key]: int(change) for key, change in re.findall("(.)([+-].)", keys)}

    def echo(self, value: dict[Regime, int]) -> str:
        return describe_face(CardFace(kind=Kind.TOPPLE, modifiers=value), only=["modifiers"])


class FactionLine(LineQuestion[Sequence[str]], topic="factions"):
    cards: Sequence[CardInPlay]
    colours: Sequence[str]

    @property
    def _keys(self) -> dict[str, str]:
        return {key: colour for colour, key in colour_keys(self.colours).items()} | {"n": NO_FACTION}

    def parse(self, line: str) -> Sequence[str]:
        keys = card_line.squeezed(line)
        if len(keys) != len(self.cards) or not set(keys) <= set(self._keys):
            left = self.cards[len(keys) :] if set(keys) <= set(self._keys) else ()
            raise WrongKeys(self.fill(self.entry["next"], card=left[0]) if left else self.part("wrong"))
        return [self._keys[key] for key in keys]

    def echo(self, value: Sequence[str]) -> str:
        return ", ".join(f"{card.label}: {colour}" for card, colour in zip(self.cards, value, strict=True))

    def legend(self, line: str) -> Sequence[KeyRow]:
        return [KeyRow("", list(self._keys.items()))]


class AbilityOf(Words, topic="ability"):
    optional = True
    office: str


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
        self.entry = answer
        self._game.record(Read(face=answer.face))
        return answer.face.kind

    def answer(self, question: Question[Any]) -> Reply | None:
        """What the card's face says to `question`, if anything."""
        if not self.entry:
            return None
        face = self.entry.face
        sides = [None if side == "none" else side for side in face.orientations]
        match question:
            case enterprise.EnterpriseIcons():
                return question.answered("only-revolt" if face.slave_revolt and not face.icons else face.icons)
            case partner.PartnerIcons():
                return question.answered("two-sided" if sides else face.icons)
            case partner.FirstOrientation():
                return question.answered(sides[0])
            case partner.SecondOrientation():
                return question.answered(sides[1])
            case his_cards.RestOfCard():
                return question.answered_by(self._rest(self.entry, question.face))
            case headline.RestoresPax():
                return question.answered(face.regime is Regime.PAX)
            case headline.YourHeadlinesRegime() | named_cards.ItsOwnRegime() | extorting_diaz.YourTroopsRegime():
                return question.answered(face.regime)
            case strife.StrifeOnCard():
                return question.answered(face.strife[0] if face.strife else NO_FACTION)
            case strife.OtherColour() if face.strife:
                return question.answered(face.strife[1])
            case bull_bear.BullOrBear() if face.trend:
                return question.answered(face.trend)
            case toppling.Modifier():
                return question.answered_by(self._modifier(face, question.regime))
            case attack.WhatItHits():
                kinds = [kind for kind in face.hits if isinstance(kind, Kind)]
                aim = attack.Aim(
                    kinds, HACENDADO in face.hits, self.entry.x_is_zero, face.named, face.by_text, face.targets
                )
                return question.answered(aim)
            case attack.OtherEffects():
                return question.answered(_effects(face))
            case attack.NewRegime() if face.regime:
                return question.answered(face.regime)
            case attack.Harm():
                harms = [each for each in _effects(face) if each in question.choices()]
                return question.answered(harms[0] if harms else None)
            case attack.AddedUnrest() if face.adds_unrest and not face.by_text:
                return question.answered(face.adds_unrest)
            case attack.VictimsPrestige() if not face.by_text:
                return question.answered(face.icons)
        return None

    def _rest(self, entry: Entry, decided: CardFace) -> Asking[CardFace]:
        """The whole face, with the Prestige of the side that he chose."""
        face, game = entry.face, self._game
        read: dict[str, object] = {"prestige": decided.prestige} if face.orientations else {}
        if face.office and not face.ability:
            read["ability"] = yield from AbilityOf(face.office).ask()
        if entry.wants_name:
            typed = yield from guided_cards.HisCardsName().ask()
            read |= card_edits.name_and_number(game.table, game.new_card(Side.DIAZ, face), typed)
        return face.model_copy(update=read)

    def _modifier(self, face: CardFace, regime: Regime) -> Asking[int]:
        modifiers = (yield from ChangeToDiaz().ask()) if face.modifiers is None else face.modifiers
        return modifiers.get(regime, 0)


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
