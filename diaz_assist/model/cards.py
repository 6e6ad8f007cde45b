"""A card in a tableau, as far as the player has told us about it."""

from pydantic import StrictBool

from diaz_assist.model.record import Count, Record
from diaz_assist.model.terms import Kind, Prestige, Side, icons_in_words
from diaz_assist.text import counted

Icons = dict[Prestige, Count]
OFFICES = ("General", "Governor", "Federal Court")
NO_FACTION = "none"


class Card(Record):
    id: Count
    side: Side
    kind: Kind
    tag: str = ""  # tells unnamed cards apart, and never changes
    name: str = ""
    number: Count = 0  # 0 until told
    outranks: tuple[Count, ...] = ()  # cards seen to have a lower number
    prestige: Icons | None = None  # None until asked
    during_toppling: Icons = {}
    slave_revolt: StrictBool = False
    faction: str = ""  # empty until asked
    office: str = ""
    ability: str = ""
    cubes: Count | None = None  # player cubes; None until asked
    unrest: Count = 0
    on: Count = 0  # the Enterprise under his Troop
    extorted: StrictBool = False  # your Troop stands on his Enterprise

    @property
    def icons(self) -> Icons:
        return self.prestige or {}

    @property
    def label(self) -> str:
        number = f" #{self.number}" if self.number else ""
        if self.name:
            return self.name + number
        look = "/".join(type_.label for type_ in Prestige if type_ in self.icons)
        look = look or ("Slave Revolt" if self.slave_revolt else "")
        return f"{look} {self.office or self.kind.label}{number or f' {self.tag}'}".strip()

    @property
    def title(self) -> str:
        return f"{self.side.whose} {self.label}"

    def traits(self) -> list[str]:
        """What is known of it, apart from its label and its place."""
        traits = {
            self.kind.label: self.name,
            icons_in_words(self.icons): self.icons and (self.name or sum(self.icons.values()) > 1),
            f"adds {icons_in_words(self.during_toppling)} during Toppling": self.during_toppling,
            "Slave Revolt": self.slave_revolt and (self.name or self.icons),
            f"{self.faction} Faction": self.faction not in ("", NO_FACTION),
            f"{self.office if self.name else 'ability'} ({self.ability})": self.office,
            counted(self.cubes or 0, "cube"): self.cubes,
            f"{self.unrest} Unrest": self.unrest,
            "extorted by you": self.extorted,
        }
        return [text for text, shown in traits.items() if shown]
