"""House-rules files: the standard switches with some values replaced."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import StrictBool, field_validator

from diaz_assist.model.cards import NO_FACTION
from diaz_assist.model.market import ROWS
from diaz_assist.model.record import Count
from diaz_assist.model.switches import Switches, standard
from diaz_assist.storage import toml_files
from diaz_assist.storage.toml_files import BadValue, Written, word_from
from diaz_assist.text import folded


class _Tripartite(Written):
    diaz: Count | None = None
    corral: Count | None = None
    great_britain: Count | None = None


class _Turn(Written):
    first_row: Annotated[Literal["top", "bottom"], word_from(ROWS, "a row")] | None = None
    tidies_market: StrictBool | None = None


class _Prestige(Written):
    unrest_cancels: StrictBool | None = None


class _Strife(Written):
    factions: list[str] | None = None

    @field_validator("factions")
    @classmethod
    def _distinct(cls, colours: list[str]) -> list[str]:
        names = {folded(colour) for colour in colours} - {"", NO_FACTION}
        if len(names) < max(len(colours), 2):
            raise BadValue("", colours, "must name two or more different colours")
        return [folded(colour) for colour in colours]


class _HouseRules(Written):
    tripartite: _Tripartite | None = None
    turn: _Turn | None = None
    prestige: _Prestige | None = None
    strife: _Strife | None = None


def load(path: Path | None) -> Switches:
    if path is None:
        return standard()
    written = toml_files.validate(path, _HouseRules, toml_files.parse(path, toml_files.read_bytes(path)))
    changes: dict[str, Any] = written.model_dump(exclude_none=True)
    return Switches.model_validate(
        {name: table | changes.get(name, {}) for name, table in standard().model_dump().items()}
    )
