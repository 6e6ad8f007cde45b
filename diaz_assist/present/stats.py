"""The player's record. Its shape is the JSON of `diaz stats`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from diaz_assist.game.game import Game
from diaz_assist.model.terms import Regime


def record(games: Iterable[tuple[Path, Game]]) -> dict[str, Any]:
    rows = [
        {
            "date": game.started.date().isoformat(),
            "turns": game.table.turn,
            "result": game.result,
            "regime": game.table.regime.value,
            "house_rules": game.house_rules,
            "file": str(path),
        }
        for path, game in sorted(games, key=lambda entry: (entry[1].started.replace(tzinfo=None), entry[0]))
    ]
    wins = [row["regime"] for row in rows if row["result"] == "won"]
    finished = len([row for row in rows if row["result"] != "unfinished"])
    return {
        "games": rows,
        "finished": finished,
        "wins": len(wins),
        "win_rate": len(wins) / finished if finished else None,
        "wins_by_regime": {regime.value: wins.count(regime) for regime in Regime},
    }
