"""The words on offer at a question about a card. Its entry in the catalogue lists them by group."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, facts_of, known_facts
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import OFFICES, NamedCard, Prestige, Regime
from diaz_assist.language.vocabulary import spellings_of, words


def offers_for(groups: Iterable[str], face: CardFace, rules: Switches) -> Iterator[str]:
    """A group that is named after a fact is offered only while the card could still turn out to have it."""
    could_have = set(facts_of(face.kind)) - set(known_facts(face)) - (set() if face.office else {"ability"})
    could_have |= {"deeds"} if could_have >= {"hits", "adds_unrest", "removes"} else set()
    for group in groups:
        if group in could_have or group not in (*FACTS, "deeds"):
            yield from _lines(group, rules)


def _words(terms: Iterable[str]) -> list[str]:
    return [spellings_of(term)[0] for term in terms]


def _lines(group: str, rules: Switches) -> list[str]:
    match group:
        case "prestige" | "icons":
            return _words(Prestige)
        case "regime":
            return _words(Regime)
        case "office":
            return _words(OFFICES)
        case "special-cards":
            return _words(NamedCard)
        case "points":
            return [f"{count} {type_}" for count in (1, 2, 3) for type_ in _words(Prestige)]
        case "counts":
            return list(map(str, range(1, LARGEST_COUNT + 1)))
        case "sides":
            return list(map(f" {words()['or']} ".join, combinations(_words([*Prestige, "blank"]), 2)))
        case "colours":
            return list(map(" ".join, combinations(rules.strife.factions, 2)))
        case "modifiers":
            return [words()["joints"]["under"].format(value=-1, key=regime) for regime in _words(Regime)]
    return list(words()["offers"][group])
