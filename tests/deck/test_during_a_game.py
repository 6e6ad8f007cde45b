"""The deck during a game. Every card is made up."""

import json

import pytest

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.deck import deck_file
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.game import game_file
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import Refusal
from tests.support.script import GUIDED_START, listed, named, orders, play, quick_game

QUICK = "--plain", "--pace", "quick"
# A card in keys is followed by questions about its name and ability, which back and redo can stop at.
MINE_IN_KEYS = "Your turn > done", "Top card > 41 e l", "The name > Mine"
TAUGHT = """
    Your turn   > done
    Top card    > 41
    is printed  > Mine: enterprise, 1 loyalty
    Bottom card > 7 p c g
    The name    > Médico
    ability     > +1 fire
"""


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
        card(5, "orange", "Raid", hits=("enterprise",), adds_unrest=1, prestige={"outrage": 1}),
        card(6, "orange", "Riot", hits=("enterprise",), adds_unrest=1, has_x=True),
        card(4, "black", "Ambush", hits=("partner",), removes=True),
        card(3, "headline", "Feud", strife=("white", "blue"), trend="bear"),
        card(2, "topple", "Coup", trend="bull", modifiers={"pax-porfiriana": -1}),
        card(8, "enterprise", "Half", prestige=None, unknown=("prestige", "slave_revolt")),
    )
}


def test_a_card_taught_in_one_game_is_a_whole_answer_in_the_next(diaz):
    diaz(*QUICK, script=TAUGHT)
    run = diaz("--new", *QUICK, script=["Your turn > done", "Top card > 41", "Bottom card > /MEDI"])
    assert "Turn 2" in run.text
    assert "Médico #7: Partner, 1 Command, General (+1 fire)" in run.text


def test_resolve_learns_a_card_and_back_unlearns_it(diaz):
    diaz("resolve", *QUICK, script=["What did he buy > 41", "is printed > enterprise, 1 loyalty"])
    diaz(
        "resolve",
        *QUICK,
        script=[
            "What did he buy > 7",
            "is printed > partner, loyalty or outrage",
            "have more of > back",
            "is printed > quit",
        ],
    )
    assert {number: face.prestige for number, face in deck_file.read().items()} == {41: {"loyalty": 1}}


def test_undo_unlearns_and_redo_learns_again(diaz):
    diaz(*QUICK, script=TAUGHT)
    taught = deck_file.read()
    diaz(*QUICK, script="Your turn > back")
    assert deck_file.read()[7].ability == ""
    diaz(*QUICK, script="ability > *")
    assert deck_file.read() == {}
    diaz(*QUICK, script=["Your turn > redo", "ability > >"])
    assert deck_file.read() == taught


def test_a_long_undo_takes_back_two_lessons_about_one_card(diaz):
    diaz(*QUICK, script=[TAUGHT, "Your turn > headline strife red and blue, bull", "Faction colours > white white"])
    assert deck_file.read()[41].faction == "white"
    assert "leaves #41" not in diaz(*QUICK, script="Your turn > undo 2").text
    assert deck_file.read() == {}


def test_a_wrong_card_is_corrected_where_it_is_shown_and_back_restores_it(diaz):
    diaz(*QUICK, script=TAUGHT)
    run = diaz(
        "--new",
        *QUICK,
        script=[
            "Your turn > done",
            "Top card > 41",
            "Bottom card > back",
            "Top card > 41 enterprise, 1 outrage",
            "Bottom card > empty",
        ],
    )
    assert "To topple him 5 8 5 5" in run.text
    assert (deck_file.read()[41].name, deck_file.read()[41].prestige) == ("Mine", {"outrage": 1})
    diaz(*QUICK, script="Your turn > undo")
    assert deck_file.read()[41].prestige == {"loyalty": 1}


