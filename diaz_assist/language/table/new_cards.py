"""Cards that join your tableau, in one line: each by its name or its number, with what ranks it as a target."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from diaz_assist.cards.description import SEPARATOR, describe_face
from diaz_assist.cards.face import CardFace, Icons
from diaz_assist.language.card import short_keys, whole_line
from diaz_assist.language.card.fact_words import offers_of, vocabulary
from diaz_assist.language.card.whole_line import ByNumber
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.card.words.sentence import COUNTED
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.reader import KeysOrWords, Line, Offer, example
from diaz_assist.language.refusals import NotAWord, NotHere, Unfinished
from diaz_assist.language.tokens import blanked
from diaz_assist.language.vocabulary import IDLE, Symbol, nearest
from diaz_assist.rulebook.catalogue import catalogue, say
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import TABLEAU_KINDS, Kind, Prestige, phrase

MOST_CUBES = 20  # a larger number on its own is the next card's
_FIGURES = ("prestige", "cubes", "adds_unrest")
_STARTS_THE_FACTS = (*_FIGURES, "no", "none", "about", "slave_revolt", "figure")
_UNREST = "(?:(?:u[0-9]|u+) )*"
_AFTER_NAME = {
    Kind.ENTERPRISE: f"{_UNREST}(?:[0-9]{{1,2}}(?: |(?=u)))?{_UNREST}",
    Kind.PARTNER: f"{_UNREST}(?:(?:[locr]{{1,3}}|n) {_UNREST})*",
    Kind.TROOP: _UNREST,
}
"""For each kind, the keys that can follow its name or number. A space ends each word."""
_UNREST_KEYS = "u[0-9]|uu+"


class NewCard(NamedTuple):
    """A card of yours as typed: a face whose name may still end in #NUMBER, or else a number."""

    card: CardFace | ByNumber
    cubes: int | None
    unrest: int
    icons: Icons | None  # None if not said


class Added(NamedTuple):
    cards: Sequence[NewCard]


def sides(face: CardFace) -> list[Icons]:
    """The Prestige that it can show."""
    return [{} if side == "none" else {side: 1} for side in face.orientations] or [face.icons]


