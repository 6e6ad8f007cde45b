"""The benchmark's three zero rows, and proof that each can fail."""

from bench.games import Tally, new_game, simulate
from bench.needless import needless
from diaz_assist.answerers import guided_targets
from diaz_assist.answerers.answering import prompting
from diaz_assist.clauses import buy, headline, toppling
from diaz_assist.engine import your_turn
from diaz_assist.model.context import Context
from diaz_assist.model.questions import without_asking
from diaz_assist.model.switches import standard
from diaz_assist.model.table import Table


def tally_of(games):
    tally = Tally()
    for seed in range(games):
        simulate(seed, tally)
    return tally


def test_simulated_games_have_no_needless_question_stale_order_or_drift():
    tally = tally_of(6)
    assert (tally.needless, tally.spoilt, tally.drifted) == ([], [], [])
    assert tally.decisions > 200
    assert max(tally.quiet_keys) == 2


def test_a_seed_gives_the_same_game_whatever_else_is_drawn():
    def played(curious):
        game, player = new_game(1)
        world = player.world
        while not game.table.winner:
            if curious:
                for card in world.yours + world.his:
                    world.may_go_on(player.card, card)
            player.observe(game.answer(player.answer(game.prompt)))
        return game.steps

    assert played(curious=True) == played(curious=False)


def test_a_needless_question_is_noticed():
    def procedure(game):
        yield from your_turn.MoreHits().ask()
        game.give(buy.RestoreMarket() if (yield from headline.RestoresPax().ask()) else buy.LeaveMarket())

    def start():
        game = Context(Table(), standard(), 1)
        return game, prompting(procedure(game), lambda question: None)

    _, prompts = start()
    asked = [(next(prompts), "y"), (prompts.send(True), "y")]
    assert [prompt.topic for prompt in needless(start, asked)] == ["more-hits"]


def test_stale_memory_is_noticed(monkeypatch):
    def remembered(asked):
        return without_asking([getattr(card, asked.figure) or 0 for card in asked.cards])

    monkeypatch.setattr(guided_targets, "figures", remembered)
    assert tally_of(3).spoilt


def test_a_wrong_tripartite_is_noticed(monkeypatch):
    monkeypatch.setattr(toppling, "add_to_grudge_pile", lambda game, icons: None)
    assert tally_of(2).drifted
