"""The pad's rows for one draft: the kinds, and under them each fact that is in view."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from diaz_assist.core.cards import values
from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, facts_of, known_facts, on_the_line
from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Prestige, label_of, phrase
from diaz_assist.dialogue.prompts import AboutACard
from diaz_assist.language.vocabulary import spellings_of
from diaz_assist.pad.draft import MORE, Draft
from diaz_assist.pad.ticks import Tick, side_ticks, ticks_for
from diaz_assist.text import capital

_say = partial(say, "pad")
TYPED = ("number", "name", "ability")


class Key(NamedTuple):
    """A button of the pad, and the draft that it leads to."""

    label: str
    word: str
    draft: Draft
    is_on: bool | None = None
    colour: Prestige | Kind | None = None


class KeyRow(NamedTuple):
    label: str
    keys: list[Key]


class Sheet:
    """A card on the pad. `known` is what the deck or an earlier answer has told of it."""

    def __init__(self, about: AboutACard, draft: Draft, known: CardFace | None) -> None:
        self.about, self._rules = about, about.rules
        self.kind: Kind | None = draft.facts.get("kind") or (known.kind if known else None)
        self.known = known_facts(known) if known and known.kind is self.kind else {}
        self.draft = draft
        # Taking off one tick can leave another with no place on the screen, and then it must not be told.
        self.draft = draft.without(*(name for name in FACTS if name not in (*self.facts, "kind", "number")))

    @property
    def facts(self) -> list[str]:
        """Those that can be told of it now, from top to bottom."""
        if not self.kind:
            return []
        fitting = [name for name in facts_of(self.kind) if name != "kind" and name in self.about.facts]
        unfolded = filter(self._is_unfolded, fitting)
        displaced = {other for name in unfolded for other in self._layout(name).get("instead", ())}
        in_order = dict.fromkeys([*catalogue()["pad"]["facts"], *fitting])
        return [name for name in in_order if name in fitting and name not in displaced and self._has_its_basis(name)]

    @property
    def ruled_out(self) -> list[str]:
        """Those with no row because a tick says that the card cannot have them, as two sides does of Prestige."""
        line = on_the_line(self.kind) if self.kind else ()
        ticked = filter(self.value, self.facts)
        return [other for name in ticked for other in self._layout(name).get("instead", ()) if other in line]

    @property
    def usual_facts(self) -> list[str]:
        """Those that an unticked screen says no to. The rest can stay unknown."""
        line = on_the_line(self.kind) if self.kind else ()
        return [name for name in self.facts if name in line or self._layout(name).get("always")]

    def value(self, name: str) -> Any:
        return self.draft.facts.get(name, self.known.get(name, FACTS[name].untold))

    def unfinished(self) -> str:
        """What must still be ticked before the card can be closed, if anything."""
        for name in self.facts:
            value, row = self.value(name), self._row_label(name)
            if isinstance(FACTS[name].value, values.Sides | values.Rivals) and (value or self._is_unfolded(name)):
                if len(value) != 2:
                    return _say("pick-two", row=row)
            elif self._is_unfolded(name) and not value:
                return _say("pick-some", row=row)
        return ""

    def kind_keys(self) -> list[Key]:
        """Another kind starts afresh, since a tick can mean something else on it."""
        kept = {name: self.draft.facts[name] for name in ("number", "name") if name in self.draft.facts}
        keys = []
        for kind in self.about.kinds:
            draft = Draft(kept if kind is self.kind else kept | {"kind": kind}, self.draft.unfolded & {MORE})
            if kind is self.kind and self.about.is_whole:  # it was ticked already, so this tap is from habit
                draft = self.draft
            keys.append(Key(kind.label, spellings_of(kind)[0], draft, kind is self.kind, kind))
        return keys

    def number_key(self) -> Key:
        return self._typed_key("number")

    def rows(self, in_view: Collection[str]) -> list[KeyRow]:
        """What is unfolded comes under the usual rows, so that those keep their places."""
        usual: defaultdict[str, list[Key]] = defaultdict(list)
        below: defaultdict[str, list[Key]] = defaultdict(list)
        facts = [name for name in self.facts if name != "number" or not self.about.kinds]  # or it is with the kinds
        for name in (each for each in facts if each in in_view):
            layout = self._layout(name)
            if layout.get("folded"):
                usual[_say("also")].append(self._unfolding_key(name))
            has_own_place = "instead" in layout or (name in self.usual_facts and "folded" not in layout)
            for label, keys in self._rows_of(name) if self._is_unfolded(name) or "folded" not in layout else ():
                (usual if has_own_place or label == _say("also") else below)[label] += keys
        usual[_say("also")] = usual.pop(_say("also"), [])  # it is the last of them
        is_more_on = MORE in self.draft.unfolded
        if (is_more_on or not set(facts) <= set(in_view)) and not self.about.is_whole:
            draft = self.draft._replace(unfolded=self.draft.unfolded ^ {MORE}, typing="")
            usual[_say("also")].append(Key(capital(_say(MORE)), _say(MORE), draft, is_more_on))
        return [KeyRow(label, keys) for label, keys in (*usual.items(), *below.items()) if keys]

    def _layout(self, name: str) -> dict[str, Any]:
        entry: dict[str, Any] = catalogue()["pad"]["facts"].get(name, {})
        for_its_kind: dict[str, Any] = entry.get("attack" if self.kind in ATTACK_KINDS else str(self.kind), {})
        when_whole: dict[str, Any] = entry.get("whole", {}) if self.about.is_whole else {}
        return entry | for_its_kind | when_whole

    def _row_label(self, name: str) -> str:
        layout = self._layout(name)
        return str(layout.get("in") or layout.get("row") or capital(noun(name)))

    def _words(self, name: str) -> str:
        return str(self._layout(name).get("tick") or noun(name))

    def _has_its_basis(self, name: str) -> bool:
        basis = FACTS[name].needs
        return not basis or bool(self.value(basis))

    def _is_unfolded(self, name: str) -> bool:
        return bool(self._layout(name).get("folded") and (name in self.draft.unfolded or self.value(name)))

    def _is_settled(self, name: str) -> bool:
        """An order may rest on what an earlier answer told, so only going back can change that."""
        return name in self.known and not (self.about.kinds or self.about.is_whole)

    def _with(self, name: str, value: Any) -> Draft:
        return self.draft.with_fact(name, value, self.known.get(name, FACTS[name].untold))

    def _unfolding_key(self, name: str) -> Key:
        words, is_on = self._words(name), self._is_unfolded(name)
        draft = self._with(name, FACTS[name].absent) if is_on else self.draft
        unfolded = draft.unfolded - {name} if is_on else draft.unfolded | {name}
        draft = self.draft if self._is_settled(name) else draft._replace(unfolded=unfolded)
        return Key(capital(words), words.lower(), draft, is_on)

    def _typed_key(self, name: str) -> Key:
        value = self.value(name)
        words = (f"#{value}" if name == "number" else next(FACTS[name].value.in_words(value))) if value else ""
        draft = self.draft._replace(typing="" if self.draft.typing == name or self._is_settled(name) else name)
        is_on = bool(value) or self.draft.typing == name
        word = (self.about.kinds and self._layout(name).get("word")) or self._words(name)
        return Key(words or capital(self._words(name)), words or word, draft, is_on)

    def _rows_of(self, name: str) -> Iterator[KeyRow]:
        if name in TYPED:
            yield KeyRow(self._row_label(name), [self._typed_key(name)])
        elif isinstance(FACTS[name].value, values.SideColours):
            for side in self.value("orientations"):
                label = _say("side", side=capital(phrase("blank") if side == "none" else label_of(side)))
                yield KeyRow(label, self._keys(name, side_ticks(side, self.value(name), self._rules)))
        else:
            ticks = ticks_for(FACTS[name], self.value(name), self._words(name), self._rules)
            yield KeyRow(self._row_label(name), self._keys(name, ticks))

    def _keys(self, name: str, ticks: list[Tick]) -> list[Key]:
        if self._is_settled(name):
            return [Key(each.label, each.word, self.draft, True, each.colour) for each in ticks if each.is_on]
        stays_unfolded = self.draft.unfolded | {name} if self._is_unfolded(name) else self.draft.unfolded
        return [
            Key(label, word, self._with(name, value)._replace(unfolded=stays_unfolded), is_on, colour)
            for label, word, value, is_on, colour in ticks
        ]