class AddGrammar(KeysOrWords[Added]):
    """Each card is of `kind` unless it says otherwise."""

    def __init__(self, kind: Kind, rules: Switches) -> None:
        self._kind, self._rules = kind, rules

    def _scan(self, text: str) -> list[Symbol]:
        return vocabulary(self._rules).scan(text, _UNREST_KEYS)

    def has_a_word(self, text: str) -> bool:
        """A name can hold any word, so only those that follow a name count, or a kind in front of one."""
        for part in text.split(","):
            symbols = [] if "/" in part else self._scan(part)
            if symbols and symbols[0].role == "number" and whole_line.has_a_word(part, self._rules):
                return True
            for place, symbol in enumerate(symbols):
                is_kind = symbol.role == "kind" and symbol.value in TABLEAU_KINDS and part[symbol.start].islower()
                is_place = (
                    symbol.role == "districts"
                    and place
                    and (symbols[place - 1].value == "in" or part[symbol.start] == "i")
                )
                if symbol.is_whole and (is_kind or is_place or (place and symbol.role in _FIGURES)):
                    return True
        return False

    # Keys

    def by_keys(self, line: Line) -> Added:
        return Added([self._card_by_keys(part, line) for part in line.text.strip(", ").split(",")])

    def _card_by_keys(self, part: str, line: Line) -> NewCard:
        part = whole_line.with_search_done(part, line, TABLEAU_KINDS, each_word=False)
        typed, kinds = part.split(), short_keys.by_key(TABLEAU_KINDS)
        if (
            typed
            and typed[0].isdecimal()
            and (card := whole_line.number_by_keys(part, line, TABLEAU_KINDS, self._rules))
        ):
            keys = _keys(card.rest.split())
            if not any(re.fullmatch(pattern, keys) for pattern in _AFTER_NAME.values()):
                raise NotHere.saying("pieces-after-number")
            new = _with_figures(card._replace(rest=""), keys)
            if (
                card.known
                and not card.typed
                and not (re.fullmatch(_AFTER_NAME[card.known.kind], keys) and _fits(card.known, new))
            ):
                raise NotHere.saying("misfit", card=describe_face(card.known, brief=True))
            return new
        kind = kinds[typed.pop(0).lower()] if len(typed) > 1 and typed[0].lower() in kinds else self._kind
        if not typed or typed[0].isdecimal():
            raise Unfinished.saying("no-name")
        if kind is Kind.ENTERPRISE and (joined := re.fullmatch(r"(.*[^\W\d_]{2})([0-9](?:u[0-9]|u+)?)", typed[-1])):
            typed[-1:] = joined.groups()  # the space before the cubes can be left out
        # The name is as short as it can be, so "Route 66 2" has 2 cubes.
        cut = next(cut for cut in range(1, len(typed) + 1) if re.fullmatch(_AFTER_NAME[kind], _keys(typed[cut:])))
        face = CardFace(kind=kind, name=" ".join(typed[:cut]))
        new = _with_figures(face, _keys(typed[cut:]))
        if kind is Kind.ENTERPRISE and new.cubes is None:
            raise Unfinished.saying("no-cubes")
        return new._replace(card=face.model_copy(update={"prestige": new.icons or {}})) if kind is Kind.PARTNER else new

    # Words

    def by_words(self, line: Line) -> Added:
        cards = [self._card_by_words(text, line) for text in self._each_card(line.text)]
        if not cards:
            raise Unfinished.saying("no-name")
        return Added(cards)

    def _each_card(self, text: str) -> Iterator[str]:
        """The part of `text` for each card, with every word still in its place."""
        parts: list[list[Symbol]] = [[]]
        for symbol in self._scan(text):
            has_figures = any(each.role in ("number", *_FIGURES) for each in parts[-1][1:])
            if text[symbol.start] in ",;" or (symbol.role == "and" and has_figures):
                parts.append([])
            else:
                parts[-1].append(symbol)
        card: list[Symbol] = []
        for part in filter(None, parts):
            if card and not _goes_on(text, card, part):
                yield blanked(text[: card[-1].end], 0, card[0].start)
                card = []
            card += part
        if card:
            yield blanked(text[: card[-1].end], 0, card[0].start)

    def _card_by_words(self, text: str, line: Line) -> NewCard:
        if text.lstrip().startswith("/"):
            text = "#" + whole_line.with_search_done(text, line, TABLEAU_KINDS, each_word=True)
        if found := re.match(r"\s*#?([0-9]+)\b", text):
            if self._counts_first(text):
                raise NotHere.saying("no-name")
            return self._by_number(int(found[1]), blanked(text, 0, found.end()), line)
        kind, name, rest = self._kind_and_name(text)
        said = CardWords(text, kind, self._rules, in_play=True).read(self._pieces(text, rest))
        face = CardFace(kind=kind, name=name, prestige={} if kind is Kind.PARTNER else None).model_copy(
            update=said.facts
        )
        return NewCard(face, said.extras.get("cubes"), said.extras.get("unrest", 0), face.prestige or None)

    def _counts_first(self, text: str) -> bool:
        symbols = self._scan(text)
        return "#" not in symbols[0].value and len(symbols) > 1 and symbols[1].role in ("cubes", "adds_unrest")

    def _pieces(self, text: str, symbols: Sequence[Symbol]) -> list[Symbol]:
        """`symbols`, with the released keys for Unrest spelt out."""
        vocabulary(self._rules).refuse_unknown(text, symbols)
        pieces = []
        for symbol in symbols:
            count = (
                (int(symbol.value[1]) if symbol.value[1].isdecimal() else len(symbol.value))
                if symbol.role == "key"
                else None
            )
            pieces += [symbol] if count is None else [symbol._replace(role="letter", value="u")] * count
        return pieces

    def _by_number(self, number: int, rest: str, line: Line) -> NewCard:
        symbols = self._scan(rest)
        is_keyed = bool(symbols) and symbols[0].letter in short_keys.by_key(TABLEAU_KINDS)
        if is_keyed or any(
            each.role in ("kind", "enterprise_types", "office", "newspaper", "quoted") or each.value == ":"
            for each in symbols
        ):
            entry = whole_line.read_words(rest, TABLEAU_KINDS, self._rules, in_play=True)
            return NewCard(whole_line.looked_up(number, line, TABLEAU_KINDS, entry), entry.cubes, entry.unrest, None)
        card = whole_line.looked_up(number, line, TABLEAU_KINDS)
        kind = card.known.kind if card.known else Kind.ENTERPRISE
        said = CardWords(rest, kind, self._rules, in_play=True).read(self._pieces(rest, symbols))
        is_blank = any(symbol.role in ("blank", "none") or symbol.value == NONE_KEY for symbol in symbols)
        icons = said.facts.get("prestige", {} if is_blank else None)
        new = NewCard(card, said.extras.get("cubes"), said.extras.get("unrest", 0), icons)
        if set(said.facts) - {"prestige"}:
            raise NotHere.saying("pieces-after-number")
        if card.known and not _fits(card.known, new):
            raise NotHere.saying("misfit", card=describe_face(card.known, brief=True))
        return new

    def _kind_and_name(self, text: str) -> tuple[Kind, str, list[Symbol]]:
        """Also the symbols that follow the name."""
        symbols, kind = self._scan(text), None
        while (
            len(symbols) > 1
            and (
                symbols[0].role in (*IDLE, "whose")
                or symbols[0].value == "a"
                or text[symbols[0].start : symbols[0].end] == "new"
            )
            and text[symbols[0].start].islower()
        ):
            del symbols[0]
        first = symbols[0]
        if len(symbols) > 1 and first.role == "letter" and first.value in short_keys.by_key(TABLEAU_KINDS):
            kind, symbols = short_keys.by_key(TABLEAU_KINDS)[first.value], symbols[1:]
        elif (
            len(symbols) > 1
            and first.role == "kind"
            and first.value in TABLEAU_KINDS
            and not _starts_the_facts(text, symbols, 1, first.value)
        ):
            kind, symbols = first.value, symbols[1:]
        elif (
            len(symbols) > 2
            and first.role == "kind"
            and first.value in TABLEAU_KINDS
            and text[symbols[1].start] in ":,"
        ):
            kind, symbols = first.value, symbols[2:]
        while (
            len(symbols) > 1
            and symbols[0].role in (*IDLE, "you", "whose", "sign")
            and not text[symbols[0].start].isupper()
        ):
            del symbols[0]
        ahead: list[Symbol] = []  # facts before the name, as in "a copper mine called El Oro"
        if start := next(
            (place + 1 for place, each in enumerate(symbols[:-1]) if _leads_to_the_name(text, symbols, place)), 0
        ):
            ahead, symbols = [*symbols[: start - 1], symbols[start - 1]._replace(role="break")], symbols[start:]
        if any(each.role == "enterprise_types" for each in ahead):
            kind = Kind.ENTERPRISE
        kind = kind or self._kind_said(text, [*ahead, *symbols])
        end = next(
            (place for place in range(1, len(symbols)) if _starts_the_facts(text, symbols, place, kind)), len(symbols)
        )
        if symbols[0].role in ("number", "cubes", "adds_unrest", "break", "sign"):
            raise NotHere.saying("no-name", symbols[0])
        for symbol in symbols[1:end]:
            word = text[symbol.start : symbol.end]
            if symbol.role == "unknown" and (guess := nearest(word, [*Prestige, "cubes", "unrest"], cutoff=0.8)):
                raise NotAWord.saying("did-you-mean", symbol, word=word, guess=guess)
        name = (
            symbols[0].value
            if end == 1 and symbols[0].role == "quoted"
            else text[symbols[0].start : symbols[end - 1].end]
        )
        return kind, " ".join(name.split()), [*ahead, *symbols[end:]]

    def _kind_said(self, text: str, symbols: Sequence[Symbol]) -> Kind:
        """The kind that a card's words call for, where no kind stands before its name."""
        said = {symbol.role for symbol in symbols[1:]}
        for place, symbol in enumerate(symbols):
            is_in_the_name = text[symbol.start].isupper() and place and symbols[place - 1].role not in ("break", "glue")
            if symbol.role == "kind" and symbol.value in TABLEAU_KINDS and not is_in_the_name:
                return Kind(symbol.value)
        if "cubes" in said:
            return Kind.ENTERPRISE
        is_partner = (
            "prestige" in said and self._kind is Kind.ENTERPRISE and not said & {"enterprise_types", "districts"}
        )
        return Kind.PARTNER if is_partner and symbols[0].role != "enterprise_types" else self._kind

    def check(self, value: Added, line: Line) -> None:
        for card, *_ in value.cards:
            if entry := card.typed if isinstance(card, ByNumber) else short_keys.Entry(card):
                whole_line.check_entry(entry)

    def reading(self, value: Added) -> str:
        return "; ".join(map(_in_words, value.cards))

    def offers(self, before: str) -> Sequence[Offer]:
        *_, last = ["", *self._each_card(before)]
        if not last.strip() or before.rstrip().endswith(","):
            return self._examples()
        try:
            kind = self._kind_and_name(last)[0]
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


