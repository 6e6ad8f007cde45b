"""A line that is typed while facts are ticked. It can add to them or change one, and never drops one unsaid."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.language.descriptions import describe
from diaz_assist.language.forms import Form
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told

Read = Callable[[str], Told]


def as_one_line(ticks: Told, typed: str, forms: Sequence[Form], read: Read) -> str:
    """Raises `Refusal` if no line can say both."""
    line = _meaning(typed, read)
    if line and _is_about_something_else(line, ticks):
        return typed
    if not line and ticks.kind:
        line = _meaning(f"{ticks.kind}, {typed}", read)
    for both in _ways_to_join(ticks, typed, line, forms):
        told = _meaning(both, read)
        if told and told.said.keys() >= ticks.said.keys():
            return both
    if line:
        raise Refusal(say("pad", "line-and-ticks"))
    return typed  # the reader will say what is wrong with it


def _is_about_something_else(line: Told, ticks: Told) -> bool:
    """A command, a search of the deck, or another card."""
    is_another_kind = line.kind and ticks.kind and line.kind is not ticks.kind
    is_another_number = line.number and ticks.number and line.number != ticks.number
    return bool(line.verb != ticks.verb or line.found or is_another_kind or is_another_number)


def _ways_to_join(ticks: Told, typed: str, line: Told | None, forms: Sequence[Form]) -> Iterator[str]:
    """First the line after the ticks, where its icons add to theirs. Then its facts in the place of theirs."""
    if not (line and line.name):  # a name would swallow all that stood before it
        with suppress(LookupError):
            yield f"{describe(forms, ticks.slots())}, {typed}"
    if line:
        with suppress(LookupError):
            yield describe(forms, (ticks | line).slots())


def _meaning(text: str, read: Read) -> Told | None:
    try:
        return read(text)
    except Refusal:
        return None
