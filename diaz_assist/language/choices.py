"""An answer that is chosen from a list: by its key, by its label, or by a few of the label's words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.language.reader import Answer, Dialect, Grammar, Line, Offer
from diaz_assist.language.refusals import Misspelt, NotHere, Refusal, Unfinished, words
from diaz_assist.language.tokens import Token, blanked, plain_words, tokens
from diaz_assist.language.vocabulary import SHORTEST_START, nearest, not_a_word, quoted, spelling, two_readings
from diaz_assist.text import listed

NONE_KEY = "n"
UNLISTED_KEY = "+"
PASS_KEY = "-"
LONGEST_LABEL = 14  # in words
SAME, EXACT, WHOLE_WORDS, BEGUN, INSIDE = 5, 4, 3, 2, 1


class Option(NamedTuple):
    key: str
    label: str
    value: Any
    names: tuple[str, ...] = ()  # the entries of the vocabulary that hold further spellings
    spellings: tuple[str, ...] = ()
    word: str = ""  # what a hint shows, if not the label
    meaning: str = ""
    alone: bool = False  # among `Several`, it is a whole answer by itself
    is_listed: bool = False  # a card, or the like, that is shown with its key
    is_likely: bool = True


def numbered(entries: Iterable[Option]) -> list[Option]:
    """Options under digit keys, all of one length so that with one-key answers none needs Enter."""
    entries = list(entries)
    width = len(str(len(entries)))
    return [each._replace(key=f"{place:0{width}}", is_listed=True) for place, each in enumerate(entries, 1)]


def colour_keys(colours: Sequence[str]) -> dict[str, str]:
    """Each colour's initial, or else its place if initials would clash."""
    if len({colour[0] for colour in colours} - {NONE_KEY}) == len(colours):
        return {colour: colour[0] for colour in colours}
    return {colour: f"{place:0{len(str(len(colours)))}}" for place, colour in enumerate(colours, 1)}


def closeness(typed: Sequence[str], spelt: Sequence[str], *, is_name: bool = False) -> int:
    """How well the words that were typed match one spelling, or 0. They can be in any order, and stop early."""
    idle, negative = words()["choices"]["idle"], words()["choices"]["negative"]
    if list(typed) == list(spelt):
        return SAME
    typed = [word for word in typed if word not in idle or (word in spelt and len(typed) > 1)]
    lone = typed[0] if len(typed) == 1 else ""
    denials = [word for word in spelt if word in negative]
    drops_the_no = denials and not any(_begins(each, word) for each in typed for word in denials)
    could_be_keys = all(map(str.isdecimal, typed)) and not (is_name and len(lone) > 1)
    if drops_the_no or could_be_keys or all(word in idle for word in typed):
        return 0
    if all(any(_is_a_form(each, word) for word in spelt) for each in typed):
        return EXACT if len(typed) >= len([word for word in spelt if word not in idle]) else WHOLE_WORDS
    if all(any(_begins(each, word) for word in spelt) for each in typed):
        return BEGUN
    return INSIDE if is_name and len(lone) > 2 and lone not in negative and lone in "".join(spelt) else 0


@lru_cache(maxsize=256)
def close_ones(typed: tuple[str, ...], spellings: tuple[tuple[tuple[str, ...], bool], ...]) -> list[tuple[int, int]]:
    """The place and closeness of each spelling that matches. Each keystroke asks again about the same first words."""
    scores = (closeness(typed, spelt, is_name=is_name) for spelt, is_name in spellings if typed)
    return [(place, score) for place, score in enumerate(scores) if score]


def _is_a_form(typed: str, word: str) -> bool:
    return typed == word or (len(word) > 2 and (typed in (word + "s", word + "ed", word + "d") or word == typed + "s"))


def _begins(typed: str, word: str) -> bool:
    could_go_on = len(typed) >= SHORTEST_START and typed.isalpha() and typed not in ("yes", "no", "not", "none")
    return _is_a_form(typed, word) or (could_go_on and word.startswith(typed))


