"""A player who does only what the orders say leaves no card or piece in the wrong place."""

from functools import reduce

import pytest

from bench.games import PLAYERS, Tally, simulate
from bench.world import World
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.pace import Pace


def misplaced(pace, seeds):
    """The faults of the first game that has any."""
    tally = Tally()
    for seed in seeds:
        simulate(PLAYERS[pace](World(seed)), tally)
        if tally.misplaced:
            break
    assert tally.rounds
    return tally.misplaced


@pytest.mark.parametrize("pace", Pace)
def test_the_orders_alone_keep_the_table_right(pace):
    assert misplaced(pace, range(10)) == []


@pytest.mark.parametrize(
    ("entry", "step", "fault"),
    [
        ("retreat.TakeOffWhiteCube", "Take his white cube off {enterprise}.", "1 white cubes, not 0"),
        ("retreat.TakeOffUnrest", "Take the Unrest off {card}.", "Unrest, not 0"),
        ("retreat.RetreatYours.cubes.say", ", and take back its Extortion cube", "1 Extortion cubes, not 0"),
        ("troop.Extort", " with a white cube", "0 white cubes, not 1"),
        ("attack.AddUnrest.say", "Add {count} Unrest.", "has 0 Unrest"),
        ("attack.RemoveYours.say", "Remove {card} from play.", "still in hand, not out of play"),
        ("attack.WhereItEnds.say", "Afterwards, discard the played card.", "still in hand, not out of play"),
        ("attack.WhereItEnds.award.you.say", "in your Grudge Pile ", "not in your Grudge Pile"),
        ("toppling.PutToppleAway", "Put the Topple on the Bull-Bear pile.", "not on the Bull-Bear pile"),
    ],
)
def test_an_order_that_omits_a_step_is_noticed(monkeypatch, entry, step, fault):
    *path, key = entry.split(".")
    parts = reduce(dict.__getitem__, path, catalogue())
    assert step in parts[key]
    monkeypatch.setitem(parts, key, parts[key].replace(step, ""))
    assert fault in misplaced(Pace.QUICK, range(10))[0]
