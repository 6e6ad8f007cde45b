"""The deck during a game. Every card is made up."""

import json

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.known_cards import lesson
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.deck import deck_file
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.game import game_file
from diaz_assist.language.refusals import Refusal
from tests.support.script import listed, named, orders, play, quick_game

QUICK = "--pace", "quick"
MINE = "Your turn > done", "Top card > 41 Mine: enterprise, 1 loyalty"
TAUGHT = *MINE, "Bottom card > 7 Médico: partner, 1 command"
MINE_THEN = "Your turn > done", "Top card > 41", "Bottom card > empty"


def card(number, kind, name, **fields):
    return CardFace(number=number, kind=kind, name=name, **{"prestige": {}} | fields)


DECK = {
    face.number: face
    for face in (
        card(41, "enterprise", "Mine", prestige={"loyalty": 1}, faction="white"),
        card(42, "enterprise", "Old Mine", prestige={"command": 2}, faction="blue"),
        card(88, "partner", "Gazette", orientations=("loyalty", "none")),
        card(89, "partner", "Banker", prestige={"outrage": 1}),
        card(9, "troop", "Riders", regime="anarchy"),
        card(6, "orange", "Riot", hits=("enterprise",), adds_unrest=1, has_x=True),
        card(3, "headline", "Feud", strife=("white", "blue"), trend="bear"),
        card(8, "enterprise", "Half", prestige=None, unknown=("prestige",)),
    )
}


def test_a_card_taught_in_one_game_is_a_whole_answer_in_the_next(diaz):
    diaz(*QUICK, script=TAUGHT)
    run = diaz("--new", script=["Your turn > done", "Top card > 41", "Bottom card > /MEDI"])
    assert "Turn 2" in run.text
    assert "To topple him: 6 Loyalty (counts now), 7 Outrage, 6 Command, 5 Revolution" in run.text


def test_what_was_not_told_is_kept_as_unknown_and_asked_once(diaz):
    diaz("resolve", "--card", "41 enterprise, 1 loyalty")
    assert "regime" in deck_file.read()[41].unknown
    diaz(script=["Your turn > done", "Top card > 41", "Anything else > no"])
    assert deck_file.read()[41].unknown == ()
    assert diaz("--new", script=MINE_THEN).status == 0


def test_resolve_learns_a_card_and_back_unlearns_it(diaz):
    diaz("resolve", script=["What did he buy > 41", "#41 > enterprise, 1 loyalty"])
    script = ["What did he buy > 7", "#7 > partner, loyalty or outrage", "have more of > back", "#7 > quit"]
    diaz("resolve", *QUICK, script=script)
    assert {number: face.prestige for number, face in deck_file.read().items()} == {41: {"loyalty": 1}}


def test_undo_unlearns_and_redo_learns_again(diaz):
    diaz(*QUICK, script=TAUGHT)
    taught = deck_file.read()
    diaz(script="Your turn > back")
    assert list(deck_file.read()) == [41]
    diaz(script="Bottom card > undo")
    assert deck_file.read() == {}
    diaz(script=["Your turn > redo", "Bottom card > redo"])
    assert deck_file.read() == taught


STRIFE = "Your turn > headline strife white and blue, bull"


def test_a_long_undo_takes_back_two_lessons_about_one_card(diaz):
    diaz(*QUICK, script=[*TAUGHT, STRIFE, "Faction > white white"])
    assert deck_file.read()[41].faction == "white"
    assert "leaves #41" not in diaz(script="Your turn > undo 2").text
    assert deck_file.read() == {}


