"""For a refused line, a line close to it that works. The player decides whether it is what was meant."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice, takewhile

from diaz_assist.language.forms import ONLY, VERB, Form
from diaz_assist.language.reader import next_words, read
from diaz_assist.language.refusals import Refusal, Span
from diaz_assist.language.tokens import COMMA, Token, in_quotes, plain, tokens_of
from diaz_assist.language.vocabulary import words
from diaz_assist.text import listed, printable

LONGEST_NAME = 6  # words
MOST_TRIED = 8


def advice(forms: Sequence[Form], text: str, span: Span | None) -> str:
    """Empty if nothing like `text` works."""
    if not span:
        return ""
    mended = [("did-you-mean", lines, 1) for lines in (_with_a_comma, _respelt, _with_name_marked, _with_a_verb)]
    for sentence, lines, most in (*mended, ("go-on", _finished, 2), ("so-far", _shortened, 1)):
        if found := list(islice((line for line in lines(forms, text, span) if _works(forms, line)), most)):
            return str(words()["refusals"][sentence].format(line=printable(listed(found, words()["or"]))))
    return ""


def _works(forms: Sequence[Form], line: str) -> bool:
    try:
        return read(forms, line).keys() - {VERB, ONLY} not in ({"name"}, {"note"})  # those could be anything
    except Refusal:
        return False


def _respelt(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    before, word, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    nearest = get_close_matches(plain(word), next_words(forms, before), n=2, cutoff=0.75)
    return (before + each + after for each in nearest)


def _with_name_marked(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    """With a colon after the words in front, or quotes round those with capitals."""
    tokens = tokens_of(text)
    in_front = list(takewhile(_could_be_in_a_name, tokens[1:] if tokens[0].number is not None else tokens))
    # A line that starts with a word of the game, in small letters, is unlikely to start with a name.
    if in_front and (span[0] <= in_front[0].start or text[in_front[0].start].isupper()):
        ends = (token.end for token in in_front[:LONGEST_NAME] if token.end >= span[0] - len(", "))
        yield from (f"{text[:end]}: {text[end:].lstrip(', ')}" for end in ends)
    rest = (token for token in tokens if token.start >= span[0])
    if not _is_inside_a_name(text, span) and (name := list(takewhile(lambda each: text[each.start].isupper(), rest))):
        yield text[: span[0]] + in_quotes(text[span[0] : name[-1].end]) + text[name[-1].end :]


def _is_inside_a_name(text: str, span: Span) -> bool:
    """Capitals mean nothing to the reader, but they do show that "Black Hand" is no Black card."""
    before = text[: span[0]].split()
    return bool(before) and before[-1][0].isupper() and before[-1].isalpha() and text[span[0]].isupper()


def _with_a_comma(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    """Or with a colon, after a word that has a capital as a name does."""
    before, rest = text[: span[0]].rstrip(), text[span[0] :]
    if text[span[0]].isupper():
        yield f"{text[: span[1]]}: {text[span[1] :].lstrip(', ')}".rstrip()
    yield f"{before}, {rest}"
    if before.split()[-1:] and before.split()[-1][0].isupper():
        yield f"{before}: {rest}"


def _could_be_in_a_name(token: Token) -> bool:
    return token.word != COMMA and token.number is None


def _with_a_verb(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    yield from (f"{verb} {text}" for verb in words()["forgotten-verbs"])
    if span[0] == 0 and text[0].isupper():
        yield f"{words()['before-a-name']} {text}"


def _finished(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    return (f"{text.rstrip()} {word}" for word in next_words(forms, f"{text} ")[:MOST_TRIED])


def _shortened(forms: Sequence[Form], text: str, span: Span) -> Iterator[str]:
    ends = [
        token.end
        for token in tokens_of(text)
        if token.end <= span[0] and token.word[1:] and token.word != words()["and"]
    ]
    for line in () if _is_inside_a_name(text, span) else (text[:end] for end in reversed(ends[-MOST_TRIED:])):
        if _works(forms, line) and "card" not in read(forms, line):  # the rest may have changed what happens to it
            yield line
