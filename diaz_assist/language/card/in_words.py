"""A card in words: its name is set aside, its kind is found, and then its facts are read."""

import re
from collections.abc import Sequence
from typing import Any

from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, phrase
from diaz_assist.language.card.entry import Entry, require_target
from diaz_assist.language.card.fact_words import vocabulary
from diaz_assist.language.card.short_keys import long_keys
from diaz_assist.language.card.which_kind import find_kind
from diaz_assist.language.card.words.attacks import implied_targets
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.refusals import Unfinished
from diaz_assist.language.tokens import blanked
from diaz_assist.language.vocabulary import IDLE, SORTS, Symbol, nearest, roles_in, with_titles_unknown
from diaz_assist.text import folded

_CAPITALISED = r"[A-ZÁÉÍÓÚÑ][\w']*"
_SHORT_NAME = rf"{_CAPITALISED}(?: +(?:de +|del +)?{_CAPITALISED})?"
_CALLED = rf"\b(?:called|named|titled|known as|by the name of) +({_SHORT_NAME})(?= *[,;.(:]| *$| +[a-z0-9])"
_TITLED = rf"\s*((?:General|Governor) +({_CAPITALISED}(?: +{_CAPITALISED})?))(?= *[,;.(-]| *$)"
_HEADING = (
    rf"\s*({_CAPITALISED}(?: +(?:(?:de|del|of|the|la) +)*{_CAPITALISED})+)(?:,|(?<=\w{{4}})\.| +[-\u2013\u2014]) "
)
_BEFORE_A_COLON = r'((?:(?!\w{4}\. )[^:,"\u201c])+):'  # but not across a full stop
_OF_THE_GAME = (*FACTS, "no", "none", "about", "newspaper", "colour", "gold", "steal", "jail", "nationalize", "figure")
_NOUNS_OF_A_NAME = {"enterprise_types", "flavour", "gold"}
_DEEDS_IN_A_NAME = ("target", "steal", "jail")  # as in Bandit Raid
_IN_A_NAME = {*_NOUNS_OF_A_NAME, "districts", "colour", "letter", *IDLE}


def scan(text: str, rules: Switches) -> list[Symbol]:
    return vocabulary(rules).scan(text, long_keys(rules.strife.factions))


def has_a_word(text: str, rules: Switches) -> bool:
    return any(symbol.is_whole and symbol.role in _OF_THE_GAME for symbol in scan(text, rules))


def starts_with_a_name(text: str, rules: Switches) -> bool:
    """What stands before a colon is a name, unless the card needs it as its facts: Black:, Regime:, Bear Headline:."""
    if not (head := re.match(_BEFORE_A_COLON, text)) or not any(map(str.isalnum, head[1])):
        return False
    symbols = [symbol for symbol in scan(head[1], rules) if symbol.role not in IDLE and symbol.letter != "i"]
    roles = [symbol.role if symbol.is_whole or not symbol.rivals else "unknown" for symbol in symbols]
    if "unknown" in roles:
        return True
    later = roles_in(scan(text[head.end() :], rules))
    is_its_type = roles == ["enterprise_types"] and not later & {"kind", "enterprise_types"}
    is_a_label = is_its_type or (len(roles) == 1 and roles[0] in ("kind", "office", "newspaper", "about", "figure"))
    if not roles or is_a_label or "named" in roles or not text[symbols[0].start].isupper():
        return False
    if roles[-1] in _NOUNS_OF_A_NAME and (text[symbols[-1].start].isupper() or set(roles) <= _IN_A_NAME):
        return True
    return bool(later & {*SORTS}) and all(text[symbol.start].isupper() for symbol in symbols)


