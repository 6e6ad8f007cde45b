"""The player's own words in a line: a new name, a note, and a card by its name or number."""

from itertools import count, takewhile

from diaz_assist.core.cards.facts import LARGEST_NUMBER
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.model import known_cards
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.language.forms import CardNumber, OnTable, Text
from diaz_assist.language.line import Line, Match, longest
from diaz_assist.language.tokens import COLON, COMMA, words_of
from diaz_assist.language.vocabulary import one_of, words
from diaz_assist.text import printable

MOST_FOUND = 9  # cards of the deck that one search can offer


def text(line: Line, type_: Text, at: int) -> Match | None:
    if at == len(line.tokens):
        return None
    if type_.extent == "the rest":
        return Match(printable(line.text[line.tokens[at - 1].end if at else 0 :].strip()), len(line.tokens))
    if (quoted := line.tokens[at].quoted) is not None or type_.extent == "in quotes":
        return Match(printable(quoted), at + 1) if quoted else None
    if type_.extent == "up to a count":
        return _new_name(line, type_, at)
    end = next(place for place in count(at) if line.token(place).word in (COLON, ""))
    return Match(line.between(at, end), end) if end > at and line.token(end).word == COLON else None


def _new_name(line: Line, type_: Text, at: int) -> Match | None:
    end = next(place for place in count(at) if _ends_name(line, place, is_first=place == at))
    if end == at or (type_.not_first and line.word(type_.not_first, at + line.is_article(at))):
        return None
    # A kind can have counts after it. Any other fact would be the last thing said.
    not_last = type_.not_before_a_count if line.token(end).number is not None else type_.not_last
    if not_last and line.token(end).word != COLON:
        for last in range(max(at, end - 2), end):  # a Regime can have two words
            if (fact := line.word(not_last, last)) and (fact.end, fact.starts) == (end, 0):
                return Match("", end, fault=line.refusal("name-or-fact", last, end))
    return Match(line.between(at, end), end)


def _ends_name(line: Line, at: int, *, is_first: bool) -> bool:
    token = line.token(at)
    is_count = token.number is not None or (token.word in words()["numbers"] and not is_first)
    return is_count or token.word in ("", '"', "“", COMMA, COLON, *words()["after-a-name"])


def card_number(line: Line, type_: CardNumber, at: int) -> Match | None:
    token = line.token(at)
    if token.number is None or token.mark not in ("", "#"):
        return None
    could_be_count = token.number <= LARGEST_COUNT and line.token(at + 1).word.isalpha()
    if not token.mark and (type_.bare == "never" or (type_.bare == "unless a count" and could_be_count)):
        return None
    return line.within(range(1, LARGEST_NUMBER + 1), token.number, at)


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
    number = card_number(line, CardNumber("unless a count"), at)
    matches = [Match(None, at + 1, int(not token.mark))] if number and number.value == face.number else []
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
