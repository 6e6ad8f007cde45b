"""The card line: a kind, then all that is printed on the card, in any order."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from diaz_assist.answerers.prompts import KeyRow, WrongKeys
from diaz_assist.answerers.wording import colour_keys
from diaz_assist.cards.face import EVERY_TARGET, CardFace
from diaz_assist.rulebook.catalogue import catalogue
from diaz_assist.rulebook.terms import HACENDADO, OFFICES, TABLEAU_KINDS, Kind, NamedCard, Prestige, Regime, Term, Trend
from diaz_assist.text import listed


class Entry(NamedTuple):
    """A card as typed: its face, and what holds only this time."""

    face: CardFace
    x_is_zero: bool = False
    wants_name: bool = False
    from_deck: bool = False

    @property
    def x_is_open(self) -> bool:
        """X is a fact of the table, so the deck cannot say what it is."""
        return self.from_deck and self.face.has_x

    def for_deck(self, number: int) -> CardFace:
        """With its X at 0 a card does nothing, so what was left untyped may still be printed on it."""
        face, unknown = self.face, []
        if self.x_is_zero and not face.by_text and face.named is not NamedCard.CIENTIFICOS:
            if not face.hits:
                unknown.append("hits")
            if face.hits != (HACENDADO,) and not (face.adds_unrest or face.removes):
                unknown += ["adds_unrest", "removes"]
        return face.model_copy(update={"number": number, "unknown": tuple(unknown)})


def by_key(terms: Iterable[Term]) -> dict[str, Any]:
    return {term.key: term for term in terms}


_ICON, _REGIME = (f"[{''.join(by_key(terms))}]" for terms in (Prestige, Regime))
_KEPT = {"during_toppling": f"d{_ICON}", "prestige": _ICON, "regime": f"=?{_REGIME}", "name": "w"}
_ATTACK = {
    "hits": "[etph]",
    "adds_unrest": "u",
    "removes": "k",
    "to_hand": "i",
    "prestige": _ICON,
    "regime": f"=?{_REGIME}",  # after the keys above, so p and u need their =
    "has_x": "x",
    "x_is_zero": "0",
    "targets": "[1-9v]",
    "named": "s[1-5]",
    "by_text": "f",
}
PATTERNS = {
    Kind.ENTERPRISE: {"slave_revolt": "s", **_KEPT},
    Kind.PARTNER: {"orientations": f"(?:{_ICON}|n)/(?:{_ICON}|n)", "office": "[gvf]", **_KEPT},
    Kind.TROOP: _KEPT,
    Kind.ORANGE: _ATTACK,
    Kind.BLACK: _ATTACK,
    Kind.HEADLINE: {"strife": "s[a-z0-9]{2}", "regime": f"=?{_REGIME}", "trend": "[+-]"},
    Kind.TOPPLE: {"modifiers": f"d(?:{_REGIME}[+-][0-9]|n)", "trend": "[+-]"},
}
"""For each kind, the keys that set each field. The first that matches is taken."""


def squeezed(line: str) -> str:
    """A line without its spaces, commas or capitals, none of which mean anything."""
    return re.sub(r"[\s,]", "", line.lower())


def marks(keys: str, patterns: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each field that `keys` set, with the keys that set it. An n, for "nothing", sets none."""
    for match in re.finditer("|".join([*(f"(?P<{field}>{each})" for field, each in patterns.items()), ".+?"]), keys):
        if match.lastgroup:
            yield match.lastgroup, match[0]
        elif match[0] != "n":
            raise WrongKeys(_words("unknown-key", keys=keys[match.start() :][:12]))


def read_keys(face: CardFace, keys: str, patterns: Mapping[str, str], colours: Sequence[str] = ()) -> Entry:
    """`face` with all that `keys` say."""
    fields = dict(vars(face))
    said: dict[str, object] = {}
    for field, mark in marks(keys, patterns):
        value = _value(field, mark, fields.get(field), colours)
        if (
            field in ("regime", "trend", "office", "named", "targets", "strife", "orientations")
            and said.get(field, value) != value
        ):
            raise WrongKeys(_words("twice", keys=mark))
        said[field] = value
        if field not in ("name", "x_is_zero"):
            fields[field] = value
    if "x_is_zero" in said:
        fields["has_x"] = True
    if fields["orientations"] and fields["prestige"]:
        raise WrongKeys(_words("sides-and-icons"))
    return Entry(CardFace(**fields), "x_is_zero" in said, "name" in said)


