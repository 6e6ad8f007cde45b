"""Reading a card at the guided pace."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, Never

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import partner, ties
from diaz_assist.core.clauses.attack import Aim
from diaz_assist.core.engine import card_edits
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import AnyOf, Asking, OneOf, RegimeChange, WhichIcon, WhichIcons, WhichRegime
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import HACENDADO, Kind, NamedCard, Prestige, Side
from diaz_assist.dialogue.prompts import or_a_line
from diaz_assist.dialogue.whole_lines.card_in_hand import HisCardsName
from diaz_assist.language.table.prestige import Points

SECTION = "guided-cards"


class NextIcon(WhichIcon, topic="next-icon"):
    nth: int


class TroopIcons(WhichIcons[Never], topic="troop-icons"): ...


class TroopsRegime(RegimeChange): ...


class CardsRegime(WhichRegime): ...


class Extra(StrEnum):
    """What else a card that he keeps can have."""

    DURING_TOPPLING = auto()
    REGIME = auto()
    OFFICE = auto()
    SLAVE_REVOLT = auto()
    NAME = auto()


class Extras(AnyOf[Extra], topic="extras"):
    face: CardFace

    def choices(self) -> Sequence[Extra]:
        extras = [Extra.DURING_TOPPLING]
        if self.face.kind is not Kind.TROOP:
            extras.append(Extra.REGIME)
        if self.face.kind is Kind.PARTNER:
            extras.append(Extra.OFFICE)
        if self.face.kind is Kind.ENTERPRISE and not self.face.slave_revolt:
            extras.append(Extra.SLAVE_REVOLT)
        return *extras, Extra.NAME


class MainAim(OneOf[str | None], topic="aim", varies_by="named"):
    table: Table
    named: NamedCard | None

    def choices(self) -> Sequence[str | None]:
        aims = "x-zero", *ties.KIND_ORDER, HACENDADO, "several", None
        return aims if self.named else (*aims, "named", "by-hand")

    @property
    def special(self) -> list[NamedCard]:
        return list(NamedCard)

    def reminders(self) -> Sequence[Message]:
        return partner.abilities(self.table)


class SeveralAims(AnyOf[str], topic="aims", choices=(*ties.KIND_ORDER, HACENDADO)): ...


class WhichNamed(OneOf[NamedCard], topic="named", choices=NamedCard): ...


def icons(asked: WhichIcons[Any]) -> Asking[Any]:
    """One icon, or a line that counts them all, or else one question for each of several."""
    answer = yield from or_a_line(asked, [*Prestige, None, "several", *asked.others], Points()).ask()
    if isinstance(answer, Prestige):
        return {answer: 1}
    if answer != "several":
        return answer or {}
    found: Counter[Prestige] = Counter()
    while type_ := (yield from NextIcon(found.total() + 1).ask()):
        found[type_] += 1
    return dict(found)


def rest_of_card(game: Context, face: CardFace) -> Asking[CardFace]:
    read: dict[str, object] = {}
    if face.kind is Kind.TROOP:
        read["prestige"] = yield from TroopIcons().ask()
        read["regime"] = yield from TroopsRegime().ask()
    extras = yield from Extras(face).ask()
    if Extra.DURING_TOPPLING in extras:
        read["during_toppling"] = yield from card_edits.DuringToppling().ask()
    if Extra.REGIME in extras:
        read["regime"] = yield from CardsRegime().ask()
    if Extra.OFFICE in extras:
        read |= yield from card_edits.office_and_ability()
    if Extra.SLAVE_REVOLT in extras:
        read["slave_revolt"] = True
    if Extra.NAME in extras:
        typed = yield from HisCardsName().ask()
        read |= card_edits.name_and_number(game.table, game.new_card(Side.DIAZ, face), typed)
    return face.model_copy(update=read)


def aim(game: Context) -> Asking[Aim]:
    named = None
    answer = yield from MainAim(game.table, None).ask()
    if answer == "named":
        named = yield from WhichNamed().ask()
        if named is NamedCard.CIENTIFICOS:
            return Aim(named=named)
        answer = yield from MainAim(game.table, named).ask()
    aims = (yield from SeveralAims().ask()) if answer == "several" else (answer,)
    return Aim(
        kinds=[kind for kind in ties.KIND_ORDER if kind in aims],
        hacendado=HACENDADO in aims,
        x_is_zero=answer == "x-zero",
        named=named,
        fits_no_question=answer == "by-hand",
    )
