"""One decision with no game. Every card is made up."""

import pytest

from diaz_assist.core.clauses.attack import SeveralTargets
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import hitting, without_table


@pytest.mark.parametrize(
    ("targets", "said"),
    [
        (1, []),
        (2, ["Go on down that order, on the same side, until it has hit 2 cards."]),
        (99, ["It also hits every other legal card on that side."]),
    ],
)
def test_a_card_with_several_targets_says_how_many_it_hits(targets, said):
    order = without_table("black", {Look: hitting("partner", removes=True, targets=targets)}).result
    assert [str(step) for step in order.then if isinstance(step, SeveralTargets)] == said
