"""The player's record. The public attributes of these classes are the keys of `diaz stats --json`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path

from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.files import house_rules
from diaz_assist.game.game import ENDINGS, PutAside
from diaz_assist.game.outline import Outline
from diaz_assist.text import folded


class Summary:
    """One row of the record."""

    def __init__(self, path: Path, game: Outline, copies: Iterable[Path]) -> None:
        self.date = game.started.date().isoformat()
        self.turns = game.turn
        self.result = game.result
        self.regime = game.regime
        self.house_rules = game.house_rules
        self.file = str(path)
        self.ending = game.ending
        self.level = game.level
        self.best_margin = game.best_margin
        self.seconds_played = game.seconds_played or None
        self.hacendado = game.hacendado or None
        self.copies = [str(each) for each in copies]
        self._started = game.started.replace(tzinfo=None)
        self._ended = (game.last_played or game.started).timestamp()


class Score:
    def __init__(self, games: Sequence[Summary]) -> None:
        results = [game.result for game in games if game.result != "unfinished"]
        self.finished, self.wins = len(results), results.count("won")
        self.win_rate = self.wins / self.finished if results else None


class Hacendado(Score):
    def __init__(self, games: Sequence[Summary]) -> None:
        self.name = games[0].hacendado
        super().__init__(games)


class Totals(Score):
    """`games` are in the order in which they ended, which a streak follows."""

    def __init__(self, games: Sequence[Summary]) -> None:
        super().__init__(games)
        finished = [game for game in games if game.result != "unfinished"]
        won_under = [game.regime for game in finished if game.result == "won"]
        endings = [game.ending for game in games]
        runs = [(result, len(list(run))) for result, run in groupby(game.result for game in finished)]
        by_hacendado = _grouped(finished, lambda game: folded(game.hacendado or "") or game.hacendado)
        self.wins_by_regime = {regime: won_under.count(regime) for regime in Regime}
        self.endings = {str(ending): endings.count(ending) for ending in (*ENDINGS.values(), *PutAside)}
        self.seconds_played = sum(game.seconds_played or 0 for game in games)
        self.streak = {"result": runs[-1][0], "games": runs[-1][1]} if runs else None
        self.longest_winning_streak = max((length for result, length in runs if result == "won"), default=0)
        self.hacendados = [Hacendado(each) for each in sorted(by_hacendado, key=len, reverse=True) if each[0].hacendado]


class Level(Totals):
    def __init__(self, games: Sequence[Summary]) -> None:
        self.level = games[0].level
        super().__init__(games)


class Stats(Totals):
    def __init__(self, games: Iterable[Summary]) -> None:
        self.games = sorted(games, key=lambda game: (game._started, Path(game.file)))
        super().__init__(by_end := sorted(self.games, key=lambda game: game._ended))
        self.levels = sorted(map(Level, _grouped(by_end, lambda game: game.level)), key=_place)


def public_attributes(part: object) -> dict[str, object]:
    return {name: value for name, value in vars(part).items() if not name.startswith("_")}


def _place(level: Level) -> int:
    named = (house_rules.STANDARD, *house_rules.LEVELS)
    return named.index(level.level) if level.level in named else len(named)


def _grouped(games: Iterable[Summary], key: Callable[[Summary], object]) -> list[list[Summary]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return list(groups.values())
