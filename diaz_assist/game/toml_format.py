"""A game as TOML text, and back."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import tomli_w
from pydantic import StrictBool, StrictInt, ValidationError

from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.core.rulebook.record import Count, Record
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.dialogue.prompts import Answer
from diaz_assist.errors import BadInput, NewerFormat
from diaz_assist.files import toml_files
from diaz_assist.game.game import Game, PutAside, Step
from diaz_assist.game.older_formats import LAST_WITH_TYPED_LINES, migrated
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace

FORMAT = 5
YEARS = range(2, 9999)  # in the first and the last, a change of time zone can overflow
HEADING = "# A solo game of Pax Porfiriana, kept by diaz-assist. To change a name, use fix in the game.\n"


class _Undone(Step):
    answers: tuple[str, ...] = ()  # type: ignore[assignment]


class _Resume(Record):
    """What was answered, each answer as one line of JSON. The game's state never depends on this table."""

    answers: tuple[str, ...] = ()
    earlier_answers: tuple[str, ...] = ()  # one entry for each finished step
    own_rolls: dict[str, Count] = {}
    undone: tuple[_Undone, ...] = ()
    typed_before: tuple[str, ...] = ()


class _End(Record):
    events: Count
    complete: Literal[True]


class _Document(Record):
    format: StrictInt
    started: datetime
    last_played: datetime | None = None
    seconds_played: Count = 0
    result: str
    put_aside: PutAside | None = None
    id: str = ""
    most_steps: Count = 0
    seed: StrictInt
    own_dice: StrictBool
    house_rules: StrictBool
    pace: Pace | None = None
    rules: Switches
    step: tuple[Step, ...] = ()
    resume: _Resume
    end: _End


def _plain(step: Step) -> dict[str, Any]:
    events = [{"event": each.event} | each.model_dump(mode="json", exclude_defaults=True) for each in step.events]
    return {"turn": step.turn, "title": step.title, "events": events}


def _as_json(answers: tuple[Answer, ...]) -> list[str]:
    return [answer.model_dump_json(exclude_defaults=True) for answer in answers]


def _answers(lines: Iterable[str]) -> tuple[Answer, ...]:
    """Damaged ones cost only their step, which starts over since they answer no question."""
    try:
        return tuple(map(Answer.model_validate_json, lines))
    except ValidationError:
        return (Answer(question="", told=Told()),)


class _StepText:
    """One step, as each part of the file has it."""

    def __init__(self, step: Step) -> None:
        self.step = step

    @cached_property
    def finished(self) -> str:
        # As a list of one, a short step would be written inline, and so land inside the table before it.
        return tomli_w.dumps({"step": _plain(self.step)}).replace("[step]", "[[step]]", 1)

    @cached_property
    def earlier_answers(self) -> str:
        entry = tomli_w.dumps({"entry": "\n".join(_as_json(self.step.answers))})
        return f"    {entry.removeprefix('entry = ').rstrip()},\n"

    @cached_property
    def undone(self) -> str:
        table = _plain(self.step) | {"answers": _as_json(self.step.answers)}
        return tomli_w.dumps({"resume": {"undone": table}}).replace("[resume.undone]", "[[resume.undone]]", 1)


