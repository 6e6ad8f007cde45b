"""A card as it was entered: its face, and what holds only this time."""

from typing import NamedTuple

from diaz_assist.core.cards.description import SEPARATOR, describe_face, noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, faults
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import HACENDADO, NamedCard
from diaz_assist.language.refusals import NotHere, Unfinished


class Entry(NamedTuple):
    face: CardFace
    x: int | None = None  # what its X is now, if that was said
    wants_name: bool = False
    from_deck: bool = False
    in_words: bool = False  # so it is the whole card, with any name
    not_needed: tuple[str, ...] = ()
    is_kind_assumed: bool = False
    targets_are_x: bool = False  # so its count of targets holds only this time
    starts_toppling: bool | None = None
    cubes: int | None = None  # these two only on a card of yours
    unrest: int = 0

    @property
    def x_is_zero(self) -> bool:
        return self.x == 0

    @property
    def x_is_open(self) -> bool:
        """X is a fact of the table, so the deck cannot say what it is."""
        return self.from_deck and self.face.has_x

    def for_deck(self, number: int) -> CardFace:
        """With its X at 0 a card does nothing, so what was left untyped may still be printed on it."""
        face, unknown = self.face, list(self.face.unknown)
        if self.x_is_zero and not face.by_text and face.named is not NamedCard.CIENTIFICOS:
            if not face.hits:
                unknown.append("hits")
            if face.hits != (HACENDADO,) and not (face.adds_unrest or face.removes):
                unknown += ["adds_unrest", "removes"]
        return face.model_copy(update={"number": number, "unknown": tuple(dict.fromkeys(unknown))})


def require_target(entry: Entry, *, hits_nothing: bool) -> None:
    """An Orange or Black card must say what it hits, unless that cannot matter."""
    face = entry.face
    needs_none = hits_nothing or face.by_text or entry.x_is_zero or face.named is NamedCard.CIENTIFICOS
    if face.kind in FACTS["hits"].kinds and not (face.hits or needs_none):
        raise Unfinished.saying("hits-what")
    if face.hits == (HACENDADO,) and face.targets != 1:
        raise NotHere.saying("only-you")


def require_lasting_targets(entry: Entry) -> None:
    """The deck holds one count of targets, which would be wrong once X has changed."""
    if entry.targets_are_x and not entry.face.by_text:
        raise NotHere.saying("x-targets")


def check_entry(entry: Entry) -> None:
    """The checks that guard a card on every other way in."""
    if fault := next(faults(entry.face, needs_number=False), None):
        raise NotHere.saying(
            "impossible", fact=noun(fault.field) if fault.field in FACTS else fault.field, cause=fault.cause
        )


def describe_entry(entry: Entry) -> str:
    parts = [describe_face(entry.face), *x_in_words(entry.x)]
    if entry.is_kind_assumed:
        parts.append(say("reading", "assumed", kind=entry.face.kind.label))
    if entry.starts_toppling is not None:
        parts.append(say("reading", "starts" if entry.starts_toppling else "declines"))
    if entry.not_needed:
        parts.append(say("reading", "not-needed", words=", ".join(entry.not_needed)))
    return SEPARATOR.join(parts)


def x_in_words(x: int | None) -> list[str]:
    return [] if x is None else [say("reading", "x-is" if x >= 0 else "x-is-not-zero", x=x)]
