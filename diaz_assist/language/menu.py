"""The menu, where one line can be a whole step: headline anarchy bear, or kill Gazette, 1 outrage."""

import re
from collections.abc import Sequence

from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.language.choices import BEGUN, EXACT, INSIDE, Choices, Option, close_ones
from diaz_assist.language.conditions import refuse_a_question
from diaz_assist.language.reader import Answer, Line
from diaz_assist.language.refusals import words
from diaz_assist.language.tokens import Token, tokens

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
        said = tuple(token.text for token in typed if token.kind != "mark")
        if len(typed) != 1 or self.by_key(typed[0].text):
            return super().matching(text, typed, EXACT)
        single = [(option, spelt) for option, spelt in self._spelt if len(spelt) == 1]
        close = close_ones(said, tuple((spelt, False) for _, spelt in single))
        scores = [(score, single[place][0]) for place, score in close]
        best = max([BEGUN, *(score for score, _ in scores)])
        found = list({option.key: option for score, option in scores if score == best}.values())
        begun = [option for option in found if option.word.startswith(typed[0].text)]
        return begun or (found if best > BEGUN or len(typed[0].text) > 3 else [])  # at is no attack

    def _by_words(self, line: Line) -> Answer:
        typed = tokens(line.text)
        found = self.matching(line.text, typed)
        if not self._is_a_note(line.text, typed):
            refuse_a_question(line.text)
        if not found and _ends_the_turn({token.text for token in typed if token.kind != "mark"}):
            found = [option for option in self.options if option.value == "diaz"]
        if len(found) == 1:
            return self._answer(found[0])._replace(ahead=line.part("") if found[0].key in self._leads_on else None)
        if typed and self._leads_on and not found and (answer := self._whole_step(line, typed)):
            return answer
        raise self._refusal(line.text, typed, found)

    def _is_a_note(self, text: str, typed: Sequence[Token]) -> bool:
        """Or else a new card's line: either can hold any words."""
        opener = self.opener(text, typed)
        return bool(opener and opener[0].value in ("note", "add"))

    def read(self, line: Line) -> Answer:
        answer = super().read(line)
        return answer._replace(ahead=line.part("")) if answer.text in self._leads_on and not answer.ahead else answer

    def _whole_step(self, line: Line, typed: list[Token]) -> Answer | None:
        text = line.text
        start = next((place for place, token in enumerate(typed) if token.text not in words()["openers"]["idle"]), 0)
        is_a_gain = re.fullmatch(rf"\s*\+[1-9] +(?:{'|'.join(Prestige)})\s*", text.lower())  # not card 1, to add
        if text.lstrip()[0] in "+=" and not is_a_gain and (option := self.by_key(text.lstrip()[0])):
            return self._go_on(line, option, text.index(option.key) + 1)
        opener = (self.opener(text, typed[start:]) if start else None) or self.opener(text, typed)
        if opener and opener[0].value in _OWN_WORDS and len(typed[0].text) > 1:
            return self._go_on(line, *opener)
        if opener and opener[0].value in _BY_NUMBER and re.match(r"\s+#?[1-9]", text[opener[1] :]):
            return self._go_on(line, *opener)
        from diaz_assist.language.implied_move import MenuLine  # late: the first screen need not wait for it

        lead_in = [token.text for token in typed[:start]]
        move, rest = MenuLine(text, opener[0].value if opener else "", lead_in, self._table, self._rules).move() or (
            "",
            "",
        )
        if option := next((each for each in self.options if each.value == move and each.key in self._leads_on), None):
            return self._answer(option)._replace(ahead=line.in_words.part(rest))
        return self._go_on(line, *opener) if opener else None


def _ends_the_turn(said: set[str]) -> bool:
    ending = words()["ending"]
    enough, his, turn, idle = (set(ending[part]) for part in ("enough", "his", "turn", "idle"))
    says_so = said & enough or (said & his and said & turn) or any(said >= set(each) for each in ending["together"])
    return said <= enough | his | turn | idle and bool(says_so)
