"""A card as it lies in a tableau."""

from typing import Any, Self

from pydantic import SerializerFunctionWrapHandler, StrictBool, model_serializer, model_validator

from diaz_assist.cards.face import CardFace, Icons
from diaz_assist.cards.facts import LASTING
from diaz_assist.rulebook.record import Count, Record
from diaz_assist.rulebook.terms import Kind, Prestige, Side, phrase


class Memory(Record):
    """What we remember of a card that is neither printed on it nor lying on it."""

    tag: str = ""  # tells unnamed cards apart, and never changes
    outranks: tuple[Count, ...] = ()  # cards seen to have a lower number


class CardInPlay(Record):
    """A card in a tableau, and the pieces on it. A game file holds it as one flat table."""

    id: Count
    side: Side
    face: CardFace
    memory: Memory
    cubes: Count | None = None  # player cubes; None until asked
    unrest: Count = 0
    on: Count = 0  # the Enterprise under his Troop
    extorted: StrictBool = False  # your Troop stands on his Enterprise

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
        memory = {name: rest.pop(name) for name in ("tag", "outranks") if name in rest}
        return {"face": face, "memory": memory, **rest}

    @model_serializer(mode="wrap")
    def _flatten(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        rest = dict(dump(self))
        return {"id": rest.pop("id"), "side": rest.pop("side"), **rest.pop("face"), **rest.pop("memory"), **rest}

    def fields(self) -> dict[str, Any]:
        """Its fields, flat."""
        rest = dict(vars(self))
        face = vars(rest.pop("face"))
        return {**{name: face[name] for name in LASTING}, **vars(rest.pop("memory")), **rest}

    def changed(self, **values: Any) -> Self:
        """A copy with some flat fields replaced."""
        return self.of(**self.fields() | values)

    @property
    def kind(self) -> Kind:
        return self.face.kind

    @property
    def icons(self) -> Icons:
        return self.face.icons

    @property
    def label(self) -> str:
        """Its name, or else its look and its tag."""
        face = self.face
        number = f" #{face.number}" if face.number else ""
        if face.name:
            return face.name + number
        look = "/".join(type_.label for type_ in Prestige if type_ in face.icons)
        if face.slave_revolt and not look:
            look = phrase("slave-revolt")
        return f"{look} {face.office or face.kind.label}{number or f' {self.memory.tag}'}".strip()

    @property
    def title(self) -> str:
        """Its label after "his" or "your"."""
        return phrase(self.side, card=self.label)
