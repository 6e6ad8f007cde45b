"""The end of your turn and the whole of his: clauses `buy` and `speculation`."""

from diaz_assist.bot import cards, dice, headlines, hits, knock_ons, printed
from diaz_assist.bot.play import Asking, Play, many, order, yes
from diaz_assist.model.events import Order, TurnSet
from diaz_assist.model.market import ROWS
from diaz_assist.model.questions import Option
from diaz_assist.text import listed


def your_regime_change(play: Play) -> Asking[None]:
    yield from knock_ons.change_regime(play, (yield from printed.regime("Which Regime now?", "headline")))


def _end_your_turn(play: Play) -> Asking[None]:
    standoffs = knock_ons.standoffs(play)
    claims = [
        f"Still {play.table.regime.label}",
        *(text for text, _ in standoffs),
        "no Headline or Topple at cost 0",
    ]
    hint = "Say no, too, if you hit him and have not recorded it."
    about = tuple(card for _, card in standoffs)
    if not (yield from yes("all-quiet", f"{listed(claims)}?", "zero-cost", hint=hint, about=about)):
        options = [
            Option("r", "the Regime", "regime"),
            Option("h", "a Headline or Topple is at cost 0", "zero-cost"),
        ]
        if standoffs:
            options.append(Option("t", "one of those Troops", "troops"))
        options.append(Option("a", "I hit Díaz", "hit"))
        news = yield from many("news", "What is different?", "zero-cost", options, about=about)
        if "troops" in news:
            yield from knock_ons.end_standoffs(play, standoffs)
        if "regime" in news:
            yield from your_regime_change(play)
        more = "hit" in news
        while more:
            yield from hits.hit(play)
            more = yield from yes("more-hits", "Did you do anything else to him?", "attack")
        if "zero-cost" in news:
            yield from headlines.clear_zero_cost(play)
    play.record(order("restore", "Restore the Market and take your income.", "", "zero-cost"))


def _purchase_order(costs: dict[str, int]) -> Order:
    text = f"Take {listed(f'the {row} card at cost {cost}' for row, cost in costs.items())}."
    if payouts := [f"{cost} ({row})" for row, cost in costs.items() if cost]:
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
        play.record(
            order("remind", "Leave the Market as it is. It is your turn.", "That is your house rule.", "buy")
        )
    play.record(TurnSet(turn=play.table.turn + 1))
