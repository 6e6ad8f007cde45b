"""Made-up values for a message's fields, from their annotations."""

from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses.attack import STRAWMAN_KINDS
from diaz_assist.core.clauses.ties import KIND_ORDER, Group, Search
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.market import ROWS, Slot
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.core.rulebook.terms import Kind, NamedCard, Prestige, Side
from tests.support.named_facts import his, lay_out, yours

CARDS = [
    yours(1, "enterprise", cubes=2),
    his(2, "enterprise", prestige={"loyalty": 1}, unrest=1, cubes=1, extorted=True),
    his(3, "troop", on=1),
    his(4, "partner", office="General", ability="+1 firepower"),
]
GROUPS = [*(Group(Side.YOU, kind) for kind in KIND_ORDER), *(Group(Side.DIAZ, kind) for kind in STRAWMAN_KINDS)]
KNOWN = {
    bool: [True, False],
    int: [2, 1],
    str: ["white", "blue"],
    NoneType: [None],
    CardInPlay: CARDS,
    CardFace: [
        CardFace(kind=Kind.PARTNER, prestige={Prestige.COMMAND: 1}),
        CardFace(kind=Kind.TROOP),
        *(CardFace(kind=Kind.BLACK, named=named) for named in NamedCard),
    ],
    Table: [lay_out(*CARDS).table],
    Slot: [Slot(row, 2) for row in ROWS],
    Group: GROUPS,
    Switches: [standard()],
    Search: [Search(clause, GROUPS) for clause in get_args(get_type_hints(Search)["clause"])],
}


def descendants(class_):
    """The product's classes below `class_`."""
    found = {each for child in class_.__subclasses__() for each in (child, *descendants(child))}
    ours = (each for each in found if each.__module__.startswith("diaz_assist."))
    return sorted(ours, key=lambda each: (each.__module__, each.__name__))


def samples(type_):
    """Some values of `type_`, of which the first is an ordinary one."""
    origin, arguments = get_origin(type_), get_args(type_)
    if type_ in KNOWN:
        return KNOWN[type_]
    if origin is Literal:
        return list(arguments)
    if origin is Annotated:
        return samples(arguments[0])
    if origin in (Union, UnionType):
        return [value for each in arguments for value in samples(each)]
    if origin in (dict, Mapping):
        return [{samples(arguments[0])[0]: samples(arguments[1])[0]}]
    if origin is tuple and ... not in arguments:
        return [tuple(samples(each)[0] for each in arguments)]
    if origin in (Sequence, list, tuple, set, frozenset):
        items, make = samples(arguments[0]), list if origin is Sequence else origin
        return [make(items[:2]), make(items[:3]), *(make([item]) for item in items)]
    class_ = origin or type_
    if issubclass(class_, Enum):
        return list(class_)
    if issubclass(class_, Message) and not has_entry(class_) and (below := descendants(class_)):
        return instances(next(each for each in below if has_entry(each)))[:1]
    return instances(class_)


def instances(class_):
    """An ordinary message or named tuple, then one for each other sample of each field."""
    hints = get_type_hints(class_)
    names = class_.field_names if issubclass(class_, Message) else hints
    values = {name: samples(hints[name]) for name in names}
    first = {name: each[0] for name, each in values.items()}
    return [class_(**first), *(class_(**first | {name: value}) for name in values for value in values[name][1:])]


def has_entry(class_):
    return class_ is not Message and class_.__name__ in catalogue().get(class_.section, {})