class Writer:
    """Keeps the text of each step, since writing them all again would be most of the wait after a key."""

    def __init__(self) -> None:
        self._texts: dict[int, _StepText] = {}  # by the step's id()

    def dump(self, game: Game) -> bytes:
        head = {
            "format": FORMAT,
            "started": game.started,
            **({"last_played": game.last_played, "seconds_played": game.seconds_played} if game.last_played else {}),
            "result": game.result,
            **({"put_aside": game.put_aside.value} if game.put_aside else {}),
            **({"id": game.id} if game.id else {}),
            **({"most_steps": game.reach} if game.reach > len(game.steps) else {}),
            "seed": game.seed,
            "own_dice": game.own_dice,
            "house_rules": game.house_rules,
            **({"pace": game.chosen_pace.value} if game.chosen_pace else {}),
            "rules": game.rules.model_dump(),
        }
        resume = {
            "answers": _as_json(game.answers),
            **({"typed_before": game.typed_before} if game.typed_before else {}),
        }
        end = {"events": sum(len(step.events) for step in game.steps), "complete": True}
        self._texts = {id(step): self._texts.get(id(step)) or _StepText(step) for step in (*game.steps, *game.undone)}
        finished = [self._texts[id(step)] for step in game.steps]
        earlier_answers = "".join(text.earlier_answers for text in finished)
        parts = [
            HEADING + tomli_w.dumps(head),
            *(text.finished for text in finished),
            f"{tomli_w.dumps({'resume': resume})}earlier_answers = [\n{earlier_answers}]\n",
            tomli_w.dumps({"resume": {"own_rolls": game.own_rolls}}),
            *(self._texts[id(step)].undone for step in game.undone),
            # Last in the file, and ending in `true`, so that a file that is cut short anywhere is refused.
            tomli_w.dumps({"end": end}),
        ]
        return "\n".join(parts).encode()


def load(path: Path, data: bytes) -> Game:
    document = toml_files.parse(path, data)
    version = document.get("format")
    if not document:
        raise BadInput(f"{path}: is empty or cut short")
    if type(version) is not int or version < 1:
        raise BadInput(f"{path}: is not a diaz-assist game: it does not start with format = {FORMAT}")
    if version > FORMAT:
        raise NewerFormat(path, version)
    if not isinstance(end := document.get("end"), dict) or "complete" not in end:
        raise BadInput(f"{path}: is cut short or is not a game: its closing [end] table is missing")
    saved = toml_files.validate(path, _Document, migrated(document) if version <= LAST_WITH_TYPED_LINES else document)
    if saved.end.events != (found := sum(len(step.events) for step in saved.step)):
        raise BadInput(f"{path}: is damaged: it should hold {saved.end.events} events but has {found}")
    for key, time in (("started", saved.started), ("last_played", saved.last_played)):
        if time and time.year not in YEARS:
            raise BadInput(f"{path}: is damaged: {key} cannot be in the year {time.year}")
    if not all(step.title for step in saved.step):
        raise BadInput(f"{path}: is damaged: one of its steps has no title")
    try:
        return _game(saved)
    except Impossible as error:
        raise BadInput(f"{path}: is damaged: {error}") from error
    except KeyError as error:
        raise BadInput(f"{path}: is damaged: an event refers to card {error}, which is not in play") from error
    except ValidationError as error:
        bad = error.errors()[0]
        raise BadInput(f"{path}: is damaged: a change to a card's {bad['loc'][0]}: {bad['msg']}") from error


def _can_be_rolled(place: str, total: int) -> bool:
    """Any other own roll is forgotten, and so asked for again."""
    dice = 2 if place.startswith(ROWS) else 1
    return dice <= total <= 6 * dice


def _game(saved: _Document) -> Game:
    earlier = iter(saved.resume.earlier_answers)
    return Game(
        started=saved.started,
        seed=saved.seed,
        rules=saved.rules,
        own_dice=saved.own_dice,
        house_rules=saved.house_rules or saved.rules != standard(),
        steps=[
            step.model_copy(update={"answers": _answers(filter(None, next(earlier, "").split("\n")))})
            for step in saved.step
        ],
        typed_before=saved.resume.typed_before,
        answers=_answers(saved.resume.answers),
        undone=[Step.model_validate(vars(step) | {"answers": _answers(step.answers)}) for step in saved.resume.undone],
        last_played=saved.last_played,
        seconds_played=saved.seconds_played,
        put_aside=saved.put_aside,
        id=saved.id,
        most_steps=saved.most_steps,
        chosen_pace=saved.pace,
        own_rolls={place: total for place, total in saved.resume.own_rolls.items() if _can_be_rolled(place, total)},
    )
