"""For a refused line, a line close to it that works. The player decides whether it is what was meant."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches

from diaz_assist.language.forms import Form
from diaz_assist.language.reader import next_words, read
from diaz_assist.language.refusals import Refusal, Span
from diaz_assist.language.tokens import plain, tokens_of
from diaz_assist.language.vocabulary import words

LONGEST_NAME = 6  # words


def suggestion(forms: Sequence[Form], text: str, span: Span | None) -> str:
    """Empty if there is none."""
    for line in _candidates(forms, text, span) if span else ():
        with suppress(Refusal):
            if read(forms, line).keys() - {"verb", "name", "note"}:  # a name or a note could be anything
                return line
    return ""


def _candidates(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    before, word, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    expected = next_words(forms, before)
    yield from (before + each + after for each in get_close_matches(plain(word), expected, n=2, cutoff=0.78))
    tokens = tokens_of(text)
    name = tokens[1:] if tokens[0].number is not None else tokens
    # A line that starts with a word of the game, in small letters, is unlikely to start with a name.
    if name and (span[0] <= name[0].start or text[name[0].start].isupper()):
        ends = (token.end for token in name[:LONGEST_NAME] if token.end >= span[0] - 2)
        yield from (f"{text[:end].rstrip(',')}: {text[end:].lstrip(', ')}" for end in ends)
    yield from (f"{verb} {text}" for verb in words()["forgotten-verbs"])
