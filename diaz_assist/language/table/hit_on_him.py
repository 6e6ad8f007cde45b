"""Your hit on him in one line: what you did, to which cards, and the rest of your card."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from diaz_assist.cards.description import SEPARATOR, describe_face, noun
from diaz_assist.cards.face import CardFace
from diaz_assist.engine import hits
from diaz_assist.engine.hits import Hit
from diaz_assist.language.card import short_keys, whole_line
from diaz_assist.language.card.fact_words import fact_help, fact_offers, vocabulary
from diaz_assist.language.card.whole_line import ByNumber
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.card.words.sentence import COUNTED
from diaz_assist.language.reader import KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Refusal, TwoReadings, Unfinished
from diaz_assist.language.table import names
from diaz_assist.language.tokens import squeezed
from diaz_assist.language.vocabulary import IDLE, Symbol, narrowed
from diaz_assist.model.card_in_play import CardInPlay
from diaz_assist.model.table import Table
from diaz_assist.rulebook.catalogue import catalogue, say
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import TABLEAU_KINDS, Kind, Side, phrase
from diaz_assist.text import listed

YOUR_KINDS = (Kind.TROOP, Kind.ORANGE, Kind.BLACK)
_VICTIM = ("prestige", "regime", "to_hand")
_FACTS: dict[Hit, tuple[str, ...]] = {
    Hit.UNREST: ("adds_unrest", *_VICTIM),
    Hit.REMOVE: _VICTIM,
    Hit.BEAT: _VICTIM,
    Hit.EXTORT: ("regime",),
    Hit.CALM: ("adds_unrest",),  # here, the Unrest that is left
    Hit.JAIL: ("regime", "to_hand"),
    Hit.GRUDGE: _VICTIM,
}
"""What else can be said of each hit."""
_REMOVING = ("removes", "nationalize", "discard", "take", "gone")
DEEDS = ("adds_unrest", "beat", "extort", "calm", "sack", "jail", "grudge", "to_hand", "steal", "stop", *_REMOVING)
_SAID_BY_THE_DEED = (*_REMOVING, "beat", "extort", "calm", "sack", "jail", "grudge", "steal", "stop", "left", "less")
_BESIDE_THE_POINT = (
    "card",
    "kind",
    "enterprise_types",
    "office",
    "newspaper",
    "diaz",
    "you",
    "whose",
    "target",
    "gold",
    "all",
    "hits",
    "colour",
    "districts",
    "both",
)


class HitEntry(NamedTuple):
    hit: Hit
    cards: Sequence[CardInPlay]  # empty if not yet said
    face: CardFace


def _entry(hit: Hit) -> Sequence[str]:
    """A hit's key, its word, and its reading."""
    return list(catalogue()["hit-line"][hit])


