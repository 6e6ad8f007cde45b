"""A card in words. Every card here is made up."""

import random
from itertools import product

import pytest

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import EVERY_TARGET, CardFace
from diaz_assist.core.cards.facts import FACTS, facts_of, faults, on_the_line
from diaz_assist.core.cards.values import Changes, Count, Flag, Points, Rivals, Sides, Text, Word, Words
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind, Prestige, Regime
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.reader import Dialect, Line
from diaz_assist.language.refusals import NotAWord, NotHere, Refusal, TwoReadings


def read(text, dialect=Dialect.PIPE, kinds=MARKET_KINDS, deck=None):
    return CardGrammar(kinds, standard()).read(Line(text, dialect, lambda: deck or {}))


def face(text, dialect=Dialect.PIPE):
    return read(text, dialect).value.face


@pytest.mark.parametrize("dialect", [Dialect.PIPE, Dialect.TERMINAL])
@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("troop", "t"),
        ("Troop.", "t"),
        ("t no", "t"),
        ("t com", "tc"),
        ("t 2 c", "tcc"),
        ("t c m", "tcm"),
        ("trp rev anarchy", "tra"),
        ("two Outrage troop which brings Martial Law", "toom"),
        ("troop, loyalty x2, no regime change", "tll"),
        ("an enterprise with no prestige", "e"),
        ("enterprise with a slave revolt, 1 revolution", "esr"),
        ("enterprise, +2 command during toppling", "edcdc"),
        ("newspaper, revolution or loyalty", "pr/l"),
        ("partner: command on one side, blank on the other", "pc/n"),
        ("governor 1 loyalty, 1 outrage during toppling", "pvldo"),
        ("b p kill", "bpk"),
        ("black, takes out a partner, victim gets 1 loyalty", "bpkl"),
        ("orange, 2 unrest on an enterprise, us intervention", "oeuu=u"),
        ("orange hits 2 enterprises, one unrest each", "oe2u"),
        ("o e 2, u", "oe2u"),
        ("orange unrest on every enterprise", "oevu"),
        ("orange steals 4 gold or kills a troop", "ohtk"),
        ("black jail 1 revolution", "bhr"),
        ("orange steals gold, x is 0", "oh0"),
        ("black kills a troop, card to his hand", "btki"),
        ("CIENTÍFICOS", "bs1"),
        ("orange mormon lumber", "oes2"),
        ("headline, bear, red vs blue strife, pax", "h-srbp"),
        ("topple bull, diaz loses a point under anarchy", "x+da-1"),
    ],
)
def test_words_give_the_same_card_as_its_keys(words, keys, dialect):
    assert face(words, dialect) == face(keys)


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        (
            "Black Hill: ranch, 1 outrage, green",
            {"name": "Black Hill", "faction": "green", "enterprise_types": ("ranch",)},
        ),
        ('"Anarchy Troop" partner', {"name": "Anarchy Troop", "kind": "partner", "regime": None}),
        ("Rurales: troop", {"name": "Rurales"}),
        ("Raid: orange hits a troop", {"name": "Raid"}),
        ("Loyalty Bank: enterprise, 1 outrage", {"name": "Loyalty Bank", "prestige": {"outrage": 1}}),
        ("Black Gold: mine", {"name": "Black Gold", "kind": "enterprise"}),
        ("Bear Headline: anarchy", {"name": "", "trend": "bear"}),
        ("Black: kills a partner", {"name": "", "kind": "black"}),
        ("a mine called El Oro in Sonora", {"name": "El Oro", "districts": ("sonora",)}),
        ("troop, chihuahua or the US", {"districts": ("chihuahua", "us"), "regime": None}),
        ("orange nationalizes a bank", {"hits": ("enterprise",), "enterprise_types": ("bank",), "removes": True}),
    ],
)
def test_names_districts_and_types(line, facts):
    assert vars(face(line)).items() >= facts.items()


@pytest.mark.parametrize(
    ("line", "refusal", "marked", "message"),
    [
        ("troop 1 outarge", NotAWord, "outarge", "did you mean outrage?"),
        ("troop xyzzy", NotAWord, "xyzzy", "not a word"),
        ("baron", NotHere, None, "say its kind"),
        ("headline 2 command", NotHere, "command", "a Headline has no Prestige"),
        ("troop pax anarchy", NotHere, "anarchy", "contradicts"),
        ("partner troop", NotHere, "troop", "one kind"),
        ("troop 1+1 command", NotHere, "1+1", "sum"),
        ("troop 12 command", NotHere, "command", "from 1 to 9"),
        ("troop not anarchy", NotHere, "anarchy", "say what it has"),
        ("headline strife blue", NotHere, "blue", "two different colours"),
        ("orange steals x gold", NotHere, None, "what its X is now"),
        ("o e 2 u", TwoReadings, None, "as keys"),
        ("top", TwoReadings, None, "as keys"),
        ("tcm", NotAWord, "tcm", "spaces"),
        ("troop us", TwoReadings, "us", "in the US or U.S. Intervention"),
        ("partner loyalty 2 outrage", TwoReadings, "2", "comma"),
        ("black takes a partner out", TwoReadings, "out", "Outrage"),
    ],
)
def test_a_person_is_told_why_a_line_is_refused(line, refusal, marked, message):
    with pytest.raises(refusal, match=message.replace("?", r"\?")) as raised:
        read(line, Dialect.TERMINAL)
    assert (line[slice(*raised.value.span)] if raised.value.span else None) == marked