class Choices(Grammar):
    """One of `options`. `topic` names the question's own further spellings.

    An option whose key is in `opens` starts a line of that grammar. One in `leads_on` can be followed by the answer to
    the next question. `otherwise` reads a line that is no option.
    """

    def __init__(
        self,
        options: Sequence[Option],
        topic: str = "",
        *,
        opens: Mapping[str, Grammar] | None = None,
        leads_on: Iterable[str] = (),
        otherwise: Grammar | None = None,
    ) -> None:
        self.options, self._topic, self._otherwise = options, topic, otherwise
        self.opens, self._leads_on = opens or {}, set(leads_on)

    def read(self, line: Line) -> Answer:
        text = line.text.strip()
        if (key := text[:1]) in self.opens:
            return self._opened(line, key, line.text.index(key) + 1, line.dialect)
        if option := self.by_key(text):
            return self._answer(option)
        if line.dialect is Dialect.STORED_KEYS:
            raise NotHere.saying("no-keys")
        return self._by_words(line)

    def by_key(self, key: str) -> Option | None:
        key = key.lower()
        return next((each for each in self.options if key and each.key in (key, key.zfill(len(each.key)))), None)

    def _answer(self, option: Option) -> Answer:
        return Answer(option.value, option.label, option.key)

    def _by_words(self, line: Line) -> Answer:
        typed = tokens(line.text.replace('"', " "))
        found = self.matching(line.text, typed)
        if len(found) == 1 and found[0].key not in self.opens:
            return self._answer(found[0])
        if len(found) <= 1 and (opener := self.opener(line.text, typed)):
            return self._go_on(line, *opener)
        if self._otherwise and not found:
            try:
                return self._otherwise.read(line.in_words)._replace(in_words=True)
            except Refusal as refusal:
                if len(typed) > 1 or isinstance(refusal, Unfinished):
                    raise
        raise self._refusal(line.text, typed, found)

    def _go_on(self, line: Line, option: Option, end: int) -> Answer:
        dialect = line.dialect if line.text[:end].strip().lower() == option.key else line.in_words.dialect
        if option.key in self.opens:
            return self._opened(line, option.key, end, dialect)
        rest = re.sub(r"^(\s*)[:,]", r"\1 ", blanked(line.text, 0, end))
        return self._answer(option)._replace(ahead=line.part(rest, dialect))

    def _opened(self, line: Line, key: str, end: int, dialect: Dialect) -> Answer:
        answer = self.opens[key].read(line.part(blanked(line.text, 0, end), dialect))
        return answer._replace(text=key + answer.text)

    def opener(self, text: str, typed: Sequence[Token]) -> tuple[Option, int] | None:
        """The option that starts a longer line, and where it ends."""
        for length in range(min(len(typed), LONGEST_LABEL), 0, -1):
            last = typed[length - 1]
            ends_idly = last.text in words()["choices"]["idle"] or last.kind == "mark"
            if length > 1 and ends_idly and not self._is_spelt(typed[:length]):
                continue  # that word belongs to the rest of the line
            found = self.matching(text, typed[:length], least=BEGUN if length == 1 else WHOLE_WORDS)
            if len(found) == 1 and found[0].key in (*self.opens, *self._leads_on):
                return found[0], last.end
        return None

    def _is_spelt(self, typed: Sequence[Token]) -> bool:
        return any(spelt == tuple(token.text for token in typed) for _, spelt in self._spelt)

    @cached_property
    def _spelt(self) -> list[tuple[Option, tuple[str, ...]]]:
        return [(option, plain_words(each)) for option in self.options for each in self._spellings(option)]

    def _spellings(self, option: Option) -> Iterator[str]:
        yield from (option.label, *re.split("[,:] ", option.label), *option.spellings, option.word or option.label)
        tables = words()["choices"]["any"], words()["choices"].get(self._topic, {})
        for name in (*option.names, *(["none"] if option.key == NONE_KEY else [])):
            for table in (*tables, *(each for each in words()["facts"].values() if isinstance(each, dict))):
                yield from map(spelling, table.get(name, ()))

    def matching(self, text: str, typed: Sequence[Token], least: int = INSIDE) -> list[Option]:
        """The options that these tokens match best."""
        if len(typed) == 1 and (option := self.by_key(typed[0].text)):
            return [option]
        if any(
            token.kind == "sum" or token.text in ("-", "+") or (token.kind == "number" and token.text[0] in "+-")
            for token in typed
        ):
            said = text[typed[0].start : typed[-1].end].lower()
            return [option for option in self.options if option.label.lower() == said]
        said_words = tuple(token.text for token in typed if token.kind != "mark")
        scores = [
            (score, self._spelt[place][0])
            for place, score in close_ones(said_words, tuple((spelt, each.is_listed) for each, spelt in self._spelt))
        ]
        best = max([least, *(score for score, _ in scores)])
        found = list({option.key: option for score, option in scores if score == best}.values())
        # A card that is named like an answer still has its key.
        return [option for option in found if best == SAME and not option.is_listed] or found

    def _refusal(self, text: str, typed: Sequence[Token], found: Sequence[Option]) -> Refusal:
        if not typed:
            return Unfinished.saying("some-words")
        whole = typed[0]._replace(end=typed[-1].end)
        if found:
            return two_readings(
                text, whole, (f"{each.key} {each.label}" if each.is_listed else each.label for each in found)
            )
        known = [
            word for option in self.options for word in re.findall(r"[^\W\d]{3,}", f"{option.label} {option.word}")
        ]
        commands = [word for word, _ in catalogue()["commands"].values()]
        if command := next((token for token in typed if token.text in commands), None):
            return Misspelt.saying("did-you-mean", whole, word=quoted(text, whole), guess=command.text)
        known += commands
        for token in typed:
            is_known = any(_begins(token.text, word) for _, spelt in self._spelt for word in spelt)
            if token.kind == "word" and len(token.text) > 2 and not is_known and nearest(token.text, known):
                return not_a_word(text, token, known)
        shown = [
            offer.key if offer.shows_key else offer.word for offer in self.offers("") if offer.is_likely and offer.word
        ]
        return NotHere.saying(
            "not-here", whole, word=quoted(text, whole), options=listed(shown, words()["refusals"]["or"])
        )

    def offers(self, before: str) -> Sequence[Offer]:
        if not before.strip():
            return [offer_of(option) for option in self.options]
        key = before.lstrip()[0]
        if key in self.opens:
            return self.opens[key].offers(before.lstrip()[1:])
        if (opener := self.opener(before, tokens(before))) and opener[0].key in self.opens:
            return self.opens[opener[0].key].offers(before[opener[1] :])
        is_whole = any(not each.is_listed for each in self.matching(before, tokens(before), EXACT))
        return self._otherwise.offers(before) if self._otherwise and not is_whole else ()

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        yield "", self.offers("")
        for key, grammar in self.opens.items():
            if option := self.by_key(key):
                yield from ((heading or option.label, offers) for heading, offers in grammar.help())


