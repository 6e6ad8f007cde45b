"""The steps that a game is made of. A step is what one undo takes back."""

from enum import StrEnum, auto

from diaz_assist.core.rulebook.catalogue import catalogue


class Move(StrEnum):
    """What a step is about."""

    DIAZ = auto()
    COST_0 = auto()
    HIT = auto()
    HEADLINE = auto()
    REGIME = auto()
    TOPPLE = auto()
    PICK = auto()
    FIX = auto()
    NOTE = auto()
    DICE = auto()
    YOUR_CARDS = auto()
    YOUR_PRESTIGE = auto()
    HACENDADO = auto()


STORED_TITLES: dict[str, str] = {
    "setup": "Setup",
    "unfinished": "Unfinished",
    Move.DIAZ: "Díaz's turn",
    Move.COST_0: "Cost 0",
    Move.HIT: "I hit Díaz",
    Move.HEADLINE: "Headline",
    Move.REGIME: "Regime",
    Move.TOPPLE: "Topple",
    Move.PICK: "Tie-break",
    Move.FIX: "Fix",
    Move.NOTE: "Note",
    Move.DICE: "Dice",
    Move.YOUR_CARDS: "Your cards",
    Move.YOUR_PRESTIGE: "Your Prestige",
    Move.HACENDADO: "Hacendado",
}
"""Part of the game file's format, so they stay as they are when the catalogue is reworded or translated."""


def shown_title(stored: str) -> str:
    """What the log and undo call the step with that title."""
    step = next((step for step, each in STORED_TITLES.items() if each == stored), "")
    return str(catalogue()["steps"]["titles"].get(step, stored))
