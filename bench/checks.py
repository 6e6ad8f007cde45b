"""Where the product and the full made-up table disagree. Each check gives a line for every fault."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bench.player import Decision
from bench.world import World
from diaz_assist.answerers.situation import Resolution
from diaz_assist.clauses.toppling import to_topple
from diaz_assist.model.events import Rolled
from diaz_assist.model.situation import Situation
from diaz_assist.model.table import Table
from diaz_assist.present.decision import as_json
from diaz_assist.rulebook.switches import standard


def wrong_orders(decisions: Sequence[Decision]) -> Iterator[str]:
    for decision in decisions:
        ruling = Resolution(Situation.model_validate(decision.situation, context=standard()), standard(), seed=0)
        expected = as_json(ruling.game, ruling.order, ruling.number_of)
        by_dice = any(isinstance(event, Rolled) for event in ruling.game.events)
        keys = ("action",) if by_dice else ("action", "target", "orientation", "discards")
        if any(decision.given.get(key) != expected.get(key) for key in keys):
            yield f"{decision.given}, not {expected}"


def wrong_tripartite(table: Table, world: World) -> Iterator[str]:
    tracked = {type_.value: need - 1 for type_, need in to_topple(table, standard()).items()}
    if tracked != world.tripartite():
        yield f"Tripartite {tracked}, not {world.tripartite()}"


def wrong_depression(table: Table, world: World) -> Iterator[str]:
    """The guided pace does not follow the pile, and says so."""
    if table.pile.depression not in (None, world.depression):
        yield f"Depression {table.pile.depression}, not {world.depression}"


def differences(guided: Sequence[Decision], quick: Sequence[Decision]) -> Iterator[str]:
    """After the first, the two are different games, and most of what follows differs too."""
    for nth, pair in enumerate(zip_longest(guided, quick), 1):
        one, other = (decision and decision.given for decision in pair)
        if one != other:
            yield f"decision {nth}: guided {one}, quick {other}"
