"""The target that he names, and your row of Prestige, against the full made-up table."""

from itertools import islice

import pytest

from bench import checks
from bench.games import Tally, simulate
from bench.player import Offer
from bench.quick import QuickPlayer
from bench.world import World
from diaz_assist.core.clauses import ties
from diaz_assist.core.model import your_prestige
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.from_situation import Resolution
from diaz_assist.dialogue.situation import Situation


def target_named(world, card, **targets):
    kind = {"kind": card.kind} | ({} if card.kind == "troop" or targets else {"hits": ["enterprise"]})
    situation = Situation.model_validate(world.situation(bought=kind | card.where | targets), context=standard())
    numbers = [each.face.number for each in Resolution(situation, standard(), 0).order.cards]
    return next((each for each in world.yours if each.number in numbers), None)


def tables():
    """Four Enterprises of yours, and each card of a deck that could go on one."""
    for seed in range(8):
        world = World(seed)
        cards = list(world.deck)
        world.yours = list(islice((card for card in cards if card.kind == "enterprise"), 4))
        for card in world.yours:
            card.cubes = card.income
        yield from ((world, card) for card in cards if card.kind == "troop" or "enterprise" in card.aims)


def offers():
    named = ((world, card, target_named(world, card)) for world, card in tables())
    return [Offer(world.may_go_on(card, target), card.forbids(target)) for world, card, target in named if target]


def test_he_names_the_best_target_that_districts_and_types_allow():
    for world, card in tables():
        allowed = [each.number for each in world.yours if not card.forbids(each)]
        assert target_named(world, card) is target_named(world, card, targets=allowed)


def test_a_named_target_is_never_forbidden_but_the_player_must_still_confirm_it():
    made = offers()
    assert list(checks.forbidden_targets(made)) == []
    assert {offer.is_legal for offer in made} == {True, False}


def test_a_forbidden_target_is_noticed(monkeypatch):
    monkeypatch.setattr(ties, "ruled_out", lambda search, card, rules: None)
    assert list(checks.forbidden_targets(offers()))


def reporting(seeds):
    """Games in which you report your own changes at the menu."""
    tally = Tally()
    for seed in seeds:
        simulate(QuickPlayer(World(seed), reports_prestige=True), tally)
    return tally


def test_your_prestige_is_never_wrong_when_you_report_your_own_changes():
    tally = reporting(range(8))
    assert tally.wrong_prestige == []
    assert tally.sure_prestige > len(tally.rounds) / 2


@pytest.mark.parametrize("forgotten", ["gain", "lose"])
def test_a_change_to_your_prestige_that_is_not_followed_is_noticed(monkeypatch, forgotten):
    monkeypatch.setattr(your_prestige, forgotten, lambda game, what: None)
    assert reporting(range(4)).wrong_prestige
