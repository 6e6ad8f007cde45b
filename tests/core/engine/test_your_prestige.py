"""Your Prestige follows what his cards do to you, once you have told any of it."""

from diaz_assist.core.clauses.attack import OtherEffects, WhatItHits
from diaz_assist.core.clauses.headline import RestoresPax
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.engine import his_cards
from diaz_assist.core.model.your_prestige import set_your_prestige
from diaz_assist.core.rulebook.terms import Kind, Prestige
from tests.support.named_facts import aim, bought, lay_out, run, topple, yours

AWARD = {Prestige.OUTRAGE: 1}


def after(kind, facts, *cards):
    """Your Prestige after his card, when you had told it 2 Loyalty."""
    game = lay_out(*cards)
    set_your_prestige(game, {Prestige.LOYALTY: 2})
    return run(lambda game: his_cards.play(game, Kind(kind)), game, facts).table.your_prestige


def test_what_his_card_awards_you_is_added():
    held = after("orange", {WhatItHits: aim(hacendado=True, award=AWARD), Eligible: []})
    assert held.totals == {"loyalty": 2, "outrage": 1, "command": 0, "revolution": 0}


def test_an_award_alone_does_not_say_what_you_have():
    facts = {WhatItHits: aim(hacendado=True, award=AWARD), Eligible: []}
    assert bought("orange", facts).table.your_prestige is None


def test_a_card_that_he_removes_takes_its_prestige_with_it():
    facts = {WhatItHits: aim("partner", award={}), Eligible: [1], OtherEffects: ["removes"]}
    assert after("black", facts, yours(1, "partner", prestige={"loyalty": 1})).totals["loyalty"] == 1


def test_a_total_never_falls_below_0():
    facts = {WhatItHits: aim("partner", award={}), Eligible: [1], OtherEffects: ["removes"]}
    assert after("black", facts, yours(1, "partner", prestige={"command": 1})).points["command"] == 0


def test_removing_a_card_whose_prestige_is_not_known_leaves_it_in_doubt():
    facts = {WhatItHits: aim("partner", award={}), Eligible: [1], OtherEffects: ["removes"]}
    assert not after("black", facts, yours(1, "partner")).sure


def test_an_event_leaves_it_in_doubt():
    held = after("headline", {RestoresPax: True})
    assert (held.points["loyalty"], held.totals) == (2, None)


def test_your_total_in_a_toppling_sets_that_type_alone():
    assert topple(3, {}).table.your_prestige.points == {"revolution": 3}
