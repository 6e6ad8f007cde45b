"""Keys that stand among words, as in t 2 command. Some of them are also English: a, I, do, v and a dash."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.words.sentence import Sentence
from diaz_assist.language.refusals import NotAWord, TwoReadings, words
from diaz_assist.language.vocabulary import Symbol

_KEYS = ("letter", "key", "sign", "kind-key")
_BEFORE_OUT = ("number", "break", "or", "and", "sign", "letter", "kind-key")


def with_keys_read(said: Sentence, symbols: Sequence[Symbol]) -> Iterator[Symbol]:
    """`symbols`, with each key given the role of the word that it stands for."""
    roles = [symbol.role for symbol in symbols]
    for place in reversed(range(len(symbols) - 1)):  # in "I do get", the do that follows I is no key
        if _is_also_english(symbols[place]) and roles[place + 1] not in (*_KEYS, "break", "number"):
            roles[place] = "filler"
    for place, symbol in enumerate(symbols):
        before, later = roles[place - 1] if place else "", roles[place + 1 :]
        if symbol.role == "kind-key":
            continue
        if symbol.role in _KEYS:
            yield _key_or_word(said, symbol, before, later[0] if later else "break")
        elif symbol.role == "number" and symbol.value == "0" and said.is_attack and _is_among_keys(before, later):
            yield symbol._replace(role="x_is_zero", value=True)
        elif said.word(symbol).lower() == "out" and before and not _can_be_outrage(said, before):
            raise said.refusal(TwoReadings, "out-or-outrage", symbol)
        elif said.word(symbol) == "so" and {before, *later[:1]} & {"districts", "or"}:
            raise said.refusal(TwoReadings, "so-or-sonora", symbol)
        else:
            yield symbol


def _is_also_english(symbol: Symbol) -> bool:
    return symbol.role in _KEYS and symbol.value in words()["little_words"]


def _is_among_keys(before: str, later: Sequence[str]) -> bool:
    numbers = list(takewhile(lambda role: role in (*_KEYS, "number"), later))
    return before in _KEYS and (len(numbers) == len(later) or later[0] in (*_KEYS, "break"))


def _can_be_outrage(said: Sentence, before: str) -> bool:
    """After a verb, out is plain English: takes a Partner out."""
    return before in _BEFORE_OUT or (not said.is_attack and before in (*FACTS, "newspaper"))


def _key_or_word(said: Sentence, symbol: Symbol, before: str, after: str) -> Symbol:
    follows_a_key, no_word_follows = before in _KEYS, after in (*_KEYS, "break")
    if symbol.role == "sign":
        if said.kind in FACTS["trend"].kinds and (no_word_follows or follows_a_key):
            return _as_a_key(said, symbol)
        return symbol._replace(role="break" if symbol.value == "-" else "and")
    if _is_also_english(symbol) and not (no_word_follows or (follows_a_key and after == "number")):
        if follows_a_key and symbol.value == "a":
            raise said.refusal(TwoReadings, "word-or-key", symbol)
        return symbol._replace(role="filler", value=words()["little_words"][symbol.value])
    if said.word(symbol) in ("do", "I") and before not in (*_KEYS, "kind"):
        raise said.refusal(TwoReadings, "word-or-key", symbol)
    if symbol.value == "v" and said.kind is Kind.HEADLINE:  # red v blue
        return symbol._replace(role="and")
    return symbol._replace(role="x") if symbol.value == "x" else _as_a_key(said, symbol)


def _as_a_key(said: Sentence, symbol: Symbol) -> Symbol:
    key = f"d{symbol.value}" if said.kind is Kind.TOPPLE and len(symbol.value) == len("a-1") else symbol.value
    if said.in_play and key == "u":
        return symbol._replace(role="unrest-key", value=1)
    try:
        found = list(short_keys.marks(key, short_keys.PATTERNS[said.kind]))
    except NotAWord as error:
        raise said.refusal(NotAWord, "not-a-key-of", symbol) from error
    if len(found) > 1:
        raise said.refusal(NotAWord, "not-a-key-of", symbol)
    if not found:
        return Symbol("nothing", None, symbol.start, symbol.end)
    fact, key = found[0]
    return Symbol(fact, short_keys.value_of(fact, key, said.rules.strife.factions), symbol.start, symbol.end)
