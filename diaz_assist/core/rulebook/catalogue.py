"""The TOML in `rules/`."""

from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple

import tomli


class Clause(NamedTuple):
    """A section of the catalogue, as `diaz rules` and help explain it."""

    id: str
    title: str
    text: str
    rulings: list[str]


@cache
def page(name: str) -> dict[str, Any]:
    """One file of `rules/`, which is inside the installed package, and beside it in a checkout."""
    try:
        data = get_data("diaz_assist", f"rules/{name}.toml")  # importlib.resources is slow to import
    except FileNotFoundError:
        data = get_data("diaz_assist", f"../rules/{name}.toml")
    assert data is not None
    return tomli.loads(data.decode())


@cache
def catalogue() -> dict[str, Any]:
    """The sentences that a game shows, by section. The head of rules.toml explains them."""
    files = (page(f"text/en/{name}") for name in ("terms", "rules", "dialogue", "pad", "session", "screen", "files"))
    return {section: entries for file in files for section, entries in file.items()}


def say(section: str, name: str, /, **values: object) -> str:
    """One sentence of the catalogue, with `values` put in. For a `count` of 1 it may have a singular, named -one."""
    sentences = catalogue()[section]
    singular = sentences.get(f"{name}-one") if values.get("count") == 1 else None
    return str(singular or sentences[name]).format(**values)


def explanation(section: str) -> Clause:
    """What a section says about itself, whether it is a clause or a part of the product."""
    entry = catalogue()[section]
    return Clause(section, entry["title"], entry["text"], entry.get("rulings", []))


def clauses() -> dict[str, Clause]:
    """The clauses of the solo rules, by id."""
    return {section: explanation(section) for section, entry in catalogue().items() if "rulings" in entry}
