"""`diaz log` in each of its forms."""

import json
import random
import re
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
import segno

from diaz_assist.game import game_file
from diaz_assist.reports import short_log
from tests.support.program import FIXTURES, ROOT
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import WIN

FINISHED = FIXTURES / "format-1-finished.toml"


def play_of(link):
    assert re.fullmatch(r"https://app\.bgstatsapp\.com/createPlay\.html\?data=[\w%:,.~-]+", link.strip(), re.ASCII)
    return json.loads(parse_qs(urlsplit(link.strip()).query)["data"][0])


def test_the_log_tells_a_turn_in_a_few_lines():
    assert dict(short_log.turns(game_file.read(FINISHED)[0]))[2] == [
        "You put 1 Unrest on his Slave Revolt Enterprise (turn 1). It had a Slave Revolt. "
        "He kept it for 1 Revolution. His Grudge Pile gained 1 Command.",
        "He extorted your Mine #41 with a Troop. The Regime became Martial Law.",
        "He discarded a Topple. That left 3 Topples.",
    ]


def test_the_log_does_not_depend_on_the_orders_wording(diaz, tmp_path):
    text = (ROOT / "examples/game.toml").read_text("utf-8")
    (reworded := tmp_path / "game.toml").write_text(re.sub(r"(action = .*\n)text = .*", r'\1text = "?"', text), "utf-8")
    assert diaz("log", reworded).out == diaz("log", ROOT / "examples/game.toml").out
    assert diaz("log", reworded, "--full").out != diaz("log", ROOT / "examples/game.toml", "--full").out


def test_the_log_names_cards_that_the_deck_knows(diaz):
    diaz(
        "--pace=quick",
        "--seed=1",
        script=[
            "Your turn > done",
            "Top card > 41",
            "#41 > Mine: enterprise, 1 loyalty",
            "Bottom card > 42",
            "#42 > Farm: enterprise",
        ],
    )
    assert "He kept Mine #41 (1 Loyalty). - He discarded Farm #42." in diaz("log").text


@pytest.mark.parametrize("seed", range(5))
def test_any_game_is_told_in_whole_sentences(seed):
    game, dice = blank_game(seed), random.Random(seed)
    for _ in range(80):
        answer_anyhow(game, dice)
    for _, lines in short_log.turns(game):
        assert not [line for line in lines if re.search(r"^[a-z]|  | \.", line)]


def test_a_fix_is_told_as_one(diaz):
    diaz(script=["Your turn > fix", "want to fix > topples left", "Topples are left > 2"])
    assert "Corrected: There were 2 Topples left." in diaz("log").text


@pytest.mark.parametrize("path", [FINISHED, FIXTURES / "format-1-mid-question.toml"], ids=["finished", "unfinished"])
@pytest.mark.parametrize(
    "flags", ["", "--full", "--markdown", "--markdown --full", "--bgg", "--bgg --full", "--bgstats"]
)
def test_format_1_works_in_every_form(diaz, path, flags):
    run = diaz("log", path, *flags.split())
    assert (run.status, bool(run.out)) == (0, True)


@pytest.mark.parametrize("flags", ["--bgg --markdown", "--bgstats --full"])
def test_forms_that_do_not_go_together_exit_2(diaz, flags):
    assert diaz("log", FINISHED, *flags.split()).status == 2


def test_the_post_has_the_tripartite_turn_by_turn(diaz):
    post = diaz("log", FINISHED, "--bgg").out
    assert "[thing=128780]Pax Porfiriana[/thing]" in post
    table = post[post.index("[c]") : post.index("[/c]")].splitlines()
    assert table[3].split() == ["2", "Martial", "Law", "5", "7", "8*", "6", "3"]


