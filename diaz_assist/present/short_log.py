"""What happened, in the past tense: a line for each move of yours and each card of his."""

from collections import Counter
from collections.abc import Iterator

from diaz_assist.cards.face import CardFace
from diaz_assist.engine.steps import Move, title
from diaz_assist.game.game import Game, Step
from diaz_assist.model import events
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.descriptions import describe
from diaz_assist.model.events import Action
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import Kind, Side, icons_in_words
from diaz_assist.text import capital, counted, listed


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
        turn, lines = game.table.turn, [*lines, f"You {game.put_aside} the game."]
    if lines:
        yield turn, lines


def _named(face: CardFace) -> str:
    number = f" #{face.number}" if face.number else ""
    if face.name:
        return face.name + number
    kind = f"{face.kind.label} card" if face.kind in (Kind.ORANGE, Kind.BLACK) else face.kind.label
    return f"{kind}{number}" if number else f"{'an' if kind[0] in 'AEIOU' else 'a'} {kind}"


def _with_prestige(card: CardInPlay) -> str:
    name = _named(card.face) if card.face.name or not card.face.office else f"a {card.face.office}"
    if card.icons:
        return f"{name} ({icons_in_words(card.icons)})"
    return f"{name} (Slave Revolt)" if card.face.slave_revolt else name


