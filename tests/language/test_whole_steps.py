"""In plain mode, each line in words does what the released keys beside it do. Every card is made up."""

import pytest
import tomli

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.reader import Dialect, Line
from diaz_assist.language.refusals import Refusal
from tests.support.script import listed, named, orders, play, quick_game

TABLE = (
    "Your turn > add Cananea 2 cubes, Yaqui Ranch 1 cube",
    "Your turn > done",
    "Top card > Granja: enterprise, 1 loyalty",
    "Bottom card > Gazette: partner, 1 outrage",
)
TROOP = *TABLE, "Your turn > done", "Top card > troop, 1 command"
PARTNERS = (
    "Your turn > add partner Banker 1 loyalty, partner Editor 1 outrage, partner Judge 1 revolution",
    "Your turn > done",
    "Top card > black, kills a partner",
)
NO_SECOND_CARD = "Bottom card > empty"


def played(diaz, path, script, keys=(), pace="quick"):
    """The events of each step, and the question that is left waiting."""
    run = diaz("play", path, "--plain", "--pace", pace, "--seed", 1, script=script, keys=keys)
    assert (run.status, run.err) == (0, "")
    saved = tomli.loads(path.read_text(encoding="utf-8"))
    return [step["events"] for step in saved["step"]], run.out.rpartition("\n? ")[2].splitlines()[0]


@pytest.fixture
def same_game(diaz, tmp_path):
    def check(start, script, keys, pace="quick"):
        in_words = played(diaz, tmp_path / "words.toml", [*start, *script], pace=pace)
        assert in_words == played(diaz, tmp_path / "keys.toml", start, keys, pace)

    return check


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("done", ["d"]),
        ("headline anarchy bear", ["h", "a -"]),
        ("I played a bear headline", ["h", "-"]),
        ("regime martial law", ["r", "m"]),
        ("anarchy", ["r", "a"]),
        ("topple bull", ["x", "+"]),
        ("topple bull declined", ["x", "+", "n"]),
        ("zero headline pax bull", ["0", "h p +"]),
        ("add Banco 2 cubes, Rancho Seco, 1 cube, 1 unrest", ["+", "Banco 2, Rancho Seco 1 u"]),
        ("add partner Banker 1 loyalty", ["+", "p Banker l"]),
        ("add La Perla to my enterprises, it has three cubes", ["+", "La Perla 3"]),
        ("add partner Consul, he gives me one outrage", ["+", "p Consul o"]),
        ("note Rails are dear", ["w", "Rails are dear"]),
        ("note it is a help", ["w", "it is a help"]),
        ("fix grudge 2 outrage, 1 revolution", ["f", "g", "0", "2", "0", "1"]),
        ("kill Gazette, 1 outrage", ["a", "k 2 o"]),
        ("unrest on Granja, 1 loyalty", ["a", "u 1 l"]),
        ("Granja takes 2 unrest", ["a", "u u"]),
        ("jail Gazette", ["a", "j"]),
        ("his partner is gone", ["a", "k 2"]),
        ("I sold Cananea", ["=", "1 -"]),
        ("Cananea 3 cubes", ["=", "1 3"]),
        ("add a cube to Yaqui", ["=", "2 2"]),
    ],
)
def test_one_line_at_the_menu_is_a_whole_step(same_game, line, keys):
    same_game(TABLE, [f"Your turn > {line}"], keys)


@pytest.mark.parametrize("line", ["take 1 unrest off Granja", "Granja -1 unrest", "1 unrest on Granja comes off"])
def test_unrest_can_be_taken_off_in_words(same_game, line):
    same_game([*TABLE, "Your turn > 2 unrest on Granja"], [f"Your turn > {line}"], ["a", "c u"])


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        (["cananea"], ["1"]),
        (["yes"], ["1"]),
        (["ya"], ["2"]),
        (["his granja"], ["3"]),
        (["none"], ["n"]),
        (["add Banco 5 cubes", "yes"], ["+Banco 5", "1"]),
        (["Cananea 0 cubes", "yes"], ["=1 0", "1"]),
        (["Cananea gone", "yes"], ["=1 -", "1"]),
    ],
)
def test_a_list_takes_names(same_game, lines, keys):
    same_game(TROOP, [*(f"Can his Troop go on > {line}" for line in lines), NO_SECOND_CARD], [*keys, "n"])


def test_no_passes_over_the_card_that_he_names():
    game = quick_game(*TROOP, "go on your Cananea > no", "go on your Yaqui Ranch > yes")
    assert orders(game, "extort")[0].cards == (named(game, "Yaqui Ranch").id,)


