"""All that you can do to him on your turn. Also clauses `jail` and `sack`."""

from collections.abc import Callable

from diaz_assist.bot import cards, knock_ons, losses, printed, tableaus
from diaz_assist.bot.play import Asking, Play, Task, count, one, order
from diaz_assist.model.cards import Card
from diaz_assist.model.questions import Option
from diaz_assist.model.terms import Kind, Prestige, Side

OnCard = Callable[[Play, Card], Asking[None]]


def hit(play: Play) -> Asking[None]:
    table = play.table
    enterprises = table.his(Kind.ENTERPRISE)
    on_cards: list[tuple[Option[OnCard], list[Card]]] = [
        (Option("u", "put Unrest on his Enterprise", _unrest), enterprises),
        (Option("k", "kill, nationalize or take a card", _remove), table.his()),
        (Option("e", "extort his Enterprise", _extort), [card for card in enterprises if not card.extorted]),
        (Option("t", "beat his Troop, or it has gone", _beat), table.his(Kind.TROOP)),
        (Option("c", "his Unrest has gone", _calm), [card for card in table.his() if card.unrest]),
        (Option("x", "your extortion has ended", _withdraw), table.extorted(Side.DIAZ)),
        (Option("l", "lose the Enterprise under his Troop", _give_up), table.extorted(Side.YOU)),
    ]
    options = [Option(each.key, each.label, _on_one_of(each.value, found)) for each, found in on_cards if found]
    if enterprises:
        options.append(Option("s", "Sack his Enterprise", _sack))
    options += [
        Option("j", "jail him", _jail),
        Option("g", "Prestige for his Grudge Pile", knock_ons.award_grudge),
        Option("h", "a card enters his hand", cards.play_from_hand),
    ]
    hint = "Only what his recorded cards allow is listed."
    task = yield from one("hit", "What did you do?", "attack", options, hint=hint, facts=play.abilities())
    yield from task(play)


def _on_one_of(task: OnCard, found: list[Card]) -> Task:
    def run(play: Play) -> Asking[None]:
        yield from task(play, (yield from tableaus.which("his-card", "Which card?", "attack", found)))

    return run


def _aftermath(play: Play) -> Asking[None]:
    yield from knock_ons.award_grudge(play)
    yield from cards.side_effects(play)


def _unrest(play: Play, card: Card) -> Asking[None]:
    yield from knock_ons.add_unrest(play, card)
    yield from _aftermath(play)


def _remove(play: Play, card: Card) -> Asking[None]:
    play.record(order("remove", f"Take {card.title} out of his tableau.", "", "attack", cards=[card]))
    losses.lose(play, [card])
    yield from _aftermath(play)


def _extort(play: Play, card: Card) -> Asking[None]:
    for troop in play.table.troops_on(card):
        losses.retreat(play, troop, "Your Troop drove it off")
    card = play.change(card, extorted=True)
    play.record(order("remind", f"Put your Troop on {card.title}.", "", "extorting-diaz"))
    if knock_ons.set_regime(play, (yield from printed.regime_change("troop", "your Troop"))):
        yield from knock_ons.check_incomes(play)
    else:
        yield from knock_ons.check_extortion(play, card)


def _beat(play: Play, troop: Card) -> Asking[None]:
    losses.retreat(play, troop, "It is beaten")
    yield from _aftermath(play)


def _calm(play: Play, card: Card) -> Asking[None]:
    hint = f"The record says {card.unrest}."
    left = yield from count("unrest-left", f"How much Unrest is left on {card.title}?", "toppling", hint=hint)
    card = play.change(card, unrest=left)
    if card.extorted and not card.cubes:
        yield from knock_ons.check_extortion(play, card)


def _withdraw(play: Play, card: Card) -> Asking[None]:
    text = f"Take your Troop and its Extortion cube off {card.title}."
    play.record(order("withdraw", text, "Its income did not fail, so he keeps it.", "extorting-diaz"))
    losses.end_extortion(play, card)
    yield from ()


def _give_up(play: Play, card: Card) -> Asking[None]:
    losses.lose(play, [card])
    yield from ()


def _sack(play: Play) -> Asking[None]:
    play.record(order("nothing", "Leave his Enterprise as it is.", "His Enterprises cannot be Sacked.", "sack"))
    yield from ()


def _jail(play: Play) -> Asking[None]:
    text = "Put the card in his Grudge Pile for 1 Revolution. He plays on as usual."
    play.record(order("grudge", text, "Jail does not hinder him, but its Revolution point is his.", "jail"))
    knock_ons.add_grudge(play, {Prestige.REVOLUTION: 1})
    yield from cards.side_effects(play)
