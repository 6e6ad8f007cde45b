"""For a refused line, a line that works and keeps all that was typed. The player decides whether it was meant."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import takewhile

from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.language import forms
from diaz_assist.language.forms import THEN, VERB, Form, Slots
from diaz_assist.language.line import Line
from diaz_assist.language.names import end_of_name
from diaz_assist.language.reader import next_words, read
from diaz_assist.language.refusals import Refusal, Span
from diaz_assist.language.table_forms import FIGURES
from diaz_assist.language.tokens import COMMA, in_quotes, plain, tokens_of, words_of
from diaz_assist.language.vocabulary import not_in_a_name, spellings_of, words
from diaz_assist.text import listed, printable

Check = Callable[[str], object]
"""Raises `Refusal` for a line that can be read, but that the game would not take."""
MOST_ENDINGS = 2  # with more ways to finish a line, any of them would be a guess
SHORTEST_SLIP = 4  # letters
LIKENESS = 0.8  # of a slip to its word. One wrong letter in four, as in done and none, is another word.


def advice(all_forms: Sequence[Form], text: str, refusal: Refusal, check: Check) -> str:
    """Empty if no such line works."""
    if not refusal.span:
        return ""
    mend = _Mending(all_forms, text, refusal.span, check)
    match refusal.cause:
        case "unknown":
            return (
                _say("did-you-mean", mend.respelt() or mend.as_two_moves() or mend.with_a_verb())
                or _say("if-a-name", mend.with_a_name_marked())
                or _say("if-a-new-card", mend.as_a_new_card())
            )
        case "unfinished":
            return _say("did-you-mean", mend.with_a_verb() or mend.as_a_card_number() or mend.finished())
        case "two-readings":
            return _say("did-you-mean", mend.spelt_out())
        case "award-or-target":
            return _say("if-an-award", mend.with_a_comma())
        case "name-or-fact" if quoted := mend.with_its_name_quoted():
            return ". ".join(filter(None, [_say("if-in-the-name", quoted), _say("if-a-fact", mend.with_a_comma())]))
    return ""


def _say(sentence: str, lines: Sequence[str]) -> str:
    return words()["refusals"][sentence].format(line=printable(listed(lines, words()["or"]))) if lines else ""


class _Mending:
    """Each way of mending gives the lines that work. Only a filler is dropped, and only an unknown word replaced."""

    def __init__(self, all_forms: Sequence[Form], text: str, span: Span, check: Check) -> None:
        self._forms, self._text, self._check = all_forms, text, check
        self._before, self._word, self._after = text[: span[0]], text[slice(*span)], text[span[1] :]
        self._known = _vocabulary(all_forms)

    def respelt(self) -> list[str]:
        if plain(self._word) in self._known or len(self._word) < SHORTEST_SLIP:
            return []
        nearest = get_close_matches(plain(self._word), next_words(self._forms, self._before), cutoff=LIKENESS)
        return self._working(map(self._with, nearest))[:1]

    def spelt_out(self) -> list[str]:
        """Each reading of the word: in full or, if it is whole already, after a word that settles it."""
        if plain(self._word) in self._known:
            return self._working(self._with(f"{each} {self._word}") for each in words()["settlers"])
        return self._working(map(self._with, next_words(self._forms, self._before + self._word)))

    def with_a_comma(self, must: Callable[[Slots], bool] = bool) -> list[str]:
        """Before the word, in place of any filler that joined it to the rest."""
        before = self._before.rstrip().removesuffix(f" {words()['and']}")
        word = self._word.removeprefix(f"{words()['with']} ")
        return self._working([f"{before}, {word}{self._after}"], must)

    def as_two_moves(self) -> list[str]:
        """Within one card, or straight after its name, a comma could change what the words mean."""

        def is_two_moves(slots: Slots) -> bool:
            is_only_a_name = slots[VERB] == FIGURES and slots.keys() == {VERB, "card", THEN}
            return THEN in slots and not is_only_a_name

        return self.with_a_comma(must=is_two_moves)

    def with_a_verb(self) -> list[str]:
        lines = (f"{each} {self._text}" for each in words()["forgotten-verbs"])
        return self._working(lines, must=lambda slots: slots.keys() != {VERB})

    def as_a_card_number(self) -> list[str]:
        """A lone digit is more likely a count."""
        return self._working([self._with(f"#{self._word}")]) if self._word[1:].isdigit() else []

    def finished(self) -> list[str]:
        """Not after a word such as "no", which may be all that was meant."""
        if plain(self._word) in _everyday_words():
            return []
        endings = next_words(self._forms, f"{self._text} ")
        return self._working(f"{self._text.rstrip()} {each}" for each in endings if len(endings) <= MOST_ENDINGS)

    def with_a_name_marked(self) -> list[str]:
        """Unknown words could be a name at the head of a line, or straight after a kind or a comma."""
        if not (name := self._unknown_words()):
            return []
        rest = self._text[len(self._before + name) :]
        earlier = [token.word for token in tokens_of(self._before) if token.number is None]
        name_can_follow = {COMMA, *(spellings_of(kind)[0] for kind in MARKET_KINDS)}
        lines = []
        if name_can_follow.isdisjoint(earlier) and _everyday_words().isdisjoint(earlier):
            lines.append(f"{self._before}{name}: {rest.lstrip(', ')}")
        elif earlier[-1] in name_can_follow:
            lines.append(f"{self._before}{in_quotes(name)}{rest}")
        return self._working(lines, must=lambda slots: "kind" in slots)

    def as_a_new_card(self) -> list[str]:
        name = self._unknown_words()
        line = f"{words()['before-a-name']} {self._text}"
        return self._working([line], must=lambda slots: "kind" in slots and slots.get("name") == name)

    def with_its_name_quoted(self) -> list[str]:
        """The name that the word is in, which may have begun at any word since the last comma or count."""
        line, at = Line(self._text, dict), len(tokens_of(self._before))
        end = end_of_name(line, at)
        starts = takewhile(lambda start: end_of_name(line, start) == end, range(at, -1, -1))
        for start in starts:
            first, last = line.tokens[start].start, line.tokens[end - 1].end
            name = self._text[first:last]
            if found := self._working([self._text[:first] + in_quotes(name) + self._text[last:]]):
                return found if self._looks_like_a_name(name) else []
        return []

    def _looks_like_a_name(self, text: str) -> bool:
        """Unlike "a cube" or "Scouts on Granja"."""
        held = set(words_of(text))
        return not held <= self._known and held.isdisjoint(not_in_a_name())

    def _unknown_words(self) -> str:
        """From the marked word, for as long as they mean nothing."""
        rest = self._word + self._after
        unknown = list(takewhile(lambda each: each.word.isalpha() and each.word not in self._known, tokens_of(rest)))
        return rest[: unknown[-1].end] if unknown else ""

    def _with(self, instead: str) -> str:
        return f"{self._before}{instead}{self._after}"

    def _working(self, lines: Iterable[str], must: Callable[[Slots], bool] = bool) -> list[str]:
        """Those that would be taken, one for each meaning."""
        by_meaning: dict[str, str] = {}
        for line in lines:
            try:
                slots = read(self._forms, line)
                self._check(line)
            except Refusal:
                continue
            if must(slots):
                by_meaning.setdefault(repr(slots), line)
        return list(by_meaning.values())


def _everyday_words() -> set[str]:
    return {*words()["whole"], *words()["articles"]}


def _vocabulary(all_forms: Sequence[Form]) -> set[str]:
    """Every word that has a meaning in some line of these forms, and those that have one anywhere in a game."""
    known = {*_everyday_words(), *words()["numbers"], *words()["menu-verbs"], *MARKET_KINDS}
    for form in all_forms:
        for phrase in (*form.leads, *form.phrases):
            known.update(word for element in phrase.elements for word in element.words)
    types = {id(hole.type): hole.type for form in all_forms for hole in form.holes.values()}
    return known | {word for type_ in types.values() for each in _spellings(type_) for word in words_of(each)}


def _spellings(type_: forms.Type) -> Iterator[str]:
    match type_:
        case forms.Keyword():
            yield from (each for spellings in type_.spellings.values() for each in spellings)
        case forms.Pair():
            yield from (*_spellings(type_.key), *_spellings(type_.value))
        case forms.Many():
            yield from _spellings(type_.item)
        case forms.OnTable():
            yield from (card.label for card in type_.cards)