@pytest.mark.parametrize("pace", ["guided", "quick"])
@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("the deck", ("Cananea", {"command": 2})),
        ("another card", ("Cananea", {"command": 2})),
        ("correct it", ("Banco", {"outrage": 1})),
    ],
)
def test_a_card_that_differs_is_shown_beside_the_decks_and_changes_it_only_if_confirmed(diaz, pace, answer, kept):
    diaz("cards", "add", 41, "Cananea: mine, 2 command")
    shown = diaz("--pace", pace, script=["Your turn > done", "Top card > 41 Banco: partner 1 outrage"]).text
    assert all(words in shown.rpartition("Which is right?")[2] for words in ("Cananea", "2 Command", "Banco"))
    assert deck_file.read()[41].name == "Cananea"
    diaz("--pace", pace, script=f"Which is right > {answer}")
    assert (deck_file.read()[41].name, deck_file.read()[41].prestige) == kept


def test_undo_restores_a_card_that_was_corrected(diaz):
    diaz("cards", "add", 41, "Mine: enterprise, 1 loyalty")
    diaz(script=["Your turn > done", "Top card > 41 enterprise, 1 outrage", "Which is right > correct it"])
    assert (deck_file.read()[41].name, deck_file.read()[41].prestige) == ("Mine", {"outrage": 1})
    diaz(script="Bottom card > undo")
    assert deck_file.read()[41].prestige == {"loyalty": 1}


def test_deleting_the_deck_changes_no_game_nor_its_back_and_redo(diaz, tmp_path):
    diaz(*QUICK, script=TAUGHT)
    diaz("play", path := tmp_path / "second.toml", script=["Your turn > done", "Top card > 41", "Bottom card > 7"])
    table = game_file.read(path)[0].table
    deck_file.path().unlink()
    run = diaz("play", path, script=["Your turn > back", "Bottom card > back", "Top card > redo", "Bottom card > redo"])
    assert "starts over" not in run.text
    assert game_file.read(path)[0].table == table


def test_a_faction_and_a_topples_change_are_asked_once_ever(diaz):
    start = "start the Toppling > yes"
    topple = (
        "Your turn > topple 2 topple, bull",
        "Is 2 the number > its number",
        start,
        "own points > -1 under martial law",
    )
    diaz(*QUICK, script=[*TAUGHT, STRIFE, "Faction > white red", *topple])
    assert (deck_file.read()[41].faction, deck_file.read()[2].modifiers) == ("white", {"martial-law": -1})
    known = "Your turn > done", "Top card > 41", "Bottom card > 7"
    assert diaz("--new", *QUICK, script=[*known, STRIFE, "Your turn > topple 2", start, "Your Loyalty > 0"]).status == 0


def test_a_slave_revolts_prestige_is_asked_once_ever(diaz):
    revolt = ["Bottom card > empty", "Your turn > 1 unrest on Farm", "revolt? > yes", "Who gets > díaz"]
    first = ["Your turn > done", "Top card > 41 Farm: enterprise, slave revolt", *revolt, "Prestige > revolution"]
    diaz(*QUICK, script=first)
    assert "6 Revolution" in diaz("--new", *QUICK, script=["Your turn > done", "Top card > 41", *revolt]).text


def test_a_faction_that_the_deck_learnt_elsewhere_outlasts_a_strife_and_its_undo(diaz):
    diaz(*QUICK, script=TAUGHT)
    diaz("cards", "edit", 41, "--faction", "red")
    diaz(*QUICK, script=[STRIFE, "Faction > green green"])
    assert deck_file.read()[41].faction == "red"
    diaz(script="Your turn > undo")
    assert deck_file.read()[41].faction == "red"


def test_a_faction_is_not_taught_to_another_card_with_that_number(diaz):
    diaz(*QUICK, script=TAUGHT)
    diaz("cards", "edit", 41, "partner, 1 outrage")
    assert diaz(*QUICK, script=[STRIFE, "Faction > blue blue"]).status == 0
    assert deck_file.read()[41].faction == ""


def test_a_damaged_deck_is_reported_once_and_left_and_play_goes_on(diaz, home):
    home.mkdir()
    deck_file.path().write_text("[")
    run = diaz(*QUICK, script=TAUGHT)
    assert (run.status, run.text.count("play goes on"), deck_file.path().read_text()) == (0, 1, "[")
    assert all(words in run.text for words in ("Turn 2", "Not kept in the deck: #41.", "Not kept in the deck: #7."))


