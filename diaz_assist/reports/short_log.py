"""The short log: one line in the past tense for each move of yours and each card of his."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Side, icons_in_words, phrase
from diaz_assist.game.game import Game, Step
from diaz_assist.text import capital, listed

_say = partial(say, "short-log")


def turns(game: Game) -> Iterator[tuple[int, list[str]]]:
    """Each turn in which anything happened, with its lines. The setup is turn 0."""
    turn, lines = 0, list[str]()
    for table, step in game.chapters():
        if step.turn != turn and lines:
            yield turn, lines
            lines = []
        turn = step.turn
        lines += _Teller(table, step).lines()
    if game.put_aside:
        if turn != game.table.turn and lines:
            yield turn, lines
            lines = []
        turn, lines = game.table.turn, [*lines, _say(game.put_aside)]
    if lines:
        yield turn, lines


def _named(face: CardFace) -> str:
    number = f" #{face.number}" if face.number else ""
    if face.name or face.named or (face.office and number):
        return face.label
    kind = _say("attack-card", kind=face.kind.label) if face.kind in ATTACK_KINDS else face.kind.label
    return kind + number if number else _say(face.kind)


def _with_prestige(card: CardInPlay) -> str:
    name = _named(card.face) if not (card.is_unnamed and card.face.office) else _say("office", office=card.face.office)
    if card.icons:
        return f"{name} ({icons_in_words(card.icons)})"
    return f"{name} ({phrase('slave-revolt')})" if card.face.slave_revolt else name


def _card(table: Table, card_id: int) -> CardInPlay:
    """With a label that still fits it once other cards have come and gone."""
    return table.cards[card_id].fully_labelled


def _described(table: Table, card: CardInPlay) -> str:
    under = {card.on: _card(table, card.on)} if card.on else {}
    return describe(table._replace(cards={**table.cards, **under}), card)


class _Teller:
    """Tells one step. A move starts a line, and what comes of it is added to that line."""

    def __init__(self, table: Table, step: Step) -> None:
        self._table, self._step = table, step
        self._lines: list[list[str]] = [[]]
        self._is_fix = step.title == Move.FIX
        self._is_his = False  # whether the line is about a card of his
        self._read: CardFace | None = None  # the card last typed, until a sentence has named it
        self._card = ""  # his card, from when it is revealed until he plays it
        self._order: events.Ordered | None = None  # the latest order
        self._told_gone: set[int] = set()  # cards whose loss a sentence has already told
        self._subject = ""  # the card in play that the last sentence was about

    def lines(self) -> list[str]:
        for event in self._step.events:
            after = self._table.after(event)
            if isinstance(event, events.Ordered):
                self._order = event
                self._tell_order(event)
            else:
                self._tell(event, after)
            self._table = after
        lines = [" ".join(line) for line in self._lines if line]
        return [_say("corrected", line=line) for line in lines] if self._is_fix else lines

    def _he(self, name: str, card: str = "", target: str = "") -> None:
        """Start a line about the card that he is playing."""
        self._start(_say(name, card=card or self._card, target=target), target)
        self._is_his, self._card = True, ""

    def _you_hit(self, name: str, target: str, count: int = 0) -> None:
        """Start a line about a hit on him, naming your card if it was typed."""
        face, self._read = self._read, None
        card = _named(face) if face else ""
        self._start(_say(f"{name}-with" if card else name, target=target, count=count, card=card), target)

    def _start(self, sentence: str, about: str = "") -> None:
        self._lines.append([capital(sentence)])
        self._is_his, self._subject = False, about

    def _add(self, name: str, **values: object) -> None:
        self._lines[-1].append(capital(_say(name, **values)))
        self._subject = ""

    def _add_about(self, card: str, name: str, **values: object) -> None:
        self._add(name, card=_say("it") if card == self._subject else card, **values)
        self._subject = card

    def _take_read(self, kind: Kind) -> str:
        """The card by the name that its line gave, or else by its kind."""
        face, self._read = self._read, None
        return _named(face if face and face.kind is kind else CardFace(kind=kind))

    def _titles(self, order: events.Ordered) -> str:
        cards = [_card(self._table, each).title for each in order.cards if each in self._table.cards]
        return listed(cards) if cards else ""

    def _tell_order(self, order: events.Ordered) -> None:
        target = self._titles(order)
        match order.action:
            case Action.DISCARD | Action.EVENT if not self._card:
                self._tell_unbought(order)
            case Action.DISCARD:
                self._he("discarded")
            case Action.EVENT:
                self._he("played-event")
            case Action.ATTACK | Action.STRAWMAN if not self._card:
                self._add_about(target, "also-hit")
            case Action.ATTACK:
                self._he("attacked", target=target or _say("your-hacendado"))
            case Action.STRAWMAN:
                self._he("strawman", target=target)
            case Action.BY_HAND:
                self._he("by-text")
            case Action.TAKE:
                self._he("took")
            case Action.HEADLINE:
                self._start(_say("you-played", card=self._take_read(Kind.HEADLINE)))
            case Action.NOTHING if "buy" in order.clauses:
                self._he("empty-slot")
            case Action.PICK:
                self._add("picked", card=target)
            case Action.GRUDGE if "jail" in order.clauses:
                self._start(_say("you-jailed"))
            case Action.REMOVE if not self._is_his:
                self._you_hit("you-removed", target)
                self._told_gone.update(order.cards)
            case Action.STRIFE if target:
                self._add("strife", card=target)
                self._told_gone.update(order.cards)
            case Action.RETREAT:
                self._add("retreated", card=target)
                self._told_gone.update(order.cards)
            case Action.NATIONALIZE:
                self._add_about(target, "nationalized")
                self._told_gone.update(order.cards)
            case Action.REVOLT:
                self._add_about(target, "revolted")
            case Action.DISLODGE:
                self._add("yours-retreated")

    def _tell_unbought(self, order: events.Ordered) -> None:
        """A Headline or Topple that was not one of his two cards."""
        card = self._take_read(Kind.TOPPLE if "topple-card" in order.clauses else Kind.HEADLINE)
        if order.action is Action.EVENT:
            self._he("played-event-at-0", card)
        elif "zero-cost" in order.clauses:
            self._start(_say("discarded-at-0", card=card))
        else:
            self._start(_say("you-declined", card=card))

    def _tell(self, event: events.Event, after: Table) -> None:
        before = self._table
        match event:
            case events.Read(face=face):
                self._read = face
            case events.Revealed(source=source, kind=kind):
                card_name = self._take_read(kind)
                self._card = _say("from-hand", card=card_name) if source == "hand" else card_name
            case events.Gained(card=card) if card.side is Side.DIAZ:
                self._tell_gain(card, after)
            case events.Lost(card=card_id) if card_id not in self._told_gone:
                self._add_about(_card(before, card_id).title, "left-play")
            case events.Changed(card=card_id):
                self._tell_change(_card(before, card_id), _card(after, card_id), after)
            case events.RegimeSet(regime=regime):
                self._add("regime-was" if self._is_fix or not before.turn else "regime-became", regime=regime.label)
            case events.GrudgeSet(pile=pile) if self._is_fix or Counter(before.grudge) - Counter(pile):
                self._add("grudge-held", icons=icons_in_words(pile))
            case events.GrudgeSet(pile=pile) if gain := Counter(pile) - Counter(before.grudge):
                self._add("grudge-gained", icons=icons_in_words(gain))
            case events.PileSet(depression=True) if not before.pile.depression:
                self._add("depression-began")
            case events.PileSet(depression=False) if before.pile.depression:
                self._add("depression-ended")
            case events.TopplesSet(left=left) if left and self._is_fix:
                self._add("topples-were", count=left)
            case events.TopplesSet(left=left) if left and not self._has_won():
                self._add("topples-left", count=left)
            case events.Toppling(yours=yours, tripartite=his):
                self._start(_say("you-tried", yours=yours, type=event.regime.counts.label, his=his))
                if not event.toppled:
                    self._add("stayed")
            case events.Ended(winner=Side.YOU):
                self._add("won")
            case events.Ended():
                self._add("lost")
            case events.Noted(text=text):
                self._start(say("event-text", "note", text=text))

    def _has_won(self) -> bool:
        return any(isinstance(event, events.Toppling) and event.toppled for event in self._step.events)

    def _tell_gain(self, card: CardInPlay, after: Table) -> None:
        if not self._card:
            self._add("had", card=_described(after, card))
        elif not card.on:
            self._he("kept", _with_prestige(card))
        elif (under := _card(after, card.on)).side is Side.YOU:
            self._he("extorted", _with_prestige(card), under.title)
        else:
            self._he("deployed", _with_prestige(card), under.title)

    def _tell_change(self, old: CardInPlay, new: CardInPlay, after: Table) -> None:
        added = new.unrest - old.unrest
        if old.side is Side.YOU:
            # Only Unrest from his attack is told. Other changes to your cards are just you updating the record.
            if added > 0 and self._order and self._order.action is Action.ATTACK and old.id in self._order.cards:
                self._add_about(old.title, "took-unrest", count=added)
        elif self._is_fix:
            self._add("had", card=_described(after, new))
        elif new.kind is not old.kind:
            self._add("kept-revolt", icons=icons_in_words(new.icons))
        elif added > 0 and self._is_his:
            self._add_about(old.title, "took-unrest", count=added)
        elif added > 0:
            self._you_hit("you-put-unrest", old.title, added)
        elif added < 0:
            self._add("lost-unrest", card=old.title, count=-added)
        elif new.extorted and not old.extorted:
            self._you_hit("you-extorted", old.title)
        elif old.extorted and not new.extorted:
            self._add("yours-left", card=old.title)
