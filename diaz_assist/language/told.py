"""What a line or a tap means, as one typed value. A save holds these, so no slot can be renamed."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict, StrictBool, StrictInt, TypeAdapter

from diaz_assist.core.cards.face import Icons, Orientation
from diaz_assist.core.rulebook.record import Count
from diaz_assist.core.rulebook.terms import Kind, NamedCard, Prestige, Regime, Trend


@dataclass(frozen=True, repr=False)
class Told:
    """A slot is None if nothing was said of it. A reading says the slots in this order."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    verb: str = ""  # which form it has
    card: tuple[Count, ...] | None = None  # the ids of the cards on the table that a name fits

    # What is printed on a card: one slot for each row of the table of facts
    number: Count | None = None
    name: str | None = None
    kind: Kind | None = None
    named: NamedCard | Literal["none"] | None = None
    hits: tuple[Kind | Literal["hacendado"], ...] | None = None
    enterprise_types: tuple[str, ...] | None = None
    districts: tuple[str, ...] | None = None
    targets: Count | None = None
    adds_unrest: Count | None = None
    removes: StrictBool | None = None
    steals: StrictBool | None = None
    gold: Count | None = None
    has_x: StrictBool | None = None
    to_hand: StrictBool | None = None
    by_text: StrictBool | None = None
    orientations: tuple[Orientation, ...] | None = None
    prestige: Icons | None = None
    slave_revolt: StrictBool | None = None
    revolt_prestige: Icons | None = None
    fixed_income: StrictBool | None = None
    during_toppling: Icons | None = None
    office: str | None = None
    ability: str | None = None
    faction: str | None = None
    side_factions: dict[Orientation, str] | None = None
    regime: Regime | Literal["none"] | None = None
    strife: tuple[str, ...] | None = None
    trend: Trend | None = None
    modifiers: dict[Regime, StrictInt] | None = None

    # More about that card
    found: tuple[Count, ...] | None = None  # the numbers of the deck's cards that a search fits
    next_number: Count | None = None  # of his second card
    second_icon: Icons | None = None
    change: StrictInt | None = None  # to Díaz's own points, under the present Regime
    x: Count | None = None
    unrest_is_x: StrictBool | None = None
    no_gold: StrictBool | None = None
    starts: StrictBool | None = None  # the Toppling, or your Headline's event
    shown: tuple[str, ...] | None = None  # the facts that the pad showed, so the card lacks any that is not ticked
    none: str | None = None  # the word with which a question about it was answered no

    # Pieces on a card, and your Prestige
    cubes: Count | None = None
    unrest: Count | None = None
    more_cubes: StrictInt | None = None
    more_unrest: StrictInt | None = None
    gone: StrictBool | None = None
    is_new: StrictBool | None = None  # a card that you list has just been played
    points: Icons | None = None
    more_points: dict[Prestige, StrictInt] | None = None

    # The answer to a plain question
    choice: str | None = None
    count: Count | None = None
    icons: Icons | None = None
    text: str | None = None
    place: Count | None = None  # in a list
    slot: str | None = None  # of the Market
    colours: tuple[str, ...] | None = None
    numbers: tuple[Count, ...] | None = None
    totals: tuple[Count, ...] | None = None
    greater: Prestige | None = None

    # After a verb of the menu, or a command
    what: str | None = None  # to fix
    note: str | None = None
    steps: Count | None = None
    turn: Count | None = None

    open: tuple[str, ...] = ()  # the slots that were named with no value, and must be asked
    only: StrictBool = False  # there is nothing else
    then: tuple["Told", ...] = ()  # the further parts of the line

    @classmethod
    def of(cls, slots: dict[str, Any]) -> "Told":
        """From the plain values of the reader or the catalogue."""
        return _adapter().validate_python(slots)

    def slots(self) -> dict[str, Any]:
        """What was said, as plain values."""
        plain: dict[str, Any] = _adapter().dump_python(self, mode="json", exclude_defaults=True)
        return plain

    @property
    def said(self) -> dict[str, Any]:
        """The slots that hold something, apart from the verb."""
        return {slot: value for slot, value in vars(self).items() if slot != "verb" and value != getattr(Told, slot)}

    @property
    def parts(self) -> list["Told"]:
        """The first part of the line on its own, and then each further part."""
        return [replace(self, then=()), *self.then]

    def __or__(self, more: "Told") -> "Told":
        """With all that `more` says on top. The verb stays."""
        return replace(self, **more.said)

    def __repr__(self) -> str:
        return f"Told({self.slots()})"


@cache
def _adapter() -> TypeAdapter[Told]:
    return TypeAdapter(Told)
