"""A card that joins your tableau, and its released keys: Cananea 2 u, or p Banker l."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Prestige
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.by_number import ByNumber, number_by_keys, with_search_done
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import NotHere, Unfinished

_UNREST = "(?:(?:u[0-9]|u+) )*"
AFTER_NAME = {
    Kind.ENTERPRISE: f"{_UNREST}(?:[0-9]{{1,2}}(?: |(?=u)))?{_UNREST}",
    Kind.PARTNER: f"{_UNREST}(?:(?:[locr]{{1,3}}|n) {_UNREST})*",
    Kind.TROOP: _UNREST,
}
"""For each kind, the keys that can follow its name or number. A space ends each word."""


class NewCard(NamedTuple):
    """A card of yours as typed: a face whose name may still end in #NUMBER, or else a number."""

    card: CardFace | ByNumber
    cubes: int | None
    unrest: int
    icons: Icons | None  # None if not said
    not_needed: tuple[str, ...] = ()


def sides(face: CardFace) -> list[Icons]:
    """The Prestige that it can show."""
    return [{} if side == "none" else {side: 1} for side in face.orientations] or [face.icons]


def card_by_keys(part: str, line: Line, kind: Kind, rules: Switches) -> NewCard:
    part = with_search_done(part, line, TABLEAU_KINDS, each_word=False)
    typed, kinds = part.split(), short_keys.by_key(TABLEAU_KINDS)
    if typed and typed[0].isdecimal() and (card := number_by_keys(part, line, TABLEAU_KINDS, rules)):
        return _by_number(card)
    kind = kinds[typed.pop(0).lower()] if len(typed) > 1 and typed[0].lower() in kinds else kind
    if not typed or typed[0].isdecimal():
        raise Unfinished.saying("no-name")
    if kind is Kind.ENTERPRISE and (joined := re.fullmatch(r"(.*[^\W\d_]{2})([0-9](?:u[0-9]|u+)?)", typed[-1])):
        typed[-1:] = joined.groups()  # the space before the cubes can be left out
    # The name is as short as it can be, so "Route 66 2" has 2 cubes.
    cut = next(cut for cut in range(1, len(typed) + 1) if re.fullmatch(AFTER_NAME[kind], _keys(typed[cut:])))
    face = CardFace(kind=kind, name=" ".join(typed[:cut]))
    new = _with_figures(face, _keys(typed[cut:]))
    if kind is Kind.ENTERPRISE and new.cubes is None:
        raise Unfinished.saying("no-cubes")
    return new._replace(card=face.model_copy(update={"prestige": new.icons or {}})) if kind is Kind.PARTNER else new


def _by_number(card: ByNumber) -> NewCard:
    keys = _keys(card.rest.split())
    if not any(re.fullmatch(pattern, keys) for pattern in AFTER_NAME.values()):
        raise NotHere.saying("pieces-after-number")
    new, known = _with_figures(card._replace(rest=""), keys), card.known
    if known and not card.typed and not (re.fullmatch(AFTER_NAME[known.kind], keys) and fits(known, new)):
        raise NotHere.saying("misfit", card=describe_face(known, brief=True))
    return new


def _keys(typed: Sequence[str]) -> str:
    """A capitalised word, such as Col, is a name and so is left unlike any key."""
    return "".join(f"{word if word[0].isupper() and word[1:].islower() else word.lower()} " for word in typed)


def fits(face: CardFace, new: NewCard) -> bool:
    """Whether the Prestige that was typed is one that a known card can show."""
    return new.icons is None or new.icons in sides(face) or bool({"prestige", "orientations"} & set(face.unknown))


def _with_figures(card: CardFace | ByNumber, keys: str) -> NewCard:
    cubes, amount = re.search(r"(?<![u0-9])[0-9]+", keys), re.search("u([0-9])", keys)
    icons = dict(Counter(type_ for key in keys for type_ in Prestige if type_.key == key))
    unrest = int(amount[1]) if amount else keys.count("u")
    return NewCard(card, int(cubes[0]) if cubes else None, unrest, icons if icons or "n" in keys else None)
