"""Clauses `headline`, `topple-card` and `zero-cost`."""

from diaz_assist.bot import knock_ons, printed, standoffs, strife
from diaz_assist.bot.play import Asking, GameOver, Play, one, order, yes
from diaz_assist.model.events import Ended, Order, TopplesSet
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.model.terms import Kind, Regime, Side


def decide(play: Play, clause: str = "headline") -> Asking[Order]:
    card = "it" if clause == "headline" else "the Headline at cost 0"
    if play.table.regime is Regime.PAX:
        return order("discard", f"Discard {card}.", "The Regime is already Pax Porfiriana.", clause)
    if (yield from yes("restores-pax", "Does its event change the Regime to Pax Porfiriana?", clause)):
        why = "It brings back Pax Porfiriana. You feel all of it; he, only the Regime and any Strife."
        return order("event", f"Play {card} as its event.", why, clause)
    return order("discard", f"Discard {card}.", "Its event would not bring back Pax Porfiriana.", clause)


def decide_topple() -> Order:
    return order("discard", "Discard it.", "He never starts a Toppling, so that chance is spent.", "topple-card")


def follow_up(play: Play, ruling: Order) -> Asking[None]:
    if ruling.action == "event":
        yield from _event(play, Regime.PAX)
    else:
        yield from _check_depression(play)


def _event(play: Play, regime: Regime | None) -> Asking[None]:
    knock_ons.set_regime(play, regime)
    play.confirmed.clear()
    yield from strife.check(play)
    yield from standoffs.check(play, standoffs.enterprises(play))
    yield from knock_ons.check_incomes(play)


def _check_depression(play: Play) -> Asking[None]:
    """Even a discarded Headline may start a Depression."""
    for card in play.table.extorted(Side.DIAZ):
        yield from knock_ons.check_extortion(play, card)


def your_headline(play: Play) -> Asking[None]:
    regime = yield from printed.regime_change("headline", "your Headline")
    why = "Only its Regime change and its Strife can reach him."
    if not strife.can_be_hit(play):
        why = "Only its Regime change can reach him: he has no two Factions for a Strife to split."
    play.record(order("headline", "Apply your Headline to your own side in full.", why, "headline"))
    yield from _event(play, regime)


def set_topples(play: Play, left: int) -> None:
    play.record(TopplesSet(left=left))
    if not left:
        play.record(Ended(winner=Side.DIAZ))
        raise GameOver


def spend_topple(play: Play) -> Asking[None]:
    set_topples(play, play.table.topples - 1)
    yield from _check_depression(play)


def clear_zero_cost(play: Play, slots: int = 2) -> Asking[None]:
    """`slots` is how many of the two cost-0 slots can still hold a card."""
    if not slots:
        return
    kinds = printed.word_options([Kind.HEADLINE, Kind.TOPPLE])
    options = [Option(each.key, each.label, [each.value]) for each in kinds] + [Option(NONE_KEY, "no", [])]
    if slots == 2:
        options.append(Option("2", "one in each row", [None, None]))
    hint = "Look before you restore the Market."
    found = yield from one("zero-cost", "A Headline or Topple at cost 0?", "zero-cost", options, hint=hint)
    for kind, text in zip(found, ("You choose the order. The first?", "And the second?"), strict=False):
        if (kind or (yield from one("zero-cost-kind", text, "zero-cost", kinds))) is Kind.TOPPLE:
            text, why = "Discard the Topple at cost 0.", "That chance is spent."
            play.record(order("discard", text, why, "zero-cost", "topple-card", ruling=True))
            yield from spend_topple(play)
        else:
            ruling = yield from decide(play, "zero-cost")
            play.record(ruling)
            yield from follow_up(play, ruling)