def test_deleting_the_deck_changes_no_game_nor_its_back_and_redo(diaz, tmp_path):
    diaz(*QUICK, script=TAUGHT)
    diaz(
        "play",
        path := tmp_path / "second.toml",
        *QUICK,
        script=["Your turn > done", "Top card > 41", "Bottom card > 7"],
    )
    table = game_file.read(path)[0].table
    deck_file.path().unlink()
    run = diaz(
        "play", path, *QUICK, script=["Your turn > back", "Bottom card > back", "Top card > redo", "Bottom card > redo"]
    )
    assert "starts over" not in run.text
    assert game_file.read(path)[0].table == table


def test_a_faction_and_a_topples_change_are_asked_once_ever(diaz):
    diaz(
        *QUICK,
        script=[
            TAUGHT,
            "Your turn > headline strife white and blue, bull",
            "Faction colours > white red",
            "Your turn > topple 2",
            "is printed > topple, bull",
            "start the Toppling > yes",
            "own points > díaz -1 under martial law",
            "Your Loyalty > 0",
        ],
    )
    assert (deck_file.read()[41].faction, deck_file.read()[2].modifiers) == ("white", {"martial-law": -1})
    run = diaz(
        "--new",
        *QUICK,
        script=[
            "Your turn > done",
            "Top card > 41",
            "Bottom card > 7",
            "Your turn > headline strife white and blue, bull",
            "Your turn > topple 2",
            "start the Toppling > yes",
        ],
    )
    assert run.out.rindex("? Your Loyalty?") > run.out.rindex("? Your turn")


def test_undo_leaves_a_faction_that_the_deck_learnt_elsewhere(diaz):
    diaz(*QUICK, script=TAUGHT)
    diaz("cards", "edit", 41, "--faction", "red")
    diaz(
        *QUICK,
        script=["Your turn > headline strife red and blue, bull", "Faction colours > red blue", "Your turn > undo"],
    )
    assert [face.faction for face in deck_file.read().values()] == ["", "red"]


def test_a_faction_is_not_taught_to_another_card_with_that_number(diaz):
    diaz("cards", "add", 41, "partner, 1 outrage", "--faction", "red")
    run = diaz(
        *QUICK,
        script=[
            "Your turn > done",
            "Top card > e l w",
            "Its name > Mine #41",
            "Bottom card > partner, 1 outrage",
            "Your turn > headline strife red and blue, bull",
            "Faction colours > blue blue",
        ],
    )
    assert run.status == 0
    assert deck_file.read()[41].faction == "red"


def test_a_damaged_deck_is_reported_once_and_left_and_play_goes_on(diaz, home):
    home.mkdir()
    deck_file.path().write_text("[")
    run = diaz(*QUICK, script=TAUGHT)
    assert (run.status, run.text.count("play goes on"), deck_file.path().read_text()) == (0, 1, "[")
    assert "Turn 2" in run.text


def test_guided_answers_give_the_same_game_whatever_the_deck_holds(diaz, tmp_path):
    lines = [
        *GUIDED_START,
        "Top card > enterprise",
        "Prestige icon > outrage",
        "Anything else > write its name",
        "Its name > Farm #41",
        "Bottom card > none",
        "at cost 0 > no",
    ]
    diaz("play", tmp_path / "a.toml", "--seed", 1, script=lines)
    diaz("--new", *QUICK, script=TAUGHT)
    assert deck_file.read()[41].name == "Mine"
    diaz("play", tmp_path / "b.toml", "--seed", 1, script=lines)
    assert game_file.read(tmp_path / "a.toml")[0].steps == game_file.read(tmp_path / "b.toml")[0].steps


def test_a_name_that_ends_in_the_cards_number_shows_it_once():
    game = quick_game("Your turn > done", "Top card > 41 e l", "The name > Mine #41")
    assert game.table.his()[0].label == "Mine #41"


