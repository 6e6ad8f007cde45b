"""The little that the lists and the record need of a game, so that the game itself need not be loaded again."""

import zlib
from datetime import datetime

from diaz_assist.core.model.events import Toppling
from diaz_assist.core.rulebook.record import Record
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.files import house_rules
from diaz_assist.game.game import Game, PutAside


class Outline(Record):
    started: datetime
    last_played: datetime | None
    seconds_played: int
    level: str
    house_rules: bool
    turn: int
    regime: Regime
    result: str
    ending: str | None
    put_aside: PutAside | None
    is_untouched: bool
    hacendado: str | None
    best_margin: int | None  # your total less his in your best Toppling, if you tried one
    # These tell whether two files hold one game, and which has got further.
    seed: int
    id: str
    step_checksums: tuple[int, ...]  # only for a game with no id
    reach: int
    answers: int

    @property
    def is_played_out(self) -> bool:
        return self.ending is not None and self.ending != self.put_aside


def outline_of(game: Game) -> Outline:
    topplings = (event for _, step in game.chapters() for event in step.events if isinstance(event, Toppling))
    return Outline(
        started=game.started,
        last_played=game.last_played,
        seconds_played=game.seconds_played,
        level=house_rules.level_of(game.rules),
        house_rules=game.house_rules,
        turn=game.table.turn,
        regime=game.table.regime,
        result=game.result,
        ending=game.ending,
        put_aside=game.put_aside,
        is_untouched=game.is_untouched,
        hacendado=game.table.hacendado,
        best_margin=max((each.yours - each.tripartite for each in topplings), default=None),
        seed=game.seed,
        id=game.id,
        step_checksums=() if game.id else _step_checksums(game),
        reach=game.reach,
        answers=len(game.answers),
    )


def _step_checksums(game: Game) -> tuple[int, ...]:
    return tuple(zlib.crc32(step.model_dump_json(include={"events"}).encode()) for step in game.steps)
