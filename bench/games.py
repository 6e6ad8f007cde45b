"""Simulated games through the real dialogue, with a tally of the effort and the faults."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bench import cards, printed, words
from bench.careless import Careless
from bench.picker import Picker
from bench.seat import Fault
from bench.table import Table
from bench.tapper import ByTaps, CarelessByTaps, KnownDeckByTaps, Tapper
from bench.typists import Bookkeeper, KnownDeck, Lister, Typist, taught
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import known_facts
from diaz_assist.core.model.events import Event, Ordered
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game.game import Game
from diaz_assist.game.replay import Answered
from diaz_assist.language.refusals import Refusal

STARTED = datetime(2026, 1, 1, 19, 0, tzinfo=UTC)
GAMES_PER_DECK = 10  # by then a deck knows most cards, and few questions about them are left to test


def table_for(seed: int) -> Table:
    return Table(seed, iter(cards.deck(seed)))


PLAYERS: dict[str, type[Picker]] = {
    "Picks": Picker,
    "By eye": Typist,
    "Lists": Lister,
    "Known deck": KnownDeck,
    "Keeps count": Bookkeeper,
    "Careless": Careless,
    "Taps": ByTaps,
    "Known deck by taps": KnownDeckByTaps,
    "Careless by taps": CarelessByTaps,
}


@dataclass
class Round:
    """The effort from one of your turns to the next, by topic. By taps, a prompt is a screen and a key is a tap."""

    prompts: Counter[str] = field(default_factory=Counter)
    keys: Counter[str] = field(default_factory=Counter)
    words: Counter[str] = field(default_factory=Counter)


@dataclass
class Tally:
    """The effort and the faults of some games. Each fault is one line of text."""

    rounds: list[Round] = field(default_factory=list)
    rulings: int = 0
    wrong_rulings: list[str] = field(default_factory=list)
    facts: set[tuple[int, str]] = field(default_factory=set)  # that a deck has held, by card number and name
    wrong_facts: set[str] = field(default_factory=set)


def new_game(seed: int) -> Game:
    return Game(STARTED, seed, standard())


def enter(game: Game, player: Picker, line: str) -> list[Event]:
    """Give the game a line, and let the player carry out what follows."""
    try:
        news = game.take(answer_to(game.prompt, line, lambda: player.deck))
    except Refusal as refusal:
        raise Fault(f'"{line}" was refused at "{game.prompt.text}": {refusal}') from refusal
    happened = [item for item in news if not isinstance(item, Answered)]
    for event in happened:
        player.see(event)
    return happened


def long_game(seed: int, turns: int) -> tuple[Game, Picker]:
    """A game from a deck with no end and no Topples, stopped after `turns` turns."""
    game, player = new_game(seed), Lister(Table(seed, cards.endless(seed)))
    while game.table.turn <= turns:
        enter(game, player, player.answer(game.prompt))
    return game, player


def simulate(name: str, seeds: Iterable[int]) -> Tally:
    """The player's deck goes from each game to the next, and now and then starts afresh."""
    tally = Tally()
    for nth, seed in enumerate(seeds):
        if nth % GAMES_PER_DECK == 0:
            deck = taught(cards.box().values()) if PLAYERS[name].knows_the_box else {}
        play(PLAYERS[name](table_for(seed), deck), tally)
        check_deck(deck, tally)
    return tally


def check_deck(deck: dict[int, CardFace], tally: Tally) -> None:
    for number, face in deck.items():
        facts = known_facts(face)
        tally.facts.update((number, name) for name in facts)
        tally.wrong_facts.update(printed.differences(cards.box()[number], facts))


def _type(game: Game, player: Picker, effort: Round) -> list[Event]:
    prompt, line = game.prompt, player.answer(game.prompt)
    effort.keys[prompt.topic] += len(line) + 1
    effort.words[prompt.topic] += words.in_question(prompt)
    return enter(game, player, line)


def _tap(tapper: Tapper, effort: Round) -> list[Event]:
    prompt, happened = tapper.screen.prompt, tapper.finish_screen()
    effort.keys.update(tapper.taps)
    for asked in filter(None, [prompt, tapper.closing]):
        effort.words[asked.topic] += words.in_question(asked)
    return happened


def play(player: Picker, tally: Tally) -> Game:
    """A whole game, or as far as its first wrong ruling."""
    game, seat, rounds = new_game(player.table.seed), player.seat, defaultdict(Round)
    tapper = Tapper(player, game) if isinstance(player, ByTaps) else None
    try:
        while not game.table.winner:
            prompt, cost = game.prompt, Round()
            happened = _tap(tapper, cost) if tapper else _type(game, player, cost)
            effort = rounds[seat.turn]
            effort.prompts[prompt.topic] += 1
            effort.keys += cost.keys
            effort.words += cost.words
            for event in happened:
                topic = event.action if isinstance(event, Ordered) else event.event
                effort.words[f"order: {topic}"] += words.in_event(event, game.table)
    except Fault as fault:
        tally.wrong_rulings.append(f"seed {game.seed}, turn {seat.turn}: {fault}")
    tally.rulings += seat.rulings
    tally.rounds += list(rounds.values())[:-1]  # one that the end cuts short would lower the figures
    return game