def test_a_search_takes_an_exact_name_and_lists_other_matches():
    assert named(quick_game("Your turn > done", "Top card > /mine", deck=DECK), "Mine")
    assert named(quick_game("Your turn > done", "Top card > /old m", deck=DECK), "Old Mine")
    with pytest.raises(Refusal, match="41 Mine, 42 Old Mine"):
        quick_game("Your turn > done", "Top card > /min", deck=DECK)


@pytest.mark.parametrize("line", ["/old toro", "/old t", "/old e o"])
def test_a_search_that_misses_corrects_no_other_card(line):
    with pytest.raises(Refusal, match="no known card"):
        quick_game("Your turn > done", f"Top card > {line}", deck=DECK)


def test_your_cards_come_by_number_and_numbers_settle_their_ties():
    game = quick_game("Your turn > add 41 2 cubes, /old 2 cubes", "Your turn > done", "Top card > 9", deck=DECK)
    assert listed(game) == ["Old Mine", "Mine"]
    assert play(game, "Can his > Old Mine").table.regime == "anarchy"


@pytest.mark.parametrize(
    ("line", "icons"),
    [
        ("88 loyalty", {"loyalty": 1}),
        ("88 l", {"loyalty": 1}),
        ("88 blank", {}),
        ("88 none", {}),
        ("88 n", {}),
        ("88", None),
        ("89 outrage", {"outrage": 1}),
    ],
)
def test_a_partner_of_yours_is_added_with_the_side_that_is_up(line, icons):
    assert quick_game(f"Your turn > add {line}", deck=DECK).table.yours()[0].face.prestige == icons


@pytest.mark.parametrize(
    "line",
    [
        "88 command",
        "88 c",
        "89 n",
        "89 2",
        "89 loyalty",
        "89 blank",
        "89 2 cubes",
        "9 3 cubes",
        "41 outrage",
        "41 2 cubes 3 cubes",
    ],
)
def test_what_a_known_card_of_yours_cannot_have_is_refused(line):
    with pytest.raises(Refusal):
        quick_game(f"Your turn > add {line}", deck=DECK)


def test_your_hit_and_your_headline_come_by_number():
    game = quick_game(
        "Your turn > done", "Top card > 41", "Bottom card > 42", "Your turn > hit", "What did you do > 5 2", deck=DECK
    )
    assert (named(game, "Old Mine").unrest, game.table.grudge) == (1, {"outrage": 1})
    play(game, "Your turn > headline 3", deck=DECK)
    assert [card.face.name for card in game.table.his()] == ["Old Mine"]


def test_your_card_by_number_hits_only_a_kind_that_it_can():
    game = quick_game(
        "Your turn > done",
        "Top card > 41",
        "Bottom card > partner, 1 outrage",
        "Your turn > hit",
        "What did you do > 4",
        deck=DECK,
    )
    assert list(game.table.cards) == [1]
    for lines in (
        ["Top card > 41", "Bottom card > partner, 1 outrage", "Your turn > hit", "What did you do > 4 1"],
        ["Top card > 41", "Bottom card > enterprise", "Your turn > hit", "What did you do > 4"],
    ):
        with pytest.raises(Refusal):
            quick_game("Your turn > done", *lines, deck=DECK)


def test_your_card_with_several_targets_needs_each_of_them():
    game = quick_game(
        "Your turn > done",
        "Top card > 41",
        "Bottom card > 42",
        "Your turn > hit",
        "What did you do > 51 Riot: orange, hits enterprise, all targets, 1 unrest",
        deck=DECK,
    )
    deck = {51: game.lessons()[0].face}
    assert "it hits several" in game.prompt.hint
    with pytest.raises(Refusal, match="it hits several"):
        play(game, "What did you do > 51", deck=deck)
    assert [card.unrest for card in play(game, "What did you do > 51 1 2", deck=deck).table.his()] == [1, 1]


