"""The deck during a game. Every card is made up."""

import json

import pytest

from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.deck import deck_file
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import Refusal
from diaz_assist.rulebook.switches import standard
from diaz_assist.saves import game_file
from tests.support.script import listed, named, orders
from tests.support.scripted_game import go_on, quick

QUICK = "--plain", "--pace", "quick"
TAUGHT = ["d", "41", "e l", "Mine", "7 p c g", "Médico", "+1 fire"]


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
    diaz(*QUICK, keys=TAUGHT)
    run = diaz("--new", *QUICK, keys=["d", "41", "/MEDI"])
    assert "Turn 2" in run.text
    assert "Médico #7: Partner, 1 Command, General (+1 fire)" in run.text


def test_resolve_learns_a_card_and_back_unlearns_it(diaz):
    diaz("resolve", *QUICK, keys=["41", "e l"])
    diaz("resolve", *QUICK, keys=["7", "p l/o", "<", "!"])
    assert {number: face.prestige for number, face in deck_file.read().items()} == {41: {"loyalty": 1}}


def test_undo_unlearns_and_redo_learns_again(diaz):
    diaz(*QUICK, keys=TAUGHT)
    taught = deck_file.read()
    diaz(*QUICK, keys="<")
    assert deck_file.read()[7].ability == ""
    diaz(*QUICK, keys="*")
    assert deck_file.read() == {}
    diaz(*QUICK, keys="> >")
    assert deck_file.read() == taught


def test_a_wrong_card_is_corrected_where_it_is_shown_and_back_restores_it(diaz):
    diaz(*QUICK, keys=TAUGHT)
    assert "To topple him 5 8 5 5" in diaz("--new", *QUICK, keys=["d", "41", "<", "41 e o", "n"]).text
    assert (deck_file.read()[41].name, deck_file.read()[41].prestige) == ("Mine", {"outrage": 1})
    diaz(*QUICK, keys="u")
    assert deck_file.read()[41].prestige == {"loyalty": 1}


def test_deleting_the_deck_changes_no_game_nor_its_back_and_redo(diaz, tmp_path):
    diaz(*QUICK, keys=TAUGHT)
    diaz("play", path := tmp_path / "second.toml", *QUICK, keys="d 41 7")
    table = game_file.read(path)[0].table
    deck_file.path().unlink()
    assert "starts over" not in diaz("play", path, *QUICK, keys="< < > >").text
    assert game_file.read(path)[0].table == table


def test_a_faction_and_a_topples_change_are_asked_once_ever(diaz):
    diaz(*QUICK, keys=[*TAUGHT, "h", "swb +", "w r", "x", "2", "+", "", "y", "m-1", "0"])
    assert (deck_file.read()[41].faction, deck_file.read()[2].modifiers) == ("white", {"martial-law": -1})
    run = diaz("--new", *QUICK, keys=["d", "41", "7", "h", "swb +", "x", "2", "y"])
    assert run.out.rindex("? Your Loyalty?") > run.out.rindex("? Your turn")


def test_undo_leaves_a_faction_that_the_deck_learnt_elsewhere(diaz):
    diaz(*QUICK, keys=TAUGHT)
    diaz("cards", "edit", 41, "--faction", "red")
    diaz(*QUICK, keys=["h", "srb +", "rb", "u"])
    assert [face.faction for face in deck_file.read().values()] == ["", "red"]


def test_a_faction_is_not_taught_to_another_card_with_that_number(diaz):
    diaz("cards", "add", 41, "p o", "--faction", "red")
    assert diaz(*QUICK, keys=["d", "e l w", "Mine #41", "p o", "h", "srb +", "bb"]).status == 0
    assert deck_file.read()[41].faction == "red"


def test_a_damaged_deck_is_reported_once_and_left_and_play_goes_on(diaz, home):
    home.mkdir()
    deck_file.path().write_text("[")
    run = diaz(*QUICK, keys=TAUGHT)
    assert (run.status, run.text.count("play goes on"), deck_file.path().read_text()) == (0, 1, "[")
    assert "Turn 2" in run.text


