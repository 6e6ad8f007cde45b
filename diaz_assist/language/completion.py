"""The words that can come next in a line, for its hint and for Tab."""

import re
from collections.abc import Callable, Sequence

from diaz_assist.language.reader import Offer
from diaz_assist.text import folded, shared_start

LONGEST_PHRASE = 3  # in words
OffersAfter = Callable[[str], Sequence[Offer]]


def _begun(offers_after: OffersAfter, typed: str) -> tuple[int, list[Offer]]:
    """Where the last word or phrase of `typed` starts, and the offers that it begins."""
    starts = [match.start() for match in re.finditer(r"[^\W_][\w'.]*", typed)][-LONGEST_PHRASE:]
    for start in starts if typed[-1:].isalpha() else ():
        begun = folded(typed[start:])
        offers = [each for each in offers_after(typed[:start]) if not each.is_example and _begins(each.word, begun)]
        if offers:
            return start, offers
    return len(typed), []


def _begins(offer: str, begun: str) -> bool:
    """A card can be begun by its name, after the his or your."""
    return folded(offer).startswith(begun) or (
        offer.startswith(("his ", "your ")) and _begins(offer.partition(" ")[2], begun)
    )


def next_words(offers_after: OffersAfter, typed: str) -> list[Offer]:
    """The words that finish the one being typed, or else the words that can follow it."""
    start, offers = _begun(offers_after, typed)
    is_whole = (
        any(folded(typed[start:]) in (folded(offer.word), offer.key) for offer in offers) or len(typed) - start == 1
    )
    if offers and not is_whole:
        return [offer._replace(is_likely=True) for offer in offers]
    return list(offers_after(typed))


def completed(offers_after: OffersAfter, typed: str) -> str:
    """`typed` with its last word finished, as far as the words that fit agree."""
    start, offers = _begun(offers_after, typed)
    fitting = list(dict.fromkeys(offer.word for offer in offers))
    if len(fitting) == 1:
        return f"{typed[:start]}{fitting[0]} "
    first, last = min(map(str.lower, fitting), default=""), max(map(str.lower, fitting), default="")
    shared = first[: shared_start(first, last)]
    return typed[:start] + shared if len(shared) > len(typed) - start else typed
