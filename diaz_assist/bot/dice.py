"""Rolls, from the seed or from the player's own dice."""

from diaz_assist.bot.play import Asking, Play, one
from diaz_assist.model import market
from diaz_assist.model.events import Rolled
from diaz_assist.model.questions import Option


def _roll(play: Play, purpose: str, count: int, text: str, clause: str) -> Asking[tuple[tuple[int, ...], int]]:
    place = market.place_of(purpose, play.table.rolls.get(purpose, 0))
    if play.seed is not None:
        dice = market.throw(play.seed, place, count)
        return dice, sum(dice)
    options = [Option(str(total), str(total), total) for total in range(count, 6 * count + 1)]
    hint = ""
    if earlier := play.earlier_rolls.get(place):
        options.insert(0, Option("y", f"keep {earlier}", earlier))
        hint = f"You have already rolled this: {earlier}. Change it only if you mistyped."
    return (), (yield from one("dice", text, clause, options, hint=hint, about=(place,)))


def roll_for_row(play: Play, row: str) -> Asking[Rolled]:
    dice, total = yield from _roll(play, row, 2, f"Roll two dice for the {row} row. The total?", "buy")
    return Rolled(purpose=row, dice=dice, total=total, cost=market.cost_of(total))


def break_tie(play: Play, clause: str, low: str, high: str) -> Asking[tuple[int, str]]:
    """Pick the first (0) or second (1) of two equals, and say how."""
    split = f"1-3 {low}, 4-6 {high}"
    dice, total = yield from _roll(play, clause, 1, f"A tie: roll one die ({split}). The result?", clause)
    play.record(Rolled(purpose=clause, dice=dice, total=total))
    return int(total > 3), f"the die shows {total} ({split})"
