"""What a line about a card leaves in doubt: a fact that it names with no value, or a word with two readings."""

from collections.abc import Callable
from dataclasses import replace

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, OneOf, OwnWords
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.language.told import Told

SECTION = "card-in-hand"


class FollowUp(Message, varies_by="slot"):
    """The value of a slot that a line has only named."""

    slot: str


class ItsAbility(OwnWords):
    optional = True


class WhoseIcon(OneOf[str], choices=("own", "revolt")):
    icons: Icons


class WhichOnly(OneOf[str], choices=("there", "closed")):
    """Straight after a target or a district, `only` can mean "only there" or "nothing else"."""


def joined(told: Told, more: Told) -> Told:
    """Two lines about one card as one. Raises `Impossible` if they disagree."""
    earlier = told.said
    if any(earlier.get(slot, value) != value for slot, value in more.said.items() if slot != "open"):
        raise Impossible(say(SECTION, "said-twice"))
    return replace(told | more, open=(*told.open, *more.open))


def still_open(told: Told) -> list[str]:
    answered = {*told.said, *["adds_unrest"] * bool(told.unrest_is_x)}
    return [slot for slot in told.open if slot not in answered]


def with_values(told: Told, ask: Callable[[FollowUp, Told], Asking[Told]]) -> Asking[Told]:
    """`told`, once each slot that it only names has its value. `ask` is also given what has been told so far."""
    while slots := still_open(told):
        if slots[0] == "only":
            is_closed = (yield from WhichOnly().ask()) == "closed"
            told = replace(told, open=tuple(slots[1:]), only=is_closed)
        elif slots[0] == "ability":
            told = replace(told, ability=(yield from ItsAbility().ask()))
        else:
            told = joined(told, (yield from ask(FollowUp(slots[0]), told)))
    return replace(told, open=())


def may_be_revolts_icon(told: Told) -> bool:
    """An icon beside a Slave Revolt could be the card's own or the revolt's, until the revolt's is told too."""
    return bool(told.slave_revolt and told.prestige and not told.revolt_prestige)
