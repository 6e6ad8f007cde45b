"""The one dialogue: it answers each question of the rules from what it has been told, and asks the player the rest."""

from collections.abc import Sequence
from typing import Any

from diaz_assist.core.cards.facts import LASTING, face_from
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
from diaz_assist.core.engine import card_edits, his_cards, one_off
from diaz_assist.core.model import dice, questions
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.questions import Asking, Question, without_asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind
from diaz_assist.dialogue import card_editor, card_facts, plain_questions, targets, your_totals
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.card_lessons import teach_more
from diaz_assist.dialogue.card_line import pick_up
from diaz_assist.dialogue.card_offers import colour_pairs
from diaz_assist.dialogue.offers import kind_offers, offer, term_offer, verb_offer, word_for
from diaz_assist.dialogue.plain_questions import given, one_slot
from diaz_assist.dialogue.prompts import AboutACard, Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import answer_forms, card_forms
from diaz_assist.language.forms import Form, Keyword
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare


def answer(talk: Dialogue, question: Question[Any]) -> Asking[Any]:
    match question:
        case buy.KindBought() | hand.KindInHand() | zero_cost.KindAtCostZero() | one_off.WhatToDecide():
            return _card(talk, question)
        case strife.FactionOf():
            return _faction(talk, question)
        case _ if talk.ahead.has(question):
            return without_asking(talk.ahead.take(question))
        case his_cards.RestOfCard() if question.side_up:
            return talk.hand.look_with_side_up(question, question.side_up)
        case questions.Look():
            return talk.hand.look(question)
        case attack.IsXZero():
            return _is_x_zero(talk, question)
        case attack.AddedUnrest():
            return _unrest_added(talk, question)
        case attack.CanHitHacendado():
            return _can_hit_hacendado(talk, question)
        case ties.Eligible():
            return targets.first_legal(talk, question.search)
        case attack.WhichWent():
            return targets.which_went(talk, question)
        case ties.YourPrestige():
            return your_totals.compare(talk, question)
        case named_cards.Offers():
            return _dearest(question)
        case strife.WhichColours():
            return _colours(talk, question)
        case slave_revolt.RevoltIcons() | extorting_diaz.HasIncome():
            return _of_a_card_in_play(talk, question)
        case card_edits.Reprint():
            return card_editor.edit(question.face, talk.context.rules, LASTING)
        case dice.OwnRoll():
            return _own_roll(talk, question)
    return plain_questions.ask(question)


def _card(talk: Dialogue, question: Question[Any]) -> Asking[Kind | str | None]:
    """The kind of the next card, which is then in hand, or else the question's other answer."""
    game, others = talk.context, question.entry.get("others", [])
    kinds = zero_cost.DISCARDED if isinstance(question, zero_cost.KindAtCostZero) else MARKET_KINDS
    is_first_bought = isinstance(question, buy.KindBought) and question.slot.row == game.rules.turn.first_row

    def forms() -> list[Form]:
        own = [answer_forms.strife_form(game.rules) if verb == "strife" else bare(verb) for verb in others]
        return [*own, *card_forms.card_forms(kinds, game.rules, takes_two=is_first_bought)]

    prompt = Prompt(
        question, forms, lambda: [*kind_offers(kinds), *map(verb_offer, others)], card=AboutACard(game.rules, kinds)
    )
    told = talk.cards_ahead.pop(type(question), None) or (yield from prompt.ask())
    if told.verb in others:
        if told.strife:
            talk.ahead.put(strife.WhichColours, told.strife)
        talk.hand = CardInHand(game, talk.deck, face_from({"kind": Kind.TOPPLE}))  # a one-off Toppling asks about it
        return None if told.verb == "empty" else told.verb
    if told.next_number:
        if told.next_number == told.number:
            raise Impossible(say("deck", "same-number"))
        card_facts.check_not_in_play(game, told.next_number)
        talk.cards_ahead[buy.KindBought] = Told(told.verb, number=told.next_number)
    talk.hand = yield from pick_up(talk, told, kinds)
    talk.hand.record()
    return talk.hand.face.kind


