"""What every procedure works on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from string import ascii_uppercase
from typing import Any

from pydantic_core import to_jsonable_python

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.cards.facts import LASTING
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.events import Changed, Event, Gained, Lost, RegimeSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime, Side, phrase

TRAINING_TURNS = 2  # after these, the reminders that come every turn are shortened


class GameOver(Exception):
    """Stops the step in which the game ends, however deep in a chain of cards that is."""


@dataclass
class Context:
    """One step in progress: the table as it now stands, and what has happened so far."""

    table: Table
    rules: Switches
    seed: int | None  # None when the player rolls
    own_rolls: dict[str, int] = field(default_factory=dict)  # the player's own dice, kept through undo
    knows_diaz: bool = True  # False in a one-off where his cards are not on record
    events: list[Event] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)
    unsettled: list[Event | Order] = field(default_factory=list)  # what `knock_ons.settle` has yet to look at
    just_counted: set[Prestige] = field(default_factory=set)  # the types of your Prestige that this step can rely on

    def record(self, *events: Event) -> None:
        for event in events:
            self.unsettled.append(event)
            before, self.table = self.table, self.table.after(event)
            self.events.append(event)
            if isinstance(event, Changed | Lost) and before.cards[event.card].side is Side.YOU:
                self._follow(before.cards[event.card], self.table.cards.get(event.card))

    def _follow(self, before: CardInPlay, after: CardInPlay | None) -> None:
        """Keep your Prestige in step with a card of yours that has gone, or has gone into Unrest or out of it."""
        did_count, counts = (bool(card and not card.is_cancelled(self.rules)) for card in (before, after))
        if did_count == counts:
            return
        if before.face.prestige is None:
            self.doubt_your_prestige()
        self.add_to_your_prestige({type_: points if counts else -points for type_, points in before.icons.items()})

    def count_your_prestige(self, points: Icons) -> None:
        self.record(your_prestige.counted(self.table.your_prestige, points))

    def add_to_your_prestige(self, change: Icons) -> None:
        held = self.table.your_prestige
        if held and (totals := your_prestige.plus(held, change)).points != held.points:
            self.record(totals)

    def doubt_your_prestige(self) -> None:
        """After something that may have changed it unseen."""
        self.just_counted.clear()

    def give(self, order: Order) -> None:
        """Tell the player to do something."""
        self.record(*(Gained(card=card) for card in order.cards if card.is_unlisted and card.id == self.table.next_id))
        self.unsettled.append(order)
        self.orders.append(order)
        self.events.append(order.as_event())

    def change(self, card: CardInPlay, **values: Any) -> CardInPlay:
        """Set some of a card's flat fields, and return it as it then is."""
        now = self.table.cards[card.id]
        fields = now.fields()
        if news := {name: value for name, value in values.items() if fields[name] != value}:
            self.record(Changed(card=card.id, label=now.title, to=to_jsonable_python(news)))
        else:
            self.unsettled.append(Changed(card=card.id, to=values))  # an unchanged figure still calls for checks
        return self.table.cards[card.id]

    def drop(self, card: CardInPlay) -> None:
        """Take a card off the record, with no consequence."""
        self.record(Lost(card=card.id, label=card.title))

    def set_regime(self, regime: Regime | None) -> None:
        if regime and regime is not self.table.regime:
            self.record(RegimeSet(regime=regime))

    def current(self, cards: Iterable[CardInPlay]) -> list[CardInPlay]:
        """Those of `cards` that are still in play, as they now are."""
        return [self.table.cards[card.id] for card in cards if card.id in self.table.cards]

    @property
    def folds_reminders(self) -> bool:
        return self.table.turn > TRAINING_TURNS

    def new_card(self, side: Side, face: CardFace, **pieces: Any) -> CardInPlay:
        """A card that is not yet on the table, tagged with its turn or with the next unused letter."""
        table = self.table
        if side is Side.DIAZ and self.knows_diaz:
            taken = {card.tag for card in table.his(face.kind)}
            tags = (phrase("tag", turn=table.turn, letter=_letter(nth).lower() if nth else "") for nth in count())
            tag = next(tag for tag in tags if tag not in taken)
        else:
            tag = _letter(table.seen.get((side, face.kind), 0))
        lasting = {name: getattr(face, name) for name in LASTING}
        return CardInPlay.of(id=table.next_id, side=side, tag=tag, **lasting, **pieces)

    def unlisted_card(self, kinds: Sequence[Kind]) -> CardInPlay:
        """A stand-in for a card of yours that is not on record, and is of one of `kinds`. An order puts it there."""
        name = phrase("unlisted-kind", kind=kinds[0].label) if len(kinds) == 1 else phrase("unlisted-card")
        return self.new_card(Side.YOU, CardFace(kind=kinds[0], name=name), unlisted=True)


def _letter(nth: int) -> str:
    lap, letter = divmod(nth, len(ascii_uppercase))
    return ascii_uppercase[letter] * (lap + 1)
