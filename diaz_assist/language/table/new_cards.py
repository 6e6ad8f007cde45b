"""Cards that join your tableau, in one line: each by its name or its number, with what ranks it as a target."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from diaz_assist.core.cards.description import SEPARATOR, describe_face
from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, phrase
from diaz_assist.language.card import by_number, in_words, short_keys
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry, check_entry
from diaz_assist.language.card.fact_words import offers_of, vocabulary
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.reader import KeysOrWords, Line, Offer, example
from diaz_assist.language.refusals import NotAWord, NotHere, Unfinished
from diaz_assist.language.table.card_name import FIGURES, Named, NameFinder
from diaz_assist.language.table.deeds import VERBS
from diaz_assist.language.table.names import is_a_sort
from diaz_assist.language.table.new_card_keys import NewCard, card_by_keys, fits
from diaz_assist.language.tokens import blanked
from diaz_assist.language.vocabulary import SORTS, Symbol, quoted, roles_in, with_titles_unknown

_UNREST_KEYS = "u[0-9]|uu+"


class Added(NamedTuple):
    cards: Sequence[NewCard]


class AddGrammar(KeysOrWords[Added]):
    """Each card is of `kind` unless it says otherwise."""

    def __init__(self, kind: Kind, rules: Switches) -> None:
        self._kind, self._rules = kind, rules

    def _scan(self, text: str) -> list[Symbol]:
        return with_titles_unknown(text, vocabulary(self._rules).scan(text, _UNREST_KEYS))

    def has_a_word(self, text: str) -> bool:
        """A name can hold any word, so only those that follow a name count, or a kind in front of one."""
        return any(self._has_a_word(part) for part in text.split(",") if "/" not in part)

    def _has_a_word(self, part: str) -> bool:
        symbols = self._scan(part)
        if symbols and symbols[0].role == "number" and in_words.has_a_word(part, self._rules):
            return True
        for before, symbol in zip([None, *symbols], symbols, strict=False):
            is_a_kind = symbol.role == "kind" and symbol.value in TABLEAU_KINDS and part[symbol.start].islower()
            is_a_place = symbol.role == "districts" and before and (before.value == "in" or part[symbol.start] == "i")
            if symbol.is_whole and (is_a_kind or is_a_place or (before and symbol.role in FIGURES)):
                return True
        return False

    def by_keys(self, line: Line) -> Added:
        return Added([card_by_keys(part, line, self._kind, self._rules) for part in line.text.strip(", ").split(",")])

    def by_words(self, line: Line) -> Added:
        self._refuse_another_move(line.text)
        cards = [self._card_by_words(text, line) for text in self._each_card(line.text)]
        if not cards:
            raise Unfinished.saying("no-name")
        return Added(cards)

    def _refuse_another_move(self, text: str) -> None:
        """As in "Oro 2 cubes, kill Gazette", where any words could be taken for the next card's name."""
        symbols = vocabulary(self._rules, "deeds").scan(text)
        for before, symbol in pairwise(symbols):
            word = quoted(text, symbol)
            opens_a_move = before.role == "break" and word in catalogue()["menu"]["words"].values()
            is_a_deed = symbol.role in (*VERBS, "sell") and symbol.is_whole and word.islower()
            if opens_a_move or (is_a_deed and (before.role == "break" or symbol.role == "gone")):
                raise NotHere.saying("one-move", symbol, word=word)

    def _each_card(self, text: str) -> Iterator[str]:
        return NameFinder(text, self._kind).each_card(self._scan(text))

    def _split(self, text: str) -> Named:
        return NameFinder(text, self._kind).split(self._scan(text))

    def _card_by_words(self, text: str, line: Line) -> NewCard:
        if text.lstrip().startswith("/"):
            text = "#" + by_number.with_search_done(text, line, TABLEAU_KINDS, each_word=True)
        if found := re.match(r"\s*#?([0-9]+)\b", text):
            if self._counts_first(text, line):
                raise NotHere.saying("no-name")
            return self._by_number(int(found[1]), blanked(text, 0, found.end()), line)
        kind, name, rest = self._split(text)
        said = CardWords(text, kind, self._rules, in_play=True).read(self._pieces(text, rest))
        untold = CardFace(kind=kind, name=name, prestige={} if kind is Kind.PARTNER else None)
        face = untold.model_copy(update=said.facts)
        return _with_pieces(face, face.prestige or None, said.extras)

    def _counts_first(self, text: str, line: Line) -> bool:
        """As in 2 cubes, 2 mines or 1 loyalty, where the number is no card's."""
        number, *rest = self._scan(text)
        if "#" in number.value or not rest or not number.value.isdecimal():
            return False
        is_plural = is_a_sort(rest[0]) and quoted(text, rest[0]).endswith("s") and ":" not in text
        is_points = rest[0].role == "prestige" and len(number.value) == 1 and not line.known(int(number.value))
        return is_plural or is_points or rest[0].role in ("cubes", "adds_unrest")

    def _pieces(self, text: str, symbols: Sequence[Symbol]) -> list[Symbol]:
        """`symbols`, with the released keys for Unrest spelt out."""
        vocabulary(self._rules).refuse_unknown(text, symbols)
        pieces = []
        for symbol in symbols:
            if symbol.role == "key":
                count = int(symbol.value[1]) if symbol.value[1].isdecimal() else len(symbol.value)
                pieces += [symbol._replace(role="letter", value="u")] * count
            else:
                pieces.append(symbol)
        return pieces

    def _by_number(self, number: int, rest: str, line: Line) -> NewCard:
        symbols = self._scan(rest)
        is_keyed = bool(symbols) and symbols[0].letter in short_keys.by_key(TABLEAU_KINDS)
        if is_keyed or ":" in rest or roles_in(symbols) & {*SORTS, "quoted"}:
            entry = in_words.read_words(rest, TABLEAU_KINDS, self._rules, in_play=True)
            return NewCard(by_number.looked_up(number, line, TABLEAU_KINDS, entry), entry.cubes, entry.unrest, None)
        card = by_number.looked_up(number, line, TABLEAU_KINDS)
        kind = card.known.kind if card.known else Kind.ENTERPRISE
        said = CardWords(rest, kind, self._rules, in_play=True).read(self._pieces(rest, symbols))
        is_blank = any(symbol.role in ("blank", "none") or symbol.value == NONE_KEY for symbol in symbols)
        icons = said.facts.get("prestige", {} if is_blank else None)
        new = _with_pieces(card, icons, said.extras)
        if set(said.facts) - {"prestige"}:
            raise NotHere.saying("pieces-after-number")
        if card.known and not fits(card.known, new):
            raise NotHere.saying("misfit", card=describe_face(card.known, brief=True))
        return new

    def check(self, value: Added, line: Line) -> None:
        for card, *_ in value.cards:
            if entry := card.typed if isinstance(card, ByNumber) else Entry(card):
                check_entry(entry)

    def reading(self, value: Added) -> str:
        return "; ".join(map(_in_words, value.cards))

    def offers(self, before: str) -> Sequence[Offer]:
        *_, last = ["", *self._each_card(before)]
        if not last.strip() or before.rstrip().endswith(","):
            return self._examples()
        try:
            kind = self._split(last).kind
        except (NotHere, NotAWord):
            return ()
        if kind is not Kind.ENTERPRISE:
            return offers_of("prestige", kind, self._rules) if kind is Kind.PARTNER else ()
        symbols = self._scan(last)
        if symbols[-1].role == "number":
            return [Offer("cubes"), Offer("unrest")]
        said = {symbol.role for symbol in symbols}
        places = [] if "districts" in said else offers_of("districts", kind, self._rules)
        cubes = [] if said & {"cubes", "number"} else [Offer("2 cubes", is_example=True)]
        return [
            *cubes,
            *(each._replace(word=each.word if each.word.startswith("in ") else f"in {each.word}") for each in places),
        ]

    def _examples(self) -> list[Offer]:
        examples = catalogue()["add-line"]
        return [
            example(examples[kind])._replace(is_likely=kind is self._kind)
            for kind in dict.fromkeys([self._kind, *TABLEAU_KINDS])
        ]

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        yield "", [*self._examples(), *map(example, catalogue()["add-line"]["more"])]


def _with_pieces(card: CardFace | ByNumber, icons: Icons | None, extras: Mapping[str, Any]) -> NewCard:
    return NewCard(card, extras.get("cubes"), extras.get("unrest", 0), icons, extras.get("not_needed", ()))


def _in_words(new: NewCard) -> str:
    card = new.card
    if isinstance(card, ByNumber):
        parts = [by_number.describe_number(card)]
    else:
        parts = [describe_face(card, brief=card.kind is not Kind.PARTNER)]
    if new.cubes is not None:
        parts.append(phrase("cubes", count=new.cubes))
    elif isinstance(card, CardFace) and card.kind is Kind.ENTERPRISE:
        parts.append(say("reading", "cubes-later"))
    if new.unrest:
        parts.append(phrase("unrest", count=new.unrest))
    if new.not_needed:
        parts.append(say("reading", "not-needed", words=", ".join(new.not_needed)))
    return SEPARATOR.join(parts)
