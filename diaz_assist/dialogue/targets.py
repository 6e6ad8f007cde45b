"""Finding his target: the list proposes a card, and the player, who sees the whole table, has the last word."""

from typing import Literal

from diaz_assist.core.clauses import attack, extorting_diaz, ties
from diaz_assist.core.clauses.ties import Cards, Group, Search
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.descriptions import figures
from diaz_assist.core.model.orders import in_brief
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.dialogue import your_cards
from diaz_assist.dialogue.offers import card_offers, offer
from diaz_assist.dialogue.plain_questions import NONE, choice_offers, choice_words, given, one_slot, which_card
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.dialogue.target_list import TargetList
from diaz_assist.dialogue.target_questions import (
    CORRECT,
    LEGAL,
    MINE,
    NO,
    SECTION,
    YOURS,
    AnyOther,
    HighestLegal,
    WhereItGoes,
    prompt_for,
)
from diaz_assist.language.add_forms import ADD, ANOTHER
from diaz_assist.language.answer_forms import numbers
from diaz_assist.language.forms import Keyword, OnTable
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.tokens import words_of
from diaz_assist.language.told import Told
from diaz_assist.text import capital


def first_legal(talk: Dialogue, search: Search) -> Asking[Cards | CardInPlay | Literal["yours"]]:
    """The answer to `ties.Eligible`. Each answer that does not settle it changes the list, which is sorted again."""
    game = talk.context
    if not search.is_for_further_target:
        talk.passed_over.clear()
    listed = TargetList(game, search, talk.passed_over)
    while True:
        yield from listed.sort()
        if listed.cards and listed.cards[0].id in listed.accepted:
            named = listed.cards[0]
        else:
            asked = _question(game, listed)
            if not (asked.pickable or asked.your_kinds):
                return []
            told = yield from prompt_for(game, asked).ask()
            if told.verb == YOURS:
                return "yours"
            if told.verb == NONE and asked.your_kind and (yield from _looks_further(listed)):
                continue
            if told.verb in (NONE, "hacendado"):
                return []
            if told.verb == NO:
                listed.passed_over.add(listed.cards[0].id)
                continue
            if told.verb in (ADD, CORRECT) or told.said.keys() & your_cards.FIGURES:
                listed.accepted |= yield from _record(talk, told)
                continue
            named = yield from _named(game, told, asked.pickable)
        if target := (yield from _target_from(game, listed, named)):
            return target


def _question(game: Context, listed: TargetList) -> WhereItGoes:
    cards = listed.cards
    is_open = not (cards and listed.can_propose(Group.of(cards[0])))
    note = "" if is_open else _note(game, listed, cards[0])
    return WhereItGoes(game.table, listed.search, cards, note, ties.all_ruled_out(game, listed.search), is_open)


def _note(game: Context, listed: TargetList, card: CardInPlay) -> str:
    """For a card of yours, the figures on record. For one of his, what puts it first."""
    if card.side is Side.YOU:
        return "" if card.kind is Kind.ENTERPRISE and card.cubes is None else ", ".join(figures(game.table, card))
    if any(not ties.outranks(card, other) for other in listed.tier_of(card).cards[1:]):
        return say(SECTION, "tied")
    search = listed.search._replace(closed=listed.search.closed | listed.passed_over)
    return in_brief(each for each in ties.reasons_for(game, search, card) if not isinstance(each, ties.FirstInHisOrder))


def _looks_further(listed: TargetList) -> Asking[bool]:
    """None, to a question about a card of yours, says nothing about your other kinds or about his cards."""
    listed.pass_over_group_of(listed.cards[0])
    kinds = [group.kind for group in listed.search.groups_of(Side.YOU)]
    his = [card for card in listed.cards if card.side is Side.DIAZ]
    if not ((kinds or his) and (yield from AnyOther(kinds, his).ask())):
        return False
    if not kinds and len(his) == 1:
        listed.accepted.add(his[0].id)
    return True


