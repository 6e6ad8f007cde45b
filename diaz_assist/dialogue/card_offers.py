"""The answers on offer at a question about a card. Its entry in the catalogue lists them by group."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from diaz_assist.core.cards.face import CardFace, Orientation
from diaz_assist.core.cards.facts import FACTS, facts_of, known_facts
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import OFFICES, Kind, NamedCard, Prestige, Regime, Trend
from diaz_assist.dialogue.offers import CARD, Offer, offer, term_offer
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import spellings_of, words

DEEDS = "deeds"  # a group that says both what an attack does and what it hits


def offers_for(groups: Iterable[str], face: CardFace, rules: Switches) -> Iterator[Offer]:
    """A group that is named after a fact is offered only while the card could still turn out to have it."""
    could_have = set(facts_of(face.kind)) - set(known_facts(face))
    if not face.office:
        could_have.discard("ability")
    if could_have >= {"hits", "adds_unrest", "removes"}:
        could_have.add(DEEDS)
    for group in groups:
        if group in could_have or group not in (*FACTS, DEEDS):
            yield from _group(group, rules)


def colour_pairs(rules: Switches, verb: str = CARD) -> list[Offer]:
    return [offer(Told(verb, strife=pair), " ".join(pair)) for pair in combinations(rules.strife.factions, 2)]


def _word(term: str) -> str:
    return spellings_of(term)[0]


def _group(group: str, rules: Switches) -> list[Offer]:
    counts = range(1, LARGEST_COUNT + 1)
    match group:
        case "prestige":
            return [term_offer(Told(CARD, prestige={type_: 1}), type_) for type_ in Prestige]
        case "icons":
            return [term_offer(Told(CARD, second_icon={type_: 1}), type_) for type_ in Prestige]
        case "regime":
            return [term_offer(Told(CARD, regime=regime), regime) for regime in Regime]
        case "office":
            return [term_offer(Told(CARD, kind=Kind.PARTNER, office=office), office) for office in OFFICES]
        case "special-cards":
            return [term_offer(Told(CARD, named=named), named) for named in NamedCard]
        case "trend":
            return [term_offer(Told(CARD, trend=trend), trend) for trend in Trend]
        case "points":
            points = ((count, type_) for count in (1, 2, 3) for type_ in Prestige)
            return [offer(Told(CARD, during_toppling={type_: n}), f"{n} {_word(type_)}") for n, type_ in points]
        case "unrest-counts":
            return [offer(Told(CARD, adds_unrest=count), str(count)) for count in counts]
        case "target-counts":
            return [offer(Told(CARD, targets=count), str(count)) for count in counts]
        case "sides":
            sides: dict[Orientation, str] = {type_: _word(type_) for type_ in Prestige}
            sides["none"] = _word("blank")
            pairs = combinations(sides, 2)
            return [offer(Told(CARD, orientations=(a, b)), f"{sides[a]} {words()['or']} {sides[b]}") for a, b in pairs]
        case "colours":
            return colour_pairs(rules)
        case "modifiers":
            under = words()["joints"]["under"].format
            return [offer(Told(CARD, modifiers={each: -1}), under(value=-1, key=_word(each))) for each in Regime]
    return [offer(Told.of({"verb": CARD} | slots), word) for word, slots in words()["offers"][group].items()]