class HitGrammar(KeysOrWords[HitEntry | ByNumber]):
    def __init__(self, table: Table, rules: Switches) -> None:
        self._table, self._rules = table, rules
        self._hits = {_entry(hit)[0]: hit for hit in hits.WhichHit(table).choices()}

    def numbered(self, hit: Hit | None = None) -> dict[str, CardInPlay]:
        """The cards that `hit` could be about. A card's key is the same whatever the hit."""
        cards = [*self._table.his(), *self._table.extorted(Side.YOU)]
        possible = cards if hit is None else hits.targets(self._table, hit) or ()
        return {str(place): card for place, card in enumerate(cards, 1) if card in possible}

    def _by_their_keys(self, hit: Hit, possible: dict[str, CardInPlay], text: str) -> list[CardInPlay]:
        """The `possible` cards whose keys are in `text`, or else the only one."""
        keys = dict.fromkeys(re.findall("[0-9]+", text))
        if wrong := [key for key in keys if key not in possible]:
            raise _not_that_card(wrong[0], list(possible.values()))
        if hit is Hit.EXTORT and len(keys) > 1:
            raise NotHere.saying("one-card")
        return [possible[key] for key in keys] if keys or len(possible) > 1 else list(possible.values())

    def by_face(self, face: CardFace, keys: str) -> HitEntry:
        """The hit that a card of yours makes, on the cards with `keys`."""
        if face.by_text:
            raise NotHere.saying("by-text")
        if face.kind is Kind.TROOP:
            hit = Hit.EXTORT
        elif face.removes or face.adds_unrest:
            hit = Hit.REMOVE if face.removes else Hit.UNREST
        else:
            hit = Hit.GRUDGE
        possible = {key: card for key, card in self.numbered(hit).items() if card.kind in (face.hits or Kind)}
        if not possible and hit is not Hit.GRUDGE:
            raise NotHere.saying("nothing-to-hit")
        cards = self._by_their_keys(hit, possible, keys)
        if possible and not cards and face.targets > 1:
            raise Unfinished.saying("several-targets")
        return HitEntry(hit, cards, face)

    def _scan(self, text: str) -> list[Symbol]:
        known, keys = vocabulary(self._rules, "deeds"), short_keys.long_keys(self._rules.strife.factions)
        return names.as_received(names.scan(text, known, self._table.cards.values(), keys))

    def has_a_word(self, text: str) -> bool:
        if text.lstrip().startswith("/"):
            return False
        is_ours = any(
            symbol.is_whole and symbol.role in (*DEEDS, "less")
            for symbol in vocabulary(self._rules, "deeds").scan(text)
        )
        return is_ours or whole_line.has_a_word(text, self._rules)

    def by_keys(self, line: Line) -> HitEntry | ByNumber:
        text = line.text.strip()
        if card := whole_line.number_by_keys(text, line, YOUR_KINDS, self._rules):
            if not re.fullmatch("[0-9 ,]*", card.rest):
                raise NotHere.saying("after-your-number")
            return card
        if not (hit := self._hits.get(text[:1].lower())):
            raise self._which_deed()
        patterns = {fact: short_keys.PATTERNS[Kind.ORANGE][fact] for fact in _FACTS.get(hit, ())}
        face = CardFace(kind=Kind.ORANGE, prestige={}, adds_unrest=1 if hit is Hit.UNREST else 0)
        face = short_keys.read_keys(face, re.sub("[0-9]", "", squeezed(text))[1:], patterns).face
        if hit is Hit.GRUDGE and not face.icons:
            raise Unfinished.saying("which-prestige")
        return HitEntry(hit, self._by_their_keys(hit, self.numbered(hit), text), face)

    def _which_deed(self) -> Refusal:
        return Unfinished.saying("which-deed", deeds=listed([_entry(hit)[1] for hit in self._hits.values()], "or"))

    def by_words(self, line: Line) -> HitEntry | ByNumber:
        text = line.text
        if text.lstrip().startswith("/"):
            text = whole_line.with_search_done(text, line, YOUR_KINDS, each_word=True)
        if found := whole_line.leading_number(text, self._rules):
            return self._by_number(line, *found)
        symbols = self._scan(text)
        if symbols and all(symbol.role in ("letter", "key", "number", "break") for symbol in symbols):
            return self.by_keys(line)
        vocabulary(self._rules, "deeds").refuse_unknown(
            text, symbols, [card.label for card in self._table.cards.values()]
        )
        symbols = [narrowed(text, symbol, lambda meaning: meaning.role in (*DEEDS, *_VICTIM)) for symbol in symbols]
        hit, symbols = self._deed(text, symbols)
        if hit not in self._hits.values():
            raise NotHere.saying("cannot-do", deed=_entry(hit)[1])
        cards, symbols = self._cards(text, hit, symbols)
        return HitEntry(hit, cards, self._face(text, hit, cards, symbols))

    def _by_number(self, line: Line, number: int, rest: str) -> ByNumber:
        symbols = [symbol for symbol in self._scan(rest) if symbol.role not in (*IDLE, "target")]
        if any(symbol.role not in ("card", "number") for symbol in symbols):
            return whole_line.looked_up(number, line, YOUR_KINDS, whole_line.read_words(rest, YOUR_KINDS, self._rules))
        keys = [symbol.value if symbol.role == "number" else self._key_of(rest, symbol) for symbol in symbols]
        return whole_line.looked_up(number, line, YOUR_KINDS)._replace(rest=" ".join(keys))

    def _key_of(self, text: str, symbol: Symbol) -> str:
        keys = {card.id: key for key, card in self.numbered().items()}
        if not (card := names.the_one(text, symbol, self._table.his())):
            raise _not_that_card(text[symbol.start : symbol.end], self._table.his(), symbol)
        return keys[card.id]

    def _deed(self, text: str, symbols: list[Symbol]) -> tuple[Hit, list[Symbol]]:
        """What was done, and the symbols without a key that said so."""
        said = {symbol.role for symbol in symbols}
        if (
            symbols
            and symbols[0].role == "letter"
            and symbols[0].value in self._hits
            and not said & set(_SAID_BY_THE_DEED)
        ):
            return self._hits[symbols[0].value], [symbols[0]._replace(role="deed-key"), *symbols[1:]]
        for before, symbol in pairwise(symbols):
            if before.role == "no" and symbol.role in _SAID_BY_THE_DEED:
                raise NotHere.saying("say-what-it-has", symbol, word=text[symbol.start : symbol.end])
        found = set(self._deeds_in(symbols, said))
        if len(found) > 1:
            raise NotHere.saying("two-deeds")
        if found:
            return found.pop(), symbols
        if said & {"grudge", "steal", "gold"} or (
            "prestige" in said and not said & {"card", "target"} and said & {"diaz", "victim"}
        ):
            return Hit.GRUDGE, symbols
        if "to_hand" in said and "card" not in said:
            return Hit.HAND, symbols
        raise self._which_deed()

    def _deeds_in(self, symbols: Sequence[Symbol], said: set[str]) -> Iterator[Hit]:
        named = [card for symbol in symbols if symbol.role == "card" for card in symbol.value]
        troops = [
            (before, symbol)
            for before, symbol in zip([None, *symbols], symbols, strict=False)
            if symbol.value is Kind.TROOP
        ]
        is_your_troop = any(before and before.role == "whose" for before, _ in troops)
        is_taken_away = bool(said & {*_REMOVING, "less", "calm"}) and "gold" not in said
        is_denied = any(
            one.role == "no" or one.value == "0" for one, other in pairwise(symbols) if other.role == "adds_unrest"
        )
        if "calm" in said or ("adds_unrest" in said and (is_taken_away or "left" in said or is_denied)):
            if said & {"nationalize", "beat"} or self._kills_too(symbols):
                yield Hit.REMOVE
            yield Hit.CALM
            return
        if "adds_unrest" in said:
            yield Hit.UNREST
        if "stop" in said or ("extort" in said and is_taken_away):
            yield Hit.WITHDRAW
        elif "beat" in said:
            yield Hit.BEAT
        elif "extort" in said or (
            troops
            and not is_taken_away
            and "adds_unrest" not in said
            and any(card.kind is Kind.ENTERPRISE and card.side is Side.DIAZ for card in named)
        ):
            yield Hit.EXTORT
        elif (
            is_taken_away
            and (named or said & {"removes", "nationalize", "kind", "enterprise_types"})
            and ("to_hand" not in said or "take" not in said)
        ):
            if is_your_troop and not any(card.kind is Kind.TROOP for card in named) and "removes" not in said:
                yield Hit.WITHDRAW
            else:
                yield Hit.LOSE if named and not troops and all(card.side is Side.YOU for card in named) else Hit.REMOVE
        yield from (hit for hit in (Hit.SACK, Hit.JAIL) if hit in said)

    def _kills_too(self, symbols: Sequence[Symbol]) -> bool:
        """Whether a word for removing is aimed at a card, rather than at the Unrest."""
        meant = [symbol for symbol in symbols if symbol.role not in IDLE]
        return any(
            one.role in ("removes", "discard") and other.role == "card" and after.role != "adds_unrest"
            for one, other, after in zip(meant, meant[1:], meant[2:], strict=False)
            if after.start > other.end + 1 or after.role != "number"
        )

    def _cards(self, text: str, hit: Hit, symbols: list[Symbol]) -> tuple[list[CardInPlay], list[Symbol]]:
        """The cards that were hit, and the symbols without their keys."""
        possible, cards, rest = self.numbered(hit), list[CardInPlay](), list[Symbol]()
        for symbol, after in zip(symbols, [*symbols[1:], None], strict=False):
            is_count = after and after.role in (
                *COUNTED,
                "glue",
                "more",
                "less",
                "left",
                "whose",
                "kind",
                "filler",
                "about",
                "to_hand",
            )
            follows_deed = len(rest) == 1 and rest[0].role in ("deed-key", *_SAID_BY_THE_DEED)
            if symbol.role == "number" and follows_deed and not is_count:
                cards += self._by_their_keys(hit, possible, symbol.value)
                continue
            if (
                symbol.role == "number"
                and follows_deed
                and symbol.value in possible
                and len(possible) > 1
                and not any(each.role == "card" for each in symbols)
                and hit is not Hit.CALM
            ):
                raise TwoReadings.saying("key-or-count", symbol, word=symbol.value)
            if symbol.role == "card" and hit not in (Hit.JAIL, Hit.GRUDGE):
                cards += self._named(text, hit, symbol, list(possible.values()))
            rest.append(symbol)
        cards = list({card.id: card for card in cards}.values())
        if hit is Hit.EXTORT and len(cards) > 1:
            raise NotHere.saying("one-card")
        return cards or self._unnamed(hit, rest, list(possible.values())), rest

    def _named(self, text: str, hit: Hit, symbol: Symbol, possible: Sequence[CardInPlay]) -> list[CardInPlay]:
        if card := names.the_one(text, symbol, possible):
            return [card]
        troops = [troop for card in symbol.value for troop in self._table.troops_on(card) if troop in possible]
        if troops and (hit is Hit.BEAT or all(card.side is Side.YOU for card in symbol.value)):
            return troops  # a Troop is known by where it stands
        raise _not_that_card(text[symbol.start : symbol.end], possible, symbol)

    def _unnamed(self, hit: Hit, symbols: Sequence[Symbol], possible: list[CardInPlay]) -> list[CardInPlay]:
        """The one card of the kind that was said, or all of them. If that leaves a choice, it is asked next."""
        kinds = {Kind.ENTERPRISE for symbol in symbols if symbol.role in ("enterprise_types", "nationalize")}
        kinds |= {Kind.PARTNER for symbol in symbols if symbol.role in ("office", "newspaper")}
        kinds |= {symbol.value for symbol in symbols if symbol.role == "kind" and symbol.value in TABLEAU_KINDS}
        fitting = (
            [card for card in possible if card.kind in kinds] if kinds and hit in (Hit.REMOVE, Hit.UNREST) else possible
        )
        if possible and not fitting:
            raise NotHere.saying("nothing-to-hit")
        is_all = hit in (Hit.UNREST, Hit.REMOVE) and any(symbol.role in ("all", "both") for symbol in symbols)
        return fitting if len(fitting) == 1 or is_all else []

    def _face(self, text: str, hit: Hit, cards: Sequence[CardInPlay], symbols: Sequence[Symbol]) -> CardFace:
        rest = []
        for symbol, after in zip(symbols, [*symbols[1:], None], strict=False):
            is_spare = symbol.role in (*_SAID_BY_THE_DEED, *_BESIDE_THE_POINT, "deed-key")
            if symbol.role == "number" and after and after.role in ("gold", "kind", "whose"):
                is_spare = True
            rest.append(
                symbol._replace(role="glue" if symbol.role in ("less", "left") else "filler", value=None)
                if is_spare
                else symbol
            )
        said = CardWords(text, Kind.ORANGE, self._rules).read(rest)
        facts = {fact: value for fact, value in said.facts.items() if value and fact != "has_x"}
        allowed = (*_FACTS.get(hit, ()), *(["to_hand"] if hit is Hit.HAND else []))
        if hit is Hit.JAIL and facts.get("prestige") == {"revolution": 1}:
            del facts["prestige"]  # the Jail card's own point, which he always keeps
        if extra := next((fact for fact in facts if fact not in allowed), None):
            raise NotHere.saying("not-of-a-hit", word=noun(extra), deed=_entry(hit)[1])
        if hit is Hit.GRUDGE and not facts.get("prestige"):
            raise Unfinished.saying("which-prestige")
        if hit is Hit.UNREST:
            facts["adds_unrest"] = facts.get("adds_unrest", 0) + (
                symbols[0].role == "deed-key" and not any(each.role == "adds_unrest" for each in symbols)
            )
        if hit is Hit.CALM:
            facts["adds_unrest"] = _unrest_left(facts.get("adds_unrest", 0), cards, symbols)
        facts.pop("to_hand" if hit is Hit.HAND else "", None)
        return CardFace(kind=Kind.ORANGE, prestige={}).model_copy(update=facts)

    def check(self, value: HitEntry | ByNumber, line: Line) -> None:
        if isinstance(value, HitEntry):
            whole_line.check_entry(short_keys.Entry(value.face))
        elif value.typed:
            whole_line.check_entry(value.typed)

    def reading(self, value: HitEntry | ByNumber) -> str:
        if isinstance(value, ByNumber):
            if not value.known or value.typed or value.known.unknown:
                return whole_line.describe_number(value)
            return f"{value.known.name or value.number}: {self.reading(self.by_face(value.known, value.rest))}"
        cards = listed(card.title for card in value.cards) if value.cards else say("reading", "which-card")
        deed = _entry(value.hit)[2].format(cards=cards, unrest=value.face.adds_unrest)
        facts = [fact for fact in _FACTS.get(value.hit, ()) if fact != "adds_unrest"]
        return SEPARATOR.join(filter(None, [deed, describe_face(value.face, only=facts)]))

    def offers(self, before: str) -> Sequence[Offer]:
        if not before.strip():
            return [*self._deed_offers(), Offer("", meaning=say("hints", "its-number"))]
        symbols = self._scan(before)
        try:
            hit: Hit | None = self._deed(before, symbols)[0]
        except Refusal:
            hit = None
        said = {symbol.role for symbol in symbols}
        cards = [] if "card" in said else self._card_offers(hit)
        if not hit:
            return (
                cards
                if re.match(r"\s*[0-9/]{2}|\s*/", before)
                else [*self._deed_offers(), *(each._replace(is_likely=False) for each in cards)]
            )
        facts = [
            fact for fact in _FACTS.get(hit, ()) if fact != "adds_unrest" and (fact == "prestige" or fact not in said)
        ]
        rest = [each for each in fact_offers(Kind.ORANGE, self._rules, facts) if each.is_likely]
        return [*cards, *(each._replace(is_likely=len(cards) < 2) for each in rest)]

    def _deed_offers(self) -> list[Offer]:
        labels = hits.WhichHit(self._table).entry["keys"]
        return [Offer(_entry(hit)[1], key, labels[hit][1]) for key, hit in self._hits.items()]

    def _card_offers(self, hit: Hit | None) -> list[Offer]:
        return [Offer(card.label, key, self._place(card), shows_key=True) for key, card in self.numbered(hit).items()]

    def _place(self, card: CardInPlay) -> str:
        """A Troop is known at the table by where it stands."""
        return phrase("on", card=self._table.cards[card.on].title) if card.on else ""

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        yield "", self._deed_offers()
        if cards := self._card_offers(None):
            yield say("hints", "cards"), cards
        yield from fact_help([Kind.ORANGE], self._rules, _VICTIM)


def _not_that_card(word: str, possible: Sequence[CardInPlay], at: Symbol | None = None) -> Refusal:
    if not possible:
        return NotHere.saying("takes-no-card", at)
    return NotHere.saying("not-that-card", at, word=word[:40], cards=listed([card.title for card in possible], "or"))


def _unrest_left(count: int, cards: Sequence[CardInPlay], symbols: Sequence[Symbol]) -> int:
    """`count` is what was taken off, unless the line says that it is what is left."""
    said = {symbol.role for symbol in symbols}
    has_number = "number" in said or any(symbol.value in ("a", "one") for symbol in symbols)
    if "deed-key" in said or ("left" in said and not said & {"removes", "take", "discard", "calm"}) or not count:
        return count
    if "all" in said or (not has_number and (said & {"calm", "gone"} or all(card.unrest == 1 for card in cards))):
        return 0
    if not has_number or "left" in said or len(cards) != 1 or count > cards[0].unrest:
        raise TwoReadings.saying("unrest-left")
    return cards[0].unrest - count
