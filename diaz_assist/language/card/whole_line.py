"""A whole card in one line: its number, its name, its kind and its facts, or only its number in the deck."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from diaz_assist.cards.description import SEPARATOR, describe_face, noun
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import FACTS, LARGEST_NUMBER, facts_of, faults, on_the_line, with_later_facts
from diaz_assist.cards.values import LARGEST_COUNT
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.fact_words import fact_help, fact_offers, vocabulary
from diaz_assist.language.card.short_keys import Entry
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.card.words.sentence import COUNTED
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.reader import Answer, Dialect, Grammar, KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Refusal, TwoReadings, Unfinished, words
from diaz_assist.language.tokens import blanked, plain_words, squeezed
from diaz_assist.language.vocabulary import IDLE, Symbol, nearest, two_readings
from diaz_assist.model.known_cards import best_matches
from diaz_assist.rulebook.catalogue import say
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import ATTACK_KINDS, MARKET_KINDS, TABLEAU_KINDS, Kind, phrase
from diaz_assist.text import folded, listed

MOST_MATCHES = 5
_CAPITALISED = r"[A-ZÁÉÍÓÚÑ][\w']*"
_CALLED = rf"\b(?:called|named) +({_CAPITALISED}(?: +(?:de +|del +)?{_CAPITALISED})?)(?= *[,;.(:]| *$| +[a-z0-9])"
_TITLED = rf"\s*((?:General|Governor) +({_CAPITALISED}(?: +{_CAPITALISED})?))(?= *[,;.(-]| *$)"
_IMPLIED = {"named": Kind.BLACK, "office": Kind.PARTNER, "newspaper": Kind.PARTNER, "enterprise_types": Kind.ENTERPRISE}
_OF_THE_GAME = (*FACTS, "no", "none", "about", "newspaper", "colour", "gold", "steal", "jail", "nationalize", "figure")
_IN_A_NAME = ("enterprise_types", "flavour", "gold", "districts", "colour", "letter", *IDLE)


class ByNumber(NamedTuple):
    """A card given by its number: what the deck knew of it, any card line typed after it, and the `rest`."""

    number: int
    known: CardFace | None
    typed: Entry | None = None
    rest: str = ""
    x: int | None = None


def scan(text: str, rules: Switches, *more: str) -> list[Symbol]:
    return vocabulary(rules, *more).scan(text, short_keys.long_keys(rules.strife.factions))


def has_a_word(text: str, rules: Switches) -> bool:
    return any(symbol.is_whole and symbol.role in _OF_THE_GAME for symbol in scan(text, rules))


def find_kind(text: str, symbols: list[Symbol], kinds: Sequence[Kind]) -> tuple[Kind, bool]:
    """The card's kind, and whether that is only assumed. A kind's key among `symbols` is marked as such."""
    said = [symbol for symbol in symbols if symbol.role == "kind"]
    first = next((symbol for symbol in symbols if symbol.role not in IDLE), None)
    keyed = short_keys.by_key(kinds).get(first.value) if first and first.role == "letter" else None
    if (
        first
        and keyed
        and (not said or keyed is said[0].value or (keyed in ATTACK_KINDS and said[0].value in TABLEAU_KINDS))
    ):
        symbols[symbols.index(first)] = first._replace(role="kind-key")
        return keyed, False
    if not said or all(symbol.value in TABLEAU_KINDS for symbol in said):
        said += _begun_kinds(text, symbols, kinds, is_needed=not said)
    implied = [kind for role, kind in _IMPLIED.items() if any(symbol.role == role for symbol in symbols)]
    attacks = [symbol for symbol in said if symbol.value in ATTACK_KINDS]
    if Kind.BLACK in implied and Kind.BLACK in kinds and not attacks:
        return Kind.BLACK, True
    if rivals := attacks or said:
        if other := next((symbol for symbol in rivals if symbol.value is not rivals[0].value), None):
            raise NotHere.saying("two-kinds", other, word=text[other.start : other.end])
        if rivals[0].value not in kinds:
            word = text[rivals[0].start : rivals[0].end]
            raise NotHere.saying(
                "wrong-kind-here", rivals[0], word=word, kinds=listed([each.with_article for each in kinds], "or")
            )
        return rivals[0].value, False
    if fitting := kinds if len(kinds) == 1 else [kind for kind in implied if kind in kinds]:
        return fitting[0], False
    raise Unfinished.saying("which-kind", kinds=listed([kind.label for kind in kinds], "or"))


def _begun_kinds(text: str, symbols: list[Symbol], kinds: Sequence[Kind], *, is_needed: bool) -> list[Symbol]:
    """A word that stopped early is a kind if the line has no other."""
    for place, symbol in enumerate(symbols if is_needed and len(kinds) > 1 else ()):
        fitting = {word: each for word, each in symbol.rivals.items() if each.role == "kind" and each.value in kinds}
        if symbol.role == "either" and fitting and not any(each.role in _IMPLIED for each in symbols):
            if len(fitting) > 1 or any(each.role in _IMPLIED for each in symbol.rivals.values()):
                raise two_readings(text, symbol, symbol.rivals)
            symbols[place] = symbol._replace(role="kind", value=next(iter(fitting.values())).value)
            return [symbols[place]]
    return []


def read_words(text: str, kinds: Sequence[Kind], rules: Switches, *, in_play: bool = False) -> Entry:
    """A card in words. Its number, if it has one, follows a #."""
    text, unknown = _without_unknown_facts(text)
    if called := re.search(_CALLED, text):
        entry = _read_facts(blanked(text, *called.span()), kinds, rules, in_play, unknown)
        return entry._replace(face=entry.face.model_copy(update={"name": called[1]}))
    if (
        (titled := re.match(_TITLED, text))
        and not nearest(titled[2], vocabulary(rules).spellings())
        and scan(titled[2], rules)[0].role == "unknown"
        and ":" not in text
    ):
        entry = _read_facts(blanked(text, *titled.span(2)), kinds, rules, in_play, unknown)
        return entry._replace(face=entry.face.model_copy(update={"name": titled[1]}))
    head = re.match(r'([^:,"\u201c]*\w[^:,"\u201c]*):', text)
    if not head or not (name := _as_a_name(head[1], rules)):
        return _read_facts(text, kinds, rules, in_play, unknown)
    rest = blanked(text, 0, head.end())
    is_ours = not any(symbol.role == "unknown" for symbol in scan(name, rules))
    try:
        entry = _read_facts(rest, kinds, rules, in_play, unknown)
    except Unfinished:
        if not (is_ours or any(symbol.role == "enterprise_types" for symbol in scan(name, rules))):
            raise
        if is_ours:
            return _read_facts(text, kinds, rules, in_play, unknown)
        entry = _read_facts(rest, [kind for kind in kinds if kind is Kind.ENTERPRISE] or kinds, rules, in_play, unknown)
    number = re.fullmatch(r"(.*?)\s*#([0-9]{1,4})", name)
    told = {"name": number[1], "number": int(number[2])} if number else {"name": name}
    return entry._replace(face=entry.face.model_copy(update=told))


