"""Reads a line by some forms, from left to right. Every word must have a job, or the line is refused."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from diaz_assist.core.model.known_cards import Deck
from diaz_assist.language.filling import Filling
from diaz_assist.language.forms import LEAD, THEN, VERB, Form, Phrase, Slots
from diaz_assist.language.line import Line, Match, longest
from diaz_assist.language.matching import match_pattern
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.tokens import COMMA, plain, tokens_of
from diaz_assist.language.vocabulary import words
from diaz_assist.text import LONGEST_LINE

MOST_PARTS = 12  # cards in one line, which keeps the slowest keystroke quick


def read(forms: Sequence[Form], text: str, deck: Callable[[], Deck] = dict) -> Slots:
    """What `text` means. Raises `Refusal`."""
    if len(text) > LONGEST_LINE:
        raise Refusal.saying("too-long", most=LONGEST_LINE)
    return _Reading(forms, Line(text, deck)).whole()


def next_words(forms: Sequence[Form], text: str) -> list[str]:
    """The words that finish the last one of `text`, or that can follow if it ends with a space or a comma."""
    last = tokens_of(text[:LONGEST_LINE])[-1:]
    begun = text[last[0].start :] if last and last[0].end == len(text) and last[0].word != COMMA else ""
    # No phrase takes a lone quotation mark, so the reading stops there and shows what it expected.
    line = Line(text.removesuffix(begun)[:LONGEST_LINE] + " “", dict)
    with suppress(Refusal):
        _Reading(forms, line).whole()
    is_at_end = line.farthest == len(line.tokens) - 1
    return [word for word in line.expected if is_at_end and plain(word).startswith(plain(begun))]


class _Reading:
    def __init__(self, forms: Sequence[Form], line: Line) -> None:
        self._forms, self._line = forms, line
        self._fault: tuple[int, Refusal] | None = None  # the one that was found farthest along

    def whole(self) -> Slots:
        parts: list[Slots] = []
        forms, at = [form for form in self._forms if form.starts_line], 0
        while not parts or at < len(self._line.tokens):
            if len(parts) == MOST_PARTS:
                raise Refusal.saying("too-many-cards", most=MOST_PARTS)
            form, match = self._best_part(forms, at)
            parts.append({VERB: form.verb} | match.value)
            forms, at = [each for each in self._forms if each.verb in form.then], match.end
        return parts[0] | ({THEN: parts[1:]} if parts[1:] else {})

    def _best_part(self, forms: Sequence[Form], at: int) -> tuple[Form, Match]:
        """Between two forms that both take every word in full, the earlier one wins."""
        found = [(form, match) for form in forms if (match := self._part(form, at))]
        if not found:
            raise self._refusal()
        found.sort(key=lambda each: each[1].rank, reverse=True)
        (form, match), *others = found
        rivals = [(each.verb, other.value) for each, other in others if other.rank == match.rank]
        if match.starts and any(rival != (form.verb, match.value) for rival in rivals):
            raise self._line.refusal("two-readings", at, match.end)
        return form, match

    def _part(self, form: Form, start: int) -> Match | None:
        """A card can start with an article: a filler in "a troop", but part of a word in "the U.S."."""
        if not self._line.tokens:  # which answers a question that can be skipped
            return Match({}, 0) if Phrase("") in form.leads else None
        has_article = self._line.is_article(start) and not form.needs_lead
        return (self._phrases(form, start + 1) if has_article else None) or self._phrases(form, start)

    def _phrases(self, form: Form, start: int) -> Match | None:
        """As much as one form can take: the rest of the line or, if another form can follow, up to a comma."""
        line = self._line
        filling, follows = Filling(form), set[str]()  # and what the next phrase comes straight after
        at, starts, up_to_comma = start, 0, None
        while at < len(line.tokens):
            word, is_first = line.token(at).word, at == start
            if word == COMMA and not is_first:
                up_to_comma = Match(filling.slots, at + 1, starts) if form.then and not filling.missing else None
                at, follows = at + 1, set()
            elif word == words()["and"] and not is_first:
                at += 1
            elif match := self._take_phrase(form, filling, at, None if is_first else follows):
                if is_first and form.needs_lead:
                    follows = {LEAD, match.last_hole}
                elif match.value:  # a filler changes nothing
                    follows = {match.last_hole}
                at, starts = match.end, starts + match.starts
            else:
                return up_to_comma
        if filling.missing:
            self._blame(at, Refusal.saying(f"needs-{filling.missing[0]}"))
            return up_to_comma
        return Match(filling.slots, at, starts)

    def _take_phrase(self, form: Form, filling: Filling, at: int, follows: set[str] | None) -> Match | None:
        """Fills the slots of the best phrase at one place, unless it is at fault. The first `follows` nothing."""
        self._line.expect(at)
        if follows is None:
            match = self._first_phrase(form, at, takes_keys=not filling.missing)
        else:
            match = self._next_phrase(form, at, follows, takes_keys=not filling.missing)
        if match and (match.fault or not filling.take(match.value)):
            self._blame(match.end, match.fault or self._line.refusal("twice", at, match.end))
            return None
        return match

    def _first_phrase(self, form: Form, at: int, *, takes_keys: bool) -> Match | None:
        """A key is too easily misread before the line has said what it is about, unless it leads the line."""
        lead = self._best_of(form.leads, form, at, takes_keys=True)
        return lead if form.needs_lead else longest([lead, self._next_phrase(form, at, set(), takes_keys=takes_keys)])

    def _next_phrase(self, form: Form, at: int, follows: set[str], *, takes_keys: bool) -> Match | None:
        first = [each for each in form.phrases if each.after and not follows.isdisjoint(each.after)]
        usual = [each for each in form.phrases if not each.after]
        return longest(self._best_of(phrases, form, at, takes_keys=takes_keys) for phrases in (first, usual))

    def _best_of(self, phrases: Sequence[Phrase], form: Form, at: int, *, takes_keys: bool) -> Match | None:
        line, found = self._line, []
        line.takes_keys = takes_keys
        for phrase in phrases:
            match = match_pattern(line, phrase.pattern, form.holes, at)
            if match and match.end > at:
                fault = line.refusal(phrase.refusal, at, match.end) if phrase.refusal else match.fault
                found.append(match._replace(value={**phrase.sets, **match.value}, fault=fault))
        return line.best(found, at)

    def _blame(self, end: int, fault: Refusal) -> None:
        if not self._fault or end > self._fault[0]:
            self._fault = end, fault

    def _refusal(self) -> Refusal:
        line = self._line
        if self._fault and self._fault[0] >= line.farthest:
            return self._fault[1]
        if not line.tokens:
            return Refusal.saying("empty")
        if line.farthest >= len(line.tokens):
            return line.refusal("unfinished", len(line.tokens) - 1, len(line.tokens))
        unknown = line.refusal("unknown", line.farthest, line.farthest + 1)
        unknown.wants_another_answer = len(line.tokens) == 1
        return unknown
