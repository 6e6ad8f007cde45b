"""What a player reads off a made-up card, in the product's words."""

from collections.abc import Iterator

from bench.cards import Card
from bench.table import Place, Table

REGIME_WORDS = {"pax-porfiriana": "pax", "us-intervention": "intervention", "martial-law": "martial law"}


def regime(name: str | None) -> list[str]:
    return [REGIME_WORDS.get(name, name)] if name else []


def prestige(icon: str | None) -> list[str]:
    return [icon] if icon else []


def _sides(card: Card) -> str:
    return " or ".join(side.prestige for side in card.orientations)


def _printed(card: Card) -> Iterator[str]:
    """All that `only` would deny."""
    yield from [_sides(card)] if card.is_two_sided else prestige(card.prestige)
    if card.cientificos:
        yield "científicos"
    if card.hits and "hacendado" not in card.hits:
        yield f"{'kills' if card.kills else '1 unrest on'} {' or '.join(card.hits)}"
    elif card.hits and not card.steals_gold:
        yield "hits hacendado"
    if card.targets > 1:
        yield f"{card.targets} targets"
    flags = {f"steals {card.gold} gold": card.steals_gold, "slave revolt": card.slave_revolt, "general": card.general}
    yield from (words for words, is_printed in flags.items() if is_printed)
    yield from regime(card.regime)
    if card.strife:
        yield f"strife {' '.join(card.strife)}"
    if card.during_toppling:
        yield f"{card.during_toppling} during toppling"
    if card.trend:
        yield card.trend


def of_this_play(table: Table, card: Card) -> Iterator[str]:
    if card.has_x:
        yield "x is 0" if table.x_is_zero(card) else "x is 1"
    if "hacendado" in card.hits and not table.allows_hacendado(card):
        yield "no gold"


def whole_line(table: Table, card: Card, *more: str) -> str:
    """All that can matter now, so that nothing is left to ask."""
    return ", ".join([card.kind, *_printed(card), *of_this_play(table, card), *more, "only"])


def lesson(card: Card) -> str:
    return f"{every_fact(card)}, #{card.number}"


def every_fact(card: Card) -> str:
    """All that the deck can learn."""
    facts = [card.kind, *_printed(card), *["has an x"] * card.has_x]
    if card.is_two_sided:
        facts += [f"{side.prestige} side {side.faction}" for side in card.orientations]
    elif card.kind in ("enterprise", "partner", "troop"):
        facts.append(card.orientations[0].faction or "no faction")
    if card.kind == "enterprise" and not card.follows_the_regime:
        facts.append("fixed income")
    if card.kind == "topple":
        facts.append("no change")
    if card.slave_revolt:
        facts.append("revolt worth 1 revolution")
    if types := " or ".join(card.enterprise_types).replace("-", " "):
        facts.append(types if card.kind == "enterprise" else f"only on {types}")
    if card.districts:
        facts.append(f"in {' or '.join(card.districts)}")
    return f"{card.name}: {', '.join(facts)}"


def whole_deed(card: Card) -> str | None:
    """What an attack does and to what, if it hits one kind of card."""
    if card.hits not in (("enterprise",), ("partner",), ("troop",)):
        return None
    return f"{'kills' if card.kills else '1 unrest on'} {'an' if card.hits == ('enterprise',) else 'a'} {card.hits[0]}"


def true_offers(table: Table, card: Card) -> list[str]:
    """Each offer that would be true of it."""
    if_true = {
        card.prestige: True,
        card.trend: True,
        " or ".join(card.hits): True,
        " ".join(card.strife): True,
        "strife": card.strife,
        "slave revolt": card.slave_revolt,
        "general": card.general,
        "two sides": card.is_two_sided,
        "during toppling": card.during_toppling,
        f"1 {card.during_toppling}": card.during_toppling,
        "kills" if card.kills else "1 unrest": card.hits and "hacendado" not in card.hits,
        "something else": "hacendado" in card.hits and not card.steals_gold,
        "several targets": card.targets > 1,
        str(card.targets): card.targets > 1,
        "steals gold": card.steals_gold,
        "x is 0" if table.x_is_zero(card) else "has an x": card.has_x,
        "special card": card.cientificos,
        "científicos": card.cientificos,
    }
    sides = [_sides(card)] if card.is_two_sided else []
    return [*sides, *regime(card.regime), *(words for words, is_true in if_true.items() if words and is_true)]


def pieces(table: Table, card: Card) -> list[str]:
    """What ranks a card of yours as a target."""
    unrest = [f"{count} unrest"] if (count := table.lies[card].unrest) else []
    return [f"{table.cubes(card)} cubes", *unrest] if card.kind == "enterprise" else []


def your_counts(table: Table) -> str:
    counts = [f"{count} {type_}" for type_, count in table.prestige(Place.YOURS).items()]
    return f"{', '.join(counts)} only" if counts else "no prestige"
