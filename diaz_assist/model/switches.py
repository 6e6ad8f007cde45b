"""The rule values that house rules can change. Their standard values are in `rules/switches.toml`."""

from functools import cache
from typing import Literal

from pydantic import StrictBool

from diaz_assist.model.record import Count, Record
from diaz_assist.model.rulebook import page


class FixedPoints(Record):
    diaz: Count
    corral: Count
    great_britain: Count


class TurnSwitches(Record):
    first_row: Literal["top", "bottom"]
    tidies_market: StrictBool


class PrestigeSwitches(Record):
    unrest_cancels: StrictBool


class StrifeSwitches(Record):
    factions: tuple[str, ...]


class Switches(Record):
    tripartite: FixedPoints
    turn: TurnSwitches
    prestige: PrestigeSwitches
    strife: StrifeSwitches


@cache
def standard() -> Switches:
    return Switches.model_validate(page("switches"))
