"""The one dialogue: it answers each question of the rules from what it has been told, and asks the player the rest."""

from collections.abc import Sequence
from typing import Any

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import face_from, known_facts
from diaz_assist.core.clauses import (
    attack,
    buy,
    extorting_diaz,
    hand,
    named_cards,
    slave_revolt,
    strife,
    ties,
    zero_cost,
)
from diaz_assist.core.engine import his_cards, one_off
from diaz_assist.core.model import dice, questions
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.questions import Asking, Question, without_asking
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind
from diaz_assist.dialogue import card_facts, plain_questions, targets, your_totals
from diaz_assist.dialogue.card_in_hand import CardInHand, teach
from diaz_assist.dialogue.card_line import check_not_in_play, kinds_on_offer, pick_up
from diaz_assist.dialogue.card_offers import offers_for
from diaz_assist.dialogue.plain_questions import one_slot
from diaz_assist.dialogue.prompts import Offer, Prompt, offered
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import card_forms, table_forms
from diaz_assist.language.forms import ONLY, VERB, Form, Told, Word
from diaz_assist.language.vocabulary import bare


def answer(talk: Dialogue, question: Question[Any]) -> Asking[Any]:
    match question:
        case buy.KindBought() | hand.KindInHand() | zero_cost.KindAtCostZero() | one_off.WhatToDecide():
            return _card(talk, question)
        case strife.FactionOf():
            return _faction(talk, question)
        case _ if ahead := talk.ahead[type(question)]:
            return without_asking(ahead.pop(0))
        case his_cards.RestOfCard() if question.side_up:
            talk.hand.turn_up(question.side_up)
            return talk.hand.look(question)
        case questions.Look():
            return talk.hand.look(question)
        case attack.IsXZero():
            return _is_x_zero(talk, question)
        case attack.AddedUnrest():
            return _unrest_added(talk, question)
        case attack.CanHitHacendado() if "no_gold" in talk.hand.said:
            return without_asking(False)
        case attack.CanHitHacendado() if ONLY in talk.hand.said or not talk.game.knows_diaz:
            return without_asking(None)
        case ties.Eligible():
            return targets.first_legal(talk, question.search)
        case ties.YourPrestige():
            return your_totals.compare(talk, question)
        case named_cards.Offers():
            return _dearest(question)
        case strife.WhichColours():
            return _colours(talk, question)
        case slave_revolt.RevoltIcons() | extorting_diaz.HasIncome():
            return _of_a_card_in_play(talk, question)
        case dice.OwnRoll():
            return _own_roll(talk, question)
    return plain_questions.ask(question)


def _card(talk: Dialogue, question: Question[Any]) -> Asking[Kind | str | None]:
    """The kind of the next card, which is then in hand, or else the question's other answer."""
    game, others = talk.game, question.entry.get("others", [])
    kinds = zero_cost.DISCARDED if isinstance(question, zero_cost.KindAtCostZero) else MARKET_KINDS
    is_first_bought = isinstance(question, buy.KindBought) and question.slot.row == game.rules.turn.first_row

    def forms() -> list[Form]:
        own = [table_forms.strife_form(game.rules) if verb == "strife" else bare(verb) for verb in others]
        return [*own, *card_forms.card_forms(kinds, game.rules, takes_two=is_first_bought)]

    prompt = Prompt(question, forms, [*kinds_on_offer(kinds), *offered(others)])
    ahead: list[Any] = talk.ahead[type(question)]
    told: Told = ahead.pop(0) if ahead else (yield from prompt.ask())
    if told[VERB] in others:
        talk.ahead[strife.WhichColours] += [told["strife"]] if "strife" in told else []
        talk.hand = CardInHand(game, talk.deck, face_from({"kind": Kind.TOPPLE}))  # a one-off Toppling asks about it
        return None if told[VERB] == "empty" else str(told[VERB])
    if "next_number" in told:
        check_not_in_play(game, told["next_number"], beside=told["number"])
        ahead.append({VERB: told[VERB], "number": told["next_number"]})
    talk.hand = yield from pick_up(game, talk.deck, told, kinds)
    talk.hand.record()
    return talk.hand.face.kind


