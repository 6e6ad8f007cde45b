"""The player's own dice at the quick pace."""

import re
from collections.abc import Sequence

from diaz_assist.answerers.prompts import LineQuestion, WrongKeys
from diaz_assist.model import dice


class BothTotals(LineQuestion[Sequence[int]], topic="both-dice", varies_by="earlier"):
    """The player's own rolls for both rows."""

    rolls: Sequence[dice.RowTotal]

    @property
    def earlier(self) -> list[int]:
        """The totals from before an undo, if there is one for each row."""
        totals = [roll.earlier for roll in self.rolls]
        return totals if all(totals) else []

    def parse(self, line: str) -> Sequence[int]:
        if self.earlier and line.lower() == "y":
            return self.earlier
        if not (match := re.fullmatch("(1[012]|[2-9])[ ,]*(1[012]|[2-9])", line)):
            raise WrongKeys(self.part("wrong"))
        return [int(total) for total in match.groups()]

    def echo(self, value: Sequence[int]) -> str:
        return ", ".join(f"{roll.row} {total}" for roll, total in zip(self.rolls, value, strict=True))

    @property
    def rows(self) -> list[str]:
        return [roll.row for roll in self.rolls]