def test_guided_answers_give_the_same_game_whatever_the_deck_holds(diaz, tmp_path):
    lines = ["p", "d", "y", "e", "o", "w", "Farm #41", "n", "n"]
    diaz("play", tmp_path / "a.toml", "--seed", 1, keys=lines)
    diaz(*QUICK, keys=TAUGHT)
    diaz("play", tmp_path / "b.toml", "--seed", 1, keys=lines)
    assert game_file.read(tmp_path / "a.toml")[0].steps == game_file.read(tmp_path / "b.toml")[0].steps


def test_a_name_that_ends_in_the_cards_number_shows_it_once():
    assert quick("d", "41 e l", "Mine #41").table.his()[0].label == "Mine #41"


def test_a_search_takes_an_exact_name_and_lists_other_matches():
    assert named(quick("d", "/mine", deck=DECK), "Mine")
    assert named(quick("d", "/old m", deck=DECK), "Old Mine")
    with pytest.raises(Refusal, match="41 Mine, 42 Old Mine"):
        quick("d", "/min", deck=DECK)


@pytest.mark.parametrize("line", ["/old toro", "/old t", "/old e o"])
def test_a_search_that_misses_corrects_no_other_card(line):
    with pytest.raises(Refusal, match="no known card"):
        quick("d", line, deck=DECK)


def test_your_cards_come_by_number_and_numbers_settle_their_ties():
    game = quick("+", "41 2, /old 2", "d", "9", deck=DECK)
    assert listed(game) == ["Old Mine", "Mine"]
    assert go_on(game, "1").table.regime == "anarchy"


@pytest.mark.parametrize(
    ("line", "icons"), [("88 l", {"loyalty": 1}), ("88 n", {}), ("88", None), ("89 o", {"outrage": 1})]
)
def test_a_partner_of_yours_is_added_with_the_side_that_is_up(line, icons):
    assert quick("+", line, deck=DECK).table.yours()[0].face.prestige == icons


@pytest.mark.parametrize("line", ["88 c", "89 l", "89 n", "89 2", "9 3", "41 o", "41 2 3"])
def test_what_a_known_card_of_yours_cannot_have_is_refused(line):
    with pytest.raises(Refusal):
        quick("+", line, deck=DECK)


def test_your_hit_and_your_headline_come_by_number():
    game = quick("d", "41", "42", "a", "5 2", deck=DECK)
    assert (named(game, "Old Mine").unrest, game.table.grudge) == (1, {"outrage": 1})
    assert [card.face.name for card in go_on(game, "h", "3", deck=DECK).table.his()] == ["Old Mine"]


def test_your_card_by_number_hits_only_a_kind_that_it_can():
    assert list(quick("d", "41", "p o", "a", "4", deck=DECK).table.cards) == [1]
    for lines in (["41", "p o", "a", "4 1"], ["41", "e", "a", "4"]):
        with pytest.raises(Refusal):
            quick("d", *lines, deck=DECK)


def test_your_card_with_several_targets_needs_each_of_them():
    game = quick("d", "41", "42", "a", "51 o e u v", "Riot", deck=DECK)
    deck = {51: game.lessons()[0].face}
    assert "it hits several" in game.prompt.hint
    with pytest.raises(Refusal, match="it hits several"):
        go_on(game, "51", deck=deck)
    assert [card.unrest for card in go_on(game, "51 1 2", deck=deck).table.his()] == [1, 1]


@pytest.mark.parametrize("line", ["51 b e f", "51 b t k"])
def test_a_new_card_that_does_not_say_what_you_did_is_learnt_and_you_are_asked(line):
    game = quick("d", "41", "n", "a", line, "Odd", "k", deck=DECK)
    assert (game.table.cards, game.lessons()[0].face.name) == ({}, "Odd")


def test_x_is_a_fact_of_the_table_and_is_asked_each_time():
    game = quick("d", "41", "6", "n", "1", "3", deck=DECK)
    assert (named(game, "Mine").unrest, game.lessons()) == (3, [])


