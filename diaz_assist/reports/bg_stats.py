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
LONGEST = 644  # what a QR code of 85 modules holds, which is 89 columns on the screen
LONGEST_ROLE = 40


def link(game: Game) -> str:
    """If the link is too long, the comment is dropped, and then the Hacendado's name is shortened."""
    level = house_rules.level_of(game.rules)
    rules = {house_rules.STANDARD: ""} | {name: f", {name}" for name in house_rules.LEVELS}
    comment = f"Turn {game.table.turn}{rules.get(level, ', house rules')}"
    if game.put_aside:
        comment += f", {game.put_aside}"
    role = printable(game.table.hacendado or "")[:LONGEST_ROLE]
    links = (_link(game, comment, role), *(_link(game, "", role[:end]) for end in range(len(role), -1, -1)))
    return next((each for each in links if len(each) <= LONGEST), links[-1])


def _link(game: Game, comment: str, role: str) -> str:
    you = {"name": "Me", "sourcePlayerId": "me", "startPlayer": True, "winner": game.result == "won"}
    diaz = {"name": "Díaz", "sourcePlayerId": "diaz", "startPlayer": False, "winner": game.result == "lost"}
    play = {
        "sourceName": "diaz-assist",
        "sourcePlayId": game.id or f"{int(game.started.timestamp()):x}-{game.seed:x}",
        "playDate": f"{(game.last_played or game.started).astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": ceil(game.seconds_played / 60),
        "comments": comment,
        "game": {"name": GAME_NAME, "sourceGameId": "pax", "bggId": BGG_ID, "highestWins": True, "noPoints": True},
        "players": [you | {"role": role} if role else you, diaz],
    }
    # A query may hold : and , as they are, and escaping them would make the code a size larger.
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe=":,")
