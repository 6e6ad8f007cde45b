"""What to move on the real table after back, undo or redo."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple, assert_never

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.events import Action, Event, Ordered, Revealed
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Side, icons_in_words
from diaz_assist.game.game import Game, Step
from diaz_assist.text import capital, listed, shared_start
from diaz_assist.views.this_turn import last_revealed

_say = partial(say, "undo-orders")
KEEPING = Action.TABLEAU, Action.DEPLOY, Action.EXTORT  # the record follows such an order only once all is known


class Moment(NamedTuple):
    """One event, with the table before it and the other events of its step."""

    event: Event
    table: Table
    earlier: Sequence[Event]
    later: Sequence[Event]
    is_fix: bool

    @property
    def played(self) -> CardFace | None:
        """The card of his that was last revealed."""
        return last_revealed([*self.earlier, self.event])

    @property
    def cause(self) -> Ordered | Revealed | None:
        """The last order or card before it."""
        return next((each for each in reversed(self.earlier) if isinstance(each, Ordered | Revealed)), None)

    @property
    def is_first_order_for_card(self) -> bool:
        return isinstance(self.cause, Revealed)

    def follows_keeping(self, card: CardInPlay) -> bool:
        """Whether the last order put a card of his in play, and `card` is that one or the Enterprise under it."""
        order, is_new = self.cause, card.id not in self.table.cards
        return isinstance(order, Ordered) and order.action in KEEPING and (is_new or card.id in order.cards)

    @property
    def consequences(self) -> list[Event]:
        """What follows, up to his next card."""
        return list(takewhile(lambda event: not isinstance(event, Revealed), self.later))

    def was_ordered(self, card_id: int, *actions: Action) -> bool:
        """Whether an earlier order named that card. With `actions`, only such an order counts."""
        orders = (each for each in self.earlier if isinstance(each, Ordered) and card_id in each.cards)
        return any(not actions or order.action in actions for order in orders)


def moves(old: Game, new: Game, *, forward: bool) -> list[str]:
    """What takes the real table from `old` to `new`, in the order to do it. Any number of steps may lie between."""
    both = list(old.chapters()), list(new.chapters())
    same_steps = shared_start(*([step.events for _, step in chapters] for chapters in both))
    gone, come = (list(_moments(chapters[same_steps:])) for chapters in both)
    same_events = shared_start(*([_what_moved(each.event) for each in moments] for moments in (gone, come)))
    gone, come = gone[same_events:], come[same_events:]
    lines = [line for moment in reversed(gone) if not moment.is_fix for line in _reverse(moment)]
    if any(moment.is_fix for moment in gone):
        lines.append(_say("fix"))
    lines += [line for moment in come for line in _repeat(moment)]
    return [*lines, *(_unrest_to_check(old.table, new.table) if forward else ()), *_outcome(old.table, new.table)]


def forgotten(numbers: Sequence[int], before: Deck, after: Deck) -> list[str]:
    """What the deck has lost of the cards with these `numbers`."""
    changed = [number for number in sorted(set(numbers)) if before.get(number) != after.get(number)]
    whole = [f"#{number}" for number in changed if number not in after]
    in_part = [f"#{number}" for number in changed if number in after]
    return [_say(name, cards=listed(cards)) for name, cards in (("forgets", whole), ("forgets-some", in_part)) if cards]


def _what_moved(event: Event) -> object:
    """A card's event grows as more is said of it, and that moves nothing."""
    return event.face.kind if isinstance(event, events.Read) else event


def _moments(chapters: Sequence[tuple[Table, Step]]) -> Iterator[Moment]:
    for table, step in chapters:
        for place, event in enumerate(step.events):
            yield Moment(event, table, step.events[:place], step.events[place + 1 :], step.title == Move.FIX)
            table = table.after(event)


def _name(card: CardFace | None) -> str:
    if not card:
        return ""
    if card.label != card.kind.label:
        return card.label
    return _say("unnamed-attack" if card.kind in ATTACK_KINDS else "unnamed", kind=card.kind.label)


