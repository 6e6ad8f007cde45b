"""A finger on the real panel. It finds each button by its row and its word, as a person would."""

from collections.abc import Callable, Iterator, Sequence

from bench import card_words
from bench.cards import PAX, Card
from bench.careless import Careless
from bench.picker import Picker
from bench.seat import Fault
from bench.your_turn import Verb
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.events import Event
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.game.game import Game
from diaz_assist.game.replay import Answered, Progress
from diaz_assist.language.commands import Command
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.listener import Listener
from diaz_assist.session.panel import Button, Panel

ASKS_FOR_A_CARD = ("KindBought", "KindInHand", "KindAtCostZero")


class ByTaps(Picker):
    """Each answer is the word on a button, and a `Tapper` gives the cards."""

    goes_by_number = False

    def at_cost_0(self, card: Card) -> str:
        return f"zero {card.kind}"


class KnownDeckByTaps(ByTaps):
    goes_by_number = knows_the_box = True


class CarelessByTaps(Careless, ByTaps):
    goes_by_number = True
    at_cost_0, played = ByTaps.at_cost_0, ByTaps.played

    def entry(self, card: Card) -> str:
        return "add"


class InMemory(Listener):
    """A game with its panel, and no file. `news` has all that has followed from the answers."""

    allowed = (Command.BACK, Command.HELP)

    def __init__(self, game: Game, deck: dict[int, CardFace]) -> None:
        super().__init__(lambda: deck, Pace.GUIDED)
        self.game, self.news = game, []

    @property
    def prompt(self) -> Prompt:
        return self.game.prompt

    def look_ahead(self, answer: Answer) -> Progress:
        return self.game.look_ahead(answer)

    def answer(self, *answers: Answer) -> Response:
        self.news += [item for answer in answers for item in self.game.take(answer) if not isinstance(item, Answered)]
        return Response()


class Tapper:
    """Gives a player's answers by taps.

    `watch` is shown the panel, the button and any digits before each tap, so that a front end can do the same.
    """

    def __init__(
        self, player: ByTaps, game: Game, watch: Callable[[Panel, Button, str], object] = lambda *tap: None
    ) -> None:
        self.player, self.screen, self.watch = player, InMemory(game, player.deck), watch
        self.taps: list[str] = []  # on this screen, by what each was for
        self.closing: Prompt | None = None  # the further question that this screen answered
        self.panel = self.screen.panel

    def finish_screen(self) -> list[Event]:
        """Tap until the question is answered, and let the player carry out what follows."""
        self.taps, self.closing, self.screen.news, prompt = [], None, [], self.screen.prompt
        if self.panel.rows:
            self._use_the_pad(prompt)
        else:
            self._answer(self.player.answer(prompt), prompt.topic)
        for event in self.screen.news:
            self.player.see(event)
        return self.screen.news

    def _tap(self, button: Button, purpose: str, digits: str = "") -> None:
        self.watch(self.panel, button, digits)
        self.taps += [purpose] * (1 + len(digits))
        try:
            self.screen.press(button, digits)
        except Refusal as refusal:
            raise Fault(f'"{button.word}" was refused at "{self.panel.asked.text}": {refusal}') from refusal
        self.panel = self.screen.panel

    def _answer(self, word: str, purpose: str) -> None:
        if word == "unrest":  # every made-up card adds just 1
            word = "1 unrest"
        if self.panel.is_menu and not _find(self.panel.answers, word):
            self._answer("more", purpose)
        if not (button := _find(self.panel.answers, word)):
            raise Fault(f'no button says "{word}" at "{self.panel.asked.text}"')
        self._tap(button, purpose)

    def _in_row(self, label: str, word: str) -> Button | None:
        return _find([button for row in self.panel.rows if row.label == label for button in row.buttons], word)

    def _use_the_pad(self, prompt: Prompt) -> None:
        player, seat = self.player, self.player.seat
        if prompt.topic in ("KindBought", "KindInHand"):
            seat.pick_up(prompt.question.slot.row if prompt.topic == "KindBought" else "hand")
        if not (card := player.card):
            self._tap(self._in_row("", "empty"), "kind")
            return
        number = self._in_row("", "number") or self._in_row("Also", "number")
        if player.goes_by_number and number:
            if not self.panel.field:
                self._tap(number, "number")
            self._tap(self.panel.field.submit, "number", str(card.number))
        if (kind := self._in_row("", card.kind)) and not kind.is_on:
            self._tap(kind, "kind")
        if not self._is_plainly_discarded(card, prompt):
            self._tick_what_is_printed(card)
        self._close(prompt)

    def _is_plainly_discarded(self, card: Card, prompt: Prompt) -> bool:
        """Then a person ticks nothing, whatever the deck would like to learn."""
        if prompt.topic not in (*ASKS_FOR_A_CARD, "RestoresPax"):
            return False
        if card.kind == "headline":
            return card.regime != PAX or card.regime == self.player.table.regime
        return card.kind == "enterprise" and not (card.prestige or card.slave_revolt)

    def _tick_what_is_printed(self, card: Card) -> None:
        """Only in the rows that are in view. A tick may bring up the row for a later one."""
        for row, word in _ticks(card):
            if (button := self._in_row(row, word)) and not button.is_on:
                self._tap(button, "tick")

    def _close(self, prompt: Prompt) -> None:
        if not self.panel.answers:
            raise Fault(f'{self.player.card} is ticked, and cannot be closed at "{prompt.text}": {self.panel.closing}')
        if not self.panel.closing:
            self._answer("nothing else", "nothing else")
            return
        # The players know the cards in a question by their ids, which only its prompt has.
        ticked = prompt.answer(self.panel.answers[0].does.card, lambda: self.player.deck)
        progress = self.screen.look_ahead(ticked)
        if self.player.card is self.player.seat.deed.card and self.player.seat.deed.verb is Verb.PLAY:
            self.player.table.regime = progress.table.regime.value  # you need no order to carry out your own card
        self.closing = progress.prompt
        self._answer(self.player.reply(self.closing), self.closing.topic)


def _find(buttons: Sequence[Button], word: str) -> Button | None:
    """A card in a list goes by its place."""
    return next((each for each in buttons if word in (each.word, each.word.split()[0] * word.isdigit())), None)


def _ticks(card: Card) -> Iterator[tuple[str, str]]:
    """Each row and word that is true of it."""
    if card.is_two_sided:
        yield "Also", "two sides"
        yield from (("Two sides", side.prestige) for side in card.orientations)
    if card.cientificos:
        yield from [("Also", "special"), ("Special card", "científicos")]
    if card.during_toppling:
        yield from [("Also", "during toppling"), ("In a Toppling", card.during_toppling)]
    yield from (("Hits", kind) for kind in card.hits)
    yield from (("Regime", word) for word in card_words.regime(card.regime))
    yield from (("Strife", colour) for colour in card.strife)
    if_printed = {
        ("Effect", "kills/nationalizes" if card.kills else "1 unrest"): card.hits and "hacendado" not in card.hits,
        ("Effect", "steals gold"): card.steals_gold,
        ("Prestige", card.prestige): card.prestige,
        ("Victim gets", card.prestige): card.prestige and card.kind in ("orange", "black"),
        ("Office", "general"): card.general,
        ("Also", "slave revolt"): card.slave_revolt,
        ("Also", "has x"): card.has_x,
        ("Also", "2 targets"): card.targets == 2,
    }
    yield from (tick for tick, is_printed in if_printed.items() if is_printed)
