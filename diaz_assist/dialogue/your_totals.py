"""Your Prestige: setting it, and comparing two types of it at most once in a step."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import attack, headline, ties
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige, icons_in_words
from diaz_assist.dialogue.offers import term_offer, verb_offer
from diaz_assist.dialogue.plain_questions import SAME, count_offers, one_slot
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language.answer_forms import your_points
from diaz_assist.language.forms import Number
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare, one_of

SECTION = "your-totals"
MOST_ON_OFFER = 15
_MAY_CHANGE_IT = (attack.Attack, attack.AttackHacendado, attack.PlayByText, headline.PlayEvent)


class YourTotalOf(Message):
    type_: Prestige


class WhichIsGreater(Message):
    types: Sequence[Prestige]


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
        _set(game, Told(points={type_: told.count}))
    _set(game, told)


def _set(game: Context, told: Told) -> None:
    game.set_your_prestige(your_prestige.told(game.table.your_prestige, _counts_in(told)))


def change_totals(game: Context, changes: Icons) -> None:
    """A signed count changes a total that is on record, and makes it no surer."""
    held = game.table.your_prestige
    if not held or any(type_ not in held.points or held.points[type_] + changes[type_] < 0 for type_ in changes):
        raise Impossible(say(SECTION, "give-a-total"))
    game.set_your_prestige(your_prestige.plus(held, changes))


def _counts_in(told: Told) -> Icons:
    others = dict.fromkeys(Prestige, 0) if told.only else {}
    return others | (told.points or {})


def _on_record(game: Context, types: Sequence[Prestige]) -> Icons:
    """Empty unless each of `types` can be relied on."""
    held = game.table.your_prestige
    return held.points if held and all(map(held.is_sure_of, types)) else {}


def are_known(talk: Dialogue, types: Sequence[Prestige]) -> bool:
    """Only totals that were told in this step are, since you need not report the cards that you play."""
    return talk.counted.issuperset(types) and bool(_on_record(talk.context, types))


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
    while not (are_known(talk, types) or comparison in talk.greater):
        held = _on_record(game, types)
        told = yield from _ask_greater(types, held)
        if told.verb == SAME:
            talk.counted |= held.keys()
        elif told.verb == "points":
            game.set_your_prestige(your_prestige.answered(game.table.your_prestige, _counts_in(told)))
            talk.counted |= _counts_in(told).keys()
        else:
            talk.greater[comparison] = told.greater
            if held and _greater_in(held, types) is not talk.greater[comparison]:
                game.doubt_your_prestige()
    return _greater_in(_on_record(game, types), types) if are_known(talk, types) else talk.greater[comparison]


def _greater_in(points: Icons, types: Sequence[Prestige]) -> Prestige | None:
    return None if points[types[0]] == points[types[1]] else max(types, key=points.__getitem__)


def _ask_greater(types: Sequence[Prestige], held: Icons) -> Asking[Told]:
    same = [verb_offer(SAME, note=icons_in_words(held))] if held else []
    return Prompt(
        WhichIsGreater(types),
        lambda: [one_slot("greater", one_of(types)), bare("equal"), *(bare(SAME) for _ in same), your_points("points")],
        lambda: [*(term_offer(Told("greater", greater=each), each) for each in types), verb_offer("equal"), *same],
    ).ask()
