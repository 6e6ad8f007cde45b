"""A situation file. Every card is made up."""

import json

import pytest

CLEAN = """regime = "us-intervention"
[you]
prestige = { command = 3 }
cards = [{ number = 1, kind = "partner", prestige = { command = 1 } }, { number = 2, kind = "partner" }]
[bought]
kind = "black"
targets = [1, 2, "hacendado"]
"""


@pytest.fixture
def resolve(diaz, tmp_path):
    def run(content, *flags):
        path = tmp_path / "situation.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return diaz("resolve", "--json", path, *flags)

    return run


def test_a_file_as_people_save_it_gives_the_same_result(resolve):
    messy = CLEAN.replace("us-intervention", " U.S. Interventión").replace("command", "COMMAND")
    messy = messy.replace('"partner"', '"Partner "').replace("hacendado", "Hacendádo").replace("\n", "\r\n")
    assert resolve(b"\xef\xbb\xbf" + messy.encode()) == resolve(CLEAN)
    assert json.loads(resolve(CLEAN).out)["target"] == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("us-intervention", "marshal law", 'regime = "marshal law": is not a Regime; did you mean "martial-law"?'),
        ('regime = "us-intervention"', "", "regime is missing"),
        ("targets", "tragets", "bought.tragets = [1, 2, 'hacendado']: is not a known key; did you mean \"targets\"?"),
        ("command = 3", "comand = 3", 'you.prestige.comand = 3: "comand" is not a Prestige type; did you mean'),
        ("command = 3", "command = 3, Command = 1", "you.prestige.Command = 1: command is given twice"),
        ("command = 3", "command = -3", "you.prestige.command = -3: cannot be negative"),
        ("command = 3", "command = true", "you.prestige.command = true: must be a whole number"),
        ("command = 3", "command = 3.0", "you.prestige.command = 3.0: must be a whole number"),
        ("number = 2", 'number = "2"', 'you.cards[2].number = "2": must be a whole number'),
        ("number = 2", "number = 1", "you.cards[2].number = 1: is repeated"),
        ("number = 2", 'number = 2, faction = "whte"', 'did you mean "white"?'),
        ("[1, 2,", "[1, 7,", "bought.targets = 7: is not on the table"),
        ('"black"', '"black"\ndistricts = ["texas"]', "is not a district; use sonora, chihuahua or us"),
        ("[1, 2,", "[true, 2,", "bought.targets[1] = true: must be a card number"),
        ('"black"', '"black"\norientations = ["loyalty"]', "must list exactly two"),
        ('"black"', '"troop"\nnamed = "Científicos"', "goes only with an Orange or Black card"),
        ("[bought]", "[toppling]\n[bought]", "has [bought] and [toppling]"),
        ('"black"', "black", "is not valid TOML"),
    ],
)
def test_a_wrong_file_gets_one_message(resolve, old, new, message):
    run = resolve(CLEAN.replace(old, new))
    line = json.loads(run.out)
    assert (run.status, set(line), run.err) == (2, {"file", "error"}, f"diaz: {line['error']}\n")
    assert message in line["error"]
    assert line["file"] in line["error"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        ("# Díaz".encode("latin-1"), "save it as UTF-8"),
        ("#" * 5_000_001, "5 MB"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a" + ".a" * 500_000 + " = 1", "nested too deeply"),
        ("a = " + "9" * 5000, "not valid TOML"),
    ],
    ids=range(6),
)
def test_an_unreadable_file_is_refused(resolve, content, message):
    run = resolve(content)
    assert run.status == 2
    assert message in run.err


def test_a_bad_file_does_not_stop_the_others(resolve, tmp_path):
    run = resolve(CLEAN, tmp_path / "missing.toml", tmp_path, tmp_path / "situation.toml")
    assert ["error" in json.loads(line) for line in run.out.splitlines()] == [False, True, True, False]
    assert run.status == 2
