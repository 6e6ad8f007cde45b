"""The TOML in `rules/`, which ships inside the package."""

from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import tomli


class Clause(NamedTuple):
    id: str
    title: str
    text: str
    rulings: list[str]


class NamedCard(NamedTuple):
    id: str
    name: str
    hint: str
    takes_from_market: bool = False


@cache
def page(name: str) -> dict[str, Any]:
    return tomli.loads((files("diaz_assist.rules") / f"{name}.toml").read_text(encoding="utf-8"))


def clauses() -> dict[str, Clause]:
    return {key: Clause(key, **{"rulings": [], **entry}) for key, entry in page("clauses").items()}


def named_cards() -> dict[str, NamedCard]:
    return {key: NamedCard(key, **entry) for key, entry in page("named-cards").items()}
