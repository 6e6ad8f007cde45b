"""Clause `toppling`, and a Topple that you buy."""

from diaz_assist.bot import fixes, headlines, losses, sketches
from diaz_assist.bot.play import Asking, GameOver, Play, count, number, one, order, yes
from diaz_assist.bot.prestige import tripartite
from diaz_assist.model.events import Ended, Order, TopplesSet, Toppling
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.model.terms import Side, icons_in_words
from diaz_assist.text import listed


def _ask_modifier(play: Play) -> Asking[int]:
    options = [Option(NONE_KEY, "no", 0), Option("-", "it lowers them", -1), Option("+", "it raises them", 1)]
    text = f"Under {play.table.regime.label}, does the Topple card change Díaz's own points?"
    sign = yield from one("modifier", text, "toppling", options, hint="See what the card says for this Regime.")
    return sign and sign * (yield from count("modifier-size", "By how much?", "toppling"))


def decide(play: Play) -> Asking[tuple[Order, Toppling]]:
    regime = play.table.regime
    type_ = regime.counts
    if not play.knows_diaz:
        yield from sketches.toppling_cards(play, type_)
    his = tripartite(play.table, type_, play.rules, (yield from _ask_modifier(play)))
    sums = " + ".join(f"{label} {points}" for label, points in his.sums)
    text = f"His Tripartite stands at {his.total} {type_.label}."
    if his.discards:
        text = f"Discard {listed(card.title for card in his.discards)}. {text}"
    decided = order("toppling", text, f"{sums}.", "toppling", ruling=True, cards=his.discards)
    play.record(decided)
    hint = f"Make your own discards and any Hacendado flip first. You need {his.needed}."
    yours = yield from number("your-total", f"Your {type_.label}?", "toppling", hint=hint, about=(type_,))
    verdict = Toppling(regime=regime, sums=his.sums, tripartite=his.total, yours=yours, toppled=yours >= his.needed)
    play.record(verdict)
    return decided, verdict


def _confirm_table(play: Play) -> Asking[None]:
    while True:
        table = play.table
        facts = (
            f"Regime: {table.regime.label}, which counts {table.regime.counts.label}",
            *([table.describe(card) for card in table.his()] or ["No cards in his tableau"]),
            f"Grudge Pile: {icons_in_words(table.grudge)}",
        )
        if (yield from yes("same-table", "Does his side of the table match?", "toppling", facts=facts)):
            return
        yield from fixes.fix_in_play(play)


def your_topple(play: Play) -> Asking[None]:
    options = [Option("y", "yes", True), Option(NONE_KEY, "no, decline it", False)]
    if (yield from one("topple", "You have a Topple. Do you start the Toppling?", "toppling", options)):
        yield from _confirm_table(play)
        decided, verdict = yield from decide(play)
        if verdict.toppled:
            play.record(TopplesSet(left=play.table.topples - 1), Ended(winner=Side.YOU))
            raise GameOver
        losses.lose(play, [play.table.cards[card_id] for card_id in decided.cards])
    else:
        text, why = "Discard the Topple.", "A declined Topple is still one of the four."
        play.record(order("discard", text, why, "topple-card", ruling=True))
    yield from headlines.spend_topple(play)
