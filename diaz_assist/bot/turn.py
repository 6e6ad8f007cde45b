"""The end of your turn and the whole of his: clauses `buy` and `speculation`."""

from diaz_assist.bot import cards, dice, headlines, hits, knock_ons, printed, standoffs, toppling
from diaz_assist.bot.play import Asking, Play, many, order, yes
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Order, TurnSet
from diaz_assist.model.market import ROWS
from diaz_assist.model.questions import Option
from diaz_assist.text import listed


def your_regime_change(play: Play) -> Asking[None]:
    yield from knock_ons.change_regime(play, (yield from printed.regime("Which Regime now?", "headline")))


def _end_your_turn(play: Play) -> Asking[None]:
    held = standoffs.enterprises(play)
    troops = ", these Troops in place," if held else ","
    text = f"Still {play.table.regime.label}{troops} and no Headline or Topple at cost 0?"
    facts = tuple(map(standoffs.claim, held))
    hint = "Say no, too, for a hit on him, a Headline or a Topple that you have not recorded."
    if not (yield from yes("all-quiet", text, "zero-cost", hint=hint, facts=facts, about=tuple(held))):
        yield from _catch_up(play, held)
    play.record(order("restore", "Restore the Market and take your income.", "", "zero-cost"))


def _catch_up(play: Play, held: list[Card]) -> Asking[None]:
    options = [
        Option("0", "a Headline or Topple is at cost 0", "zero-cost"),
        Option("r", "the Regime", "regime"),
        *[Option("t", "one of those Troops has gone", "troops")] * bool(held),
        Option("a", "I hit Díaz", "hit"),
        Option("h", "I played a Headline", "headline"),
        Option("x", "I bought a Topple", "topple"),
    ]
    news = yield from many("news", "What is different?", "zero-cost", options, about=tuple(held))
    if "troops" in news:
        yield from standoffs.end_some(play, held)
    more = "hit" in news
    while more:
        yield from hits.hit(play)
        more = yield from yes("more-hits", "Did you do anything else to him?", "attack")
    for name, task in (
        ("headline", headlines.your_headline),
        ("regime", your_regime_change),
        ("topple", toppling.your_topple),
        ("zero-cost", headlines.clear_zero_cost),
    ):
        if name in news:
            yield from task(play)


def _purchase_order(costs: dict[str, int]) -> Order:
    text = f"Take {listed(f'the {row} card at cost {cost}' for row, cost in costs.items())}."
    if payouts := [f"{cost} ({row})" for row, cost in costs.items() if cost]:
        payouts = [str(max(costs.values()))] if len(set(costs.values())) == 1 else payouts
        why = f"If your cube is on one, the bank pays you {listed(payouts, 'or')}."
        return order("buy", text, why, "buy", "speculation")
    return order("buy", text, "", "buy")


def diaz_turn(play: Play) -> Asking[None]:
    yield from _end_your_turn(play)
    rolls = []
    for row in sorted(ROWS, key=lambda row: row != play.rules.turn.first_row):
        rolls.append((yield from dice.roll_for_row(play, row)))
    costs = {roll.purpose: roll.cost or 0 for roll in rolls}
    play.record(*rolls, _purchase_order(costs))
    for row, cost in costs.items():
        yield from cards.play_from_row(play, row, cost)
    if play.rules.turn.tidies_market:
        yield from headlines.clear_zero_cost(play, slots=sum(cost > 0 for cost in costs.values()))
        play.record(order("restore", "Restore the Market. It is your turn.", "", "buy"))
    else:
        play.record(order("remind", "Leave the Market as it is. It is your turn.", "That is your house rule.", "buy"))
    play.record(TurnSet(turn=play.table.turn + 1))
