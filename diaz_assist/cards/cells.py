"""Each fact of a card as the words in a spreadsheet's cell, and back."""

from typing import Any

from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import FACTS, unknown_facts
from diaz_assist.cards.values import Text, says_nothing
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.written import BadValue

UNKNOWN = "?"
TEXTS = tuple(name for name, fact in FACTS.items() if isinstance(fact.value, Text))
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


def cell(face: CardFace, field: str) -> str:
    """One fact in words: empty for none, and ? if it is unknown."""
    fact, value = FACTS[field], getattr(face, field)
    if face.kind not in fact.kinds:
        return ""
    if field != "name" and field in unknown_facts(face):
        return UNKNOWN
    return fact.value.cell(value) if value else ""


def guarded(text: str) -> str:
    """The player's text, after an apostrophe if it would be taken for a formula or lose its edges."""
    text = text.rstrip(" ")  # on the way back, these could not be told from padding
    return f"'{text}" if _needs_guard(text) else text


def unguarded(written: str) -> str:
    """The text that `guarded` was given. An apostrophe that guards nothing is part of the text."""
    text = written.lstrip().rstrip(" ")
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text.strip()


def _needs_guard(text: str) -> bool:
    return text.startswith(_FORMULA_STARTS) or text != text.strip() or text == UNKNOWN


def value_of(field: str, written: str, rules: Switches) -> Any:
    """The fact that a cell states. Raises `BadValue`."""
    if field in TEXTS:
        return unguarded(written)
    words = " ".join(written.lower().replace("\n", ",").replace("\N{MINUS SIGN}", "-").split())
    if field in ("number", "kind"):
        if words in ("", UNKNOWN):
            raise BadValue(field, written, f"is missing: every card needs its {field}")
    elif says_nothing(words):
        return FACTS[field].absent
    return FACTS[field].value.from_cell(words.removeprefix("#").strip() if field == "number" else words, rules)
