"""A card given by its number in the deck, or by a / and a few letters of its name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.description import SEPARATOR, describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import LARGEST_NUMBER, with_later_facts
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.model.known_cards import best_matches
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, TABLEAU_KINDS, Kind
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.entry import Entry, describe_entry, require_lasting_targets, x_in_words
from diaz_assist.language.card.in_words import scan, starts_with_a_name
from diaz_assist.language.card.words.sentence import COUNTED
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import NotHere, TwoReadings, Unfinished
from diaz_assist.language.tokens import blanked, plain_words
from diaz_assist.text import folded

MOST_MATCHES = 5
_LEADING_NUMBER = re.compile(
    r"\s*(?:card\s+|no\.\s*|number\s+)?(#?)([0-9]+)(?![0-9]|[-+*/.x][0-9]|(?:st|nd|rd|th)\b)[.:]?", re.IGNORECASE
)


class ByNumber(NamedTuple):
    """A card given by its number: what the deck knew of it, any card line typed after it, and the `rest`."""

    number: int
    known: CardFace | None
    typed: Entry | None = None
    rest: str = ""
    x: int | None = None


def describe_number(card: ByNumber) -> str:
    """What a number stands for, so that a mistake in it or in the deck is seen."""
    if card.typed:
        face = with_later_facts(card.typed.face.model_copy(update={"number": card.number}), card.known)
        return say(
            "reading", "corrected" if card.known else "taught", card=describe_entry(card.typed._replace(face=face))
        )
    known = describe_face(card.known) if card.known else say("reading", "new", number=card.number)
    return SEPARATOR.join([known, *x_in_words(card.x)])


def with_search_done(text: str, line: Line, kinds: Sequence[Kind], *, each_word: bool) -> str:
    """`text`, with a leading / and letters replaced by the number of the one card that they find."""
    if not text.lstrip().startswith("/"):
        return text
    typed, cards = text.lstrip()[1:].split(), [face for face in line.deck().values() if face.kind in kinds]
    for length in range(len(typed), 0, -1):
        letters, rest = " ".join(typed[:length]), " ".join(typed[length:])
        matches = best_matches(cards, letters if each_word else folded(letters))
        if rest[:1].lower() in short_keys.by_key(kinds) and not (each_word and rest.lower().startswith("x is")):
            continue  # the end of another name must never be read as a line that corrects this card
        if len(matches) == 1:
            return f"{matches[0].number} {rest}".strip()
        if matches:
            names = ", ".join(f"{face.number} {face.name}" for face in matches[:MOST_MATCHES])
            raise TwoReadings.saying("several-found", count=len(matches), names=names)
    raise NotHere.saying("none-found") if typed else Unfinished.saying("type-letters")


def looked_up(number: int, line: Line, kinds: Sequence[Kind], typed: Entry | None = None) -> ByNumber:
    if not 0 < number <= LARGEST_NUMBER:
        raise NotHere.saying("no-such-number", most=LARGEST_NUMBER)
    if (known := line.known(number)) and not typed and known.kind not in kinds:
        raise NotHere.saying("wrong-kind", card=describe_face(known, brief=True))
    if typed and typed.face.number not in (0, number):
        raise NotHere.saying("other-number", number=number)
    if typed:
        require_lasting_targets(typed)
    return ByNumber(number, known, typed)


def number_by_keys(text: str, line: Line, kinds: Sequence[Kind], rules: Switches) -> ByNumber | None:
    """None unless `text` starts with a card's number, or a search for one."""
    if not (match := re.fullmatch(r"([0-9]+)\s*(.*)", with_search_done(text, line, kinds, each_word=False).strip())):
        return None
    if match[2][:1].lower() in short_keys.by_key(kinds):
        return looked_up(int(match[1]), line, kinds, short_keys.read_card(match[2], kinds, rules.strife.factions))
    return looked_up(int(match[1]), line, kinds)._replace(rest=match[2])


def leading_number(text: str, rules: Switches) -> tuple[int, str] | None:
    """A card number at the start of `text`, and the rest in its place."""
    if not (match := _LEADING_NUMBER.match(text)):
        return None
    number, rest = int(match[2]), blanked(text, 0, match.end())
    could_be_a_count = not match[1] and match[0][-1].isdigit() and number <= LARGEST_COUNT
    return None if could_be_a_count and _is_a_count(number, rest, rules) else (number, rest)


def _is_a_count(number: int, rest: str, rules: Switches) -> bool:
    """As the 2 of 2 outrage is."""
    symbols = [symbol for symbol in scan(rest, rules) if symbol.role != "glue"]
    if not symbols or starts_with_a_name(rest, rules) or told_x(rest) is not None:
        return False
    first = symbols[0]
    is_times = first.letter == "x" and any(each.role in COUNTED for each in symbols[1:2])
    if is_times or first.role in (*COUNTED, "either") or first.value == "prestige":
        return True
    is_attack = any(symbol.role == "kind" and symbol.value in ATTACK_KINDS for symbol in symbols)
    if is_attack and (first.value in TABLEAU_KINDS or first.role == "enterprise_types"):
        raise TwoReadings.saying("number-or-count", word=number)
    return False


def told_x(rest: str) -> int | None:
    """The value of X, if that is all that follows a card's number: x is 2, or the key 0."""
    match = re.fullmatch(r",? ?0|,? ?x ?(?:is|=)? ?(\w+)", " ".join(rest.lower().split()))
    value = "".join(plain_words(match[1] or "0")) if match else ""
    return int(value[:9]) if re.fullmatch("[0-9]+", value) else None
