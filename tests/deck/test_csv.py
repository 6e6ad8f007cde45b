"""`diaz cards import` and `export`."""

import csv
import io
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, facts_of, known_facts, on_the_line
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind
from diaz_assist.deck import csv_format, deck_file
from diaz_assist.dialogue.typed import whole_card
from tests.support.program import FIXTURES, ROOT, posix_only

EXAMPLE = ROOT / "examples/cards.csv"
ROWS = list(csv.reader(io.StringIO(EXAMPLE.read_text(encoding="utf-8"))))
BY_TYPE = "number,kind,loyalty,outrage,command,revolution"
LINES = """
    enterprise
    mine, 2 loyalty, sonora, fixed income
    enterprise, slave revolt, 1 command during toppling
    partner, outrage or blank
    general, 1 command, 1 revolution
    federal court
    troop, 1 command, martial law, sonora or chihuahua
    orange, 2 unrest on an enterprise or troop, 2 targets, victim gets 1 outrage
    black, kills a partner, all targets
    black, steals gold
    black, cientificos
    headline, strife red blue, pax, bear
    topple
    topple, bull, -1 under martial law, +2 under anarchy
""".strip().splitlines()


@pytest.fixture
def take(diaz, tmp_path):
    """Imports `text` as a file."""

    def run(text, *options):
        (tmp_path / "in.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return diaz("cards", "import", tmp_path / "in.csv", *options)

    return run


def cards_in(path):
    return csv_format.load(path, path.read_bytes(), standard(), {}).cards


def saved(rows=ROWS, change=str, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([change(cell) for cell in row] for row in rows)
    return text.getvalue()


@st.composite
def faces(draw):
    face = whole_card(draw(st.sampled_from(LINES)), standard())
    text = st.text("'=+-@?\t\r\n \",;aé", max_size=4).map(lambda text: text.rstrip(" "))
    later = {"name": draw(text), "ability": draw(text), "faction": draw(st.sampled_from(["", "none", "red"]))}
    facts = known_facts(face.model_copy(update=later))
    hidden = draw(st.sets(st.sampled_from(list(FACTS)))) - {"kind"}
    return face_from({field: value for field, value in facts.items() if field not in hidden} | {"number": 41})


def test_every_field_of_a_face_has_a_documented_column_and_fits_some_kind():
    assert {field for kind in MARKET_KINDS for field in facts_of(kind)} == set(FACTS)
    assert ROWS[0] == list(FACTS)
    assert all(f"`{field}`" in (ROOT / "docs/formats.md").read_text(encoding="utf-8") for field in FACTS)


@given(faces(), st.sampled_from(",;\t|"))
def test_any_face_comes_back_from_csv_unchanged(tmp_path, face, separator):
    csv_format.write(tmp_path / "out.csv", [face], separator)
    assert cards_in(tmp_path / "out.csv") == [face]


def test_export_then_import_gives_the_same_deck(diaz, home, tmp_path):
    home.mkdir()
    shutil.copy(FIXTURES / "deck-format-1.toml", deck_file.path())
    before = deck_file.read()
    assert "Wrote 10 cards" in diaz("cards", "export", tmp_path / "out.csv").text
    assert "10 the same" in diaz("cards", "import", tmp_path / "out.csv").text
    deck_file.path().unlink()
    assert "10 new" in diaz("cards", "import", tmp_path / "out.csv").text
    assert deck_file.read() == before


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@a", "'a", "'=a", "\ta", "\ra", "?", "Unknown", "None", "n/a", "0"]
)
def test_a_name_like_a_formula_stays_text(tmp_path, name):
    face = CardFace(kind="topple", number=1, name=name, prestige={}, modifiers={"anarchy": -1})
    csv_format.write(path := tmp_path / "out.csv", [face])
    assert path.read_bytes().startswith(b"\xef\xbb\xbfnumber,")
    _, row = csv.reader(io.StringIO(path.read_bytes().decode(), newline=""))
    assert (row[1], row[list(FACTS).index("modifiers")]) == (f"'{name}", "Anarchy -1")
    assert cards_in(path) == [face]


def test_an_apostrophe_that_guards_nothing_is_kept(take):
    take("number,kind,name\n1,Troop,'Tis Made Up")
    assert deck_file.read()[1].name == "'Tis Made Up"


VARIANTS = {
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "sep line": "sep=;\n" + saved(delimiter=";"),
    "BOM": "\ufeff" + saved(),
    "CR": saved(lineterminator="\r"),
    "quoted": saved(quoting=csv.QUOTE_ALL),
    "capitals": saved(change=lambda cell: cell if cell.startswith("Made") else cell.upper().replace("_", " ")),
    "padded": saved(change=lambda cell: f" {cell}\xa0 "),
    "empty rows": saved([each for row in ROWS for each in ([], [""] * 5, row)]),
    "title": 'My cards; by "number, and kind\n\n' + saved(),
    "repeated header": saved([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "extra columns": saved([["notes", *row, ""] for row in ROWS]),
    "reordered": saved([row[::-1] for row in ROWS]),
    "short rows": "\n".join(line.rstrip(",") for line in saved().splitlines()),
    "decimals": saved(change=lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "exponents": saved(change=lambda cell: f"{int(cell):.2E}" if cell.isdigit() else cell),
    "other headings": saved([["#", "Card Name", "Type", *ROWS[0][3:]], *ROWS[1:]]),
    "more headings": saved([["No.", "Title", "Card type", *ROWS[0][3:]], *ROWS[1:]]),
    "headings on two lines": saved([["Card\nnumber", *(cell.replace("_", "\n") for cell in ROWS[0][1:])], *ROWS[1:]]),
    "two lines before the number": saved([["My\r\nnotes", *ROWS[0]], *(["", *row] for row in ROWS[1:])], delimiter=";"),
    "own headings first": saved([[*ROWS[0], "id", "Type"], *([*row, "7", "Rare"] for row in ROWS[1:])]),
    "row index": saved([[nth or "", *row] for nth, row in enumerate(ROWS)]),
    "notes on two lines": saved([[*ROWS[0], "notes"], *([*row, "See\n2, or a Troop"] for row in ROWS[1:])]),
    "booleans": saved([[*row[:7], {"": "FALSE", "yes": "TRUE"}.get(row[7], row[7]), *row[8:]] for row in ROWS]),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_cards(take, variant):
    assert take(VARIANTS[variant]).status == 0
    assert list(deck_file.read().values()) == cards_in(EXAMPLE)


@pytest.mark.parametrize(
    ("kind", "field", "cell", "value"),
    [
        ("Troop", "prestige", "2 Command and Outrage", {"command": 2, "outrage": 1}),
        ("Troop", "prestige", "Command x2", {"command": 2}),
        ("Troop", "prestige", "Command + Command", {"command": 2}),
        ("Troop", "prestige", "none", {}),
        ("Troop", "regime", "US intervention", "us-intervention"),
        ("Troop", "faction", "", "none"),
        ("Troop", "faction", "?", ""),
        ("Troop", "prestige", "Unknown", None),
        ("Partner", "name", "-", ""),
        ("Partner", "name", "n/a", ""),
        ("Partner", "name", "unknown", ""),
        ("Partner", "ability", "\N{EM DASH}", ""),
        ("Partner", "ability", "None", ""),
        ("Partner", "ability", "None of yours", "None of yours"),
        ("Enterprise", "revolt_prestige", "", None),
        ("Enterprise", "revolt_prestige", "none", {}),
        ("Partner", "orientations", "Loyalty or none", ("loyalty", "none")),
        ("Partner", "side_factions", "Loyalty Red, None Blue", {"loyalty": "red", "none": "blue"}),
        ("Black", "targets", "All", 99),
        ("Headline", "strife", "Red vs. Blue", ("red", "blue")),
        ("Topple", "modifiers", "-1 Martial Law; Anarchy + 2", {"martial-law": -1, "anarchy": 2}),
        ("Topple", "modifiers", "martial-law -1", {"martial-law": -1}),
        ("Topple", "modifiers", "", {}),
        ("Topple", "modifiers", "?", None),
    ],
)
def test_a_cell_as_a_person_types_it(take, kind, field, cell, value):
    take(saved([["number", "kind", field], [1, kind, cell]]))
    assert getattr(deck_file.read()[1], field) == value


def test_a_missing_column_or_a_question_mark_is_unknown(take):
    take("number,kind,prestige,regime\n1,Troop,?,\n2,Black,?,?")
    troop, black = deck_file.read().values()
    assert (troop.prestige, troop.unknown, troop.faction) == (None, ("prestige", "during_toppling"), "")
    assert black.unknown == on_the_line(Kind.BLACK)


@pytest.mark.parametrize(
    ("kind", "field", "cell", "says"),
    [
        ("Troop", "prestige", "2 Comand", 'did you mean "Command"?'),
        ("Troop", "regime", "Marshal Law", 'did you mean "Martial Law"?'),
        ("Troop", "faction", "gren", "Red and Green"),
        ("Troop", "kind", "Trop", 'did you mean "Troop"?'),
        ("Troop", "kind", "Revolt", "is not a kind"),
        ("Troop", "kind", "", "is missing"),
        ("Troop", "number", "?", "is missing"),
        ("Troop", "number", "1", "is also the number in row 2"),
        ("Troop", "number", "0", "from 1 to 9999"),
        ("Troop", "number", "4.5", "whole number"),
        ("Troop", "number", "2.000", "whole number"),
        ("Troop", "prestige", "400 Command", "from 1 to 9"),
        ("Troop", "prestige", "-1 Command", "is not Prestige"),
        ("Troop", "prestige", "1.5 Command", "is not Prestige"),
        ("Troop", "slave_revolt", "yes", "does not belong"),
        ("Headline", "prestige", "Loyalty", "does not belong"),
        ("Headline", "strife", "Red", "two different colours"),
        ("Partner", "orientations", "Loyalty", "both sides"),
        ("Black", "removes", "yse", 'did you mean "yes"?'),
        ("Black", "targets", "400", "from 1 to 9"),
        ("Topple", "modifiers", "Anarchy", "is not a change"),
        ("Topple", "modifiers", "Anarchy -1, Anarchy +1", "names Anarchy twice"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_imported(take, kind, field, cell, says):
    bad = {"number": 2, "kind": kind, field: cell}
    run = take(saved([bad, [1, "Troop"], [], bad.values()]))
    assert run.status == 2
    assert f'row 4, column {field}: "{cell}"' in run.err
    assert says in run.err
    assert not deck_file.path().exists()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (saved().encode("cp1252"), "CSV UTF-8"),
        (saved().encode("utf-16"), "CSV UTF-8"),
        ("", "no header row"),
        ("number,kind", "holds no cards"),
        ("number,name\n1,Mine", 'has no column headed "kind"; its columns are "number" and "name"'),
        ("Cartas\n\nnombre;Type\nMine;Troop", 'has no column headed "number"; its columns are "nombre" and "Type"'),
        ("a;b\n1;2;3", 'headed "number" or "kind"; its columns are "a" and "b"'),
        ("#,id,kind\n1,41,Troop", 'two columns give the number: "#" and "id"'),
        ('number,kind,notes\n1,Troop,"\n2,Troop,"', "row 2: a quotation mark opens a cell that swallows"),
        ('notes,number,kind\n",1,Troop\n",2,Troop', "swallows"),
        ('number,kind,notes\n1,Troop,"\n2,Trop,"', "swallows"),
        ('number,kind,name\n1,Troop,Scouts\n2,",Riders\n3,",Guards', "swallows"),
        ("number,kind,name,\n1,Troop,Smith, John", 'column 4: "John" has no heading'),
        ("number,name,,kind\n1,Smith, John,Troop", 'column 3: "John" has no heading'),
        ("1,Troop\n2,Troop\nnumber,kind", "row 1: looks like a card, but is above the header"),
        (f"{BY_TYPE}\n1,Troop,12", 'column loyalty: "12" is not a whole number from 1 to 9'),
        (f"{BY_TYPE}\n1,Troop,1,?", "cannot be unknown"),
        (f"{BY_TYPE},prestige\n1,Troop,1,,,,Outrage", "disagrees"),
        (f"{BY_TYPE}\n1,Headline,1", "does not belong"),
        ("number,kind,districts\n1,Troop,Sinaloa", "there are Sonora, Chihuahua and U.S. (house rules can change"),
        ("number,kind,Kind\n1,Troop,Black", "two columns"),
        ('number,kind,name\n1,Troop,"Riders\n2,Troop,Scouts', "row 2: is not valid CSV"),
        ("number,kind,name\n1,Troop,Riders, Scouts", "has no heading"),
        ("number,kind,name\n1,Troop," + "a" * 501, "longer than 500"),
        ("number,kind\n1,a\n2,b", "row 3"),
        (saved() + " " * 5_000_000, "5 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused(take, text, says):
    run = take(text)
    assert (run.status, deck_file.read()) == (2, {})
    assert says in run.err


def test_a_misspelt_heading_is_reported(take):
    assert 'Columns not read: "prestge"' in take("number,kind,prestge\n1,Troop,Command").text


def test_house_colours_need_their_rules(take, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('[strife]\nfactions = ["gold", "grey"]')
    assert "--rules" in take("number,kind,faction\n1,Troop,Gold").err
    take("number,kind,faction\n1,Troop,Gold", "--rules", rules)
    assert deck_file.read()[1].faction == "gold"


def test_a_card_that_differs_is_left_until_told(diaz, take):
    diaz("cards", "add", 1, "troop, 1 command, martial law", "--name", "Riders")
    before, text = deck_file.read()[1], "number,kind,prestige,regime,faction\n1,Troop,Outrage,?,Red\n2,Troop,,,"
    assert 'prestige is "Command" in the deck and "Outrage" in the file' in take(text).text
    assert (deck_file.read()[1], list(deck_file.read())) == (before, [1, 2])
    assert "1 the same, 0 filled in, 1 replaced" in take(text, "--replace").text
    assert deck_file.read()[1] == before.model_copy(update={"prestige": {"outrage": 1}, "faction": "red"})


def test_an_unknown_fact_is_filled_in_and_erases_nothing(take):
    take("number,name,kind,prestige\n1,Riders,Troop,Command")
    assert "Filled in: Riders #1: regime" in take("number,name,kind,prestige,regime\n1,,Troop,?,Anarchy").text
    face = deck_file.read()[1]
    assert (face.name, face.icons, face.regime) == ("Riders", {"command": 1}, "anarchy")
    assert face.unknown == ("during_toppling",)


def test_filling_in_a_card_keeps_the_order_of_its_words_in_the_deck(diaz, take):
    diaz("cards", "add", 1, "troop, sonora or chihuahua")
    assert "1 filled in" in take("number,name,kind,districts\n1,Riders,Troop,Chihuahua or Sonora").text
    face = deck_file.read()[1]
    assert (face.name, face.districts) == ("Riders", ("sonora", "chihuahua"))


def test_another_kind_replaces_all_but_the_name(diaz, take):
    diaz("cards", "add", 1, "enterprise, 1 loyalty, revolt worth 1 revolution", "--name", "Mine")
    take("number,kind\n1,Topple", "--replace")
    assert deck_file.read()[1] == CardFace(kind="topple", number=1, name="Mine", prestige={})


def test_orientations_differ_from_known_icons(take):
    take("number,kind,prestige\n1,Partner,Loyalty")
    text = "number,kind,orientations\n1,Partner,Loyalty / Outrage"
    assert "1 different" in take(text).text
    take(text, "--replace")
    assert (deck_file.read()[1].icons, deck_file.read()[1].orientations) == ({}, ("loyalty", "outrage"))


def test_the_order_of_a_pair_is_no_difference(diaz, take):
    diaz("cards", "add", 1, "headline, strife red blue")
    assert "1 the same" in take("number,kind,strife\n1,Headline,Blue / Red").text


@posix_only
def test_export_keeps_a_file_only_if_it_would_lose_a_row(diaz, tmp_path):
    (path := tmp_path / "mine.csv").write_bytes(typed := b"number,kind,notes\n41,Enterprise,hours of typing\n")
    assert "mine.csv.kept-1" in diaz("cards", "export", path).text
    diaz("cards", "add", 1, "enterprise")
    diaz("cards", "export", path)
    assert [each.read_bytes() for each in tmp_path.glob("*.kept-*")] == [typed]


def test_export_never_overwrites_the_deck_or_a_game(diaz, tmp_path):
    diaz("cards", "add", 1, "enterprise")
    game = shutil.copy(ROOT / "examples/game.toml", tmp_path / "game.csv")
    for path in (deck_file.path(), game):
        before = path.read_bytes()
        assert diaz("cards", "export", path).status == 2
        assert path.read_bytes() == before


@posix_only
def test_export_never_overwrites_the_deck_through_a_link(diaz, tmp_path):
    diaz("cards", "add", 1, "enterprise")
    (link := tmp_path / "link.csv").symlink_to(deck_file.path())
    before = link.read_bytes()
    assert diaz("cards", "export", link).status == 2
    assert link.read_bytes() == before


@pytest.mark.parametrize("name", [".", "missing/cards.csv", "new.toml"])
def test_export_needs_a_place_for_a_csv_file(diaz, tmp_path, name):
    assert diaz("cards", "export", tmp_path / name).status == 2
    assert not list(tmp_path.iterdir())


def test_a_column_for_each_prestige_type_is_read_as_prestige(take):
    rows = ["1,Troop,2,,x,0", "2,Troop,0,0.00,0.00E+00,-", "3,Troop,?,?,?,?", "4,Headline,,,,"]
    assert "not read" not in take("\n".join(["id,Type,Loyalty,Outrage,Command,Revolution", *rows])).text
    assert [face.prestige for face in deck_file.read().values()] == [{"loyalty": 2, "command": 1}, {}, None, {}]


@pytest.mark.parametrize("counts", [",,,", "1,,,"])
@pytest.mark.parametrize("headings", ["loyalty,a,b,c", "Loyalty,Outrage,Command,Revolutoin"])
def test_a_prestige_type_with_no_column_leaves_prestige_unknown(take, headings, counts):
    take("number,kind,prestige\n1,Enterprise,2 Revolution")
    run = take(f"number,kind,{headings}\n1,Enterprise,{counts}\n2,Enterprise,{counts}", "--replace")
    assert [face.prestige for face in deck_file.read().values()] == [{"revolution": 2}, None]
    assert "Prestige is unknown with no column for" in run.text


def test_a_slave_revolt_worth_nothing_stays_apart_from_an_unknown_one(diaz, take, tmp_path):
    take("number,kind,slave_revolt,revolt_prestige\n1,Enterprise,yes,none\n2,Enterprise,yes,")
    diaz("cards", "export", path := tmp_path / "out.csv")
    assert [face.revolt_prestige for face in cards_in(path)] == [{}, None]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", ['"El Tigre" Ranch', 'Rancho "El Tigre"', '"El" and "La"', '6" Gun'])
def test_a_typed_name_keeps_its_quotes(take, separator, name):
    take(f'number|name|kind|ability\n1|{name}|Partner|"a, ""b"" c" \n'.replace("|", separator))
    assert (deck_file.read()[1].name, deck_file.read()[1].ability) == (name, 'a, "b" c')


def test_a_column_of_row_numbers_is_named_as_not_read(take):
    assert "Columns not read: column 1, which has no heading" in take(",number,kind\n0,1,Troop").text


@pytest.mark.parametrize(("given", "written"), [(";", ";"), ("tab", "\t")])
def test_export_takes_a_separator(diaz, tmp_path, given, written):
    diaz("cards", "import", EXAMPLE)
    diaz("cards", "export", path := tmp_path / "out.csv", "--separator", given)
    assert path.read_text(encoding="utf-8-sig").startswith(f"number{written}name{written}")
    assert cards_in(path) == cards_in(EXAMPLE)
    assert diaz("cards", "export", path, "--separator", ",;").status == 2


def test_an_export_with_house_words_is_imported_again(diaz, take, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('[targets]\ndistricts = ["Baja California"]')
    take("number,kind,districts\n1,Troop,baja california", "--rules", rules)
    assert "not a district in these rules" in diaz("cards", "export", path := tmp_path / "out.csv").err
    assert "1 the same" in diaz("cards", "import", path).text
    assert deck_file.read()[1].districts == ("baja-california",)


def test_a_dry_run_shows_what_replace_would_lose_and_replace_keeps_the_old_deck(diaz, take, home):
    diaz("cards", "add", 1, "enterprise, 1 loyalty, revolt worth 1 revolution", "--name", "Mine")
    before, text = deck_file.path().read_bytes(), "number,kind\n1,Topple\n2,Troop"
    run = take(text, "--replace", "--dry-run")
    assert all(words in run.text for words in ("Slave Revolt", "1 new", "1 replaced", "nothing has changed"))
    assert (deck_file.path().read_bytes(), list(home.glob("*.kept-*"))) == (before, [])
    assert str(home / "deck.toml.kept-1") in take(text, "--replace").out
    assert (home / "deck.toml.kept-1").read_bytes() == before
    diaz("cards", "import", "deck.toml.kept-1", "--replace")
    assert deck_file.read()[1].slave_revolt


@pytest.mark.parametrize("name", ["deck (conflicted copy).toml", "deck.sync-conflict-1.toml", "deck.toml.conflict1"])
def test_a_conflict_copy_is_mentioned_until_it_is_merged(diaz, home, name):
    diaz("cards", "add", 1, "enterprise")
    deck_file.path().rename(home / name)
    diaz("cards", "add", 2, "troop")
    assert diaz("cards").err.count(name) == 1
    run = diaz(
        "--plain",
        "--pace",
        "quick",
        script=["Your turn > done", "Top card > 7 Farm: enterprise", "Bottom card > 8 Bank: enterprise"],
    )
    assert run.text.count(name) == 1
    assert "1 new" in diaz("cards", "import", name).text
    assert (list(deck_file.read()), diaz("cards").err, diaz("stats").err) == ([1, 2, 7, 8], "", "")


def test_export_onto_a_huge_file_is_refused(diaz, tmp_path):
    with (path := tmp_path / "video.csv").open("wb") as file:
        file.truncate(6_000_000)
    run = diaz("cards", "export", path)
    assert (run.status, path.stat().st_size) == (2, 6_000_000)
    assert "the limit is 5 MB" in run.err


def test_a_damaged_conflict_copy_is_mentioned_too(diaz, home):
    diaz("cards", "add", 1, "enterprise")
    (home / "deck 2.toml").write_bytes(deck_file.path().read_bytes().partition(b"[end]")[0])
    assert "deck 2.toml" in diaz("cards").err
