"""The guided pace: one fact a question. Piped answers rely on the order of these questions."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from diaz_assist.answerers import guided_cards, guided_targets
from diaz_assist.answerers.answering import Answerer
from diaz_assist.cards.face import CardFace
from diaz_assist.clauses import attack, bull_bear, named_cards, strife, ties, toppling
from diaz_assist.engine import card_edits, extortions, his_cards, your_turn
from diaz_assist.engine.your_turn import News
from diaz_assist.model import dice
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.messages import Message
from diaz_assist.model.questions import AnyOf, Asking, OneOf, Question, Reply, SmallNumber, WhichIcons, YesNo
from diaz_assist.rulebook.market import COSTS, ROWS, Slot
from diaz_assist.rulebook.terms import Kind, Prestige, Regime

T = TypeVar("T")


class AllQuiet(YesNo, topic="all-quiet", varies_by="held"):
    regime: Regime
    held: Sequence[CardInPlay]

    def reminders(self) -> Sequence[Message]:
        return list(map(extortions.TroopIsOn, self.held))


class WhatIsNew(AnyOf[News], topic="news"):
    held: Sequence[CardInPlay]

    def choices(self) -> Sequence[News]:
        return [news for news in News if self.held or news is not News.TROOPS]


class Strongest(OneOf[Prestige | Literal["level"]], topic="your-prestige", varies_by="asked.extreme asked.types"):
    asked: ties.YourPrestige

    def choices(self) -> Sequence[Prestige | Literal["level"]]:
        return *self.asked.types, "level"


class WhichAreLevel(AnyOf[Prestige], topic="level-prestige", varies_by="asked.extreme"):
    asked: ties.YourPrestige

    def choices(self) -> Sequence[Prestige]:
        return self.asked.types


class OnOfferAt(OneOf[str | None], topic="offers", varies_by="slots"):
    """Which of the `slots` at one cost hold a card for Científicos. Piped answers expect it even with none left."""

    cost: int
    slots: Sequence[Slot]

    def choices(self) -> Sequence[str | None]:
        rows = [slot.row for slot in self.slots]
        return (*rows, "both", None) if len(rows) > 1 else (*rows, None)


class ModifierSign(OneOf[int], topic="modifier", choices=(0, -1, 1)):
    regime: Regime


class ModifierSize(SmallNumber, topic="modifier-size"): ...


class HowManyFraudCards(SmallNumber, topic="fraud-cards"):
    type_: Prestige


class FraudAdds(SmallNumber, topic="fraud-adds"):
    type_: Prestige
    nth: int


class FraudCounts(FraudAdds, topic="fraud-counts"): ...


def answerer(game: Context) -> Answerer:
    def answer(question: Question[Any]) -> Reply | None:
        match question:
            case WhichIcons():
                return question.answered_by(guided_cards.icons(question))
            case his_cards.RestOfCard():
                return question.answered_by(guided_cards.rest_of_card(game, question.face))
            case attack.WhatItHits():
                return question.answered_by(guided_cards.aim(game))
            case ties.Eligible():
                return question.answered_by(guided_targets.eligible(game, question.search))
            case ties.Figures():
                return question.answered_by(guided_targets.figures(question))
            case ties.YourPrestige():
                return question.answered_by(_your_prestige(question))
            case your_turn.Unrecorded():
                return question.answered_by(_unrecorded(game, question.held))
            case dice.RowTotals():
                return question.answered_by(_each(question.rolls))
            case strife.Factions():
                colours = game.rules.strife.factions
                return question.answered_by(_each([card_edits.FactionOf(colours, card) for card in question.cards]))
            case named_cards.Offers():
                return question.answered_by(_offers(question.slots))
            case bull_bear.BullOrBear() | ties.ItsFace():
                return question.answered(None)
            case toppling.Modifier():
                return question.answered_by(_modifier(question.regime))
            case toppling.FraudCards():
                return question.answered_by(_fraud_cards(question.type_))
        return None

    return answer


def _each(questions: Sequence[Question[T]]) -> Asking[Sequence[T]]:
    answers = []
    for question in questions:
        answers.append((yield from question.ask()))
    return answers


def _unrecorded(game: Context, held: Sequence[CardInPlay]) -> Asking[Sequence[News]]:
    if (yield from AllQuiet(game.table.regime, held).ask()):
        return ()
    return (yield from WhatIsNew(held).ask())


def _your_prestige(asked: ties.YourPrestige) -> Asking[Sequence[Prestige]]:
    answer = yield from Strongest(asked).ask()
    if answer != "level":
        return [answer]
    level = asked.types if len(asked.types) == 2 else ()
    while not level:
        level = yield from WhichAreLevel(asked).ask()
    return level


def _offers(slots: Sequence[Slot]) -> Asking[Sequence[Slot]]:
    for cost in reversed(COSTS):
        if found := (yield from OnOfferAt(cost, [slot for slot in slots if slot.cost == cost]).ask()):
            return [Slot(row, cost) for row in ROWS if found in (row, "both")]
    return []


def _modifier(regime: Regime) -> Asking[int]:
    sign = yield from ModifierSign(regime).ask()
    return sign * (yield from ModifierSize().ask()) if sign else 0


def _fraud_cards(type_: Prestige) -> Asking[Sequence[CardFace]]:
    faces = []
    for nth in range(1, 1 + (yield from HowManyFraudCards(type_).ask())):
        adds, counts = yield from _each([question := FraudAdds(type_, nth), FraudCounts(type_, nth)])
        name = question.part("name")
        faces.append(CardFace(kind=Kind.PARTNER, name=name, prestige={type_: counts}, during_toppling={type_: adds}))
    return faces
