"""The deck's file: what it refuses, and that nothing loses it."""

import os
import random
import subprocess
import sys
import time

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.deck import deck_file, toml_format
from diaz_assist.errors import BadInput
from tests.support.program import FIXTURES, ROOT

SAVED = (FIXTURES / "deck-format-1.toml").read_bytes()
TEACHER = """
import sys
from diaz_assist.core.cards.face import CardFace
from diaz_assist.deck import deck_file

print("ready", flush=True)
sys.stdin.readline()
for number in range(int(sys.argv[1]), int(sys.argv[2])):
    deck_file.change(lambda cards: cards.update({number: CardFace(kind="troop", number=number, prestige={})}), len)
    print(number, flush=True)
"""


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "deck.toml"


def one_card(fields):
    return f"deck_format = 1\ncard = [{{ number = 41, {fields} }}]\n[end]\ncards = 1\n"


def teachers(*ranges):
    """Processes that each teach a range of numbers, all starting at the same moment."""
    commands = ([sys.executable, "-c", TEACHER, str(first), str(end)] for first, end in ranges)
    children = [subprocess.Popen(each, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for each in commands]
    assert all(child.stdout.readline() for child in children)
    for child in children:
        child.stdin.close()
    return children


def test_a_deck_saved_in_format_1_opens(file):
    file.write_bytes(SAVED)
    cards = deck_file.read()
    assert list(cards) == list(range(901, 911))
    assert (cards[904].name, cards[904].icons, cards[904].office) == ("Made-up Capitán", {"command": 2}, "General")
    assert cards[909].modifiers == {"martial-law": -1}
    assert (cards[910].prestige, cards[910].unknown) == (None, ("prestige", "regime", "during_toppling"))


@pytest.mark.parametrize(
    ("fields", "blamed"),
    [
        ('kind = "revolt"', "kind"),
        ('kind = "trop"', "kind"),
        ('name = "Mine"', "kind"),
        ('kind = "troop", colour = "red"', "colour"),
        ('kind = "headline", strife = ["red"]', "strife"),
        ('kind = "headline", strife = ["red", "red"]', "strife"),
        ('kind = "headline", strife = ["red", "none"]', "strife"),
        ('kind = "headline", strife = ["red", "blue", "red"]', "strife"),
        ('kind = "headline", prestige = { loyalty = 1 }', "prestige"),
        ('kind = "partner", orientations = ["loyalty"]', "orientations"),
        ('kind = "partner", orientations = ["loyalty", "none"], prestige = { loyalty = 1 }', "orientations"),
        ('kind = "partner", office = "Mayor"', "office"),
        ('kind = "troop", unknown = ["colour"]', "unknown"),
        ('kind = "troop", unknown = ["strife"]', "unknown"),
        ('kind = "topple", unknown = ["regime"]', "unknown"),
        ('kind = "troop", unknown = ["regime"], regime = "anarchy"', "regime"),
        ('kind = "troop", prestige = { command = 0 }', "prestige"),
        ('kind = "troop", prestige = { command = 400 }', "prestige"),
        ('kind = "troop", faction = "Red"', "faction"),
        ('kind = "troop", slave_revolt = true', "slave_revolt"),
        ('kind = "black", hits = ["headline"]', "hits"),
        ('kind = "black", targets = 0', "targets"),
        ('kind = "orange", adds_unrest = 400', "adds_unrest"),
        ('kind = "topple", modifiers = { anarchy = -400 }', "modifiers"),
    ],
)
def test_a_face_that_would_mislead_a_game_is_refused_and_left(diaz, file, fields, blamed):
    file.write_text(one_card(fields))
    run = diaz("cards", "add", 7, "enterprise")
    assert run.status == 2
    assert f"is damaged: card #41: {blamed}" in run.err
    assert file.read_text() == one_card(fields)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"number = 902", b"number = 901", "#901 is there twice"),
        (b"number = 902", b"number = 10000", "#10000: number"),
        (b"number = 902", b"", "the card in place 2: number"),
        (b"cards = 10", b"cards = 11", "holds 10 cards"),
        (b"deck_format = 1", b"deck_format = 0", "no format 0"),
        (b"deck_format = 1", b"deck_format = 5", "upgrade"),
    ],
)
def test_a_deck_that_does_not_add_up_is_refused(file, old, new, message):
    file.write_bytes(SAVED.replace(old, new))
    with pytest.raises(BadInput, match=message):
        deck_file.read()


def test_prestige_left_out_by_hand_is_unknown_and_not_none(file):
    file.write_text(one_card('kind = "troop"'))
    assert deck_file.read()[41].unknown == ("prestige",)


