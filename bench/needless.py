"""Finds questions where no other answer would have changed an order or the tracked state."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import Any

from diaz_assist.bot.play import Asking, Play
from diaz_assist.model.events import Order
from diaz_assist.model.questions import Form, Question
from diaz_assist.model.table import Table

Start = Callable[[], tuple[Play, Asking[Any]]]
Asked = Sequence[tuple[Question, str]]
TRIES = 4  # ways of answering the questions that only the other branch asks
LONGEST_BRANCH = 150


def _candidates(question: Question) -> list[str]:
    if question.form is Form.TEXT:
        return ["a name", "another"]
    if question.form in (Form.COUNT, Form.NUMBER):
        return ["0", "1", "2", "9", "99"]
    return [option.key for option in reversed(question.options)]


def _as_before(question: Question, later: list[tuple[Question, str]]) -> str | None:
    """The real game's answer, if it asked this very question too."""
    for place, (old, keys) in enumerate(later):
        if _on_screen(old) == _on_screen(question):
            del later[place]
            return keys
    return None


def _on_screen(question: Question) -> object:
    return question.topic, question.text, [option.key for option in question.options]


def _outcome(start: Start, asked: Asked, fork: int = -1, other: str = "", attempt: int = 0) -> object:
    """The orders given and the states passed through, when one question is answered differently."""
    play, procedure = start()
    table, later = play.table, list(asked[fork + 1 :])
    try:
        question = next(procedure)
        for place in range(LONGEST_BRANCH):
            keys = other if place == fork else asked[place][1] if place < fork else _as_before(question, later)
            if keys is None:
                candidates = _candidates(question)
                keys = candidates[attempt % len(candidates)]
            question = procedure.send(question.read(keys).value)
    except StopIteration:
        states = [state for state, _ in groupby(accumulate(play.events, Table.after, initial=table))]
        return [event.text for event in play.events if isinstance(event, Order)], states
    return None  # a branch that did not finish proves nothing


def needless(start: Start, asked: Asked) -> list[Question]:
    real = _outcome(start, asked)
    return [
        question
        for place, (question, keys) in enumerate(asked)
        if all(
            _outcome(start, asked, place, other, attempt) in (real, None)
            for attempt in range(TRIES)
            for other in _candidates(question)
            if other != keys
        )
    ]
