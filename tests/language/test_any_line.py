"""What holds of random lines at every question. Every card is made up."""

from contextlib import suppress
from copy import copy
from random import Random

from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.language.card_forms import card_form
from diaz_assist.language.reader import read
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told
from tests.language.made_up_lines import any_line, any_phrases
from tests.language.places import DECK, TABLE, InMemory, at_every_question, game_after

OFTEN_TYPED_AT = "Menu", "KindBought", "WhereItGoes"


def taken(talk, line):
    """The conversation after `line`, or None if it is refused."""
    with suppress(Refusal):
        talk.preview(line)
        (after := copy(talk)).take(line)
        return after


def accepted_lines(dice, tries):
    for talk in at_every_question():
        for _ in range(tries * (12 if talk.prompt.topic in OFTEN_TYPED_AT else 1)):
            line = any_line(dice, talk.prompt.forms)
            if after := taken(talk, line):
                yield talk, line, after


def refused_offers(talk):
    for offer in talk.prompt.offers:
        try:
            talk.look_ahead(talk.prompt.answer(offer.told, lambda: DECK))
        except Refusal as refusal:
            yield f"{offer.word}: {refusal}"


def test_after_any_accepted_line_every_answer_on_offer_is_accepted():
    """A line can leave several questions behind it, so some picks follow each one."""
    dice, faults, lines = Random(1), [], 0
    for before, line, talk in accepted_lines(dice, tries=3):
        trail, lines = f"{before.prompt.text} > {line}", lines + 1
        for _ in range(3):
            if not (talk.prompt and talk.prompt.offers) or talk.prompt.is_menu:
                break
            if refused := list(refused_offers(talk)):
                faults.append(f"{trail} > {refused[0]}")
                break
            talk.pick((offer := dice.choice(talk.prompt.offers)).told)
            trail += f" > {offer.word}"
    assert faults == [], "\n".join(faults)
    assert lines > 120


def outcome(line):
    """What a card's line means, what is asked next, and what has been recorded. None if it is refused."""
    before = InMemory(game_after(*TABLE, "done"))
    if not (talk := taken(before, line)):
        return None
    told = {
        slot: sorted(value) if isinstance(value, tuple) else value for slot, value in meaning(before, line).said.items()
    }
    has_several_open = len(told.get("open", ())) > 1  # which are asked in the order of the line
    return told, has_several_open or talk.prompt.topic, talk.game.table


def meaning(talk, line):
    return Told.of(read(talk.prompt.forms, line, lambda: DECK))


def test_the_order_of_a_cards_facts_never_changes_what_it_means():
    dice, cards = Random(2), 0
    for _ in range(100):
        form = card_form(dice.choice(MARKET_KINDS), standard())._replace(leads=())
        facts = any_phrases(dice, form, most=4)
        meant = outcome(", ".join(facts))
        cards += bool(meant)
        for _ in range(2):
            shuffled = ", ".join(dice.sample(facts, len(facts)))
            assert outcome(shuffled) == meant, f"{shuffled} differs from {', '.join(facts)}"
    assert cards > 60


FILLERS = "a an the and with firepower income cost costs"
OPTIONAL_IN_A_PHRASE = """
    : 1 adds against brings card change correct diaz faction from gets has him his hits in is it its of on only or pile
    played regime slot targets to victim vs
"""
"""As in "red faction" or "adds 1 unrest", where the phrase as a whole does change the value."""
IN_A_LONGER_NAME = """
    act already antitrust he intervention just law left lumber more porfiriana revolt slave still there u.s. us your
"""
SAID_BY_THE_QUESTION = "command cubes loyalty outrage revolution skip strife unrest"
LISTED = set(" ".join([FILLERS, OPTIONAL_IN_A_PHRASE, IN_A_LONGER_NAME]).split())


def test_every_word_of_an_accepted_line_changes_its_value_unless_it_is_listed():
    idle, tried = {}, 0
    for talk, line, _ in accepted_lines(Random(3), tries=3):
        meant, words = meaning(talk, line), line.replace(",", " ,").split()
        listed = LISTED if talk.prompt.topic in OFTEN_TYPED_AT else LISTED | set(SAID_BY_THE_QUESTION.split())
        for place, word in enumerate(words):
            if word.lower() not in (",", *listed):
                tried += 1
                with suppress(Refusal):
                    if meaning(talk, " ".join(words[:place] + words[place + 1 :])) == meant:
                        idle[word] = line
    assert idle == {}
    assert tried > 300