def _unrest_added(talk: Dialogue, question: attack.AddedUnrest) -> Asking[int]:
    said = talk.hand.said
    if said.x is not None and not talk.hand.face.by_text:
        if said.adds_unrest is not None:
            return without_asking(said.adds_unrest)
        if said.unrest_is_x:
            return without_asking(said.x)
    return plain_questions.ask(question)


def _is_x_zero(talk: Dialogue, question: attack.IsXZero) -> Asking[bool]:
    hand = talk.hand
    if hand.said.x is not None:
        return hand.said.x == 0
    if hand.x_is_zero is None:
        hand.x_is_zero = yield from plain_questions.ask(question)
    return bool(hand.x_is_zero)


def _can_hit_hacendado(talk: Dialogue, question: attack.CanHitHacendado) -> Asking[bool | None]:
    """`only` says that the card has no other condition, but it says nothing about your gold."""
    said = talk.hand.said
    if said.no_gold:
        return without_asking(False)
    if not talk.context.knows_diaz:
        return without_asking(None)
    if said.only and not question.face.steals:
        return without_asking(True)
    return plain_questions.ask(attack.CanHitHacendado(question.face, closed=said.only))


def _of_a_card_in_play(talk: Dialogue, question: slave_revolt.RevoltIcons | extorting_diaz.HasIncome) -> Asking[Any]:
    answer = yield from plain_questions.ask(question, about=[question.card.face.number])
    if answer == "fixed":
        teach_more(talk.context, talk.deck, question.card, fixed_income=True)
    elif isinstance(question, slave_revolt.RevoltIcons) and answer:
        teach_more(talk.context, talk.deck, question.card, revolt_prestige=answer)
    return answer


def _faction(talk: Dialogue, question: strife.FactionOf) -> Asking[str]:
    """A line can go on to give the colours of the later cards."""
    cards, colours = [question.card, *question.later], question.choices()
    if not talk.ahead.has(question):
        spelt = plain_questions.choice_words(question, colours)
        told = yield from Prompt(
            question,
            lambda: [answer_forms.several("colours", spelt, size) for size in dict.fromkeys([1, len(cards)])],
            lambda: [term_offer(Told("colours", colours=(colour,)), colour) for colour in colours],
            about=[card.face.number for card in cards],
        ).ask()
        talk.ahead.put(strife.FactionOf, *given(told.colours))
    colour = colours[colours.index(talk.ahead.take(question))]
    teach_more(talk.context, talk.deck, question.card, faction=colour)
    return colour


def _colours(talk: Dialogue, question: strife.WhichColours) -> Asking[Sequence[str]]:
    rules = talk.context.rules
    colours = card_forms.holes(rules)["strife"].type
    told = yield from Prompt(
        question, lambda: [one_slot("strife", colours)], lambda: colour_pairs(rules, "strife")
    ).ask()
    return given(told.strife)


def _dearest(question: named_cards.Offers) -> Asking[Sequence[Slot]]:
    """The player settles a tie of costs by eye, so one slot is enough."""
    labels = [question.fill(question.entry["each"], slot=slot) for slot in question.slots]
    spelt = Keyword(
        {label: [label, label, label.replace(" cost", ""), str(nth)] for nth, label in enumerate(labels, 1)}
    )
    told = yield from Prompt(
        question,
        lambda: [one_slot("slot", spelt), bare("none")],
        lambda: [*(offer(Told("slot", slot=label), label) for label in labels), verb_offer("none")],
    ).ask()
    return [question.slots[labels.index(told.slot)]] if told.slot else []


def _own_roll(talk: Dialogue, question: dice.OwnRoll) -> Asking[int]:
    """One line can give both rows. After an undo, yes keeps all that was rolled."""
    following = question.following if isinstance(question, dice.RowTotal) else None
    earlier = tuple(total for total in (question.earlier, following) if question.earlier and total)
    keep = [offer(Told("totals", totals=earlier), word_for("yes"))] if earlier else []
    told = yield from Prompt(
        question,
        lambda: answer_forms.roll_forms(question.possible, earlier, takes_two=following is not None),
        lambda: [*keep, *(offer(Told("totals", totals=(total,)), str(total)) for total in question.possible)],
    ).ask()
    first, *rest = given(told.totals)
    talk.ahead.put(dice.RowTotal, *rest)
    return first
