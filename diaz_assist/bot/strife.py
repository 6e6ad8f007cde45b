"""Clause `strife`."""

from diaz_assist.bot import dice, losses, printed, sketches
from diaz_assist.bot.play import Asking, Play, one, order
from diaz_assist.model.cards import NO_FACTION, Card
from diaz_assist.model.events import Order
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.text import listed


def _faction(play: Play, colour: str) -> list[Card]:
    return [card for card in play.table.his() if card.faction == colour]


def _worth(play: Play, colour: str) -> int:
    return sum(sum(card.icons.values()) for card in _faction(play, colour))


def _at_risk(play: Play, *colours: str) -> tuple[str, ...]:
    """The colours that he might discard: none if the Strife misses him, both if they tie."""
    if not all(_faction(play, colour) for colour in colours):
        return ()
    least = min(_worth(play, colour) for colour in colours)
    return tuple(sorted(colour for colour in colours if _worth(play, colour) == least))


def can_be_hit(play: Play) -> bool:
    factions = [card.faction for card in play.table.his()]
    return len(set(factions) - {"", NO_FACTION}) + factions.count("") > 1


def decide(play: Play, first: str = "") -> Asking[Order]:
    options = printed.colour_options(play.rules.strife.factions)
    first = first or (yield from one("first-colour", "The Strife's first colour?", "strife", options))
    for card in play.table.his():
        if not card.faction:
            play.change(card, faction=(yield from printed.faction(play, card)))
    options = [option for option in options if option.value != first]
    others = [option.value for option in options]
    if not play.knows_diaz or len({_at_risk(play, first, other) for other in others}) > 1:
        others = [(yield from one("second-colour", "The Strife's other colour?", "strife", options))]
    if not play.knows_diaz:
        yield from sketches.factions(play, (first, others[0]))

    at_risk = _at_risk(play, first, others[0])
    if not at_risk:
        why = f"He does not hold both {first} and {listed(others, 'or')} cards."
        return order("strife", "He loses nothing to the Strife.", why, "strife", ruling=True)
    if len(at_risk) > 1:
        pick, roll = yield from dice.break_tie(play, "strife", *(f"discards {colour}" for colour in at_risk))
        lost, why = at_risk[pick], f"Both Factions give him {_worth(play, first)} Prestige, and {roll}."
    else:
        (lost,) = at_risk
        kept = (f"{_worth(play, colour)} from {colour}" for colour in (first, *others) if colour != lost)
        why = f"They give him {_worth(play, lost)} Prestige, against {listed(kept, 'or')}."
    cards = _faction(play, lost)
    names = f": {listed(card.label for card in cards)}" if play.knows_diaz else ""
    return order("strife", f"Discard his {lost} cards{names}.", why, "strife", cards=cards)


def check(play: Play) -> Asking[None]:
    """Follows every event that is played."""
    if not can_be_hit(play):
        return
    options = [*printed.colour_options(play.rules.strife.factions), Option(NONE_KEY, "no Strife", "")]
    if first := (yield from one("strife", "If it has a Strife, its first colour?", "strife", options)):
        ruling = yield from decide(play, first)
        play.record(ruling)
        losses.lose(play, [play.table.cards[card_id] for card_id in ruling.cards])
