"""The base of every question, order and reason: typed facts here, and the words in the catalogue."""

from collections.abc import Iterator
from importlib import import_module
from string import Formatter
from typing import Any, ClassVar, dataclass_transform

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.terms import Term, icons_in_words
from diaz_assist.text import counted, listed


def _is_class_var(type_: object) -> bool:
    return getattr(type_, "__origin__", None) is ClassVar


@dataclass_transform(frozen_default=True)
class Message:
    """Its annotations are its fields. Its words are in the catalogue under its module's `SECTION` and its own name.

    It acts as a frozen dataclass, but generates no code: doing so for every message would slow the start.
    """

    field_names: ClassVar[tuple[str, ...]] = ()
    section: ClassVar[str]
    varies_by: ClassVar[tuple[str, ...]] = ()  # the fields that choose among its wordings

    def __init_subclass__(cls, varies_by: str = "") -> None:
        super().__init_subclass__()
        cls.varies_by = (*cls.varies_by, *varies_by.split())
        own = (name for name, type_ in cls.__annotations__.items() if not _is_class_var(type_))
        cls.field_names = (*cls.field_names, *own)
        cls.section = getattr(import_module(cls.__module__), "SECTION", "")  # a module of bases alone has none

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self.field_names[: len(values)], values, strict=True), **named)
        for name in self.field_names:
            vars(self)[name] = given.pop(name) if name in given else getattr(self, name)  # the class holds any default
        if given:
            raise TypeError(f"{type(self).__name__} has no field {next(iter(given))}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def variants(self) -> Iterator[str]:
        """The names of the wordings that apply. The head of the catalogue says how a field names one."""
        for path in self.varies_by:
            value, name = _Wording(self).get_field(path, (), {})[0], path.rpartition(".")[2]
            yield name if value else f"no_{name}"
            if isinstance(value, str):
                yield value
            elif isinstance(value, list | tuple):
                yield f"{name}_{len(value)}"

    @property
    def entry(self) -> dict[str, Any]:
        """Its part of the catalogue, with each variant's parts on top in turn."""
        entry = catalogue()[self.section][type(self).__name__]
        parts: dict[str, Any] = {"say": entry} if isinstance(entry, str) else entry
        for variant in self.variants():
            parts = parts | parts.get(variant, {})
        return parts

    def fill(self, template: str, **more: object) -> str:
        """`template` with this message's fields and properties put in."""
        return _Wording(self).vformat(template, (), more)

    def part(self, name: str) -> str:
        """One part of its entry, such as the hint, or nothing if it has none."""
        return self.fill(self.entry.get(name, ""))

    def __str__(self) -> str:
        return self.fill(self.entry["say"])


class _Wording(Formatter):
    """Fills `{card}`, `{cards:label}`, `{types:or}` and `{count:cube}` in the catalogue's sentences."""

    def __init__(self, message: Message) -> None:
        self._message = message

    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        return kwargs[key] if key in kwargs else getattr(self._message, str(key))

    def format_field(self, value: Any, format_spec: str) -> str:
        match value:
            case CardInPlay():
                return value.label if format_spec == "label" else value.title
            case Term():
                return value.label
            case dict():
                return icons_in_words(value)
            case tuple() | list():
                joint = "or" if format_spec == "or" else "and"
                return listed((self.format_field(each, format_spec) for each in value), catalogue()["phrases"][joint])
            case int() if format_spec not in ("", "or"):
                return counted(value, format_spec)
        return str(value)
