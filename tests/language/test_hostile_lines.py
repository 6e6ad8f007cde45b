"""No text raises anything but a refusal, and no line's work grows faster than the line."""

import cProfile
from contextlib import suppress
from copy import copy
from itertools import accumulate, cycle, product, takewhile
from random import Random

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.language.reader import read
from diaz_assist.language.refusals import Refusal
from tests.language.lines import COMMANDS, LINES
from tests.language.places import TABLE, InMemory, at_every_question, game_after

ODD = (
    *"\x00\x1b\t\r\n\x7f\x85\xa0\xad\u0303\u200b\u200d\u2028\u202e\ufeff\udced\U0001f3b2\U0010ffff",
    *"İßﬃǅ½²٣７①Ⅷ㍿…\N{MINUS SIGN}\N{FULLWIDTH COMMA}\N{FULLWIDTH COLON}\N{FULLWIDTH SOLIDUS}",
    *"\"“”',;·:=#+-/\\.()?!{}%$^|*<>@",
    *('""', '" "', "{0}", "{x", "%s", "[/x]", "[red]", "\x1b[31m", "銀山", "مرحبا"),
)
NUMBERS = "0", "00", "-0", "+0", "#0", "1", "2", "9", "21", "99", "100", "9999", "10000", "1e9", "9" * 10, "9" * 450
KNOWN_LINES = [*(line for lines in LINES.values() for line in lines), *COMMANDS]
WORDS = sorted({word for line in KNOWN_LINES for word in line.split()})


def hostile_line(dice, prompt):
    """A line that would be taken, here or elsewhere, with some damage."""
    pieces = dice.choice(dice.choice([[offer.word for offer in prompt.offers] or [""], KNOWN_LINES])).split()
    for _ in range(dice.randint(1, 3)):
        place = dice.randint(0, len(pieces))
        pieces[place : place + dice.randint(0, 1)] = [dice.choice(dice.choice([ODD, NUMBERS, WORDS]))]
    line = "".join(piece + dice.choice([" ", " ", " ", " ", ", ", ""]) for piece in pieces)
    return (line * 501)[: dice.choice([499, 500, 501])] if dice.random() < 0.08 else line


def fuzz(talk, line):
    """Returns whether the line was taken. The reading and the line's fate must agree."""
    talk.next_words(line)
    with suppress(Refusal):
        read(talk.prompt.forms, line)
    try:
        talk.preview(line).encode()
    except Refusal:
        with pytest.raises(Refusal) as refusal:
            copy(talk).take(line)
        refusal.value.sentence.encode()
        return False
    copy(talk).take(line)
    return True


def test_no_text_at_any_question_raises():
    dice, taken = Random(1), []
    for talk in at_every_question():
        for _ in range(40 if talk.prompt.topic in ("Menu", "KindBought", "WhereItGoes") else 6):
            line = hostile_line(dice, talk.prompt)
            try:
                taken.append(fuzz(talk, line))
            except Exception as error:
                error.add_note(f"{talk.prompt.text} > {line!r}")
                raise
    assert taken.count(True) > 20


@pytest.mark.parametrize("character", ["\x85", "\x1c", "\x00", "\u2028", "\udced"], ids=ascii)
def test_a_line_of_one_unseen_character_is_refused(character):
    assert not fuzz(InMemory(game_after("done")), character)


BIG_DECK = {number: CardFace(kind="troop", number=number, name=f"Banda Alta {number}") for number in range(1, 221)}
NAMES = ["".join(letters) for letters in product("qzjw", repeat=3)]
AT_A_LIST = *TABLE, "done", "troop"
LONG_LINES = {
    "one card added again and again": (AT_A_LIST, "add ", ["b 1 cube,"]),
    "many cards added": (TABLE, "add ", [f"{name} 1 cube," for name in NAMES]),
    "cards with no kind": (AT_A_LIST, "add ", ["b 1,"]),
    "a search of the deck": (("done",), "/", ["a "]),
    "corrections": (TABLE, "", ["Aurora 1 cube,", "Aurora 2 cubes,"]),
    "fillers": (("done",), "troop ", ["with a ", "and "]),
    "a list of districts": (("done",), "troop ", ["sonora or "]),
    "a name with no end": (("done",), "", ["Alta "]),
    "a note": (TABLE, "note ", ["a "]),
}


def long_line(start, pieces, length):
    lines = takewhile(lambda line: len(line) <= length, accumulate(cycle(pieces), initial=start))
    return list(lines)[-1].rstrip(",")


def keystroke(talk, line):
    talk.next_words(line)
    with suppress(Refusal):
        talk.preview(line)


def calls(talk, line):
    keystroke(talk, line)  # whatever is loaded or cached once is not counted
    with cProfile.Profile() as profile:
        keystroke(talk, line)
    return sum(each.callcount for each in profile.getstats())


@pytest.mark.parametrize(("before", "start", "pieces"), LONG_LINES.values(), ids=LONG_LINES)
def test_work_grows_in_line_with_the_lines_length(before, start, pieces):
    """Four times the length is sixteen times the work if it grows with the square."""
    talk = InMemory(game_after(*before), BIG_DECK)
    short, long = (long_line(start, pieces, length) for length in (125, 500))
    assert calls(talk, long) / len(long) <= 1.25 * calls(talk, short) / len(short)
