"""The steps that a game is made of. A step is what one undo takes back."""

from enum import StrEnum

from diaz_assist.core.rulebook.catalogue import catalogue


class Move(StrEnum):
    """What a step is about. Each value is its title in a game file, and stays when the catalogue is reworded."""

    SETUP = "Setup"
    UNFINISHED = "Unfinished"
    DIAZ = "Díaz's turn"
    COST_0 = "Cost 0"
    HIT = "I hit Díaz"
    HEADLINE = "Headline"
    REGIME = "Regime"
    TOPPLE = "Topple"
    PICK = "Tie-break"
    FIX = "Fix"
    NOTE = "Note"
    DICE = "Dice"
    YOUR_CARDS = "Your cards"
    YOUR_PRESTIGE = "Your Prestige"
    HACENDADO = "Hacendado"


def shown_title(stored: str) -> str:
    """What the log and undo call the step with that title."""
    titles = catalogue()["steps"]["titles"]
    return next((titles[move.name.lower()] for move in Move if move == stored), stored)