@pytest.mark.parametrize("flags", [[], ["--full"]])
def test_the_players_text_stays_text_in_a_post(diaz, flags):
    typed = "[/c][q]I <3 [url=x]it[/url] <<"
    diaz(script=[f"Your turn > note {typed}", "Your turn > done", f'Top card > "{typed}" partner, 1 loyalty, only'])
    post = diaz("log", "--bgg", *flags).out
    assert post.count("I < 3") > 1
    assert not re.search("<(?! )", post)
    assert set(re.findall(r"\[/?([^\]=]*)", post)) <= {"size", "b", "i", "c", "thing"}
    assert post.count("[/c]") == 1


def test_the_link_holds_the_play(diaz):
    diaz(script=WIN)
    diaz(
        "play",
        json.loads(diaz("stats", "--json").out)["games"][0]["file"],
        "--pace=quick",
        script=["which Hacendado > Inés & co+"],
    )
    play = play_of(diaz("log", "--bgstats").out)
    you, him = play["players"]
    assert (you["winner"], you["startPlayer"], you["role"]) == (True, True, "Inés & co+")
    assert (him["winner"], him["startPlayer"]) == (False, False)
    assert play["game"].items() >= {"bggId": 128780, "highestWins": True, "noPoints": True}.items()
    assert play["sourcePlayId"] == play_of(diaz("log", "--bgstats").out)["sourcePlayId"]


def test_the_links_date_is_the_end_in_utc_and_a_concession_is_his_win(diaz, tmp_path):
    diaz("play", path := tmp_path / "game.toml", script="Your turn > note hello")
    assert "no winner" in diaz("log", "--bgstats").err
    path.write_bytes(re.sub(b"last_played = .*", b"last_played = 2026-01-31 23:30:00-06:00", path.read_bytes()))
    diaz("games", "concede")
    play = play_of(diaz("log", "--bgstats").out)
    assert (play["playDate"], [each["winner"] for each in play["players"]]) == ("2026-02-01 05:30:00", [False, True])


@pytest.mark.parametrize(
    ("game", "ranks"), [("format-1-finished.toml", [1, 2]), ("format-1-mid-question.toml", [0, 0])]
)
def test_the_link_has_the_five_fields_that_the_app_may_insist_on(diaz, game, ranks):
    play = play_of(diaz("log", FIXTURES / game, "--bgstats").out)
    assert (play["location"], play["board"]) == ("", "")
    assert [(each["score"], each["rank"], each["role"]) for each in play["players"]] == [
        (0, rank, "") for rank in ranks
    ]


@pytest.mark.parametrize(("columns", "rows", "border"), [(120, 54, 4), (97, 51, 2), (120, 30, 2), (80, 24, None)])
def test_a_terminal_gets_the_code_or_the_size_that_it_needs(diaz, monkeypatch, columns, rows, border):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    for name, value in {"COLUMNS": columns, "LINES": rows, "TERM": "xterm", "NO_COLOR": 1}.items():
        monkeypatch.setenv(name, str(value))
    run = diaz("log", FINISHED, "--bgstats")
    lines = re.findall("\x1b\\[38;5;16;48;5;231m(.*?)\x1b", run.out)
    drawn = [[cell in dark for cell in line] for line in lines for dark in ("▀█", "▄█")]
    code = segno.make_qr(run.out.splitlines()[0], error="L")
    assert drawn[:-1] == ([list(map(bool, row)) for row in code.matrix_iter(border=border)] if border else [])
    assert ("does not fit" in run.text) == (rows < 51)


def test_the_code_can_be_saved_as_an_image_but_replaces_no_file(diaz, tmp_path):
    link = diaz("log", FINISHED, "--bgstats", "--qr", path := tmp_path / "play.png").out.strip()
    segno.make_qr(link, error="L").save(tmp_path / "expected.png", scale=8, light="white")
    assert path.read_bytes() == (tmp_path / "expected.png").read_bytes()
    assert [diaz("log", FINISHED, "--qr", each).status for each in (path, tmp_path / "game.toml")] == [2, 2]