@pytest.mark.parametrize(("line", "rest"), [("o 0", "e u"), ("o e 0", "u")])
def test_a_card_first_met_with_its_x_at_0_is_asked_later_what_it_does(line, rest):
    (lesson,) = quick("d", "6", line, "Riot").lessons()
    game = quick("+", "Farm 2", "d", "6", rest, "n", "1", "3", deck={6: lesson.face})
    assert named(game, "Farm").unrest == 3


@pytest.mark.parametrize("lines", [["6", "y"], ["6 0"]])
def test_an_x_of_0_never_takes_its_unrest_from_an_earlier_game(lines):
    assert named(quick("d", "41", *lines, "1", "0", deck=DECK), "Mine").unrest == 0


def test_what_the_deck_lacks_is_asked_in_one_line_and_learnt():
    game = quick("d", "8", "r", deck=DECK)
    (lesson,) = game.lessons()
    assert (lesson.face.prestige, lesson.face.unknown, game.prompt.topic) == ({"revolution": 1}, (), "card")


@pytest.mark.parametrize("lines", [["d", "41", "41"], ["0", "41"], ["d", "0"], ["d", "41 z"], ["+", "41 2", "d", "41"]])
def test_a_number_that_cannot_be_this_card_is_refused(lines):
    with pytest.raises(Refusal):
        quick(*lines, deck=DECK)


def test_a_hit_by_number_can_be_your_listed_troop_but_no_other_card_in_play():
    assert named(quick("+", "9", "d", "41", "n", "a", "9", deck=DECK), "Mine").extorted
    with pytest.raises(Refusal, match="his Mine #41, which is in play"):
        quick("d", "41", "n", "a", "41 t c", deck=DECK)


def test_an_unknown_fact_is_not_shown_as_absent():
    assert "no Regime" not in describe_face(card(1, "troop", "Riders", unknown=("regime",)))


def test_a_slave_revolts_prestige_is_asked_once_ever(diaz):
    revolt = ["n", "a", "u", "y", "d"]
    diaz(*QUICK, keys=["d", "41 e s", "Farm", *revolt, "r"])
    assert "To topple him 5 7 5 6" in diaz("--new", *QUICK, keys=["d", "41", *revolt]).text


def test_a_deck_that_was_edited_by_hand_is_kept_before_it_is_rewritten(diaz, home):
    diaz(*QUICK, keys=TAUGHT)
    deck_file.path().write_bytes(edited := deck_file.path().read_bytes() + b"# mine\n")
    assert diaz("--new", *QUICK, keys=["d", "5 e", "Farm", "6 e", "Bank"]).text.count("deck.toml.kept-") == 1
    assert (home / "deck.toml.kept-1").read_bytes() == edited


@pytest.mark.parametrize(("regime", "result"), [("pax-porfiriana", "won"), ("martial-law", "unfinished")])
def test_a_topples_change_counts_only_under_its_own_regime(regime, result):
    topple = card(2, "topple", "Coup", trend="bull", modifiers={regime: -1})
    assert quick("x", "2", "y", "4", deck={2: topple}).result == result


def test_undo_leaves_a_card_that_was_edited_since(diaz):
    diaz(*QUICK, keys=["d", "41 e l", "Mine"])
    diaz("cards", "edit", 41, "e o")
    diaz(*QUICK, keys="*")
    assert deck_file.read()[41].prestige == {"outrage": 1}


def test_a_deck_that_changed_on_the_disk_is_read_again(diaz):
    deck, prompt = OpenDeck(standard()), quick("d").prompt
    diaz("cards", "add", 41, "e l", "--name", "Mine")
    assert "Mine" in prompt.grammar.read(Line("41", deck=deck.cards)).reading
    diaz("cards", "edit", 41, "--name", "Ranch")
    assert "Ranch" in prompt.grammar.read(Line("41", deck=deck.cards)).reading


