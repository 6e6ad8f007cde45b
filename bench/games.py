"""Simulated games through the real questions, with a tally of keys and faults."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from bench.guided import GuidedPlayer
from bench.needless import needless
from bench.player import Player
from bench.world import World
from diaz_assist.answerers import guided
from diaz_assist.answerers.answering import Prompting, prompting
from diaz_assist.answerers.prompts import Form, Prompt
from diaz_assist.answerers.situation import Resolution
from diaz_assist.clauses.toppling import to_topple
from diaz_assist.engine.steps import next_step
from diaz_assist.game.game import Game
from diaz_assist.model.context import Context
from diaz_assist.model.events import Rolled
from diaz_assist.model.situation import Situation
from diaz_assist.model.switches import standard
from diaz_assist.model.table import Table
from diaz_assist.present.decision import as_json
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


def presses(prompt: Prompt, keys: str) -> str:
    """The keys that the real keypad needs for this answer, Enter included."""
    if prompt.form is Form.TEXT:
        return keys + ENTER
    opener = "+" if prompt.form is Form.COUNT and len(keys) > 1 else ""
    wanted = opener + keys.replace(" ", "") + ENTER
    keypad = Keypad(prompt)
    for pressed, key in enumerate(wanted, 1):
        if isinstance(reply := keypad.press(key), str) and prompt.read(reply) == prompt.read(keys):
            return wanted[:pressed]
    raise AssertionError(f"the keypad did not take {keys!r} at {prompt.text}")


def new_game(seed: int, endless: bool = False) -> tuple[Game, Player]:
    game, player = Game(STARTED, seed, standard()), GuidedPlayer(World(seed, endless))
    game.answer(player.answer(game.prompt))
    return game, player


def long_game(seed: int, turns: int) -> tuple[Game, Player]:
    """A game from a deck with no end and no Topples, stopped after `turns` turns."""
    game, player = new_game(seed, endless=True)
    while game.table.turn <= turns:
        player.observe(game.answer(player.answer(game.prompt)))
    return game, player


def simulate(seed: int, tally: Tally) -> None:
    game, player = new_game(seed)
    while not game.table.winner:
        _turn(game, player, tally)


def _turn(game: Game, player: Player, tally: Tally) -> None:
    table, steps, where = game.table, len(game.steps), f"game {game.seed}, turn {game.table.turn}"
    asked: list[tuple[Prompt, str]] = []
    yours, his, rolled, quiet = 0, 0, False, False
    while len(game.steps) == steps:
        prompt = game.prompt
        keys = player.answer(prompt)
        asked.append((prompt, keys))
        cost = len(presses(prompt, keys))
        if rolled:
            his += cost
            tally.keys_by_topic[prompt.topic] += cost
        else:
            yours += cost
            quiet = quiet or (prompt.topic, keys) == ("all-quiet", "y")
        happened = game.answer(keys)
        player.observe(happened)
        rolled = rolled or any(isinstance(event, Rolled) and event.cost is not None for event in happened)

    tally.questions += len(asked)
    if quiet:
        tally.quiet_keys.append(yours)
    if not game.table.winner:  # a turn that the end cuts short would flatter us
        tally.turn_keys.append(his)
    tally.needless += [f"{where}: {each.text}" for each in needless(partial(_start, table, game.seed), asked)]
    _check_orders(player, tally, where)
    tracked = {type_.value: need - 1 for type_, need in to_topple(game.table, game.rules).items()}
    if not game.table.winner and tracked != player.world.tripartite():
        tally.drifted.append(f"{where}: {tracked}, not {player.world.tripartite()}")


def _start(table: Table, seed: int) -> tuple[Context, Prompting[str]]:
    context = Context(table, standard(), seed)
    return context, prompting(next_step(context), guided.answerer(context))


def _check_orders(player: Player, tally: Tally, where: str) -> None:
    for situation, given in player.decisions:
        ruling = Resolution(Situation.model_validate(situation, context=standard()), standard(), seed=0)
        expected = as_json(ruling.game, ruling.order, ruling.number_of)
        by_dice = any(isinstance(event, Rolled) for event in ruling.game.events)
        keys = ("action",) if by_dice else ("action", "target", "orientation", "discards")
        if any(given.get(key) != expected.get(key) for key in keys):
            tally.spoilt.append(f"{where}: {given}, not {expected}")
    tally.decisions += len(player.decisions)
    player.decisions.clear()
