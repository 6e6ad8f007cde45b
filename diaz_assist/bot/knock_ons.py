"""What follows by itself from a change: clauses `retreat`, `extorting-diaz` and `slave-revolt`."""

from collections import Counter
from collections.abc import Iterable

from diaz_assist.bot import printed, tableaus
from diaz_assist.bot.play import Asking, Play, count, many, one, order, yes
from diaz_assist.model.cards import Card, Icons
from diaz_assist.model.events import GrudgeSet, RegimeSet
from diaz_assist.model.questions import NONE_KEY, Option, numbered
from diaz_assist.model.words import Kind, Regime, Side, spell
from diaz_assist.text import listed


def retreat(play: Play, troop: Card, cause: str, *, ruling: bool = False) -> None:
    why = f"{cause}, and he has no Private Army to retreat to."
    play.record(order("retreat", f"Discard {troop.title}.", why, "retreat", ruling=ruling, cards=[troop]))
    play.drop(troop)


def _clear_troops(play: Play, enterprise: Card) -> None:
    for troop in play.table.troops_on(enterprise):
        retreat(play, troop, "The Enterprise under it is gone", ruling=True)
    if enterprise.extorted:
        text = f"Retreat your Troop from {enterprise.title} by the base rules."
        play.record(order("dislodge", text, "It has no Enterprise left to extort.", "extorting-diaz"))
        play.confirmed.clear()


def lose(play: Play, cards: Iterable[Card]) -> None:
    """Take cards out of play, along with any Troop that this leaves without an Enterprise."""
    # Troops go first, so that one which is itself lost is not also told to retreat.
    for card in sorted(play.current(cards), key=lambda card: card.kind is not Kind.TROOP):
        _clear_troops(play, card)
        play.drop(card)


def add_grudge(play: Play, icons: Icons) -> None:
    play.record(GrudgeSet(pile=dict(Counter(play.table.grudge) + Counter(icons))))


def award_grudge(play: Play, clause: str) -> Asking[None]:
    hint = "Some cards award Prestige to their victim."
    if icons := (yield from printed.icons("grudge", "Prestige for his Grudge Pile?", clause, hint=hint)):
        text = f"Put the card in his Grudge Pile for {spell(icons)}."
        play.record(order("grudge", text, "His Grudge Pile counts in every Toppling.", clause, "toppling"))
        add_grudge(play, icons)


def set_regime(play: Play, regime: Regime | None) -> bool:
    """Record a Regime that is really new, leaving the income checks to the caller."""
    if regime is None or regime is play.table.regime:
        return False
    play.record(RegimeSet(regime=regime))
    play.confirmed.clear()
    return True


def change_regime(play: Play, regime: Regime | None) -> Asking[None]:
    if set_regime(play, regime):
        yield from check_incomes(play)


def add_unrest(play: Play, card: Card, clause: str) -> Asking[None]:
    if added := (
        yield from count("added-unrest", f"How much Unrest goes on {card.title}?", clause, about=(card,))
    ):
        card = play.change(card, unrest=card.unrest + added)
        cancels = card.kind is Kind.ENTERPRISE and card.icons and play.rules.prestige.unrest_cancels
        why = "Its Prestige does not count while it has Unrest." if cancels else ""
        text = f"Put {added} Unrest on {card.title}, making {card.unrest}."
        play.record(order("unrest", text, why, "toppling" if cancels else clause, ruling=bool(cancels)))
        yield from check_income(play, card)


def check_incomes(play: Play) -> Asking[None]:
    for card in play.table.his(Kind.ENTERPRISE):
        yield from check_income(play, card)


def check_income(play: Play, card: Card) -> Asking[None]:
    if card.slave_revolt and card.unrest and (yield from _revolts(play, card)):
        return
    if card.extorted:
        yield from check_extortion(play, card)


