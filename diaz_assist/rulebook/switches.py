"""The rule values that house rules can change. Their standard values are in `rules/switches.toml`."""

from functools import cache
from typing import Annotated

from pydantic import Field, StrictBool, field_validator

from diaz_assist.rulebook.catalogue import page
from diaz_assist.rulebook.market import ROWS
from diaz_assist.rulebook.record import Count
from diaz_assist.rulebook.terms import NO_FACTION
from diaz_assist.rulebook.written import BadValue, Written, word_from
from diaz_assist.text import folded


class TripartiteSwitches(Written):
    diaz: Count
    corral: Count
    great_britain: Count


class TurnSwitches(Written):
    first_row: Annotated[str, word_from(ROWS, "a row")]
    tidies_market: StrictBool


class PrestigeSwitches(Written):
    unrest_cancels: StrictBool


class StrifeSwitches(Written):
    factions: tuple[str, ...]

    @field_validator("factions")
    @classmethod
    def _distinct(cls, colours: tuple[str, ...]) -> tuple[str, ...]:
        names = {folded(colour) for colour in colours} - {"", NO_FACTION}
        if len(names) < max(len(colours), 2):
            raise BadValue("", list(colours), "must name two or more different colours")
        return tuple(map(folded, colours))


class BullBearSwitches(Written):
    tracked: StrictBool = True


class Switches(Written):
    """One schema for the standard rules, a house-rules file and the copy inside a game file."""

    tripartite: TripartiteSwitches
    turn: TurnSwitches
    prestige: PrestigeSwitches
    strife: StrifeSwitches
    bull_bear: BullBearSwitches = Field(default_factory=BullBearSwitches)  # format 1 lacks it


@cache
def standard() -> Switches:
    return Switches.model_validate(page("switches"))
