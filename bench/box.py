"""A person teaches the made-up box on the pad, and then plays with that deck.

They find each button by its row and its word, and tick all that is printed but the name. They leave a kind that is
ticked already, and never use "like the last". A number that they must give costs its digits and OK.
"""

import os
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bench import card_words, cards, games, printed
from bench.cards import Card
from bench.figures import Figure, Row, p95, print_table
from bench.seat import Fault
from bench.tapper import KnownDeckByTaps, Tapper
from bench.typists import KnownDeck
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import known_facts
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.deck import deck_file
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.session.card_stack import CardStack
from diaz_assist.session.panel import Button

MOST_TAPS = 5  # the median for a card
KINDS, CLOSING = "", "closing"  # the two rows that have no label
ABOUT_WHAT_IS_PRINTED = {  # besides every look at the card in hand
    *("NewCard", "DeckDiffers", "FollowUp", "WhoseIcon", "FactionOf", "RevoltIcons", "IconsOn"),
    *("AddedUnrest", "UnrestPutOn", "ItsAbility"),
}
Tap = tuple[str, str]  # a row's label, and a button's word


def piles() -> dict[str, list[Card]]:
    """The box in each order. We do not know whether the real numbers run kind by kind."""
    by_number = list(cards.box().values())
    by_kind = sorted(by_number, key=lambda card: card.kind)
    return {
        "Sorted by kind, numbers in order": [replace(card, number=nth) for nth, card in enumerate(by_kind, 1)],
        "Kinds shuffled, numbers in order": by_number,
        "Sorted by kind, numbers scattered": by_kind,
        "Kinds and numbers shuffled": random.Random("pile").sample(by_number, len(by_number)),
    }


def ticks(card: Card) -> Iterator[Tap]:
    """All that is printed on it, under its kind."""
    is_attack, is_enterprise = card.kind in ("orange", "black"), card.kind == "enterprise"
    if is_attack:
        yield from _attack_ticks(card)
    if card.is_two_sided:
        yield "Also", "two sides"
        yield from (("Two sides", side.prestige) for side in card.orientations)
        yield from ((f"{side.prestige.title()} side", side.faction) for side in card.orientations)
    elif card.kind in ("enterprise", "partner", "troop"):
        yield "Faction", card.orientations[0].faction or "none"
    yield from (("Victim gets" if is_attack else "Prestige", word) for word in card_words.prestige(card.prestige))
    yield from (("Regime", word) for word in card_words.regime(card.regime))
    yield from (("Strife", colour) for colour in card.strife)
    yield from (("District" if is_enterprise else "Only in", each) for each in card.districts)
    yield from (("Type" if is_enterprise else "Only on", each.replace("-", " ")) for each in card.enterprise_types)
    if card.general:
        yield "Office", "general"
    if card.during_toppling:
        yield from [("Also", "during toppling"), ("In a Toppling", card.during_toppling)]
    if card.slave_revolt:
        yield from [("Also", "slave revolt"), ("Revolt's icon", "revolution")]
    if is_enterprise and not card.follows_the_regime:
        yield "Also", "fixed income"


def _attack_ticks(card: Card) -> Iterator[Tap]:
    yield from (("Hits", each) for each in card.hits)
    if card.hits and "hacendado" not in card.hits:
        yield "Effect", "kills/nationalizes" if card.kills else "1 unrest"
    if card.steals_gold:
        yield from [("Effect", "steals gold"), ("Steals", "1 gold"), *[("Steals", "+1")] * (card.gold - 1)]
    if card.has_x:
        yield "Also", "has x"
    if card.targets > 1:
        yield "Also", f"{card.targets} targets"
    if card.cientificos:
        yield from [("Also", "special"), ("Special card", "científicos")]


class Teacher:
    def __init__(self) -> None:
        self.stack = CardStack(standard())
        self.taps: Counter[str] = Counter()  # by row

    def teach(self, card: Card) -> int:
        """Returns the taps that it took."""
        before = self.taps.total()
        if self.stack.panel.asked.text != f"Card #{card.number}":
            self._give_number(card.number)
        if not self._find(KINDS, card.kind).is_on:
            self._tap(KINDS, card.kind)
        for row, word in ticks(card):
            self._tap(row, word)
        self._tap(CLOSING, card.trend or "nothing else")
        return self.taps.total() - before

    def _give_number(self, number: int) -> None:
        if not self.stack.panel.field:
            self.stack.press(self.stack.panel.rows[0].buttons[-1])
            self.taps["number"] += 1
        self.stack.press(self.stack.panel.field.submit, str(number))
        self.taps["number"] += len(str(number)) + 1

    def _tap(self, row: str, word: str) -> None:
        self.stack.press(self._find(row, word))
        self.taps[row or "kind"] += 1

    def _find(self, row: str, word: str) -> Button:
        panel = self.stack.panel
        rows = {each.label: each.buttons for each in panel.rows} | {CLOSING: panel.answers}
        if not (button := next((each for each in rows.get(row, ()) if each.word == word), None)):
            raise Fault(f'there is no "{word}" under "{row}" at {panel.asked.text}')
        return button


@dataclass
class Evening:
    taps: list[int]  # for each card
    taps_by_row: Counter[str]
    deck: dict[int, CardFace]
    wrong_facts: list[str]

    @property
    def facts(self) -> int:
        return sum(len(known_facts(face)) for face in self.deck.values())


