"""The benchmark's three zero rows, and proof that each can fail."""

from bench.games import Tally, simulate
from bench.needless import needless
from diaz_assist.bot import tableaus
from diaz_assist.bot.play import Play, order, yes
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


def test_a_needless_question_is_noticed():
    def procedure(play):
        yield from yes("idle", "Idle?", "buy")
        play.record(order("remind", str((yield from yes("vital", "Vital?", "buy"))), "", "buy"))

    def start():
        play = Play(Table(), standard(), 1)
        return play, procedure(play)

    _, questions = start()
    asked = [(next(questions), "y"), (questions.send(True), "y")]
    assert [question.topic for question in needless(start, asked)] == ["idle"]


def test_stale_memory_is_noticed(monkeypatch):
    monkeypatch.setattr(tableaus, "refresh", lambda play, cards, field: (yield from ()) or cards)
    assert tally_of(3).spoilt


def test_a_wrong_tripartite_is_noticed(monkeypatch):
    monkeypatch.setattr("diaz_assist.bot.knock_ons.add_grudge", lambda play, icons: None)
    assert tally_of(2).drifted
