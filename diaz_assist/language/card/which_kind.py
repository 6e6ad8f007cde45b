"""Which kind of card a line is about. On an Orange or Black card, any other kind is what it hits."""

from collections.abc import Sequence

from diaz_assist.core.rulebook.terms import ATTACK_KINDS, TABLEAU_KINDS, Kind
from diaz_assist.language.card.short_keys import by_key
from diaz_assist.language.refusals import NotHere, Unfinished
from diaz_assist.language.vocabulary import IDLE, Symbol, quoted, two_readings
from diaz_assist.text import listed

_IMPLIED = {"named": Kind.BLACK, "office": Kind.PARTNER, "newspaper": Kind.PARTNER, "enterprise_types": Kind.ENTERPRISE}


def find_kind(text: str, symbols: list[Symbol], kinds: Sequence[Kind]) -> tuple[Kind, bool]:
    """The card's kind, and whether that is only assumed. A key or a few letters that gave it get their role."""
    said = [symbol for symbol in symbols if symbol.role == "kind"]
    if keyed := _by_its_key(symbols, said, kinds):
        return keyed, False
    implied = [kind for role, kind in _IMPLIED.items() if any(symbol.role == role for symbol in symbols)]
    if not said and not implied and len(kinds) > 1:
        said = _by_a_few_letters(text, symbols, kinds)
    attacks = [symbol for symbol in said if symbol.value in ATTACK_KINDS]
    if Kind.BLACK in implied and Kind.BLACK in kinds and not attacks:
        return Kind.BLACK, True
    if said:
        return _the_only_one(text, attacks or said, kinds), False
    if fitting := kinds if len(kinds) == 1 else [kind for kind in implied if kind in kinds]:
        return fitting[0], False
    raise Unfinished.saying("which-kind", kinds=listed([kind.label for kind in kinds], "or"))


def _by_its_key(symbols: list[Symbol], said: Sequence[Symbol], kinds: Sequence[Kind]) -> Kind | None:
    place = next((place for place, symbol in enumerate(symbols) if symbol.role not in IDLE), None)
    if place is None or not (keyed := by_key(kinds).get(symbols[place].letter)):
        return None
    if said and said[0].value is not keyed and not (keyed in ATTACK_KINDS and said[0].value in TABLEAU_KINDS):
        return None
    symbols[place] = symbols[place]._replace(role="kind-key")
    return Kind(keyed)


def _by_a_few_letters(text: str, symbols: list[Symbol], kinds: Sequence[Kind]) -> list[Symbol]:
    for place, symbol in enumerate(symbols):
        fitting = [each.value for each in symbol.rivals.values() if each.role == "kind" and each.value in kinds]
        if symbol.role == "either" and fitting:
            if len(fitting) > 1 or any(each.role in _IMPLIED for each in symbol.rivals.values()):
                raise two_readings(text, symbol, symbol.rivals)
            symbols[place] = symbol._replace(role="kind", value=fitting[0])
            return [symbols[place]]
    return []


def _the_only_one(text: str, said: Sequence[Symbol], kinds: Sequence[Kind]) -> Kind:
    first = said[0]
    if other := next((symbol for symbol in said if symbol.value is not first.value), None):
        raise NotHere.saying("two-kinds", other, word=quoted(text, other))
    if first.value not in kinds:
        fitting = listed([each.with_article for each in kinds], "or")
        raise NotHere.saying("wrong-kind-here", first, word=quoted(text, first), kinds=fitting)
    return Kind(first.value)
