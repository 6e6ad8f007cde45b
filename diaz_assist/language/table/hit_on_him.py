"""Your hit on him in one line: what you did, to which cards, and the rest of your card."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from diaz_assist.core.cards.description import SEPARATOR, describe_face, noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.engine import hits
from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Side, phrase
from diaz_assist.language.card import by_number, in_words, short_keys
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry, check_entry
from diaz_assist.language.card.fact_words import fact_help, fact_offers, vocabulary
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.card.words.sentence import COUNTED
from diaz_assist.language.conditions import refuse_conditions
from diaz_assist.language.reader import KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Refusal, TwoReadings, Unfinished, words
from diaz_assist.language.table import names
from diaz_assist.language.table.deeds import DEEDS, VERBS, deed_in, states_a_total
from diaz_assist.language.table.done_to_you import is_done_to_you, your_things
from diaz_assist.language.tokens import squeezed
from diaz_assist.language.vocabulary import IDLE, SORTS, Symbol, narrowed, quoted, roles_in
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
_FROM_YOUR_SIDE = (Hit.WITHDRAW, Hit.LOSE)  # these take a card of yours away
_WHO_AND_WHERE = ("card", *SORTS, "colour", "districts", "all", "both")
_NOT_OF_YOUR_CARD = (*VERBS, *_WHO_AND_WHERE, "diaz", "you", "whose", "target", "gold", "hits", "deed-key")
_AFTER_A_COUNT = (*COUNTED, "glue", "more", "less", "left", "whose", "kind", "filler", "about", "to_hand")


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
        return list(_with_minus_read(names.as_received(names.scan(text, known, self._table.cards.values(), keys))))

    def has_a_word(self, text: str) -> bool:
        if text.lstrip().startswith("/"):
            return False
        whole = roles_in(symbol for symbol in vocabulary(self._rules, "deeds").scan(text) if symbol.is_whole)
        return bool(whole & {*DEEDS, "less"}) or in_words.has_a_word(text, self._rules)

    def by_keys(self, line: Line) -> HitEntry | ByNumber:
        text = line.text.strip()
        if card := by_number.number_by_keys(text, line, YOUR_KINDS, self._rules):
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
        text = by_number.with_search_done(line.text, line, YOUR_KINDS, each_word=True)
        if found := by_number.leading_number(text, self._rules):
            return self._by_number(line, *found)
        symbols = self._scan(text)
        if symbols and all(symbol.role in ("letter", "key", "number", "break") for symbol in symbols):
            return self.by_keys(line)
        labels = [card.label for card in self._table.cards.values()]
        vocabulary(self._rules, "deeds").refuse_unknown(text, symbols, labels)
        symbols = [narrowed(text, symbol, lambda meaning: meaning.role in (*DEEDS, *_VICTIM)) for symbol in symbols]
        refuse_conditions(text, symbols)
        hit, symbols = self._deed(text, symbols)
        if hit not in _FROM_YOUR_SIDE and is_done_to_you(text, symbols):
            raise NotHere.saying("done-to-you")
        if hit not in self._hits.values():
            raise NotHere(words()["cannot"][hit])
        cards, symbols = self._cards(text, hit, symbols)
        return HitEntry(hit, cards, self._face(text, hit, cards, symbols))

    def _by_number(self, line: Line, number: int, rest: str) -> ByNumber:
        symbols = [symbol for symbol in self._scan(rest) if symbol.role not in (*IDLE, "target")]
        if any(symbol.role not in ("card", "number") for symbol in symbols):
            return by_number.looked_up(number, line, YOUR_KINDS, in_words.read_words(rest, YOUR_KINDS, self._rules))
        keys = [symbol.value if symbol.role == "number" else self._key_of(rest, symbol) for symbol in symbols]
        return by_number.looked_up(number, line, YOUR_KINDS)._replace(rest=" ".join(keys))

    def _key_of(self, text: str, symbol: Symbol) -> str:
        keys = {card.id: key for key, card in self.numbered().items()}
        if not (card := names.the_one(text, symbol, self._table.his())):
            raise _not_that_card(text[symbol.start : symbol.end], self._table.his(), symbol)
        return keys[card.id]

    def _deed(self, text: str, symbols: list[Symbol]) -> tuple[Hit, list[Symbol]]:
        """What was done, and the symbols with any key that said so marked."""
        if symbols and symbols[0].letter in self._hits and not roles_in(symbols) & {*VERBS}:
            return self._hits[symbols[0].letter], [symbols[0]._replace(role="deed-key"), *symbols[1:]]
        if hit := deed_in(text, symbols):
            return hit, symbols
        raise self._which_deed()

    def _cards(self, text: str, hit: Hit, symbols: list[Symbol]) -> tuple[list[CardInPlay], list[Symbol]]:
        """The cards that were hit, and the symbols without their keys."""
        possible, cards, rest = self.numbered(hit), list[CardInPlay](), list[Symbol]()
        _refuse_unclear_targets(text, symbols)
        symbols = self._with_places_read(text, symbols) if hit in (Hit.REMOVE, Hit.BEAT) else symbols
        needs_a_choice = len(possible) > 1 and "card" not in roles_in(symbols) and hit is not Hit.CALM
        for symbol, after in zip_longest(symbols, symbols[1:]):
            if symbol.role == "number" and len(rest) == 1 and rest[0].role in ("deed-key", *VERBS):
                if not (after and after.role in _AFTER_A_COUNT):
                    cards += self._by_their_keys(hit, possible, symbol.value)
                    continue
                if needs_a_choice and symbol.value in possible:
                    raise TwoReadings.saying("key-or-count", symbol, word=symbol.value)
            if symbol.role == "card" and hit not in (Hit.JAIL, Hit.GRUDGE):
                cards += self._named(text, hit, symbol, list(possible.values()))
            rest.append(symbol)
        cards = list({card.id: card for card in cards}.values())
        if hit is Hit.EXTORT and len(cards) > 1:
            raise NotHere.saying("one-card")
        yours = your_things(text, rest)
        not_yours = [symbol for symbol in rest if symbol not in yours]
        return cards or self._unnamed(hit, not_yours, list(possible.values())), rest

    def _with_places_read(self, text: str, symbols: Sequence[Symbol]) -> list[Symbol]:
        """In "his Troop on Granja", Granja only says which Troop."""
        read: list[Symbol] = []
        for symbol in symbols:
            earlier = [
                each for each in read if each.role not in ("whose", "diaz") and each.value not in ("his", "word")
            ]
            is_a_place = symbol.role == "card" and len(earlier) > 1 and earlier[-1].value in ("on", "from", "in")
            if is_a_place and (earlier[-2].role == "card" or earlier[-2].value is Kind.TROOP):
                troops = [troop for card in symbol.value for troop in self._table.troops_on(card)]
                if earlier[-2].role == "card":
                    troops = [troop for troop in troops if troop in earlier[-2].value]
                    read.remove(earlier[-2])
                if not troops:
                    raise NotHere.saying("no-troop-there", symbol, word=quoted(text, symbol))
                symbol = symbol._replace(value=troops)
            read.append(symbol)
        return read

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
        can_be_several = hit in (Hit.REMOVE, Hit.UNREST)
        fitting = [card for card in possible if card.kind in kinds] if kinds and can_be_several else possible
        types = [symbol for symbol in symbols if symbol.role == "enterprise_types"]
        fitting = names.cards_named(names.by_their_sorts(types, fitting)) or fitting
        if offices := [symbol.value for symbol in symbols if symbol.role == "office" and can_be_several]:
            fitting = [card for card in fitting if card.face.office in offices]
        if possible and not fitting:
            raise NotHere.saying("nothing-to-hit")
        is_all = can_be_several and roles_in(symbols) & {"all", "both"}
        is_one_of_each = sorted(card.kind for card in fitting) == sorted(kinds) and "or" not in roles_in(symbols)
        return fitting if len(fitting) == 1 or is_all or is_one_of_each else []

    def _face(self, text: str, hit: Hit, cards: Sequence[CardInPlay], symbols: Sequence[Symbol]) -> CardFace:
        said = CardWords(text, Kind.ORANGE, self._rules).read(list(_about_your_card(symbols)))
        facts = {fact: value for fact, value in said.facts.items() if value and fact != "has_x"}
        if hit is Hit.HAND:
            facts.pop("to_hand", None)  # that is the hit itself
        if hit is Hit.JAIL and facts.get("prestige") == {"revolution": 1}:
            del facts["prestige"]  # the Jail card's own point, which he always keeps
        if extra := next((fact for fact in facts if fact not in _FACTS.get(hit, ())), None):
            raise NotHere.saying("not-of-a-hit", word=noun(extra), deed=_entry(hit)[1])
        if hit is Hit.GRUDGE and not facts.get("prestige"):
            raise Unfinished.saying("which-prestige")
        if hit is Hit.UNREST and "adds_unrest" not in roles_in(symbols):  # the key alone says 1
            facts["adds_unrest"] = facts.get("adds_unrest", 0) + 1
        if hit is Hit.UNREST and not facts.get("adds_unrest"):
            raise Unfinished.saying("how-many", word=noun("adds_unrest"))
        if hit is Hit.UNREST and len([symbol for symbol in symbols if symbol.role == "adds_unrest"]) > 1:
            raise NotHere.saying("one-amount")
        if hit is Hit.UNREST and states_a_total(symbols) and (not cards or any(card.unrest for card in cards)):
            raise TwoReadings.saying("added-or-left")
        if hit is Hit.CALM:
            facts["adds_unrest"] = _unrest_left(facts.get("adds_unrest", 0), cards, symbols)
        return CardFace(kind=Kind.ORANGE, prestige={}).model_copy(update=facts)

    def check(self, value: HitEntry | ByNumber, line: Line) -> None:
        if isinstance(value, HitEntry):
            check_entry(Entry(value.face))
        elif value.typed:
            check_entry(value.typed)

    def reading(self, value: HitEntry | ByNumber) -> str:
        if isinstance(value, ByNumber):
            if not value.known or value.typed or value.known.unknown:
                return by_number.describe_number(value)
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
        if not hit and re.match(r"\s*(?:[0-9]{2}|/)", before):  # your card, by its number
            return cards
        if not hit:
            return [*self._deed_offers(), *(each._replace(is_likely=False) for each in cards)]
        settled = said - {"prestige"} | {"adds_unrest"}
        facts = [fact for fact in _FACTS.get(hit, ()) if fact not in settled]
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


def _refuse_unclear_targets(text: str, symbols: Sequence[Symbol]) -> None:
    """As in: Gazette or Creel, and his Loyalty Partner where no card is called that."""
    for before, symbol, after in zip([None, *symbols], symbols, symbols[1:], strict=False):
        if symbol.role == "or" and len([each for each in symbols if each.role == "card"]) > 1:
            raise TwoReadings.saying("which-of-them", symbol)
        is_counted = before and before.role == "number"
        if (
            symbol.role in ("prestige", "regime")
            and (after.role == "card" or names.is_a_sort(after))
            and not is_counted
        ):
            raise TwoReadings.saying("describes-target", symbol, word=quoted(text, symbol))


def _with_minus_read(symbols: Sequence[Symbol]) -> Iterator[Symbol]:
    """To say -1 Unrest is to take 1 off."""
    for symbol, after in zip_longest(symbols, symbols[1:]):
        if symbol.role == "number" and symbol.value[0] == "-" and after and after.role == "adds_unrest":
            yield symbol._replace(role="less", value=None)
            symbol = symbol._replace(value=symbol.value[1:])
        yield symbol


def _about_your_card(symbols: Sequence[Symbol]) -> Iterator[Symbol]:
    """`symbols`, with those made idle that only say what was done to which card."""
    for place, symbol in enumerate(symbols):
        after = next((each.role for each in symbols[place + 1 :] if each.role not in ("glue", "filler")), "")
        counts_victims = symbol.role == "number" and after in ("gold", "kind", "whose")
        describes_your_troop = symbol.role == "more" and after == "kind"  # a stronger Troop
        if counts_victims or describes_your_troop or symbol.role in _NOT_OF_YOUR_CARD:
            symbol = symbol._replace(role="glue" if symbol.role in ("less", "left") else "filler", value=None)
        yield symbol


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