def test_play_goes_on_with_a_damaged_deck(diaz, file):
    file.write_text(one_card('kind = "revolt"'))
    run = diaz(
        "play",
        "--pace",
        "quick",
        "--seed",
        1,
        script=[
            "Your turn > done",
            "Top card > 41",
            "#41 > Mine: enterprise, 1 loyalty",
            "Bottom card > partner, 1 outrage",
        ],
    )
    assert run.status == 0
    assert "is damaged: card #41" in run.text
    assert file.read_text() == one_card('kind = "revolt"')


def test_a_card_that_could_not_be_read_back_is_never_saved(file):
    file.write_bytes(SAVED)
    with pytest.raises(BadInput, match="#7 cannot be kept"):
        deck_file.change(lambda cards: cards.update({7: CardFace(kind="revolt", number=7)}))
    assert file.read_bytes() == SAVED


def test_a_deck_too_large_to_read_back_is_never_saved(file):
    file.write_bytes(SAVED)
    large = {number: CardFace(kind="troop", number=number, name="a" * 500) for number in range(1, 10_000)}
    with pytest.raises(BadInput, match="too large"):
        deck_file.change(lambda cards: cards.update(large))
    assert file.read_bytes() == SAVED


def test_every_truncation_is_refused_or_loses_nothing(file):
    file.write_bytes(SAVED)
    whole = deck_file.read()
    for length in range(len(SAVED)):
        try:
            cards = toml_format.load(file, SAVED[:length])
        except BadInput:
            continue
        assert cards == whole


def test_two_processes_teaching_at_once_both_keep_their_cards():
    for child in teachers((1, 41), (41, 81)):
        with child:
            assert child.wait() == 0
    assert list(deck_file.read()) == list(range(1, 81))


def test_a_kill_never_loses_the_deck(file):
    file.write_bytes(SAVED)
    kept = set(deck_file.read())
    for nth in range(1, 5):
        (child,) = teachers((nth * 1000, nth * 1000 + 999))
        with child:
            kept.add(int(child.stdout.readline()))  # so the lock did not outlive the last kill
            time.sleep(random.Random(nth).uniform(0, 0.05))
            child.kill()
            kept.update(map(int, child.stdout))
        assert kept <= set(deck_file.read())


def test_the_file_is_written_as_the_docs_show_it_and_takes_another_block(diaz):
    diaz("cards", "add", 53, "orange, steals 2 gold, 1 outrage")
    written = deck_file.path().read_text()
    block = '[[card]]\nnumber = 53\nkind = "orange"\nprestige = { outrage = 1 }\nhits = ["hacendado"]\n'
    block += "steals = true\ngold = 2\n"
    assert block in written
    assert block in (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    another = block.replace("53", "54")
    for text in (written + another, written.replace("[end]", f"{another}[end]")):
        deck_file.path().write_text(text)
        assert list(deck_file.read()) == [53, 54]


def test_a_new_deck_is_in_format_4_and_no_copy_is_kept_of_it(diaz, home):
    runs = [
        diaz("cards", "add", 41, "enterprise, 1 loyalty, in sonora"),
        diaz("cards", "import", ROOT / "examples/cards.csv"),
        diaz("cards", "forget", 41),
    ]
    assert not any("release" in run.text for run in runs)
    assert not list(home.glob("*.kept-*"))
    assert b"\ndeck_format = 4\n" in deck_file.path().read_bytes()


@pytest.mark.parametrize("number", [b"1", b"2"])
def test_an_older_deck_is_kept_once_at_the_first_change(diaz, file, number):
    file.write_bytes(original := SAVED.replace(b"deck_format = 1", b"deck_format = " + number))
    before = deck_file.read()
    assert "deck.toml.kept-1" in diaz("cards", "add", 41, "enterprise, 1 loyalty").text
    diaz("cards", "forget", 41)
    assert [each.read_bytes() for each in file.parent.glob("*.kept-*")] == [original]
    assert deck_file.read() == before


def test_a_folder_that_cannot_be_written_is_reported_under_the_decks_name(diaz, file, monkeypatch):
    def refuse(name, *_):
        raise PermissionError(13, "Permission denied", name)

    monkeypatch.setattr(os, "open", refuse)
    assert diaz("cards", "add", 41, "enterprise").err == f"diaz: {file}: cannot be saved: Permission denied\n"


def test_damaged_receipts_only_leave_a_card_in_the_deck(diaz, home):
    diaz("--plain", "--pace", "quick", script=["Your turn > done", "Top card > 41 Mine: enterprise, 1 loyalty"])
    (home / ".deck.toml.receipts").write_bytes(b"\xff{")
    assert diaz("--plain", "--pace", "quick", script="Bottom card > back").status == 0
    assert list(deck_file.read()) == [41]


def test_any_name_comes_back_from_the_file():
    name = "".join(map(chr, range(300))) + "\u2028\U0001f40e\n[[card]]"
    deck_file.change(lambda cards: cards.update({7: CardFace(kind="troop", number=7, name=name, prestige={})}))
    assert deck_file.read()[7].name == name
