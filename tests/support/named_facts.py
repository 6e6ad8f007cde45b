"""Lay out a made-up table, and play one step on it from named facts.

Facts are a dict from a question's class to its answer. Write a card as its id and a term as its word. An answer can
also be `InTurn(first, second)` or a function of the question. A step fails if it asks for a fact that is neither given
nor in `UNEVENTFUL`, if it never asks for one that is given, or if an answer is not among the question's choices.
"""

from dataclasses import dataclass

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import attack, bull_bear, buy, hand, named_cards, strife, ties, toppling, zero_cost
from diaz_assist.core.clauses.extorting_diaz import YourTroopsRegime
from diaz_assist.core.clauses.headline import YourHeadlinesRegime
from diaz_assist.core.engine import extortions, his_cards, hits, one_off, steps, your_turn
from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.questions import AnyOf, OneOf, WhichIcons
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.core.rulebook.terms import NO_FACTION, Kind, NamedCard, Prestige, Regime

UNEVENTFUL = {
    your_turn.Unrecorded: (),
    your_turn.MoreHits: False,
    your_turn.TableMatches: True,
    dice.RowTotals: (7, 7),
    his_cards.RestOfCard: {},
    bull_bear.BullOrBear: None,
    attack.Harm: None,
    attack.OtherEffects: (),
    attack.VictimsPrestige: {},
    named_cards.ItsOwnRegime: None,
    YourHeadlinesRegime: None,
    YourTroopsRegime: None,
    extortions.StillInPlace: True,
    strife.StrifeOnCard: NO_FACTION,
    ties.Figures: lambda asked: [getattr(card, asked.figure) or 0 for card in asked.cards],
    ties.ItsFace: None,
    toppling.Modifier: 0,
    zero_cost.AtCostZero: None,
}
"""The answers that mean "nothing more to tell", which a test need not give."""


class InTurn(list):
    """A different answer each time that the question is asked."""

    def __init__(self, *answers):
        super().__init__(answers)


def his(id, kind, **fields):
    return CardInPlay.of(id=id, side="diaz", kind=kind, **{"name": f"H{id}", "prestige": {}, **fields})


def yours(id, kind, **fields):
    return CardInPlay.of(id=id, side="you", kind=kind, **{"name": f"Y{id}", **fields})


def house(**tables):
    return Switches.model_validate({name: old | tables.get(name, {}) for name, old in standard().model_dump().items()})


def aim(*kinds, named=None, **rest):
    """What an Orange or Black card can hit."""
    return attack.Aim(kinds=list(map(Kind, kinds)), named=named and NamedCard(named), **rest)


def ids(cards):
    return [card.id for card in cards]


def reason(order, class_):
    """The order's one reason of that class, or None."""
    return next((each for each in order.reasons if isinstance(each, class_)), None)


def is_ruling(order):
    return order.as_event().ruling


def cites(order):
    return order.as_event().clauses


@dataclass
class Scene:
    """A step that has been played."""

    game: Context
    questions: list
    result: object

    @property
    def table(self):
        return self.game.table

    @property
    def cards(self):
        return self.table.cards

    def orders(self, class_):
        return [order for order in self.game.orders if isinstance(order, class_)]

    def order(self, class_):
        """The one order of that class."""
        found = self.orders(class_)
        assert len(found) == 1, f"expected one {class_} in {self.game.orders}"
        return found[0]

    def events(self, class_):
        return [event for event in self.game.events if isinstance(event, class_)]

    def asked(self, class_):
        return [question for question in self.questions if type(question) is class_]

    def need(self, type_):
        """The least Prestige of that type that would now topple him."""
        return toppling.to_topple(self.table, self.game.rules)[Prestige(type_)]


def lay_out(*cards, regime="anarchy", grudge=(), turn=1, topples=4, rules=None, seed=None, **context):
    """A game at the start of a step. Cards need the ids 1, 2, 3..., and with no seed the dice are facts."""
    table = Table(turn=turn, regime=Regime(regime), topples=topples, grudge=_icons(dict(grudge)))
    for card in cards:
        table = table.after(Gained(card=card))
    return Context(table, rules or standard(), seed, **context)