def check_extortion(play: Play, card: Card) -> Asking[None]:
    text = f"You extort {card.title}. Would its income be above zero now?"
    hint = "Reckon it as if a player owned it: Regime, Unrest and any Depression count."
    earns = yield from yes("income", text, "extorting-diaz", hint=hint, about=(card,))
    if earns and not card.cubes:
        text = f"Put an Extortion cube of yours on your Troop at {card.title}."
        play.record(
            order("cube", text, "It holds one while the income would be above zero.", "extorting-diaz")
        )
        play.change(card, cubes=1)
    elif not earns and card.cubes:
        text = f"Take back your Extortion cube. Remove {card.title}: it is Nationalized."
        why = "With no income your Troop loses its cube, and that Nationalizes the Enterprise."
        play.record(order("nationalize", text, why, "extorting-diaz", cards=[card]))
        lose(play, [card])


def end_extortion(play: Play, card: Card) -> None:
    play.change(card, extorted=False, cubes=0)


def _revolts(play: Play, card: Card) -> Asking[bool]:
    text = f"With {card.unrest} Unrest, does the Slave Revolt on {card.title} happen?"
    hint = "Imagine as many Income Cubes on it as its starting, current-Regime or current-X income."
    if not (yield from yes("revolt", text, "slave-revolt", hint=hint, about=(card,))):
        return False
    takers = [Option("d", "Díaz", Side.DIAZ), Option("y", "you", Side.YOU), Option(NONE_KEY, "nobody", None)]
    taker = yield from one("revolt-taker", "Who takes its Prestige?", "slave-revolt", takers, about=(card,))
    why = "After a revolt it is no longer an Enterprise."
    if taker is Side.DIAZ:
        icons = yield from printed.icons("revolt-icons", "The Slave Revolt's Prestige?", "slave-revolt")
        text = f"Leave {card.title} in his tableau as a Revolt worth {spell(icons)}."
        play.record(order("revolt", text, why, "slave-revolt", ruling=True, cards=[card]))
        _clear_troops(play, card)
        play.change(
            card, kind=Kind.REVOLT, prestige=icons, slave_revolt=False, extorted=False, cubes=0, unrest=0
        )
    else:
        text = f"Take {card.title} for its Prestige." if taker else f"Remove {card.title}."
        play.record(order("revolt", text, why, "slave-revolt", ruling=True, cards=[card]))
        lose(play, [card])
    return True


def standoffs(play: Play) -> list[tuple[str, Card]]:
    """Each Troop on the other side's Enterprise, in words, with that Enterprise."""
    table = play.table
    his = [table.cards[troop.on] for troop in table.extorters()]
    return [(f"his Troop is on {card.title}", card) for card in his] + [
        (f"your Troop is on {card.title}", card) for card in table.extorted()
    ]


def check_standoffs(play: Play, entries: list[tuple[str, Card]]) -> Asking[None]:
    """After something that may have moved Troops or removed your Enterprises unseen."""
    text = f"After that, is it still true that {listed(text for text, _ in entries)}?" if entries else ""
    if entries and not (
        yield from yes("standoffs", text, "retreat", about=tuple(card for _, card in entries))
    ):
        yield from end_standoffs(play, entries)


def end_standoffs(play: Play, entries: list[tuple[str, Card]]) -> Asking[None]:
    ended = [card for _, card in entries]
    if len(entries) > 1:
        options = numbered(entries)
        ended = list((yield from many("ended-standoffs", "Which is no longer true?", "retreat", options)))
    for card in ended:
        if card.side is Side.DIAZ:
            end_extortion(play, card)
        elif (yield from yes("still-yours", f"Do you still have {card.title}?", "retreat", about=(card,))):
            for troop in play.table.troops_on(card):
                retreat(play, troop, "It was driven off")
        else:
            lose(play, [card])


def lose_enterprise_under_troop(play: Play) -> Asking[None]:
    cards = [play.table.cards[troop.on] for troop in play.table.extorters()]
    lose(play, [(yield from tableaus.which("lost-enterprise", "Which Enterprise?", "retreat", cards))])
