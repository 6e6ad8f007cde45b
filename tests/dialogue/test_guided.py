"""The guided dialogues: which keys give which facts."""

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import attack
from diaz_assist.core.clauses.attack import WhatItHits
from diaz_assist.core.clauses.enterprise import EnterpriseIcons
from diaz_assist.core.clauses.named_cards import WhatIsEligible
from diaz_assist.core.clauses.partner import KeepOriented
from diaz_assist.core.clauses.strife import Factions
from diaz_assist.core.clauses.ties import Figures, YourPrestige
from diaz_assist.core.clauses.toppling import Modifier
from diaz_assist.core.clauses.troop import Deploy, DiscardTroop, Extort
from diaz_assist.core.engine import his_cards
from diaz_assist.core.engine.his_cards import RestOfCard
from diaz_assist.core.engine.steps import next_step
from diaz_assist.core.engine.your_turn import Unrecorded
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime
from diaz_assist.dialogue.answering import prompting
from diaz_assist.dialogue.guided import answerer
from diaz_assist.dialogue.guided.eligible_cards import WhichEligible
from diaz_assist.language.reader import Line
from tests.support.named_facts import Scene, aim, his, lay_out, yours


def press(keys, procedure, game):
    """`keys` has one answer a word: commas join several picks, and _ skips a name. Returns the prompts too."""
    asking = prompting(procedure, answerer.Guided(game))
    waiting, prompts, value = keys.split(), [], None
    while True:
        try:
            prompts.append(prompt := asking.send(value))
        except StopIteration as stop:
            assert not waiting, f"never asked for {waiting}"
            return Scene(game, [prompt.question for prompt in prompts], stop.value), prompts
        assert waiting, f"stopped at {prompt.question!r}"
        value = prompt.grammar.read(Line(waiting.pop(0).strip("_"))).value


def answer(keys, question, *cards, **table):
    return press(keys, question.ask(), lay_out(*cards, **table))[0].result


def played(keys, kind, *cards):
    game = lay_out(*cards)
    return press(keys, his_cards.play(game, Kind(kind)), game)


def scene_of(keys, kind, *cards):
    return played(keys, kind, *cards)[0]


def prompt_of(class_, prompts):
    return next(prompt for prompt in prompts if isinstance(prompt.question, class_))


def test_a_whole_turn():
    game = lay_out()
    scene, _ = press("d y 7 7 t 1 Mine c m n e l n", next_step(game), game)
    assert scene.order(Extort).target.face.name == "Mine"
    assert (scene.table.regime, scene.need("command"), scene.need("loyalty")) == ("martial-law", 6, 6)


@pytest.mark.parametrize(
    ("keys", "icons"),
    [("o", {"outrage": 1}), ("n", {}), ("m l l c n", {"loyalty": 2, "command": 1}), ("s", "only-revolt")],
)
def test_icons(keys, icons):
    assert answer(keys, EnterpriseIcons()) == icons


def test_two_orientations():
    assert scene_of("2 l c c n", "partner").order(KeepOriented).side == "command"


@pytest.mark.parametrize(
    ("kind", "keys", "expected"),
    [
        ("partner", "n", {}),
        ("partner", "d c", {"during_toppling": {"command": 1}}),
        ("partner", "r m", {"regime": "martial-law"}),
        ("partner", "g 1 firepower", {"office": "General", "ability": "firepower"}),
        ("enterprise", "r u", {"regime": "us-intervention"}),
        ("enterprise", "s,w Farm#12", {"slave_revolt": True, "name": "Farm", "number": 12}),
        ("troop", "c m n", {"prestige": {"command": 1}, "regime": "martial-law"}),
    ],
)
def test_the_rest_of_a_card(kind, keys, expected):
    assert answer(keys, RestOfCard(face=CardFace(kind=kind))) == CardFace(kind=kind, **expected)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("e", aim("enterprise")),
        ("h", aim(hacendado=True)),
        ("m p,t,h", aim("troop", "partner", hacendado=True)),
        ("n", aim()),
        ("0", aim(x_is_zero=True)),
        ("f", aim(fits_no_question=True)),
        ("s 1", aim(named="cientificos")),
        ("s 3 e", aim("enterprise", named="sherman-antitrust-act")),
    ],
)
def test_what_a_card_hits(keys, expected):
    told = answer(keys, WhatItHits())
    assert list(told.kinds) == expected.kinds
    for name in ("hacendado", "x_is_zero", "named", "fits_no_question"):
        assert getattr(told, name) == getattr(expected, name)


