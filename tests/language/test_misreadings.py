"""Lines whose words are all known, but which a careless reader would take for something else. Cards are made up."""

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.commands import Command, command_in
from diaz_assist.language.reader import Dialect, Line
from diaz_assist.language.refusals import Refusal
from tests.support.script import play, quick_game

TABLE = """
    Your turn > add Cananea mine 3 cubes, Yaqui Ranch 1 cube 1 unrest
    Your turn > done
    Top card > Granja: ranch 1 loyalty
    Bottom card > Gazette: partner 1 outrage
    Your turn > done
    Top card > Esperanza: mine 1 command
    Bottom card > troop 1 command
    Can his Troop go on > cananea
    Your turn > unrest on Granja
    Your turn > extort Esperanza
    income > yes
    Your turn > me 2 loyalty, 1 command
"""


@pytest.fixture(scope="module")
def menu():
    return quick_game(TABLE)


def reading(game, line):
    return game.preview(Line(line, Dialect.TERMINAL))


@pytest.mark.parametrize(
    "line",
    [
        "troop 1 command, anywhere but sonora",
        "troop, anything but mines",
        "orange 2 unrest on any enterprise but a mine",
        "orange 2 unrest on all but banks",
        "black kills any card but a partner",
        "topple diaz -1 under all but pax",
        "headline pax ends, bear",
        "troop 1 command, ends anarchy",
        "t c so ch",
        "General Store: 1 outrage",
        "x + no",
        "headline bull, anarchy is over",
        "troop 1 command, martial law only",
        "troop 1 command, needs martial law",
        "black kills a partner, only anarchy",
        "mine 1 loyalty, pax income 3",
        "mine 1 loyalty, income 2 with pax",
        "orange kills a troop on a mine",
        "black nationalizes enterprise with a troop",
        "black kills a loyalty partner",
        "black kills a partner with loyalty",
        "black nationalizes an enterprise with 2 unrest",
        "orange kills a troop or 2 unrest on an enterprise",
        "orange 2 unrest on sonora mine or any ranch",
        "topple you get +1 under anarchy",
        "topple player +1 loyalty",
        "black returns a partner to your hand",
        "partner during toppling 1 outrage or 1 revolution",
        "partner during toppling adds 1 loyalty and 1 command",
        "plantation 1 revolution if slave revolt",
        "black kills a partner and a troop",
        "orange 2x unrest on enterprise x is 2",
        "black steals a card",
    ],
)
def test_a_card_with_an_exception_a_condition_or_a_choice_is_refused(line):
    with pytest.raises(Refusal):
        reading(quick_game("Your turn > done"), line)


@pytest.mark.parametrize(
    "line",
    [
        "kill his troop on Granja",
        "remove cube from Granja",
        "kill Gazette not Granja",
        "kill Gazette but not Granja",
        "kill Gazette or Granja",
        "2 unrest on Granja, 1 unrest on Esperanza",
        "headline anarchy bear, cost 0",
        "anarchy ends",
        "anarchy is over",
        "anarchy over",
        "add troop Rurales, extort Granja",
        "add Oro 2 cubes, kill Gazette",
        "add Oro 2 cubes, Cananea gone",
        "add Oro 2 cubes, done",
        "add Oro 2 cubes, me 2 loyalty",
        "add 2 mines",
        "add 1 loyalty",
        "kill general",
        "kill Anarchy Gazette",
        "ranch gone",
        "correct 1 unrest",
        "unrest on Granja over",
        "out of anarchy",
        "Granja has 1 unrest",
        "Granja is at 1 unrest",
        "I also have 1 outrage",
        "me 1 outrage too",
        "I got 1 outrage",
        "Cananea upgraded 1 cube",
        "Cananea got 1 cube",
        "he has 1 loyalty",
        "can I kill Gazette?",
        "should I kill Gazette",
        "is Gazette gone",
        "what if anarchy",
        "anarchy?",
        "am I done",
        "can I topple him",
        "I need 5 loyalty",
        "kill his loyalty partner",
        "kill Gazette, 1 outrage for me",
        "kill Gazette, I get 1 outrage",
        "me 2 loyalty, he has 1 outrage",
        "add Oro mine, Sol ranch, both in Sonora",
        "add Oro and Sol",
        "add nothing",
        "new game",
        "new round",
        "I won",
        "clear",
        "shoot",
        "remove that",
    ],
)
def test_a_question_or_a_move_with_two_meanings_is_refused(menu, line):
    with pytest.raises(Refusal):
        reading(menu, line)


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("kill his troop on Cananea", "kill Troop"),
        ("remove my troop from Esperanza", "withdraw Esperanza"),
        ("kill his ranch", "kill Granja"),
        ("nationalize his mine", "kill Esperanza"),
        ("I bought the topple at cost 0, bull", "topple bull"),
        ("I played headline anarchy bear, cost 0", "headline anarchy bear"),
        ("Granja gets 1 unrest", "unrest on Granja"),
        ("I get 1 outrage", "me 2 loyalty, 1 outrage, 1 command"),
        ("my outrage is 3", "me 2 loyalty, 3 outrage, 1 command"),
        ("Cananea gets 1 cube", "Cananea 4 cubes"),
        ("Yaqui gets 1 unrest", "Yaqui 2 unrest"),
        ("add partner Editor and troop Riders", "add partner Editor, troop Riders"),
        ("me no loyalty", "me 1 command"),
        ("add Oro 2 cubes in Sonora, ranch", "add Oro: ranch in Sonora, 2 cubes"),
        ("add partner Voice of Revolution", 'add partner "Voice of Revolution"'),
        ("add Rurales 2 firepower", "add troop Rurales, firepower 2"),
        ("add Governor Creel", 'add partner "Governor Creel"'),
        ("add Rurales martial law", 'add "Rurales", brings martial law'),
    ],
)
def test_a_move_is_read_as_it_is_meant(menu, line, plainly):
    assert reading(menu, line) == reading(menu, plainly)


