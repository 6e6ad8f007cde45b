"""All that is printed on a made-up card, as the facts that a player types."""

from collections.abc import Iterable, Iterator

from bench.keys import Fact
from bench.world import MadeUp
from diaz_assist.core.rulebook.terms import Kind, NamedCard, Prestige, Regime, Trend
from diaz_assist.language.card.short_keys import key_for

ABILITY = "+1 fire"
ABILITY_NOTE = Fact(f'ability "{ABILITY}"', "", f'ab "{ABILITY}"')
STARTS, DECLINES = Fact("start the toppling", "", "start toppling"), Fact("declined", "", "decl")
NO_CHANGE = Fact("no change", "dn")  # no made-up Topple card changes his points
REGIME_WORDS = {"pax-porfiriana": "pax", "us-intervention": "intervention", "martial-law": "martial law"}
SHORT_WORDS = {"sonora": "son", "chihuahua": "chi", "plantation": "pla", "gun-store": "gun store"}


def kind(card: MadeUp) -> Fact:
    return Fact(card.kind, Kind(card.kind).key)


def icons(points: dict[str, int]) -> Iterator[Fact]:
    for type_, count in points.items():
        yield Fact(f"{count} {type_}", " ".join(Prestige(type_).key * count))


def regime(name: str | None, on: Kind) -> Iterator[Fact]:
    if name:
        yield Fact(REGIME_WORDS.get(name, name), key_for("regime", Regime(name), on))


def printed(card: MadeUp) -> Iterator[Fact]:
    """What a card line gives after the kind, whether or not the card has a number."""
    if card.aims:
        yield from _deed(card)
    if card.orientations:
        yield Fact(" or ".join(card.orientations), "/".join(Prestige(side).key for side in card.orientations))
    else:
        yield from icons(card.prestige)
    if card.trend:
        yield Fact(card.trend, Trend(card.trend).key)
    yield from regime(card.regime, Kind(card.kind))
    if card.strife:
        yield Fact(f"strife {' '.join(card.strife)}", "s" + "".join(colour[0] for colour in card.strife))
    if card.slave_revolt:
        yield Fact("slave revolt", "s")
    if card.general:
        yield from (Fact("general", "g"), ABILITY_NOTE)
    yield from (Fact(f"{each.words} during toppling", f"d{each.keys}") for each in icons(card.during_toppling))


def _deed(card: MadeUp) -> Iterator[Fact]:
    if card.cientificos:
        yield Fact("cientificos", "s" + NamedCard.CIENTIFICOS.key)
        return
    if card.aims == ("hacendado",):
        yield Fact("steals gold", "h")
    else:
        yield Fact(f"hits {' or '.join(card.aims)}", " ".join(aim[0] for aim in card.aims))
        yield Fact("kills", "k") if card.kills else Fact("1 unrest", "u")
    if card.x_zero:
        yield Fact("x is 0", "0")
    elif card.has_x:
        yield Fact("x is 1", short="x=1")


def where(card: MadeUp) -> Iterator[Fact]:
    """Its types and districts, which have no keys."""
    if card.enterprise_types:
        words = " or ".join(each.replace("-", " ") for each in card.enterprise_types)
        yield Fact(words, short=_cut_down(card.enterprise_types))
    if card.districts:
        words = "in " + " or ".join("the us" if each == "us" else each for each in card.districts)
        yield Fact(words, short=_districts_cut_down(card))


def _districts_cut_down(card: MadeUp) -> str:
    if card.aims and card.districts == ("chihuahua",):
        return "chihuahua"  # on such a card, c, h and i are all keys
    return "in " * ("us" in card.districts) + _cut_down(card.districts)  # a bare us is also a Regime


def _cut_down(words: Iterable[str]) -> str:
    return " ".join(SHORT_WORDS.get(word, word) for word in words)


def for_the_deck(card: MadeUp) -> Iterator[Fact]:
    """The further facts that teach a card whole, so that nothing about it is ever asked."""
    if card.kind in ("enterprise", "partner", "troop"):
        yield Fact("no faction" if card.faction == "none" else card.faction)
    if card.kind == "topple":
        yield NO_CHANGE


def pieces(card: MadeUp) -> Iterator[Fact]:
    """What lies on a card of yours."""
    if card.kind == "enterprise":
        yield cubes(card.cubes)
    if card.unrest:
        yield Fact(f"{card.unrest} unrest", f"u{card.unrest}" if card.unrest > 1 else "u")


def cubes(count: int) -> Fact:
    return Fact("1 cube" if count == 1 else f"{count} cubes", str(count))