@pytest.mark.parametrize(
    ("keys", "spaced"), [("tcm", "t c m"), ("top", "t o p"), ("oe2u", "o e 2 u"), ("baron", "b a r o n")]
)
def test_on_a_pipe_keys_may_run_together(keys, spaced):
    assert face(keys) == face(spaced)


def test_what_does_not_matter_to_him_is_shown_as_not_needed():
    answer = read("troop 1 command, firepower 3, costs 4, rail")
    assert answer.value.face == face("tc")
    assert answer.reading.endswith("not needed: firepower, costs, rail")


def test_the_kind_can_be_left_out_where_only_one_fits():
    assert read("bear", kinds=[Kind.HEADLINE]).value.face == face("h-")
    taught = read("202 +", kinds=[Kind.TOPPLE]).value
    assert (taught.number, taught.typed.face) == (202, face("x+"))


def test_a_small_number_before_a_count_is_no_card_number():
    assert face("2 outrage partner") == face("poo")
    assert read("41 partner 2 outrage").value.number == 41


def test_a_search_matches_each_word_on_its_own():
    deck = {7: CardFace(kind=Kind.ENTERPRISE, number=7, name="Gold Hill Mine", prestige={})}
    assert read("/gold mine", Dialect.TERMINAL, deck=deck).value.number == 7


def test_at_a_terminal_no_run_of_keys_is_a_card_unless_it_begins_a_word_of_the_game():
    kinds = "enterprise partner troop orange black headline topple trp ptnr ptr hl org orng blk"
    implying = "ranch mine plantation bank newspaper general governor court creel mormon sherman cientificos"
    words = f"{kinds} {implying} empty none nope nothing".split()
    taken = []
    for run in map("".join, product("eptobhn", "aeiloprtuc", ["", *"aeknoprt"], ["", *"elp"])):
        try:
            read(run, Dialect.TERMINAL)
        except Refusal:
            continue
        taken.append(run)
    assert "hea" in taken
    assert [run for run in taken if not any(word.startswith(run) for word in words)] == []


def any_value(fact, dice):
    value, choices = fact.value, list(fact.value.choices(standard())) if isinstance(fact.value, Word) else []
    match value:
        case Flag():
            return True
        case Text():
            return dice.choice(["El Oro", 'The "Black" Troop, 2: pax', "Díaz's #1", "not known: X"])
        case Count():
            return dice.choice([dice.randint(1, value.most), *[EVERY_TARGET] * value.or_all])
        case Points():
            return {type_: dice.randint(1, 9) for type_ in dice.sample(list(Prestige), dice.randint(1, 4))}
        case Rivals() | Words():
            return tuple(dice.sample(choices, 2 if isinstance(value, Rivals) else dice.randint(1, 3)))
        case Word():
            return dice.choice(choices)
        case Sides():
            return tuple(dice.choices([*Prestige, "none"], k=2))
        case Changes():
            return {regime: dice.randint(-9, 9) for regime in dice.sample(list(Regime), dice.randint(1, 4))}


def any_face(dice):
    kind = dice.choice(MARKET_KINDS)
    facts = {name: any_value(FACTS[name], dice) for name in facts_of(kind) if dice.random() < 0.3}
    facts = {name: value for name, value in facts.items() if FACTS[name].needs in ("", *facts)}
    if "enterprise_types" in facts and "hits" in facts_of(kind):
        facts["hits"] = tuple(dict.fromkeys([*facts.get("hits", ()), Kind.ENTERPRISE]))
    unknown = tuple(name for name in on_the_line(kind) if name not in facts and dice.random() < 0.05)
    return CardFace(**{"prestige": None if "prestige" in unknown else {}} | facts | {"kind": kind, "unknown": unknown})


def in_any_order(card):
    return {name: set(value) if name in ("hits", "unknown") else value for name, value in vars(card).items()}


def test_any_description_reads_back_as_its_card():
    dice, tried = random.Random(1), 0
    for card in (any_face(dice) for _ in range(1500)):
        if next(faults(card, needs_number=False), None) or (card.hits == ("hacendado",) and card.targets != 1):
            continue
        told = read(describe_face(card)).value
        assert in_any_order(getattr(told, "typed", told).face) == in_any_order(card), describe_face(card)
        tried += 1
    assert tried > 1000


@pytest.mark.parametrize("word", ["never", "sans", "can't", "same", "stay", "zilch", "doe", "wit", "the"])
def test_where_only_one_kind_fits_a_stray_word_is_still_no_card(word):
    with pytest.raises(Refusal):
        read(word, Dialect.TERMINAL, kinds=[Kind.HEADLINE])


@pytest.mark.parametrize("line", ["mine in Morelos", "troop, Morelos", "troop, sonora or durango"])
def test_an_unknown_district_lists_the_known_ones(line):
    with pytest.raises(NotAWord, match="Chihuahua, Sonora and the U"):
        read(line)


def test_a_key_that_is_also_an_english_word_is_never_taken_from_a_sentence():
    assert face("black, jail, though I do get 1 revolution") == face("bhr")
    assert face("t do") == face("tdo")
    with pytest.raises(TwoReadings):
        read("troop, 1 command will do")
