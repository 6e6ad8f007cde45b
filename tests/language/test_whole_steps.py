"""In plain mode, each line in words does what the released keys beside it do. Every card is made up."""

import pytest
import tomli

from diaz_assist.language.reader import Dialect, Line
from diaz_assist.language.refusals import Refusal
from tests.support.script import listed, named, orders
from tests.support.scripted_game import go_on, quick

TABLE = "+", "Cananea 2, Yaqui Ranch 1", "d", "e l w", "Granja", "p o w", "Gazette"
TROOP = *TABLE, "d", "t c"
PARTNERS = "+", "p Banker l, p Editor o, p Judge r", "d", "b p k"


def events_of(diaz, path, lines, pace="quick"):
    run = diaz("play", path, "--plain", "--pace", pace, "--seed", 1, keys=lines)
    assert (run.status, run.err) == (0, "")
    saved = tomli.loads(path.read_text(encoding="utf-8"))
    return [step["events"] for step in saved["step"]], run.out.rpartition("\n? ")[2].splitlines()[0]


@pytest.mark.parametrize(
    ("start", "words", "keys"),
    [
        ((), ["done", "empty", "none"], ["d", "n", "n"]),
        ((), ["headline anarchy bear"], ["h", "a -"]),
        ((), ["I played a bear headline"], ["h", "-"]),
        ((), ["regime martial law"], ["r", "m"]),
        ((), ["anarchy"], ["r", "a"]),
        ((), ["topple bull"], ["x", "+"]),
        ((), ["topple bull declined"], ["x", "+", "n"]),
        ((), ["zero headline pax bull"], ["0", "h p +"]),
        ((), ["add Cananea 2 cubes, Yaqui Ranch, 1 cube, 1 unrest"], ["+", "Cananea 2, Yaqui Ranch 1 u"]),
        ((), ["add partner Banker 1 loyalty"], ["+", "p Banker l"]),
        ((), ["add", "partner Banker loyalty"], ["+", "p Banker l"]),
        ((), ["note Rails are dear"], ["w", "Rails are dear"]),
        ((), ["note it is a help"], ["w", "it is a help"]),
        ((), ["fix grudge 2 outrage, 1 revolution"], ["f", "g", "0", "2", "0", "1"]),
        (TABLE, ["kill Gazette, 1 outrage"], ["a", "k 2 o"]),
        (TABLE, ["unrest on Granja, 1 loyalty"], ["a", "u 1 l"]),
        (TABLE, ["Granja takes 2 unrest"], ["a", "u u"]),
        (TABLE, ["2 unrest on Granja", "take 1 unrest off Granja"], ["a", "u u", "a", "c u"]),
        (TABLE, ["jail Gazette"], ["a", "j"]),
        (TABLE, ["Cananea 3 cubes"], ["=", "1 3"]),
        (TABLE, ["add a cube to Yaqui"], ["=", "2 2"]),
        (TABLE, ["fix change Cananea unrest 2", "done"], ["f", "c", "3", "u", "2", "n"]),
        (TROOP, ["cananea", "empty"], ["1", "n"]),
        (TROOP, ["yes", "empty"], ["1", "n"]),
        (TROOP, ["ya", "empty"], ["2", "n"]),
        (TROOP, ["no", "yes", "empty"], ["2", "n"]),
        (TROOP, ["his granja", "empty"], ["3", "n"]),
        (TROOP, ["none", "empty"], ["n", "n"]),
        (TROOP, ["add Banco 5 cubes", "yes", "empty"], ["+Banco 5", "1", "n"]),
        (TROOP, ["Cananea 0 cubes", "yes", "empty"], ["=1 0", "1", "n"]),
        (TROOP, ["Cananea gone", "yes", "empty"], ["=1 -", "1", "n"]),
        (PARTNERS, ["3 loyalty, 1 outrage, 2 revolution", "yes", "empty"], ["3 1 0 2", "1", "n"]),
        (TABLE, ["undo", "redo", "table", "log", "odds", "help", "quit", "d"], list("*>#@%?!d")),
        (TROOP, ["back", "empty", "empty"], ["<", "n", "n"]),
    ],
)
def test_words_do_what_the_keys_do(diaz, tmp_path, start, words, keys):
    in_words, in_keys = (
        events_of(diaz, tmp_path / f"{nth}.toml", [*start, *each]) for nth, each in enumerate([words, keys])
    )
    if "no" in words:  # only the reason differs
        in_words, in_keys = ([event.get("cards") for event in steps[-1]] for steps, _ in (in_words, in_keys))
    assert in_words == in_keys


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("pax, done, yes, enterprise, no prestige, partner, none, no", "p d y e n p n n"),
        ("anarchy, done, same, ranch, 2 outrage, none, empty slot, none", "a d y e m o o n n n n"),
    ],
)
def test_the_guided_pace_takes_words_too(diaz, tmp_path, words, keys):
    lines = words.split(", "), keys.split()
    in_words, in_keys = (events_of(diaz, tmp_path / f"{nth}.toml", each, "guided") for nth, each in enumerate(lines))
    assert in_words == in_keys