@pytest.mark.parametrize("line", ["hits enterprise, played by its text", "kills a troop"])
def test_a_new_card_that_does_not_say_what_you_did_is_learnt_and_you_are_asked(line):
    game = quick_game(
        "Your turn > done",
        "Top card > 41",
        "Bottom card > empty",
        "Your turn > hit",
        f"What did you do > 51 Odd: black, {line}",
        "What did you do > kill Mine",
        deck=DECK,
    )
    assert (game.table.cards, game.lessons()[0].face.name) == ({}, "Odd")


def test_x_is_a_fact_of_the_table_and_is_asked_each_time():
    game = quick_game(
        "Your turn > done",
        "Top card > 41",
        "Bottom card > 6",
        "X 0 now > no",
        "Can his > his Mine",
        "How much Unrest > 3",
        deck=DECK,
    )
    assert (named(game, "Mine").unrest, game.lessons()) == (3, [])


@pytest.mark.parametrize(
    ("line", "rest"), [("x is 0", "hits enterprise, 1 unrest"), ("hits enterprise, x is 0", "1 unrest")]
)
def test_a_card_first_met_with_its_x_at_0_is_asked_later_what_it_does(line, rest):
    (lesson,) = quick_game("Your turn > done", "Top card > 6", f"is printed > Riot: orange, {line}").lessons()
    game = quick_game(
        "Your turn > add Farm 2 cubes",
        "Your turn > done",
        "Top card > 6",
        f"any of these > {rest}",
        "X 0 now > no",
        "Can his > Farm",
        "How much Unrest > 3",
        deck={6: lesson.face},
    )
    assert named(game, "Farm").unrest == 3


@pytest.mark.parametrize("lines", [["Bottom card > 6", "X 0 now > yes"], ["Bottom card > 6 x is 0"]])
def test_an_x_of_0_never_takes_its_unrest_from_an_earlier_game(lines):
    game = quick_game(
        "Your turn > done", "Top card > 41", *lines, "Can his > his Mine", "How much Unrest > 0", deck=DECK
    )
    assert named(game, "Mine").unrest == 0


def test_an_x_of_0_after_a_new_cards_number_holds_once_the_card_is_taught():
    game = quick_game(
        "Your turn > done", "Top card > 60 x is 0", "is printed > Riot: orange, hits enterprise, 1 unrest"
    )
    assert orders(game, "discard")


def test_what_the_deck_lacks_is_asked_in_one_line_and_learnt():
    game = quick_game("Your turn > done", "Top card > 8", "any of these > 1 revolution", deck=DECK)
    (lesson,) = game.lessons()
    assert (lesson.face.prestige, lesson.face.unknown, game.prompt.topic) == ({"revolution": 1}, (), "card")


@pytest.mark.parametrize(
    "lines",
    [
        ["Your turn > done", "Top card > 41", "Bottom card > 41"],
        ["Your turn > zero 41"],
        ["Your turn > done", "Top card > 0"],
        ["Your turn > done", "Top card > 41 z"],
        ["Your turn > add 41 2 cubes", "Your turn > done", "Top card > 41"],
    ],
)
def test_a_number_that_cannot_be_this_card_is_refused(lines):
    with pytest.raises(Refusal):
        quick_game(*lines, deck=DECK)


def test_a_hit_by_number_can_be_your_listed_troop_but_no_other_card_in_play():
    game = quick_game(
        "Your turn > add 9",
        "Your turn > done",
        "Top card > 41",
        "Bottom card > empty",
        "Your turn > hit",
        "What did you do > 9",
        deck=DECK,
    )
    assert named(game, "Mine").extorted
    with pytest.raises(Refusal, match="his Mine #41, which is in play"):
        quick_game(
            "Your turn > done",
            "Top card > 41",
            "Bottom card > empty",
            "Your turn > hit",
            "What did you do > 41 troop, 1 command",
            deck=DECK,
        )


def test_an_unknown_fact_is_not_shown_as_absent():
    assert "no Regime" not in describe_face(card(1, "troop", "Riders", unknown=("regime",)))


