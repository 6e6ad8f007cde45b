"""The player's record. Its shape is the JSON of `diaz stats`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypedDict

from diaz_assist.core.model.events import Toppling
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.files import house_rules
from diaz_assist.game.game import ENDINGS, Game, PutAside
from diaz_assist.text import folded


class GameRow(TypedDict):
    date: str
    turns: int
    result: str
    regime: Regime
    house_rules: bool
    file: str
    ending: str | None
    level: str
    best_margin: int | None
    seconds_played: int | None
    hacendado: str | None
    copies: list[str]


class Score(TypedDict):
    finished: int
    wins: int
    win_rate: float | None


class Hacendado(Score):
    name: str | None


class Streak(TypedDict):
    result: str
    games: int


class Totals(Score):
    wins_by_regime: dict[Regime, int]
    endings: dict[str, int]
    seconds_played: int
    streak: Streak | None
    longest_winning_streak: int
    hacendados: list[Hacendado]


class Level(Totals):
    level: str


class Stats(Totals):
    games: list[GameRow]
    levels: list[Level]


class Summary(NamedTuple):
    """All that the record needs of a game, so that the game itself need not stay in memory."""

    started: datetime
    ended: float
    row: GameRow


def _best_margin(game: Game) -> int | None:
    """Your total less his in your best Toppling, if you tried one. You win with a margin of 1 or more."""
    events = (event for _, step in game.chapters() for event in step.events)
    return max((event.yours - event.tripartite for event in events if isinstance(event, Toppling)), default=None)


def summary(path: Path, game: Game, copies: Iterable[Path] = ()) -> Summary:
    row: GameRow = {
        "date": game.started.date().isoformat(),
        "turns": game.table.turn,
        "result": game.result,
        "regime": game.table.regime,
        "house_rules": game.house_rules,
        "file": str(path),
        "ending": game.ending,
        "level": house_rules.level_of(game.rules),
        "best_margin": _best_margin(game),
        "seconds_played": game.seconds_played or None,
        "hacendado": game.table.hacendado or None,
        "copies": [str(each) for each in copies],
    }
    return Summary(game.started.replace(tzinfo=None), (game.last_played or game.started).timestamp(), row)


def record(summaries: Iterable[Summary]) -> Stats:
    by_start = sorted(summaries, key=lambda each: (each.started, Path(each.row["file"])))
    # A streak follows the order in which the games were finished.
    rows = [each.row for each in sorted(by_start, key=lambda each: each.ended)]
    levels = sorted(_grouped(rows, lambda row: row["level"]), key=lambda group: _place(group[0]["level"]))
    return {
        "games": [each.row for each in by_start],
        **_totals(rows),
        "levels": [{"level": group[0]["level"], **_totals(group)} for group in levels],
    }


def _place(level: str) -> int:
    named = (house_rules.STANDARD, *house_rules.LEVELS)
    return named.index(level) if level in named else len(named)


def _grouped(rows: Iterable[GameRow], key: Callable[[GameRow], object]) -> list[list[GameRow]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return list(groups.values())


def _score(finished: Sequence[GameRow]) -> Score:
    wins = len([row for row in finished if row["result"] == "won"])
    return {"finished": len(finished), "wins": wins, "win_rate": wins / len(finished) if finished else None}


def _totals(rows: Sequence[GameRow]) -> Totals:
    finished = [row for row in rows if row["result"] != "unfinished"]
    won_under = [row["regime"] for row in finished if row["result"] == "won"]
    endings = [row["ending"] for row in rows]
    runs = [(result, len(list(run))) for result, run in groupby(row["result"] for row in finished)]
    named = [row for row in finished if row["hacendado"]]
    hacendados = _grouped(named, lambda row: folded(row["hacendado"] or "") or row["hacendado"])
    return {
        **_score(finished),
        "wins_by_regime": {regime: won_under.count(regime) for regime in Regime},
        "endings": {str(ending): endings.count(ending) for ending in (*ENDINGS.values(), *PutAside)},
        "seconds_played": sum(row["seconds_played"] or 0 for row in rows),
        "streak": {"result": runs[-1][0], "games": runs[-1][1]} if runs else None,
        "longest_winning_streak": max((games for result, games in runs if result == "won"), default=0),
        "hacendados": [
            {"name": group[0]["hacendado"], **_score(group)} for group in sorted(hacendados, key=len, reverse=True)
        ],
    }
