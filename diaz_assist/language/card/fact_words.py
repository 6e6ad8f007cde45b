"""The words for a card's facts, and the hints that offer them."""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import Any

from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.facts import FACTS, facts_of
from diaz_assist.core.cards.values import Flag, Points, Word, Words
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import HACENDADO, Kind, Prestige
from diaz_assist.language.card import short_keys
from diaz_assist.language.choices import colour_keys
from diaz_assist.language.reader import Offer
from diaz_assist.language.refusals import words
from diaz_assist.language.vocabulary import Meaning, Vocabulary, roles, spelling
from diaz_assist.text import capital


def spellings_of(fact: str, rules: Switches) -> list[tuple[Any, Sequence[str]]]:
    """Each value that one word can give a fact, with that word's spellings. The first is the one to show."""
    table, type_ = words()["facts"].get(fact, {}), FACTS[fact].value
    if isinstance(table, list):
        return [(True if isinstance(type_, Flag) else 1, table)]
    if isinstance(type_, Points):
        return [({each: 1}, table[each]) for each in Prestige if each in table]
    choices = type_.choices(rules) if isinstance(type_, Word) else ()
    spelt = [(choice, table.get(choice) or [choice.replace("-", " ")]) for choice in choices]
    return [((choice,), spellings) for choice, spellings in spelt] if isinstance(type_, Words) else spelt


@cache
def vocabulary(rules: Switches, *more: str) -> Vocabulary:
    """The words for a card, and over them those in `more` tables of the vocabulary."""
    entries = list(roles(words()["card"]))
    for fact in ("faction", *words()["facts"]):
        role = "colour" if fact == "faction" else fact
        entries += [(Meaning(role, value), spellings) for value, spellings in spellings_of(fact, rules)]
    entries = [
        entry for entry in entries if entry[0].role != "hits" or entry[0].value == (HACENDADO,)
    ]  # others are kinds
    return Vocabulary([*entries, *(entry for table in more for entry in roles(words()[table]))])


@cache
def offers_of(fact: str, kind: Kind, rules: Switches) -> list[Offer]:
    """What can be typed to say `fact`."""
    colours = rules.strife.factions
    if examples := words()["examples"].get(fact):
        keys = "".join(map(colour_keys(colours).__getitem__, colours[:2]))
        offers = [
            Offer(*(part.format(first=colours[0], second=colours[1], keys=keys) for part in each)) for each in examples
        ]
        lacks_key = fact == "name" and "wants_name" not in short_keys.PATTERNS[kind]
        return [offer._replace(key="") for offer in offers] if lacks_key else offers
    return [
        Offer(spelling(spellings[0]), short_keys.key_for(fact, value, kind))
        for value, spellings in spellings_of(fact, rules)
    ]


def fact_offers(kind: Kind, rules: Switches, likely: Sequence[str], left_out: Container[str] = ()) -> list[Offer]:
    """The words for each fact of `kind`. One word of every `likely` fact outranks the further words of any."""
    facts = [fact for fact in dict.fromkeys([*likely, *facts_of(kind)]) if fact != "kind" and fact not in left_out]
    return [
        offer._replace(is_likely=fact in likely, rank=place and 1 + nth)
        for nth, fact in enumerate(facts)
        for place, offer in enumerate(offers_of(fact, kind, rules))
    ]


def fact_help(
    kinds: Sequence[Kind], rules: Switches, only: Container[str] = FACTS
) -> Iterator[tuple[str, list[Offer]]]:
    """Each fact of these kinds under its name, with the kinds that have it unless they all do."""
    for name, fact in FACTS.items():
        having = [kind for kind in kinds if kind in fact.kinds]
        if having and name in only and name != "kind" and (offers := offers_of(name, having[0], rules)):
            whose = "" if len(having) == len(kinds) else f" ({', '.join(kind.label for kind in having)})"
            yield capital(noun(name)) + whose, offers
