"""A person at the table. They take their turns and obey the orders, while the referee checks where everything ends."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from bench import referee, your_turn
from bench.cards import PRESTIGE, Card
from bench.hands import Hands
from bench.table import Lie, Place, Table
from bench.your_turn import Deed, Verb
from diaz_assist.core.clauses.toppling import to_topple
from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.table import Table as Record
from diaz_assist.core.rulebook.switches import standard


class Fault(Exception):
    """The product and the full table have parted, so the game cannot go on."""


class Seat:
    def __init__(self, table: Table) -> None:
        self.table, self.hands = table, Hands(table)
        self.record = Record(turn=1)  # what the screen shows
        self.turn = 0
        self.deed = Deed(Verb.END)
        self.deeds = self._deeds()
        self.just_played: Card | None = None  # the last card that you have played or discarded in this turn
        self.adding: list[Card] = []  # the cards of yours that the last line lists
        self.rulings = 0  # that the referee has checked
        self._real: dict[int, Card] = {}  # by id on the screen
        self._right: list[Table] = []  # how the move that is under way may end
        self._toppling = (0, False)  # his total and the verdict, if you play your Topple

    def real(self, shown: CardInPlay) -> Card:
        return self._real[shown.id]

    def shown(self, card: Card) -> CardInPlay | None:
        """A card that was found by eye is on the screen only while his Troop is on it."""
        cards = (each for each in self.record.cards.values() if not each.is_unlisted or self.record.troops_on(each))
        return next((each for each in cards if self._real.get(each.id) is card), None)

    # Moves

    def _deeds(self) -> Iterator[Deed]:
        for turn in count(1):
            self.turn = turn
            for deed in your_turn.deeds(self.table, turn):
                self._begin(deed)
                yield deed
                self.judge()

    def _begin(self, deed: Deed) -> None:
        table, card = self.table, deed.card
        self.deed = deed
        if deed.verb in (Verb.PLAY, Verb.GAIN, Verb.DISCARD):
            self.just_played = card
        self.hands.hold(card)
        match deed.verb:
            case Verb.PLAY:
                self._right = referee.your_card(table, card, deed.target, deed.topples)
                self._toppling = referee.tripartite(table, table.counted_type), referee.is_toppled(table)
                if card.hits:  # unless an order finds it a better place
                    table.lies[card] = Lie(Place.OUT)
                elif card.kind == "troop":
                    table.lies[card] = Lie(Place.YOURS)
            case Verb.DISCARD:
                self._right = referee.his_card(table, card)
            case Verb.GAIN if card.kind == "troop" and card.regime not in (None, table.regime):
                self._right = referee.your_gain(table, card)
            case Verb.LOSE:
                self._right = referee.your_loss(table, card)
                self.hands.give_up(card)

    def look_over(self, card: Card) -> None:
        """Take up a card that is in your tableau already, to list it. That must change nothing."""
        self.hands.hold(card)
        self.adding, self._right = [card], [self.table.copy()]

    def pick_up(self, source: str) -> Card | None:
        """The card that he has bought from a row, or has in his "hand"."""
        if source in self.hands.bought:
            self.judge()
            self.just_played = None
            self.hands.hold(card := self.hands.bought.pop(source))
            self._right = referee.his_card(self.table, card) if card else []
        return self.hands.card

    def see(self, event: events.Event) -> None:
        match event:
            case events.Revealed(source=source):
                self.pick_up(source)
            case events.Ordered():
                self._obey(event)
            case events.RegimeSet(regime=regime):
                self.table.regime = regime.value
            case events.Gained(card=card) if not card.is_unlisted:
                self._real[card.id] = self.adding.pop(0) if card.side == "you" else self.hands.card
            case events.Toppling(tripartite=total, toppled=toppled) if (total, toppled) != self._toppling:
                raise Fault(f"the Toppling's total and verdict are {total, toppled}, not {self._toppling}")
        self.record = self.record.after(event)

    def _obey(self, order: events.Ordered) -> None:
        names = defaultdict(list)
        for card in (each for each in self.record.cards.values() if each.id in self._real):
            for name in (card.title, card.label) if order.action == "strife" and card.side == "diaz" else [card.title]:
                names[name].append(self.real(card))
        try:
            self.hands.obey(order.text, names)
        except LookupError as error:
            raise Fault(*error.args) from error
        for card_id in order.cards:  # from now on, the screen's stand-in means the card that was found by eye
            self._real.setdefault(card_id, self.hands.target)

    # Checks

    def judge(self) -> None:
        """Compare the move that has just ended with the referee's."""
        if not self._right:
            return
        differences = min(map(self.table.differences, self._right), key=len)
        self.rulings, self._right = self.rulings + 1, []
        needed = to_topple(self._without_cleared_troops(), standard())
        differences += [
            f"{needed[type_]} {type_} is shown to topple a Tripartite of {total}"
            for type_ in PRESTIGE
            if needed[type_] != (total := referee.tripartite(self.table, type_)) + 1
        ]
        if differences:
            raise Fault(f"after {self.hands.card}, {'; '.join(differences)}")

    def _without_cleared_troops(self) -> Record:
        """The screen cannot know of these until it asks. An order or a verdict that counts one is still wrong."""
        record = self.record
        for shown in self.record.his():
            if self.real(shown) in self.table.cleared:
                record = record.after(events.Lost(card=shown.id))
        return record

    @property
    def is_your_row_right(self) -> bool:
        """Whether the screen's "You" row shows your Prestige as it is."""
        row, real = self.record.your_prestige, self.table.prestige(Place.YOURS)
        return bool(row) and all(row.points.get(type_) == real[type_] for type_ in PRESTIGE)
