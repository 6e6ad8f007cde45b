"""Each fact of a card as the words in a spreadsheet's cell, and back."""

from typing import Any

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, facts_of, faults, known_facts, misfit, unknown_facts
from diaz_assist.core.cards.values import Text, says_nothing
from diaz_assist.core.rulebook.spelling import BadValue
from diaz_assist.core.rulebook.switches import Switches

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
    text = text.rstrip(" ")  # an import could not tell these from padding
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
    if too_long := Text().fault(written.strip()):
        raise BadValue(field, written, too_long)
    words = " ".join(written.lower().replace("\n", ",").replace("\N{MINUS SIGN}", "-").split())
    if field in ("number", "kind"):
        if words in ("", UNKNOWN):
            raise BadValue(field, written, f"is missing: every card needs its {field}")
    elif says_nothing(words):
        return FACTS[field].absent
    try:
        return FACTS[field].value.from_cell(words.removeprefix("#").strip() if field == "number" else words, rules)
    except BadValue as bad:
        raise BadValue(field, written, bad.cause) from bad


def with_cell(face: CardFace, field: str, written: str, rules: Switches) -> CardFace:
    """`face` with one fact as a person types it. A new kind keeps the facts that fit it. Raises `BadValue`."""
    if field not in facts_of(face.kind):
        raise BadValue(field, written, misfit(face.kind))
    facts = {name: value for name, value in known_facts(face).items() if name != field}
    if written.strip() != UNKNOWN or field in ("number", "kind"):
        facts[field] = written.strip() if field in TEXTS else value_of(field, written, rules)
    changed = face_from({name: value for name, value in facts.items() if name in facts_of(facts["kind"])})
    if fault := next(faults(changed), None):
        raise BadValue(fault.field, written, fault.cause)
    return changed
