"""A card as it lies in a tableau."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, Self

from pydantic import ConfigDict, Field, SerializerFunctionWrapHandler, StrictBool, model_serializer, model_validator

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.cards.facts import LASTING
from diaz_assist.core.rulebook.record import Count, Record
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Prestige, Side, phrase


class ToldBy(Enum):
    """What tells an unnamed card from the others on its side."""

    KIND = auto()  # Troop
    LOOK = auto()  # Command Troop
    TAG = auto()  # Command Troop (turn 3)


class CardInPlay(Record):
    """A card in a tableau, and the pieces on it. A game file holds it as one flat table."""

    model_config = ConfigDict(defer_build=False)  # a game's schema then reuses this one, and the start is quicker

    id: Count
    side: Side
    face: CardFace
    tag: str = ""  # tells unnamed cards apart, and never changes
    outranks: tuple[Count, ...] = ()  # cards seen to have a lower number, in a game of release 1
    unlisted: StrictBool = False  # it stands in for a card of yours that you chose by eye
    cubes: Count | None = None  # player cubes; None until asked
    unrest: Count = 0
    on: Count = 0  # the Enterprise under his Troop
    extorted: StrictBool = False  # your Troop stands on his Enterprise
    vacated: StrictBool = False  # you have beaten his Troop off it, and have yet to say whether yours is there
    told_by: ToldBy = Field(ToldBy.TAG, exclude=True)  # the table works it out, so no file holds it

    @classmethod
    def of(cls, **fields: Any) -> Self:
        """A card from flat fields, as in a game file."""
        return cls.model_validate(fields)

    @model_validator(mode="before")
    @classmethod
    def _nest(cls, flat: Any) -> Any:
        if not isinstance(flat, dict):
            return flat
        rest = dict(flat)
        face = {name: rest.pop(name) for name in LASTING if name in rest}
        return {"face": face, **rest}

    @model_serializer(mode="wrap")
    def _flatten(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        rest = dict(dump(self))
        return {"id": rest.pop("id"), "side": rest.pop("side"), **rest.pop("face"), **rest}

    def fields(self) -> dict[str, Any]:
        """Its own fields and its face's in one mapping, as a game's file holds them."""
        rest = dict(vars(self))
        face = vars(rest.pop("face"))
        del rest["told_by"]
        return {**{name: face[name] for name in LASTING}, **rest}

    def changed(self, **values: Any) -> Self:
        """A copy with some flat fields replaced."""
        return self.of(**self.fields() | {"told_by": self.told_by} | values)

    @property
    def kind(self) -> Kind:
        return self.face.kind

    @property
    def icons(self) -> Icons:
        return self.face.icons

    @property
    def is_unlisted(self) -> bool:
        return self.unlisted

    def is_cancelled(self, rules: Switches) -> bool:
        """Whether Unrest keeps its Prestige from counting."""
        return rules.prestige.unrest_cancels and self.kind is Kind.ENTERPRISE and self.unrest > 0

    @property
    def is_unnamed(self) -> bool:
        return not (self.face.name or self.face.number)

    @property
    def features(self) -> tuple[str, frozenset[Prestige] | bool]:
        """What can tell it from others of its kind at a glance: its office, and its Prestige types or Slave Revolt."""
        return self.face.office, frozenset(self.face.icons) or self.face.slave_revolt

    @property
    def look(self) -> str:
        """The Prestige types or the Slave Revolt that its label shows, if it shows any."""
        if self.face.name or (self.face.office and self.face.number) or self.told_by is ToldBy.KIND:
            return ""
        types = "/".join(type_.label for type_ in Prestige if type_ in self.icons)
        return types or (phrase("slave-revolt") if self.face.slave_revolt else "")

    @property
    def label(self) -> str:
        """Its name, or else its kind and whatever tells it from the others of that kind."""
        face = self.face
        tag = self.tag if self.is_unnamed and self.told_by is ToldBy.TAG else ""
        number = f"#{face.number}" if face.number else ""
        return " ".join(filter(None, [self.look, face.name or face.office or face.kind.label, number, tag]))

    @property
    def fully_labelled(self) -> Self:
        """With a label that does not depend on the other cards in play, for what is read later."""
        return self if self.told_by is ToldBy.TAG else self.model_copy(update={"told_by": ToldBy.TAG})

    @property
    def title(self) -> str:
        """Its label after "his" or "your"."""
        return phrase(self.side, card=self.label)


def told_apart(of_one_kind: Sequence[CardInPlay]) -> Iterator[CardInPlay]:
    """Those of his cards whose labels must change, to be the least that tells them from the others of their kind."""
    looks = [card.features for card in of_one_kind]
    alike = Counter(looks)
    for card, look in zip(of_one_kind, looks, strict=True):
        if card.is_unnamed and len(looks) == 1:
            told_by = ToldBy.KIND
        elif card.is_unnamed and alike[look] == 1 and any(look):  # with no look, its bare kind would fit the others too
            told_by = ToldBy.LOOK
        else:
            told_by = ToldBy.TAG
        if told_by is not card.told_by:
            yield card.model_copy(update={"told_by": told_by})