def _unrest_added(talk: Dialogue, question: attack.AddedUnrest) -> Asking[int]:
    said = talk.hand.said
    if "x" in said and said.keys() & {"adds_unrest", "unrest_is_x"} and not talk.hand.face.by_text:
        return without_asking(said["adds_unrest" if "adds_unrest" in said else "x"])
    return plain_questions.ask(question)


def _is_x_zero(talk: Dialogue, question: attack.IsXZero) -> Asking[bool]:
    said = talk.hand.said
    if not said.keys() & {"x", "x_is_zero"}:
        said["x_is_zero"] = yield from plain_questions.ask(question)
    return bool(said["x"] == 0 if "x" in said else said["x_is_zero"])


def _learn(talk: Dialogue, card: CardInPlay, **facts: object) -> None:
    """Teach the deck some facts of a card in play. Any that it knows already stay as they are."""
    if (known := talk.deck.get(card.face.number)) and known.kind is card.kind:
        face = face_from(facts | known_facts(known))
        teach(talk.game, talk.deck, face if known.faction else card_facts.by_side(face, next(iter(card.icons), "none")))


def _of_a_card_in_play(talk: Dialogue, question: slave_revolt.RevoltIcons | extorting_diaz.HasIncome) -> Asking[Any]:
    answer = yield from plain_questions.ask(question, about=[question.card.face.number])
    if answer == "fixed":
        _learn(talk, question.card, fixed_income=True)
    elif isinstance(question, slave_revolt.RevoltIcons) and answer:
        _learn(talk, question.card, revolt_prestige=answer)
    return answer


def _faction(talk: Dialogue, question: strife.FactionOf) -> Asking[str]:
    """A line can go on to give the colours of the later cards."""
    cards, ahead = [question.card, *question.later], talk.ahead[strife.FactionOf]
    if not ahead:
        spelt = plain_questions.choice_words(question, question.choices())
        told = yield from Prompt(
            question,
            lambda: [table_forms.several("colours", spelt, size) for size in dict.fromkeys([1, len(cards)])],
            offered(question.choices()),
            about=[card.face.number for card in cards],
        ).ask()
        ahead += told["colours"]
    colour = question.choices()[question.choices().index(ahead.pop(0))]
    _learn(talk, question.card, faction=colour)
    return colour


def _colours(talk: Dialogue, question: strife.WhichColours) -> Asking[Sequence[str]]:
    rules = talk.game.rules
    offers = offered(offers_for(["colours"], CardFace(kind=Kind.HEADLINE), rules))
    colours = card_forms.holes(rules)["strife"].type
    told = yield from Prompt(question, lambda: [one_slot("strife", colours)], offers).ask()
    return tuple(told["strife"])


def _dearest(question: named_cards.Offers) -> Asking[Sequence[Slot]]:
    """The player settles a tie of costs by eye, so one slot is enough."""
    labels = [question.fill(question.entry["each"], slot=slot) for slot in question.slots]
    spelt = Word({label: [label, label, label.replace(" cost", ""), str(nth)] for nth, label in enumerate(labels, 1)})
    told = yield from Prompt(
        question,
        lambda: [one_slot("slot", spelt), bare("none")],
        [*(Offer(label, label) for label in labels), *offered(["none"])],
    ).ask()
    return [question.slots[labels.index(told["slot"])]] if "slot" in told else []


def _own_roll(talk: Dialogue, question: dice.OwnRoll) -> Asking[int]:
    """One line can give both rows. After an undo, yes keeps all that was rolled."""
    following = question.following if isinstance(question, dice.RowTotal) else None
    earlier = [total for total in (question.earlier, following) if question.earlier and total]
    told = yield from Prompt(
        question,
        lambda: table_forms.roll_forms(question.possible, earlier, takes_two=following is not None),
        offered([*["yes"] * bool(earlier), *map(str, question.possible)]),
    ).ask()
    first, *rest = map(int, told["totals"])
    talk.ahead[dice.RowTotal] += rest
    return first
