"""A made-up card as it is typed: all that is printed on it, by the keys of the legend, with no optional space."""

from bench.world import MadeUp
from diaz_assist.language.card_keys import key_for
from diaz_assist.rulebook.terms import Kind, NamedCard, Prestige, Regime, Trend

ABILITY = "+1 fire"


def icons(points: dict[str, int], lead: str = "") -> str:
    return "".join((lead + Prestige(type_).key) * count for type_, count in points.items())


def regime(card: MadeUp) -> str:
    return key_for("regime", Regime(card.regime), Kind(card.kind)) if card.regime else ""


def printed(card: MadeUp) -> str:
    """All that follows the kind's key."""
    if card.trend:
        strife = "s" + "".join(colour[0] for colour in card.strife) if card.strife else ""
        return Trend(card.trend).key + regime(card) + strife
    if card.aims:
        return _deed(card) + icons(card.prestige) + regime(card)
    prestige = "/".join(Prestige(side).key for side in card.orientations) or icons(card.prestige)
    marks = ("s" if card.slave_revolt else "") + ("g" if card.general else "")
    return prestige + regime(card) + marks + icons(card.during_toppling, "d")


def _deed(card: MadeUp) -> str:
    if card.cientificos:
        return "s" + NamedCard.CIENTIFICOS.key
    harm = "" if card.aims == ("hacendado",) else "k" if card.kills else "u"
    return "".join(aim[0] for aim in card.aims) + harm + ("x" if card.has_x else "") + ("0" if card.x_zero else "")


def whole(card: MadeUp) -> str:
    return Kind(card.kind).key + printed(card)


def unrest(card: MadeUp) -> str:
    return f"u{card.unrest}" if card.unrest > 1 else "u" * card.unrest


def yours(card: MadeUp, assumed_kind: str) -> str:
    """A card of yours, for the line that adds it."""
    kind = "" if card.kind == assumed_kind else Kind(card.kind).key
    figures = {"enterprise": f"{card.cubes}{unrest(card)}", "partner": icons(card.prestige)}.get(card.kind, "")
    joint = "" if card.kind == "enterprise" and card.cubes < 10 else " "
    return f"{kind} {card.name}{joint}{figures}".strip()


def yours_by_number(card: MadeUp) -> str:
    """Its number, and what only the table can say."""
    side_up = icons(card.prestige) if card.orientations else ""
    return (
        f"{card.number} {card.cubes}{unrest(card)}" if card.kind == "enterprise" else f"{card.number} {side_up}".strip()
    )
