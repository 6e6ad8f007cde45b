"""The steps that a game is made of. A step is what one undo takes back."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum, auto

from diaz_assist.core.clauses import setup
from diaz_assist.core.model.context import Context, GameOver
from diaz_assist.core.model.questions import Asking, OneOf
from diaz_assist.core.rulebook.catalogue import catalogue

SECTION = "steps"


class Move(StrEnum):
    """An entry of the menu."""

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


RECORDED_BY_THE_PACE = (Move.YOUR_CARDS, Move.YOUR_PRESTIGE, Move.HACENDADO)
"""Moves that involve no rule. Only the quick pace has them, and it records them itself."""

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


class Menu(OneOf[Move], topic="menu", varies_by="is_over"):
    is_over: bool

    def choices(self) -> Sequence[Move]:
        return [Move.NOTE] if self.is_over else [move for move in Move if move not in RECORDED_BY_THE_PACE]


def _make(move: Move, game: Context) -> Asking[None]:
    # Imported late, so that the first screen does not wait for the rules.
    from diaz_assist.core.engine import by_hand, corrections, his_turn, hits, knock_ons, your_turn

    procedures: dict[Move, list[Callable[[Context], Asking[None]]]] = {
        Move.DIAZ: [your_turn.end, his_turn.play],
        Move.COST_0: [his_turn.discard_one_at_cost_0],
        Move.HIT: [hits.hit],
        Move.HEADLINE: [your_turn.play_headline],
        Move.REGIME: [your_turn.change_regime],
        Move.TOPPLE: [your_turn.buy_topple],
        Move.PICK: [by_hand.pick],
        Move.FIX: [corrections.fix],
        Move.NOTE: [corrections.note],
        Move.DICE: [corrections.switch_dice],
    }
    for procedure in procedures[move]:
        yield from procedure(game)
    yield from knock_ons.settle(game)


def shown_title(stored: str) -> str:
    """What the log and undo call the step with that title."""
    step = next((step for step, each in STORED_TITLES.items() if each == stored), "")
    return str(catalogue()["steps"]["titles"].get(step, stored))


def next_step(game: Context) -> Asking[str]:
    """Run one step and return its title."""
    if not game.table.turn:
        yield from setup.begin(game)
        return STORED_TITLES["setup"]
    move = yield from Menu(is_over=game.table.winner is not None).ask()
    if move in RECORDED_BY_THE_PACE:
        return STORED_TITLES[move]
    with suppress(GameOver):
        yield from _make(move, game)
    return STORED_TITLES[move]
