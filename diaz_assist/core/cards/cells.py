"""Each fact of a card as the words in a spreadsheet's cell, and back."""

from typing import Any

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, facts_of, faults, known_facts, misfit, unknown_facts
from diaz_assist.core.cards.values import Points, Text, says_nothing
from diaz_assist.core.rulebook.spelling import BadValue
from diaz_assist.core.rulebook.switches import Switches

UNKNOWN = "?"
REQUIRED = ("number", "kind")
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


def says_unknown(written: str) -> bool:
    return written.strip().lower() in (UNKNOWN, "unknown")


def cell(face: CardFace, field: str) -> str:
    """One fact in words: ? if it is unknown, and empty for none, unless an empty cell would be read as unknown."""
    fact, value = FACTS[field], getattr(face, field)
    if face.kind not in fact.kinds:
        return ""
    if field != "name" and field in unknown_facts(face):
        return UNKNOWN
    if value:
        return fact.value.cell(value)
    return "" if value == fact.absent else "none"


def sheet_cell(face: CardFace, field: str) -> str:
    """`cell`, but the player's text goes after an apostrophe if it would be read as anything else."""
    if not (isinstance(FACTS[field].value, Text) and (text := getattr(face, field).rstrip(" "))):
        return cell(face, field)
    return f"'{text}" if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    return text.startswith(_FORMULA_STARTS) or text != text.strip() or says_unknown(text) or says_nothing(text)


def _unguarded(written: str) -> str:
    """An apostrophe that guards nothing is part of the text."""
    text = written.lstrip().rstrip(" ")
    return text[1:] if len(text) > 1 and text.startswith("'") and _needs_guard(text[1:]) else text.strip()


def value_of(field: str, written: str, rules: Switches) -> Any:
    """The fact that a sheet's cell states. Raises `BadValue`."""
    fact = FACTS[field]
    if isinstance(fact.value, Text):
        return "" if says_nothing(written) else _unguarded(written)
    if too_long := Text().fault(written.strip()):
        raise BadValue(field, written, too_long)
    words = " ".join(written.lower().replace("\n", ",").replace("\N{MINUS SIGN}", "-").split())
    if field in REQUIRED:
        if not words or says_unknown(words):
            raise BadValue(field, written, f"is missing: every card needs its {field}")
    elif says_nothing(words):
        return {} if words and isinstance(fact.value, Points) else fact.absent
    try:
        return fact.value.from_cell(words.removeprefix("#").strip() if field == "number" else words, rules)
    except BadValue as bad:
        raise BadValue(field, written, bad.cause) from bad


def with_cell(face: CardFace, field: str, written: str, rules: Switches) -> CardFace:
    """`face` with one fact as a person types it. A new kind keeps the facts that fit it. Raises `BadValue`."""
    if field not in facts_of(face.kind):
        raise BadValue(field, written, misfit(face.kind))
    facts = {name: value for name, value in known_facts(face).items() if name != field}
    if field in REQUIRED or not says_unknown(written):
        is_text = isinstance(FACTS[field].value, Text) and not says_nothing(written)  # typed text has no guard
        facts[field] = written.strip() if is_text else value_of(field, written, rules)
    changed = face_from({name: value for name, value in facts.items() if name in facts_of(facts["kind"])})
    if fault := next(faults(changed), None):
        raise BadValue(fault.field, written, fault.cause)
    return changed