def offer_of(option: Option) -> Offer:
    meaning = option.meaning or (option.label if option.word else "")
    return Offer(
        option.word or option.label,
        option.key,
        meaning,
        option.is_likely,
        shows_key=option.is_listed and option.key.isdecimal(),
    )


class Several(Choices):
    """Any of `options`."""

    def read(self, line: Line) -> Answer:
        picked = self._run_of_keys(line) or self._each(line)
        # Each + stands for one more card; any other option counts once.
        chosen = [option for option in self.options if option in picked and option.key != UNLISTED_KEY]
        chosen += [option for option in picked if option.key == UNLISTED_KEY]
        if alone := next((option for option in chosen if option.alone), None):
            if len(chosen) > 1:
                raise NotHere.saying("alone", word=alone.label)
            return self._answer(alone)
        keys, labels = " ".join(each.key for each in chosen), "; ".join(each.label for each in chosen)
        return Answer(tuple(option.value for option in chosen), labels, keys)

    def _run_of_keys(self, line: Line) -> list[Option]:
        keys = line.text.replace(",", " ").split()
        is_word = any(
            len(key) > 1 and plain_words(key) == spelt for key in keys for _, spelt in self._spelt if key.isalpha()
        )
        can_run_together = line.dialect is not Dialect.TERMINAL and all(len(each.key) == 1 for each in self.options)
        if can_run_together and not is_word:
            keys = list("".join(keys))
        found = [option for key in keys if (option := self.by_key(key))]
        return found if len(found) == len(keys) else []

    def _each(self, line: Line) -> list[Option]:
        text, picked = line.text, list[Option]()
        rest = tokens(text.replace('"', " "))
        while rest:
            if rest[0].text in (",", ";", ".", "and", "or", "&"):
                del rest[0]
                continue
            for length in range(min(len(rest), LONGEST_LABEL), 0, -1):
                has_comma = any(token.text in (",", ";") for token in rest[:length])
                if found := self.matching(text, rest[:length], least=EXACT if has_comma else INSIDE):
                    break
            if len(found) != 1:
                raise self._refusal(text, rest[:length], found)
            picked += found
            del rest[:length]
        if not picked:
            raise Unfinished.saying("some-words")
        return picked

    def offers(self, before: str) -> Sequence[Offer]:
        if any(option.alone for option in self.matching(before, tokens(before))):
            return ()
        return [offer_of(option) for option in self.options if not (option.alone and before.strip())]


class Confirmed(NamedTuple):
    """A line that adds or corrects cards, and ends with yes: each card that it names is a legal target."""

    told: Any


class FirstOfAList(Choices):
    """A list in order of preference, where yes takes the first, and no passes over it unless it is the only one."""

    def read(self, line: Line) -> Answer:
        said, _, last = line.text.rpartition(",")
        if said.strip() and last.strip().lower() == "yes" and line.dialect is not Dialect.STORED_KEYS:
            answer = super().read(line.in_words.part(said))
            if not self.by_key(answer.text):
                reading = say("reading", "confirmed", cards=answer.reading)
                return Answer(Confirmed(answer.value), reading, f"{answer.text}, yes", in_words=True)
        return super().read(line)

    def _by_words(self, line: Line) -> Answer:
        cards = [option for option in self.options if option.is_listed and option.key.isdecimal()]
        typed, spelt = " ".join(plain_words(line.text)), words()["choices"]["any"]
        if cards and typed in ("y", *spelt["yes"]):
            return self._answer(cards[0])
        if typed != "none" and typed in spelt["no"] and (option := self.by_key(PASS_KEY)):
            return self._answer(option)
        return super()._by_words(line)

    def offers(self, before: str) -> Sequence[Offer]:
        has_cards = any(option.key.isdecimal() for option in self.options)
        yes = [Offer(catalogue()["keys"]["yes"][1], "y")] if has_cards and not before.strip() else []
        return [*yes, *super().offers(before)]
