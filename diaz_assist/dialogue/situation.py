"""The situation file: a table and one thing to decide."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Self

from pydantic import BeforeValidator, StrictBool, StrictInt, ValidationInfo, field_validator, model_validator

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import facts_of, faults
from diaz_assist.core.rulebook.market import COSTS
from diaz_assist.core.rulebook.record import Count
from diaz_assist.core.rulebook.spelling import BadValue, HandWritten, match_word, word_from
from diaz_assist.core.rulebook.terms import (
    ATTACK_KINDS,
    HACENDADO,
    MARKET_KINDS,
    NO_FACTION,
    TABLEAU_KINDS,
    Kind,
    NamedCard,
    Prestige,
    Regime,
)
from diaz_assist.text import listed


def _prestige_types(table: object) -> object:
    if not isinstance(table, dict):
        return table
    icons = {}
    for key, points in table.items():
        try:
            type_ = match_word(key, Prestige, "a Prestige type")
        except BadValue as bad:
            raise BadValue(key, points, f'"{key[:80]}" {bad.cause}') from bad
        if type_ in icons:
            raise BadValue(key, points, f"{type_} is given twice")
        icons[type_] = points
    return icons


def _colour(*others: str) -> BeforeValidator:
    """Makes a field take a colour of the house rules, which are the validation's context, or one of `others`."""
    return BeforeValidator(
        lambda value, info: match_word(value, (*info.context.strife.factions, *others), "a Faction colour")
    )


def _one_listed(noun: str, value: object, info: ValidationInfo) -> str:
    """A word of the house rules' list that is named like its field. A mistake is shown the whole list."""
    assert info.context and info.field_name
    known = getattr(info.context.targets, info.field_name)
    try:
        return match_word(value, known, noun)
    except BadValue as bad:
        raise BadValue("", value, f"is not {noun}; use {listed(known, 'or')} (--rules FILE can change them)") from bad


def _target(value: object) -> object:
    if type(value) is int:
        return value
    if isinstance(value, str) and not value.strip().isdigit():
        return match_word(value, [HACENDADO], f'a card number or "{HACENDADO}"')
    raise BadValue("", value, f'must be a card number, without quotes, or "{HACENDADO}"')


def _pair(values: list[str]) -> list[str]:
    if len(values) != 2:
        raise BadValue("", values, "must list exactly two")
    return values


Points = Annotated[dict[Prestige, Count], BeforeValidator(_prestige_types)]
RegimeName = Annotated[Regime, word_from(Regime, "a Regime")]


class Placed(HandWritten):
    """Where an Enterprise is and what it is, or where another card can go."""

    districts: list[Annotated[str, BeforeValidator(partial(_one_listed, "a district"))]] = []
    enterprise_types: list[Annotated[str, BeforeValidator(partial(_one_listed, "a type of Enterprise"))]] = []

    @model_validator(mode="after")
    def _could_be_a_card(self) -> Self:
        """The checks on any card. A key that its kind cannot have is ignored, and `targets` here are other cards."""
        written = self.model_dump(mode="json")
        facts = {name: value for name in facts_of(Kind(written["kind"])) if (value := written.get(name))}
        for name, value in facts.items():
            if isinstance(value, dict):
                facts[name] = {type_: count for type_, count in value.items() if count}
            elif isinstance(value, list) and name != "orientations":
                facts[name] = list(dict.fromkeys(value))
        facts.pop("targets", None)
        if "orientations" in facts:  # they decide, whichever side happens to be up
            facts.pop("prestige", None)
        for fault in faults(CardFace(**facts), needs_number=False):
            raise BadValue(fault.field, written[fault.field], fault.cause)
        return self


class TableCard(Placed):
    number: Count
    kind: Annotated[Kind, word_from(TABLEAU_KINDS, "a kind of card in a tableau")]
    name: str = ""
    cubes: Count = 0
    unrest: Count = 0
    prestige: Points = {}
    during_toppling: Points = {}
    faction: Annotated[str, _colour(NO_FACTION)] = NO_FACTION


class You(HandWritten):
    prestige: Points = {}
    cards: list[TableCard] = []


class Diaz(HandWritten):
    grudge: Points = {}
    cards: list[TableCard] = []


