"""The menu, where one line can be a whole step: headline anarchy bear, or kill Gazette, 1 outrage."""

import re
from collections.abc import Sequence

from diaz_assist.language.choices import BEGUN, EXACT, INSIDE, Choices, Option, closeness
from diaz_assist.language.reader import Answer, Line
from diaz_assist.language.refusals import TwoReadings, words
from diaz_assist.language.tokens import Token, blanked, tokens
from diaz_assist.language.vocabulary import IDLE, Symbol
from diaz_assist.model.table import Table
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import ATTACK_KINDS, Kind, Side

_ALONE = ("diaz", "dice")  # nothing can follow these, since what comes next depends on the dice
_OWN_WORDS = ("note", "fix", "pick")  # whatever follows these is for their own question
_BY_NUMBER = ("headline", "topple", "hit")  # a card's number can follow these


class MenuGrammar(Choices):
    """Each option's value is the name of its move."""

    def __init__(self, options: Sequence[Option], table: Table, rules: Switches, *, leads_on: bool) -> None:
        super().__init__(
            options, "menu", leads_on=[each.key for each in options if leads_on and each.value not in _ALONE]
        )
        self._table, self._rules = table, rules

    def matching(self, text: str, typed: Sequence[Token], least: int = INSIDE) -> list[Option]:
        """A few words of a label are not enough here, since so many lines start with them."""
        said = [token.text for token in typed if token.kind != "mark"]
        if len(typed) != 1 or self.by_key(typed[0].text):
            return super().matching(text, typed, EXACT)
        scores = [(closeness(said, spelt), option) for option, spelt in self._spelt if len(spelt) == 1]
        best = max([BEGUN, *(score for score, _ in scores)])
        found = list({option.key: option for score, option in scores if score == best}.values())
        return [option for option in found if option.word.startswith(typed[0].text)] or found

    def _by_words(self, line: Line) -> Answer:
        typed = tokens(line.text)
        found = self.matching(line.text, typed)
        if not found and _ends_the_turn({token.text for token in typed if token.kind != "mark"}):
            found = [option for option in self.options if option.value == "diaz"]
        if len(found) == 1:
            return self._answer(found[0])._replace(ahead=line.part("") if found[0].key in self._leads_on else None)
        if not (found or not self._leads_on or not typed) and (answer := self._whole_step(line, typed)):
            return answer
        raise self._refusal(line.text, typed, found)

    def read(self, line: Line) -> Answer:
        answer = super().read(line)
        return answer._replace(ahead=line.part("")) if answer.text in self._leads_on and not answer.ahead else answer

    def _whole_step(self, line: Line, typed: list[Token]) -> Answer | None:
        text = line.text
        start = next((place for place, token in enumerate(typed) if token.text not in words()["openers"]["idle"]), 0)
        if text.lstrip()[0] in "+=" and (option := self.by_key(text.lstrip()[0])):
            return self._go_on(line, option, text.index(option.key) + 1)
        opener = (self.opener(text, typed[start:]) if start else None) or self.opener(text, typed)
        if opener and opener[0].value in _OWN_WORDS and len(typed[0].text) > 1:
            return self._go_on(line, *opener)
        if opener and opener[0].value in _BY_NUMBER and re.match(r"\s+#?[1-9]", text[opener[1] :]):
            return self._go_on(line, *opener)
        if implied := self._implied(text, opener[0].value if opener else "", [token.text for token in typed[:start]]):
            move, rest = implied
            if option := next(
                (each for each in self.options if each.value == move and each.key in self._leads_on), None
            ):
                return self._answer(option)._replace(ahead=line.in_words.part(rest))
        return self._go_on(line, *opener) if opener else None

    def _implied(self, text: str, opener: str, before: Sequence[str]) -> tuple[str, str] | None:
        """The move that a line is about, where its first word does not settle that, and the line for that move."""
        from diaz_assist.language.card import fact_words
        from diaz_assist.language.table import (
            hit_on_him,
            names,  # the first screen need not wait for them
        )

        known = fact_words.vocabulary(self._rules, "deeds", "menu")
        symbols = names.scan(text, known, self._table.cards.values())
        said = {symbol.role for symbol in symbols}
        sides = {card.side for symbol in symbols if symbol.role == "card" for card in symbol.value}
        kinds = [symbol.value for symbol in symbols if symbol.role == "kind"]
        meant = [symbol for symbol in symbols if symbol.role not in IDLE and symbol.value not in ("a", "i")]
        if len(opener) and len(text.split()[0]) == 1 and not before and not {Kind.HEADLINE, Kind.TOPPLE} & set(kinds):
            return None  # it starts with a key
        if {Kind.HEADLINE, Kind.TOPPLE} & set(kinds):
            if "zero" in said or opener == "cost_0":
                spare = [
                    each
                    for each in symbols
                    if each.role in ("zero", "market", "discard") or (each is symbols[0] and each.value == "0")
                ]
                return "cost_0", _without(text, spare)
            if said & {"market", "discard"} and not set(before) & set(words()["openers"]["played"]):
                raise TwoReadings.saying("yours-or-zero")
            return ("headline" if Kind.HEADLINE in kinds else "topple"), text
        if opener == "add":
            is_piece = len(meant) > 1 and any(
                each.role in ("cubes", "adds_unrest") for each in meant[: 2 + (meant[0].role == "number")][:2]
            )
            if not (sides and is_piece and meant[0].role != "card" and meant[0].role != "unknown"):
                return None
        elif opener in ("hit", "your_prestige") and not (opener == "hit" and sides):
            return None
        if said & {"regime", "us"} and all(
            each.role in ("regime", "us", "change", "flavour") or each.value == "regime" for each in meant
        ):
            return "regime", _without(text, [each for each in symbols if each.role not in ("regime", "us")])
        is_played = bool(set(before) & set(words()["openers"]["played"]))
        is_new = any(
            (each.role in ("unknown", "called", "flavour", "either") and text[each.start].isupper())
            or each.role == "called"
            for each in meant
        )
        if (
            is_played
            and is_new
            and Side.DIAZ not in sides
            and not said & {*hit_on_him.DEEDS} - {"adds_unrest"}
            and not set(kinds) & set(ATTACK_KINDS)
        ):
            return "add", blanked(text, 0, meant[0].start)
        is_his_troop = Kind.TROOP in kinds or "beat" in said
        if sides == {Side.YOU} and not is_his_troop and "prestige" not in said:
            return "figures", text
        if (
            sides
            or (said & set(hit_on_him.DEEDS) and "unknown" not in said)
            or (meant and meant[0].role in hit_on_him.DEEDS)
        ):
            return "hit", text
        if "prestige" in said and not kinds and not said & {"cubes", "called", "enterprise_types"}:
            if "diaz" in said:
                return "hit", text
            if said & {"you", "whose", "total"} or {"i", "ive", "im"} & set(before):
                return "your_prestige", text
        if (
            is_played
            and meant
            and (said & {"cubes", "enterprise_types"} or {Kind.ENTERPRISE, Kind.PARTNER} & set(kinds))
        ):
            return "add", blanked(text, 0, meant[0].start)
        return None


def _ends_the_turn(said: set[str]) -> bool:
    enough, his, turn, idle = (set(words()["ending"][part]) for part in ("enough", "his", "turn", "idle"))
    return said <= enough | his | turn | idle and bool(said & enough or (said & his and said & turn))


def _without(text: str, symbols: Sequence[Symbol]) -> str:
    for symbol in symbols:
        text = blanked(text, symbol.start, symbol.end)
    return text
