"""Which move a line at the menu is about, when its first word does not say: Granja takes 2 unrest."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Side
from diaz_assist.language.card.fact_words import vocabulary
from diaz_assist.language.conditions import refuse_conditions
from diaz_assist.language.refusals import NotHere, TwoReadings, words
from diaz_assist.language.table import names
from diaz_assist.language.table.deeds import DEEDS, VERBS, refuse_your_hand
from diaz_assist.language.table.done_to_you import is_done_to_you
from diaz_assist.language.tokens import blanked
from diaz_assist.language.vocabulary import IDLE, Symbol, quoted, roles_in

_LEAVES_THE_MARKET = ("market", "discard", "gone", "left", "calm")
_OF_FIGURES = ("whose", "kind", "enterprise_types", "number", "cubes", "adds_unrest", "no", "more", "less", "gone")
Implied = tuple[str, str]
"""The name of a move, and the line that its first question is to read."""


class MenuLine:
    """`opener` is the move that its first word names, if any. `lead_in` is the words before that, as in I played."""

    def __init__(self, text: str, opener: str, lead_in: Sequence[str], table: Table, rules: Switches) -> None:
        self._text, self._opener, self._lead_in = text, opener, set(lead_in)
        self._symbols = names.scan(text, vocabulary(rules, "deeds", "menu", "totals"), table.cards.values())
        self._meant = [each for each in self._symbols if each.role not in IDLE and each.letter not in ("a", "i")]
        self._said = roles_in(self._symbols)
        self._sides = {card.side for card in names.cards_named(self._symbols)}
        self._kinds = {symbol.value for symbol in self._symbols if symbol.role == "kind"}
        self._says_his = "diaz" in self._said or any(symbol.value == "his" for symbol in self._symbols)
        self._table = table
        self._is_played = bool(self._lead_in & set(words()["openers"]["played"]))

    def move(self) -> Implied | None:
        if self._ends_the_turn_too():
            raise NotHere.saying("done-alone", self._symbols[-1])
        if self._kinds & {Kind.HEADLINE, Kind.TOPPLE}:
            return self._headline_or_topple()
        if self._is_new_but_no_card():
            raise TwoReadings.saying("new-what")
        if self._opener_settles_it():
            return None
        refuse_your_hand(self._symbols)
        refuse_conditions(self._text, self._symbols)
        if self._is_only_a_regime():
            return "regime", self._without(each for each in self._symbols if each.role not in ("regime", "us"))
        if self._names_a_new_card():
            return self._add()
        if self._plays_a_troop_at_home():
            return self._add(without=self._its_place())
        if move := self._about_the_table():
            return move, self._text
        is_kept = self._said & {"cubes", "enterprise_types"} or self._kinds & {Kind.ENTERPRISE, Kind.PARTNER}
        return self._add() if self._is_played and is_kept else None

    def _ends_the_turn_too(self) -> bool:
        """As in: kill Gazette, done."""
        if len(self._symbols) < 3 or self._symbols[-2].role not in ("break", "and"):
            return False
        return bool(quoted(self._text, self._symbols[-1]).lower() == catalogue()["menu"]["words"]["diaz"])

    def _without(self, symbols: Iterable[Symbol]) -> str:
        text = self._text
        for symbol in symbols:
            text = blanked(text, symbol.start, symbol.end)
        return text

    def _add(self, without: Iterable[Symbol] = ()) -> Implied:
        """The lead-in is no part of the card's name."""
        starts = (each.start for each in self._meant if not self._leads_in(each))
        return "add", blanked(self._without(without), 0, next(starts, len(self._text)))

    def _leads_in(self, symbol: Symbol) -> bool:
        word = self._text[symbol.start : symbol.end]
        return (word.lower() if symbol.start == 0 else word) in self._lead_in

    def _headline_or_topple(self) -> Implied:
        yours = "headline" if Kind.HEADLINE in self._kinds else "topple"
        where = [each for each in self._symbols if each.role in ("zero", *_LEAVES_THE_MARKET)]
        if self._opener == "cost_0":
            return "cost_0", self._without([*(each for each in self._symbols[:1] if each.value == "0"), *where])
        if not where or (self._lead_in & {"got", *words()["openers"]["bought"]} and "discard" not in self._said):
            return yours, self._without(where)
        if "zero" not in self._said or self._may_be_its_price(where):
            raise TwoReadings.saying("yours-or-zero")
        return "cost_0", self._without(where)

    def _may_be_its_price(self, where: Sequence[Symbol]) -> bool:
        """As in "headline bull, cost 0" or "a Topple at cost 0, which I bought"."""
        typed = [quoted(self._text, each).lower() for each in self._symbols]
        place = self._symbols.index(where[0])
        is_bare = (
            len(where) == 1 and typed[place] in ("cost 0", "costs 0") and typed[place - 1] not in ("at", "in", "from")
        )
        return (is_bare and place > 0) or bool(set(typed) & set(words()["openers"]["bought"]))

    def _is_new_but_no_card(self) -> bool:
        """As in "new game", where nothing but a capital could mark a name."""
        first, *rest = self._text.split()
        is_only_a_name = roles_in(self._meant[1:]) <= {"unknown"} and " ".join(rest).islower()
        return self._opener == "add" and first.lower() == "new" and is_only_a_name

    def _opener_settles_it(self) -> bool:
        if self._opener and not self._lead_in and len(self._text.split()[0]) == 1:  # it is a key
            return True
        if self._opener == "add":
            return not (self._sides and self._starts_with_a_piece())
        return self._opener in ("your_prestige", "hit") and not self._sides

    def _starts_with_a_piece(self) -> bool:
        """As in: add a cube to Cananea."""
        pieces = roles_in(self._meant[:2]) & {"cubes", "adds_unrest"}
        return len(self._meant) > 1 and bool(pieces) and self._meant[0].role not in ("card", "unknown")

    def _is_only_a_regime(self) -> bool:
        others = [each for each in self._meant if each.role not in ("regime", "us", "change", "flavour")]
        is_left = any(each.value in ("from", "if", "over") for each in self._symbols)  # out of Anarchy
        return bool(self._said & {"regime", "us"}) and not is_left and all(each.value == "regime" for each in others)

    def _names_a_new_card(self) -> bool:
        capitalised = roles_in(each for each in self._meant if self._text[each.start].isupper())
        has_a_name = "called" in self._said or capitalised & {"unknown", "flavour", "either"}
        is_a_hit = Side.DIAZ in self._sides or self._said & {*DEEDS} - {"adds_unrest"} or self._kinds & {*ATTACK_KINDS}
        return bool(self._is_played and has_a_name and not is_a_hit)

    def _plays_a_troop_at_home(self) -> bool:
        """As in "played a Troop on Cananea", where no Troop of his stands."""
        is_contested = any(self._table.troops_on(card) for card in names.cards_named(self._symbols))
        is_at_home = Side.DIAZ not in self._sides and not (self._says_his or is_contested or self._said & {*DEEDS})
        return self._is_played and self._kinds == {Kind.TROOP} and is_at_home

    def _its_place(self) -> list[Symbol]:
        """The words "on my Cananea", since a Troop's place in your own tableau is not tracked."""
        places = (place for place, each in enumerate(self._symbols) if each.value == "on")
        on, *later = self._symbols[next(places, -1) :]
        place = list(takewhile(lambda each: each.role in ("whose", "card"), later))
        return [on, *place] if names.cards_named(place) else []

    def _is_about_yours(self) -> bool:
        if self._sides != {Side.YOU}:
            is_your_kind = any(one.role == "whose" and names.is_a_sort(other) for one, other in pairwise(self._meant))
            could_be_extorting = Kind.TROOP in self._kinds and self._table.extorted(Side.DIAZ)
            losses = ("removes", "nationalize", "discard") if is_done_to_you(self._text, self._symbols) else ()
            only_figures = roles_in(self._meant) <= {*_OF_FIGURES, *losses} and not could_be_extorting
            return not self._sides and not self._says_his and ("sell" in self._said or (is_your_kind and only_figures))
        is_his_troop = Kind.TROOP in self._kinds and (self._says_his or self._said & {*VERBS})
        return not (is_his_troop or self._said & {"beat", "prestige"})

    def _could_be_anyones(self) -> bool:
        """As in "I discard a Troop", with no word that only a hit would use."""
        deeds = self._said & {*DEEDS}
        is_mild = deeds and deeds <= {"discard", "take", "gone", "to_hand"} and "gold" not in self._said
        names_either = any(len({card.side for card in names.cards_named([each])}) > 1 for each in self._meant)
        is_open = names_either or (not self._sides and any(map(names.is_a_sort, self._meant)))
        return bool(is_mild and is_open) and not (self._says_his or "whose" in self._said)

    def _is_an_everyday_verb(self) -> bool:
        """As in "stop" or "I won". With nothing to act on, only a word that the hints show makes a hit."""
        if not roles_in(self._meant) <= {*VERBS} or self._says_his:
            return False
        shown = tuple(word for _, word, _ in catalogue()["hit-line"].values())
        return not any(quoted(self._text, each).lower().startswith(shown) for each in self._meant)

    def _about_the_table(self) -> str:
        said = self._said
        if self._is_an_everyday_verb():
            return ""
        if self._is_about_yours():
            return "figures"
        if self._could_be_anyones():
            raise TwoReadings.saying("whose-card")
        if self._sides or roles_in(self._meant[:1] if "unknown" in said else self._meant) & {*DEEDS}:
            return "hit"
        if "prestige" not in said or self._kinds or said & {"cubes", "called", "enterprise_types"}:
            return ""
        if "diaz" in said:
            return "hit"
        if said & {"you", "whose", "total"} or self._lead_in & {"i", "ive", "im"}:
            return "your_prestige"
        if roles_in(self._meant) <= {"prestige", "number", "more", "less"} and len(self._meant) > 1:
            raise TwoReadings.saying("whose-prestige")
        return ""
