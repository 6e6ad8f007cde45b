"""The player's own words in a line: a new name, a note, and a card by its name or number."""

from itertools import count, takewhile

from diaz_assist.core.cards.facts import LARGEST_NUMBER
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.model import known_cards
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Prestige, Regime
from diaz_assist.language.forms import CardNumber, FreeText, OnTable, OwnName
from diaz_assist.language.line import Line, Match, longest
from diaz_assist.language.tokens import COLON, COMMA, words_of
from diaz_assist.language.vocabulary import one_of, spellings_of, words
from diaz_assist.text import printable

MOST_FOUND = 9  # cards of the deck that one search can offer
SHORTEST_MISSPELT = 5  # letters. A slip in Pax gives a name, such as Paz.


def text(line: Line, type_: FreeText, at: int) -> Match | None:
    if at == len(line.tokens):
        return None
    if type_.extent == "the rest":
        return Match(printable(line.text[line.tokens[at - 1].end if at else 0 :].strip()), len(line.tokens))
    if line.tokens[at].quoted is not None or type_.extent == "in quotes":
        return _quoted(line, at)
    end = next(place for place in count(at) if line.token(place).word in (COLON, ""))
    return _before_colon(line, at, end) if end > at and line.token(end).word == COLON else None


def _quoted(line: Line, at: int) -> Match | None:
    quoted = line.token(at).quoted
    return Match(printable(quoted), at + 1) if quoted else None


def _before_colon(line: Line, at: int, end: int) -> Match:
    """In "hits: partner" the colon marks no name, and in "Reyes #86:" the number is no part of one."""
    for place in (each for each in range(at, end) if line.token(each).mark == "#"):
        return Match("", end, fault=line.refusal("number-in-name", place, place + 1))
    typed = [token.word for token in line.tokens[at:end]]
    headings = {*words()["headings"], *(spellings_of(kind)[0] for kind in MARKET_KINDS)}
    is_label = typed[-1] in words()["labels"] or headings.issuperset(typed)
    return Match(line.between(at, end), end, fault=line.refusal("label", end - 1, end + 1) if is_label else None)


def new_name(line: Line, type_: OwnName, at: int) -> Match | None:
    if line.token(at).quoted is not None:
        return _quoted(line, at)
    end = end_of_name(line, at)
    with line.aside():
        kind = line.word(type_.kinds, at + line.is_article(at))
        if end == at or kind:
            return None
        if line.token(end).word == COLON:
            return _before_colon(line, at, end)
        for place in range(at, end):
            if other := _other_reading(line, type_, place):
                return Match("", end, fault=line.refusal("name-or-fact", place, other.end))
    return Match(line.between(at, end), end)


def _other_reading(line: Line, type_: OwnName, at: int) -> Match | None:
    """What the words at one place in a name could be instead."""
    typed = line.token(at).word
    in_full = (line.spelt(each, at, is_whole=True) for each in type_.others if each[0].startswith(typed[0]))
    is_doubtful = typed in words()["remarks"] or _is_misspelt_fact(typed)
    return longest([line.word(type_.facts, at), *in_full, Match(None, at + 1) if is_doubtful else None])


def _is_misspelt_fact(typed: str) -> bool:
    """Whether it is one slip away from a Prestige or a Regime. Other facts are too like names, as Greene is."""
    facts = (words_of(spellings_of(term)[0])[0] for term in (*Prestige, *Regime))
    return any(len(fact) >= SHORTEST_MISSPELT and _shortened(fact) & _shortened(typed) for fact in facts)


def _shortened(word: str) -> set[str]:
    """It, and it without any one letter. Two words share one if a letter was added, dropped, changed or moved."""
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}


def end_of_name(line: Line, start: int) -> int:
    """An unmarked name runs up to a count, a mark or a word such as "in". It can start with a number in words."""

    def ends_it(at: int) -> bool:
        token = line.token(at)
        is_count = token.number is not None or (token.word in words()["numbers"] and at > start)
        return is_count or token.word in ("", '"', "“", COMMA, COLON, *words()["after-a-name"])

    return next(filter(ends_it, count(start)))


def card_number(line: Line, type_: CardNumber, at: int) -> Match | None:
    token = line.token(at)
    if token.number is None:
        return None
    could_be_count = token.number <= LARGEST_COUNT and line.token(at + 1).word.isalpha()
    marks = {
        "optional": ("#", ""),
        "needed": ("#",),
        "absent": ("",),
        "needed if it could be a count": ("#",) if could_be_count else ("#", ""),
    }
    return line.within(range(1, LARGEST_NUMBER + 1), token.number, at) if token.mark in marks[type_.hash_sign] else None


def on_table(line: Line, type_: OnTable, at: int) -> Match | None:
    """A whole name beats a part of one on its own side. Both sides' cards stay, so that the player is asked."""
    token = line.token(at)
    if token.number and not token.mark and token.number <= type_.places:
        return Match([type_.cards[token.number - 1].id], at + 1)
    whose = line.word(one_of({card.side for card in type_.cards}, keys=False), at)
    found = []
    for card in type_.cards:
        is_owned = whose and not whose.starts and whose.value == card.side
        if match := longest([_card(line, card, at), _card(line, card, at + 1) if is_owned else None]):
            found.append((card, match))
    if not found:
        return None
    end = max(match.end for _, match in found)
    found = [(card, match) for card, match in found if match.end == end]
    whole = {card.side for card, match in found if not match.starts}
    return Match([card.id for card, match in found if not (match.starts and card.side in whole)], end, int(not whole))


def _card(line: Line, card: CardInPlay, at: int) -> Match | None:
    """The most words from `at` that are its name or label, a run of words in them, its kind, or its number."""
    face, token = card.face, line.token(at)
    names = {words_of(card.label), words_of(face.name)} - {()}
    if token.quoted is not None:
        return Match(None, at + 1) if words_of(token.quoted) in names else None
    number = card_number(line, CardNumber("needed if it could be a count"), at)
    matches = (
        [Match(None, at + 1, int(not token.mark))] if face.number and number and number.value == face.number else []
    )
    for name in (*sorted(names), words_of(face.kind.label), words_of(face.office)):
        line.expect(at, " ".join(name) if name in names else "")
        for first in range(len(name) if token.number is None else min(1, len(name))):
            if length := _run_length(line, name[first:], at):
                is_whole = name in names and tuple(each.word for each in line.tokens[at : at + length]) == name
                matches.append(Match(None, at + length, int(not is_whole)))
    return longest(matches)


def _run_length(line: Line, name: tuple[str, ...], at: int) -> int:
    fits = (line.token(place).word == word or line.is_start(place, word) for place, word in enumerate(name, at))
    return len(list(takewhile(bool, fits)))


def in_deck(line: Line, at: int) -> Match | None:
    if not line.token(at).word.startswith("/"):
        return None
    end = at + len(list(takewhile(lambda token: token.word != COMMA, line.tokens[at:])))
    found = sorted(face.number for face in known_cards.best_matches(line.deck().values(), line.between(at, end)[1:]))
    problem = "not-in-deck" if not found else "too-many-found" if len(found) > MOST_FOUND else ""
    return Match(found, end, fault=line.refusal(problem, at, end) if problem else None)