def _repeat(moment: Moment) -> Iterator[str]:
    order = moment.event
    if isinstance(order, Ordered):
        is_about_card = moment.is_first_order_for_card
        yield capital(_say("again", card=_name(moment.played), order=order.text)) if is_about_card else order.text


def _reverse(moment: Moment) -> Iterator[str]:
    """The lines that take back one event. Listing or correcting a card of yours moved nothing, so it gets none."""
    table = moment.table
    match moment.event:
        case Ordered() as order:
            yield from _reverse_order(order, moment)
        case Revealed(source="hand"):
            yield _say("hand", card=_name(moment.played))
        case events.Toppling(toppled=toppled):
            yield from [_say("your-toppling")] if toppled else [_say("your-topple"), _say("your-toppling")]
        case events.Gained(card=card) if card.side is Side.DIAZ and not moment.follows_keeping(card):
            yield _take_out(table, table.after(moment.event).cards[card.id].title, card.on)
        case events.Lost(card=card_id) if table.cards[card_id].side is Side.YOU:
            if moment.was_ordered(card_id):
                yield _say("put-back-yours", card=table.cards[card_id].title)
        case events.Lost(card=card_id) if not moment.was_ordered(card_id, Action.TOPPLING):
            yield from _put_back(table, table.cards[card_id])
        case events.Changed(card=card_id) if not moment.follows_keeping(table.cards[card_id]):
            card = table.cards[card_id]
            if card.side is Side.DIAZ or moment.was_ordered(card_id, Action.ATTACK):
                yield from _restore_pieces(card, table.after(moment.event).cards[card_id])


def _reverse_order(order: Ordered, moment: Moment) -> Iterator[str]:
    """Every action is listed, so that mypy notices a new one that undo would miss."""
    card, table = _name(moment.played), moment.table
    match order.action:
        case Action.BUY:
            rolls = [each for each in moment.earlier if isinstance(each, events.Rolled) and each.cost is not None]
            yield _say("buy", slots=", ".join(_say("slot", row=roll.purpose, cost=roll.cost) for roll in rolls))
        case Action.RESTORE:
            is_yours = "zero-cost" in order.clauses
            yield from [_say("income"), _say("your-restore")] if is_yours else [_say("his-restore")]
        case Action.UPKEEP:
            yield _say("upkeep")
        case Action.DISCARD:
            yield _from_its_pile(order, moment)
        case Action.EVENT:
            yield from (_say("event"), _from_its_pile(order, moment))
        case Action.HEADLINE:
            yield from (_say("event"), _say("your-headline"))
        case Action.ATTACK:
            yield from _reverse_attack(order, moment)
        case Action.STRAWMAN | Action.TAKE:
            kept = any(isinstance(each, Ordered) and each.action is Action.GRUDGE for each in moment.consequences)
            if moment.is_first_order_for_card and not kept:
                yield _say("from-discards", card=card)
        case Action.BY_HAND:
            yield _say("by-text", card=card)
        case Action.GRUDGE:
            yield _say("from-his-grudge")
        case Action.TOPPLING:  # if he is toppled, his discards get no `Lost` event, so they are put back here
            for card_id in order.cards:
                yield from _put_back(table, table.cards[card_id]) if card_id in table.cards else ()
        case Action.SETUP | Action.REMIND | Action.NOTHING | Action.PICK | Action.FIRST_LEGAL:
            pass  # nothing moved
        case Action.TABLEAU | Action.DEPLOY | Action.EXTORT:
            yield from _reverse_keeping(order, moment)
        case Action.STRIFE | Action.REMOVE | Action.UNREST:
            pass  # the change to a card follows as an event of its own
        case Action.CUBE | Action.NATIONALIZE | Action.WITHDRAW | Action.REVOLT | Action.RETREAT | Action.DISLODGE:
            pass  # likewise
        case _:
            assert_never(order.action)