def _as_a_name(head: str, rules: Switches) -> str:
    """What stands before a colon is a name, unless it could be facts of the card, as in Black: or Regime:."""
    found = {symbol.role if symbol.is_whole or not symbol.rivals else "unknown" for symbol in scan(head, rules)}
    is_name = "unknown" in found or (
        head.strip()[0].isupper() and found <= set(_IN_A_NAME) and bool(found & {"enterprise_types", "flavour", "gold"})
    )
    return head.strip() if is_name else ""


def _without_unknown_facts(text: str) -> tuple[str, tuple[str, ...]]:
    """A description ends with the facts that nobody has told."""
    if not (tail := re.search(re.escape(phrase("not-known", facts="")) + '([^"]*)$', text, re.IGNORECASE)):
        return text, ()
    by_noun = {folded(noun(fact)): fact for fact in FACTS}
    facts = [by_noun.get(folded(each)) for each in tail[1].split(",")]
    return (text[: tail.start()], tuple(filter(None, facts))) if all(facts) else (text, ())


def _read_facts(text: str, kinds: Sequence[Kind], rules: Switches, in_play: bool, unknown: tuple[str, ...]) -> Entry:
    symbols = scan(text, rules)
    numbers = [symbol for symbol in symbols if symbol.role == "number" and symbol.value.startswith("#")]
    symbols = [symbol for symbol in symbols if symbol not in numbers[:1]]
    vocabulary(rules).refuse_unknown(text, symbols, could_be_a_name=True)
    kind, is_assumed = find_kind(text, symbols, kinds)
    said = CardWords(text, kind, rules, in_play=in_play).read(symbols)
    if len(kinds) == 1 and not (said.says_something or in_play or _names_its_kind(symbols)):
        raise Unfinished.saying("say-more")
    facts: dict[str, Any] = {"prestige": None if "prestige" in unknown else {}} | said.facts
    if (hits := words()["named_cards"].get(facts.get("named"))) and not (
        facts.get("by_text") or said.hits_nothing or "hits" in unknown
    ):
        facts.setdefault("hits", () if said.extras.get("x") == 0 else (Kind(hits),))
    face = CardFace(**facts, kind=kind, number=int(numbers[0].value[1:10]) if numbers else 0, unknown=unknown)
    entry = Entry(face, in_words=True, is_kind_assumed=is_assumed, **said.extras)
    short_keys.require_target(entry, hits_nothing=said.hits_nothing or "hits" in unknown)
    return entry