def test_a_slave_revolts_prestige_is_asked_once_ever(diaz):
    revolt = ["Bottom card > empty", "Your turn > unrest on Farm", "revolt? > yes", "Who gets > díaz"]
    diaz(
        *QUICK,
        script=[
            "Your turn > done",
            "Top card > 41 Farm: enterprise, slave revolt",
            *revolt,
            "What Prestige > revolution",
        ],
    )
    assert "To topple him 5 7 5 6" in diaz("--new", *QUICK, script=["Your turn > done", "Top card > 41", *revolt]).text


def test_a_deck_that_was_edited_by_hand_is_kept_before_it_is_rewritten(diaz, home):
    diaz(*QUICK, script=TAUGHT)
    deck_file.path().write_bytes(edited := deck_file.path().read_bytes() + b"# mine\n")
    run = diaz(
        "--new",
        *QUICK,
        script=["Your turn > done", "Top card > 5 Farm: enterprise", "Bottom card > 6 Bank: enterprise"],
    )
    assert run.text.count("deck.toml.kept-") == 1
    assert (home / "deck.toml.kept-1").read_bytes() == edited


@pytest.mark.parametrize(("regime", "result"), [("pax-porfiriana", "won"), ("martial-law", "unfinished")])
def test_a_topples_change_counts_only_under_its_own_regime(regime, result):
    topple = card(2, "topple", "Coup", trend="bull", modifiers={regime: -1})
    game = quick_game("Your turn > topple 2", "start the Toppling > yes", "Your Loyalty > 4", deck={2: topple})
    assert game.result == result


def test_undo_leaves_a_card_that_was_edited_since(diaz):
    diaz(*QUICK, script=MINE_IN_KEYS)
    diaz("cards", "edit", 41, "enterprise, 1 outrage")
    diaz(*QUICK, script="Bottom card > undo")
    assert deck_file.read()[41].prestige == {"outrage": 1}


def test_a_deck_that_changed_on_the_disk_is_read_again(diaz):
    deck, prompt = OpenDeck(standard()), quick_game("Your turn > done").prompt
    diaz("cards", "add", 41, "enterprise, 1 loyalty", "--name", "Mine")
    assert "Mine" in prompt.grammar.read(Line("41", deck=deck.cards)).reading
    diaz("cards", "edit", 41, "--name", "Ranch")
    assert "Ranch" in prompt.grammar.read(Line("41", deck=deck.cards)).reading


def test_your_card_that_removes_and_adds_unrest_removes():
    raid = card(5, "orange", "Raid", hits=("enterprise",), adds_unrest=1, removes=True)
    game = quick_game(
        "Your turn > done",
        "Top card > 41",
        "Bottom card > empty",
        "Your turn > hit",
        "What did you do > 5",
        deck=DECK | {5: raid},
    )
    assert game.table.his() == []


def test_each_word_of_a_search_matches_on_its_own(diaz):
    diaz("cards", "add", 41, "enterprise, 1 loyalty", "--name", "Gold Hill Mine")
    diaz("cards", "add", 42, "enterprise", "--name", "Gold Bank")
    assert named(quick_game("Your turn > done", "Top card > /gold mine", deck=deck_file.read()), "Gold Hill Mine")
    assert [card["number"] for card in json.loads(diaz("cards", "mine", "gold", "--json").out)["cards"]] == [41]


def test_redo_does_not_revert_a_correction(diaz):
    diaz(*QUICK, script=MINE_IN_KEYS)
    diaz("cards", "edit", 41, "enterprise, 1 outrage")
    assert "leaves #41 as entered outside this game" in diaz(*QUICK, script=["Bottom card > back", "The name > >"]).text
    assert deck_file.read()[41].prestige == {"outrage": 1}


