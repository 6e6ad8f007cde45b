"""A whole card in one line: its number, its name, its kind and its facts, or only its number in the deck."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import LARGEST_NUMBER, facts_of
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, MARKET_KINDS, Kind
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.by_number import (
    ByNumber,
    describe_number,
    leading_number,
    looked_up,
    number_by_keys,
    told_x,
    with_search_done,
)
from diaz_assist.language.card.entry import Entry, check_entry, describe_entry, require_lasting_targets
from diaz_assist.language.card.fact_words import fact_help, fact_offers
from diaz_assist.language.card.in_words import has_a_word, read_words, scan, starts_with_a_name
from diaz_assist.language.card.which_kind import find_kind
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.reader import Answer, Dialect, Grammar, KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Refusal, Unfinished, words
from diaz_assist.language.tokens import blanked, plain_words, squeezed


class CardGrammar(KeysOrWords[Entry | ByNumber | str]):
    """A card of one of `kinds`, or else one of `others`, each of which has a key and a label.

    With `number`, the card is known to have that number, and no other can be given. Only the facts in `matters`, if
    it is given, can change what happens next.
    """

    def __init__(
        self,
        kinds: Sequence[Kind],
        rules: Switches,
        others: Mapping[str, Sequence[str]] | None = None,
        *,
        number: int = 0,
        in_game: bool = True,
        matters: Mapping[Kind, Sequence[str]] | None = None,
    ) -> None:
        self.kinds, self.rules, self.others, self.number = kinds, rules, others or {}, number
        self._in_game, self._matters = in_game, matters or {}

    def has_a_word(self, text: str) -> bool:
        return not text.lstrip().startswith("/") and has_a_word(text, self.rules)

    def by_keys(self, line: Line) -> Entry | ByNumber | str:
        for other, (key, _) in self.others.items():
            if squeezed(line.text) == key:
                return other
        if self.number or not (card := number_by_keys(line.text, line, self.kinds, self.rules)):
            return short_keys.read_card(line.text, self.kinds, self.rules.strife.factions)
        if card.rest not in ("", "0"):
            raise NotHere.saying("after-number")
        return card._replace(x=0 if card.rest else None, rest="")

    def by_words(self, line: Line) -> Entry | ByNumber | str:
        if other := self._other(line.text):
            return other
        if re.match(words()["about_an_earlier_card"], line.text.lower()):
            raise NotHere.saying("earlier-card")
        if self.number:
            return self._own_card(line.text)
        text = with_search_done(line.text, line, self.kinds, each_word=True)
        number, rest = leading_number(text, self.rules) or (None, text)
        if number is not None and ((x := told_x(rest)) is not None or not rest.strip()):
            return looked_up(number, line, self.kinds)._replace(x=x)
        entry = read_words(rest, self.kinds, self.rules)
        if number is None and not entry.face.number:
            return entry
        card = looked_up(entry.face.number if number is None else number, line, self.kinds, entry)
        return card._replace(typed=None, x=entry.x) if _says_only_its_x(entry, card.known) else card

    def _own_card(self, text: str) -> Entry:
        if (again := re.match(rf"\s*#?{self.number}\b", text)) and self.number > LARGEST_COUNT:
            text = blanked(text, 0, again.end())
        entry = read_words(text, self.kinds, self.rules)
        if entry.face.number not in (0, self.number):
            raise NotHere.saying("other-number", number=self.number)
        require_lasting_targets(entry)
        return entry

    def _other(self, text: str) -> str:
        """Which of `others` the whole of `text` gives, if any."""
        typed = [word for word in plain_words(text) if word not in words()["choices"]["idle"]] or [squeezed(text)]
        for other, (key, label) in self.others.items():
            spellings = [other, label, *(words()["choices"]["any"]["none"] if key == NONE_KEY else ())]
            spelt = [[word for word in plain_words(each) if word not in ("a", "an")] for each in spellings]
            could_be_begun = len(typed) == 1 and len(typed[0]) > 2 and other != "toppling"  # that would hide topple
            if typed in ([key], *spelt) or (could_be_begun and other.startswith(typed[0])):
                return other
        return ""

    def check(self, value: Entry | ByNumber | str, line: Line) -> None:
        if isinstance(entry := value.typed if isinstance(value, ByNumber) else value, Entry):
            check_entry(entry)
            if self._in_game and line.dialect is Dialect.TERMINAL and entry.face.has_x and entry.x is None:
                raise Unfinished.saying("what-is-x")

    def reading(self, value: Entry | ByNumber | str) -> str:
        if isinstance(value, str):
            return self.others[value][1]
        return describe_number(value) if isinstance(value, ByNumber) else describe_entry(value)

    def offers(self, before: str) -> Sequence[Offer]:
        if before.lstrip().startswith("/"):
            return [Offer("", meaning=say("hints", "searching"))]
        if self._other(before):
            return ()
        others = [] if before.strip() else self._other_offers()
        try:
            number, text = (None if self.number else leading_number(before, self.rules)) or (self.number, before)
            text = text.partition(":")[2] if starts_with_a_name(text, self.rules) else text
            symbols = [symbol for symbol in scan(text, self.rules) if symbol.role != "unknown"]
            kind, _ = find_kind(text, symbols, self.kinds)
        except Refusal:
            return [*self._kind_offers(), *others]
        said = CardWords(text, kind, self.rules)
        with suppress(Refusal):
            said.read(symbols)
        if said.awaits:
            return said.awaits
        likely = [*self._likely(kind, said), *(facts_of(kind) if number else ())]
        return [*fact_offers(kind, self.rules, likely, left_out=said.settled), *others]

    def _likely(self, kind: Kind, said: CardWords) -> Sequence[str]:
        if kind in self._matters:
            return self._matters[kind]
        if kind in ATTACK_KINDS:
            stage = "aimed" if "hits" in said.facts else "unaimed"
        else:
            stage = "kept-enterprise" if kind is Kind.ENTERPRISE and "prestige" in said.facts else kind
        return list(words()["likely"][stage])

    def _kind_offers(self) -> list[Offer]:
        return [Offer(words()["facts"]["kind"][kind][0], kind.key) for kind in self.kinds]

    def _other_offers(self) -> list[Offer]:
        others = [Offer(other, key, label) for other, (key, label) in self.others.items()]
        return others if self.number else [*others, Offer("", meaning=say("hints", "its-number"))]

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        yield say("hints", "kind"), [*self._kind_offers(), *(each for each in self._other_offers() if each.word)]
        yield from fact_help(self.kinds, self.rules)


def _says_only_its_x(entry: Entry, known: CardFace | None) -> bool:
    """As in "62 orange x is 0", which is no correction of the deck."""
    bare = CardFace(kind=entry.face.kind, prestige={}, has_x=True)
    return bool(known and known.kind is entry.face.kind and entry.x is not None and entry.face == bare)


class NumberFirst(Grammar):
    """A card's number, and then its line if the player goes on."""

    def __init__(self, rules: Switches) -> None:
        self._rules = rules

    def _split(self, text: str) -> tuple[CardGrammar, str]:
        match = re.match(r"\s*#?([0-9]{1,9})(?![0-9])", text)
        if not (match and 0 < int(match[1]) <= LARGEST_NUMBER):
            raise NotHere.saying("number-first", most=LARGEST_NUMBER)
        grammar = CardGrammar(MARKET_KINDS, self._rules, number=int(match[1]), in_game=False)
        return grammar, blanked(text, 0, match.end())

    def read(self, line: Line) -> Answer:
        grammar, rest = self._split(line.text)
        typed = grammar.read(line.part(rest)).value if rest.strip() else None
        card = looked_up(grammar.number, line, MARKET_KINDS, typed)
        return Answer(card, describe_number(card), line.text)

    def offers(self, before: str) -> Sequence[Offer]:
        try:
            grammar, rest = self._split(before)
        except Refusal:
            return [Offer(say("hints", "numbered-card"), is_example=True)]
        return grammar.offers(rest)

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        return CardGrammar(MARKET_KINDS, self._rules).help()