def test_a_search_takes_an_exact_name_and_asks_among_other_matches():
    assert named(quick_game("Your turn > done", "Top card > /mine", deck=DECK), "Mine")
    assert named(quick_game("Your turn > done", "Top card > /old m", deck=DECK), "Old Mine")
    assert named(quick_game("Your turn > done", "Top card > /min", "Which of these > 2", deck=DECK), "Old Mine")


def test_each_word_of_a_search_matches_on_its_own(diaz):
    diaz("cards", "add", 41, "Gold Hill Mine: enterprise, 1 loyalty")
    diaz("cards", "add", 42, "Gold Bank: enterprise")
    assert named(quick_game("Your turn > done", "Top card > /gold mine", deck=deck_file.read()), "Gold Hill Mine")
    assert [card["number"] for card in json.loads(diaz("cards", "mine", "gold", "--json").out)["cards"]] == [41]


def test_your_cards_come_by_number_and_numbers_settle_their_ties():
    deck = DECK | {43: card(43, "enterprise", "Farm")}
    game = quick_game("Your turn > add 41 2 cubes", "Your turn > add 43 2 cubes", deck=deck)
    assert listed(play(game, "Your turn > done", "Top card > 9", deck=deck)) == ["Farm", "Mine"]
    assert play(game, "Is your Farm > Farm").table.regime == "anarchy"


@pytest.mark.parametrize(("line", "icons"), [("88 1 loyalty", {"loyalty": 1}), ("89", {"outrage": 1})])
def test_a_partner_of_yours_is_added_with_the_side_that_is_up(line, icons):
    assert quick_game(f"Your turn > add {line}", deck=DECK).table.yours()[0].face.prestige == icons


def test_your_headline_comes_by_number():
    game = quick_game("Your turn > done", "Top card > 41", "Bottom card > 42", "Your turn > headline 3", deck=DECK)
    assert [card.face.name for card in game.table.his()] == ["Old Mine"]


@pytest.mark.parametrize("lines", [["Bottom card > 6", "X 0 now > yes"], ["Bottom card > 6 x is 0"]])
def test_x_is_a_fact_of_the_table_and_is_never_learnt(lines):
    game = quick_game("Your turn > done", "Top card > 41", *lines, deck=DECK)
    assert game.lessons() == []
    assert listed(game) == ["Mine"]


def test_what_the_deck_lacks_is_asked_and_learnt():
    game = quick_game("Your turn > done", "Top card > 8", "Prestige > 1 revolution", deck=DECK)
    (lesson,) = game.lessons()
    assert (lesson.face.prestige, lesson.face.unknown, len(orders(game, "tableau"))) == ({"revolution": 1}, (), 1)


@pytest.mark.parametrize(
    "lines",
    [
        ["Your turn > done", "Top card > 41", "Bottom card > 41"],
        ["Your turn > zero 41"],
        ["Your turn > done", "Top card > 0"],
        ["Your turn > done", "Top card > /old toro"],
        ["Your turn > add 41 2 cubes", "Your turn > done", "Top card > 41"],
    ],
)
def test_a_number_that_cannot_be_this_card_is_refused(lines):
    game = quick_game(*lines[:-1], deck=DECK)
    with pytest.raises(Refusal):
        play(game, lines[-1], deck=DECK)


def test_a_deck_that_was_edited_by_hand_is_kept_before_it_is_rewritten(diaz, home):
    diaz("cards", "add", 1, "troop")
    deck_file.path().write_bytes(edited := deck_file.path().read_bytes() + b"# mine\n")
    assert diaz(*QUICK, script=TAUGHT).text.count("deck.toml.kept-") == 1
    assert (home / "deck.toml.kept-1").read_bytes() == edited


