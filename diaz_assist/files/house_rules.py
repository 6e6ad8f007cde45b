"""House rules: the standard switches with some values replaced, by a file or by a level that we ship."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from diaz_assist.core.rulebook.catalogue import page
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.errors import BadInput
from diaz_assist.files import toml_files
from diaz_assist.text import listed

STANDARD = "standard"
LEVELS = ("easier", "harder")


def load(path: Path | None) -> Switches:
    """The rules in that file or, if there is no such file, the level of that name."""
    if path is None:
        return standard()
    if (name := str(path).lower()) in LEVELS and not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return _level(name)
    if name.isalpha() and not os.path.lexists(path):
        raise BadInput(f"{path}: cannot be read: there is no such file, and the levels are {listed(LEVELS)}")
    return _changed(path, toml_files.read(path))


def level_of(rules: Switches) -> str:
    """What `diaz stats` calls these rules: standard, a level's name, or else all that they change."""
    if rules == standard():
        return STANDARD
    return next((name for name in LEVELS if rules == _level(name)), None) or changes(rules)


def changes(rules: Switches) -> str:
    """The values that are not the standard ones, in words."""
    usual = standard().model_dump()
    return "; ".join(
        f"{name}.{key} = {listed(value) if isinstance(value, tuple) else str(value).lower()}"
        for name, switches in rules.model_dump().items()
        for key, value in switches.items()
        if value != usual[name][key]
    )


@cache
def _level(name: str) -> Switches:
    return _changed(Path(name), page(f"levels/{name}"))


def _changed(path: Path, document: Mapping[str, Any]) -> Switches:
    tables = standard().model_dump()
    for name, values in document.items():
        tables[name] = tables.get(name, {}) | values if isinstance(values, dict) else values
    return toml_files.validate(path, Switches, tables)