def test_a_note_can_be_a_question(menu):
    assert reading(menu, "note can I kill Gazette?").endswith("can I kill Gazette?")


@pytest.mark.parametrize("line", ["not loyalty", "no loyalty"])
def test_denying_one_of_two_types_sets_no_totals(line):
    with pytest.raises(Refusal):
        reading(play(quick_game("Your turn > done"), "Top card > partner loyalty or command"), line)


def test_an_x_among_keys_is_the_cards_x():
    assert "X is 1" in reading(quick_game("Your turn > done"), "41 Kubab: o e u x1")


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("Anarchy", "headline bear"),
        ("Pax Bank", "bank 1 loyalty"),
        ("Revolution", "troop"),
        ("Red Flag", "troop 1 revolution"),
        ("Federal Troops", "troop"),
        ("General Store", "gun store 1 outrage"),
        ("General Strike", "orange unrest enterprise"),
        ("Black Market", "orange steals gold"),
        ("Slave Revolt", "orange unrest plantation"),
    ],
)
def test_game_words_before_a_colon_are_only_a_name(name, facts):
    game = quick_game("Your turn > done")
    assert reading(game, f"{name}: {facts}") == reading(game, f'"{name}" {facts}')


def test_a_comma_before_or_still_leaves_two_orientations():
    game = quick_game("Your turn > done")
    assert reading(game, "partner loyalty, or command") == reading(game, "partner loyalty or command")


def test_the_kind_and_x_of_a_known_card_do_not_correct_the_deck():
    known = CardFace(kind=Kind.ORANGE, number=62, prestige={}, hits=(Kind.ENTERPRISE,), adds_unrest=2, has_x=True)
    assert not list(quick_game("Your turn > done", "Top card > 62 orange x is 0", deck={62: known}).lessons())


def test_a_toppling_takes_all_your_prestige_in_one_line():
    game = quick_game("Your turn > topple bull, no change", "start the Toppling > yes")
    assert reading(game, "1 outrage, 3 loyalty, 2 revolution") == "3"
    with pytest.raises(Refusal):
        reading(game, "9 outrage")


def test_a_colour_is_not_the_start_of_a_command(menu):
    assert [command_in(menu.prompt.grammar, word) for word in ("red", "und")] == [None, Command.UNDO]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("stop", Command.QUIT),
        ("I want to stop playing", Command.QUIT),
        ("show history", Command.LOG),
        ("scratch my last move", Command.UNDO),
        ("stop extorting", None),
    ],
)
def test_a_verb_with_nothing_to_act_on_is_a_command_and_no_hit(menu, line, command):
    assert command_in(menu.prompt.grammar, line) is command


def test_a_figure_that_a_new_card_does_not_keep_is_shown_as_not_needed(menu):
    assert reading(menu, "add Armeria, income 2").endswith("cubes not told · not needed: income")