@pytest.mark.parametrize(("regime", "result"), [("pax-porfiriana", "won"), ("martial-law", "unfinished")])
def test_a_topples_change_counts_only_under_its_own_regime(regime, result):
    topple = card(2, "topple", "Coup", trend="bull", modifiers={regime: -1})
    game = quick_game("Your turn > topple 2", "start the Toppling > yes", "Your Loyalty > 4", deck={2: topple})
    assert game.result == result


def test_a_deck_that_changed_on_the_disk_is_read_again(diaz):
    deck = OpenDeck(standard())
    diaz("cards", "add", 41, "Mine: enterprise, 1 loyalty")
    assert deck.cards()[41].name == "Mine"
    diaz("cards", "edit", 41, "--name", "Ranch")
    assert deck.cards()[41].name == "Ranch"


@pytest.mark.parametrize(
    ("command", "left"),
    [
        (["edit", 41, "enterprise, 1 outrage"], [{"outrage": 1}]),
        (["add", 41, "enterprise, 1 loyalty"], [{"loyalty": 1}]),
        (["forget", 41], []),
    ],
)
def test_back_and_redo_leave_a_card_that_was_entered_or_forgotten_since(diaz, command, left):
    diaz(*QUICK, script=MINE)
    diaz("cards", *command)
    for line in ("Bottom card > back", "Top card > redo"):
        assert "leaves #41 as entered outside this game" in diaz(script=line).text
        assert [face.prestige for face in deck_file.read().values()] == left


def test_a_card_that_was_added_in_mid_question_is_neither_overwritten_nor_deleted(diaz):
    diaz(script=["Your turn > done", "Top card > 41"])
    diaz("cards", "add", 41, "Mine: enterprise, 1 loyalty")
    mine = deck_file.read()
    for line in ("#41 > partner 1 command only", "Bottom card > back", "#41 > redo"):
        assert "leaves #41" in diaz(script=line).text
        assert deck_file.read() == mine


@pytest.mark.parametrize(
    ("facts", "says"),
    [
        ({"faction": "rde"}, '"rde", which is not a Faction colour in these rules: there are White, Blue'),
        ({"districts": ("sonra",)}, '"sonra", which is not a district in these rules: there are Sonora, Chihuahua'),
    ],
)
def test_a_word_that_this_game_lacks_is_reported_once(diaz, facts, says):
    deck_file.change(lambda cards: cards.update({41: card(41, "enterprise", "Mine", **facts)}))
    script = ["Your turn > done", "Top card > 41", "Bottom card > 7 enterprise", "Your turn > done", "Top card > 8"]
    assert diaz(*QUICK, script=script).text.count(says) == 1


def test_a_district_that_this_game_lacks_is_not_used_and_not_lost(diaz):
    mine = card(41, "enterprise", "Mine", districts=("us", "sonra"), prestige=None, unknown=("prestige",))
    deck_file.change(lambda cards: cards.update({41: mine}))
    assert OpenDeck(standard()).cards()[41].districts == ()
    diaz(script=MINE)
    assert (deck_file.read()[41].districts, deck_file.read()[41].prestige) == (("us", "sonra"), {"loyalty": 1})


@pytest.mark.parametrize(("verb", "line"), [("headline", "Thaw: headline, bull"), ("add", "Cananea: mine, 2 cubes")])
def test_a_move_of_yours_can_teach_its_card(verb, line):
    (lesson,) = quick_game(f"Your turn > {verb} 64 {line}").lessons()
    assert (lesson.number, lesson.face.name) == (64, line.partition(":")[0])


def test_a_game_takes_its_lesson_back_however_many_were_taught_since(diaz):
    diaz("--seed", 1, script=["Your turn > done", "Top card > 999 partner only"])
    with deck_file.taught_by("an evening with the box") as teacher:
        for number in range(1, 401):
            teacher.teach(lesson(CardFace(number=number, kind="topple"), None))
    diaz(keys="undo")
    assert list(deck_file.read()) == list(range(1, 401))
