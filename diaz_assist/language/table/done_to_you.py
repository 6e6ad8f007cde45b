"""Whether you suffer a deed rather than do it: "my Partner was killed" is no hit on him."""

from collections.abc import Sequence

from diaz_assist.language.refusals import words
from diaz_assist.language.table.deeds import REMOVING
from diaz_assist.language.vocabulary import IDLE, SORTS, Symbol, quoted

_HARMS = (*REMOVING, "beat", "sack", "jail", "adds_unrest")
_THINGS = ("card", *SORTS, "hits")


def your_things(text: str, symbols: Sequence[Symbol]) -> list[Symbol]:
    """The words for what the line calls yours, as in: my Troop, a Partner of mine."""
    found = []
    for place, symbol in enumerate(symbols):
        last_word = quoted(text, symbol).lower().rpartition(" ")[2]
        if symbol.role == "whose" and last_word in words()["voice"]["my"]:
            beside = symbols[place + 1 :] if last_word == "my" else symbols[:place][::-1]
            thing = next((each for each in beside if each.role not in ("filler", "flavour")), None)
            found += [thing] if thing and thing.role in _THINGS else []
    return found


def is_done_to_you(text: str, symbols: Sequence[Symbol]) -> bool:
    yours = [*your_things(text, symbols), *(each for each in symbols if _says(text, each, "i"))]
    return any(
        _victim(text, symbols[:place], symbol, symbols[place + 1 :]) in yours
        for place, symbol in enumerate(symbols)
        if symbol.role in _HARMS
    )


def _says(text: str, symbol: Symbol, part: str) -> bool:
    return quoted(text, symbol).lower() in words()["voice"][part]


def _victim(text: str, before: Sequence[Symbol], harm: Symbol, after: Sequence[Symbol]) -> Symbol | None:
    """Its subject if it is passive, or else the word that it acts on."""
    if harm.role == "adds_unrest" or not _is_passive(text, before, harm):
        joints = ("on", "to") if harm.role == "adds_unrest" else ()
        others = (each for each in after if each.role not in ("whose", "flavour") and each.value not in joints)
        return next(others, None)
    subjects = [each for each in before if each.role in (*_THINGS, "diaz") or _says(text, each, "i")]
    return next((each for each in reversed(subjects) if not _is_a_place(before, each)), None)


def _is_passive(text: str, before: Sequence[Symbol], harm: Symbol) -> bool:
    word = quoted(text, harm).lower()
    is_active = word.split()[0].endswith("ing") or (before and quoted(text, before[-1]).lower().endswith("to"))
    has_a_helper = any(_says(text, each, "passive") for each in before[-2:])
    return word.startswith(tuple(words()["voice"]["suffered"])) or (has_a_helper and not is_active)


def _is_a_place(symbols: Sequence[Symbol], thing: Symbol) -> bool:
    """As the ranch is in "his Troop on my ranch was beaten"."""
    earlier = [each.role for each in symbols[: symbols.index(thing)] if each.role != "whose"]
    return thing.role in _THINGS and len(earlier) > 1 and earlier[-1] in (*IDLE, "extort") and earlier[-2] in _THINGS
