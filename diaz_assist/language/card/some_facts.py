"""A line that gives only some facts of a card, since the others are known."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from diaz_assist.core.cards.description import describe_face, noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, on_the_line
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Regime
from diaz_assist.language.card import short_keys
from diaz_assist.language.card.entry import Entry, check_entry, require_lasting_targets
from diaz_assist.language.card.fact_words import fact_help, fact_offers, vocabulary
from diaz_assist.language.card.in_words import has_a_word, scan
from diaz_assist.language.card.words.card_words import CardWords
from diaz_assist.language.choices import NONE_KEY
from diaz_assist.language.reader import KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Refusal, Unfinished
from diaz_assist.language.tokens import squeezed
from diaz_assist.language.vocabulary import roles_in


class SomeFacts(KeysOrWords[CardFace]):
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
        require_lasting_targets(Entry(self._face, targets_are_x=said.counted_by_x == "targets"))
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

    def __init__(self, rules: Switches, regime: Regime) -> None:
        super().__init__(CardFace(kind=Kind.TOPPLE), ["modifiers"], rules)
        self._regime = regime

    def by_words(self, line: Line) -> CardFace:
        """A change that names no Regime is for the present one."""
        said = roles_in(scan(line.text, self._rules))
        is_for_now = "number" in said and not said & {"regime", "us", "prestige", "either"}
        return super().by_words(line.part(f"{line.text} {self._regime.label}") if is_for_now else line)

    def offers(self, before: str) -> Sequence[Offer]:
        return [offer for offer in super().offers(before) if offer.key != NONE_KEY]  # "no change" says the same

    def by_keys(self, line: Line) -> CardFace:
        keys = squeezed(line.text)
        if keys != NONE_KEY and not re.fullmatch("(d?[puma][+-][0-9])+", keys):
            raise NotHere.saying("which-change")
        return super().by_keys(line.part("dn" + "".join(f"d{each}" for each in re.findall(".[+-].", keys))))

    def reading(self, value: CardFace) -> str:
        return describe_face(value, only=["modifiers"])