def _named(game: Context, told: Told, pickable: Cards) -> Asking[CardInPlay]:
    if told.verb == MINE:
        raise Refusal(say(SECTION, "whose-mine"), wants_another_answer=True)
    fitting = [card.id for card in pickable if card.id in given(told.card)]
    if not fitting or any(part.verb != LEGAL for part in told.then):
        raise Refusal(say(SECTION, "not-listed"), wants_another_answer=True)
    return which_card(game, fitting)


def _record(talk: Dialogue, told: Told) -> Asking[set[int]]:
    """Add or correct cards of yours. Returns their ids if the line ends with a yes."""
    game, ids = talk.context, set[int]()
    for part in told.parts:
        if part.verb == LEGAL:
            return ids
        if part.verb in (ADD, ANOTHER):
            ids.add((yield from your_cards.add(talk, part, is_at_list=True)))
            continue
        card, part = yield from your_cards.whole_figures(game, part, game.table.yours())
        if card.side is Side.DIAZ:
            raise Refusal(say(SECTION, "his-figures"), wants_another_answer=True)
        yield from your_cards.correct(game, card, part)
        ids.add(card.id)
    return set()


def _target_from(game: Context, listed: TargetList, card: CardInPlay) -> Asking[CardInPlay | None]:
    """His target, once the player has picked `card`. None if the list must first be sorted again."""
    if card not in listed.cards:  # it was ruled out, but the player knows better
        return card
    listed.accept(card)
    target: CardInPlay | None = card
    if rivals := listed.rivals_of(card):
        if not listed.tier_of(card).is_sorted:
            return None
        target = yield from _break_tie(game, listed.search, [card, *rivals])
    if target and (yield from _has_lost_its_cube(game, listed, target)):
        listed.accepted.add(target.id)
        return None
    return target


def _break_tie(game: Context, search: Search, tied: Cards) -> Asking[CardInPlay | None]:
    """None if the player gives their numbers instead."""
    rule = ties.ByEye(search._replace(groups=[Group.of(tied[0])])).rule
    told = yield from Prompt(
        HighestLegal(tied, rule),
        lambda: [one_slot("card", OnTable(tied, len(tied))), numbers(len(tied))],
        lambda: card_offers(tied),
    ).ask()
    if told.card:
        return (yield from which_card(game, told.card))
    for card, number in zip(tied, given(told.numbers), strict=True):
        game.change(card, number=number)
    return None


def _has_lost_its_cube(game: Context, listed: TargetList, card: CardInPlay) -> Asking[bool]:
    """An Enterprise of his may come first only by your Extortion cube, and your Troop may have gone unseen."""
    rests_on_your_cube = (
        card.extorted and card.cubes and len(listed.left_in(Group.of(card))) > listed.search.targets_left
    )
    return bool(rests_on_your_cube) and not (yield from extorting_diaz.confirm_your_troop(game, card))


def which_went(talk: Dialogue, asked: attack.WhichWent) -> Asking[CardInPlay | None]:
    """A card is given by its name. A place in a list could be taken for the number of his next card."""
    turned_down = talk.passed_over if asked.had_one_target else set()
    cards = {str(card.id): card for card in asked.cards if card.id not in turned_down}
    if not cards:
        return None
    spellings = {name: _spellings(card) for name, card in cards.items()}
    told = yield from Prompt(
        asked,
        lambda: [one_slot("choice", Keyword({**spellings, **choice_words(asked, [None]).spellings}))],
        lambda: [
            *(offer(Told("choice", choice=name), card.title, capital(card.title)) for name, card in cards.items()),
            *choice_offers(asked, [None]),
        ],
    ).ask()
    return None if told.choice == NONE else cards[given(told.choice)]


def _spellings(card: CardInPlay) -> list[str]:
    return list(filter(words_of, [card.title, card.title, card.label, card.face.name, *card.face.name.split()[:1]]))
