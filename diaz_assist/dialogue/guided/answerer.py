"""The guided pace: one fact a question. Piped answers rely on the order of these questions."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import (
    attack,
    bull_bear,
    buy,
    extorting_diaz,
    hand,
    named_cards,
    slave_revolt,
    strife,
    ties,
    toppling,
    zero_cost,
)
from diaz_assist.core.engine import by_hand, card_edits, corrections, extortions, his_cards, hits, one_off, your_turn
from diaz_assist.core.engine.your_turn import News
from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import AnyOf, Asking, OneOf, Question, Reply, SmallNumber, WhichIcons, YesNo
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import COSTS, ROWS, Slot
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime
from diaz_assist.dialogue.guided import card_parts, eligible_cards
from diaz_assist.dialogue.prompts import Put, options_for, or_a_line
from diaz_assist.dialogue.whole_lines import your_hit, your_totals
from diaz_assist.dialogue.whole_lines.card_in_hand import CardInHand
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.choices import Choices
from diaz_assist.language.numbers import WholeNumber
from diaz_assist.language.reader import Grammar
from diaz_assist.language.table.hit_on_him import HitGrammar
from diaz_assist.language.table.one_for_each import CardNumbers, Numbered
from diaz_assist.language.table.prestige import PointsOfOneType, TotalOfOneType, YourPoints

SECTION = "guided"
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


class Guided:
    """The answerer for one step. Where a kind or a hit is asked, a whole line can answer the rest too."""

    def __init__(self, game: Context) -> None:
        self._game = game
        self.hand = CardInHand(game)

    def __call__(self, question: Question[Any]) -> Reply | None:
        if isinstance(question, your_turn.MoreHits | zero_cost.AtCostZero):
            self.hand.entry = None  # that card is done with
        return self.hand.answer(question) or self._in_parts(question) or self._in_more_words(question)

    def _in_parts(self, question: Question[Any]) -> Reply | None:
        game = self._game
        match question:
            case WhichIcons():
                return question.answered_by(card_parts.icons(question))
            case his_cards.RestOfCard():
                return question.answered_by(card_parts.rest_of_card(game, question.face))
            case attack.WhatItHits():
                return question.answered_by(card_parts.aim(game))
            case ties.Eligible():
                return question.answered_by(eligible_cards.eligible(game, question.search))
            case ties.Figures():
                return question.answered_by(eligible_cards.figures(question))
            case ties.YourPrestige():
                return question.answered_by(_your_prestige(game, question))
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

    def _in_more_words(self, question: Question[Any]) -> Reply | None:
        """A question as it is, but with further answers: a whole line, the next answer too, or same."""
        game = self._game
        match question:
            case (
                buy.KindBought()
                | hand.KindInHand()
                | zero_cost.KindAtCostZero()
                | zero_cost.NextToGo()
                | one_off.WhatToDecide()
            ):
                return question.answered_by(self._kind_or_card(question))
            case hits.WhichHit():
                return question.answered_by(self._hit(question))
            case ties.HighestNumber():
                return question.answered_by(_highest(game, question))
            case toppling.YourTotal():
                held = game.table.your_prestige.points.get(question.type_) if game.table.your_prestige else None
                return _put(question, TotalOfOneType(str(question), question.type_, held))
            case corrections.InGrudgePile():
                return _put(question, PointsOfOneType(str(question), question.type_, game.table.grudge))
            case (
                corrections.FixWhat()
                | corrections.WhichSide()
                | corrections.ChangeWhich()
                | card_edits.WhichField()
                | by_hand.WhatItNeeds()
            ):
                options = options_for(question, question.choices())
                return _put(
                    question, Choices(options, question.topic, leads_on=[each.key for each in options if each.value])
                )
        return _with_same(question, unchanged) if (unchanged := _unchanged(game, question)) is not None else None

    def _kind_or_card(self, asked: OneOf[Any]) -> Asking[Any]:
        kinds = [each for each in asked.choices() if isinstance(each, Kind)]
        self.hand.entry = None
        told = yield from or_a_line(asked, asked.choices(), CardGrammar(kinds, self._game.rules)).ask()
        return (yield from self.hand.take(told, kinds)) if isinstance(told, Entry | ByNumber) else told

    def _hit(self, asked: hits.WhichHit) -> Asking[hits.Hit | hits.HitOn]:
        self.hand.entry = None
        told = yield from or_a_line(asked, asked.choices(), HitGrammar(asked.table, self._game.rules)).ask()
        return told if isinstance(told, hits.Hit) else (yield from your_hit.take(self._game, self.hand, told))


def _put(question: Question[Any], grammar: Grammar) -> Reply:
    return question.answered_by(Put[Any](question, grammar).ask())


def _unchanged(game: Context, question: Question[Any]) -> int | None:
    """The answer that changes nothing, if `question` checks whether something has changed."""
    match question:
        case (
            AllQuiet()
            | eligible_cards.SameCubes()
            | extortions.StillInPlace()
            | extortions.StillYours()
            | your_turn.TableMatches()
        ):
            return True
        case slave_revolt.Revolts():
            return False
        case extorting_diaz.HasIncome() if not any(
            isinstance(each, extorting_diaz.PlaceYourTroop) and each.card.id == question.card.id for each in game.orders
        ):
            return bool(question.card.cubes)
        case eligible_cards.UnrestOn() | hits.UnrestLeft():
            return question.card.unrest
        case eligible_cards.CubesOn():
            return question.card.cubes
    return None


def _with_same(question: Question[Any], unchanged: int) -> Reply:
    if not isinstance(question, OneOf):
        is_small = isinstance(question, SmallNumber)
        return _put(question, WholeNumber(str(question), same=unchanged, is_small=is_small, can_be_none=is_small))
    options = options_for(question, question.choices())
    same = next(each for each in options if each.value is unchanged)._replace(
        names=("same",), word=say("hints", "same")
    )
    return _put(question, Choices([*options, same], question.topic))


def _highest(game: Context, asked: ties.HighestNumber) -> Asking[CardInPlay]:
    told: CardInPlay | Numbered = yield from or_a_line(asked, asked.cards, CardNumbers(asked.cards, game.rules)).ask()
    if not isinstance(told, Numbered):
        return told
    eligible_cards.record_numbers(game, told)
    return max(asked.cards, key=lambda card: told.numbers[card.id])


def _each(questions: Sequence[Question[T]]) -> Asking[Sequence[T]]:
    answers = []
    for question in questions:
        answers.append((yield from question.ask()))
    return answers


def _unrecorded(game: Context, held: Sequence[CardInPlay]) -> Asking[Sequence[News]]:
    if (yield from AllQuiet(game.table.regime, held).ask()):
        return ()
    return (yield from WhatIsNew(held).ask())


def _your_prestige(game: Context, asked: ties.YourPrestige) -> Asking[Sequence[Prestige]]:
    strongest = Strongest(asked)
    answer = yield from or_a_line(strongest, strongest.choices(), YourPoints(your_totals.on_record(game))).ask()
    if isinstance(answer, dict):
        return your_totals.among(game, asked, answer)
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