def _names_its_kind(symbols: Sequence[Symbol]) -> bool:
    return any(symbol.role in ("kind", "kind-key") for symbol in symbols)


def describe_entry(entry: Entry) -> str:
    parts = [describe_face(entry.face), *_x_in_words(entry.x)]
    if entry.is_kind_assumed:
        parts.append(say("reading", "assumed", kind=entry.face.kind.label))
    if entry.starts_toppling is not None:
        parts.append(say("reading", "starts" if entry.starts_toppling else "declines"))
    if entry.not_needed:
        parts.append(say("reading", "not-needed", words=", ".join(entry.not_needed)))
    return SEPARATOR.join(parts)


def _x_in_words(x: int | None) -> list[str]:
    return [] if x is None else [say("reading", "x-is" if x >= 0 else "x-is-not-zero", x=x)]


def describe_number(card: ByNumber) -> str:
    """What a number stands for, so that a mistake in it or in the deck is seen."""
    if card.typed:
        face = with_later_facts(card.typed.face.model_copy(update={"number": card.number}), card.known)
        return say(
            "reading", "corrected" if card.known else "taught", card=describe_entry(card.typed._replace(face=face))
        )
    known = describe_face(card.known) if card.known else say("reading", "new", number=card.number)
    return SEPARATOR.join([known, *_x_in_words(card.x)])


def check_entry(entry: Entry) -> None:
    """The checks that guard a card on every other way in."""
    if fault := next(faults(entry.face, needs_number=False), None):
        raise NotHere.saying(
            "impossible", fact=noun(fault.field) if fault.field in FACTS else fault.field, cause=fault.cause
        )


def with_search_done(text: str, line: Line, kinds: Sequence[Kind], *, each_word: bool) -> str:
    """`text`, with a leading / and letters replaced by the number of the one card that they find."""
    if not (text := text.strip()).startswith("/"):
        return text
    typed, cards = text[1:].split(), [face for face in line.deck().values() if face.kind in kinds]
    for length in range(len(typed), 0, -1):
        letters, rest = " ".join(typed[:length]), " ".join(typed[length:])
        matches = best_matches(cards, letters if each_word else folded(letters))
        if rest[:1].lower() in short_keys.by_key(kinds) and not (each_word and rest.lower().startswith("x is")):
            continue  # the end of another name must never be read as a line that corrects this card
        if len(matches) == 1:
            return f"{matches[0].number} {rest}".strip()
        if matches:
            names = ", ".join(f"{face.number} {face.name}" for face in matches[:MOST_MATCHES])
            raise TwoReadings.saying("several-found", count=len(matches), names=names)
    raise NotHere.saying("none-found") if typed else Unfinished.saying("type-letters")


def looked_up(number: int, line: Line, kinds: Sequence[Kind], typed: Entry | None = None) -> ByNumber:
    if not 0 < number <= LARGEST_NUMBER:
        raise NotHere.saying("no-such-number", most=LARGEST_NUMBER)
    if (known := line.known(number)) and not typed and known.kind not in kinds:
        raise NotHere.saying("wrong-kind", card=describe_face(known, brief=True))
    if typed and typed.face.number not in (0, number):
        raise NotHere.saying("other-number", number=number)
    return ByNumber(number, known, typed)


