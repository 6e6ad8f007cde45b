"""Where a new card's name starts and ends, when nothing marks it: partner Banker 1 loyalty, a mine called El Oro."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile, zip_longest
from typing import NamedTuple

from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Prestige
from diaz_assist.language.card.short_keys import by_key
from diaz_assist.language.card.words.sentence import COUNTED
from diaz_assist.language.refusals import Misspelt, NotHere, TwoReadings, words
from diaz_assist.language.table.new_card_keys import AFTER_NAME
from diaz_assist.language.tokens import blanked
from diaz_assist.language.vocabulary import IDLE, SORTS, Symbol, nearest, quoted, roles_in

MOST_CUBES = 20  # a larger number on its own is the next card's
LONGEST_ABBREVIATION = 3  # as in St. Louis or Gen. Vega
FIGURES = ("prestige", "cubes", "adds_unrest")
_STARTS_THE_FACTS = (*FIGURES, "no", "none", "about", "slave_revolt", "figure")
_ENDS_A_NAME = (",", ":", "(", "with", "w", "w/", "has", "as", "is", "worth")
_NOUNS = (*SORTS, "flavour", "gold", "districts", "colour", "named")
_PLACES = ("districts", "us")
_RELATIVES = ("which", "that", "who", "it")


class Named(NamedTuple):
    kind: Kind
    name: str
    facts: list[Symbol]


class NameFinder:
    """Capitals are the best clue, so it needs the line as typed. A card is of `kind` unless it says otherwise."""

    def __init__(self, text: str, kind: Kind) -> None:
        self._text, self._kind = text, kind

    def _word(self, symbol: Symbol) -> str:
        return self._text[symbol.start : symbol.end]

    def _is_capital(self, symbol: Symbol) -> bool:
        return self._text[symbol.start].isupper()

    def _is_small(self, symbol: Symbol) -> bool:
        return self._text[symbol.start].islower()

    def each_card(self, symbols: Sequence[Symbol]) -> Iterator[str]:
        """The part of the line for each card, with every word still in its place."""
        cards: list[list[Symbol]] = []
        for part in self._parts(symbols):
            if cards and self._goes_on(cards[-1], part):
                cards[-1] += part
            else:
                cards.append(part)
        return (blanked(self._text[: card[-1].end], 0, card[0].start) for card in cards)

    def _parts(self, symbols: Sequence[Symbol]) -> Iterator[list[Symbol]]:
        parts: list[list[Symbol]] = [[]]
        for symbol, after in zip_longest(symbols, symbols[1:]):
            is_complete = roles_in(parts[-1][1:]) & {"number", *FIGURES} or (after and _is_a_kind(after))
            if self._word(symbol) in (",", ";") or (symbol.role == "and" and is_complete):
                parts.append([])
            else:
                parts[-1].append(symbol)
        return filter(None, parts)

    def _goes_on(self, card: Sequence[Symbol], part: Sequence[Symbol]) -> bool:
        """Whether `part`, which follows a comma, says more about `card` rather than starting another."""
        if not (meant := [symbol for symbol in part if symbol.role not in IDLE and symbol.letter != "a"]):
            return True
        first, said = meant[0], roles_in(meant)
        if self._awaits_its_name(card) and self._is_capital(first) and first.role in ("unknown", "flavour"):
            return True
        if "called" in said and "called" not in roles_in(card) and all(map(self._is_small, card)):
            return "unknown" not in roles_in(card) and not _has_cubes(card)  # a new ranch, it's called Los Alamos
        if "called" in said or first.role in ("quoted", "unknown") or self._word(first)[0] in "#/":
            return False
        if first.role == "number":
            if len(meant) > 1:
                return meant[1].role in (*COUNTED, "about")
            return card[0].role != "number" and not _has_cubes(card) and int(first.value[:9]) <= MOST_CUBES
        is_a_pronoun = first.role in ("diaz", "you") and self._is_small(first)  # he gives me 1 outrage
        if is_a_pronoun or first.role in _STARTS_THE_FACTS or part[0].value == "in":
            return True
        if said & {"unknown", "letter"} or (first.role == "flavour" and self._is_capital(first)):
            return False
        if self._says_what_it_is(card, part):
            return True
        if first.role not in ("kind", "enterprise_types"):
            return not said & {"number", "enterprise_types"}
        if first.role == "enterprise_types" and len(meant) == 1 and self._is_small(first):
            return "enterprise_types" not in roles_in(card)
        is_a_second_kind = first.role == "kind" and "kind" in roles_in(card)
        has_a_name = any(each.role == "flavour" and self._is_capital(each) for each in meant)
        return not (is_a_second_kind or has_a_name or _has_cubes(card)) and (self._is_small(first) or len(meant) == 1)

    def _says_what_it_is(self, card: Sequence[Symbol], part: Sequence[Symbol]) -> bool:
        """As in: Las Palmas, a copper mine."""
        has_figures = roles_in(card) & {"number", *FIGURES}
        is_only_a_name = not (has_figures or any(each.role in SORTS and self._is_small(each) for each in card))
        is_led_in = self._word(part[0]) in ("a", "an") or part[0].role in _PLACES
        return is_only_a_name and is_led_in and any(each.role in SORTS and self._is_small(each) for each in part)

    def _awaits_its_name(self, card: Sequence[Symbol]) -> bool:
        """As in: a bank, Banco Minero."""
        nouns = [each for each in card if each.role not in (*IDLE, "you", "whose")]
        nouns = [each for each in nouns if each.role not in _PLACES or not self._describes(each)]
        describes = roles_in(nouns) <= {"kind", "enterprise_types", "letter", "flavour"}
        return len(nouns) <= 2 and describes and self._are_small(card)

    def _are_small(self, symbols: Sequence[Symbol]) -> bool:
        return all(self._is_small(each) or self._describes(each) for each in symbols)

    def split(self, symbols: list[Symbol]) -> Named:
        """One card's kind and name, and the words that are left for its facts."""
        while len(symbols) > 1 and self._is_small(symbols[0]) and self._only_leads_in(symbols[0]):
            symbols = symbols[1:]
        kind, symbols = self._kind_in_front(symbols)
        while (
            len(symbols) > 1 and symbols[0].role in (*IDLE, "you", "whose", "sign") and not self._is_capital(symbols[0])
        ):
            symbols = symbols[1:]
        start = next((place for place in range(1, len(symbols)) if self._starts_the_name(symbols, place)), 0)
        ahead = [*symbols[: start - 1], symbols[start - 1]._replace(role="break")] if start else []
        symbols = symbols[start:]
        kind = Kind.ENTERPRISE if "enterprise_types" in roles_in(ahead) else kind or self._kind_said(ahead + symbols)
        ends = (place for place in range(1, len(symbols)) if self._starts_the_facts(symbols, place, kind))
        end = next(ends, len(symbols))
        if both := next((each for each in symbols[end:] if each.role in ("both", "all")), None):
            raise NotHere.saying("say-it-of-each", both, word=self._word(both))
        if kind is Kind.TROOP and (place := next((each for each in symbols[1:] if each.value == "on"), None)):
            whole = place._replace(end=symbols[-1].end)
            raise NotHere.saying("troops-place", whole, word=quoted(self._text, whole))
        name, facts = symbols[:end], [*ahead, *symbols[end:]]
        if kind is Kind.ENTERPRISE:
            name, described = self._name_and_description(name, facts)
            facts = [*described, *facts]
        return Named(kind, self._name(name), facts)

    def _describes(self, symbol: Symbol) -> bool:
        """A district or a type in small letters is a fact. With a capital it could be part of a name."""
        is_small = self._is_small(symbol) or (symbol.role == "us" and len(self._word(symbol)) <= len("U.S."))
        return is_small and symbol.role in (*_PLACES, "enterprise_types")

    def _name_and_description(self, name: list[Symbol], facts: Sequence[Symbol]) -> tuple[list[Symbol], list[Symbol]]:
        """As in "Cananea mine sonora". A card with no other name goes by its type."""
        ends = [*takewhile(self._describes, name), *takewhile(self._describes, name[::-1])]
        rest = [each for each in name if each not in ends]
        described = [each for each in name if each in ends]
        types = [each for each in described if each.role == "enterprise_types"]
        if not rest:
            says_both = types and roles_in([*described, *facts]) & {*_PLACES}
            return (types[:1], described) if says_both else (name, [])
        is_joined = self._is_small(rest[-1]) and (not types or rest[-1].role in IDLE)  # banco de sonora
        is_placed = any(each.role in _PLACES and self._is_small(each) for each in described)  # but not US Steel
        return (rest, described) if is_placed and not is_joined else (name, [])

    def _only_leads_in(self, symbol: Symbol) -> bool:
        return symbol.role in (*IDLE, "whose") or self._word(symbol) in ("a", "new")

    def _kind_in_front(self, symbols: list[Symbol]) -> tuple[Kind | None, list[Symbol]]:
        first, *rest = symbols
        if rest and first.letter in by_key(TABLEAU_KINDS):
            return by_key(TABLEAU_KINDS)[first.letter], rest
        if rest and _is_a_kind(first):
            if not self._starts_the_facts(symbols, 1, first.value):
                return first.value, rest
            rest = list(
                dropwhile(lambda each: each.role in (*IDLE, "you", "whose") and not self._is_capital(each), rest)
            )
            if rest and (self._is_capital(rest[0]) or rest[0].role in ("unknown", "quoted")):
                return first.value, rest
        return None, symbols

    def _kind_said(self, symbols: Sequence[Symbol]) -> Kind:
        """The kind that a card's words call for, where none stands in front of its name."""
        for before, symbol in zip([None, *symbols], symbols, strict=False):
            is_in_the_name = before and before.role not in ("break", "glue") and self._is_capital(symbol)
            if _is_a_kind(symbol) and not is_in_the_name:
                return Kind(symbol.value)
        said = roles_in(symbols[1:])
        if "cubes" in said:
            return Kind.ENTERPRISE
        if any(self._word(symbol).lower() in words()["only_a_troop_has"] for symbol in symbols):
            return Kind.TROOP
        if [symbol.role for symbol in symbols[:2]] == ["office", "unknown"] and "number" not in said:
            return Kind.PARTNER  # Governor Creel
        if any(each.role in ("office", "newspaper") and self._is_small(each) for each in symbols[2:]):
            return Kind.PARTNER  # Vega, a general
        is_an_enterprise = "districts" in said or "enterprise_types" in roles_in(symbols)
        is_a_partner = "prestige" in said and self._kind is Kind.ENTERPRISE and not is_an_enterprise
        return Kind.PARTNER if is_a_partner else self._kind

    def _starts_the_name(self, symbols: Sequence[Symbol], place: int) -> bool:
        """Whether what stands before `place` is facts, as in: a copper mine, El Oro."""
        *facts, joint = symbols[:place]
        if joint.role == "called":
            return True
        is_described = facts and self._are_small(facts) and "unknown" not in roles_in(facts)
        is_introduced = is_described and facts[-1].role in ("enterprise_types", "office") and self._word(joint) in ",:"
        return bool(is_introduced) and symbols[place].role in ("unknown", "flavour")

    def _starts_the_facts(self, symbols: Sequence[Symbol], place: int, kind: Kind) -> bool:
        symbol, after = symbols[place], symbols[place + 1].role if symbols[place + 1 :] else ""
        word = self._word(symbol)
        if symbols[0].role == "quoted":
            return "#" not in word
        if symbol.role == "number":
            is_count = after in (*COUNTED, "glue", "either", "about") or word[0] in "+-"
            is_cubes = kind is Kind.ENTERPRISE and after != "number" and word.isdecimal()  # Route 66 2 has 2 cubes
            return "#" not in word and (is_count or is_cubes)
        if symbol.role in ("letter", "key") and word not in _ENDS_A_NAME:
            return bool(re.fullmatch(AFTER_NAME[kind], word.lower() + " "))
        if symbol.role == "regime" or symbol.value == "brings":
            return word.islower() and symbol.is_whole
        if symbol.role in _STARTS_THE_FACTS:
            is_in_a_title = self._is_capital(symbol) and self._word(symbols[place - 1]) == "of"  # Voice of Revolution
            return (word.islower() or symbol.is_whole) and not is_in_a_title
        is_a_place = symbol.value == "in" or (symbol.role == "districts" and word.lower().startswith("in "))
        is_a_dash = word == "-" and self._text[symbol.start - 1] == " "
        is_a_full_stop = word == "." and len(self._word(symbols[place - 1])) > LONGEST_ABBREVIATION
        is_a_mark = is_a_dash or is_a_full_stop or word in _ENDS_A_NAME
        return (
            is_a_place or is_a_mark or (_is_a_kind(symbol) and word.islower()) or self._leaves_the_name(symbols, place)
        )

    def _leaves_the_name(self, symbols: Sequence[Symbol], place: int) -> bool:
        """As in: La Perla to my Enterprises. But Road to Sonora is all one name."""
        symbol, later = symbols[place], symbols[place + 1 :]
        is_a_joint = symbol.role == "whose" or symbol.value in ("to", "for", "on") or self._word(symbol) in _RELATIVES
        is_a_joint = is_a_joint or (symbol.role == "and" and roles_in(later[:1]) <= {*IDLE})
        return is_a_joint and self._is_small(symbol) and not (later and self._is_capital(later[0]))

    def _name(self, symbols: Sequence[Symbol]) -> str:
        first, *rest = symbols
        has_a_noun = any(each.role in _NOUNS or not (each.is_whole and self._is_small(each)) for each in symbols)
        if first.role in ("number", "cubes", "adds_unrest", "break", "sign") or not has_a_noun:
            raise NotHere.saying("no-name", first)
        for symbol in rest:  # a misspelt fact must not slip into the name
            word = quoted(self._text, symbol)
            if word == "and":
                raise TwoReadings.saying("one-card-or-two", symbol, word=word)
            if symbol.role == "unknown" and (guess := nearest(word, [*Prestige, "cubes", "unrest"], cutoff=0.8)):
                raise Misspelt.saying("did-you-mean", symbol, word=word, guess=guess)
        name = first.value if first.role == "quoted" and not rest else self._text[first.start : symbols[-1].end]
        return " ".join(name.split())


def _is_a_kind(symbol: Symbol) -> bool:
    return symbol.role == "kind" and symbol.value in TABLEAU_KINDS


def _has_cubes(card: Sequence[Symbol]) -> bool:
    pairs = zip_longest(card[1:], card[2:])
    return any(one.role in ("cubes", "number") and not (after and after.role == "prestige") for one, after in pairs)
