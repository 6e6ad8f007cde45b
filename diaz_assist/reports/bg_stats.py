"""The link that adds a play to the BG Stats app."""

import json
from datetime import UTC
from math import ceil
from urllib.parse import quote

from diaz_assist.files import house_rules
from diaz_assist.game.game import Game
from diaz_assist.reports.log import BGG_ID, GAME_NAME
from diaz_assist.text import printable

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
LONGEST_ROLE = 40


def link(game: Game) -> str:
    """Every field is sent, even if empty, since the app on Android is reported to refuse a link that lacks one."""
    hacendado = printable(game.table.hacendado or "")[:LONGEST_ROLE]
    play = {
        "sourceName": "diaz-assist",
        "sourcePlayId": game.id or f"{int(game.started.timestamp()):x}-{game.seed:x}",
        "playDate": f"{(game.last_played or game.started).astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": ceil(game.seconds_played / 60),
        "location": "",
        "board": "",
        "comments": _comment(game),
        "game": {"name": GAME_NAME, "sourceGameId": "pax", "bggId": BGG_ID, "highestWins": True, "noPoints": True},
        "players": [
            {"name": "Me", "sourcePlayerId": "me", "startPlayer": True, "role": hacendado, **_place(game, "won")},
            {"name": "Díaz", "sourcePlayerId": "diaz", "startPlayer": False, "role": "", **_place(game, "lost")},
        ],
    }
    # A query may hold : and , as they are, and escaping them would make the QR code larger.
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe=":,")


def _comment(game: Game) -> str:
    level = house_rules.level_of(game.rules)
    rules = "" if level == house_rules.STANDARD else level if level in house_rules.LEVELS else "house rules"
    return ", ".join(filter(None, [f"Turn {game.table.turn}", rules, game.put_aside]))


def _place(game: Game, winning_result: str) -> dict[str, int]:
    """A game with no result has no ranks."""
    has_won = game.result == winning_result
    return {"winner": has_won, "rank": 0 if game.result == "unfinished" else 1 if has_won else 2, "score": 0}