def test_your_card_that_removes_and_adds_unrest_removes():
    raid = card(5, "orange", "Raid", hits=("enterprise",), adds_unrest=1, removes=True)
    assert quick("d", "41", "n", "a", "5", deck=DECK | {5: raid}).table.his() == []


def test_each_word_of_a_search_matches_on_its_own(diaz):
    diaz("cards", "add", 41, "e l", "--name", "Gold Hill Mine")
    diaz("cards", "add", 42, "e", "--name", "Gold Bank")
    assert named(quick("d", "/gold mine", deck=deck_file.read()), "Gold Hill Mine")
    assert [card["number"] for card in json.loads(diaz("cards", "mine", "gold", "--json").out)["cards"]] == [41]


def test_redo_does_not_revert_a_correction(diaz):
    diaz(*QUICK, keys=["d", "41", "e l", "Mine"])
    diaz("cards", "edit", 41, "e o")
    assert "leaves #41 as entered outside this game" in diaz(*QUICK, keys="< >").text
    assert deck_file.read()[41].prestige == {"outrage": 1}


def test_a_card_that_was_added_in_mid_question_is_neither_overwritten_nor_deleted(diaz):
    diaz(*QUICK, keys="d 41")
    diaz("cards", "add", 41, "e l", "--name", "Mine")
    mine = deck_file.read()
    for keys in (["t c", "Riders"], ["<"], [">"]):
        assert "leaves #41" in diaz(*QUICK, keys=keys).text
        assert deck_file.read() == mine


def test_back_never_mixes_two_cards(diaz):
    diaz("cards", "add", 41, "e l")
    diaz(*QUICK, keys=["d", "41 e"])
    diaz("cards", "edit", 41, "t")
    diaz(*QUICK, keys="<")
    assert deck_file.read()[41] == card(41, "troop", "")


def test_redo_does_not_bring_back_a_forgotten_card(diaz):
    diaz(*QUICK, keys=["d", "41 e l", "Mine"])
    diaz("cards", "forget", 41)
    diaz(*QUICK, keys="< >")
    assert deck_file.read() == {}


def test_a_card_that_was_also_entered_by_hand_stays(diaz):
    diaz(*QUICK, keys=["d", "41 e l", "Mine"])
    diaz("cards", "add", 41, "e l")
    diaz(*QUICK, keys="<")
    assert deck_file.read()[41].name == "Mine"


def test_each_card_taught_to_a_damaged_deck_is_named_as_not_kept(diaz, home):
    home.mkdir()
    deck_file.path().write_text("[")
    text = diaz(*QUICK, keys=TAUGHT).text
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
    assert diaz(*QUICK, keys=["d", "41", "7 e", "Farm", "d", "8"]).text.count(says) == 1


def test_a_district_that_this_game_lacks_is_not_used():
    deck_file.change(lambda cards: cards.update({9: card(9, "troop", "Riders", districts=("us", "sonra"))}))
    assert OpenDeck(standard()).cards()[9].districts == ()


@pytest.mark.parametrize(
    ("line", "kind"),
    [("headline 64 Thaw: headline, bull", "headline"), ("hit 64 Raid: black, steals gold, 1 outrage", "black")],
)
def test_a_step_at_the_menu_can_teach_its_card_and_then_takes_its_number(line, kind):
    (lesson,) = (taught := quick(line)).lessons()
    assert (lesson.face.number, lesson.face.kind) == (64, kind)
    assert quick(" ".join(line.split()[:2]), deck={64: lesson.face}).table == taught.table


def test_a_count_of_prestige_does_not_end_a_card_that_is_added_and_taught():
    (mine,) = quick("add 64 Cananea: enterprise, 1 loyalty, mine, 2 cubes").table.yours()
    assert (mine.face.enterprise_types, mine.cubes) == (("mine",), 2)


def test_a_low_card_number_can_be_followed_by_its_x():
    deck = {7: card(7, "orange", "Raid", hits=("enterprise",), adds_unrest=1, has_x=True)}
    assert orders(quick("d", "7 x is 0", deck=deck), "discard")