class _Teller:
    """Tells one step. A move starts a line, and what comes of it is added to that line."""

    def __init__(self, table: Table, step: Step) -> None:
        self._table, self._step = table, step
        self._lines: list[list[str]] = [[]]
        self._is_fix = step.title == title(Move.FIX)
        self._is_his = False  # whether the line is about a card of his
        self._read: CardFace | None = None  # the last card line, until it is told
        self._card = ""  # his card, from when it is revealed until he plays it
        self._order: events.Ordered | None = None  # the last one
        self._told_gone: set[int] = set()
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
        return [f"Corrected: {line}" for line in lines] if self._is_fix else lines

    def _he(self, deed: str, about: str = "") -> None:
        self._start(f"He {deed}.", about)
        self._is_his, self._card = True, ""

    def _you(self, deed: str, about: str = "") -> None:
        self._start(f"You {deed}.", about)

    def _start(self, sentence: str, about: str = "") -> None:
        self._lines.append([sentence])
        self._is_his, self._subject = False, about

    def _add(self, sentence: str) -> None:
        self._lines[-1].append(f"{capital(sentence)}.")
        self._subject = ""

    def _add_about(self, card: str, fate: str) -> None:
        self._add(f"{'it' if card == self._subject else card} {fate}")
        self._subject = card

    def _take_read(self, kind: Kind) -> str:
        """The card by the name that its line gave, or else by its kind."""
        face, self._read = self._read, None
        return _named(face if face and face.kind is kind else CardFace(kind=kind))

    def _titles(self, order: events.Ordered) -> str:
        cards = [self._table.cards[each].title for each in order.cards if each in self._table.cards]
        return listed(cards) if cards else ""

    def _tell_order(self, order: events.Ordered) -> None:
        target = self._titles(order)
        match order.action:
            case Action.DISCARD | Action.EVENT if not self._card:
                self._tell_unbought(order)
            case Action.DISCARD:
                self._he(f"discarded {self._card}")
            case Action.EVENT:
                self._he(f"played {self._card} for its event")
            case Action.ATTACK | Action.STRAWMAN if not self._card:
                self._add_about(target, "was hit too")
            case Action.ATTACK:
                self._he(f"played {self._card} on {target or 'your Hacendado'}", target)
            case Action.STRAWMAN:
                self._he(f"played {self._card} on {target} as a strawman", target)
            case Action.BY_HAND:
                self._he(f"played {self._card} by its text")
            case Action.TAKE:
                self._he("took a Market card with Científicos")
            case Action.HEADLINE:
                self._you(f"played {self._take_read(Kind.HEADLINE)}")
            case Action.NOTHING if "buy" in order.clauses:
                self._he("found a slot empty")
            case Action.PICK:
                self._add(f"he picked {target}")
            case Action.GRUDGE if "jail" in order.clauses:
                self._you("jailed him")
            case Action.REMOVE if not self._is_his:
                self._you(f"took out {target}{self._with_your_card()}")
                self._told_gone.update(order.cards)
            case Action.STRIFE if target:
                self._add(f"a Strife cost him {target}")
                self._told_gone.update(order.cards)
            case Action.RETREAT:
                self._add(f"{target} retreated and was discarded")
                self._told_gone.update(order.cards)
            case Action.NATIONALIZE:
                self._add_about(target, "was Nationalized")
                self._told_gone.update(order.cards)
            case Action.REVOLT:
                self._add_about(target, "had a Slave Revolt")
            case Action.DISLODGE:
                self._add("your Troop retreated")

    def _with_your_card(self) -> str:
        face, self._read = self._read, None
        return f" with {_named(face)}" if face else ""

    def _tell_unbought(self, order: events.Ordered) -> None:
        """A Headline or Topple that was not one of his two cards."""
        card = self._take_read(Kind.TOPPLE if "topple-card" in order.clauses else Kind.HEADLINE)
        if order.action is Action.EVENT:
            self._he(f"played {card} at cost 0 for its event")
        elif "zero-cost" in order.clauses:
            self._start(f"{capital(card)} was discarded at cost 0.")
        else:
            self._you(f"bought {card} and declined the Toppling")

    def _tell(self, event: events.Event, after: Table) -> None:
        before = self._table
        match event:
            case events.Read(face=face):
                self._read = face
            case events.Revealed(source=source, kind=kind):
                self._card = self._take_read(kind) + (" from his hand" if source == "hand" else "")
            case events.Gained(card=card) if card.side is Side.DIAZ:
                self._tell_gain(card, after)
            case events.Lost(card=card_id) if card_id not in self._told_gone:
                self._add_about(before.cards[card_id].title, "left play")
            case events.Changed(card=card_id):
                self._tell_change(before.cards[card_id], after.cards[card_id], after)
            case events.RegimeSet(regime=regime):
                self._tell_regime(regime.label)
            case events.GrudgeSet(pile=pile) if self._is_fix or Counter(before.grudge) - Counter(pile):
                self._add(f"his Grudge Pile held {icons_in_words(pile)}")
            case events.GrudgeSet(pile=pile) if gain := Counter(pile) - Counter(before.grudge):
                self._add(f"his Grudge Pile gained {icons_in_words(gain)}")
            case events.PileSet(depression=True) if not before.pile.depression:
                self._add("a Depression began")
            case events.PileSet(depression=False) if before.pile.depression:
                self._add("the Depression ended")
            case events.TopplesSet(left=left) if left and self._is_fix:
                self._add(f"there {'was' if left == 1 else 'were'} {counted(left, 'Topple')} left")
            case events.TopplesSet(left=left) if left and not self._has_won():
                self._add(f"that left {counted(left, 'Topple')}")
            case events.Toppling(yours=yours, tripartite=his):
                self._you(f"tried a Toppling with {yours} {event.regime.counts.label} against his {his}")
                if not event.toppled:
                    self._add("he stayed in power")
            case events.Ended(winner=Side.YOU):
                self._add("Díaz was toppled, and you won")
            case events.Ended():
                self._add("the last Topple was gone, and Díaz won")
            case events.Noted(text=text):
                self._start(f"Note: {text}")

    def _has_won(self) -> bool:
        return any(isinstance(event, events.Toppling) and event.toppled for event in self._step.events)

    def _tell_regime(self, regime: str) -> None:
        if self._is_fix or not self._table.turn:
            self._add(f"the Regime was {regime}")
        else:
            self._add(f"the Regime became {regime}")

    def _tell_gain(self, card: CardInPlay, after: Table) -> None:
        if not self._card:
            self._add(f"he had {describe(after, card)}")
        elif not card.on:
            self._he(f"kept {_with_prestige(card)}")
        elif (under := after.cards[card.on]).side is Side.YOU:
            self._he(f"extorted {under.title} with {_with_prestige(card)}")
        else:
            self._he(f"deployed {_with_prestige(card)} on {under.title}")

    def _tell_change(self, old: CardInPlay, new: CardInPlay, after: Table) -> None:
        added = new.unrest - old.unrest
        if old.side is Side.YOU:
            # Any other change to a card of yours is only a figure that we were told.
            if added > 0 and self._order and self._order.action is Action.ATTACK and old.id in self._order.cards:
                self._add_about(old.title, f"took {added} Unrest")
        elif self._is_fix:
            self._add(f"he had {describe(after, new)}")
        elif new.kind is not old.kind:
            self._add(f"he kept it for {icons_in_words(new.icons)}")
        elif added > 0 and self._is_his:
            self._add_about(old.title, f"took {added} Unrest")
        elif added > 0:
            self._you(f"put {added} Unrest on {old.title}{self._with_your_card()}", old.title)
        elif added < 0:
            self._add(f"{old.title} lost {-added} Unrest")
        elif new.extorted and not old.extorted:
            self._you(f"extorted {old.title}{self._with_your_card()}")
        elif old.extorted and not new.extorted:
            self._add(f"your Troop left {old.title}")
