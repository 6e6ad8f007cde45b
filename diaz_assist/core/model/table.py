"""All that is tracked, as a fold over events."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay, told_apart
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime, Side

TOPPLES = 4


class Table(NamedTuple):
    turn: int = 0  # 0 during setup
    regime: Regime = Regime.PAX
    topples: int = TOPPLES
    cards: Mapping[int, CardInPlay] = {}
    grudge: Icons = {}
    your_prestige: events.YourPrestigeSet | None = None  # None until anything is known
    pile: events.PileSet = events.PileSet()
    own_dice: bool = False
    winner: Side | None = None
    hacendado: str | None = None  # None until asked
    rolls: Mapping[str, int] = {}  # how many so far, by purpose
    seen: Mapping[tuple[Side, Kind], int] = {}  # how many cards have ever been on record
    counted_on: Mapping[Prestige, int] = {}  # the turn on which you last counted each type of your Prestige

    def tableau(self, side: Side, *kinds: Kind) -> list[CardInPlay]:
        """That side's listed cards, of any kind unless `kinds` are given."""
        cards = (card for card in self.cards.values() if card.side is side and not card.unlisted)
        return [card for card in cards if not kinds or card.face.kind in kinds]

    def his(self, *kinds: Kind) -> list[CardInPlay]:
        return self.tableau(Side.DIAZ, *kinds)

    def yours(self, *kinds: Kind) -> list[CardInPlay]:
        return self.tableau(Side.YOU, *kinds)

    def troops_on(self, enterprise: CardInPlay) -> list[CardInPlay]:
        return [card for card in self.cards.values() if card.on == enterprise.id]

    def extorted(self, side: Side) -> list[CardInPlay]:
        """That side's Enterprises with a Troop of the other side on them."""
        held = {troop.on for troop in self.his(Kind.TROOP)}
        cards = (card for card in self.cards.values() if card.side is side)
        return [card for card in cards if (card.extorted if side is Side.DIAZ else card.id in held)]

    @property
    def vacated(self) -> list[CardInPlay]:
        return [card for card in self.cards.values() if card.vacated]

    @property
    def next_id(self) -> int:
        return sum(self.seen.values()) + 1

    def after(self, event: events.Event) -> "Table":
        """The table once `event` has happened."""
        match event:
            case events.Ordered() | events.Revealed() | events.Read():  # the commonest, and they change nothing
                pass
            case events.Rolled(purpose=purpose):
                return self._replace(rolls={**self.rolls, purpose: self.rolls.get(purpose, 0) + 1})
            case events.Gained(card=card):
                group = card.side, card.kind
                return self._with(card)._replace(seen={**self.seen, group: self.seen.get(group, 0) + 1})
            case events.Changed(card=card_id, to=values):
                return self._with(self.cards[card_id].changed(**values | {"id": card_id}))
            case events.Lost(card=card_id):
                return self._without(self.cards[card_id])
            case events.RegimeSet(regime=regime):
                return self._replace(regime=regime)
            case events.GrudgeSet(pile=pile):
                return self._replace(grudge=pile)
            case events.YourPrestigeSet():
                counted = dict.fromkeys(event.points if event.sure else event.checked, self.turn)
                counted_on = {**dict.fromkeys(event.points, self.turn), **self.counted_on, **counted}
                return self._replace(your_prestige=event, counted_on=counted_on)
            case events.TopplesSet(left=left):
                return self._replace(topples=left)
            case events.PileSet():
                return self._replace(pile=event)
            case events.DiceSet(own=own):
                return self._replace(own_dice=own)
            case events.TurnSet(turn=turn):
                return self._replace(turn=turn)
            case events.PlayedAs(name=name):
                return self._replace(hacendado=name)
            case events.Ended(winner=winner):
                return self._replace(winner=winner)
        return self

    def _with(self, card: CardInPlay) -> "Table":
        if card.on and card.on not in self.cards:
            raise KeyError(card.on)
        table, old = self._replace(cards={**self.cards, card.id: card}), self.cards.get(card.id)
        if old and (old.face, old.side) == (card.face, card.side):
            return table
        return table._relabelled(card, old) if old else table._relabelled(card)

    def _without(self, card: CardInPlay) -> "Table":
        adrift = {troop.id: troop.model_copy(update={"on": 0}) for troop in self.troops_on(card)}
        cards = {**self.cards, **adrift}
        del cards[card.id]
        return self._replace(cards=cards)._relabelled(card)

    def _relabelled(self, *moved: CardInPlay) -> "Table":
        """Labels stay long where some cards may be unlisted: on your side, and in a one-off (turn 0)."""
        his = [card for card in moved if card.side is Side.DIAZ]
        if not self.turn or all(map(self._has_two_lookalikes, his)):
            return self
        kinds = {card.kind for card in his}
        relabelled = {card.id: card for kind in kinds for card in told_apart(self.his(kind))}
        return self._replace(cards={**self.cards, **relabelled})

    def _has_two_lookalikes(self, card: CardInPlay) -> bool:
        """If so, its coming or going changes no label. The search stops at two, so a long game loads quickly."""
        kind, features = card.kind, card.features
        others = (each for each in self.cards.values() if each.face.kind is kind and each.side is card.side)
        alike = (each for each in others if each.features == features and each.id != card.id)
        return len(list(islice(alike, 2))) == 2