def _goes_on(text: str, card: Sequence[Symbol], part: Sequence[Symbol]) -> bool:
    """Whether `part`, which follows a comma, says more about `card` rather than starting another."""
    meant = [symbol for symbol in part if symbol.role not in IDLE and symbol.value != "a"]
    is_unnamed = all(
        text[each.start].islower() and each.role in ("kind", "enterprise_types", "letter", "flavour", *IDLE)
        for each in card
    )
    if (
        is_unnamed
        and len(card) <= 2
        and meant
        and text[meant[0].start].isupper()
        and meant[0].role in ("unknown", "flavour")
    ):
        return True  # as in "a bank, Banco Minero"
    if any(symbol.role == "called" for symbol in meant):
        return False
    if not meant or any(symbol.role in ("quoted", "unknown") or text[symbol.start] in "#/" for symbol in meant[:1]):
        return not meant
    has_cubes = any(
        symbol.role in ("cubes", "number") and not (after and after.role == "prestige")
        for symbol, after in zip_longest(card[1:], card[2:])
    )
    if meant[0].role == "number":
        if len(meant) > 1:
            return meant[1].role in (*COUNTED, "about")
        return card[0].role != "number" and not has_cubes and int(meant[0].value[:9]) <= MOST_CUBES
    if meant[0].role in _STARTS_THE_FACTS or part[0].value == "in":
        return True
    if meant[0].role == "flavour" and text[meant[0].start].isupper():
        return False
    is_alone = not any(symbol.role in ("unknown", "letter") for symbol in meant)
    if meant[0].role in ("kind", "enterprise_types"):
        return (
            is_alone
            and not (meant[0].role == "kind" and any(each.role == "kind" for each in card))
            and not any(text[each.start].isupper() and each.role == "flavour" for each in meant)
            and not has_cubes
            and (text[meant[0].start].islower() or len(meant) == 1)
        )
    return is_alone and not any(symbol.role in ("number", "enterprise_types") for symbol in meant)


