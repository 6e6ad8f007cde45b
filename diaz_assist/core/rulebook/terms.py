"""The game's own terms: Regimes, Prestige types, kinds of card and the two sides."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from diaz_assist.core.rulebook.catalogue import catalogue, page, say
from diaz_assist.text import listed


class Term(StrEnum):
    """A value that the catalogue gives a label."""

    @property
    def label(self) -> str:
        return label_of(self)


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
    def counts(self) -> Prestige:
        """The type that a Toppling counts under it."""
        return Prestige(page("regimes")[self])


class Kind(Term):
    ENTERPRISE = "enterprise"
    PARTNER = "partner"
    TROOP = "troop"
    ORANGE = "orange"
    BLACK = "black"
    HEADLINE = "headline"
    TOPPLE = "topple"
    REVOLT = "revolt"  # what an Enterprise becomes after its Slave Revolt


class Side(Term):
    DIAZ = "diaz"
    YOU = "you"


class Trend(Term):
    """What a Headline or Topple shows."""

    BULL = "bull"
    BEAR = "bear"


class NamedCard(Term):
    """The Orange and Black cards that the solo rules single out."""

    CIENTIFICOS = "cientificos"
    MORMON_LUMBER = "mormon-lumber"
    SHERMAN_ANTITRUST_ACT = "sherman-antitrust-act"
    CREELS_LAND_LAW = "creels-land-law"
    DISOBEDIENCE_OF_THE_GENERALS = "disobedience-of-the-generals"


MARKET_KINDS = tuple(kind for kind in Kind if kind is not Kind.REVOLT)
TABLEAU_KINDS = (Kind.ENTERPRISE, Kind.PARTNER, Kind.TROOP)
ATTACK_KINDS = (Kind.ORANGE, Kind.BLACK)
GENERAL = "General"
OFFICES = (GENERAL, "Governor", "Federal Court")
NO_FACTION = "none"
HACENDADO = "hacendado"  # you yourself, as a target


def phrase(name: str, **values: object) -> str:
    """One of the catalogue's phrases for describing a card."""
    return say("phrases", name, **values)


def label_of(word: str) -> str:
    """How the screen shows a term. One that only house rules know is shown as they spell it."""
    return str(catalogue()["terms"].get(word) or word.replace("-", " "))


def one_of_in_words(terms: Iterable[str]) -> str:
    """As in "an Enterprise" or "a Mine or Bank"."""
    noun = listed(map(label_of, terms), phrase("or"))
    return phrase("an" if noun[0].lower() in "aeiou" else "a", noun=noun)


def icons_in_words(icons: Mapping[Prestige, int]) -> str:
    parts = [f"{icons[type_]} {type_.label}" for type_ in Prestige if icons.get(type_)]
    return listed(parts) if parts else phrase("no-prestige")
