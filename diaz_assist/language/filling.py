"""The slots of one form, as the phrases of a line fill them."""

from typing import Any

from diaz_assist.language.forms import OPEN, Form, Many, Slots, is_kept


class Filling:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._slots: Slots = {}
        self._by_phrase: list[Slots] = []

    @property
    def missing(self) -> list[str]:
        """The slots without which the line is not of this form."""
        return [slot for slot in self._form.needs if slot not in self._slots]

    @property
    def slots(self) -> Slots:
        """A slot that one phrase names and another fills is not open."""
        filled = {slot: value for slot, value in self._slots.items() if slot != OPEN}
        still_open = [slot for slot in self._slots.get(OPEN, ()) if slot not in filled]
        return filled | {OPEN: still_open} if still_open else filled

    def take(self, phrase: Slots) -> bool:
        """Add what one more phrase says. False if it repeats an earlier phrase, or contradicts one."""
        kept = {slot: value for slot, value in phrase.items() if is_kept(slot)}
        if kept and kept in self._by_phrase:
            return False
        self._by_phrase.append(kept)
        for slot, value in kept.items():
            self._slots[slot] = self._joined(slot, self._slots[slot], value) if slot in self._slots else value
        return None not in self._slots.values()

    def _joined(self, slot: str, old: Any, new: Any) -> Any:
        """The value of a slot that is filled twice, or None if the two cannot both be meant."""
        if isinstance(old, dict):
            return old | new if old and new and old.keys().isdisjoint(new) else None
        hole = self._form.holes.get(slot)
        if slot == OPEN or (hole and isinstance(hole.type, Many) and hole.type.adds_up):
            return list(dict.fromkeys([*old, *new]))
        is_count = type(old) is int  # the same count twice may be meant to add up
        return old if old == new and not is_count else None
