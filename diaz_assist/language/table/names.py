"""Finding the cards on the table that a line names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Side
from diaz_assist.language.choices import BEGUN, EXACT, closeness
from diaz_assist.language.tokens import Token, plain_words, tokens
from diaz_assist.language.vocabulary import IDLE, Symbol, Vocabulary, quoted, two_readings

LONGEST_NAME = 8  # in words
_PUNCTUATION = tuple(",;.:-+/()=!?&|")
_ALSO_NAMES = ("unknown", "either", "enterprise_types", "office", "newspaper", "flavour", "gold", "districts", "colour")


def scan(text: str, known: Vocabulary, cards: Collection[CardInPlay], keys: str = "(?!)") -> list[Symbol]:
    """Every part of `text`. A card's name has the role "card", and as its value all the cards that it could be."""
    names = [(card, plain_words(name)) for card in cards for name in (card.face.name, card.label) if name]
    rest, symbols = tokens(text, keys), list[Symbol]()
    while rest:
        symbol, length = known.symbol_at(rest)
        is_counted = bool(symbols) and symbols[-1].role == "number"
        side = _side_said(text, symbols)
        for size, found, score in _runs(rest, [each for each in names if side in (None, each[0].side)]):
            if size == length and score < EXACT:  # the ranch may be Yaqui Ranch, or any other ranch
                if side and symbol.role == "enterprise_types" and symbol.is_whole:  # my bank is not Banker
                    found = [card for card in found if card.kind is Kind.ENTERPRISE]
                found += [
                    card for card in _of_its_sort(symbol, cards) if side in (None, card.side) and card not in found
                ]
            is_spare = symbol.role in _ALSO_NAMES or (not symbol.is_whole and symbol.rivals)
            is_its_name = score >= EXACT and not is_counted and any(card.face.name for card in found)
            if found and (
                size > length or (size == length and (is_spare or (is_its_name and symbol.role not in IDLE)))
            ):
                symbol, length = Symbol("card", found, rest[0].start, rest[size - 1].end, is_whole=True), size
            break
        symbols.append(symbol)
        del rest[:length]
    return symbols


def _side_said(text: str, before: Sequence[Symbol]) -> Side | None:
    """Your is left open, since some players say it to Díaz."""
    word = quoted(text, before[-1]).lower() if before else ""
    return {"his": Side.DIAZ, "my": Side.YOU}.get(word)


def _runs(
    rest: Sequence[Token], names: Sequence[tuple[CardInPlay, Sequence[str]]]
) -> Iterator[tuple[int, list[CardInPlay], int]]:
    """The runs of words at the start of `rest` that are part of a name, the longest first."""
    for size in range(min(len(rest), LONGEST_NAME), 0, -1):
        run = rest[:size]
        if not _could_be_a_name(run):
            continue
        typed = [word for token in run if token.kind != "mark" for word in _words_of(token)]
        scores = [(closeness(typed, name) if _in_order(typed, name) else 0, card) for card, name in names]
        if (best := max((score for score, _ in scores), default=0)) >= BEGUN:
            yield size, list({card.id: card for score, card in scores if score == best}.values()), best


def _could_be_a_name(run: Sequence[Token]) -> bool:
    has_loose_end = run[0].text in _PUNCTUATION or (run[-1].text in _PUNCTUATION and run[-1].text != ")")
    is_a_count = len(run) == 1 and run[0].kind == "number" and "#" not in run[0].text
    return not (has_loose_end or is_a_count or any(token.text in (",", ";") for token in run))


def _words_of(token: Token) -> Sequence[str]:
    return plain_words(token.text) if token.kind == "quoted" else [token.text]


def _in_order(typed: Sequence[str], name: Sequence[str]) -> bool:
    return bool(typed) and any(
        all(word.startswith(each) or each == word + "s" for each, word in zip(typed, name[start:], strict=False))
        for start in range(len(name) - len(typed) + 1)
    )


def as_received(symbols: Sequence[Symbol]) -> list[Symbol]:
    """A card that takes an Unrest gains it, and so does he with Prestige. Only taking something off is a loss."""
    is_taken_off = any(symbol.value == "from" for symbol in symbols)
    meant = [symbol for symbol in symbols if symbol.role not in (*IDLE, "number", "letter", "more")]
    gains = [
        verb
        for verb, thing in pairwise(meant)
        if verb.role == "take"
        and (thing.role == "prestige" or (thing.role in ("adds_unrest", "cubes") and not is_taken_off))
    ]
    return [symbol._replace(role="filler", value="adds") if symbol in gains else symbol for symbol in symbols]


def the_one(text: str, symbol: Symbol, fitting: Sequence[CardInPlay]) -> CardInPlay | None:
    """The card among `fitting` that `symbol` names, if any."""
    found: list[CardInPlay] = [card for card in symbol.value if card in fitting]
    if len(found) > 1:
        raise two_readings(text, symbol, (card.title for card in found))
    return found[0] if found else None


def cards_named(symbols: Iterable[Symbol]) -> list[CardInPlay]:
    """Every card that any of these could name."""
    return [card for symbol in symbols if symbol.role == "card" for card in symbol.value]


def is_a_sort(symbol: Symbol) -> bool:
    """Whether it is a word such as Troop or ranch, which can stand for a card."""
    return symbol.role == "enterprise_types" or (symbol.role == "kind" and symbol.value in TABLEAU_KINDS)


def by_their_sorts(symbols: Sequence[Symbol], cards: Sequence[CardInPlay]) -> list[Symbol]:
    """`symbols`, with a word such as Troop made the name of those of `cards` that it could be."""
    sorted_out = ((symbol, _of_its_sort(symbol, cards)) for symbol in symbols)
    return [symbol._replace(role="card", value=found) if found else symbol for symbol, found in sorted_out]


def _of_its_sort(symbol: Symbol, cards: Iterable[CardInPlay]) -> list[CardInPlay]:
    if symbol.role == "enterprise_types":
        return [card for card in cards if card.kind is Kind.ENTERPRISE and card.face.enterprise_types == symbol.value]
    return [card for card in cards if symbol.role == "kind" and card.kind is symbol.value]
