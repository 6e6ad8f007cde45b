"""Correcting the cubes and Unrest on your cards, or saying that one is gone."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.descriptions import figures
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.language.card.fact_words import vocabulary
from diaz_assist.language.choices import Option, numbered
from diaz_assist.language.conditions import refuse_conditions
from diaz_assist.language.counts import MOST_PIECES, Item, bind_numbers, items_of
from diaz_assist.language.reader import KeysOrWords, Line, Offer, example
from diaz_assist.language.refusals import NotHere, TwoReadings, Unfinished
from diaz_assist.language.table import names
from diaz_assist.language.tokens import plain_words, squeezed
from diaz_assist.language.vocabulary import IDLE, Symbol, narrowed, quoted, roles_in

_PIECES = {"cubes": "cubes", "adds_unrest": "unrest"}
_GOING = ("gone", "sell", "removes", "nationalize", "discard", "less", "take", "calm")


class Correction(NamedTuple):
    card: CardInPlay  # with its new figures
    is_gone: bool


class Corrected(NamedTuple):
    cards: Sequence[Correction]


class FiguresGrammar(KeysOrWords[Corrected]):
    """`cards` are keyed as in the list that the player is looking at. Any card of yours can be named."""

    def __init__(self, table: Table, cards: Sequence[CardInPlay], rules: Switches) -> None:
        self._table, self._rules = table, rules
        options = numbered(Option("", "", card) for card in cards)
        self._by_key: dict[str, CardInPlay] = {each.key: each.value for each in options if each.value.side is Side.YOU}

    def by_keys(self, line: Line) -> Corrected:
        keys, cards = squeezed(line.text), self._by_key
        one = f"({'|'.join(cards)})(?:(-)|(1[0-9]$|[0-9])(?:u([0-9]))?|u([0-9]))"
        if not (cards and re.fullmatch(f"(?:{one})+", keys)):
            raise NotHere.saying("which-figures")
        found: dict[str, Correction] = {}
        for key, gone, cubes, unrest, only_unrest in re.findall(one, keys):
            card = found[key].card if key in found else cards[key]
            card = _with(card, "cubes", int(cubes)) if cubes else card
            found[key] = Correction(card.changed(unrest=int(unrest or only_unrest or card.unrest)), bool(gone))
        return Corrected(list(found.values()))

    def by_words(self, line: Line) -> Corrected:
        text = line.text
        if re.fullmatch(r"(?:\s*[0-9]+(?:\s+[0-9]+(?:\s*u[0-9])?|\s*u[0-9]|\s*-)(?:[\s,]+|$))+", text):
            return self.by_keys(line)
        known = vocabulary(self._rules, "deeds", "totals")
        symbols = names.as_received(names.scan(text, known, self._table.cards.values()))
        known.refuse_unknown(text, symbols, [card.label for card in self._table.yours()])
        starts_with_a_key = symbols and symbols[0].role == "number" and symbols[0].value in self._by_key
        if starts_with_a_key and not names.cards_named(symbols) and not roles_in(symbols[1:2]) & {*_PIECES}:
            symbols[0] = symbols[0]._replace(role="card", value=[self._by_key[symbols[0].value]])
        if not names.cards_named(symbols):
            symbols = names.by_their_sorts(symbols, self._table.yours())
        refuse_conditions(text, symbols)
        found: dict[int, Correction] = {}
        for name, said in _by_card(symbols):
            if not (card := names.the_one(text, name, self._table.yours())):
                raise NotHere.saying("not-yours", name, card=name.value[0].title)
            found[card.id] = _corrected(text, found[card.id].card if card.id in found else card, said)
        if not found:
            raise Unfinished.saying("which-figures")
        return Corrected(list(found.values()))

    def reading(self, value: Corrected) -> str:
        gone = [say("reading", "gone")]
        said = ((card, gone if is_gone else figures(self._table, card)) for card, is_gone in value.cards)
        return "; ".join(f"{card.label}: {', '.join(parts) or say('reading', 'no-unrest')}" for card, parts in said)

    def offers(self, before: str) -> Sequence[Offer]:
        if not before.strip() or before.rstrip().endswith(","):
            return [Offer(card.label, key, shows_key=True) for key, card in self._by_key.items()]
        known = vocabulary(self._rules, "deeds")
        named = [each.value for each in names.scan(before, known, self._table.cards.values()) if each.role == "card"]
        if named and all(card.side is Side.DIAZ for card in named[-1]):
            return ()
        if before.rstrip()[-1].isdecimal() and len(before.split()) > 1:
            return [Offer("cubes"), Offer("unrest")]
        return [Offer(*each) for each in catalogue()["figures-line"]["after-a-name"]]

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        yield "", list(map(example, catalogue()["figures-line"]["examples"]))


def _by_card(symbols: Sequence[Symbol]) -> Iterator[tuple[Symbol, list[Symbol]]]:
    """Each name with what is said of it: the rest of its clause, and any later clauses that name no card."""
    clauses: list[list[Symbol]] = [[]]
    for symbol in symbols:
        is_named = any(each.role == "card" for each in clauses[-1])
        if symbol.role in ("break", "and") or (symbol.role == "card" and is_named):
            clauses.append([])
        clauses[-1].append(symbol)
    name, said = None, list[Symbol]()
    for clause in clauses:
        if new := next((symbol for symbol in clause if symbol.role == "card"), None):
            if name:
                yield name, said
                said = []
            name = new
        said += [symbol._replace(role="filler", value=None) if symbol is new else symbol for symbol in clause]
    if name:
        yield name, said


def _as_figure(text: str, symbol: Symbol) -> Symbol:
    if symbol.role == "no":
        return symbol._replace(role="number", value="0")
    if symbol.role == "letter" and symbol.value in "ai":
        return symbol._replace(role="filler", value="one" if symbol.value == "a" else None)
    if symbol.role in ("whose", "change", "left", "kind", "enterprise_types", "flavour", "you", "total"):
        return symbol._replace(role="glue", value=None)
    return narrowed(text, symbol, lambda meaning: meaning.role in (*_PIECES, "gone"))


def _corrected(text: str, card: CardInPlay, symbols: Sequence[Symbol]) -> Correction:
    meant = [symbol.role for symbol in symbols if symbol.role not in (*IDLE, "letter", "whose")]
    if meant == ["no", "gone"] and "more" in text:  # I don't have it any more
        return Correction(card, is_gone=True)
    if "no" in meant and not {*meant} & {*_PIECES}:
        raise NotHere.saying("which-figures")
    symbols = [_as_figure(text, symbol) for symbol in symbols]
    said, typed = roles_in(symbols), plain_words(" ".join(quoted(text, symbol) for symbol in symbols))
    has = any(symbol.value == "has" for symbol in symbols)
    is_going = any(symbol.role in _GOING or symbol.value == "-" for symbol in symbols)
    is_coming = "more" in said or "another" in typed or any(symbol.value in ("adds", "gets") for symbol in symbols)
    if (
        not (is_coming or is_going)
        and re.search(r"\b(?:got|gotten|upgraded?) (?:by )?[0-9]", " ".join(typed))
        and not has
    ):
        raise TwoReadings.saying("more-or-total")
    is_all, read = "all" in said, (*_GOING, "more", "all", "sign")
    rest = (each._replace(role="glue", value=None) if each.role in read else each for each in symbols)
    items = bind_numbers(text, items_of(rest), _PIECES)
    if not items:
        if not is_going:
            raise Unfinished.saying("which-figures")
        return Correction(card, is_gone=True)
    for item in items:
        piece = _PIECES.get(item.role, "cubes" if item.role == "number" and len(items) == 1 else "")
        if not piece or (is_going and is_coming) or ((is_going or is_coming) and len(items) > 1):
            raise NotHere.saying("which-figures", item)
        count = 0 if is_all and is_going else _new_count(card, piece, item, is_coming - is_going)
        if piece == "unrest" and card.kind is not Kind.ENTERPRISE and count and not is_going:
            raise NotHere.saying("holds-no-unrest", item, card=card.title)
        card = _with(card, piece, count)
    return Correction(card, is_gone=False)


def _new_count(card: CardInPlay, piece: str, item: Item, sign: int) -> int:
    """A count is the new total, unless it has a sign or a word such as more."""
    held, count = getattr(card, piece), item.count
    if count is not None and (not (sign or item.is_signed) or "to" in item.cues):
        return count
    means_one = "one" in item.cues or sign > 0 or held == (1 if sign else 0)
    if held is None or (count is None and not means_one):
        raise TwoReadings.saying("how-many", item, word=piece)
    return int(held + (count if count and item.is_signed else (sign or 1) * (count or 1)))


def _with(card: CardInPlay, piece: str, count: int) -> CardInPlay:
    if piece == "cubes" and card.kind is not Kind.ENTERPRISE:
        raise NotHere.saying("holds-no-cubes", card=card.title)
    if not 0 <= count <= MOST_PIECES:
        raise NotHere.saying("too-few", card=card.title)
    return card.changed(**{piece: count})
