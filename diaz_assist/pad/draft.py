"""What has been ticked so far. Nothing is saved or ruled on until a closing button is pressed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from diaz_assist.core.cards.facts import FACTS
from diaz_assist.language.told import Told

MORE = "more"  # unfolds every fact that can stay unknown
_SAID_AS_NONE = ("regime", "named")  # their slots keep None for "not said"


class Draft(NamedTuple):
    facts: Mapping[str, Any] = {}
    unfolded: frozenset[str] = frozenset()
    typing: str = ""  # the fact whose field is open

    @classmethod
    def of(cls, told: Told) -> "Draft":
        """The ticks that gave an answer."""
        facts = {name: value for name, value in told.said.items() if name in FACTS}
        return cls(facts | {name: None for name in _SAID_AS_NONE if facts.get(name) == "none"})

    def with_fact(self, name: str, value: Any, known: Any) -> "Draft":
        """`known` is what the fact is with no tick, so a value that equals it says nothing."""
        facts = {each: ticked for each, ticked in self.facts.items() if each != name}
        is_news = value != known and bool(value or known) and (value is not None or name in _SAID_AS_NONE)
        return self._replace(facts=facts | {name: value} if is_news else facts, typing="")

    def without(self, *names: str) -> "Draft":
        facts = {name: value for name, value in self.facts.items() if name not in names}
        return self._replace(facts=facts, unfolded=self.unfolded - set(names))

    def told(self, verb: str, shown: tuple[str, ...] | None) -> Told:
        nones = {name: "none" for name in _SAID_AS_NONE if name in self.facts and self.facts[name] is None}
        slots: dict[str, Any] = {**self.facts, **nones}
        return Told(verb, **slots, shown=shown)
