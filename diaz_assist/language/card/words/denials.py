"""What a card is said not to have: no Prestige or Regime change, Regime unchanged."""

from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.cards.values import Flag
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.card.words.sentence import Sentence
from diaz_assist.language.counts import NO_ITEM, Item
from diaz_assist.language.refusals import NotHere

_FACT_OF_ROLE = {
    "change": "regime",
    "colour": "faction",
    "target": "hits",
    "side": "orientations",
    "discard": "removes",
}
_WHOLE_FACTS = ("about", "change", "target", "side", "discard", "office")  # these name a fact, and not one value
_NO_FACT = ("figure", "flavour", "gold", "during", "victim", "diaz", "jail", "steal")


def mark_denied(said: Sentence) -> None:
    """A no denies the words after it, or else the one before it."""
    neighbours = said.with_neighbours()
    following = {item: after for _, item, after in neighbours}
    for before, item, after in neighbours:
        if item.role not in ("no", "none"):
            continue
        if item.role == "no" and after and after.role not in ("no", "none"):
            _mark_from(after, following)
        elif before and before.role != "kind" and not _may_be_a_blank_side(said, item):
            before.is_denied = True
        else:
            item.role = "nothing"
            continue
        said.drop(item)


def _mark_from(item: Item, following: dict[Item, Item]) -> None:
    while item.role in ("take", "change") and (after := following[item]):
        if item.role == "change" and after.role not in ("about", "regime", "us", "diaz"):
            break  # in "no change bull", only the change is denied
        item.is_denied, item = item.role == "change", after
    while item:
        item.is_denied, joint = True, following[item]
        item = following[joint] if joint.role == "or" else NO_ITEM


def _may_be_a_blank_side(said: Sentence, item: Item) -> bool:
    return item.role == "none" and said.kind is Kind.PARTNER and bool(said.with_role("side", "or"))


def read_denied(said: Sentence, item: Item) -> None:
    if item.role in _NO_FACT:
        return
    said.says_no = True
    if item.role == "prestige" and not item.count:  # no Loyalty leaves the other types open
        return
    fact = item.value if item.role == "about" else _FACT_OF_ROLE.get(item.role, item.role)
    if said.kind is Kind.TOPPLE and item.role == "change" and not said.with_role("about"):
        fact = "modifiers"
    if fact not in FACTS or not (item.role in (*_WHOLE_FACTS, "adds_unrest") or isinstance(FACTS[fact].value, Flag)):
        raise said.refusal(NotHere, "say-what-it-has", item)  # "not Anarchy" leaves three other Regimes
    if said.kind in FACTS[fact].kinds and item.role != "office":
        said.claim(fact, FACTS[fact].absent, item)
