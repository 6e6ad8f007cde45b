"""The referee's check of the deck: each fact that it holds, against what is printed on the card."""

from collections.abc import Iterator, Mapping
from typing import Any

from bench.cards import Card


def _point(icon: str | None) -> dict[str, int]:
    return {icon: 1} if icon else {}


def _facts(card: Card) -> dict[str, object]:
    """By their names in a deck's file."""
    factions = {side.faction or "none" for side in card.orientations}
    hits_a_card = bool(card.hits) and "hacendado" not in card.hits
    return {
        "number": card.number,
        "name": card.name,
        "kind": card.kind,
        "prestige": _point(card.prestige),
        "regime": card.regime,
        "faction": factions.pop() if len(factions) == 1 else "one for each side",
        "during_toppling": _point(card.during_toppling),
        "slave_revolt": card.slave_revolt,
        "revolt_prestige": _point("revolution" if card.slave_revolt else None),
        "office": "General" if card.general else "",
        "orientations": {side.prestige for side in card.orientations if card.is_two_sided},
        "hits": set(card.hits),
        "targets": card.targets,
        "adds_unrest": int(hits_a_card and not card.kills),
        "removes": card.kills,
        "to_hand": False,
        "has_x": card.has_x,
        "named": "cientificos" if card.cientificos else None,
        "by_text": False,
        "strife": set(card.strife),
        "trend": card.trend,
        "modifiers": {},
        "districts": set(card.districts),
        "enterprise_types": set(card.enterprise_types),
        "steals": card.steals_gold,
        "gold": card.gold,
        "fixed_income": not card.follows_the_regime,
        "side_factions": dict(card.orientations),
    }


def shown_on(card: Card) -> set[str]:
    """The facts that a deck must hold, to know all of it."""
    names = {name for name, value in _facts(card).items() if value}
    names -= {"faction"} if card.is_two_sided else {"side_factions"}
    names -= set() if card.kind in ("enterprise", "partner", "troop") else {"faction"}
    names -= set() if card.kind == "enterprise" else {"fixed_income"}
    return names - (set() if card.targets > 1 else {"targets"})


def differences(card: Card, known: Mapping[str, Any]) -> Iterator[str]:
    """A fact that the deck lacks is no fault. It may know the Faction of just one side."""
    printed = _facts(card)
    for name, value in known.items():
        if name == "side_factions":
            is_right = value.items() <= printed[name].items()
        else:
            is_right = (set(value) if isinstance(value, tuple) else value) == printed[name]
        if not is_right:
            yield f"{card} has {name} {printed[name]}, and the deck says {value}"