def _value(field: str, mark: str, so_far: Any, colours: Sequence[str]) -> object:
    match field:
        case "prestige" | "during_toppling":
            return dict(Counter(so_far) + Counter([by_key(Prestige)[mark[-1]]]))
        case "regime":
            return by_key(Regime)[mark[-1]]
        case "orientations":
            return tuple(by_key(Prestige).get(key, "none") for key in mark.split("/"))
        case "office":
            return OFFICES["gvf".index(mark)]
        case "hits":
            return tuple(dict.fromkeys([*so_far, by_key(TABLEAU_KINDS).get(mark, HACENDADO)]))
        case "adds_unrest":
            return so_far + 1
        case "targets":
            return EVERY_TARGET if mark == "v" else int(mark)
        case "named":
            return by_key(NamedCard)[mark[-1]]
        case "trend":
            return by_key(Trend)[mark]
        case "modifiers":
            return {} if mark == "dn" else {**(so_far or {}), by_key(Regime)[mark[1]]: int(mark[2:])}
        case "strife":
            by_initial = {key: colour for colour, key in colour_keys(colours).items()}
            if mark[1] == mark[2] or not set(mark[1:]) <= set(by_initial):
                raise WrongKeys(_words("two-colours", keys=listed(by_initial, "or")))
            return by_initial[mark[1]], by_initial[mark[2]]
    return True


def parse(line: str, kinds: Sequence[Kind], colours: Sequence[str]) -> Entry:
    """The kind's key may be left out when there is only one kind."""
    keys = squeezed(line)
    kind = by_key(kinds).get(keys[:1])
    if not (kind or (keys and len(kinds) == 1)):
        raise WrongKeys(_words("kind-first", keys=listed(by_key(kinds), "or")))
    kind, rest = (kind, keys[1:]) if kind else (kinds[0], keys)
    entry = read_keys(CardFace(kind=kind, prestige={}), rest, PATTERNS[kind], colours)
    face = entry.face
    needs_no_target = face.by_text or entry.x_is_zero or face.named is NamedCard.CIENTIFICOS or "n" in rest
    if "hits" in PATTERNS[kind] and not (face.hits or needs_no_target):
        raise WrongKeys(_words("hits-what"))
    if face.hits == (HACENDADO,) and face.targets != 1:
        raise WrongKeys(_words("only-you"))
    return entry


def legend(kind: Kind, colours: Sequence[str], only: Iterable[str] | None = None) -> list[KeyRow]:
    """The keys for one kind, or for `only` some of its fields."""
    section, wanted = catalogue()["card-line"], set(PATTERNS[kind] if only is None else only)
    labels = section["labels"] | {
        "prestige": [[type_.key, type_.label] for type_ in Prestige],
        "regime": [[regime_keys(each, kind), each.label] for each in Regime],
        "trend": [[trend.key, trend.label] for trend in Trend],
        "strife": _strife_keys(colours) if "strife" in wanted else [],
    }
    rows = []
    for heading, *fields in section["rows"]["attack" if "hits" in PATTERNS[kind] else kind]:
        if keys := [key for field in fields if field in wanted for key in labels[field]]:
            rows.append(KeyRow(heading, keys))
    return rows


def regime_keys(regime: Regime, kind: Kind) -> str:
    """A Regime's key, after an = only where that key already means something else."""
    field, _ = next(marks(regime.key, PATTERNS[kind] | {"regime": _KEPT["regime"]}))
    return regime.key if field == "regime" else f"={regime.key}"


def legend_so_far(line: str, kinds: Sequence[Kind], colours: Sequence[str], *, teaching: bool = False) -> list[KeyRow]:
    """The keys that can follow `line`. Only a card that is being taught needs to say that it has an X."""
    keys = squeezed(line)
    if not (kind := kinds[0] if len(kinds) == 1 else by_key(kinds).get(keys[:1])):
        return [KeyRow("", [[each.key, each.label] for each in kinds])]
    if "named" in PATTERNS[kind] and keys.endswith("s"):
        return _named_cards_legend()
    return legend(kind, colours, set(PATTERNS[kind]) - {"name" if teaching else "has_x"})


def whole_legend(kinds: Sequence[Kind], colours: Sequence[str]) -> list[KeyRow]:
    rows = []
    for kind in kinds:
        rows.append(KeyRow("", [[kind.key, kind.label]]))
        if kind is not Kind.ORANGE:  # Black follows, with the same keys
            rows += legend(kind, colours)
        if kind is Kind.BLACK:
            rows += _named_cards_legend()
    return rows


def _named_cards_legend() -> list[KeyRow]:
    return [KeyRow("", [[f"s{card.key}", card.label] for card in NamedCard])]


def _strife_keys(colours: Sequence[str]) -> list[list[str]]:
    keys = colour_keys(colours)
    first, second = colours[:2]
    example = [f"s{keys[first]}{keys[second]}", _words("strife-example", first=first, second=second)]
    return [example, *([key, colour] for colour, key in keys.items())]


def _words(name: str, **values: object) -> str:
    return str(catalogue()["card-line"][name]).format(**values)
