"""Outside a game his tableau is unknown. These ask for what matters and lay out stand-in cards."""

from collections.abc import Iterable
from typing import Any

from diaz_assist.bot import tableaus
from diaz_assist.bot.play import Asking, Play, count, yes
from diaz_assist.model.events import Gained
from diaz_assist.model.terms import Kind, Prestige, Side


def _stand_in(play: Play, name: str, **fields: Any) -> None:
    play.record(Gained(card=tableaus.new_card(play, Side.DIAZ, Kind.PARTNER, name=name, **fields)))


def points(play: Play, types: Iterable[Prestige], *, apart: str = "") -> Asking[None]:
    left_out = ["Enterprises with Unrest"] * play.rules.prestige.unrest_cancels + [apart] * bool(apart)
    hint = f"Leave out {' and '.join(left_out)}." if left_out else ""
    for type_ in types:
        text = f"{type_.label} on his cards and in his Grudge Pile?"
        total = yield from count("his-points", text, "toppling", hint=hint, about=(type_, bool(apart)))
        _stand_in(play, "cards and Grudge Pile", prestige={type_: total})


def toppling_cards(play: Play, type_: Prestige) -> Asking[None]:
    text = f'How many of his cards add {type_.label} "during Toppling"?'
    total = yield from count("fraud-cards", text, "toppling", about=(type_,))
    for nth in range(total):
        name, about = f'"during Toppling" card {nth + 1}', (type_, nth)
        adds = yield from count("fraud-adds", f"Card {nth + 1}: how much does it add?", "toppling", about=about)
        text = f"Card {nth + 1}: how much {type_.label} does it count if he keeps it?"
        kept = yield from count("fraud-counts", text, "toppling", about=about)
        _stand_in(play, name, prestige={type_: kept}, during_toppling={type_: adds})
    yield from points(play, [type_], apart='those "during Toppling" cards' if total else "")


def factions(play: Play, colours: tuple[str, str]) -> Asking[None]:
    text = f"Does he have both {colours[0]} and {colours[1]} cards in play?"
    if (yield from yes("both-factions", text, "strife", about=colours)):
        for colour in colours:
            text = f"Prestige on his {colour} cards, all types added?"
            hint = "Ignore Unrest. Leave out his Grudge Pile and Slave Revolts that have not happened."
            total = yield from count("faction-points", text, "strife", hint=hint, about=(colour,))
            # A Strife adds all types together, so any one type can carry the total.
            _stand_in(play, f"{colour} cards", faction=colour, prestige={Prestige.LOYALTY: total})
