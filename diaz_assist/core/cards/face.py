"""A card's face. Each field has a row in the table of facts."""

from typing import Literal

from pydantic import StrictBool, StrictInt

from diaz_assist.core.rulebook.record import Count, Record
from diaz_assist.core.rulebook.terms import Kind, NamedCard, Prestige, Regime, Trend

Icons = dict[Prestige, Count]
Orientation = Prestige | Literal["none"]
EVERY_TARGET = 99


class CardFace(Record):
    """What is printed on a card, as far as we have been told."""

    kind: Kind
    name: str = ""
    number: Count = 0  # 0 until told
    prestige: Icons | None = None  # None until asked
    during_toppling: Icons = {}
    slave_revolt: StrictBool = False
    revolt_prestige: Icons | None = None  # what its Slave Revolt is worth; None until asked
    faction: str = ""  # empty until asked
    office: str = ""
    ability: str = ""
    regime: Regime | None = None  # the one that playing it brings
    orientations: tuple[Orientation, ...] = ()
    hits: tuple[Kind | Literal["hacendado"], ...] = ()
    targets: Count = 1
    adds_unrest: Count = 0
    removes: StrictBool = False
    to_hand: StrictBool = False  # it puts a card in his hand
    has_x: StrictBool = False
    named: NamedCard | None = None
    by_text: StrictBool = False  # it fits no question
    strife: tuple[str, ...] = ()
    trend: Trend | None = None  # None until asked
    modifiers: dict[Regime, StrictInt] | None = None  # a Topple's change to Díaz; None until asked
    districts: tuple[str, ...] = ()  # where an Enterprise is, or where another card can go
    enterprise_types: tuple[str, ...] = ()  # what an Enterprise is, or what another card can go on
    steals: StrictBool = False  # it takes gold
    gold: Count = 0  # how much it takes; 0 if that has not been told
    fixed_income: StrictBool = False  # no Regime changes its income
    side_factions: dict[Orientation, str] = {}  # for a Partner whose Faction was told with one side up
    unknown: tuple[str, ...] = ()  # facts of the card line that nobody has told

    @property
    def icons(self) -> Icons:
        return self.prestige or {}

    @property
    def only_steals(self) -> bool:
        """Whether it takes gold, and nothing that is known of it needs a card as its target."""
        return self.steals and not (self.adds_unrest or self.removes or self.districts or self.enterprise_types)

    @property
    def label(self) -> str:
        """The best name that was given for it, and its number."""
        name = self.name or (self.named and self.named.label) or self.office or self.kind.label
        return f"{name} #{self.number}" if self.number else name
