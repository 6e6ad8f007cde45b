"""Simulated games through the real questions, with a tally of keys and faults."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bench.needless import needless
from bench.player import Player
from bench.world import World
from diaz_assist.bot.play import Asking, Play
from diaz_assist.clauses.toppling import to_topple
from diaz_assist.bot.steps import next_step
from diaz_assist.game.game import Game
from diaz_assist.game.resolving import Resolution
from diaz_assist.model.events import Rolled
from diaz_assist.model.questions import Form, Question
from diaz_assist.model.switches import standard
from diaz_assist.model.table import Table
from diaz_assist.model.situation import Situation
from diaz_assist.terminal.keypad import ENTER, Keypad

STARTED = datetime(2026, 1, 1, 19, 0, tzinfo=UTC)


@dataclass
class Tally:
    turn_keys: list[int] = field(default_factory=list)
    quiet_keys: list[int] = field(default_factory=list)
    keys_by_topic: Counter[str] = field(default_factory=Counter)
    questions: int = 0
    decisions: int = 0
    needless: list[str] = field(default_factory=list)
    spoilt: list[str] = field(default_factory=list)
    drifted: list[str] = field(default_factory=list)


def presses(question: Question, keys: str) -> str:
    """The keys that the real keypad needs for this answer, Enter included."""
    if question.form is Form.TEXT:
        return keys + ENTER
    wanted = "+" * (question.form is Form.COUNT and len(keys) > 1) + keys.replace(" ", "") + ENTER
    keypad = Keypad(question)
    for pressed, key in enumerate(wanted, 1):
        if isinstance(reply := keypad.press(key), str) and question.read(reply) == question.read(keys):
            return wanted[:pressed]
    raise AssertionError(f"the keypad did not take {keys!r} at {question.text}")


def new_game(seed: int, endless: bool = False) -> tuple[Game, Player]:
    game, player = Game(STARTED, seed, standard()), Player(World(seed, endless))
    game.answer(player.answer(game.question))
    return game, player


def long_game(seed: int, turns: int) -> tuple[Game, Player]:
    """A game from a deck with no end and no Topples, stopped after `turns` turns."""
    game, player = new_game(seed, endless=True)
    while game.table.turn <= turns:
        player.observe(game.answer(player.answer(game.question)))
    return game, player


def simulate(seed: int, tally: Tally) -> None:
    game, player = new_game(seed)
    while not game.table.winner:
        _turn(game, player, tally)


def _turn(game: Game, player: Player, tally: Tally) -> None:
    table, steps, where = game.table, len(game.steps), f"game {game.seed}, turn {game.table.turn}"
    asked: list[tuple[Question, str]] = []
    yours, his, rolled, quiet = 0, 0, False, False
    while len(game.steps) == steps:
        question = game.question
        keys = player.answer(question)
        asked.append((question, keys))
        cost = len(presses(question, keys))
        if rolled:
            his += cost
            tally.keys_by_topic[question.topic] += cost
        else:
            yours += cost
            quiet |= (question.topic, keys) == ("all-quiet", "y")
        happened = game.answer(keys)
        player.observe(happened)
        rolled |= any(isinstance(event, Rolled) and event.cost is not None for event in happened)

    tally.questions += len(asked)
    tally.quiet_keys += [yours] * quiet
    tally.turn_keys += [his] * (not game.table.winner)  # a turn that the end cuts short would flatter us
    tally.needless += [f"{where}: {each.text}" for each in needless(partial(_start, table, game.seed), asked)]
    _check_orders(player, tally, where)
    tracked = {type_.value: need - 1 for type_, need in to_topple(game.table, game.rules).items()}
    if not game.table.winner and tracked != player.world.tripartite():
        tally.drifted.append(f"{where}: {tracked}, not {player.world.tripartite()}")


def _start(table: Table, seed: int) -> tuple[Play, Asking[Any]]:
    play = Play(table, standard(), seed)
    return play, next_step(play)


def _check_orders(player: Player, tally: Tally, where: str) -> None:
    for situation, given in player.decisions:
        ruling = Resolution(Situation.model_validate(situation, context=standard()), standard(), seed=0)
        expected = ruling.as_json()
        by_dice = any(isinstance(event, Rolled) for event in ruling.events)
        keys = ("action",) if by_dice else ("action", "target", "orientation", "discards")
        if any(given.get(key) != expected.get(key) for key in keys):
            tally.spoilt.append(f"{where}: {given}, not {expected}")
    tally.decisions += len(player.decisions)
    player.decisions.clear()
