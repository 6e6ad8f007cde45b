"""The way on when a card fits no question: let `ties` pick, and record the result by hand."""

from diaz_assist.bot import fixes, knock_ons, losses, printed, tableaus, ties
from diaz_assist.bot.play import Asking, Play, one, order
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.model.terms import Kind


def pick(play: Play) -> Asking[None]:
    side = yield from fixes.ask_side("Whose cards does he pick among?")
    kind = yield from one("pick-kind", "Of which kind?", "ties", printed.word_options(ties.KIND_ORDER))
    if cards := (yield from tableaus.eligible(play, side, kind, "are candidates", "ties", "")):
        choice = yield from ties.choose(play, cards)
        text = f"He picks {choice.card.title}."
        play.record(order("pick", text, choice.why, "ties", ruling=choice.ruling, cards=[choice.card]))
    else:
        play.record(order("nothing", "He picks nothing.", f"No {kind.label} is a candidate.", "ties"))


def _unrest(play: Play) -> Asking[None]:
    card = yield from tableaus.which("his-card", "Which Enterprise?", "attack", play.table.his(Kind.ENTERPRISE))
    yield from knock_ons.add_unrest(play, card)


def _lose(play: Play) -> Asking[None]:
    losses.lose(play, [(yield from fixes.ask_card(play, "Which card leaves play?"))])


def carry_out(play: Play) -> Asking[None]:
    while True:
        options = [Option("t", "have him pick among cards", pick)]
        if play.table.his(Kind.ENTERPRISE):
            options.append(Option("u", "Unrest on his Enterprise", _unrest))
        if play.table.cards:
            options.append(Option("k", "a card leaves play", _lose))
        options.append(Option("g", "Prestige for his Grudge Pile", knock_ons.award_grudge))
        options.append(Option("f", "fix anything else", fixes.fix_in_play))
        done = Option(NONE_KEY, "nothing more", None)
        task = yield from one("by-hand", "What does the card need?", "ties", [*options, done])
        if task is None:
            return
        yield from task(play)
        play.confirmed.clear()
