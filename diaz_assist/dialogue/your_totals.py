"""Your Prestige: setting it, and comparing two types of it at most once in a step."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import attack, headline, slave_revolt, ties
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.dialogue.offers import term_offer, verb_offer
from diaz_assist.dialogue.plain_questions import SAME, count_offers, label_in, one_slot
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language.answer_forms import your_points
from diaz_assist.language.forms import Number
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare, one_of
from diaz_assist.text import listed

SECTION = "your-totals"
MOST_ON_OFFER = 15
_MAY_CHANGE_IT = (
    attack.Attack,
    attack.AttackHacendado,
    attack.PlayByText,
    headline.PlayEvent,
    slave_revolt.RemoveRevolt,
)


class YourTotalOf(Message):
    type_: Prestige


class WhichIsGreater(Message, varies_by="on_record"):
    types: Sequence[Prestige]
    on_record: Icons  # empty unless it has both types

    @property
    def totals(self) -> str:
        """With each 0, since `same` confirms those too."""
        return listed(f"{self.on_record[type_]} {type_.label}" for type_ in Prestige if type_ in self.on_record)


def set_totals(game: Context, told: Told) -> Asking[None]:
    """A line changes just the types that it names. With none, each is asked in turn."""
    for type_ in () if told.said else Prestige:
        told = yield from Prompt(
            YourTotalOf(type_),
            lambda: [one_slot("count", Number(range(100))), your_points("points")],
            lambda: count_offers(range(MOST_ON_OFFER + 1)),
        ).ask()
        if told.count is None:
            break
        game.count_your_prestige({type_: told.count})
    if counts := _counts_in(told):
        game.count_your_prestige(counts)


def change_totals(game: Context, changes: Icons) -> None:
    """A signed count changes a total that is on record, but is no new count of it."""
    held = game.table.your_prestige
    if not held or any(type_ not in held.points or held.points[type_] + changes[type_] < 0 for type_ in changes):
        raise Impossible(say(SECTION, "give-a-total"))
    game.add_to_your_prestige(changes)


def _counts_in(told: Told) -> Icons:
    others = dict.fromkeys(Prestige, 0) if told.only else {}
    return others | (told.points or {})


def compare(talk: Dialogue, asked: ties.YourPrestige) -> Asking[Sequence[Prestige]]:
    best = [asked.types[0]]
    for type_ in asked.types[1:]:
        greater = yield from _greater_of(talk, [best[0], type_])
        if greater is None:
            best.append(type_)
        elif (greater is type_) == (asked.extreme == "most"):
            best = [type_]
    return best


def _greater_of(talk: Dialogue, types: Sequence[Prestige]) -> Asking[Prestige | None]:
    game = talk.context
    comparison = frozenset(types), len([order for order in game.orders if isinstance(order, _MAY_CHANGE_IT)])
    while not game.just_counted.issuperset(types):
        if comparison in talk.greater:
            return talk.greater[comparison]
        asked = WhichIsGreater(types, _on_record(game, types))
        told = yield from _ask_greater(asked)
        if counts := asked.on_record if told.verb == SAME else _counts_in(told):
            game.count_your_prestige(counts)
            game.just_counted.update(counts)
        else:
            talk.greater[comparison] = told.greater
    points = _on_record(game, types)
    return None if points[types[0]] == points[types[1]] else max(types, key=points.__getitem__)


def _on_record(game: Context, types: Sequence[Prestige]) -> Icons:
    held = game.table.your_prestige
    return held.points if held and held.points.keys() >= set(types) else {}


def _ask_greater(asked: WhichIsGreater) -> Asking[Told]:
    types, same = asked.types, [verb_offer(SAME, label_in(asked, SAME))] if asked.on_record else []
    return Prompt(
        asked,
        lambda: [one_slot("greater", one_of(types)), bare("equal"), *(bare(SAME) for _ in same), your_points("points")],
        lambda: [*(term_offer(Told("greater", greater=each), each) for each in types), verb_offer("equal"), *same],
    ).ask()
