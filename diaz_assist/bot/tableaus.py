"""Questions about the cards on the table. His side is tracked; yours is remembered and goes stale."""

from collections.abc import Sequence
from itertools import count as counting
from string import ascii_uppercase
from typing import Any

from diaz_assist.bot import losses, printed
from diaz_assist.bot.play import Asking, Play, count, many, number, one, words, yes
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Gained
from diaz_assist.model.questions import UNLISTED_KEY, Option, numbered
from diaz_assist.model.terms import Kind, Side
from diaz_assist.text import counted, listed

UNLISTED, GONE = "unlisted", "gone"


def is_tracked(play: Play, side: Side) -> bool:
    return side is Side.DIAZ and play.knows_diaz


def _letter(nth: int) -> str:
    lap, letter = divmod(nth, len(ascii_uppercase))
    return ascii_uppercase[letter] * (lap + 1)


def new_card(play: Play, side: Side, kind: Kind, **fields: Any) -> Card:
    """A card that is not yet on the table, tagged with its turn or with the next unused letter."""
    table = play.table
    if is_tracked(play, side):
        taken = {card.tag for card in table.his(kind)}
        tags = (f"(turn {table.turn}{_letter(nth).lower() if nth else ''})" for nth in counting())
        tag = next(tag for tag in tags if tag not in taken)
    else:
        tag = _letter(table.seen.get((side, kind), 0))
    return Card(id=table.next_id, side=side, kind=kind, tag=tag, **fields)


def list_card(play: Play, side: Side, kind: Kind, text: str = "") -> Asking[Card]:
    """Start remembering a card that already lies on the table."""
    card = new_card(play, side, kind)
    listed_before = play.table.tableau(side, kind)
    spot = f"just right of {listed_before[-1].label}" if listed_before else "on the left"
    hint = f"{printed.NAME_HINT} Enter alone calls it {card.label}: keep it {spot}."
    text = text or f"A name for that {kind.label}?"
    typed = yield from words("name", text, "ties", optional=True, hint=hint, about=(card,))
    card = card.model_copy(update=printed.name_and_number(play, card, typed))
    play.record(Gained(card=card))
    return card


def card_options(cards: Sequence[Card]) -> list[Option[Card]]:
    return numbered((card.label, card) for card in cards)


def which(topic: str, text: str, clause: str, cards: Sequence[Card]) -> Asking[Card]:
    if len(cards) == 1:
        return cards[0]
    return (yield from one(topic, text, clause, card_options(cards), about=tuple(cards)))


def eligible(
    play: Play, side: Side, kind: Kind, verb: str, clause: str, hint: str, *, vacant: bool = False
) -> Asking[list[Card]]:
    """The cards that the one in hand could go on. With `vacant`, those under his Troops are left out."""
    while True:
        cards = play.table.tableau(side, kind)
        held = [card for card in cards if vacant and play.table.troops_on(card)]
        cards = [card for card in cards if card not in held]
        if is_tracked(play, side) and not cards:
            return []
        facts = play.abilities()
        if held:
            facts += (f"Leave out {listed(card.label for card in held)}: he has a Troop there.",)
        text, about = f"of {side.whose} {kind.label}s {verb}?", (side, kind)
        if not cards:
            # It ends with Enter, as the list does, so that a habitual Enter cannot skip the first name.
            unlisted = yield from number("how-many", f"How many {text}", clause, hint=hint, facts=facts, about=about)
            return (yield from _list_cards(play, side, kind, unlisted))
        options: list[Option[Any]] = [*card_options(cards)]
        if not is_tracked(play, side):
            options.append(Option(UNLISTED_KEY, "one not listed", UNLISTED))
            options.append(Option("-", "drop one that is gone", (GONE,), alone=True))
        picks = yield from many("eligible", f"Which {text}", clause, options, hint=hint, facts=facts, about=about)
        if GONE not in picks:
            added = yield from _list_cards(play, side, kind, picks.count(UNLISTED))
            return [pick for pick in picks if isinstance(pick, Card)] + added
        losses.lose(play, [(yield from which("gone", "Which is gone?", clause, cards))])


def _list_cards(play: Play, side: Side, kind: Kind, total: int) -> Asking[list[Card]]:
    cards = []
    for nth in range(1, total + 1):
        text = f"A name for {kind.label} {nth} of those {total}?" if total > 1 else ""
        cards.append((yield from list_card(play, side, kind, text)))
    return cards


def _amount(field: str, value: int) -> str:
    return counted(value, "cube") if field == "cubes" else f"{value or 'no'} Unrest"


def refresh(play: Play, cards: list[Card], field: str) -> Asking[list[Card]]:
    """`cards` with their `cubes` or `unrest` up to date, offering the last values to confirm."""
    stale = [card for card in cards if not is_tracked(play, card.side) and (card.id, field) not in play.confirmed]
    remembered = [card for card in stale if getattr(card, field) is not None]
    to_ask = stale
    if len(remembered) > 1:  # for a single card, the count itself is as quick as a yes
        if field == "unrest" and not any(card.unrest for card in remembered):
            text = f"Are {listed(card.label for card in remembered)} free of Unrest?"
        else:
            text = f"Still {listed(f'{_amount(field, getattr(c, field))} on {c.label}' for c in remembered)}?"
        if (yield from yes(f"same-{field}", text, "ties", about=tuple(remembered))):
            to_ask = [card for card in stale if card not in remembered]
    for card in to_ask:
        noun, hint = ("Player cubes", "White cubes do not count.") if field == "cubes" else ("Unrest", "")
        value = yield from count(field, f"{noun} on {card.title}?", "ties", hint=hint, about=(card,))
        play.change(card, **{field: value})
    play.confirmed.update((card.id, field) for card in stale)
    return play.current(cards)
