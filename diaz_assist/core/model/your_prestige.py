"""Your Prestige totals. Once you have given any, they follow what his cards do to you."""

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import YourPrestigeSet
from diaz_assist.core.rulebook.terms import Prestige


def set_your_prestige(game: Context, points: Icons) -> None:
    """All that you have. A type that is left out is 0."""
    _record(game, {type_: points.get(type_, 0) for type_ in Prestige}, sure=True)


def set_one_type(game: Context, type_: Prestige, total: int) -> None:
    """A total that differs from the record puts the other types in doubt."""
    held = game.table.your_prestige or YourPrestigeSet(points={}, sure=True)
    _record(game, held.points | {type_: total}, sure=held.sure and held.points.get(type_, total) == total)


def gain(game: Context, icons: Icons | None) -> None:
    """His card awards you `icons`. None means that the award is not known, which puts your totals in doubt."""
    _add(game, icons, 1)


def lose(game: Context, card: CardInPlay) -> None:
    """A card of yours has stopped counting."""
    _add(game, card.face.prestige, -1)


def doubt(game: Context) -> None:
    """Mark your totals as not sure, after something that may have changed them unseen."""
    if held := game.table.your_prestige:
        _record(game, held.points, sure=False)


def _add(game: Context, icons: Icons | None, sign: int) -> None:
    if icons is None:
        doubt(game)
    elif held := game.table.your_prestige:
        points = {type_: max(0, total + sign * icons.get(type_, 0)) for type_, total in held.points.items()}
        _record(game, points, sure=held.sure)


def _record(game: Context, points: Icons, *, sure: bool) -> None:
    if (new := YourPrestigeSet(points=points, sure=sure)) != game.table.your_prestige:
        game.record(new)
