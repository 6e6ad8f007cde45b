"""Answers that are a number, a roll of the dice, or the player's own words."""

import re
from collections.abc import Sequence

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.language.choices import NONE_KEY, Choices, Option
from diaz_assist.language.reader import Answer, Grammar, KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Unfinished, words
from diaz_assist.language.tokens import plain_words, tokens
from diaz_assist.language.vocabulary import not_a_word

TOTALS = range(2, 13)


def says(text: str, name: str) -> bool:
    """Whether the whole of `text` is one of the vocabulary's spellings of an answer such as same."""
    return plain_words(text) in map(plain_words, words()["choices"]["any"][name])


class Text(Grammar):
    def __init__(self, *, is_optional: bool) -> None:
        self.is_optional = is_optional

    def read(self, line: Line) -> Answer:
        if not ((text := line.text.strip()) or self.is_optional):
            raise Unfinished.saying("some-words")
        return Answer(text, text or say("reading", "skipped"), text)


class WholeNumber(Grammar):
    """A number, among any of the words of its `question`. `same` is the one on record."""

    def __init__(
        self, question: str, *, same: int | None = None, is_small: bool = False, can_be_none: bool = True
    ) -> None:
        self._question, self._same = question, same
        self.is_small, self.can_be_none = is_small, can_be_none

    def read(self, line: Line) -> Answer:
        number = self._number(line.text.strip())
        return Answer(number, str(number), str(number))

    def _number(self, text: str) -> int:
        if re.fullmatch("[0-9]{1,4}", text):
            return int(text)
        if self.can_be_none and text.lower() == NONE_KEY:
            return 0
        if self._same is not None and says(text, "same"):
            return self._same
        numbers = []
        known = [*plain_words(self._question), *words()["choices"]["idle"], *words()["numbers"], "have", "points"]
        for token in tokens(text):
            if token.kind == "sum" or token.text == "+":
                raise NotHere.saying("no-sums", token, word=text[:40])
            if token.kind == "number" or token.text in words()["choices"]["any"]["none"]:
                numbers.append(token.text if token.kind == "number" else "0")
            elif token.text != "." and not {token.text, token.text + "s"} & set(known):
                raise not_a_word(text, token, known)
        if len(numbers) != 1 or not re.fullmatch("[0-9]{1,4}", numbers[0]):
            raise (NotHere if numbers else Unfinished).saying("whole-number")
        return int(numbers[0])

    def offers(self, before: str) -> Sequence[Offer]:
        same = [] if self._same is None else [Offer(say("hints", "same"), meaning=str(self._same))]
        return [] if before.strip() else [Offer("", meaning=say("hints", "a-number")), *same]


def _totals(text: str) -> list[int]:
    """The totals in `text`, each of which can be a sum of two dice."""
    totals = []
    in_digits = " ".join(token.text for token in tokens(text))
    for token in tokens(re.sub(r"(?<=\w)\s*(?:\+|plus)\s*(?=\w)", "+", in_digits)):
        if re.fullmatch(r"[1-6]\+[1-6]|[0-9]{1,2}", token.text):
            totals.append(sum(map(int, token.text.split("+"))))
        elif token.text not in (",", "and", "then", "a", "an"):
            return []
    return totals


class Roll(Choices):
    """The total of the player's own dice. It is stored as a number, even where an earlier roll is kept."""

    def _answer(self, option: Option) -> Answer:
        return Answer(option.value, str(option.value), str(option.value))

    def _by_words(self, line: Line) -> Answer:
        faces = [option.value for option in self.options if option.key.isdecimal()]
        totals = _totals(line.text) if max(faces) == TOTALS[-1] or "+" not in line.text else []
        if len(totals) == 1 and (option := self.by_key(str(totals[0]))):
            return self._answer(option)
        if any(map(str.isdecimal, line.text)):
            raise NotHere.saying("dice-total", least=min(faces), most=max(faces))
        return super()._by_words(line)

    def offers(self, before: str) -> Sequence[Offer]:
        return [offer for offer in super().offers(before) if not offer.key.isdecimal()]


class TwoRolls(KeysOrWords[Sequence[int]]):
    """A total for each of `rows`. `earlier` are those from before an undo."""

    def __init__(self, rows: Sequence[str], earlier: Sequence[int]) -> None:
        self._rows, self._earlier = rows, earlier

    def read(self, line: Line) -> Answer:
        answer = super().read(line)
        return answer._replace(text=" ".join(map(str, answer.value)), in_words=False)

    def by_keys(self, line: Line) -> Sequence[int]:
        if self._earlier and line.text.strip().lower() == "y":
            return self._earlier
        if not (match := re.fullmatch("(1[012]|[2-9])[ ,]*(1[012]|[2-9])", line.text.strip())):
            raise NotHere.saying("two-totals")
        return [int(total) for total in match.groups()]

    def by_words(self, line: Line) -> Sequence[int]:
        if self._earlier and (says(line.text, "keep") or says(line.text, "same") or line.text.strip().lower() == "y"):
            return self._earlier
        named = [word for word in plain_words(line.text) if word in self._rows]
        totals = _totals(re.sub("|".join([*self._rows, ":"]), ",", line.text, flags=re.IGNORECASE))
        has_each_total = len(totals) == len(self._rows) and all(total in TOTALS for total in totals)
        if not has_each_total or (named and sorted(named) != sorted(self._rows)):
            raise (Unfinished if len(totals) == 1 else NotHere).saying("two-totals")
        return [totals[(named or self._rows).index(row)] for row in self._rows]

    def reading(self, value: Sequence[int]) -> str:
        return ", ".join(f"{row} {total}" for row, total in zip(self._rows, value, strict=True))

    def offers(self, before: str) -> Sequence[Offer]:
        keep = [Offer(say("hints", "keep"), "y")] if self._earlier else []
        return [] if before.strip() else [*keep, Offer("9 3", is_example=True), Offer("4+5 1+2", is_example=True)]
