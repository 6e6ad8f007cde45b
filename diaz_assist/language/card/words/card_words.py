"""Reading a card's words: first those that change the meaning of others, then each word in turn."""

from collections.abc import Sequence

from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.terms import HACENDADO, TABLEAU_KINDS, Kind, Regime, label_of
from diaz_assist.language.card.fact_words import offers_of, spellings_of
from diaz_assist.language.card.words import amounts, attacks, denials, lone_keys, other_prestige
from diaz_assist.language.card.words.sentence import Sentence
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.conditions import refuse_conditions
from diaz_assist.language.counts import MOST_PIECES, Item, items_of
from diaz_assist.language.reader import Offer
from diaz_assist.language.refusals import NotHere, Refusal, TwoReadings, Unfinished, words
from diaz_assist.language.tokens import plain_words
from diaz_assist.language.vocabulary import Meaning, Symbol, narrowed, two_readings
from diaz_assist.text import listed

_OPEN_ENDED = ("prestige", "hits", "districts", "enterprise_types")  # more can always be added to these
_EXCLUSIVE = (("prestige", "orientations"), ("orientations", "prestige"), ("during_toppling", "orientations"))
_OF_AN_ATTACK = ("steal", "jail", "discard", "target", "less", "more", "nationalize", "victim")


class CardWords(Sentence):
    @property
    def settled(self) -> set[str]:
        """The facts of which no more can be said."""
        facts = {name for name in self.facts if name not in _OPEN_ENDED}
        if self.facts.get("hits") == (HACENDADO,):
            facts |= {"targets", "adds_unrest", "removes"}
        return facts | {one for one, other in _EXCLUSIVE if other in self.facts}

    @property
    def says_something(self) -> bool:
        """A lone word such as never does not say that the card has nothing on it."""
        typed = plain_words(self.line)
        is_stray = len(typed) == 1 and typed[0] not in (NONE_KEY, *words()["choices"]["any"]["none"])
        if is_stray and self.with_role("us") and typed[0] != "us":  # nor does America say what it brings
            return False
        return bool(self.facts) or (self.says_no and not is_stray)

    def read(self, symbols: Sequence[Symbol]) -> "CardWords":
        refuse_conditions(self.line, symbols)
        attacks.refuse_another_hand(symbols)
        keyed = lone_keys.with_keys_read(self, [narrowed(self.line, symbol, self._fits) for symbol in symbols])
        self.items = items_of(each._replace(role="glue") if each.role == "whose" else each for each in keyed)
        amounts.read_x(self)
        denials.mark_denied(self)
        if self.kind is Kind.TOPPLE:
            amounts.read_changes_to_diaz(self)
        amounts.read_counts(self)
        other_prestige.read_during_toppling(self)
        other_prestige.read_revolts_prestige(self)
        other_prestige.read_orientations(self)
        self._read_strife()
        if self.is_attack:
            attacks.refuse_descriptions(self)
        for before, item, after in self.with_neighbours():
            self._read(before, item, after)
        if self.is_attack:
            attacks.refuse_choices(self)
        self._require_named_facts()
        self._finish()
        return self

    def _fits(self, meaning: Meaning) -> bool:
        if meaning.role == "kind":
            return meaning.value is self.kind or (self.is_attack and meaning.value in TABLEAU_KINDS)
        if meaning.role == "colour":
            return self.kind in (*TABLEAU_KINDS, Kind.HEADLINE)
        return meaning.role in FACTS and self.kind in FACTS[meaning.role].kinds

    def _read_strife(self) -> None:
        colours = [item for item in self.with_role("colour") if not item.is_denied]
        if self.kind is not Kind.HEADLINE or not colours:
            return
        if len(colours) != 2 or colours[0].value == colours[1].value:
            self._await_colours(but=colours[0].value)
            type_ = Unfinished if len(colours) < 2 else NotHere
            raise type_.saying("two-colours", colours[-1], colours=listed(self.rules.strife.factions, "or"))
        self.claim("strife", (colours[0].value, colours[1].value), colours[0])
        self.drop(*colours, *(item for item in self.with_role("about") if item.value == "faction"))

    def _await_colours(self, but: str = "") -> None:
        self.awaits = [Offer(colour) for colour in self.rules.strife.factions if colour != but]

    def _read(self, before: Item, item: Item, after: Item) -> None:
        role = item.role
        if self.in_play and role in ("cubes", "adds_unrest", "unrest-key"):
            self._read_piece(item)
        elif item.is_denied or (item.count == 0 and role in ("prestige", "adds_unrest")):
            denials.read_denied(self, item)
        elif role in ("figure", "flavour", "cubes") or (role == "districts" and before.role == "office"):
            self.not_needed(item)  # the Sonora of "Governor of Sonora" is only his title
        elif role == "nothing" and not self.is_attack:
            self.says_no = True
        elif role in ("regime", "us"):
            self._read_regime(before, item, after)
        elif role == "colour":
            self.claim("faction", item.value, item)
        elif role in ("prestige", "during_toppling", "revolt_prestige"):
            self.claim(role, dict.fromkeys(item.value, item.count or 1), item)
        elif role in ("wants_name", "x_is_zero", "starts_toppling"):
            self._read_extra(item)
        elif role == "quoted":
            self.claim("ability" if before.role == "ability" else "name", item.value.strip(), item)
        elif role == "ability":
            if after.role != "quoted":
                self.not_needed(item)
        elif self.is_attack and attacks.read_attack(self, before, item, after):
            pass
        elif role in FACTS and role != "kind":
            self.claim(role, item.value, item)
        elif role == "gold":
            self.not_needed(item)
        elif role in _OF_AN_ATTACK or (role == "all" and (after or not item.cues)):
            raise self.refusal(NotHere, "not-on", item)

    def _read_regime(self, before: Item, item: Item, after: Item) -> None:
        if item.role == "us" and self._is_the_district(before, item, after):
            self.claim("districts", ("us",), item)
        elif not _is_a_condition(item):
            if self.kind is Kind.ENTERPRISE and "figure" in (before.role, after.role) and "brings" not in item.cues:
                raise self.refusal(TwoReadings, "only-a-change", item)  # its income may depend on the Regime
            self.claim("regime", item.value or Regime.INTERVENTION, item)
        elif not any(each.role in ("figure", "gold", "cubes") for each in self.clause_of(item)):
            raise self.refusal(NotHere, "only-a-change", item)  # "income 2 under Anarchy" is fine, and changes nothing

    def _is_the_district(self, before: Item, us: Item, after: Item) -> bool:
        """Whether US is the place, rather than the Regime."""
        if self.kind not in FACTS["districts"].kinds or "us" not in self.rules.targets.districts:
            return False
        place = self.items.index(us)
        is_regime = "brings" in us.cues or any(map(_names_the_regime, (before, after)))
        is_district = (
            "in" in us.cues
            or any(each.role == "districts" for each in self.items[max(0, place - 2) : place + 3])
            or any(each.value == "districts" for each in self.clause_of(us))
            or (not after.is_apart and (after.role == "enterprise_types" or after.value is Kind.ENTERPRISE))
            or (self.kind is Kind.ENTERPRISE and not is_regime)
        )
        if is_regime == is_district:
            raise two_readings(self.line, us, words()["refusals"]["us"])
        return is_district

    def _read_piece(self, item: Item) -> None:
        count = 0 if item.is_denied else 1 if item.count is None else item.count
        is_counted = item.is_denied or item.count is not None or "one" in item.cues
        if item.role != "cubes":
            self.extras["unrest"] = self.extras.get("unrest", 0) + count
        elif self.kind is not Kind.ENTERPRISE:
            raise self.refusal(NotHere, "not-on", item)
        elif "cubes" in self.extras or not is_counted or count > MOST_PIECES:
            raise self.refusal(NotHere, "how-many-cubes", item)
        else:
            self.extras["cubes"] = count

    def _read_extra(self, item: Item) -> None:
        if item.role == "x_is_zero":
            self.claim("has_x", True, item)
            self.extras["x"] = 0
        elif item.role == "wants_name":
            self.extras["wants_name"] = True
        else:
            starts = item.value == "yes"
            if self.kind is not Kind.TOPPLE or self.extras.setdefault("starts_toppling", starts) != starts:
                raise self.refusal(NotHere, "not-on", item)

    def _require_named_facts(self) -> None:
        """A word such as Regime or Strife needs its value."""
        named = {item.value: item for item in self.with_role("about") if not item.is_denied}
        changes = [item for item in self.with_role("change") if not item.is_denied]
        if changes and self.kind is Kind.HEADLINE:  # or sw, an unfinished Strife in keys, would pass for "switch"
            named["regime"] = changes[-1]
        for name, item in named.items():
            if name not in (*self.facts, "districts") and not (name == "regime" and "modifiers" in self.facts):
                raise self._lacks_a_value(name, item)

    def _lacks_a_value(self, name: str, item: Item) -> Refusal:
        if self.kind not in FACTS[name].kinds:
            return self.refusal(NotHere, "has-no", item, fact=noun(name))
        self.awaits = offers_of(name, self.kind, self.rules)
        if name == "strife":
            self._await_colours()
        values = [label_of(value) for value, _ in spellings_of("faction" if name == "strife" else name, self.rules)]
        return self.refusal(Unfinished, "which-value", item, values=listed(values, "or"))

    def _finish(self) -> None:
        if self.nationalizes:
            self.facts.setdefault("hits", (Kind.ENTERPRISE,))
        if self.counted_by_x and (x := self.extras.get("x")) is not None:
            if x == amounts.NOT_ZERO:
                raise Unfinished.saying("what-is-x")
            self.facts[self.counted_by_x] = x or FACTS[self.counted_by_x].absent
        if self.facts.get("orientations") and self.facts.get("prestige"):
            raise NotHere.saying("sides-and-icons")
        self.hits_nothing = self.hits_nothing or self.facts.get("hits") == ()


def _is_a_condition(regime: Item) -> bool:
    if "brings" in regime.cues or "to" in regime.cues:
        return bool({"under", "if", "in"} & set(regime.cues[-1:]))
    is_qualified = bool({"under", "if", "in", "from", "only"} & set(regime.cues))
    return is_qualified or regime.later_cues[-1:] in (("only",), ("over",))


def _names_the_regime(item: Item) -> bool:
    return item.role == "change" or (item.role == "about" and item.value == "regime")
