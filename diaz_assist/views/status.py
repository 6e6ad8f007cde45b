"""How the game stands: the heading, the race to topple him, and the ending."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses.toppling import YourTotal, to_topple
from diaz_assist.core.model import events
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige, Side, Trend
from diaz_assist.game.game import Game
from diaz_assist.views import event_text

_say = partial(say, "table-status")


class Heading(NamedTuple):
    turn: str
    regime: str
    facts: Sequence[str]  # the Topples that are left, and the last Headline
    alert: str = ""  # a Depression, which must stand out


class RaceRow(NamedTuple):
    label: str
    points: Icons  # a type that is missing is not known


class Race(NamedTuple):
    counts: Prestige  # under this Regime
    needed: RaceRow
    yours: RaceRow | None = None
    verdict: str = ""  # how many more you need

    @property
    def rows(self) -> list[RaceRow]:
        return [self.needed, self.yours] if self.yours else [self.needed]


class Ending(NamedTuple):
    is_won: bool
    result: str
    details: Sequence[str]  # the figures of each Toppling, and the player's record


def heading(table: Table) -> Heading:
    facts = [_say("topples-left", count=table.topples)]
    if isinstance(table.pile.top, Trend):
        facts.append(table.pile.top.label)
    if table.pile.top and table.pile.depression is None:
        facts.append(_say("depression-unknown"))
    alert = _say("depression") if table.pile.depression else ""
    return Heading(_say("turn", turn=table.turn), table.regime.label, facts, alert)


def race(game: Game) -> Race:
    """What you need of each type, what you have, and how many more you need now."""
    counts, yours = game.table.regime.counts, game.table.your_prestige
    needed = RaceRow(_say("to-topple"), _needed(game))
    if not (yours and yours.points):
        return Race(counts, needed)
    row = RaceRow(_say("you", turn=min(game.table.counted_on.values())), yours.points)  # as old as its oldest count
    if counts not in yours.points:
        return Race(counts, needed, row)
    lack = needed.points[counts] - yours.points[counts]
    return Race(counts, needed, row, _say("need-more", count=lack) if lack > 0 else _say("enough"))


def _needed(game: Game) -> Icons:
    """In a Toppling, it includes the Topple card's change."""
    needed, question = to_topple(game.table, game.rules), game.prompt.question
    if isinstance(question, YourTotal):
        needed[question.type_] = question.needed
    return needed


def ending(game: Game, results: Counter[str]) -> Ending:
    """`results` counts the player's games by result."""
    assert game.table.winner
    result = event_text.tell(events.Ended(winner=game.table.winner), game.table, game.table)
    details = [
        _toppling(step.turn, event)
        for _, step in game.chapters()
        for event in step.events
        if isinstance(event, events.Toppling)
    ] or [say("game-end", "no-toppling")]
    if finished := results["won"] + results["lost"]:
        details.append(say("game-end", "record", wins=results["won"], count=finished))
    return Ending(game.table.winner is Side.YOU, result, details)


def _toppling(turn: int, event: events.Toppling) -> str:
    type_ = event.regime.counts.label
    return say("game-end", "toppling", turn=turn, yours=event.yours, type=type_, his=event.tripartite)
