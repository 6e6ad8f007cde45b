"""One event in one sentence, for the screen, plain mode and the full log alike."""

from functools import partial

from diaz_assist.core.model import events
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Side, Trend, icons_in_words
from diaz_assist.text import capital
from diaz_assist.views.market_picture import dice_in_words

_say = partial(say, "event-text")
NOT_NEWS = {"vacated", "outranks", "faction"}  # facts that we learn late, though the card itself has not changed


def citation(order: events.Ordered) -> str:
    return _say("citation-of-ruling" if order.ruling else "citation", clauses=", ".join(order.clauses))


def whole_reason(order: events.Ordered) -> str:
    """An order saved by an older release has no `detail`, and its whole reason is in `why`."""
    return " ".join(order.detail) or order.why


def verdict(event: events.Toppling) -> str:
    name = "toppled" if event.toppled else "not-toppled"
    return _say(name, yours=event.yours, type=event.regime.counts.label, his=event.tripartite)


def tell(event: events.Event, before: Table, after: Table) -> str:
    """Empty for an order, which has its own words, and for an event that is not worth a line."""
    match event:
        case events.Rolled(cost=None):
            return _say("die", total=event.total)
        case events.Rolled():
            return capital(
                _say("roll", row=event.purpose, dice=dice_in_words(event.dice, event.total), cost=event.cost)
            )
        case events.Revealed():
            return _say("from-hand" if event.source == "hand" else "from-row", row=event.source, kind=event.kind.label)
        case events.Gained(card=card) if card.side is Side.DIAZ:
            return _say("gained", card=describe(after, after.cards[card.id]))
        case events.Lost(card=card_id):
            return capital(_say("lost", card=before.cards[card_id].title))
        case events.Changed(card=card_id) if before.cards[card_id].side is Side.DIAZ and set(event.to) - NOT_NEWS:
            return _say("changed", card=describe(after, after.cards[card_id]))
        case events.RegimeSet():
            return _say("new-regime" if before.turn else "first-regime", regime=event.regime.label)
        case events.GrudgeSet():
            return _say("grudge-pile", icons=icons_in_words(event.pile))
        case events.TopplesSet():
            return _say("topples-left", count=event.left)
        case events.DiceSet():
            return _say("own-dice" if event.own else "our-dice")
        case events.PileSet(top=Trend() as top):
            return _say("last-headline", trend=top.label)
        case events.Toppling(toppled=False):
            return f"{verdict(event)} {_say('topple-spent')}"
        case events.Toppling():
            return verdict(event)
        case events.PlayedAs(name=name) if name:
            return _say("played-as", name=name)
        case events.Noted():
            return _say("note", text=event.text)
        case events.Ended(winner=Side.YOU):
            return _say("won", turn=after.turn, regime=after.regime.label)
        case events.Ended():
            return _say("lost-game", turn=after.turn)
    return ""