def test_a_card_that_was_added_in_mid_question_is_neither_overwritten_nor_deleted(diaz):
    diaz(*QUICK, script=["Your turn > done", "Top card > 41"])
    diaz("cards", "add", 41, "enterprise, 1 loyalty", "--name", "Mine")
    mine = deck_file.read()
    for script in (["is printed > t c", "The name > Riders"], ["Can his > back"], ["The name > >"]):
        assert "leaves #41" in diaz(*QUICK, script=script).text
        assert deck_file.read() == mine


def test_back_never_mixes_two_cards(diaz):
    diaz("cards", "add", 41, "enterprise, 1 loyalty")
    diaz(*QUICK, script=["Your turn > done", "Top card > 41 enterprise"])
    diaz("cards", "edit", 41, "troop")
    diaz(*QUICK, script="Bottom card > back")
    assert deck_file.read()[41] == card(41, "troop", "")


def test_redo_does_not_bring_back_a_forgotten_card(diaz):
    diaz(*QUICK, script=MINE_IN_KEYS)
    diaz("cards", "forget", 41)
    diaz(*QUICK, script=["Bottom card > back", "The name > >"])
    assert deck_file.read() == {}


def test_a_card_that_was_also_entered_by_hand_stays(diaz):
    diaz(*QUICK, script=MINE_IN_KEYS)
    diaz("cards", "add", 41, "enterprise, 1 loyalty")
    diaz(*QUICK, script="Bottom card > back")
    assert deck_file.read()[41].name == "Mine"


def test_each_card_taught_to_a_damaged_deck_is_named_as_not_kept(diaz, home):
    home.mkdir()
    deck_file.path().write_text("[")
    text = diaz(*QUICK, script=TAUGHT).text
    assert all(f"Not kept in the deck: #{number}." in text for number in (41, 7))


@pytest.mark.parametrize(
    ("facts", "says"),
    [
        ({"faction": "rde"}, '"rde", which is not a Faction colour in these rules: there are White, Blue'),
        ({"districts": ("sonra",)}, '"sonra", which is not a district in these rules: there are Sonora, Chihuahua'),
    ],
)
def test_a_word_that_this_game_lacks_is_reported_once(diaz, facts, says):
    deck_file.change(lambda cards: cards.update({41: card(41, "enterprise", "Mine", **facts)}))
    run = diaz(
        *QUICK,
        script=[
            "Your turn > done",
            "Top card > 41",
            "Bottom card > 7 Farm: enterprise",
            "Your turn > done",
            "Top card > 8",
        ],
    )
    assert run.text.count(says) == 1


def test_a_district_that_this_game_lacks_is_not_used():
    deck_file.change(lambda cards: cards.update({9: card(9, "troop", "Riders", districts=("us", "sonra"))}))
    assert OpenDeck(standard()).cards()[9].districts == ()


@pytest.mark.parametrize(
    ("line", "kind"),
    [("headline 64 Thaw: headline, bull", "headline"), ("hit 64 Raid: black, steals gold, 1 outrage", "black")],
)
def test_a_step_at_the_menu_can_teach_its_card_and_then_takes_its_number(line, kind):
    (lesson,) = (taught := quick_game(f"Your turn > {line}")).lessons()
    assert (lesson.face.number, lesson.face.kind) == (64, kind)
    assert quick_game(f"Your turn > {line.split()[0]} 64", deck={64: lesson.face}).table == taught.table


def test_a_count_of_prestige_does_not_end_a_card_that_is_added_and_taught():
    (mine,) = quick_game("Your turn > add 64 Cananea: enterprise, 1 loyalty, mine, 2 cubes").table.yours()
    assert (mine.face.enterprise_types, mine.cubes) == (("mine",), 2)


def test_a_low_card_number_can_be_followed_by_its_x():
    deck = {7: card(7, "orange", "Raid", hits=("enterprise",), adds_unrest=1, has_x=True)}
    assert orders(quick_game("Your turn > done", "Top card > 7 x is 0", deck=deck), "discard")
