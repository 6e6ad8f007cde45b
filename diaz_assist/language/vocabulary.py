"""Which words a line can hold, and what each means there."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from diaz_assist.core.rulebook.terms import label_of
from diaz_assist.language.refusals import Misspelt, NotAWord, NotHere, Placed, Refusal, TwoReadings, words
from diaz_assist.language.tokens import Token, tokens
from diaz_assist.text import folded, listed

VERB = "~"  # after a word in the vocabulary, it also takes -ed and -ing
IDLE = ("filler", "glue", "break", "and")  # the roles of words that say nothing themselves
SORTS = ("kind", "enterprise_types", "office", "newspaper")  # the roles of words that say what sort of card it is
# These cannot stop early: there are so many that nearly any letters would begin one.
_ONLY_IN_FULL = (*IDLE, "flavour", "called", "number", "market", "nothing", "no", "none")
LONGEST_QUOTE = 40
SHORTEST_START = 2
SHORTEST_START_OF_A_SYNONYM = 5  # or a card called Sol would be taken for sold


class Meaning(NamedTuple):
    role: str
    value: Any = None


class Symbol(NamedTuple):
    """A word or phrase of a line. If it stopped early and several words fit, `rivals` has them by spelling."""

    role: str
    value: Any
    start: int
    end: int
    is_whole: bool = False  # it is a word in full, or a usual short form
    rivals: Mapping[str, Meaning] = {}

    @property
    def letter(self) -> str:
        """Itself, if it is a lone letter."""
        return self.value if self.role == "letter" else ""


class _Phrase(NamedTuple):
    spelling: str
    words: tuple[str, ...]
    forms: tuple[frozenset[str], ...]  # for each word, with its endings
    meaning: Meaning
    is_a_synonym: bool  # it is unlike the spelling that hints show


def _forms(word: str, is_verb: bool) -> frozenset[str]:
    if len(word) < 3 or not word.isalpha():
        return frozenset([word])
    forms = [word, word + ("es" if word.endswith(("s", "ch", "x")) else "s")]
    if is_verb:
        forms += [stem + ending for stem in (word.removesuffix("e"), word + word[-1]) for ending in ("ed", "ing")]
    return frozenset(forms)


def spelling(phrase: str) -> str:
    """A phrase of the vocabulary as it is shown."""
    return phrase.replace(VERB, "")


def roles(table: Mapping[str, Any]) -> Iterator[tuple[Meaning, Sequence[str]]]:
    """The entries of a table of the vocabulary. Each role has its phrases, or a table of them by value."""
    for role, entry in table.items():
        if isinstance(entry, dict):
            yield from ((Meaning(role, value), phrases) for value, phrases in entry.items())
        else:
            yield Meaning(role), entry


class Vocabulary:
    """The common words, and `entries`. Of two entries with one spelling, the later counts."""

    def __init__(self, entries: Iterable[tuple[Meaning, Sequence[str]]] = ()) -> None:
        phrases: dict[tuple[str, ...], _Phrase] = {}
        for meaning, spellings in (*roles(words()["common"]), *entries):
            for each in spellings:
                parts = [token for token in tokens(each) if token.text != VERB]
                said = tuple(token.text for token in parts)
                forms = tuple(_forms(token.text, each[token.end : token.end + 1] == VERB) for token in parts)
                shown, own = spelling(spellings[0]), spelling(each)
                phrases[said] = _Phrase(own, said, forms, meaning, shown not in own and own not in shown)
        self._by_initial: dict[str, list[_Phrase]] = defaultdict(list)
        for said, phrase in phrases.items():
            self._by_initial[said[0][0]].append(phrase)
        self._scan = lru_cache(maxsize=64)(self._scan_afresh)  # one keystroke scans its line several times
        self._starting_with = lru_cache(maxsize=1024)(self._find_starting_with)
        self.spellings = cache(self._find_spellings)

    def scan(self, line: str, keys: str = "(?!)") -> list[Symbol]:
        """Every part of `line`. One that is no word of ours has the role "unknown", or that of its kind of token."""
        return list(self._scan(line, keys))

    def _scan_afresh(self, line: str, keys: str) -> tuple[Symbol, ...]:
        rest, symbols = tokens(line, keys), []
        while rest:
            symbol, length = self.symbol_at(rest)
            symbols.append(symbol)
            del rest[:length]
        return tuple(symbols)

    def _find_starting_with(self, word: str) -> list[_Phrase]:
        phrases = self._by_initial.get(word[0], ())
        return [phrase for phrase in phrases if word in phrase.forms[0] or phrase.words[0].startswith(word)]

    def symbol_at(self, rest: Sequence[Token]) -> tuple[Symbol, int]:
        """The longest phrase that starts these tokens, and how many it takes."""
        first = rest[0]
        candidates = () if first.kind in ("quoted", "key") else self._starting_with(first.text)
        fits = [(fit, phrase) for phrase in candidates if (fit := _fit(phrase, rest))]
        if not fits:
            role = ("letter" if len(first.text) == 1 else "unknown") if first.kind == "word" else first.kind
            return Symbol("unknown" if role == "mark" else role, first.text, first.start, first.end), 1
        best = max(fit for fit, _ in fits)
        found = [phrase for fit, phrase in fits if fit == best]
        rivals: dict[str, Meaning] = {}
        for phrase in found:
            if phrase.meaning not in rivals.values():
                rivals[phrase.spelling] = phrase.meaning
        length, closeness = best
        meaning = found[0].meaning if len(rivals) == 1 else Meaning("either")
        is_whole = closeness > 1 and found[0].spelling not in words()["keys_first"]
        return Symbol(*meaning, first.start, rest[length - 1].end, is_whole, rivals), length

    def refuse_unknown(
        self, line: str, symbols: Sequence[Symbol], names: Iterable[str] = (), *, could_be_a_name: bool = False
    ) -> None:
        for place, symbol in enumerate(symbols):
            if symbol.role == "sum":
                raise NotHere.saying("no-sums", symbol, word=quoted(line, symbol))
            if symbol.role != "unknown":
                continue
            if _stands_for_a_place(symbols[:place]):
                raise not_a_word(line, symbol, self.spellings(synonyms=False), "not-a-district", self._districts())
            if could_be_a_name and line[symbol.start].isupper():
                raise not_a_word(line, symbol, self.spellings(synonyms=False), "not-a-name", self._districts())
            raise not_a_word(line, symbol, [*names, *self.spellings()])

    def _districts(self) -> str:
        meanings = (phrase.meaning for each in self._by_initial.values() for phrase in each)
        return listed(sorted({label_of(each.value[0]) for each in meanings if each.role == "districts"}))

    def _find_spellings(self, *, synonyms: bool = True) -> list[str]:
        """Those that are worth guessing at."""
        phrases = (
            phrase for each in self._by_initial.values() for phrase in each if synonyms or not phrase.is_a_synonym
        )
        return [
            phrase.spelling
            for phrase in phrases
            if phrase.meaning.role not in _ONLY_IN_FULL and len(phrase.spelling) > 3
        ]


def _stands_for_a_place(before: Sequence[Symbol]) -> bool:
    """Whether a district would follow these words: in, or Sonora or."""
    last = [each.value if each.value == "in" else each.role for each in before[-2:]]
    return last[-1:] == ["in"] or last in (["districts", "or"], ["districts", "and"], ["districts", "break"])


def _fit(phrase: _Phrase, rest: Sequence[Token]) -> tuple[int, int] | None:
    """The phrase's length, then 3 if it is typed exactly, 2 with other endings, or 1 if a word stops early."""
    if len(rest) < len(phrase.words):
        return None
    closeness = 3
    shortest = SHORTEST_START_OF_A_SYNONYM if phrase.is_a_synonym else SHORTEST_START + (len(phrase.words) > 1)
    for word, forms, token in zip(phrase.words, phrase.forms, rest, strict=False):
        if token.kind in ("quoted", "key"):
            return None
        if token.text in forms:
            closeness = min(closeness, 3 if token.text == word else 2)
        elif token.kind != "word" or phrase.meaning.role in _ONLY_IN_FULL or not word.startswith(token.text):
            return None
        elif len(token.text) >= shortest:
            closeness = 1
        else:
            return None
    return len(phrase.words), closeness


