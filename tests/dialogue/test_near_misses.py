"""Lines that a player could mean in another way than they read. Every card is made up."""

import pytest

from diaz_assist.core.cards.facts import face_from
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.dialogue.typed import with_advice
from diaz_assist.language.refusals import Refusal
from tests.dialogue.helpers import deck_of, taught
from tests.support.script import named, new_game, play, quick_game, say

TABLE = (
    "Your turn > add Aurora mine 3 cubes",
    "Your turn > done",
    "Top card > Bugle: partner 1 outrage",
    "Bottom card > Orchard: ranch 1 loyalty",
)


def refusal_of(game, line):
    with pytest.raises(Refusal) as refused:
        say(game, line)
    return with_advice(refused.value, game.prompt, line, game.prompt.forms)


@pytest.mark.parametrize("line", ["lose Aurora 1 cube", "upgrade Aurora 4 cubes", "he loses 1 outrage"])
def test_advice_never_adds_or_removes_a_card_that_the_line_did_not(line):
    advice = refusal_of(quick_game(*TABLE), line).advice
    assert "Did you mean" not in advice
    assert "Aurora" not in advice


@pytest.mark.parametrize("line", ["orange steals no gold", "orange steals 0 gold", "Black Hand"])
def test_a_denial_or_a_bare_name_is_no_card(line):
    assert "Black" not in refusal_of(quick_game("Your turn > done"), line).advice


def test_prestige_beside_his_cards_figures_is_not_taken_for_an_award():
    assert refusal_of(quick_game(*TABLE), "Orchard 2 loyalty 1 unrest").span == (10, 17)


def test_mine_at_a_list_is_neither_a_mine_nor_yours():
    game = quick_game(*TABLE, "Your turn > done", "Top card > troop")
    assert "could mean a Mine or any card of yours" in refusal_of(game, "mine").message


def test_a_hit_can_name_its_card_before_its_deed():
    game = quick_game(*TABLE, "Your turn > hit Bugle")
    assert "cannot be done to his Bugle" in refusal_of(game, "beat").message
    play(game, "What did you do > kill")
    assert [card.label for card in game.table.his()] == ["Orchard"]


def test_other_orders_of_words_at_the_menu():
    lines = "correct Aurora 1 cube", "unrest 2 on Orchard", "me loyalty 6, outrage 2", "me +1 outrage"
    game = quick_game(*TABLE, *(f"Your turn > {line}" for line in lines))
    assert (named(game, "Aurora mine").cubes, named(game, "Orchard").unrest) == (1, 2)
    assert game.table.your_prestige.points == {"loyalty": 6, "outrage": 3, "command": 0, "revolution": 0}


def test_a_type_answers_the_kind_of_a_named_card():
    game = new_game("Your turn > add Banco", "Which kind > bank")
    assert named(game, "Banco").face.enterprise_types == ("bank",)


def test_a_later_line_cannot_add_to_prestige_that_the_deck_knows():
    deck = {41: face_from({"kind": Kind.PARTNER, "number": 41, "prestige": {"loyalty": 1}})}
    game = new_game("Your turn > done", "Top card > 41 partner 1 loyalty", deck=deck)
    assert "already known as: 1 Loyalty" in refusal_of(game, "outrage").message


def test_a_line_holds_at_most_twelve_cards():
    names = [f"{letter}x 1 cube" for letter in "bcdfghjklmnqr"]
    assert len(quick_game("Your turn > add " + ", ".join(names[:12])).table.yours()) == 12
    assert refusal_of(quick_game(), "add " + ", ".join(names)).message == "a line can speak of at most 12 cards"


@pytest.mark.parametrize(("answer", "learnt"), [("its number", [7]), ("something else", [])])
def test_a_new_number_alone_after_a_verb_is_asked_about(answer, learnt):
    game = new_game("Your turn > topple 7", f"Is 7 the number > {answer}", "start the Toppling > no", "Bull or > bull")
    assert list(taught(game)) == learnt


@pytest.mark.parametrize(
    "line", ["topple 2 bull", "topple 8 bear start", "headline 4 bull", "add 3", "zero 2", "zero 2 headline bull"]
)
def test_a_small_new_number_is_asked_about_whatever_facts_follow_it(line):
    assert "the number that is printed on the card?" in new_game(f"Your turn > {line}").prompt.text


def test_a_number_is_not_asked_about_if_the_deck_knows_it_or_the_line_names_the_card():
    new_game("Your turn > topple 7", "start the Toppling > no", deck=deck_of("7 topple bull"))
    new_game("Your turn > topple 7 Uprising: bull", "start the Toppling > no")


@pytest.mark.parametrize("line", ["black: partner", "partner: general, 1 command", "top: troop", "bottom card: troop"])
def test_a_kind_or_a_place_before_a_colon_is_no_name(line):
    assert refusal_of(new_game("Your turn > done"), line).cause == "label"


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("add troop Rurales new", "new"),
        ("add another mine 2 cubes", "another"),
        ("add Norte ranch just bought", "just"),
        ("add troop Rurales firepower 2 command", "firepower"),
        ("add partner Creel loyalti", "loyalti"),
        ("add troop Rurales anarhcy", "anarhcy"),
        ("add partner Creel comand", "comand"),
    ],
)
def test_a_remark_or_a_misspelt_fact_does_not_become_part_of_a_name(line, word):
    assert refusal_of(new_game(), line).message.startswith(f'"{word}" could be part of the name')


@pytest.mark.parametrize("name", ["Daily News", "Colonel Greene", "La Paz", "Commander Ruiz"])
def test_a_name_that_is_only_like_such_a_word_needs_no_quotes(name):
    (card,) = new_game(f"Your turn > add partner {name}").table.yours()
    assert card.face.name == name


def test_a_new_card_cannot_be_given_a_second_number():
    game = new_game("Your turn > done", "Top card > 99")
    assert "contradicts" in refusal_of(game, "98 Cielo: troop").message


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("hit Bugle", ["1 unrest", "unrest", "kill", "sack", "jail", "grudge", "hand"]),
        ("add Cielo in Sonora", ["enterprise", "troop"]),
        ("headline 41 bull", ["correct it", "another card"]),
    ],
)
def test_an_answer_that_the_line_rules_out_is_not_offered(line, offered):
    game = quick_game(*TABLE, f"Your turn > {line}", deck=deck_of("41 troop"))
    assert [each.word for each in game.prompt.offers] == offered


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("unrest on Aurora, anarchy", "can follow only a hit on him"),
        ("Orchard cubes", "cubes are kept only for your Enterprises"),
        ("Aurora unrest, gone", "contradicts"),
    ],
)
def test_a_line_is_refused_before_its_empty_slot_is_asked(line, why):
    assert why in refusal_of(quick_game(*TABLE), line).message


def test_a_card_of_yours_cannot_take_the_number_of_the_one_that_he_is_playing():
    game = quick_game(*TABLE, "Your turn > done", "Top card > 42 troop")
    assert refusal_of(game, "add 42 Cielo 2 cubes").message == "#42 is the card that he is playing"