def _leads_to_the_name(text: str, symbols: Sequence[Symbol], place: int) -> bool:
    """Whether the name starts after this symbol, and what stands before it is facts."""
    symbol, after = symbols[place], symbols[place + 1]
    if symbol.role == "called" or text[symbol.start : symbol.end] == "called":
        return True
    is_described = place and all(text[each.start].islower() and each.role != "unknown" for each in symbols[:place])
    return (
        bool(is_described)
        and text[symbol.start] in ",:"
        and after.role in ("unknown", "flavour")
        and symbols[place - 1].role in ("enterprise_types", "office")
    )


def _starts_the_facts(text: str, symbols: Sequence[Symbol], place: int, kind: Kind) -> bool:
    symbol, after = symbols[place], symbols[place + 1 : place + 2]
    word = text[symbol.start : symbol.end]
    if symbol.role == "number":
        is_count = bool(after) and after[0].role in (*COUNTED, "glue", "either", "about")
        is_last = not after or after[0].role != "number"
        return "#" not in word and (
            is_count or (kind is Kind.ENTERPRISE and is_last and word.isdecimal()) or word[0] in "+-"
        )
    if symbol.role in ("letter", "key"):
        return bool(re.fullmatch(_AFTER_NAME[kind], word.lower() + " "))
    if symbol.role in _STARTS_THE_FACTS:
        return word.islower() or symbol.is_whole
    is_place = symbol.value == "in" or (symbol.role == "districts" and word.lower().startswith("in "))
    is_kind = symbol.role == "kind" and symbol.value in TABLEAU_KINDS and word.islower()
    return (
        is_place
        or is_kind
        or word in (",", ":", "(", "with", "has", "as", "is", "worth")
        or (word == "-" and text[symbol.start - 1] == " ")
    )


def _keys(typed: Sequence[str]) -> str:
    """A capitalised word, such as Col, is a name and so is left unlike any key."""
    return "".join(f"{word if word[0].isupper() and word[1:].islower() else word.lower()} " for word in typed)


def _fits(face: CardFace, new: NewCard) -> bool:
    """Whether the Prestige that was typed is one that a known card can show."""
    return new.icons is None or new.icons in sides(face) or bool({"prestige", "orientations"} & set(face.unknown))


def _with_figures(card: CardFace | ByNumber, keys: str) -> NewCard:
    cubes, amount = re.search(r"(?<![u0-9])[0-9]+", keys), re.search("u([0-9])", keys)
    icons = dict(Counter(type_ for key in keys for type_ in Prestige if type_.key == key))
    unrest = int(amount[1]) if amount else keys.count("u")
    return NewCard(card, int(cubes[0]) if cubes else None, unrest, icons if icons or "n" in keys else None)


def _in_words(new: NewCard) -> str:
    card = new.card
    parts = [
        whole_line.describe_number(card)
        if isinstance(card, ByNumber)
        else describe_face(card, brief=card.kind is not Kind.PARTNER)
    ]
    if new.cubes is not None:
        parts.append(phrase("cubes", count=new.cubes))
    elif isinstance(card, CardFace) and card.kind is Kind.ENTERPRISE:
        parts.append(say("reading", "cubes-later"))
    if new.unrest:
        parts.append(phrase("unrest", count=new.unrest))
    return SEPARATOR.join(parts)