def narrowed(line: str, symbol: Symbol, fits: Callable[[Meaning], bool]) -> Symbol:
    """`symbol` as the one word that it could be here."""
    if symbol.role != "either":
        return symbol
    rivals = {word: meaning for word, meaning in symbol.rivals.items() if fits(meaning)} or symbol.rivals
    if len(rivals) > 1:
        raise two_readings(line, symbol, rivals)
    ((role, value),) = rivals.values()
    return symbol._replace(role=role, value=value)


def with_titles_unknown(line: str, symbols: Sequence[Symbol]) -> list[Symbol]:
    """Two fillers with capitals are a name, as in Last Stand, and must not be skipped."""
    pairs = (pair for pair in pairwise(symbols) if roles_in(pair) == {"filler"})
    named = [each for pair in pairs if all(quoted(line, each).istitle() for each in pair) for each in pair]
    return [each._replace(role="unknown", value=None) if each in named else each for each in symbols]


def roles_in(symbols: Iterable[Symbol]) -> set[str]:
    return {symbol.role for symbol in symbols}


def quoted(line: str, at: Placed) -> str:
    """A part of the line as it was typed, cut short enough for a refusal to quote."""
    part = line[at.start : at.end]
    return part if len(part) <= LONGEST_QUOTE else part[: LONGEST_QUOTE - 1].rstrip() + "…"


def two_readings(line: str, at: Placed, readings: Iterable[str]) -> Refusal:
    choices = listed([*dict.fromkeys(readings)][:5], words()["refusals"]["or"])
    return TwoReadings.saying("which", at, word=quoted(line, at), readings=choices)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.78) -> str:
    """The one of `known` that `word` is most likely a slip for, if any."""
    return _nearest(word, tuple(known), cutoff)


@lru_cache(maxsize=64)
def _nearest(word: str, known: tuple[str, ...], cutoff: float) -> str:
    """Cached, since every keystroke after a slip finds it again."""
    import difflib  # only a mistake needs it

    by_spelling = {spelt: each for each in known if (spelt := folded(each))}
    close = difflib.get_close_matches(folded(word[:40]), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[close[0]] if close else ""


def not_a_word(
    line: str, at: Placed, known: Iterable[str], otherwise: str = "not-a-word", districts: str = ""
) -> Refusal:
    word = quoted(line, at)
    if guess := nearest(word, known):
        return Misspelt.saying("did-you-mean", at, word=word, guess=guess)
    return NotAWord.saying(otherwise, at, word=word, districts=districts)
