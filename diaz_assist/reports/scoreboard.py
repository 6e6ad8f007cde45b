"""The player's record, as `diaz stats` shows it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from diaz_assist.files.house_rules import STANDARD
from diaz_assist.game.game import PutAside
from diaz_assist.reports.game_list import file_name, level_mark
from diaz_assist.reports.log import duration
from diaz_assist.reports.stats import Score, Stats, Summary, Totals
from diaz_assist.text import counted
from diaz_assist.views.blocks import HEADING, LOUD, QUIET, Block, Paragraph, Picture, row

ENDINGS = {"toppled": "toppled him", "outlasted": "out of Topples", "conceded": "conceded", "abandoned": "abandoned"}
MARGIN = "Margin: your total less his in your best Toppling. A win takes +1."


def scoreboard(record: Stats) -> list[Block]:
    heading = row(_cells("Date", "Turns", "Result", "Margin", "Time", "File"), gap="  ")
    blocks: list[Block] = [Picture(drawn=(heading,), spoken=())]
    blocks += map(_game, record.games)
    if any(game.best_margin is not None for game in record.games):
        blocks.append(Paragraph(MARGIN, QUIET))
    for level in record.levels:
        games = [game for game in record.games if game.level == level.level]
        name = "Standard rules" if level.level == STANDARD else f"House rules: {level.level}"
        blocks += [Paragraph(), Paragraph(name, HEADING), *_level(level, games)]
    if len([level for level in record.levels if level.finished]) > 1:
        blocks += [Paragraph(), Paragraph("All levels together", HEADING), _rate(record)]
    return blocks


def _cells(date: str, turns: str, result: str, margin: str, time: str, *rest: str) -> list[str]:
    return [f"{date:<10}  {turns:>5}  {result:<10}", f"{margin:>6}  {time:>10}", *rest]


def _game(game: Summary) -> Block:
    result = game.ending if game.ending and game.ending in list(PutAside) else game.result
    margin = "-" if game.best_margin is None else f"{game.best_margin:+}".replace("+0", "0")
    time = duration(game.seconds_played) if game.seconds_played else "-"
    file = file_name(Path(game.file)), *level_mark(game.level)
    cells = _cells(game.date, str(game.turns), result, margin, time, *file)
    words = [result, counted(game.turns, "turn"), f"margin {margin}", time, *file]
    sentence = f"{game.date}: {', '.join(each for each in words if each not in ('-', 'margin -'))}"
    return Picture(drawn=(row(cells, gap="  "),), spoken=(sentence,))


def _rate(totals: Score) -> Paragraph:
    if not totals.finished:
        return Paragraph("No game is finished yet.", QUIET)
    finished = counted(totals.finished, "finished game")
    return Paragraph(f"You have won {totals.wins} of {finished} ({totals.win_rate:.0%}).", LOUD)


def _times(games: Sequence[Summary]) -> list[str]:
    seconds = {"finished": 0, "unfinished": 0}
    for game in games:
        seconds["unfinished" if game.result == "unfinished" else "finished"] += game.seconds_played or 0
    return [f"{duration(total)} in {state} games" for state, total in seconds.items() if total]


def _level(totals: Totals, games: Sequence[Summary]) -> Iterator[Block]:
    yield _rate(totals)
    streak = totals.streak
    facts = {
        "Endings": [f"{ENDINGS[ending]} {count}" for ending, count in totals.endings.items() if count],
        "Wins under": [f"{regime.label} {wins}" for regime, wins in totals.wins_by_regime.items() if wins],
        "Streak": [f"{streak['games']} {streak['result']} in a row"] if streak else [],
        "Best run": [counted(totals.longest_winning_streak, "win")] if totals.wins else [],
        "Hacendados": [f"{each.name}: won {each.wins} of {each.finished}" for each in totals.hacendados],
        "Time": _times(games),
    }
    yield from (row(pieces, lead=f"  {label:<12}") for label, pieces in facts.items() if pieces)