def number_by_keys(text: str, line: Line, kinds: Sequence[Kind], rules: Switches) -> ByNumber | None:
    """None unless `text` starts with a card's number, or a search for one."""
    if not (match := re.fullmatch(r"([0-9]+)\s*(.*)", with_search_done(text, line, kinds, each_word=False))):
        return None
    if match[2][:1].lower() in short_keys.by_key(kinds):
        return looked_up(int(match[1]), line, kinds, short_keys.read_card(match[2], kinds, rules.strife.factions))
    return looked_up(int(match[1]), line, kinds)._replace(rest=match[2])


def leading_number(text: str, rules: Switches) -> tuple[int, str] | None:
    """A card number at the start of `text`, and the rest in its place. The 2 of 2 outrage is a count instead."""
    if not (
        match := re.match(
            r"\s*(?:card\s+|no\.\s*|number\s+)?(#?)([0-9]+)(?![0-9]|[-+*/.x][0-9])[.:]?", text, re.IGNORECASE
        )
    ):
        return None
    number, rest = int(match[2]), blanked(text, 0, match.end())
    symbols = [symbol for symbol in scan(rest, rules) if symbol.role != "glue"]
    if (
        symbols
        and not match[1]
        and match[0][-1].isdigit()
        and number <= LARGEST_COUNT
        and not _starts_with_a_name(rest, rules)
        and not re.fullmatch(r"\s*x ?(is|=)? ?[0-9]+", rest, re.IGNORECASE)
    ):
        if (
            symbols[0].role in (*COUNTED, "either")
            or symbols[0].value == "prestige"
            or (symbols[0].value == "x" and any(each.role in COUNTED for each in symbols[1:2]))
        ):
            return None
        is_attack = any(symbol.role == "kind" and symbol.value in ATTACK_KINDS for symbol in symbols)
        if is_attack and (symbols[0].value in TABLEAU_KINDS or symbols[0].role == "enterprise_types"):
            raise TwoReadings.saying("number-or-count", word=number)
    return number, rest


def _starts_with_a_name(text: str, rules: Switches) -> bool:
    head, colon, _ = text.partition(":")
    return bool(colon and head.strip() and "," not in head and _as_a_name(head, rules))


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
        if self.number:
            return self._own_card(line.text)
        text = (
            with_search_done(line.text, line, self.kinds, each_word=True)
            if "/" in line.text.lstrip()[:1]
            else line.text
        )
        number, rest = leading_number(text, self.rules) or (None, text)
        if number is not None and (
            x := re.fullmatch(r"(?:,? ?0|,? ?x ?(?:is|=)? ?(\w+))?", " ".join(rest.lower().split()))
        ):
            value = plain_words(x[1] or "0")[0]
            if value.isdecimal() and value.isascii():
                return looked_up(number, line, self.kinds)._replace(x=int(value[:9]) if x[0] else None)
        entry = read_words(rest, self.kinds, self.rules)
        if number is None and not entry.face.number:
            return entry
        return looked_up(entry.face.number if number is None else number, line, self.kinds, entry)

    def _own_card(self, text: str) -> Entry:
        if (again := re.match(rf"\s*#?{self.number}\b", text)) and self.number > LARGEST_COUNT:
            text = blanked(text, 0, again.end())
        entry = read_words(text, self.kinds, self.rules)
        if entry.face.number not in (0, self.number):
            raise NotHere.saying("other-number", number=self.number)
        return entry

    def _other(self, text: str) -> str:
        typed = [word for word in plain_words(text) if word not in words()["choices"]["idle"]] or [squeezed(text)]
        for other, (key, label) in self.others.items():
            spellings = [key, other, label, *(words()["choices"]["any"]["none"] if key == NONE_KEY else ())]
            is_begun = len(typed) == 1 and len(typed[0]) > 2 and other.startswith(typed[0]) and other != "toppling"
            if is_begun or any(
                typed == [word for word in plain_words(each) if word not in ("a", "an")] or typed == [each]
                for each in spellings
            ):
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
        try:
            number, text = (None if self.number else leading_number(before, self.rules)) or (self.number, before)
            text = text.partition(":")[2] if _starts_with_a_name(text, self.rules) else text
            symbols = [symbol for symbol in scan(text, self.rules) if symbol.role != "unknown"]
            kind, _ = find_kind(text, symbols, self.kinds)
        except Refusal:
            return (
                () if self._other(before) else [*self._kind_offers(), *(() if before.strip() else self._other_offers())]
            )
        if self._other(before):
            return ()
        said = CardWords(text, kind, self.rules)
        with suppress(Refusal):
            said.read(symbols)
        if said.awaits:
            return said.awaits
        likely = [*self._likely(kind, said), *(facts_of(kind) if number else ())]
        offers = fact_offers(kind, self.rules, likely, left_out=said.settled)
        return [*offers, *(() if before.strip() else self._other_offers())]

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


