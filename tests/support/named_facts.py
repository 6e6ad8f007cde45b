"""Lay out a made-up table, and play one step on it from named facts.

Facts are a dict from a question's class to its answer. Write a card on the table as its id and a term as its word. An
answer can also be `InTurn(first, second)` or a function of the question. Every look at the card that is being played
is answered by one fact, `Look: Face(...)`. A step fails if it asks for a fact that is neither given nor in
`UNEVENTFUL`, if it never asks for one that is given, or if an answer is not among the question's choices.
"""

from contextlib import suppress
from dataclasses import dataclass

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import attack, buy, hand, ties, toppling, zero_cost
from diaz_assist.core.engine import by_hand, corrections, extortions, hits, knock_ons, one_off, your_turn
from diaz_assist.core.engine import his_turn as diaz_turn
from diaz_assist.core.model import dice, your_prestige
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context, GameOver
from diaz_assist.core.model.events import Gained, PileSet
from diaz_assist.core.model.questions import Look, OneOf, WhichIcons
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime


class Face(dict):
    """All that is printed on the card that is being played, apart from its kind."""


class InTurn(list):
    """A different answer each time that the question is asked, or a different face for each card."""

    def __init__(self, *answers):
        super().__init__(answers)


UNEVENTFUL = {
    Look: Face(),
    dice.RowTotal: 7,
    attack.CanHitHacendado: True,
    extortions.StillInPlace: True,
    ties.CubesOn: 0,
}
"""The answers that mean "nothing more to tell", which a test need not give."""
REVEALS = (buy.KindBought, hand.KindInHand, zero_cost.KindAtCostZero, one_off.WhatToDecide)


def his(id, kind, **fields):
    return CardInPlay.of(id=id, side="diaz", kind=kind, **{"name": f"H{id}", "prestige": {}, **fields})


def yours(id, kind, **fields):
    return CardInPlay.of(id=id, side="you", kind=kind, **{"name": f"Y{id}", **fields})


def house(**tables):
    return Switches.model_validate({name: old | tables.get(name, {}) for name, old in standard().model_dump().items()})


def hitting(*kinds, **facts):
    """The face of an Orange or Black card."""
    return Face(hits=kinds, **facts)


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
        return [question for question in self.questions if isinstance(question, class_)]

    def need(self, type_):
        """The least Prestige of that type that would now topple him."""
        return toppling.to_topple(self.table, self.game.rules)[Prestige(type_)]


def lay_out(*cards, regime="anarchy", grudge=(), you_have=(), pile=(None, None), turn=1, topples=4, **context):
    """A game at the start of a step. Cards need the ids 1, 2, 3..., and with no `seed` the dice are facts.

    `pile` is the top of the Bull-Bear pile, and whether a Depression is on.
    """
    table = Table(
        turn=turn,
        regime=Regime(regime),
        topples=topples,
        grudge=_icons(dict(grudge)),
        pile=PileSet(top=pile[0], depression=pile[1]),
    )
    if you_have:
        table = table.after(your_prestige.counted(None, _icons(you_have)))
    for card in cards:
        table = table.after(Gained(card=card))
    return Context(table, **{"rules": standard(), "seed": None} | context)


def _icons(points):
    return {Prestige(type_): count for type_, count in points.items()}


def _chosen(question, value):
    for choice in question.choices():
        if value == (choice.id if isinstance(choice, CardInPlay) else choice):
            return choice
    raise AssertionError(f"{value!r} is not a choice of {question!r}")


def _typed(game, question, value):
    """A fact as a test writes it, in the type that the question wants."""
    match question:
        case OneOf():
            return _chosen(question, value)
        case WhichIcons():
            return _icons(value)
        case ties.Eligible() if isinstance(value, list):
            return [game.table.cards[id] for id in value if id not in question.search.closed]
        case ties.YourPrestige():  # given as your totals
            return question.among(_icons(value))
        case _ if isinstance(question, REVEALS) and value in list(Kind):
            return Kind(value)
    return value


def run(procedure, game, facts):
    """Play `procedure(game)` to its end."""
    waiting = {class_: list(fact) for class_, fact in facts.items() if isinstance(fact, InTurn)}
    known, questions, asking, answer = UNEVENTFUL | facts, [], procedure(game), None
    kind, in_hand = Kind.ORANGE, None  # no rule reads the kind of a card that you play

    def fact_for(class_, question):
        assert class_ in known and waiting.get(class_) != [], f"no fact answers {question!r}"
        fact = waiting[class_].pop(0) if class_ in waiting else known[class_]
        return fact(question) if callable(fact) else fact

    while True:
        try:
            question = asking.send(answer)
        except StopIteration as stop:
            scene = Scene(game, questions, stop.value)
            break
        questions.append(question)
        assert len(questions) < 200, f"keeps asking {question!r}"
        if isinstance(question, Look):
            answer = in_hand = in_hand or CardFace(**{"kind": kind, "prestige": {}} | fact_for(Look, question))
        else:
            answer = _typed(game, question, fact_for(type(question), question))
        if isinstance(question, REVEALS):
            kind, in_hand = answer if isinstance(answer, Kind) else kind, None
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


def _end_your_turn(game):
    your_turn.end(game)
    yield from diaz_turn.play(game)


def _change_regime(game):
    game.set_regime((yield from your_turn.RegimeNow().ask()))


MOVES = {
    "done": _end_your_turn,
    "zero": diaz_turn.discard_at_cost_0,
    "headline": your_turn.play_headline,
    "topple": your_turn.buy_topple,
    "regime": _change_regime,
    "tie": by_hand.pick,
    "fix": corrections.fix,
}


def step(move, facts, *cards, **table):
    """One of the `MOVES`, or any other procedure, with all that it sets off."""

    def whole(game):
        with suppress(GameOver):
            yield from MOVES.get(move, move)(game)
            yield from knock_ons.settle(game)

    return run(whole, lay_out(*cards, **table), facts)


def his_turn(kinds, facts, *cards, **table):
    """His turn, in which he buys cards of `kinds`. None is an empty slot."""
    return step("done", {buy.KindBought: InTurn(*kinds), **facts}, *cards, **table)


def bought(kind, facts, *cards, **table):
    """His turn with one card, and an empty slot in the other row."""
    return his_turn([kind, None], facts, *cards, **table)


def hit(how, facts, *cards, on=1, unrest=0, **table):
    """You do something to him on your turn. If it needs a card, that is the one with the id `on`."""
    return step(lambda game: hits.hit(game, hits.Hit(how), game.table.cards.get(on), unrest), facts, *cards, **table)


def from_hand(kind, facts, *cards, **table):
    """One card enters his hand on your turn."""
    return hit("hand", {hand.KindInHand: kind, **facts}, *cards, **table)


def topple(total, facts, *cards, **table):
    """You start a Toppling with `total` Prestige."""
    return step("topple", {your_turn.StartsToppling: True, toppling.YourTotal: total, **facts}, *cards, **table)


def without_table(matter, facts, **table):
    """A one-off decision, where his cards are not on record."""
    return run(one_off.decide, lay_out(knows_diaz=False, **table), {one_off.WhatToDecide: matter, **facts})