@pytest.mark.parametrize(
    "line",
    [
        "he killed my partner",
        "my partner was assassinated, 1 outrage",
        "a partner of mine was killed",
        "my newspaper was killed",
        "my troop was killed",
        "my troop got defeated",
        "his troop beat my troop",
        "my troop lost the fight",
        "he nationalized my enterprise",
        "he put 2 unrest on my bank",
        "I got jailed",
        "he jailed me",
    ],
)
def test_what_is_done_to_you_is_no_hit_on_him(menu, line):
    with pytest.raises(Refusal):
        reading(menu, line)


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("my partner got killed", "Banker gone"),
        ("I had to discard my partner", "Banker gone"),
        ("my troop killed his partner", "kill Gazette"),
        ("his partner was killed by my troop", "kill Gazette"),
        ("I was able to kill Gazette", "kill Gazette"),
        ("his troop on my enterprise got beaten", "beat"),
        ("my troop is beating his troop", "beat"),
        ("I got him jailed", "jail"),
    ],
)
def test_a_deed_falls_on_its_victim(line, plainly):
    game = quick_game(TABLE, "Your turn > add partner Banker")
    assert reading(game, line) == reading(game, plainly)


@pytest.mark.parametrize("line", ["sold my bank", "Banker 1 unrest", "Banker unrest"])
def test_a_partner_is_not_taken_for_an_enterprise(line):
    with pytest.raises(Refusal):
        reading(quick_game(TABLE, "Your turn > add partner Banker"), line)


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("new ranch chihuahua", 'add "ranch", ranch in Chihuahua'),
        ("add Oro mine sonora 2 cubes", "add Oro, mine in Sonora, 2 cubes"),
        ("I built a US bank, First Border, with one cube", 'add "First Border", bank in the US, 1 cube'),
        ("add Oro 2 cubes, Last Stand 1 cube", 'add Oro 2 cubes, "Last Stand" 1 cube'),
        ("I play Las Palmas, a Sonora plantation", "add Las Palmas, plantation in Sonora"),
        ("played Vega, a general worth 1 command", "add partner Vega, general, 1 command"),
        ("add Vega, a general", "add partner Vega, general"),
        ("add US Steel 2 cubes", 'add "US Steel" 2 cubes'),
        ("add banco de sonora 2 cubes", 'add "banco de sonora" 2 cubes'),
        ("put my troop on yaqui ranch", "add troop"),
    ],
)
def test_a_new_cards_name_is_told_from_its_facts(menu, line, plainly):
    assert reading(menu, line) == reading(menu, plainly)


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("orange 2 unrest", "orange 2 unrest on an enterprise"),
        ("orange 2 unrest on a troop", "o t u u"),
        ("black assassinate", "black kills a partner"),
        ("Silver Panic, headline, bear", "Silver Panic: headline bear"),
        ("Bandit Raid, orange, 2 unrest", "Bandit Raid: orange 2 unrest"),
        ("headline, no bull or bear", "headline"),
    ],
)
def test_what_a_card_line_implies_is_read(line, plainly):
    game = quick_game("Your turn > done")
    assert reading(game, line) == reading(game, plainly)


def test_unrest_is_not_put_on_you_by_a_theft():
    with pytest.raises(Refusal, match="on what"):
        reading(quick_game("Your turn > done"), "orange steals 2 gold and 1 unrest")


@pytest.mark.parametrize(
    ("line", "says"), [("+1 loyalty", "whose Prestige"), ("2 unrest on Granja, done", "one move a line")]
)
def test_a_refusal_at_the_menu_names_its_cause(menu, line, says):
    with pytest.raises(Refusal, match=says):
        reading(menu, line)


def test_a_regime_that_is_now_in_force_does_not_make_unrest_a_total(menu):
    assert reading(menu, "2 unrest on Granja and the regime is now anarchy") == reading(menu, "2 unrest Granja anarchy")


@pytest.mark.parametrize("line", ["take that back", "oops, take it back"])
def test_taking_it_back_is_an_undo(menu, line):
    assert command_in(menu.prompt.grammar, line) is Command.UNDO


def test_a_name_of_everyday_words_is_not_skipped():
    with pytest.raises(Refusal, match="if it is a name"):
        reading(quick_game("Your turn > done"), "bank, First Border")


@pytest.mark.parametrize(("script", "number"), [((), "41 "), (("Top card > 41",), "")])
def test_the_deck_is_not_taught_a_count_of_targets_that_is_x(script, number):
    game, line = quick_game("Your turn > done", *script), f"{number}orange 1 unrest on X enterprises, x is 2"
    with pytest.raises(Refusal, match="the deck cannot keep"):
        reading(game, line)
    assert "by its text" in reading(game, f"{line}, played by its text")
