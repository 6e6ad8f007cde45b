"""Simulated games through the real questions, with a tally of the effort and the faults."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bench import checks, words
from bench.guided import GuidedPlayer
from bench.keys import presses
from bench.player import Decision, Offer, Player
from bench.quick import QuickPlayer
from bench.world import World
from diaz_assist.core.model.events import Event, Ordered
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.game.game import Game
from diaz_assist.game.replay import Answered
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace

STARTED = datetime(2026, 1, 1, 19, 0, tzinfo=UTC)
PLAYERS = {Pace.GUIDED: GuidedPlayer, Pace.QUICK: QuickPlayer}


@dataclass
class Round:
    """The effort from one of your turns to the next, by topic."""

    prompts: Counter[str] = field(default_factory=Counter)
    keys: Counter[str] = field(default_factory=Counter)
    words: Counter[str] = field(default_factory=Counter)


@dataclass
class Tally:
    """The effort and the faults of some games. Each fault is one line of text."""

    rounds: list[Round] = field(default_factory=list)
    asked: Counter[str] = field(default_factory=Counter)  # by topic; unlike `rounds`, it includes the last
    decisions: int = 0
    wrong_orders: list[str] = field(default_factory=list)
    compared_decisions: int = 0  # with those of the same game at the guided pace
    pace_differences: list[str] = field(default_factory=list)
    wrong_tripartites: list[str] = field(default_factory=list)
    wrong_depressions: list[str] = field(default_factory=list)
    wrong_prestige: list[str] = field(default_factory=list)
    sure_prestige: int = 0  # rounds that end with the "You" row shown as sure, and no change left to report
    misplaced: list[str] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)


def enter(game: Game, player: Player, typed: str) -> list[Event | Answered]:
    """Give the game a line, and let the player carry out what follows."""
    try:
        news = game.answer(player.line(typed))
    except Refusal as refusal:
        raise AssertionError(f"seed {game.seed}: {typed!r} was refused at {game.prompt.text}") from refusal
    player.observe(item for item in news if not isinstance(item, Answered))
    return news


def new_game(player: Player, pace: Pace) -> Game:
    """A game that is set up and waits for your first turn."""
    game = Game(STARTED, player.world.seed, standard())
    game.set_pace(pace)
    while not game.table.turn:
        game.answer(player.answer(game.prompt))
    return game


def long_game(seed: int, turns: int) -> tuple[Game, Player]:
    """A game at the quick pace from a deck with no end and no Topples, stopped after `turns` turns."""
    player = QuickPlayer(World(seed, endless=True))
    game = new_game(player, Pace.QUICK)
    while game.table.turn <= turns:
        enter(game, player, player.answer(game.prompt))
    return game, player


def simulate(player: Player, tally: Tally) -> list[Decision]:
    """A whole game, at the player's own pace."""
    pace = Pace.QUICK if isinstance(player, QuickPlayer) else Pace.GUIDED
    play(new_game(player, pace), player, tally)
    return player.decisions


def play(game: Game, player: Player, tally: Tally) -> None:
    world = player.world
    while not game.table.winner:
        where, decided = f"{game.pace} pace, seed {game.seed}, turn {game.table.turn}", len(player.decisions)
        effort = _round(game, player)
        tally.asked += effort.prompts
        tally.wrong_orders += [f"{where}: {each}" for each in checks.wrong_orders(player.decisions[decided:])]
        if not game.table.winner:  # a round that the end cuts short would lower the figures
            world.settle()
            tally.rounds.append(effort)
            tally.wrong_tripartites += [f"{where}: {each}" for each in checks.wrong_tripartite(game.table, world)]
            tally.wrong_depressions += [f"{where}: {each}" for each in checks.wrong_depression(game.table, world)]
            tally.wrong_prestige += [f"{where}: {each}" for each in checks.wrong_prestige(game.table, world)]
            held = game.table.your_prestige
            tally.sure_prestige += bool(held and held.totals is not None and not world.has_prestige_to_report)
            if misplaced := "; ".join(checks.misplaced(player)):
                tally.misplaced.append(f"{where}: {misplaced}")
    tally.decisions += len(player.decisions)
    tally.offers += player.offers


def _round(game: Game, player: Player) -> Round:
    effort = Round()
    while True:
        prompt = game.prompt
        typed = player.answer(prompt)
        news = enter(game, player, typed)
        answers = [item for item in news if isinstance(item, Answered)]
        effort.prompts[prompt.topic] += 1
        # The keys of a whole step at the menu are filed under the question that follows the menu.
        about = answers[1].prompt.topic if answers[1:] else prompt.topic
        effort.keys[about] += len(presses(prompt, typed, player.spelling))
        effort.words[prompt.topic] += words.in_question(prompt)
        for item in news:
            if isinstance(item, Answered):
                effort.words["listed cards"] += words.in_list(item)
            else:
                topic = f"order: {item.action if isinstance(item, Ordered) else item.event}"
                effort.words[topic] += words.in_event(item, game.table)
        if game.table.winner or player.begins_turn(game.prompt):
            return effort
