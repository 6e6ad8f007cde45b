"""A card in words."""

from collections.abc import Container, Iterator

from diaz_assist.model.cards import EVERY_TARGET, CardFace, CardInPlay
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import HACENDADO, NO_FACTION, TABLEAU_KINDS, Kind, Side, icons_in_words, phrase
from diaz_assist.text import counted, listed


def traits(table: Table, card: CardInPlay) -> Iterator[str]:
    """What is known of a card that its label does not say."""
    face = card.face
    if face.name:
        yield face.kind.label
    if face.icons and (face.name or sum(face.icons.values()) > 1):
        yield icons_in_words(face.icons)
    if face.during_toppling:
        yield phrase("during-toppling", icons=icons_in_words(face.during_toppling))
    if face.slave_revolt and (face.name or face.icons):
        yield phrase("slave-revolt")
    if face.faction not in ("", NO_FACTION):
        yield phrase("faction", colour=face.faction)
    if face.office:
        if face.ability:
            yield phrase("office" if face.name else "ability", office=face.office, ability=face.ability)
        elif face.name:
            yield face.office
    if card.cubes:
        yield counted(card.cubes, phrase("cube"))
    if card.unrest:
        yield phrase("unrest", count=card.unrest)
    if card.extorted:
        yield phrase("extorted")
    if card.on:
        yield phrase("on", card=table.cards[card.on].title)


def describe(table: Table, card: CardInPlay) -> str:
    """A card's label and its traits."""
    known = ", ".join(traits(table, card))
    return f"{card.label}: {known}" if known else card.label


def figures(table: Table, card: CardInPlay) -> Iterator[str]:
    """What ranks a card as a target, and any Troop on it."""
    if card.kind is Kind.ENTERPRISE and (card.side is Side.YOU or card.cubes):
        yield phrase("cubes-unknown") if card.cubes is None else counted(card.cubes, phrase("cube"))
    if card.kind is Kind.PARTNER and card.face.prestige is not None and card.face.name:
        yield icons_in_words(card.icons)
    if card.unrest:
        yield phrase("unrest", count=card.unrest)
    if card.extorted:
        yield phrase("your-troop")
    if table.troops_on(card):
        yield phrase("his-troop")


def describe_face(
    face: CardFace, *, only: Container[str] | None = None, x_is_zero: bool = False, brief: bool = False
) -> str:
    """A face in words, or `only` some fields. Unless `brief`, what is easily overlooked is said even when absent."""
    number = f" #{face.number}" if face.number else ""
    heading = f"{face.name}{number} · {face.kind.label}" if face.name else face.kind.label + number
    parts = [
        words
        for field, words in _face_parts(face, x_is_zero)
        if (only is None or field in only) and (getattr(face, field) or not (brief or field in face.unknown))
    ]
    if face.unknown and not brief:
        parts.append(phrase("partly-unknown"))
    return " · ".join([heading, *parts] if only is None else parts)


def _face_parts(face: CardFace, x_is_zero: bool) -> Iterator[tuple[str, str]]:
    is_attack = face.kind in (Kind.ORANGE, Kind.BLACK)
    if is_attack:
        yield from _attack_parts(face, x_is_zero)
    elif face.orientations:
        first, second = (phrase("no-prestige") if side == "none" else side.label for side in face.orientations)
        yield "orientations", phrase("orientations", first=first, second=second)
    elif face.kind in TABLEAU_KINDS and face.prestige is not None:
        yield "prestige", icons_in_words(face.icons)
    if face.slave_revolt:
        yield "slave_revolt", phrase("slave-revolt")
    if face.during_toppling:
        yield "during_toppling", phrase("during-toppling", icons=icons_in_words(face.during_toppling))
    if face.office:
        yield "office", phrase("office", office=face.office, ability=face.ability) if face.ability else face.office
    if face.faction not in ("", NO_FACTION):
        yield "faction", phrase("faction", colour=face.faction)
    if face.regime:
        yield "regime", phrase("brings", regime=face.regime.label)
    elif is_attack or face.kind in (Kind.TROOP, Kind.HEADLINE):
        yield "regime", phrase("no-regime")
    if face.kind is Kind.HEADLINE:
        yield "strife", phrase("strife", colours=listed(face.strife)) if face.strife else phrase("no-strife")
    if face.trend:
        yield "trend", face.trend.label
    if face.modifiers is not None:
        changes = [phrase("modifier", change=change, regime=regime.label) for regime, change in face.modifiers.items()]
        yield "modifiers", ", ".join(changes) or phrase("no-modifier")


def _attack_parts(face: CardFace, x_is_zero: bool) -> Iterator[tuple[str, str]]:
    if face.named:
        yield "named", face.named.label
    if face.hits:
        kinds = (phrase(HACENDADO) if kind == "hacendado" else kind.label for kind in face.hits)
        yield "hits", phrase("hits", kinds=listed(kinds, phrase("or")))
    if face.targets != 1:
        yield (
            "targets",
            phrase("every-target") if face.targets == EVERY_TARGET else phrase("targets", count=face.targets),
        )
    if face.adds_unrest:
        yield "adds_unrest", phrase("unrest", count=face.adds_unrest)
    if face.removes:
        yield "removes", phrase("removes")
    elif not face.adds_unrest and set(face.hits) - {HACENDADO}:
        yield "removes", phrase("no-harm")
    if face.has_x:
        yield "has_x", phrase("x-is-zero" if x_is_zero else "has-x")
    if face.to_hand:
        yield "to_hand", phrase("to-hand")
    if face.by_text:
        yield "by_text", phrase("by-text")
    if face.prestige is not None:
        yield "prestige", phrase("for-victim", icons=icons_in_words(face.icons))