def _reverse_keeping(order: Ordered, moment: Moment) -> Iterator[str]:
    """The card was put down at its order, however many questions came between that and the record."""
    table = moment.table
    on = next((card_id for card_id in order.cards if card_id in table.cards), 0)
    gain = next((each for each in moment.consequences if isinstance(each, events.Gained)), None)
    yield _take_out(table, table.after(gain).cards[gain.card.id].title if gain else _name(moment.played), on)
    if on and order.action is Action.DEPLOY:
        yield from _restore_pieces(table.cards[on], table.cards[on].changed(extorted=False, cubes=0))


def _from_its_pile(order: Ordered, moment: Moment) -> str:
    if (card := moment.played) and moment.is_first_order_for_card:
        return _say("from-pile" if card.kind in (Kind.HEADLINE, Kind.TOPPLE) else "from-discards", card=_name(card))
    if "zero-cost" in order.clauses:
        return _say("to-cost-0", kind=(Kind.TOPPLE if "topple-card" in order.clauses else Kind.HEADLINE).label)
    return _say("your-topple" if "topple-card" in order.clauses else "your-headline")


def _reverse_attack(order: Ordered, moment: Moment) -> Iterator[str]:
    card = moment.played
    changed = {each.card for each in moment.consequences if isinstance(each, events.Changed | events.Lost)}
    if not order.cards:
        yield _say("hit-you", card=_name(card))
    elif card and card.steals:
        yield _say("gold")
    for target in (moment.table.cards.get(card_id) for card_id in order.cards if card_id not in changed):
        if target:  # the player never said what the card did to it
            yield _say("hit-card", card=_name(card), target=target.title)
    if card and moment.is_first_order_for_card:
        pile = "from-either" if card.prestige is None else "from-your-grudge" if card.prestige else "from-discards"
        yield _say(pile, card=_name(card))


def _place(table: Table, card: str, on: int, in_tableau: str, on_his: str, on_yours: str) -> str:
    """Says where a card of his lies, with whichever of the three catalogue entries fits."""
    if not on:
        return _say(in_tableau, card=card)
    under = table.cards[on]
    return _say(on_his if under.side is Side.DIAZ else on_yours, card=card, under=under.title)


def _take_out(table: Table, card: str, on: int) -> str:
    return _place(table, card, on, "take-out", "take-off-his", "take-off-yours")


def _put_back(table: Table, card: CardInPlay) -> Iterator[str]:
    yield _place(table, card.title, card.on, "put-back-his", "put-on-his", "put-on-yours")
    yield from _restore_pieces(card, card.changed(unrest=0, extorted=False, cubes=0))


def _restore_pieces(then: CardInPlay, now: CardInPlay) -> Iterator[str]:
    card = then.title
    if then.kind is not now.kind:
        yield _say("revolt", card=card)
    if added := now.unrest - then.unrest:
        yield _say("take-unrest" if added > 0 else "put-unrest", card=card, count=abs(added))
    if then.extorted != now.extorted:
        yield _say("put-troop" if then.extorted else "take-troop", card=card)
    if then.extorted and bool(then.cubes) != bool(now.cubes):
        yield _say("put-cube" if then.cubes else "take-cube", card=card)


def _unrest_to_check(old: Table, new: Table) -> Iterator[str]:
    """Each card whose Unrest differs, since Unrest can change with no order to repeat."""
    for card in (*new.his(), *new.yours()):  # of an unlisted card, we know only what was added
        if card.id in old.cards and old.cards[card.id].unrest != card.unrest:
            yield _say("has-unrest", card=card.title, count=card.unrest)


def _outcome(old: Table, new: Table) -> Iterator[str]:
    if old.grudge != new.grudge:
        yield _say("grudge-pile", icons=icons_in_words(new.grudge))
    if old.regime is not new.regime:
        yield _say("regime", regime=new.regime.label)
    if new.pile.depression is not None and old.pile.depression is not new.pile.depression:
        yield _say("depression" if new.pile.depression else "no-depression")
    if old.topples != new.topples:
        yield _say("topples-left", count=new.topples)
