"""Natural lines are understood or else refused, and never misread."""

import re
from pathlib import Path

import pytest
import tomli

from diaz_assist.language.commands import command_in
from diaz_assist.language.reader import Dialect, Line
from diaz_assist.language.refusals import Refusal
from tests.support.script import quick_game

PHRASINGS = tomli.loads(Path(__file__).with_name("phrasings.toml").read_text(encoding="utf-8"))
TABLE = """
    Your turn > add Cananea 3 cubes, Yaqui Ranch 1 cube 1 unrest, partner Banker
    Your turn > done
    Top card > Granja: enterprise 1 loyalty
    Bottom card > Gazette: partner 1 outrage
    Your turn > done
    Top card > Esperanza: enterprise 1 command
    Bottom card > troop 1 command
    Can his Troop go on > cananea
    Your turn > unrest on Granja
"""


def facts(game, line):
    entry = game.prompt.grammar.read(Line(line, Dialect.TERMINAL)).value
    told = {name: set(value) if isinstance(value, tuple) else value for name, value in entry.face if value}
    return told | {"x": entry.x, "name": entry.face.name.lower()}


def move(game, line):
    """Its reading, without the words that are not needed and the types and districts, which no label gives."""
    reading = game.preview(Line(line, Dialect.TERMINAL))
    return re.sub(r" · (not needed:.*|Ranch|Mine|Plantation|Bank|Gun Store|in [^·;]*\w)", "", reading).lower()


def command(game, line):
    found = command_in(game.prompt.grammar, line)
    return found.word if found else move(game, line)


@pytest.mark.parametrize(
    ("sort", "start", "read"),
    [("cards", "Your turn > done", facts), ("moves", TABLE, move), ("commands", TABLE, command)],
)
def test_nine_in_ten_are_understood_and_none_is_misread(sort, start, read):
    game, understood = quick_game(start), 0
    for line, meaning in PHRASINGS[sort].items():
        try:
            taken_for = read(game, line)
        except Refusal:
            continue
        assert taken_for == read(game, meaning), line
        understood += 1
    assert understood >= 0.9 * len(PHRASINGS[sort])
