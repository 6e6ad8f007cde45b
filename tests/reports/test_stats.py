"""`diaz stats`."""

import gc
import io
import json
import shutil
import sys
from datetime import UTC, datetime

from diaz_assist.cli import stats as stats_command
from diaz_assist.game import game_file
from diaz_assist.game.game import Game
from diaz_assist.terminal import progress
from tests.support.piped import pipe
from tests.support.program import FIXTURES
from tests.support.script import LOSS, WIN

QUICK_WIN = "topple bull", "yes", "no change", "9"
QUICK_LOSS = ("zero topple bull",) * 4


def record(diaz):
    return json.loads(diaz("stats", "--json").out)


def play(diaz, home, *games):
    """Named in order, since they all start within a second or two."""
    for nth, (script, *flags) in enumerate(games):
        diaz("play", home / f"{nth}.toml", *flags, script=script)


def test_levels_are_kept_apart_and_the_totals_cover_them_all(diaz, home):
    play(diaz, home, [WIN, "--rules=easier"], [LOSS], [LOSS, "--rules=harder"], [WIN])
    totals = record(diaz)
    levels = [(level["level"], level["wins"], level["finished"]) for level in totals["levels"]]
    assert levels == [("standard", 1, 2), ("easier", 1, 1), ("harder", 0, 1)]
    assert (totals["wins"], totals["finished"], totals["win_rate"]) == (2, 4, 0.5)
    assert "House rules: easier You have won 1 of 1" in diaz("stats").text


def test_the_margin_is_the_best_topplings(diaz, home):
    toppling = "Your turn > topple", "start the Toppling > yes", "own points > no"
    failures = [
        line for total in (1, 4, 2) for line in (*toppling, f"Your Command > {total}", "Bull or Bear > not sure")
    ]
    play(diaz, home, [["Your turn > regime martial law", *failures]], [WIN], [LOSS])
    assert [game["best_margin"] for game in record(diaz)["games"]] == [0, 5, None]


def test_a_concession_ends_a_streak_and_an_abandoned_game_does_not(diaz, home):
    play(diaz, home, [WIN], ["Your turn > note hello"], [WIN], ["Your turn > note hello"], [WIN])
    diaz("games", "abandon", "1.toml")
    diaz("games", "concede", "3.toml")
    totals = record(diaz)
    assert (totals["streak"], totals["longest_winning_streak"]) == ({"result": "won", "games": 1}, 2)
    assert totals["endings"] == {"toppled": 3, "outlasted": 0, "conceded": 1, "abandoned": 1}
    assert (totals["wins"], totals["finished"]) == (3, 4)


def test_a_run_of_losses_is_no_winning_streak(diaz, home):
    play(diaz, home, [WIN], [LOSS], [LOSS])
    totals = record(diaz)
    assert (totals["streak"], totals["longest_winning_streak"]) == ({"result": "lost", "games": 2}, 1)


def test_a_streak_follows_the_order_in_which_games_ended(diaz, home):
    """The lost game began between the two wins, but ended after both."""
    home.mkdir()
    for began, ended, lines in [(1, 4, QUICK_WIN), (2, 6, QUICK_LOSS), (3, 5, QUICK_WIN)]:
        pipe(diaz, home / f"{began}.toml", *lines)
        file, game = game_file.open_game(home / f"{began}.toml")
        game.started, game.last_played = (datetime(2026, 1, day, tzinfo=UTC) for day in (began, ended))
        file.save(game)
        file.close()
    totals = record(diaz)
    assert [game["result"] for game in totals["games"]] == ["won", "lost", "won"]
    assert (totals["streak"], totals["longest_winning_streak"]) == ({"result": "lost", "games": 1}, 2)


def test_results_by_hacendado_ignore_case_and_accents(diaz, home):
    play(diaz, home, [WIN], [LOSS], [WIN])
    for nth, name in enumerate(["Doña [b]Inés", "dona [b]ines", ""]):
        diaz("play", home / f"{nth}.toml", "--pace=quick", script=f"which Hacendado > {name}")
    assert record(diaz)["hacendados"] == [{"name": "Doña [b]Inés", "finished": 2, "wins": 1, "win_rate": 0.5}]
    assert "Doña [b]Inés: won 1 of 2" in diaz("stats").text


def test_time_is_added_up_and_unknown_for_format_1(diaz, home):
    play(diaz, home, [WIN])
    file, game = game_file.open_game(home / "0.toml")
    game.seconds_played = 3900
    file.save(game)
    file.close()
    shutil.copy(FIXTURES / "format-1-finished.toml", home)
    totals = record(diaz)
    assert ({game["seconds_played"] for game in totals["games"]}, totals["seconds_played"]) == ({None, 3900}, 3900)
    assert "1 h 05 min" in diaz("stats").text


def test_the_time_of_unfinished_games_is_told_apart(diaz, home):
    play(diaz, home, [WIN], ["Your turn > note one"], ["Your turn > note two"], [WIN, "--rules=easier"])
    for nth in range(4):
        file, game = game_file.open_game(home / f"{nth}.toml")
        game.seconds_played = 180
        file.save(game)
        file.close()
    assert "3 min in finished games, 6 min in unfinished games House rules" in diaz("stats").text.replace("s 6", "s, 6")


def many(home, count):
    home.mkdir()
    data = (FIXTURES / "format-1-finished.toml").read_bytes()
    for nth in range(count):
        (home / f"{nth}.toml").write_bytes(data.replace(b"seed = 1", b"seed = %d" % nth))


def test_the_games_are_not_all_held_in_memory(diaz, home, monkeypatch):
    def held():
        gc.collect()
        return len([each for each in gc.get_objects() if type(each) is Game])

    def summary(*arguments, real=stats_command.Summary):
        if next(countdown) == 1:
            at_the_last.append(held())
        return real(*arguments)

    many(home, 40)
    before, countdown, at_the_last = held(), iter(range(40, 0, -1)), []
    monkeypatch.setattr(stats_command, "Summary", summary)
    assert len(record(diaz)["games"]) == 40
    assert at_the_last[0] - before <= 2


def test_starting_loads_only_the_latest_of_many_finished_games(diaz, home, monkeypatch):
    many(home, 40)
    loaded = []
    monkeypatch.setattr(game_file, "read", lambda path, real=game_file.read: loaded.append(path) or real(path))
    assert "New game" in diaz().text
    assert len(loaded) == 1


def test_the_progress_bar_waits_and_needs_a_terminal(monkeypatch):
    def drawn(patience, is_terminal):
        stderr = io.StringIO()
        stderr.isatty = lambda: is_terminal
        monkeypatch.setattr(sys, "stderr", stderr)
        monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
        assert list(progress.with_progress(range(5), 5, "Reading")) == [0, 1, 2, 3, 4]
        return "Reading" in stderr.getvalue()

    monkeypatch.setenv("TERM", "xterm")
    assert (drawn(-1, True), drawn(-1, False), drawn(3600, True)) == (True, False, False)


def test_stats_count_wins_and_mark_house_rules(diaz):
    diaz(script=WIN)
    diaz("--rules", "harder", script=LOSS)
    diaz(script="Your turn > note hello")
    text = diaz("stats").text
    assert "You have won 1 of 2 finished games (50%)" in text
    assert "Martial Law 1" in text
    assert text.count("(house rules)") == 1
