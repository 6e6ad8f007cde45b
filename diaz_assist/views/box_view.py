"""The deck as a box that is being taught: how far that has got, and what each card still lacks."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from diaz_assist.core.cards.description import describe_face, noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, facts_of
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.deck.box import BOX, Box, runs, still_asked
from diaz_assist.text import capital, folded, listed
from diaz_assist.views import listing
from diaz_assist.views.blocks import KEY, LOUD, QUIET, Paragraph, Span

_say = partial(say, "card-stack")
MOST_RUNS = 6


class BoxProgress(NamedTuple):
    known: int
    box: int
    known_of: str
    missing: str  # each sentence is empty if it would name no card
    unfinished: str


def progress(box: Box, most_runs: int = MOST_RUNS) -> BoxProgress:
    """Numbers are given in runs, such as 5-9."""
    return BoxProgress(
        box.known,
        BOX,
        _say("known-of", count=box.known, box=BOX),
        _with_numbers("missing", box.missing, most_runs),
        _with_numbers("unfinished", box.unfinished, most_runs),
    )


def box_lines(box: Box) -> Iterator[Paragraph]:
    words = progress(box)
    yield Paragraph(words.known_of, LOUD)
    yield from (Paragraph(each, QUIET) for each in (words.missing, words.unfinished) if each)


def _with_numbers(sentence: str, numbers: list[int], most_runs: int) -> str:
    each = [str(first) if first == last else f"{first}-{last}" for first, last in runs(numbers)]
    return _say(sentence, numbers=", ".join([*each[:most_runs], "…"] if each[most_runs:] else each)) if each else ""


class ShownCard(NamedTuple):
    number: int
    name: str
    kind: str
    facts: str
    still_asked: str


def shown(face: CardFace) -> ShownCard:
    facts = describe_face(face, only=FACTS, brief=True)
    return ShownCard(face.number, face.name, face.kind.label, facts, _what_it_lacks(face))


def as_ticked(face: CardFace, lead: str) -> Paragraph:
    """A card that has just been given on the pad, where all that it does not have was in view."""
    lacks = [Span(f". {sentence}", KEY)] if (sentence := _what_it_lacks(face)) else []
    return Paragraph((Span(describe_face(face, brief=True)), *lacks), lead=lead)


def _what_it_lacks(face: CardFace) -> str:
    nouns = [noun(each) for each in still_asked(face)]
    return _say("lacks", facts=listed(nouns)) if nouns else ""


def details(face: CardFace) -> list[tuple[str, str]]:
    """Each fact that it can have, by the name that the player knows it under, and its value."""

    def has_a_place(name: str) -> bool:
        basis = FACTS[name].needs
        return name not in ("number", "kind") and bool(not basis or getattr(face, basis) or getattr(face, name))

    names = filter(has_a_place, facts_of(face.kind))
    return [(capital(noun(name)), listing.fact_in_words(face, name)) for name in names]


def found(cards: Sequence[CardFace], wanted: str) -> list[CardFace]:
    """By number or name, or else by what is printed, since a box is mostly taught without names."""
    called, words = {face.number for face in listing.called(cards, wanted)}, _words(wanted)

    def shows_them(face: CardFace) -> bool:
        printed = _words(describe_face(face, brief=True))
        return all(any(each.startswith(word) for each in printed) for word in words)

    is_worded = any(not word.isdigit() for word in words)
    return [face for face in cards if face.number in called or (is_worded and shows_them(face))]


def _words(text: str) -> set[str]:
    return set(map(folded, text.split())) - {""}
