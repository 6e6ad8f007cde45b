"""The rule values that house rules can change. Their standard values are in `rules/switches.toml`."""

from functools import cache
from typing import Annotated

from pydantic import Field, StrictBool, field_validator

from diaz_assist.core.rulebook.catalogue import page
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.core.rulebook.record import Count
from diaz_assist.core.rulebook.spelling import BadValue, HandWritten, word_from
from diaz_assist.core.rulebook.terms import NO_FACTION
from diaz_assist.text import folded, slug


class TripartiteSwitches(HandWritten):
    diaz: Count
    corral: Count
    great_britain: Count


class TurnSwitches(HandWritten):
    first_row: Annotated[str, word_from(ROWS, "a row")]
    tidies_market: StrictBool


class PrestigeSwitches(HandWritten):
    unrest_cancels: StrictBool


class StrifeSwitches(HandWritten):
    factions: tuple[str, ...]

    @field_validator("factions")
    @classmethod
    def _distinct(cls, colours: tuple[str, ...]) -> tuple[str, ...]:
        names = {folded(colour) for colour in colours} - {"", NO_FACTION}
        if len(names) < max(len(colours), 2):
            raise BadValue("", list(colours), "must name two or more different colours")
        return tuple(map(folded, colours))


class BullBearSwitches(HandWritten):
    tracked: StrictBool = True


class TargetSwitches(HandWritten):
    districts: tuple[str, ...]
    enterprise_types: tuple[str, ...]

    @field_validator("districts", "enterprise_types")
    @classmethod
    def _distinct(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(map(slug, words)) - {"", "none"}) < max(len(words), 1):
            raise BadValue("", list(words), "must list one or more different words")
        return tuple(map(slug, words))


class Switches(HandWritten):
    """One schema for the standard rules, a house-rules file and the copy inside a game file."""

    tripartite: TripartiteSwitches
    turn: TurnSwitches
    prestige: PrestigeSwitches
    strife: StrifeSwitches
    # Older games lack these.
    bull_bear: BullBearSwitches = Field(default_factory=BullBearSwitches)
    targets: TargetSwitches = Field(default_factory=lambda: TargetSwitches(**page("switches")["targets"]))


@cache
def standard() -> Switches:
    return Switches.model_validate(page("switches"))