def read_words(text: str, kinds: Sequence[Kind], rules: Switches, *, in_play: bool = False) -> Entry:
    """Its number, if it has one, follows a #."""
    text, unknown = _without_unknown_facts(text)

    def read(rest: str, name: str = "", kinds: Sequence[Kind] = kinds) -> Entry:
        return _named(_read_facts(rest, kinds, rules, in_play, unknown), name)

    if called := re.search(_CALLED, text):
        return read(blanked(text, *called.span()), called[1])
    if ":" not in text and (titled := re.match(_TITLED, text)) and _is_a_surname(titled[2], rules):
        return read(blanked(text, *titled.span(2)), titled[1])
    if (heading := re.match(_HEADING, text)) and _is_a_title(heading[1], rules):
        return read(blanked(text, 0, heading.end()), heading[1])
    if not starts_with_a_name(text, rules):
        return read(text)
    name = text.partition(":")[0]
    rest, symbols = blanked(text, 0, len(name) + 1), scan(name, rules)
    says_its_kind = roles_in(scan(rest, rules)) & {"kind", "office", "newspaper", "named"}
    try:
        return read(rest, name.strip())
    except Unfinished:
        if says_its_kind or "enterprise_types" not in roles_in(symbols) or Kind.ENTERPRISE not in kinds:
            raise
        return read(rest, name.strip(), [Kind.ENTERPRISE])  # as in Orange Plantation: 1 loyalty


def _is_a_surname(text: str, rules: Switches) -> bool:
    return scan(text, rules)[0].role == "unknown" and not nearest(text, vocabulary(rules).spellings(synonyms=False))


def _is_a_title(text: str, rules: Switches) -> bool:
    """Whether capitalised words that open a line are a name, with no fact or misspelt word among them."""
    symbols = scan(text, rules)
    unknown = [text[each.start : each.end] for each in symbols if each.role == "unknown"]
    has_a_fact = any(each.is_whole and each.role not in (*_IN_A_NAME, *_DEEDS_IN_A_NAME) for each in symbols)
    said = roles_in(symbols) - {*_DEEDS_IN_A_NAME} if "flavour" in roles_in(symbols) else roles_in(symbols)
    says_nothing = said <= {"flavour", "filler"} and len(symbols) == len(text.split())  # Silver Panic
    return bool(unknown or says_nothing) and not has_a_fact and all(_is_a_surname(word, rules) for word in unknown)


def _named(entry: Entry, name: str) -> Entry:
    numbered = re.fullmatch(r"(.*?)\s*#([0-9]{1,4})", name)
    told = {"name": numbered[1], "number": int(numbered[2])} if numbered else {"name": name}
    return entry._replace(face=entry.face.model_copy(update=told)) if name else entry


def _without_unknown_facts(text: str) -> tuple[str, tuple[str, ...]]:
    """A description ends with the facts that nobody has told."""
    if not (tail := re.search(re.escape(phrase("not-known", facts="")) + '([^"]*)$', text, re.IGNORECASE)):
        return text, ()
    by_noun = {folded(noun(fact)): fact for fact in FACTS}
    facts = [by_noun.get(folded(each)) for each in tail[1].split(",")]
    return (text[: tail.start()], tuple(filter(None, facts))) if all(facts) else (text, ())


def _read_facts(text: str, kinds: Sequence[Kind], rules: Switches, in_play: bool, unknown: tuple[str, ...]) -> Entry:
    symbols = with_titles_unknown(text, scan(text, rules))
    number = next((symbol for symbol in symbols if symbol.role == "number" and symbol.value.startswith("#")), None)
    symbols = [symbol for symbol in symbols if symbol is not number]
    vocabulary(rules).refuse_unknown(text, symbols, could_be_a_name=True)
    kind, is_assumed = find_kind(text, symbols, kinds)
    said = CardWords(text, kind, rules, in_play=in_play).read(symbols)
    says_its_kind = len(kinds) > 1 or any(symbol.role in ("kind", "kind-key") for symbol in symbols)
    if not (says_its_kind or said.says_something or in_play):
        raise Unfinished.saying("say-more")
    facts: dict[str, Any] = {"prestige": None if "prestige" in unknown else {}} | said.facts
    needs_no_target = said.hits_nothing or "hits" in unknown
    if (hits := implied_targets(said)) and not (needs_no_target or facts.get("by_text")):
        facts.setdefault("hits", hits)
    face = CardFace(**facts, kind=kind, number=int(number.value[1:10]) if number else 0, unknown=unknown)
    entry = Entry(
        face, in_words=True, is_kind_assumed=is_assumed, targets_are_x=said.counted_by_x == "targets", **said.extras
    )
    require_target(entry, hits_nothing=needs_no_target)
    return entry