@pytest.mark.parametrize(
    ("keys", "slot"), [("n b", ("bottom", 8)), ("t", ("top", 16)), ("2 2", ("bottom", 16)), ("n n n n n n", None)]
)
def test_cientificos_offers_are_asked_from_the_dearest_down(keys, slot):
    game = lay_out()
    order = press(f"s 1 {keys}", attack.decide(game), game)[0].result
    assert getattr(order, "slot", None) == slot


@pytest.mark.parametrize(("keys", "modifier"), [("n", 0), ("- 1", -1), ("+ 2", 2)])
def test_the_topples_modifier(keys, modifier):
    assert answer(keys, Modifier(regime=Regime.ANARCHY)) == modifier


def test_a_strife_asks_each_unknown_colour():
    cards = his(1, "partner"), his(2, "partner")
    assert answer("w b", Factions(cards=cards), *cards) == ["white", "blue"]


def test_the_end_of_your_turn_lists_the_troops_and_takes_all_the_news():
    game = lay_out(mine := yours(1, "enterprise"), his(2, "troop", on=1))
    scene, prompts = press("n r,t,a,x", Unrecorded(held=[mine]).ask(), game)
    assert set(scene.result) == {"regime", "troops", "hit", "topple"}
    assert any("Y1" in line for line in prompts[0].reminders)


def test_his_abilities_are_shown_where_they_could_matter():
    _, prompts = played("0", "troop", his(1, "partner", office="General", ability="+1 firepower"))
    assert any("+1 firepower" in line for line in prompts[0].reminders)


def test_enterprises_that_hold_his_troops_are_left_out():
    cards = yours(1, "enterprise"), his(2, "troop", on=1), his(3, "enterprise"), his(4, "troop", on=3)
    scene, prompts = played("0", "troop", *cards)
    assert any("Y1" in line for line in prompts[0].reminders)
    assert scene.order(DiscardTroop)


def test_his_enterprises_are_asked_only_when_none_of_yours_will_do():
    cards = his(1, "enterprise"), yours(2, "enterprise")
    assert scene_of("n 1 n n n", "troop", *cards).order(Deploy).target.id == 1
    assert scene_of("1 n n n", "troop", *cards).order(Extort).target.id == 2


def test_a_named_card_says_what_is_eligible():
    _, prompts = played("s 2 e 1 n", "orange", yours(1, "enterprise"))
    prompt = prompt_of(WhichEligible, prompts)
    assert isinstance(prompt.question.search.hint, WhatIsEligible)
    assert str(prompt.question.search.hint) in prompt.hint


@pytest.mark.parametrize(
    ("figure", "keys", "expected"),
    [
        ("cubes", "y 4", [3, 2, 4]),
        ("cubes", "n 1 2 4", [1, 2, 4]),
        ("unrest", "y", [0, 0, 0]),
        ("unrest", "n 1 0 2", [1, 0, 2]),
    ],
)
def test_remembered_figures_are_confirmed_and_the_rest_asked(figure, keys, expected):
    cards = yours(1, "enterprise", cubes=3), yours(2, "enterprise", cubes=2), yours(3, "enterprise")
    assert answer(keys, Figures(figure=figure, cards=cards), *cards) == expected


def test_level_types_are_asked_only_among_three_or_more():
    types = list(Prestige)
    assert list(answer("= l,o", YourPrestige(types=types[:3], extreme="most"))) == types[:2]
    assert list(answer("=", YourPrestige(types=types[:2], extreme="most"))) == types[:2]


def test_your_list_gains_and_loses_cards_and_labels_never_shift():
    first = scene_of("t 2 _ _ 1 n", "black").game
    scene, _ = press("t - 1 1,+ _ 2 n", his_cards.play(first, Kind.BLACK), first)
    assert [card.memory.tag for card in scene.cards.values()] == ["B", "C"]


def test_dropping_your_enterprise_from_the_list_strands_his_troop():
    assert scene_of("e - 0", "orange", yours(1, "enterprise"), his(2, "troop", on=1)).cards == {}


def test_only_digits_after_a_hash_are_a_card_number():
    cards = scene_of("t 3 Mine#41 57 57 1 n", "black").cards.values()
    assert [(card.face.name, card.face.number) for card in cards] == [("Mine", 41), ("57", 0), ("57 C", 0)]
