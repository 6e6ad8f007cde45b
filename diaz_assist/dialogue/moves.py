"""The move that a line at the menu begins."""

from contextlib import suppress
from dataclasses import replace

from diaz_assist.core.clauses import zero_cost
from diaz_assist.core.engine import by_hand, corrections, extortions, his_turn, hits, knock_ons, your_turn
from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model.context import GameOver
from diaz_assist.core.model.events import DiceSet, Noted, PlayedAs
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.questions import Asking, OwnWords, Question, WhichCard
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Regime
from diaz_assist.dialogue import your_cards, your_hits, your_totals
from diaz_assist.dialogue.card_line import pick_up, with_number_confirmed
from diaz_assist.dialogue.plain_questions import choice_words, given
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import menu_forms
from diaz_assist.language.forms import Form
from diaz_assist.language.menu_forms import DONE
from diaz_assist.language.told import Told

SECTION = "menu"


class YourHacendado(OwnWords):
    optional = True
    is_name = True


class WhichIsLost(WhichCard, varies_by="has_unlisted"):
    has_unlisted: bool


class Note(OwnWords):
    optional = True


_MOVES = {
    "done": Move.DIAZ,
    "zero": Move.COST_0,
    "headline": Move.HEADLINE,
    "topple": Move.TOPPLE,
    "regime": Move.REGIME,
    "add": Move.YOUR_CARDS,
    "lose": Move.YOUR_CARDS,
    "me": Move.YOUR_PRESTIGE,
    "me-changed": Move.YOUR_PRESTIGE,
    "tie": Move.PICK,
    "fix": Move.FIX,
    "note": Move.NOTE,
    "dice": Move.DICE,
}
"""What the log calls the step that each verb begins. Any other is a hit, unless it is about a card of yours."""


def make(talk: Dialogue, told: Told) -> Asking[Move]:
    """A move that ends with done is one step with his turn, so that its orders stay in view."""
    further = tuple(part for part in told.then if part.verb != DONE)
    lines = [replace(told, then=further), *told.then[len(further) :]]
    with suppress(GameOver):
        for line in lines:
            move = _MOVES.get(line.verb, Move.HIT)
            move = (yield from _make(talk, line)) or move
            yield from knock_ons.settle(talk.context)
    return move


def fill_vacancies(talk: Dialogue) -> Asking[Move]:
    yield from hits.fill_vacancies(talk.context)
    return Move.HIT


def name_hacendado(talk: Dialogue) -> Asking[Move]:
    talk.context.record(PlayedAs(name=(yield from YourHacendado().ask())))
    return Move.HACENDADO


def forms(table: Table, rules: Switches) -> list[Form]:
    fix = corrections.FixWhat(table)
    if table.winner:
        return [menu_forms.note_form()]
    return menu_forms.menu_forms(table, rules, choice_words(fix, fix.choices()))


def _make(talk: Dialogue, told: Told) -> Asking[Move | None]:
    game = talk.context
    match told.verb:
        case "done":
            yield from hits.fill_vacancies(game)
            your_turn.end(game)
            yield from his_turn.play(game)
        case "zero":
            told = yield from with_number_confirmed(talk, told)
            if told.said:
                talk.cards_ahead[zero_cost.KindAtCostZero] = told
            yield from his_turn.discard_at_cost_0(game)
        case "headline" | "topple" as kind:
            yield from _bought(talk, Kind(kind), told)
        case "regime":
            game.set_regime(Regime(told.regime or (yield from your_turn.RegimeNow().ask())))
        case "add":
            for part in told.parts:
                yield from your_cards.add(talk, part)
        case "lose":
            yield from _lose(talk, told)
        case "figures" | "correct":
            return (yield from _change_cards(talk, told))
        case "me":
            yield from your_totals.set_totals(game, told)
        case "me-changed":
            your_totals.change_totals(game, given(told.more_points))
        case "tie":
            yield from by_hand.pick(game)
        case "fix":
            if told.what:
                talk.ahead.put(corrections.FixWhat, corrections.Fix(told.what))
            if told.regime:
                talk.ahead.put(corrections.FixWhat, corrections.Fix.REGIME)
                talk.ahead.put(corrections.RightRegime, Regime(told.regime))
            yield from corrections.fix(game)
        case "note":
            if text := told.note or (yield from Note().ask()):
                game.record(Noted(text=text))
        case "dice":
            game.record(DiceSet(own=not game.table.own_dice))
        case verb:
            if verb == "hit":
                how = yield from your_hits.ask(talk, told)
                told = replace(told | how, verb=how.verb)
            return (yield from your_hits.hit(talk, Hit(told.verb), told))
    return None


def _bought(talk: Dialogue, kind: Kind, told: Told) -> Asking[None]:
    """A Headline or a Topple of yours."""
    told = yield from with_number_confirmed(talk, told)
    talk.hand = yield from pick_up(talk, replace(told, kind=kind), [kind])
    talk.hand.record()
    if kind is Kind.TOPPLE:
        if told.starts is not None:
            talk.ahead.put(your_turn.StartsToppling, told.starts)
        yield from your_turn.buy_topple(talk.context)
    elif told.starts is False:
        yield from your_turn.decline_headline(talk.context)
    else:
        yield from your_turn.play_headline(talk.context)


def _lose(talk: Dialogue, told: Told) -> Asking[None]:
    """An Enterprise that is not listed is known by the Troop of his that stands on it."""
    table = talk.context.table
    cards = [*table.yours(), *(troop for card in extortions.unlisted(table) for troop in table.troops_on(card))]
    if not (cards := [card for card in cards if not told.card or (card.on or card.id) in told.card]):
        raise Impossible(say(SECTION, "none-listed"))
    asked = WhichIsLost(cards, has_unlisted=any(card.on for card in cards))
    card = cards[0] if told.card and len(cards) == 1 else (yield from Question.ask(asked))
    yield from extortions.lose(talk.context, table.cards[card.on or card.id])


def _change_cards(talk: Dialogue, told: Told) -> Asking[Move]:
    game, moves, yours = talk.context, [], talk.context.table.yours()
    if not (yours or told.card):
        raise Impossible(say(SECTION, "none-listed"))
    for part in told.parts:
        card, figures = yield from your_cards.whole_figures(game, part, yours)
        moves.append((yield from your_hits.change(talk, card, figures)))
    return Move.HIT if Move.HIT in moves else Move.YOUR_CARDS