class NumberFirst(Grammar):
    """A card's number, and then its line if the player goes on."""

    def __init__(self, rules: Switches) -> None:
        self._rules = rules

    def _split(self, text: str) -> tuple[CardGrammar, str]:
        match = re.match(r"\s*#?([0-9]{1,9})(?![0-9])", text)
        if not (match and 0 < int(match[1]) <= LARGEST_NUMBER):
            raise NotHere.saying("number-first", most=LARGEST_NUMBER)
        return CardGrammar(MARKET_KINDS, self._rules, number=int(match[1]), in_game=False), blanked(
            text, 0, match.end()
        )

    def read(self, line: Line) -> Answer:
        grammar, rest = self._split(line.text)
        card = looked_up(
            grammar.number, line, MARKET_KINDS, grammar.read(line.part(rest)).value if rest.strip() else None
        )
        return Answer(card, describe_number(card), line.text)

    def offers(self, before: str) -> Sequence[Offer]:
        try:
            grammar, rest = self._split(before)
        except Refusal:
            return [Offer(say("hints", "numbered-card"), is_example=True)]
        return grammar.offers(rest)

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        return CardGrammar(MARKET_KINDS, self._rules).help()


class SomeFacts(KeysOrWords[CardFace]):
    """The `facts` of a card whose others are known."""

    def __init__(self, face: CardFace, facts: Sequence[str], rules: Switches) -> None:
        self._face = face.model_copy(update={"unknown": (), "prestige": face.icons})
        self._facts, self._rules = facts, rules

    def has_a_word(self, text: str) -> bool:
        return has_a_word(text, self._rules)

    def by_keys(self, line: Line) -> CardFace:
        patterns = {fact: keys for fact, keys in short_keys.PATTERNS[self._face.kind].items() if fact in self._facts}
        return short_keys.read_keys(self._face, squeezed(line.text), patterns, self._rules.strife.factions).face

    def by_words(self, line: Line) -> CardFace:
        symbols = scan(line.text, self._rules)
        vocabulary(self._rules).refuse_unknown(line.text, symbols)
        said = CardWords(line.text, self._face.kind, self._rules).read(symbols)
        for fact, value in said.facts.items():
            if fact not in self._facts and fact in on_the_line(self._face.kind) and value != getattr(self._face, fact):
                raise NotHere.saying("not-asked", fact=noun(fact))
        if not said.says_something:
            raise Unfinished.saying("say-more")
        return self._face.model_copy(update={fact: FACTS[fact].absent for fact in self._facts} | said.facts)

    def check(self, value: CardFace, line: Line) -> None:
        check_entry(Entry(value))

    def reading(self, value: CardFace) -> str:
        return describe_face(value)

    def offers(self, before: str) -> Sequence[Offer]:
        said = CardWords(before, self._face.kind, self._rules)
        with suppress(Refusal):
            said.read(scan(before, self._rules))
        others = {fact for fact in FACTS if fact not in self._facts} | said.settled
        offers = said.awaits or fact_offers(self._face.kind, self._rules, self._facts, others)
        return offers if before.strip() else [*offers, Offer(say("hints", "none"), NONE_KEY)]

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        return fact_help([self._face.kind], self._rules, self._facts)


class ChangesToDiaz(SomeFacts):
    """What a Topple card does to Díaz's own points."""

    def __init__(self, rules: Switches) -> None:
        super().__init__(CardFace(kind=Kind.TOPPLE), ["modifiers"], rules)

    def by_keys(self, line: Line) -> CardFace:
        keys = squeezed(line.text)
        if keys != NONE_KEY and not re.fullmatch("(d?[puma][+-][0-9])+", keys):
            raise NotHere.saying("which-change")
        return super().by_keys(line.part("dn" + "".join(f"d{each}" for each in re.findall(".[+-].", keys))))

    def reading(self, value: CardFace) -> str:
        return describe_face(value, only=["modifiers"])
