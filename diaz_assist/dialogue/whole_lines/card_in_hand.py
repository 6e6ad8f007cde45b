"""The card in hand: one line, which then answers every question about its face."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import on_the_line
from diaz_assist.core.clauses import attack, bull_bear, enterprise, extorting_diaz, headline, partner, strife, toppling
from diaz_assist.core.engine import card_edits, his_cards, hits, your_turn
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Read
from diaz_assist.core.model.questions import Asking, OneOf, Question, Reply, Words, YesNo
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import HACENDADO, NO_FACTION, Kind, Regime, Side, Trend
from diaz_assist.dialogue import card_face
from diaz_assist.dialogue.prompts import Declared
from diaz_assist.dialogue.whole_lines import deck_lookup
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry
from diaz_assist.language.card.some_facts import ChangesToDiaz
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.reader import Grammar

SECTION = "quick-cards"
T = TypeVar("T")
Source = Literal["top", "bottom", "hand", "cost-0", "your-headline", "your-topple", "one-off"]


class CardLine(Declared[Entry | ByNumber | str], topic="card", varies_by="shows_how source"):
    """A card of one of `kinds`, or else one of the other answers that its entry gives a key."""

    source: Source
    kinds: Sequence[Kind]
    rules: Switches
    regime: Regime | None  # None if it is not known
    shows_how: bool = False  # with an example, for a player who is new to the card line
    clause = "card-line"
    see_also = ("deck",)

    def grammar(self) -> Grammar:
        matters: dict[Kind, Sequence[str]] = {}
        if self.source == "your-topple":
            matters[Kind.TOPPLE] = "trend", "modifiers"
        elif self.source != "your-headline" and self.regime is Regime.PAX:
            matters[Kind.HEADLINE] = ("trend",)  # he plays a Headline only to bring back Pax Porfiriana
        return CardGrammar(self.kinds, self.rules, self.entry.get("keys"), matters=matters)


class ChangeToDiaz(Declared[CardFace], topic="modifiers"):
    rules: Switches
    regime: Regime

    def grammar(self) -> Grammar:
        return ChangesToDiaz(self.rules, self.regime)


class AbilityOf(Words, topic="ability"):
    optional = True
    office: str


class HisCardsName(Words, topic="his-name"):
    optional = True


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
        return answer if isinstance(answer, str) else (yield from self.take(answer, line.kinds))

    def take(self, told: Entry | ByNumber, kinds: Sequence[Kind]) -> Asking[Kind]:
        self.entry = (yield from deck_lookup.identify(self._game, told, kinds)) if isinstance(told, ByNumber) else told
        self._game.record(Read(face=self.entry.face))
        return self.entry.face.kind

    def complete(self, fields: Iterable[str]) -> Asking[CardFace]:
        assert self.entry
        self.entry = self.entry._replace(face=(yield from deck_lookup.complete(self._game, self.entry.face, fields)))
        return self.entry.face

    def _learn(self, **facts: object) -> CardFace:
        assert self.entry
        self.entry = self.entry._replace(face=deck_lookup.learn(self._game, self.entry.face, **facts))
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
            case strife.StrifeOnCard() | strife.OtherColour() if not set(face.strife) <= set(question.colours):
                return None  # a colour that this game lacks is asked again
            case strife.StrifeOnCard():
                return question.answered(face.strife[0] if face.strife else NO_FACTION)
            case strife.OtherColour() if face.strife:
                return question.answered(face.strife[1])
            case bull_bear.BullOrBear():
                return question.answered_by(self._trend(face))
            case your_turn.StartsToppling() if self.entry.starts_toppling is not None:
                return question.answered(self.entry.starts_toppling)
            case hits.UnrestLeft():
                return question.answered(face.adds_unrest)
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
        if face.office and not (face.ability or entry.in_words):
            face = self._learn(ability=(yield from AbilityOf(face.office).ask()))
        if entry.wants_name:
            typed = yield from HisCardsName().ask()
            read |= card_edits.name_and_number(game.table, game.new_card(Side.DIAZ, face), typed)
        return face.model_copy(update=read)

    def _modifier(self, face: CardFace, regime: Regime) -> Asking[int]:
        if face.modifiers is None:
            face = self._learn(modifiers=(yield from ChangeToDiaz(self._game.rules, regime).ask()).modifiers)
        return (face.modifiers or {}).get(regime, 0)

    def _trend(self, face: CardFace) -> Asking[Trend | None]:
        return face.trend or self._learn(trend=(yield from ItsTrend().ask())).trend

    def _aim(self, entry: Entry) -> Asking[attack.Aim]:
        face = entry.face
        x_is_zero = entry.x_is_zero or (entry.x_is_open and entry.x is None and (yield from XIsZeroNow().ask()))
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
