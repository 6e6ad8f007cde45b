"""A situation as the answerer. It reports facts only; every decision is made by the clauses."""

from collections.abc import Mapping, Sequence
from typing import Any

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.clauses import attack, named_cards, strife, ties, toppling
from diaz_assist.core.engine import one_off
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.questions import Question, Reply
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import HACENDADO, TABLEAU_KINDS, Kind, NamedCard, Prestige, Side
from diaz_assist.dialogue import card_face
from diaz_assist.dialogue.answering import unprompted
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
        self.order = unprompted(one_off.decide(self.game), self._answer)

    def number_of(self, card: CardInPlay | Slot) -> int:
        return self._offers[card] if isinstance(card, Slot) else card.face.number

    def _answer(self, question: Question[Any]) -> Reply | None:
        situation = self._situation
        match question:
            case one_off.WhatToDecide() if situation.bought:
                return question.answered(situation.bought.kind)
            case one_off.WhatToDecide():
                return question.answered("strife" if situation.strife else "toppling")
            case one_off.CurrentRegime():
                return question.answered(situation.regime)
            case strife.FirstColour() if situation.strife:
                return question.answered(min(situation.strife.factions))
            case strife.OtherColour() if situation.strife:
                return question.answered(max(situation.strife.factions))
            case toppling.Modifier() if situation.toppling:
                return question.answered(situation.toppling.modifier)
            case toppling.YourTotal():
                return question.answered(situation.you.prestige.get(question.type_, 0))
            case ties.YourPrestige():
                return question.answered(question.among(situation.you.prestige))
            case ties.Figures():
                return question.answered([getattr(card, question.figure) for card in question.cards])
            case ties.HighestNumber():
                return question.answered(max(question.cards, key=self.number_of))
            case named_cards.Offers():
                return question.answered(list(self._offers))
            case named_cards.HigherNumber():
                return question.answered(max(question.slots, key=self.number_of))
        return self._read_bought_card(question, situation.bought) if situation.bought else None

    def _read_bought_card(self, question: Question[Any], bought: Bought) -> Reply | None:
        cards, implied = self.game.table.cards.values(), self._situation.implies_targets
        hits = _hits(bought) if implied else ()
        targets = [card for card in cards if card.face.number in bought.targets or card.kind in hits]
        match question:
            case attack.WhatItHits():
                named = NamedCard(bought.named) if bought.named else None
                if bought.x == 0:
                    return question.answered(attack.Aim(x_is_zero=True, named=named))
                hacendado = HACENDADO in (*bought.targets, *hits)
                return question.answered(attack.Aim([card.kind for card in targets], hacendado, named=named))
            case ties.Eligible(search=search) if implied:
                return question.answered(
                    [card for card in targets if not ties.ruled_out(search, card, self.game.rules)]
                )
            case ties.Eligible():
                return question.answered(targets)
        printed = bought.model_dump(include={"kind", "slave_revolt", "orientations", "regime", *Placed.model_fields})
        return card_face.answer(question, CardFace(**printed, prestige=_shown(bought.prestige)))


def _hits(bought: Bought) -> Sequence[str]:
    """The kinds of card that it can go on, in a file that lists no targets."""
    return bought.hits or ([Kind.ENTERPRISE] if bought.named == NamedCard.SHERMAN_ANTITRUST_ACT else TABLEAU_KINDS)


def _as_slots(bought: Bought | None) -> dict[Slot, int]:
    """The number of each card on offer. A file names no rows, so each card gets a row of its own."""
    return {Slot(f"#{offer.number}", offer.cost): offer.number for offer in (bought.market if bought else ())}