class Offer(HandWritten):
    number: Count
    cost: Count = 0

    @field_validator("cost")
    @classmethod
    def _a_column(cls, cost: int) -> int:
        if cost not in COSTS:
            raise BadValue("", cost, f"is not a Market cost; use {listed(map(str, COSTS), 'or')}")
        return cost


class Bought(Placed):
    kind: Annotated[Kind, word_from(MARKET_KINDS, "a kind of card")]
    number: Count | None = None
    name: str = ""
    prestige: Points = {}
    slave_revolt: StrictBool = False
    orientations: list[Annotated[str, word_from([*Prestige, "none"], 'a Prestige type or "none"')]] = []
    regime: RegimeName | None = None
    targets: list[Annotated[int | str, BeforeValidator(_target)]] = []
    hits: list[Annotated[str, word_from([*TABLEAU_KINDS, HACENDADO], "a kind of target")]] = []
    x: Count | None = None
    named: Annotated[str, word_from(NamedCard, "a named card")] = ""
    market: list[Offer] = []

    @field_validator("orientations")
    @classmethod
    def _two_sides(cls, sides: list[str]) -> list[str]:
        return sides and _pair(sides)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        for key, fits, owner in (
            ("slave_revolt", self.kind is Kind.ENTERPRISE, "an Enterprise"),
            ("orientations", self.kind is Kind.PARTNER, "a Partner"),
            ("named", self.kind in ATTACK_KINDS, "an Orange or Black card"),
            ("hits", self.kind in ATTACK_KINDS, "an Orange or Black card"),
            ("market", self.named == NamedCard.CIENTIFICOS, 'named = "cientificos"'),
        ):
            if getattr(self, key) and not fits:
                raise BadValue(key, self.model_dump(mode="json")[key], f"goes only with {owner}")
        if self.hits and "targets" in self.model_fields_set:
            raise BadValue("hits", self.hits, "cannot go with targets: give one or the other")
        return self


class Strife(HandWritten):
    factions: list[Annotated[str, _colour()]]

    @field_validator("factions")
    @classmethod
    def _two_colours(cls, colours: list[str]) -> list[str]:
        if len(set(_pair(colours))) < 2:
            raise BadValue("", colours, "must be two different colours")
        return colours


class Toppling(HandWritten):
    modifier: StrictInt = 0


class Situation(HandWritten):
    regime: RegimeName
    you: You = You()
    diaz: Diaz = Diaz()
    bought: Bought | None = None
    strife: Strife | None = None
    toppling: Toppling | None = None

    @property
    def implies_targets(self) -> bool:
        """Whether to work `targets` out from districts and types. If the file gives none of those, there are none."""
        if not self.bought or "targets" in self.bought.model_fields_set:
            return False
        cards = [self.bought, *self.you.cards, *self.diaz.cards]
        return any(card.model_fields_set & {"districts", "enterprise_types", "hits"} for card in cards)

    def _numbers(self) -> Iterator[tuple[str, int]]:
        lists: dict[str, Sequence[TableCard | Offer]] = {"you.cards": self.you.cards, "diaz.cards": self.diaz.cards}
        lists["bought.market"] = self.bought.market if self.bought else []
        for key, cards in lists.items():
            yield from ((f"{key}[{place}].number", card.number) for place, card in enumerate(cards, 1))
        if self.bought and self.bought.number is not None:
            yield "bought.number", self.bought.number

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        given = [f"[{name}]" for name in ("bought", "strife", "toppling") if getattr(self, name)]
        if len(given) != 1:
            found = listed(given) if given else "none"
            raise BadValue("", None, f"needs exactly one of [bought], [strife] and [toppling], but has {found}")
        first: dict[int, str] = {}
        for key, number in self._numbers():
            if first.setdefault(number, key) != key:
                raise BadValue(key, number, f"is repeated: {first[number]} has it too")
        open_targets = {card.number for card in self.you.cards + self.diaz.cards} | {HACENDADO}
        named: set[int | str] = set()
        for target in self.bought.targets if self.bought else ():
            if target not in open_targets:
                raise BadValue(
                    "bought.targets", target, "is not on the table: no card in either tableau has that number"
                )
            if target in named:
                raise BadValue("bought.targets", target, "is repeated")
            named.add(target)
        return self
