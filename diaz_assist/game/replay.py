"""Runs a procedure on the answers given so far. Back, resume and redo are all this one replay."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from diaz_assist.bot.play import Asking, Play
from diaz_assist.model.events import Event
from diaz_assist.model.questions import Answer, Question, WrongKeys
from diaz_assist.model.table import Table


class Answered(NamedTuple):
    question: Question
    answer: Answer


class Progress(NamedTuple):
    trail: list[Event | Answered]
    table: Table
    question: Question | None  # None once the procedure has finished
    result: Any = None

    @property
    def events(self) -> list[Event]:
        return [item for item in self.trail if not isinstance(item, Answered)]


class OutOfStep(Exception):
    """Stored answers do not fit the questions, as when another release asked differently."""


def entry(question: Question, keys: str) -> str:
    return f"{question.topic}={keys}"


def replay(procedure: Asking[Any], play: Play, entries: Iterable[str]) -> Progress:
    trail: list[Event | Answered] = []
    waiting, told, value = iter(entries), 0, None
    while True:
        question, result = None, None
        try:
            question = procedure.send(value)
        except StopIteration as stop:
            result = stop.value
        trail += play.events[told:]
        told = len(play.events)
        if (stored := next(waiting, None)) is None:
            return Progress(trail, play.table, question, result)
        topic, _, keys = stored.partition("=")
        if question is None or question.topic != topic:
            raise OutOfStep
        try:
            answer = question.read(keys)
        except WrongKeys as error:
            raise OutOfStep from error
        trail.append(Answered(question, answer))
        value = answer.value
