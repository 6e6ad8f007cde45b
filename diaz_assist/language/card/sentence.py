"""What the words of a line say about a card whose kind is known."""

from collections.abc import Iterable, Sequence
from typing import Any

from diaz_assist.cards.description import noun
from diaz_assist.cards.face import EVERY_TARGET
from diaz_assist.cards.facts import FACTS
from diaz_assist.cards.values import Flag
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.fact_words import offers_of, spellings_of
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.counts import Item, bind_numbers, items_of
from diaz_assist.language.reader import Offer
from diaz_assist.language.refusals import NotAWord, NotHere, Refusal, TwoReadings, Unfinished, words
from diaz_assist.language.tokens import plain_words
from diaz_assist.language.vocabulary import Meaning, Symbol, narrowed, two_readings
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import ATTACK_KINDS, HACENDADO, TABLEAU_KINDS, Kind, Regime, label_of
from diaz_assist.text import listed

COUNTED = ("prestige", "adds_unrest", "figure", "gold", "cubes", "target")
_VICTIMS = ("kind", "enterprise_types", "hits")
_ABSENT = {"change": "regime", "colour": "faction", "target": "hits", "side": "orientations", "discard": "removes"}
"""The fact that is absent when a word of each role is denied, where that is not the fact of its name."""
_EXCLUSIVE = (("prestige", "orientations"), ("orientations", "prestige"), ("during_toppling", "orientations"))


