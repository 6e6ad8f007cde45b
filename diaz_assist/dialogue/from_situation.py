"""A situation as the answerer. It reports facts only; every decision is made by the clauses."""

from collections.abc import Mapping, Sequence
from typing import Any

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.clauses import attack, named_cards, strife, ties, toppling
from diaz_assist.core.engine import one_off
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.questions import Look, Question, run
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, HACENDADO, TABLEAU_KINDS, Kind, NamedCard, Prestige, Side
from diaz_assist.dialogue.situation import Bought, Placed, Situation


def _shown(points: Mapping[Prestige, int]) -> Icons:
    return {type_: count for type_, count in points.items() if count}


def _table(situation: Situation) -> Table:
    written = [(Side.YOU, card) for card in situation.you.cards] + [(Side.DIAZ, card) for card in situation.diaz.cards]
    written.sort(key=lambda entry: entry[1].number)
    cards = {
        place: CardInPlay.of(id=place, side=side, **vars(card) | {"prestige": _shown(card.prestige)})
        for place, (side, card) in enumerate(written, 1)
    }
    return Table(regime=situation.regime, cards=cards, grudge=situation.diaz.grudge)


class Resolution:
    """The outcome of one situation."""

    def __init__(self, situation: Situation, rules: Switches, seed: int) -> None:
        self._situation = situation
        self._offers = _as_slots(situation.bought)
        self.game = Context(_table(situation), rules, seed)
        self.order = run(one_off.decide(self.game, situation.regime), self._answer)

    def number_of(self, card: CardInPlay | Slot) -> int:
        return self._offers[card] if isinstance(card, Slot) else card.face.number

    def _answer(self, question: Question[Any]) -> object:
        situation, bought = self._situation, self._situation.bought
        match question:
            case one_off.WhatToDecide():
                return bought.kind if bought else "strife" if situation.strife else "toppling"
            case strife.WhichColours() if situation.strife:
                return sorted(situation.strife.factions)
            case toppling.Modifier() if situation.toppling:
                return CardFace(kind=Kind.TOPPLE, modifiers={situation.regime: situation.toppling.modifier})
            case toppling.YourTotal():
                return situation.you.prestige.get(question.type_, 0)
            case ties.YourPrestige():
                return question.among(situation.you.prestige)
            case ties.HighestNumber():
                return max(question.cards, key=self.number_of)
            case named_cards.Offers():
                return sorted(self._offers, key=self.number_of, reverse=True)
            case attack.IsXZero() | attack.CanHitHacendado():  # each is asked only if the file says so
                return True
            case ties.Eligible(search=search) if bought and situation.implies_targets:
                return [card for card in self._targets(bought) if not ties.ruled_out(search, card, self.game.rules)]
            case ties.Eligible() if bought:
                return self._targets(bought)
            case Look() if bought:
                return self._face(bought)
        raise LookupError(f"no situation answers {question!r}")

    def _targets(self, bought: Bought) -> list[CardInPlay]:
        hits = _hits(bought) if self._situation.implies_targets else ()
        return [
            card for card in self.game.table.cards.values() if card.face.number in bought.targets or card.kind in hits
        ]

    def _face(self, bought: Bought) -> CardFace:
        facts = bought.model_dump(include={"kind", "slave_revolt", "orientations", "regime", *Placed.model_fields})
        if bought.kind not in ATTACK_KINDS or "prestige" in bought.model_fields_set:
            facts["prestige"] = _shown(bought.prestige)
        if bought.kind in ATTACK_KINDS:
            hits: set[str] = {card.kind for card in self._targets(bought)}
            hits |= {HACENDADO} & {*bought.targets, *bought.hits}
            facts |= {
                "named": bought.named or None,
                "has_x": bought.x == 0,
                "hits": () if bought.x == 0 else tuple(hits),
            }
        return CardFace(**facts)


def _hits(bought: Bought) -> Sequence[str]:
    """The kinds of card that it can go on, in a file that lists no targets."""
    return bought.hits or ([Kind.ENTERPRISE] if bought.named == NamedCard.SHERMAN_ANTITRUST_ACT else TABLEAU_KINDS)


def _as_slots(bought: Bought | None) -> dict[Slot, int]:
    """The number of each card on offer. A file names no rows, so each card gets a row of its own."""
    return {Slot(f"#{offer.number}", offer.cost): offer.number for offer in (bought.market if bought else ())}