def _icons(points):
    return {Prestige(type_): count for type_, count in points.items()}


def _chosen(question, value):
    for choice in question.choices():
        card = choice.card if isinstance(choice, extortions.TroopIsOn) else choice
        if value == (card.id if isinstance(card, CardInPlay) else choice):
            return choice
    raise AssertionError(f"{value!r} is not a choice of {question!r}")


def _typed(game, question, value):
    """A fact as a test writes it, in the type that the question wants."""
    match question:
        case OneOf():
            return _chosen(question, value)
        case AnyOf():
            return tuple(_chosen(question, each) for each in value)
        case WhichIcons() if isinstance(value, dict):
            return _icons(value)
        case his_cards.RestOfCard():
            return CardFace(**vars(question.face) | value)
        case ties.Eligible() if not isinstance(value, ties.FirstLegal):
            return [game.table.cards[id] for id in value if id not in question.search.closed]
        case ties.YourPrestige():  # given as your totals
            return question.among(_icons(value))
        case your_turn.Unrecorded():
            return list(map(your_turn.News, value))
    return value


def run(procedure, game, facts):
    """Play `procedure(game)` to its end."""
    waiting = {class_: list(fact) for class_, fact in facts.items() if isinstance(fact, InTurn)}
    known, questions, asking, answer = UNEVENTFUL | facts, [], procedure(game), None
    while True:
        try:
            question = asking.send(answer)
        except StopIteration as stop:
            scene = Scene(game, questions, stop.value)
            break
        questions.append(question)
        class_ = type(question)
        assert len(questions) < 200, f"keeps asking {question!r}"
        assert class_ in known and waiting.get(class_) != [], f"no fact answers {question!r}"
        fact = waiting[class_].pop(0) if class_ in waiting else known[class_]
        answer = _typed(game, question, fact(question) if callable(fact) else fact)
    unused = [class_.__name__ for class_ in facts if waiting.get(class_) or not scene.asked(class_)]
    assert not unused, f"never asked for {unused}"
    for message in (*questions, *game.orders):
        assert_whole(message)
    return scene


def assert_whole(message):
    """No field is None unless its type allows that."""
    for class_ in type(message).__mro__:
        for name, type_ in vars(class_).get("__annotations__", {}).items():
            if name in message.field_names and "None" not in str(type_) and "Optional" not in str(type_):
                assert getattr(message, name) is not None, f"{message!r} lacks its {name}"


def step(move, facts, *cards, **table):
    """One entry of the menu."""
    return run(steps.next_step, lay_out(*cards, **table), {steps.Menu: move, **facts})


def his_turn(kinds, facts, *cards, **table):
    """His turn, in which he buys cards of `kinds`. None is an empty slot."""
    return step("diaz", {buy.KindBought: InTurn(*kinds), **facts}, *cards, **table)


def bought(kind, facts, *cards, **table):
    """His turn with one card, and an empty slot in the other row."""
    return his_turn([kind, None], facts, *cards, **table)


def hit(how, facts, *cards, **table):
    """You do something to him on your turn."""
    return step("hit", {hits.WhichHit: how, **facts}, *cards, **table)


def from_hand(kind, facts, *cards, **table):
    """One card enters his hand on your turn."""
    return hit("hand", {hand.KindInHand: kind, **facts}, *cards, **table)


def topple(total, facts, *cards, **table):
    """You start a Toppling with `total` Prestige."""
    return step("topple", {your_turn.StartsToppling: True, toppling.YourTotal: total, **facts}, *cards, **table)


def without_table(matter, facts, **table):
    """A one-off decision, where his cards are not on record."""
    return run(one_off.decide, lay_out(knows_diaz=False, **table), {one_off.WhatToDecide: matter, **facts})