class CardWords:
    """Reads `symbols` into `facts`. With `in_play`, the card lies in your tableau and may hold cubes and Unrest."""

    def __init__(
        self, line: str, symbols: Sequence[Symbol], kind: Kind, rules: Switches, *, in_play: bool = False
    ) -> None:
        self._line, self._kind, self._rules, self._in_play = line, kind, rules, in_play
        self._is_attack = kind in ATTACK_KINDS
        self.facts: dict[str, Any] = {}
        self.extras: dict[str, Any] = {}  # the fields of an `Entry`
        self._promised: dict[str, Item] = {}  # facts that were named, and so need a value
        self.says_no = self.hits_nothing = self._has_x_unrest = self._nationalizes = False
        self.awaits: Sequence[Offer] = ()  # the only words that can come next, if a fact is half said
        self._symbols = symbols

    @property
    def settled(self) -> set[str]:
        """The facts of which no more can be said."""
        facts = {name for name in self.facts if name not in ("prestige", "hits", "districts", "enterprise_types")}
        if self.facts.get("hits") == (HACENDADO,):
            facts |= {"targets", "adds_unrest", "removes"}
        return facts | {one for one, other in _EXCLUSIVE if other in self.facts}

    @property
    def says_something(self) -> bool:
        """A lone word such as never does not say that the card has nothing on it."""
        typed = plain_words(self._line)
        is_stray = len(typed) == 1 and typed[0] not in (NONE_KEY, *words()["choices"]["any"]["none"])
        return bool(self.facts) or (self.says_no and not is_stray)

    def read(self) -> "CardWords":
        symbols = [narrowed(self._line, symbol, self._fits) for symbol in self._symbols]
        self._items = items_of(
            each._replace(role="glue") if each.role == "whose" else each for each in self._with_keys_read(symbols)
        )
        self._read_x()
        self._read_denials()
        if self._kind is Kind.TOPPLE:
            self._read_changes()
        self._read_numbers()
        self._read_prestige_clauses()
        self._read_colours()
        for before, item, after in self._with_neighbours():
            self._read(before, item, after)
        self._finish()
        return self

    def _fits(self, meaning: Meaning) -> bool:
        if meaning.role == "kind":
            return meaning.value is self._kind or (self._is_attack and meaning.value in TABLEAU_KINDS)
        if meaning.role == "colour":
            return self._kind in (*TABLEAU_KINDS, Kind.HEADLINE)
        return meaning.role in FACTS and self._kind in FACTS[meaning.role].kinds

    def _word(self, item: Item | Symbol) -> str:
        return self._line[item.start : item.end][:40]

    def _refusal(self, type_: type[Refusal], name: str, item: Item | Symbol, **values: object) -> Refusal:
        return type_.saying(name, item, word=self._word(item), a_kind=self._kind.with_article, **values)

    def _with_neighbours(self) -> list[tuple[Item | None, Item, Item | None]]:
        """Each item, between those next to it in its clause."""
        items: list[Item | None] = [None, *self._items, None]
        return [
            (_beside(items[place], item), item, _beside(items[place + 2], item))
            for place, item in enumerate(self._items)
        ]

    def _with_role(self, *wanted: str) -> list[Item]:
        return [item for item in self._items if item.role in wanted]

    def _next_role(self, item: Item) -> str:
        return next((each.role for each in self._items[self._items.index(item) + 1 :]), "")

    def _drop(self, *items: Item) -> None:
        self._items = [item for item in self._items if item not in items]

    # Keys among the words

    @property
    def _before_out(self) -> Sequence[str]:
        """What the short form of Outrage can follow, since after a verb it is plain English."""
        anywhere = "number", "break", "or", "and", "sign", "letter", "kind-key"
        return anywhere if self._is_attack else (*anywhere, *FACTS, "newspaper")

    def _with_keys_read(self, symbols: Sequence[Symbol]) -> Iterable[Symbol]:
        is_key = [symbol.role in ("letter", "key", "sign", "kind-key") for symbol in symbols]
        for place, symbol in enumerate(symbols):
            follows_key = place > 0 and is_key[place - 1]
            ends = place + 1 == len(symbols) or symbols[place + 1].role == "break" or is_key[place + 1]
            before_number = not ends and symbols[place + 1].role == "number"
            if symbol.role == "kind-key":
                continue
            if (
                symbol.role == "number"
                and symbol.value == "0"
                and self._is_attack
                and follows_key
                and (
                    ends or all(is_key[nth] or symbols[nth].role == "number" for nth in range(place + 1, len(symbols)))
                )
            ):
                yield symbol._replace(role="x_is_zero", value=True)
            elif self._word(symbol).lower() == "out" and place and symbols[place - 1].role not in self._before_out:
                raise self._refusal(TwoReadings, "out-or-outrage", symbol)
            elif not is_key[place]:
                yield symbol
            elif symbol.role == "sign":
                is_trend = self._kind in FACTS["trend"].kinds and (ends or follows_key)
                yield self._key(symbol) if is_trend else symbol._replace(role="break" if symbol.value == "-" else "and")
            elif symbol.value in words()["little_words"] and not (ends or (follows_key and before_number)):
                if follows_key and symbol.value == "a":
                    raise self._refusal(TwoReadings, "a-or-anarchy", symbol)
                yield symbol._replace(role="filler", value=words()["little_words"][symbol.value])
            elif symbol.value == "v" and self._kind is Kind.HEADLINE:  # as in "red v blue"
                yield symbol._replace(role="and")
            elif symbol.value == "x":
                yield symbol._replace(role="x")
            else:
                yield self._key(symbol)

    def _key(self, symbol: Symbol) -> Symbol:
        key = symbol.value
        if self._kind is Kind.TOPPLE and len(key) == 3:
            key = f"d{key}"
        if self._in_play and key == "u":
            return symbol._replace(role="unrest-key", value=1)
        try:
            found = list(short_keys.marks(key, short_keys.PATTERNS[self._kind]))
        except NotAWord as error:
            raise self._refusal(NotAWord, "not-a-key-of", symbol) from error
        if len(found) > 1:
            raise self._refusal(NotAWord, "not-a-key-of", symbol)
        if not found:
            return symbol._replace(role="nothing", value=None, is_whole=False, rivals={})
        value = short_keys.value_of(*found[0], self._rules.strife.factions)
        return Symbol(found[0][0], value, symbol.start, symbol.end)

    # The passes, in order

    def _read_x(self) -> None:
        """An x is the card's X, or else it multiplies, as in command x2."""
        for before, item, after in self._with_neighbours():
            if item.role != "x":
                continue
            touches = [
                each for each in (before, after) if each and item.start - each.end in (0, -each.end + each.start - 1)
            ]
            number = next((each for each in touches if each.role == "number" and each.count), None)
            counted = before if number is after else after
            if number and counted and counted.role in COUNTED:
                self._drop(item)
            elif not self._is_attack:
                if not any(each and each.role in ("number", "figure", "gold") for each in (before, after)):
                    raise self._refusal(NotHere, "has-no", item, fact=noun("has_x"))
                self._drop(item)
            else:
                self._read_value_of_x(before, item, after)

    def _read_value_of_x(self, before: Item | None, item: Item, after: Item | None) -> None:
        item.role, item.value = "has_x", True
        rest = self._items[self._items.index(item) + 1 :]
        if after and after.role == "no" and [each.count for each in rest[1:2]] == [0]:
            self.extras["x"] = -1
            self._drop(*rest[:2])
        elif (
            after
            and after.role == "number"
            and (after.cues or not after.count or after.start == item.end or (not after.is_apart and after is rest[-1]))
        ):
            if after.is_apart and "is" not in after.cues:
                return
            if (after.count or 0) < 0 or self.extras.setdefault("x", after.count) != after.count:
                raise self._refusal(NotHere, "contradiction", after)
            self._drop(after)
        elif any(each and each.role == "adds_unrest" and not each.is_key for each in (before, after)):
            self._has_x_unrest = not (after and after.role == "gold")
            for each in (before, after):
                if each and each.role == "adds_unrest" and not (each.is_apart if each is after else item.is_apart):
                    return
            self._has_x_unrest = False

    def _read_denials(self) -> None:
        """A no denies the words after it, as in no Prestige or Regime, or else the one before it."""
        neighbours = {item: (before, after) for before, item, after in self._with_neighbours()}
        for item in self._with_role("no", "none"):
            before, after = neighbours[item]
            if item.role == "no" and after and after.role not in ("no", "none"):
                while after.role in ("take", "change") and (later := neighbours[after][1]):
                    if after.role == "change" and later.role not in ("about", "regime", "us", "diaz"):
                        break  # in "no change bull", only the change is denied
                    after.is_denied, after = after.role == "change", later
                while after:
                    after.is_denied, joint = True, neighbours[after][1]
                    after = neighbours[joint][1] if joint and joint.role == "or" else None
            elif before and before.role != "kind" and not self._may_be_a_side(item):
                before.is_denied = True
            else:
                item.role = "nothing"
                continue
            self._drop(item)

    def _may_be_a_side(self, item: Item) -> bool:
        return item.role == "none" and self._kind is Kind.PARTNER and bool(self._with_role("side", "or"))

    def _read_changes(self) -> None:
        """A Topple's changes to Díaz: each is a number with its sign, and a Regime."""
        numbers = [
            item
            for before, item, after in self._with_neighbours()
            if item.role == "number" and not any(each and each.role in ("figure", "gold") for each in (before, after))
        ]
        signs, types = self._with_role("less", "more"), self._with_role("prestige")
        regimes = [item for item in self._with_role("regime", "us") if not item.is_denied]
        under = [Regime.INTERVENTION if item.role == "us" else item.value for item in regimes]
        counted = [next(regime for regime in Regime if regime.counts in item.value) for item in types]
        if not numbers and not regimes:
            return
        if not numbers or not (under or counted) or set(counted) - set(under or counted):
            raise self._refusal(NotHere if types else Unfinished, "which-change", (numbers or regimes)[0])
        under, unsigned = under or counted, [item for item in numbers if not item.is_signed]
        if (
            len(numbers) not in (1, len(under))
            or len(unsigned) > len(signs)
            or any("to" in each.cues for each in unsigned)
        ):
            raise self._refusal(Unfinished, "which-change", numbers[-1])
        for number, sign in zip(unsigned, signs, strict=False):
            number.count = (number.count or 0) * (-1 if sign.role == "less" else 1)
        for place, regime in enumerate(under):
            number = numbers[min(place, len(numbers) - 1)]
            self._claim("modifiers", {regime: number.count}, number)
        self._drop(*numbers, *signs, *regimes, *types)

    def _read_numbers(self) -> None:
        for before, item, after in self._with_neighbours():
            if item.role == "about" and item.value == "prestige" and not item.is_denied:
                is_zero = any(each and each.count == 0 for each in (before, after))
                types = self._with_role("prestige")
                if is_zero and not types:
                    item.is_denied = True
                    self._drop(*(each for each in (before, after) if each and each.count == 0))
                    continue
                if (
                    before
                    and (before.count or 0) > 1
                    and len(types) > 1
                    and len(self._with_role("number")) < len(types)
                ):
                    raise self._refusal(TwoReadings, "use-commas", before)
                if not types and not self._with_role("during_toppling", "orientations", "nothing", "blank"):
                    raise self._refusal(Unfinished, "which-prestige", item)
                if after and not item.is_apart:
                    after.cues = (*item.cues, *after.cues)
                elif after:
                    after.is_apart, after.cues = True, (*item.cues, *after.cues)
                self._drop(item)
            elif item.role == "more" and after and after.role in (*COUNTED, "number"):
                after.cues, after.is_apart = (*item.cues, "adds", *after.cues), after.is_apart or item.is_apart
                self._drop(item)
            elif item.role == "target" and after and after.role == "number" and self._next_role(after) in _VICTIMS:
                item.role = "aim"  # in "hits 2 enterprises", the number is theirs
        after_only = (*_VICTIMS, "to_hand") if self._is_attack else ()
        self._items = bind_numbers(self._line, self._items, COUNTED, after_only, needy=("figure", "cubes", "target"))
        for before, item, after in self._with_neighbours():
            uncounted = [each for each in self._with_role("adds_unrest") if each.count is None]
            if item.role == "number" and after and after.value == "each" and len(uncounted) == 1:
                uncounted[0].count = item.count
                self._drop(item)
            elif item.role == "number" and not self._in_play and self._word(item).lower() == "one":
                self._drop(item)  # as in "the black one"
            elif item.role == "number" and before and before.role == "figure" and {"to", "on"} & set(item.cues):
                self._drop(item)  # as in "3 firepower to 1"
            elif item.role == "number" and self._in_play and self._kind is Kind.ENTERPRISE and not item.is_signed:
                item.role = "cubes"
            elif (
                item.role == "number"
                and self._is_attack
                and (not before or before.is_key)
                and (not after or after.is_key)
            ):
                item.role = "target"
            elif item.role == "number":
                raise self._refusal(NotHere if item is not self._items[-1] else Unfinished, "stray-number", item)
            if item.count is not None and item.count < 0 and item.role != "figure" and item.role != "gold":
                raise self._refusal(NotHere, "negative", item)

    def _read_prestige_clauses(self) -> None:
        """Prestige that is not simply on the card: during Toppling, a Slave Revolt's, or one side's."""
        for marker in self._with_role("during"):
            if not marker.is_denied:
                self._prestige_beside(marker).role = "during_toppling"
                self._drop(marker, *([] if self._is_attack else self._with_role("discard")))
        for before, item, _ in self._with_neighbours():
            if item.role == "prestige" and before and before.role == "slave_revolt" and not before.is_denied:
                if "with" in item.cues:
                    raise self._refusal(TwoReadings, "whose-icon", item)
                if "and" not in item.cues and {"gives", "for", "("} & set(item.cues):
                    item.role = "revolt_prestige"
        sides = [item for item in self._with_role("prestige", "blank", "nothing", "about") if _is_a_side(item)]
        joined = [
            item
            for before, item, after in self._with_neighbours()
            if item.role == "or" and before in sides and after in sides
        ]
        markers = [item for item in self._with_role("side", "both-sides") if not item.is_denied]
        if any(not side.is_denied for side in sides) and (joined or markers):
            self._read_sides(sides * 2 if self._with_role("both-sides") else sides, (joined or markers)[0])
        elif markers and "orientations" not in (item.role for item in self._items):
            raise self._refusal(Unfinished, "two-sides", markers[0])
        elif self._with_role("newspaper") and len(self._with_role("prestige")) > 1:
            raise self._refusal(TwoReadings, "sides-or-icons", sides[-1])
        self._drop(*markers)

    def _prestige_beside(self, marker: Item) -> Item:
        items = [item for item in self._items if item.role != "discard"]
        place = items.index(marker)
        left, right = (
            [item for item in side if item.role == "prestige"] for side in (items[:place][-1:], items[place + 1 :][:1])
        )
        near = [item for item in left + right if item.clause == marker.clause] or left + right
        if len(near) == 2:
            marked = [item for item in near if item.is_signed or {"adds", "gives", "for"} & set(item.cues)]
            if "and" in near[1].cues or "with" in near[1].cues:
                return near[0]
            near = right if "and" in marker.cues or ":" in near[1].cues else marked if len(marked) == 1 else near
        if len(near) != 1:
            raise self._refusal(TwoReadings if near else Unfinished, "during-what", marker)
        return near[0]

    def _read_sides(self, sides: Sequence[Item], marker: Item) -> None:
        if len(sides) != 2 or any(side.count not in (None, 1) for side in sides):
            raise self._refusal(Unfinished if len(sides) < 2 else NotHere, "two-sides", marker)
        types = (next(iter(side.value)) if side.role == "prestige" else "none" for side in sides)
        self._claim("orientations", tuple(types), marker)
        self._drop(*sides)

    def _read_colours(self) -> None:
        colours = [item for item in self._with_role("colour") if not item.is_denied]
        if self._kind is Kind.HEADLINE and colours:
            if len(colours) != 2 or colours[0].value == colours[1].value:
                type_ = Unfinished if len(colours) < 2 else NotHere
                self._await_colours(colours[0].value)
                raise type_.saying("two-colours", colours[-1], colours=listed(self._rules.strife.factions, "or"))
            self._claim("strife", (colours[0].value, colours[1].value), colours[0])
            self._drop(*colours, *(item for item in self._with_role("about") if item.value == "faction"))

    def _await_colours(self, but: str = "") -> None:
        self.awaits = [Offer(colour) for colour in self._rules.strife.factions if colour != but]

    # One word at a time

    def _read(self, before: Item | None, item: Item, after: Item | None) -> None:
        role, value = item.role, item.value
        if item.is_denied or (item.count == 0 and role in ("prestige", "adds_unrest")):
            self._deny(item)
        elif role in ("figure", "flavour") or (role == "cubes" and not self._in_play):
            self._not_needed(item)
        elif role == "nothing" and not self._is_attack:
            self.says_no = True
        elif role == "districts" and before and before.role == "office":  # as in "Governor of Sonora"
            self._not_needed(item)
        elif role == "about":
            self._promised[value] = item
        elif role == "change" and self._kind is Kind.HEADLINE:  # or the unfinished Strife sw would pass for switch
            self._promised["regime"] = item
        elif role in ("regime", "us"):
            self._read_regime(before, item, after)
        elif role == "colour":
            self._claim("faction", value, item)
        elif role in ("prestige", "during_toppling", "revolt_prestige"):
            self._claim(role, dict.fromkeys(value, item.count or 1), item)
        elif role in ("cubes", "unrest-key") or (role == "adds_unrest" and self._in_play):
            self._read_piece(item)
        elif role in ("wants_name", "x_is_zero", "starts_toppling"):
            self._read_extra(item)
        elif role == "quoted" or role == "ability":
            self._read_ability(before, item, after)
        elif self._is_attack and self._read_attack(before, item, after):
            pass
        elif role in FACTS and role != "kind":
            self._claim(role, value, item)
        elif role == "gold":
            self._not_needed(item)
        elif (
            role in ("steal", "jail", "discard", "target", "all", "less", "more", "nationalize", "victim")
            and not (role == "all" and after is None)
        ) or (role == "all" and not item.cues):
            raise self._refusal(NotHere, "not-on", item)

    def _deny(self, item: Item) -> None:
        if item.role in ("figure", "flavour", "gold", "during", "victim", "diaz", "jail", "steal"):
            return
        if item.role == "prestige" and not item.count:  # no Loyalty leaves the other types open
            self.says_no = True
            return
        if self._in_play and item.role in ("cubes", "adds_unrest"):
            item.count = 0
            self._read_piece(item)
            return
        fact = item.value if item.role == "about" else _ABSENT.get(item.role, item.role)
        if self._kind is Kind.TOPPLE and item.role == "change" and not self._with_role("about"):
            fact = "modifiers"
        is_general = item.role in ("about", "change", "target", "side", "discard", "office")
        if fact not in FACTS or not (is_general or fact == "adds_unrest" or isinstance(FACTS[fact].value, Flag)):
            raise self._refusal(NotHere, "say-what-it-has", item)
        if self._kind in FACTS[fact].kinds and item.role != "office":
            self._claim(fact, FACTS[fact].absent, item)
        self.says_no = True

    def _not_needed(self, item: Item) -> None:
        self.extras["not_needed"] = tuple(dict.fromkeys([*self.extras.get("not_needed", ()), self._word(item).lower()]))

    def _read_regime(self, before: Item | None, item: Item, after: Item | None) -> None:
        clause = [each for each in self._items if each.clause == item.clause]
        if item.role == "us" and self._kind in FACTS["districts"].kinds and "us" in self._rules.targets.districts:
            place = self._items.index(item)
            beside = [each.role for each in self._items[max(0, place - 2) : place + 3]]
            is_regime = "brings" in item.cues or any(_names_the_regime(each) for each in (before, after) if each)
            is_district = (
                "in" in item.cues or "districts" in beside or any(each.value == "districts" for each in clause)
            )
            if after and not after.is_apart and (after.role == "enterprise_types" or after.value is Kind.ENTERPRISE):
                is_district = True
            is_district = is_district or (self._kind is Kind.ENTERPRISE and not is_regime)
            if is_regime == is_district:
                raise two_readings(self._line, Symbol("", "", item.start, item.end), words()["refusals"]["us"])
            if is_district:
                self._claim("districts", ("us",), item)
                return
        if {"under", "in"} & set(item.cues):  # a condition, and not a change
            if not any(each.role in ("figure", "gold", "cubes") for each in clause):
                raise self._refusal(NotHere, "only-a-change", item)
            return
        self._claim("regime", item.value or Regime.INTERVENTION, item)

    def _read_piece(self, item: Item) -> None:
        if item.role != "cubes":
            self.extras["unrest"] = self.extras.get("unrest", 0) + (1 if item.count is None else item.count)
        elif self._kind is not Kind.ENTERPRISE:
            raise self._refusal(NotHere, "not-on", item)
        elif "cubes" in self.extras or (item.count is None and "one" not in item.cues) or (item.count or 0) > 99:
            raise self._refusal(NotHere, "how-many-cubes", item)
        else:
            self.extras["cubes"] = 1 if item.count is None else item.count

    def _read_extra(self, item: Item) -> None:
        if item.role == "x_is_zero":
            self._claim("has_x", True, item)
            self.extras["x"] = 0
        elif item.role == "wants_name":
            self.extras["wants_name"] = True
        elif self._kind is not Kind.TOPPLE or self.extras.setdefault(item.role, item.value == "yes") != (
            item.value == "yes"
        ):
            raise self._refusal(NotHere, "not-on", item)

    def _read_ability(self, before: Item | None, item: Item, after: Item | None) -> None:
        if item.role == "quoted":
            self._claim("ability" if before and before.role == "ability" else "name", item.value.strip(), item)
        elif not (after and after.role == "quoted"):
            self._not_needed(item)

    def _read_attack(self, before: Item | None, item: Item, after: Item | None) -> bool:
        """False for a word that means on an Orange or Black card what it does on any other."""
        role = item.role
        aims_at_card = bool(
            after
            and after.role in (*_VICTIMS, "all", "us", "districts")
            and after.role != "hits"
            and after.value not in ATTACK_KINDS
        )
        clause = [each.role for each in self._items if each.clause == item.clause]
        if role in _VICTIMS and item.value not in ATTACK_KINDS:
            self._read_victim(item)
        elif role == "adds_unrest":
            if before and before.role in ("removes", "discard", "less") and not before.is_key and not item.is_apart:
                raise self._refusal(NotHere, "not-on", before)
            self._claim(role, item.count or 1, item)
        elif role in ("removes", "discard", "less") and after and after.role in ("gold", "cubes") and not item.is_key:
            self._claim("hits", (HACENDADO,), item) if after.role == "gold" else self._not_needed(item)
        elif role in ("discard", "nationalize") or (role == "less" and aims_at_card):
            self._claim("removes", True, item)
            self._nationalizes = role == "nationalize"
        elif role in ("steal", "take") and aims_at_card and after and "from" not in after.cues and "gold" not in clause:
            raise self._refusal(TwoReadings, "takes-what", item)
        elif role in ("steal", "jail"):
            cards = [each for each in self._with_role("kind") if each.value in TABLEAU_KINDS]
            if role == "jail" and cards and not self._with_role("or", "you", "hits"):
                raise self._refusal(TwoReadings, "you-or-card", item)
            if "gold" not in clause and not aims_at_card and "to_hand" not in clause:
                self._claim("hits", (HACENDADO,), item)
        elif role == "gold":
            self._read_gold(before, item, after)
        elif role == "you":
            self._read_you(before, item, after)
        elif role == "all" and (item.value != "each" or aims_at_card):
            if not (after and after.role == "gold") and not (after and after.count):
                self._claim("targets", EVERY_TARGET, item)
        elif role == "target" and item.count is not None:
            self._claim("targets", item.count, item)
        elif (role == "nothing" and before and before.role == "target") or (role == "nothing" and item.is_key):
            self.hits_nothing = True
        elif role == "to_hand" and item.count not in (None, 1):
            raise self._refusal(NotHere, "one-card-to-hand", item)
        elif role == "diaz" and "prestige" in clause and "to_hand" not in clause and not self._with_role("victim"):
            raise self._refusal(NotHere, "victim-only", item)
        else:
            return role in ("target", "all", "victim")
        return True

    def _read_victim(self, item: Item) -> None:
        if item.role == "enterprise_types":
            self._claim("enterprise_types", item.value, item)
        elif item.role == "kind" and item.value not in TABLEAU_KINDS:
            raise self._refusal(NotHere, "two-kinds", item)
        hits = {"kind": (item.value,), "hits": item.value, "enterprise_types": (Kind.ENTERPRISE,)}[item.role]
        self._claim("hits", hits, item)
        if item.count is not None:
            if len([each for each in self._with_role(*_VICTIMS) if each.count]) > 1 and not self._with_role("or"):
                raise self._refusal(TwoReadings, "how-many-targets", item)
            self._claim("targets", item.count, item)

    def _read_gold(self, before: Item | None, item: Item, after: Item | None) -> None:
        roles_before = [each.role for each in self._items if each.clause == item.clause and each.start < item.start]
        is_taken = bool({"steal", "take", "target", "aim", "or", "less", "removes", "you"} & set(roles_before))
        is_taken = is_taken or bool(after and after.role == "steal")
        if any(each and each.role == "figure" for each in (before, after)) and not is_taken:
            self._not_needed(item)
        elif after and after.role in _VICTIMS and after.value != (HACENDADO,) and {"from", "per"} & set(after.cues):
            self._not_needed(item)  # the card that it is taken from is the target
        elif is_taken or item.count is None:
            self._claim("hits", (HACENDADO,), item)
        else:
            raise self._refusal(TwoReadings, "whose-gold", item)

    def _read_you(self, before: Item | None, item: Item, after: Item | None) -> None:
        others = [each for each in self._with_role(*_VICTIMS) if each.value not in ATTACK_KINDS]
        is_given = "gives" in item.cues or (
            after and (after.role in ("less", "take", "discard") or "gives" in after.cues)
        )
        if is_given or (before and before.role in ("steal", "take", "gold", "jail", "prestige")):
            return
        is_listed = "and" in item.cues or any(each and each.role == "or" for each in (before, after))
        if others and not is_listed:
            raise self._refusal(TwoReadings, "you-or-card", item)
        self._claim("hits", (HACENDADO,), item)

    def _claim(self, name: str, value: Any, item: Item) -> None:
        fact = FACTS[name]
        if self._kind not in fact.kinds:
            raise self._refusal(NotHere, "has-no", item, fact=noun(name))
        if name in self.facts:
            held = self.facts[name]
            is_denied_too = name == "adds_unrest" and bool(held) != bool(value)
            value = held if held == value == fact.absent else fact.value.joined(held, value)
            if is_denied_too or (value is None and held != fact.absent) or (value is None and not item.is_denied):
                raise self._refusal(NotHere, "contradiction", item)
        if value != fact.absent and (cause := fact.value.fault(value)):
            raise NotHere.saying("impossible", item, fact=noun(name), cause=cause)
        self.facts[name] = value

    def _finish(self) -> None:
        facts, extras = self.facts, self.extras
        for name, item in self._promised.items():
            if name not in facts and name != "districts":
                if self._kind not in FACTS[name].kinds:
                    if name == "regime" and "modifiers" in facts:
                        continue
                    raise self._refusal(NotHere, "has-no", item, fact=noun(name))
                if name == "strife":
                    self._await_colours()
                else:
                    self.awaits = offers_of(name, self._kind, self._rules)
                choices = [
                    label_of(value) for value, _ in spellings_of("faction" if name == "strife" else name, self._rules)
                ]
                raise self._refusal(
                    Unfinished, "which-value" if choices else "which-change", item, values=listed(choices or [""], "or")
                )
        if self._nationalizes:
            facts.setdefault("hits", (Kind.ENTERPRISE,))
        if self._has_x_unrest and extras.get("x"):
            if extras["x"] < 0:
                raise Unfinished.saying("what-is-x")
            facts["adds_unrest"] = extras["x"]
        if facts.get("orientations") and facts.get("prestige"):
            raise NotHere.saying("sides-and-icons")
        self.hits_nothing = self.hits_nothing or facts.get("hits") == ()


def _beside(other: Item | None, item: Item) -> Item | None:
    return other if other and other.clause == item.clause else None


def _is_a_side(item: Item) -> bool:
    return item.role != "about" or (item.value == "prestige" and item.is_denied)


def _names_the_regime(item: Item) -> bool:
    return item.role == "change" or (item.role == "about" and item.value == "regime")
