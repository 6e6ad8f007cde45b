"""What follows by itself from a change: clauses `extorting-diaz` and `slave-revolt`."""

from collections import Counter

from diaz_assist.bot import losses, printed
from diaz_assist.bot.play import Asking, Play, count, one, order, yes
from diaz_assist.model.cards import Card, Icons
from diaz_assist.model.events import GrudgeSet, RegimeSet
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.model.terms import Kind, Regime, Side, icons_in_words


def add_grudge(play: Play, icons: Icons) -> None:
    play.record(GrudgeSet(pile=dict(Counter(play.table.grudge) + Counter(icons))))


def award_grudge(play: Play) -> Asking[None]:
    hint = "Some cards award Prestige to their victim."
    if icons := (yield from printed.icons("grudge", "Prestige for his Grudge Pile?", "attack", hint=hint)):
        text = f"Put the card in his Grudge Pile for {icons_in_words(icons)}."
        play.record(order("grudge", text, "His Grudge Pile counts in every Toppling.", "attack", "toppling"))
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


def add_unrest(play: Play, card: Card) -> Asking[None]:
    if added := (yield from count("added-unrest", f"How much Unrest goes on {card.title}?", "attack", about=(card,))):
        cancels = card.kind is Kind.ENTERPRISE and card.icons and play.rules.prestige.unrest_cancels
        why = "Its Prestige does not count while it has Unrest." if cancels else ""
        text = f"Put {added} Unrest on {card.title}, making {card.unrest + added}."
        play.record(order("unrest", text, why, "toppling" if cancels else "attack", ruling=bool(cancels)))
        yield from check_income(play, play.change(card, unrest=card.unrest + added))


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
    hint = "Reckon it as if a player owned it: the Regime, Unrest and a Depression from any Headline all count."
    earns = yield from yes("income", text, "extorting-diaz", hint=hint, about=(card,))
    if earns and not card.cubes:
        text = f"Put an Extortion cube of yours on your Troop at {card.title}."
        play.record(order("cube", text, "It holds one while the income would be above zero.", "extorting-diaz"))
        play.change(card, cubes=1)
    elif not earns and card.cubes:
        text = f"Take back your Extortion cube. Remove {card.title}: it is Nationalized."
        why = "With no income your Troop loses its cube, and that Nationalizes the Enterprise."
        play.record(order("nationalize", text, why, "extorting-diaz", cards=[card]))
        losses.lose(play, [card])
    elif not earns:
        why = "It is Nationalized only when your Troop loses a cube."
        play.record(order("remind", "Your Troop gets no Extortion cube for now.", why, "extorting-diaz", ruling=True))


def _revolts(play: Play, card: Card) -> Asking[bool]:
    text = f"With {card.unrest} Unrest, does {card.title} revolt?"
    hint = "Test its Slave Revolt as if it held Income Cubes equal to its starting, Regime or X income."
    if not (yield from yes("revolt", text, "slave-revolt", hint=hint, about=(card,))):
        return False
    hint = "The solo rules do not say. Go by the card and the base rules."
    takers = [Option("d", "Díaz", Side.DIAZ), Option("y", "you", Side.YOU), Option(NONE_KEY, "nobody", None)]
    taker = yield from one("revolt-taker", "Who takes its Prestige?", "slave-revolt", takers, hint=hint)
    why = "After a revolt it is no longer an Enterprise."
    if taker is Side.DIAZ:
        icons = yield from printed.icons("revolt-icons", "The Slave Revolt's Prestige?", "slave-revolt")
        text = f"Leave {card.title} in his tableau as a Revolt worth {icons_in_words(icons)}."
        play.record(order("revolt", text, why, "slave-revolt", ruling=True, cards=[card]))
        losses.clear_troops(play, card)
        play.change(card, kind=Kind.REVOLT, prestige=icons, slave_revolt=False, extorted=False, cubes=0, unrest=0)
    else:
        text = f"Take {card.title} for its Prestige." if taker else f"Remove {card.title}."
        play.record(order("revolt", text, why, "slave-revolt", ruling=True, cards=[card]))
        losses.lose(play, [card])
    return True