def teach(pile: Sequence[Card]) -> Evening:
    """Into an empty deck, which is then read back from its file."""
    with TemporaryDirectory() as home, patch.dict(os.environ, DIAZ_HOME=home):
        teacher = Teacher()
        taps = [teacher.teach(card) for card in pile]
        deck = deck_file.read()
    return Evening(taps, teacher.taps, deck, [fault for card in pile for fault in faults(card, deck.get(card.number))])


def faults(card: Card, face: CardFace | None) -> list[str]:
    """Each fact that the deck has wrong, and each that is printed but that it lacks."""
    known = known_facts(face) if face else {}
    lacking = printed.shown_on(card) - known.keys() - {"name"}
    return [*printed.differences(card, known), *(f"the deck lacks the {name} of {card}" for name in sorted(lacking))]


@dataclass
class Questions:
    """Those of some games, by topic."""

    all_: Counter[str] = field(default_factory=Counter)
    of_numbered_cards: Counter[str] = field(default_factory=Counter)  # what one shows, after its number was given
    of_other_cards: Counter[str] = field(default_factory=Counter)  # the same, where the screen took no number
    wrong_rulings: list[str] = field(default_factory=list)
    numbered: Card | None = None  # the last card that was given by its number

    def count(self, prompt: Prompt, tapper: Tapper) -> None:
        """Asking which card it is does not count, so long as its number is all that it takes."""
        self.all_.update(each.topic for each in (prompt, tapper.closing) if each)
        card, has_given_number = tapper.player.card, "number" in tapper.taps
        self.numbered = card if has_given_number else self.numbered
        about_the_card = self.of_numbered_cards if card is self.numbered else self.of_other_cards
        needed_ticks = card and {"kind", "tick"} & set(tapper.taps)
        if needed_ticks or (_is_about_the_card(prompt) and not has_given_number):
            about_the_card[prompt.topic] += 1
        if tapper.closing and _is_about_the_card(tapper.closing):
            about_the_card[tapper.closing.topic] += 1


def _is_about_the_card(prompt: Prompt) -> bool:
    return isinstance(prompt.question, Look) or prompt.topic in ABOUT_WHAT_IS_PRINTED


def play(deck: dict[int, CardFace], seeds: range) -> Questions:
    """By taps, giving every card's number. Each game has the deck as it was taught, so none is helped by the last."""
    questions = Questions()
    for seed in seeds:
        game = games.new_game(seed)
        tapper = Tapper(KnownDeckByTaps(games.table_for(seed), dict(deck)), game)
        try:
            while not game.table.winner:
                prompt = game.prompt
                tapper.finish_screen()
                questions.count(prompt, tapper)
        except Fault as fault:
            questions.wrong_rulings.append(f"seed {seed}: {fault}")
    return questions


def play_by_lines(deck: dict[int, CardFace], seeds: range) -> tuple[Counter[str], int]:
    """Typing every card's number: the questions about what a card shows, and the count of all questions."""
    about_cards, count = Counter[str](), 0
    for seed in seeds:
        game, player = games.new_game(seed), KnownDeck(games.table_for(seed), dict(deck))
        while not game.table.winner:
            about_cards.update([game.prompt.topic] * _is_about_the_card(game.prompt))
            count += 1
            games.enter(game, player, player.answer(game.prompt))
    return about_cards, count


def _none_of(faults: int, chances: int) -> Figure:
    return Figure(f"{faults}/{chances}", "0", not faults)


def _row(name: str, evening: Evening) -> Row:
    middle = median(evening.taps)
    return name, [
        Figure(f"{middle:g}", str(MOST_TAPS), middle <= MOST_TAPS),
        Figure(str(p95(evening.taps))),
        Figure(str(sum(evening.taps))),
        _none_of(len(evening.wrong_facts), evening.facts),
    ]


def report(count: int) -> bool:
    evenings = {name: teach(pile) for name, pile in piles().items()}
    headings = ["Teaching the box", "Median taps a card", "95th percentile", "All taps", "Wrong or lacking facts"]
    is_taught = print_table(headings, (_row(*each) for each in evenings.items()))
    asked = play(evenings["Kinds shuffled, numbers in order"].deck, range(count))
    about_cards = {
        "By taps: such questions after its number": asked.of_numbered_cards,
        "The same, where no number is taken": asked.of_other_cards,
    }
    by_lines, all_by_lines = play_by_lines(evenings["Kinds shuffled, numbers in order"].deck, range(count))
    rows = [
        ("Typing each number: questions about what a card shows", [_none_of(by_lines.total(), all_by_lines)]),
        *((name, [_none_of(topics.total(), asked.all_.total())]) for name, topics in about_cards.items()),
        ("Games with a wrong ruling", [_none_of(len(asked.wrong_rulings), count)]),
    ]
    is_played = print_table([f"{count} games with that deck", "Measured"], rows)
    for name, evening in evenings.items():
        shares = (f"{row} {taps / len(evening.taps):.2f}" for row, taps in evening.taps_by_row.most_common(8))
        print(f"{name}, mean taps: {', '.join(shares)}", *evening.wrong_facts, sep="\n  ")
    for name, topics in {**about_cards, "All questions": asked.all_}.items():
        print(f"{name}:", ", ".join(f"{topic} {times}" for topic, times in topics.most_common()) or "none")
    print(*asked.wrong_rulings, sep="\n")
    return is_taught and is_played
