"""The bases of what the player is told to do, and why."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.events import Action, Ordered
from diaz_assist.core.model.messages import Message


class Reason(Message):
    """One sentence of an order's explanation. Its entry may also put it in a few words, as `why`."""

    cited: ClassVar[bool] = True  # whether an order with this reason names its clause too

    @property
    def is_ruling(self) -> bool:
        """Whether it rests on a ruling of ours rather than on the solo rules."""
        return bool(self.entry.get("ruling"))


def in_brief(reasons: Iterable[Reason]) -> str:
    """The few words that stand beside an order."""
    return ", ".join(filter(None, (each.part("why") for each in reasons)))


class Order(Reason):
    """Something to do on the table. Some field names have a meaning here.

    `because` holds its reasons, which come before the `why` and `detail` in its entry. `target` or `discards`
    holds the cards that it is recorded against. `then` holds further sentences of the order itself.
    """

    action: ClassVar[Action]

    def __init_subclass__(cls, action: Action | None = None, varies_by: str = "") -> None:
        super().__init_subclass__(varies_by)
        if action:
            cls.action = action

    @property
    def reasons(self) -> Sequence[Reason]:
        return getattr(self, "because", ())

    @property
    def cards(self) -> Sequence[CardInPlay]:
        target = getattr(self, "target", None)
        return [target] if target else getattr(self, "discards", ())

    def as_event(self) -> Ordered:
        """The order in words, as the game records it."""
        clauses = [*self.entry.get("cites", [self.section]), *(each.section for each in self.reasons if each.cited)]
        return Ordered(
            action=self.action,
            text=" ".join(map(str, [self, *getattr(self, "then", ())])),
            why=in_brief([*self.reasons, self]),
            detail=tuple(filter(None, [*map(str, self.reasons), self.part("detail")])),
            clauses=tuple(dict.fromkeys(clauses)),
            ruling=any(each.is_ruling for each in (self, *self.reasons)),
            cards=tuple(card.id for card in self.cards),
            orientation=str(getattr(self, "orientation", "")),
        )
