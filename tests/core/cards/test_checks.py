"""One set of checks guards a card on every way in. Every card is made up."""

import pytest

from diaz_assist.deck import deck_file

QUICK = "--plain", "--pace", "quick"
WRONG = pytest.mark.parametrize(
    ("toml", "cells", "says"),
    [
        ("number = 41\nprestige = { loyalty = 11 }", "41,11 Loyalty,,", "from 1 to 9"),
        ("number = 10000", "10000,,,", "from 1 to 9999"),
        (f"number = 41\nname = '{'a' * 501}'", f"41,,{'a' * 501},", "longer than 500"),
        (
            "number = 41\nprestige = { loyalty = 1 }\norientations = ['loyalty', 'outrage']",
            "41,Loyalty,,Loyalty / Outrage",
            "cannot go with prestige",
        ),
    ],
    ids=["points", "number", "name", "sides"],
)


@WRONG
def test_a_deck_a_sheet_and_a_situation_refuse_the_same_card(diaz, tmp_path, toml, cells, says):
    for command, text in (
        ("cards import", f"deck_format = 1\n[[card]]\nkind = 'partner'\n{toml}\n[end]\ncards = 1"),
        ("cards import", f"kind,number,prestige,name,orientations\nPartner,{cells}"),
        ("resolve", f"regime = 'anarchy'\n[bought]\nkind = 'partner'\n{toml}"),
    ):
        if command == "resolve" and "orientations" in toml:
            continue  # released situations may give both
        (tmp_path / "file").write_text(text)
        run = diaz(*command.split(), tmp_path / "file")
        assert (run.status, deck_file.read()) == (2, {})
        assert says in run.err


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("loyalty = 1", "loyalty = 11", "His Mine #41 cannot be a real card: prestige must have from 1 to 9"),
        ('faction = "red"', 'faction = "rde"', 'His Mine #41 has "rde", which these rules lack'),
    ],
)
def test_a_game_opens_with_such_a_card_since_releases_saved_them_but_names_it(diaz, tmp_path, old, new, says):
    diaz("cards", "add", 41, "enterprise, 1 loyalty", "--name", "Mine", "--faction", "red")
    diaz(
        "play",
        path := tmp_path / "game.toml",
        *QUICK,
        script=["Your turn > done", "Top card > 41", "Bottom card > empty"],
    )
    assert "Use fix" not in diaz("play", path, *QUICK).text
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    run = diaz("play", path, *QUICK)
    assert (run.status, says in run.text) == (0, True)


@pytest.mark.parametrize(("points", "is_refused"), [(2, False), (11, True)])
def test_a_card_among_the_answers_of_an_unfinished_step_is_checked_too(diaz, tmp_path, points, is_refused):
    diaz("cards", "add", 41, "troop, 1 loyalty", "--name", "Guards")
    diaz("play", path := tmp_path / "game.toml", *QUICK, script=["Your turn > done", "Top card > 41"])
    text, stored = path.read_text(encoding="utf-8"), r"\"loyalty\":"
    assert f"{stored}1" in text
    path.write_text(text.replace(f"{stored}1", f"{stored}{points}"), encoding="utf-8")
    run = diaz("play", path, *QUICK)
    assert (run.status, "starts over" in run.text, f"{points} Loyalty" in run.text) == (0, is_refused, not is_refused)
