"""Events in words. The live game, `diaz log` and the Markdown report all tell them from here."""

from diaz_assist.model import events
from diaz_assist.model.descriptions import describe
from diaz_assist.model.table import Table
from diaz_assist.present.market_picture import dice_in_words
from diaz_assist.present.undo import source_of
from diaz_assist.rulebook.terms import Side, Trend, icons_in_words
from diaz_assist.text import capital, counted

MERE_MEMORY = {"outranks", "faction"}


def citation(order: events.Ordered) -> str:
    return f"[{', '.join(order.clauses)}{'; our ruling' if order.ruling else ''}]"


def verdict(event: events.Toppling) -> str:
    outcome = "Díaz is toppled" if event.toppled else "he stays in power"
    return f"Your {event.yours} {event.regime.counts.label} against his {event.tripartite}: {outcome}."


def tell(event: events.Event, before: Table, after: Table) -> str:
    """One sentence for any event but an order, or nothing where we only learnt what was already so."""
    match event:
        case events.Rolled(cost=None):
            return f"Tie-break die: {event.total}."
        case events.Rolled():
            return f"{capital(event.purpose)} row: {dice_in_words(event.dice, event.total)}, cost {event.cost}."
        case events.Revealed():
            return f"From {source_of(event)}: {event.kind.label} card."
        case events.Gained(card=card) if card.side is Side.DIAZ:
            return f"He now has {describe(after, card)}."
        case events.Lost(card=card_id):
            return f"{capital(before.cards[card_id].title)} is out of play."
        case events.Changed(card=card_id) if before.cards[card_id].side is Side.DIAZ and set(event.to) - MERE_MEMORY:
            return f"On record: his {describe(after, after.cards[card_id])}."
        case events.RegimeSet():
            return f"The Regime is {'now ' if before.turn else ''}{event.regime.label}."
        case events.GrudgeSet():
            return f"His Grudge Pile holds {icons_in_words(event.pile)}."
        case events.TopplesSet():
            return f"{counted(event.left, 'Topple')} left."
        case events.DiceSet():
            return "You roll his dice from now on." if event.own else "His dice are rolled for you from now on."
        case events.PileSet(top=Trend() as top):
            return f"The last Headline is a {top.label}."
        case events.Toppling(toppled=False):
            return f"{verdict(event)} The Topple goes to the Bull-Bear pile."
        case events.Toppling():
            return verdict(event)
        case events.PlayedAs(name=name) if name:
            return f"You played {name}."
        case events.Noted():
            return f"Note: {event.text}"
        case events.Ended(winner=Side.YOU):
            return f"You win, on turn {after.turn} under {after.regime.label}."
        case events.Ended():
            return f"The last Topple is gone. Díaz wins on turn {after.turn}."
    return ""
