"""Regimes, Prestige types and kinds of card."""

from collections.abc import Mapping
from enum import StrEnum

from diaz_assist.model.rulebook import page
from diaz_assist.text import listed


class Term(StrEnum):
    @property
    def label(self) -> str:
        return self.value.title()

    @property
    def key(self) -> str:
        return self.value[0]


class Prestige(Term):
    LOYALTY = "loyalty"
    OUTRAGE = "outrage"
    COMMAND = "command"
    REVOLUTION = "revolution"


class Regime(Term):
    PAX = "pax-porfiriana"
    INTERVENTION = "us-intervention"
    MARTIAL_LAW = "martial-law"
    ANARCHY = "anarchy"

    @property
    def label(self) -> str:
        return str(page("regimes")[self]["name"])

    @property
    def counts(self) -> Prestige:
        return Prestige(page("regimes")[self]["counts"])


class Kind(Term):
    ENTERPRISE = "enterprise"
    PARTNER = "partner"
    TROOP = "troop"
    ORANGE = "orange"
    BLACK = "black"
    HEADLINE = "headline"
    TOPPLE = "topple"
    REVOLT = "revolt"  # what an Enterprise becomes after its Slave Revolt

    @property
    def key(self) -> str:
        return "x" if self is Kind.TOPPLE else self.value[0]


class Side(Term):
    DIAZ = "diaz"
    YOU = "you"

    @property
    def whose(self) -> str:
        return "his" if self is Side.DIAZ else "your"


MARKET_KINDS = tuple(kind for kind in Kind if kind is not Kind.REVOLT)
TABLEAU_KINDS = (Kind.ENTERPRISE, Kind.PARTNER, Kind.TROOP)


def icons_in_words(icons: Mapping[Prestige, int]) -> str:
    parts = [f"{icons[type_]} {type_.label}" for type_ in Prestige if icons.get(type_)]
    return listed(parts) if parts else "no Prestige"
