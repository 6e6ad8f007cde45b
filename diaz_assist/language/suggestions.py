"""For a refused line, a line that works and keeps all that was typed. The player decides whether it was meant."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice, takewhile

from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.language import forms
from diaz_assist.language.forms import THEN, Form, Slots
from diaz_assist.language.line import Line
from diaz_assist.language.names import end_of_name
from diaz_assist.language.reader import next_words, read
from diaz_assist.language.refusals import Refusal, Span
from diaz_assist.language.tokens import COMMA, in_quotes, plain, tokens_of, words_of
from diaz_assist.language.vocabulary import spellings_of, words
from diaz_assist.text import listed, printable

MOST_TRIED = 60  # lines, for one way of mending
MOST_SHOWN = 2


def advice(all_forms: Sequence[Form], text: str, refusal: Refusal) -> str:
    """Empty if no such line works."""
    return _Mending(all_forms, text, refusal.span).advice(refusal.cause) if refusal.span else ""


class _Mending:
    """No word is ever dropped, and a word of the game is never replaced."""

    def __init__(self, all_forms: Sequence[Form], text: str, span: Span) -> None:
        self._forms, self._text, self._known = all_forms, text, _vocabulary(all_forms)
        self._before, self._word, self._after = text[: span[0]], text[slice(*span)], text[span[1] :]

    def advice(self, cause: str) -> str:
        match cause:
            case "unknown":
                return (
                    self._say("did-you-mean", self._respelt(), most=1)
                    or self._say("did-you-mean", self._with_a_comma(), if_it=lambda told: THEN in told)
                    or self._say("did-you-mean", self._with_a_verb())
                    or self._as_a_name()
                )
            case "unfinished":
                return self._say("did-you-mean", self._with_a_verb()) or self._say("go-on", self._finished())
            case "two-readings":
                return self._say("did-you-mean", self._spelt_out())
            case "award-or-target":
                return self._say("if-an-award", self._with_a_comma())
            case "name-or-fact":
                as_name = self._say("if-in-the-name", self._with_quotes(), most=1)
                return ". ".join(filter(None, [as_name, self._say("if-a-fact", self._with_a_comma())]))
        return ""

    def _say(
        self, sentence: str, lines: Iterable[str], if_it: Callable[[Slots], bool] = bool, most: int = MOST_SHOWN
    ) -> str:
        """Shows the first `lines` that work, and differ in meaning."""
        found: list[tuple[Slots, str]] = []
        for line in islice(lines, MOST_TRIED):
            try:
                told = read(self._forms, line)
            except Refusal:
                continue
            if if_it(told) and all(told != earlier for earlier, _ in found) and len(found) < most:
                found.append((told, line))
        shown = printable(listed([line for _, line in found], words()["or"])) if found else ""
        return shown and str(words()["refusals"][sentence].format(line=shown))

    def _with(self, instead: str) -> str:
        return f"{self._before}{instead}{self._after}"

    def _respelt(self) -> Iterable[str]:
        if plain(self._word) in self._known:
            return ()
        return map(self._with, get_close_matches(plain(self._word), next_words(self._forms, self._before), cutoff=0.75))

    def _with_a_comma(self) -> Iterator[str]:
        yield f"{self._before.rstrip()}, {self._word}{self._after}"

    def _with_quotes(self) -> Iterator[str]:
        """Round the name that the word is in, which may have started at any earlier word."""
        line, at = Line(self._text, dict), len(tokens_of(self._before))
        end = line.token(end_of_name(line, at) - 1).end
        for token in reversed(line.tokens[: at + 1]):
            yield self._text[: token.start] + in_quotes(self._text[token.start : end]) + self._text[end:]

    def _with_a_verb(self) -> Iterable[str]:
        return (f"{each} {self._text}" for each in words()["forgotten-verbs"])

    def _finished(self) -> Iterable[str]:
        return (f"{self._text.rstrip()} {word}" for word in next_words(self._forms, f"{self._text} "))

    def _spelt_out(self) -> Iterator[str]:
        """The word in full or, if it is whole already, after one that settles it."""
        could_stand = next_words(self._forms, self._before)
        if plain(self._word) in self._known:
            return (self._with(f"{each} {self._word}") for each in could_stand if each in words()["settlers"])
        return (self._with(each) for each in could_stand if plain(each).startswith(plain(self._word)))

    def _as_a_name(self) -> str:
        """The words that mean nothing here could be a name: at the head of the line, or after a kind or a comma."""
        rest = self._word + self._after
        unknown = list(takewhile(lambda each: each.word.isalpha() and each.word not in self._known, tokens_of(rest)))
        if not unknown:
            return ""
        name, more = rest[: unknown[-1].end], rest[unknown[-1].end :]
        earlier = [token.word for token in tokens_of(self._before) if token.number is None]
        kinds = {spellings_of(kind)[0] for kind in MARKET_KINDS}
        marked = []
        if {COMMA, *kinds, *words()["whole"]}.isdisjoint(earlier):
            marked.append(f"{self._before}{name}: {more.lstrip(', ')}")
        elif earlier[-1] in (COMMA, *kinds):
            marked.append(f"{self._before}{in_quotes(name)}{more}")
        added = [] if earlier else [f"{words()['before-a-name']} {self._text}"]
        return self._say("if-a-name", marked, if_it=lambda told: "kind" in told) or self._say(
            "if-a-new-card", added, if_it=lambda told: "kind" in told and told.get("name") == name
        )


def _vocabulary(all_forms: Sequence[Form]) -> set[str]:
    """Every word that has a meaning in some line of these forms, and the everyday words."""
    known = {*words()["whole"], *words()["articles"], *words()["numbers"], *words()["not-in-a-name"]}
    for form in all_forms:
        for element in (each for phrase in (*form.leads, *form.phrases) for each in phrase.elements):
            known.update(element.words)
    types = {id(hole.type): hole.type for form in all_forms for hole in form.holes.values()}
    return known | {word for type_ in types.values() for each in _spellings(type_) for word in words_of(each)}


def _spellings(type_: forms.Type) -> Iterable[str]:
    match type_:
        case forms.Keyword():
            return (each for spellings in type_.spellings.values() for each in spellings)
        case forms.Pair():
            return *_spellings(type_.key), *_spellings(type_.value)
        case forms.Many():
            return _spellings(type_.item)
        case forms.OnTable():
            return (card.label for card in type_.cards)
    return ()
