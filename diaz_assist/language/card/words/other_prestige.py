"""Prestige that is not simply on the card: during Toppling, a Slave Revolt's, or that of one Orientation."""

from collections.abc import Sequence

from diaz_assist.language.card.words.sentence import Sentence
from diaz_assist.language.counts import Item
from diaz_assist.language.refusals import NotHere, TwoReadings, Unfinished


def read_during_toppling(said: Sentence) -> None:
    for marker in said.with_role("during"):
        if not marker.is_denied:
            points = _prestige_beside(said, marker)
            if _goes_with_another(said, marker, points):
                raise said.refusal(TwoReadings, "during-what", marker)
            points.role = "during_toppling"
            said.drop(marker, *([] if said.is_attack else said.with_role("discard")))


def _goes_with_another(said: Sentence, marker: Item, points: Item) -> bool:
    """As in "during Toppling 1 Outrage and 1 Command", where the words may cover both."""
    before, _, after = next(each for each in said.with_neighbours() if each[1] is points)
    has_its_own = any(each.role == "during" for each in said.later_than(points))
    return "or" in (before.role, after.role) or (
        marker.start < points.start and after.role == "prestige" and not has_its_own
    )


def _prestige_beside(said: Sentence, marker: Item) -> Item:
    items = [item for item in said.items if item.role != "discard"]
    place = items.index(marker)
    beside = [item for item in items[max(0, place - 1) : place + 2] if item.role == "prestige"]
    near = [item for item in beside if item.clause == marker.clause] or beside
    if not near:
        raise said.refusal(Unfinished, "during-what", marker)
    if len(near) == 1 or {"and", "with"} & set(near[1].cues):  # 1 loyalty during toppling and 1 command
        return near[0]
    if "and" in marker.cues or ":" in near[1].cues:  # 1 loyalty and during toppling 1 command
        return near[1]
    added = [item for item in near if item.is_signed or {"adds", "gives", "for"} & set(item.cues)]
    if len(added) != 1:
        raise said.refusal(TwoReadings, "during-what", marker)
    return added[0]


def read_revolts_prestige(said: Sentence) -> None:
    for before, item, after in said.with_neighbours():
        if item.role == "prestige" and after.role == "slave_revolt" and {"if", "under", "on", "in"} & set(after.cues):
            raise said.refusal(TwoReadings, "whose-icon", item)
        if item.role == "prestige" and before.role == "slave_revolt" and not before.is_denied:
            if "with" in item.cues:
                raise said.refusal(TwoReadings, "whose-icon", item)
            if "and" not in item.cues and {"gives", "for", "("} & set(item.cues):
                item.role = "revolt_prestige"


def read_orientations(said: Sentence) -> None:
    sides = [item for item in said.items if _could_be_a_side(item)]
    in_threes = zip(said.items, said.items[1:], said.items[2:], strict=False)
    ors = [item for before, item, after in in_threes if item.role == "or" and before in sides and after in sides]
    markers = [item for item in said.with_role("side", "both-sides") if not item.is_denied]
    if any(not side.is_denied for side in sides) and (ors or markers):
        _claim_sides(said, sides * 2 if said.with_role("both-sides") else sides, (ors or markers)[0])
    elif markers and not said.with_role("orientations"):
        raise said.refusal(Unfinished, "two-sides", markers[0])
    elif said.with_role("newspaper") and len(said.with_role("prestige")) > 1:
        raise said.refusal(TwoReadings, "sides-or-icons", sides[-1])
    said.drop(*markers)


def _could_be_a_side(item: Item) -> bool:
    says_no_prestige = item.role == "about" and item.value == "prestige" and item.is_denied
    return says_no_prestige or item.role in ("prestige", "blank", "nothing")


def _claim_sides(said: Sentence, sides: Sequence[Item], marker: Item) -> None:
    if len(sides) != 2 or any(side.count not in (None, 1) for side in sides):
        raise said.refusal(Unfinished if len(sides) < 2 else NotHere, "two-sides", marker)
    types = (next(iter(side.value)) if side.role == "prestige" else "none" for side in sides)
    said.claim("orientations", tuple(types), marker)
    said.drop(*sides)
