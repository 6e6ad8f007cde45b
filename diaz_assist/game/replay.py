"""Runs a procedure on the answers given so far. Back, resume and redo are all this one replay."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from diaz_assist.answerers.answering import Prompting
from diaz_assist.answerers.prompts import Answer, Prompt, WrongKeys
from diaz_assist.model.context import Context
from diaz_assist.model.events import Event
from diaz_assist.model.table import Table


class Answered(NamedTuple):
    prompt: Prompt
    answer: Answer


class Progress(NamedTuple):
    """How far the answers reach. `trail` has them among the events, in order."""

    trail: list[Event | Answered]
    table: Table
    prompt: Prompt | None  # None once the procedure has finished
    result: Any = None

    @property
    def events(self) -> list[Event]:
        return [item for item in self.trail if not isinstance(item, Answered)]


class OutOfStep(Exception):
    """Stored answers do not fit the questions, as when another release asked differently."""


def entry(prompt: Prompt, keys: str) -> str:
    """An answer as it is stored."""
    return f"{prompt.topic}={keys}"


def replay(procedure: Prompting[Any], game: Context, entries: Iterable[str]) -> Progress:
    trail: list[Event | Answered] = []
    waiting, told, value = iter(entries), 0, None
    while True:
        prompt, result = None, None
        try:
            prompt = procedure.send(value)
        except StopIteration as stop:
            result = stop.value
        trail += game.events[told:]
        told = len(game.events)
        if (stored := next(waiting, None)) is None:
            return Progress(trail, game.table, prompt, result)
        topic, _, keys = stored.partition("=")
        if prompt is None or prompt.topic != topic:
            raise OutOfStep
        try:
            answer = prompt.read(keys)
        except WrongKeys as error:
            raise OutOfStep from error
        trail.append(Answered(prompt, answer))
        value = answer.value