def test_the_guided_pace_takes_a_whole_card_or_a_whole_step(diaz, tmp_path):
    lines = ["pax", "done", "yes", "Granja: ranch, 1 loyalty", "partner", "none", "none", "no", "unrest on Granja"]
    steps, question = events_of(diaz, tmp_path / "game.toml", lines, "guided")
    assert next(event["card"].get("name") for step in steps for event in step if event["event"] == "gain") == "Granja"
    assert ({"unrest": 1} in [event.get("to") for event in steps[-1]], question) == (True, "Your turn.")


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (("topple bull no change", "yes"), "3+1"),
        (("done",), "yes"),
        (("done",), "41 e lllllllllll"),
        (TROOP, "mine"),
        (TABLE, "kill Cananea Granja"),
        (TABLE, "add Banker loyalyt"),
        (TABLE, "no"),
        (TABLE, "done troop"),
    ],
)
def test_a_line_that_could_be_misread_changes_nothing(start, line):
    game = quick(*start)
    before = game.steps[:], game.answers
    with pytest.raises(Refusal):
        game.answer(Line(line, Dialect.TERMINAL))
    assert (game.steps, game.answers) == before


def test_where_a_name_is_asked_a_command_is_just_text(diaz, tmp_path):
    steps, _ = events_of(diaz, tmp_path / "game.toml", ["note", "undo"])
    assert steps[-1] == [{"event": "note", "text": "undo"}]


def test_a_long_undo_says_all_that_must_be_put_back(diaz, tmp_path):
    lines = [*TABLE, "anarchy", "done", "Mill: enterprise 1 outrage", "empty"]
    for nth, undo in enumerate(["undo 3", "undo to turn 1"]):
        path = tmp_path / f"{nth}.toml"
        told = diaz("play", path, "--plain", "--pace", "quick", keys=[*lines, undo]).text.partition("Undone")[2]
        assert all(name in told for name in ("Take his Mill", "Take his Granja", "Pax Porfiriana"))
        assert len(tomli.loads(path.read_text(encoding="utf-8"))["step"]) == 2 - nth
    assert "only 4 steps" in diaz("play", "--plain", "--pace", "quick", keys=[*lines, "undo 9"]).err


def test_same_is_the_harmless_answer_to_every_check():
    game = quick(
        "done", "Finca: plantation, 1 loyalty, slave revolt", "empty", "unrest on Finca", "no", "extort Finca", "yes"
    )
    go_on(game, "add Cananea 2 cubes", "done", "troop", "yes", "empty", "headline anarchy bull")
    before, topics = game.table.cards, []
    while not game.prompt.is_menu:
        topics.append(game.prompt.topic)
        game.answer("same")
    assert (topics, game.table.cards) == (["revolt", "income"], before)


def test_a_line_in_words_teaches_and_plays_a_card_in_one_prompt():
    game = quick("done", "41 Cananea: mine, 1 loyalty")
    assert (game.prompt.text, named(game, "Cananea").face.number) == ("Bottom card?", 41)
    assert [lesson.face.name for lesson in game.lessons()] == ["Cananea"]


def test_a_card_that_is_ruled_out_has_no_key_but_can_be_named():
    start = "add Banco in the US 3 cubes, Cananea mine in Sonora 2 cubes, Yaqui 1 cube", "done", "troop, sonora"
    game = quick(*start)
    assert listed(game) == ["Cananea mine", "Yaqui"]
    assert game.prompt.text == "Can his Troop go on your Cananea mine (most cubes)?"
    assert "Banco, which is in the U.S." in game.prompt.reminders[0]
    for line, target in [("1", "Cananea mine"), ("yes", "Cananea mine"), ("banco", "Banco")]:
        game = quick(*start, line)
        assert orders(game, "extort")[0].cards == (named(game, target).id,)


def test_card_numbers_settle_a_tie_for_good():
    game = quick("add Cananea 2 cubes, Yaqui 2 cubes", "done", "orange steals gold or hits an enterprise", "yes")
    go_on(game, "Cananea 12, Yaqui 88")
    assert listed(game) == ["Yaqui", "Cananea"]
    go_on(game, "yes", "orange hits an enterprise", "yes")
    assert game.prompt.is_menu


def test_your_prestige_is_set_added_to_and_confirmed():
    game = quick("me 2 loyalty, 1 outrage", "done", "orange steals gold, victim gets 2 outrage")
    assert game.table.your_prestige.points == {"loyalty": 2, "outrage": 3, "command": 0, "revolution": 0}
    go_on(game, "partner loyalty or outrage")
    assert "3 Outrage" in game.prompt.hint
    assert orders(go_on(game, "same"), "tableau")[0].orientation == "outrage"


def test_of_two_types_naming_the_greater_is_enough():
    game = quick("done", "partner loyalty or outrage", "outrage")
    assert (orders(game, "tableau")[0].orientation, game.table.your_prestige) == ("outrage", None)


@pytest.mark.parametrize("line", ["4+5 1+2", "nine three", "bottom 3, top 9", "9 and 3"])
def test_your_own_dice_can_be_sums_or_words(line):
    assert quick("done", line, own_dice=True).answers == quick("d", "93", own_dice=True).answers


def test_a_colour_that_the_game_lacks_is_asked_again():
    known = quick("done", "7 Granja: ranch 1 loyalty").lessons()[0].face.model_copy(update={"faction": "rde"})
    game = quick("done", "7", "Gazette: partner 1 outrage, blue", "headline bull, strife red blue", deck={7: known})
    assert game.prompt.text == "Faction colour of his Granja #7?"


def test_resolve_rules_on_a_card_in_one_line(diaz):
    assert "Discard" in diaz("resolve", "--card", "ranch, no prestige").out
    assert "Which Regime" in diaz("resolve", "--card", "headline pax bull", keys=["anarchy"]).out
    told = diaz("resolve", "--json", "--card", "headline pax bull", "--regime", "martial law")
    assert '"action": "event"' in told.out and "Which Regime" not in told.err
    refused = diaz("resolve", "--card", "troop outarge")
    assert (refused.status, "did you mean outrage" in refused.err) == (2, True)
