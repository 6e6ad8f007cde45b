"""Lay out a made-up table and play one step on it by keys."""

from dataclasses import dataclass

from diaz_assist.bot.play import Play
from diaz_assist.clauses.toppling import to_topple
from diaz_assist.bot.steps import next_step
from diaz_assist.game.game import fold
from diaz_assist.game.resolving import Resolution
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Gained, Order
from diaz_assist.model.switches import Switches, standard
from diaz_assist.model.table import Table
from diaz_assist.model.terms import Prestige, Regime
from diaz_assist.model.situation import Situation


def his(id, kind, **fields):
    return Card(id=id, side="diaz", kind=kind, **{"name": f"H{id}", "prestige": {}, **fields})


def yours(id, kind, **fields):
    return Card(id=id, side="you", kind=kind, **{"name": f"Y{id}", **fields})


def house(**tables):
    return Switches.model_validate({name: old | tables.get(name, {}) for name, old in standard().model_dump().items()})


@dataclass
class Scene:
    play: Play
    questions: list
    waiting: object  # the question that the keys stopped at, if any

    @property
    def table(self):
        return self.play.table

    @property
    def orders(self):
        return [event for event in self.play.events if isinstance(event, Order)]

    @property
    def topics(self):
        return [question.topic for question in self.questions]

    def order(self, action):
        (found,) = [order for order in self.orders if order.action == action]
        return found

    def need(self, type_):
        return to_topple(self.table, self.play.rules)[Prestige(type_)]


def step(keys, *cards, regime="anarchy", grudge=None, topples=4, rules=None, seed=None, finished=True):
    """`keys` has one answer a word: commas join several picks, and _ skips a name. Cards need ids 1, 2, 3..."""
    start = Table(turn=1, regime=Regime(regime), topples=topples, grudge=grudge or {})
    play = Play(fold(start, [Gained(card=card) for card in cards]), rules or standard(), seed)
    procedure, questions, answers = next_step(play), [], keys.split()
    try:
        question = next(procedure)
        while answers:
            questions.append(question)
            question = procedure.send(question.read(answers.pop(0).strip("_")).value)
    except StopIteration:
        question = None
    assert not answers, f"never asked for {answers}"
    assert (question is None) == finished, f"stopped at {question}"
    return Scene(play, questions, question)


def bought(keys, *cards, **table):
    """His turn, with `keys` for the top card, an empty bottom slot and nothing left at cost 0."""
    return step(f"d y 7 7 {keys} n", *cards, **table)


def card(number, kind, **fields):
    return {"number": number, "kind": kind, **fields}


def ruled(you=(), diaz=(), prestige=None, grudge=None, regime="anarchy", rules=None, seed=0, **matter):
    situation = {
        "regime": regime,
        "you": {"cards": list(you), "prestige": prestige or {}},
        "diaz": {"cards": list(diaz), "grudge": grudge or {}},
        **matter,
    }
    rules = rules or standard()
    return Resolution(Situation.model_validate(situation, context=rules), rules, seed).as_json()
