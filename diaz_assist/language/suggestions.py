"""For a refused line, a line close to it that works. The player decides whether it is what was meant."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice

from diaz_assist.language.forms import ONLY, VERB, Form
from diaz_assist.language.reader import next_words, read
from diaz_assist.language.refusals import Refusal, Span
from diaz_assist.language.tokens import in_quotes, plain, tokens_of
from diaz_assist.language.vocabulary import words
from diaz_assist.text import listed, printable

LONGEST_NAME = 6  # words
MOST_TRIED = 8


def advice(forms: Sequence[Form], text: str, span: Span | None) -> str:
    """Empty if nothing like `text` works."""
    if not span:
        return ""
    for sentence, lines, most in (("did-you-mean", _mended, 1), ("go-on", _finished, 2), ("so-far", _shortened, 1)):
        if found := list(islice((line for line in lines(forms, text, span) if _works(forms, line)), most)):
            return str(words()["refusals"][sentence].format(line=printable(listed(found, words()["or"]))))
    return ""


def _works(forms: Sequence[Form], line: str) -> bool:
    try:
        return read(forms, line).keys() - {VERB, ONLY} not in ({"name"}, {"note"})  # those could be anything
    except Refusal:
        return False


def _mended(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    """With a word spelt right, a name marked, or a verb in front."""
    before, word, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    expected = next_words(forms, before)
    yield from (before + each + after for each in get_close_matches(plain(word), expected, n=2, cutoff=0.75))
    tokens = tokens_of(text)
    words_ = tokens[1:] if tokens[0].number is not None else tokens
    # A line that starts with a word of the game, in small letters, is unlikely to start with a name.
    if words_ and (span[0] <= words_[0].start or text[words_[0].start].isupper()):
        ends = (token.end for token in words_[:LONGEST_NAME] if token.end >= span[0] - 2)
        yield from (f"{text[:end].rstrip(',')}: {text[end:].lstrip(', ')}" for end in ends)
    if name := re.match(rf"([A-ZÀ-Ý][^\s,]*\s*){{1,{LONGEST_NAME}}}", text[span[0] :]):
        yield f"{before.rstrip()} {in_quotes(name[0].strip())} {text[span[0] + name.end() :]}".strip().replace(
            " ,", ","
        )
    yield from (f"{verb} {text}" for verb in words()["forgotten-verbs"])
    if not before and word[0].isupper():
        yield f"{words()['before-a-name']} {text}"


def _finished(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    return (f"{text.rstrip()} {word}" for word in next_words(forms, f"{text} ")[:MOST_TRIED])


def _shortened(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    ends = [
        token.end
        for token in tokens_of(text)
        if token.end <= span[0] and token.word[1:] and token.word != words()["and"]
    ]
    for line in (text[:end] for end in reversed(ends[-MOST_TRIED:])):
        if _works(forms, line) and "card" not in read(forms, line):  # the rest may have changed what happens to it
            yield line