def test_a_change_to_diaz_that_names_no_regime_is_for_the_present_one(same_game):
    start = ["Your turn > martial law", "Your turn > topple bull", "start the Toppling > yes"]
    same_game(start, ["own points > yes, minus 1"], ["m-1"])


def test_your_only_card_of_a_kind_needs_no_name(same_game):
    same_game(["Your turn > add troop Rurales, Cananea 2 cubes"], ["Your turn > I lost my troop"], ["=", "1 -"])


def test_your_prestige_is_one_line(same_game):
    script = ["Your Prestige > 3 loyalty, 1 outrage, 2 revolution", "Can his card hit > yes", NO_SECOND_CARD]
    same_game(PARTNERS, script, ["3 1 0 2", "1", "n"])


def test_each_command_has_a_word(same_game):
    commands = ["undo", "redo", "table", "log", "odds", "help", "quit"]
    same_game(TABLE, [f"Your turn > {command}" for command in commands], list("*>#@%?!"))


def test_back_is_a_word_at_a_list_too(same_game):
    same_game(TROOP, ["Can his Troop go on > back", "Top card > empty", NO_SECOND_CARD], ["<", "n", "n"])


def test_the_guided_pace_takes_words_too(same_game):
    script = """
        Regime > anarchy
        Your turn > done
        Anarchy > same
        Top card > ranch
        Prestige > 2 outrage
        Anything else > none
        Bottom card > empty slot
        cost 0 > none
    """
    same_game([], [script], list("adyemoonnnn"), pace="guided")


def test_the_guided_pace_takes_a_whole_card_or_a_whole_step(diaz, tmp_path):
    script = """
        Regime > pax
        Your turn > done
        Pax Porfiriana > yes
        Top card > Granja: ranch, 1 loyalty
        Bottom card > empty
        cost 0 > no
        Your turn > unrest on Granja
    """
    steps, question = played(diaz, tmp_path / "game.toml", script, pace="guided")
    assert [event["card"]["name"] for step in steps for event in step if event["event"] == "gain"] == ["Granja"]
    assert ({"unrest": 1} in [event.get("to") for event in steps[-1]], question) == (True, "Your turn.")


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (["Your turn > topple bull no change", "start the Toppling > yes"], "3+1"),
        (["Your turn > done"], "yes"),
        (["Your turn > done"], "41 e lllllllllll"),
        (TROOP, "mine"),
        (TABLE, "kill Cananea Granja"),
        (TABLE, "add Banker loyalyt"),
        (TABLE, "add 41 outrage jail"),
        (TABLE, "no"),
        (TABLE, "done troop"),
        (TABLE, "Yaqui Sol"),
        (TABLE, "0 unrest on Gazette"),
        (TABLE, "the unrest on Granja went"),
        (TABLE, "I sell a partner"),
        (TABLE, "I discard a partner"),
        (TABLE, "I bought a card for my hand"),
        (TABLE, "add troop Rurales on Cananea"),
        ([*TABLE, "Your turn > done", "Top card > partner"], "that partner has 1 command"),
    ],
)
def test_a_line_that_could_be_misread_changes_nothing(start, line):
    game = quick_game(*start)
    before = game.steps[:], game.answers
    with pytest.raises(Refusal):
        game.answer(Line(line, Dialect.TERMINAL))
    assert (game.steps, game.answers) == before


def test_where_a_name_is_asked_a_command_is_just_text(diaz, tmp_path):
    steps, _ = played(diaz, tmp_path / "game.toml", ["Your turn > note", "note > undo"])
    assert steps[-1] == [{"event": "note", "text": "undo"}]


LATER = *TABLE, "Your turn > anarchy", "Your turn > done", "Top card > Mill: enterprise 1 outrage", NO_SECOND_CARD


@pytest.mark.parametrize(("undo", "steps_left"), [("undo 3", 2), ("undo to turn 1", 1)])
def test_a_long_undo_says_all_that_must_be_put_back(diaz, tmp_path, undo, steps_left):
    path = tmp_path / "game.toml"
    run = diaz("play", path, "--plain", "--pace", "quick", script=[*LATER, f"Your turn > {undo}"])
    assert all(name in run.text.partition("Undone")[2] for name in ("his Mill", "his Granja", "Pax Porfiriana"))
    assert len(tomli.loads(path.read_text(encoding="utf-8"))["step"]) == steps_left


def test_an_undo_past_the_start_is_refused(diaz):
    assert "only 4 steps" in diaz("play", "--plain", "--pace", "quick", script=[*LATER, "Your turn > undo 9"]).err


def test_same_is_the_harmless_answer_to_every_check():
    game = quick_game("""
        Your turn > done
        Top card > Finca: plantation, 1 loyalty, slave revolt
        Bottom card > empty
        Your turn > unrest on Finca
        evolt > no
        Your turn > extort Finca
        income > yes
        Your turn > add Cananea 2 cubes
        Your turn > done
        Top card > troop
        go on your Cananea > yes
        Bottom card > empty
        Your turn > headline anarchy bull
    """)
    before, topics = game.table.cards, []
    while not game.prompt.is_menu:
        topics.append(game.prompt.topic)
        game.answer(Line("same"))
    assert (topics, game.table.cards) == (["revolt", "income"], before)


def test_a_line_in_words_teaches_and_plays_a_card_in_one_prompt():
    game = quick_game("Your turn > done", "Top card > 41 Cananea: mine, 1 loyalty")
    assert (game.prompt.text, named(game, "Cananea").face.number) == ("Bottom card?", 41)
    assert [lesson.face.name for lesson in game.lessons()] == ["Cananea"]


@pytest.mark.parametrize(("line", "target"), [("1", "Cananea mine"), ("yes", "Cananea mine"), ("banco", "Banco")])
def test_a_card_that_is_ruled_out_has_no_key_but_can_be_named(line, target):
    game = quick_game("""
        Your turn > add Banco in the US 3 cubes, Cananea mine in Sonora 2 cubes, Yaqui 1 cube
        Your turn > done
        Top card > troop, sonora
    """)
    assert listed(game) == ["Cananea mine", "Yaqui"]
    assert "Banco, which is in the U.S." in game.prompt.reminders[0]
    play(game, f"Can his Troop go on your Cananea mine (most cubes)? > {line}")
    assert orders(game, "extort")[0].cards == (named(game, target).id,)


def test_card_numbers_settle_a_tie_for_good():
    game = quick_game("""
        Your turn > add Cananea 2 cubes, Yaqui 2 cubes
        Your turn > done
        Top card > orange hits an enterprise
        Can his card hit > Cananea 12, Yaqui 88
    """)
    assert listed(game) == ["Yaqui", "Cananea"]
    play(game, "hit your Yaqui > yes", "Bottom card > orange hits an enterprise", "hit your Yaqui > yes")
    assert game.prompt.is_menu


def test_your_prestige_is_set_added_to_and_confirmed():
    game = quick_game("""
        Your turn > me 2 loyalty, 1 outrage
        Your turn > done
        Top card > orange steals gold, victim gets 2 outrage
    """)
    assert game.table.your_prestige.points == {"loyalty": 2, "outrage": 3, "command": 0, "revolution": 0}
    play(game, "Bottom card > partner loyalty or outrage")
    assert "3 Outrage" in game.prompt.hint
    assert orders(play(game, "Loyalty or Outrage > same"), "tableau")[0].orientation == "outrage"


def test_of_two_types_naming_the_greater_is_enough():
    game = quick_game("Your turn > done", "Top card > partner loyalty or outrage", "Loyalty or Outrage > outrage")
    assert (orders(game, "tableau")[0].orientation, game.table.your_prestige) == ("outrage", None)


@pytest.mark.parametrize("line", ["4+5 1+2", "nine three", "bottom 3, top 9", "9 and 3", "93"])
def test_your_own_dice_can_be_sums_or_words(line):
    assert quick_game("Your turn > done", f"total > {line}", own_dice=True).answers[-1].endswith("=9 3")


def test_a_colour_that_the_game_lacks_is_asked_again():
    known = CardFace(kind=Kind.ENTERPRISE, number=7, name="Granja", prestige={"loyalty": 1}, faction="rde")
    script = """
        Your turn > done
        Top card > 7
        Bottom card > Gazette: partner 1 outrage, blue
        Your turn > headline bull, strife red blue
    """
    assert quick_game(script, deck={7: known}).prompt.text == "Faction colour of his Granja #7?"


def test_resolve_rules_on_a_card_in_one_line(diaz):
    assert "Discard" in diaz("resolve", "--card", "ranch, no prestige").out
    assert "Which Regime" in diaz("resolve", "--card", "headline pax bull", script=["Which Regime > anarchy"]).out
    told = diaz("resolve", "--json", "--card", "headline pax bull", "--regime", "martial law")
    assert '"action": "event"' in told.out and "Which Regime" not in told.err
    refused = diaz("resolve", "--card", "troop outarge")
    assert (refused.status, "did you mean outrage" in refused.err) == (2, True)
