"""Finds questions where no other answer would have changed an order or the tracked state."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import Any

from diaz_assist.answerers.answering import Prompting
from diaz_assist.answerers.prompts import Form, Prompt
from diaz_assist.model.context import Context
from diaz_assist.model.events import Ordered
from diaz_assist.model.table import Table

Start = Callable[[], tuple[Context, Prompting[Any]]]
Asked = Sequence[tuple[Prompt, str]]
TRIES = 4  # ways of answering the questions that only the other branch asks
LONGEST_BRANCH = 150


def _candidates(prompt: Prompt) -> list[str]:
    if prompt.form is Form.TEXT:
        return ["a name", "another"]
    if prompt.form in (Form.COUNT, Form.NUMBER):
        return ["0", "1", "2", "9", "99"]
    return [option.key for option in reversed(prompt.options)]


def _as_before(prompt: Prompt, later: list[tuple[Prompt, str]]) -> str | None:
    """The real game's answer, if it asked this very question too."""
    for place, (old, keys) in enumerate(later):
        if _on_screen(old) == _on_screen(prompt):
            del later[place]
            return keys
    return None


def _on_screen(prompt: Prompt) -> object:
    return prompt.topic, prompt.text, [option.key for option in prompt.options]


def _outcome(start: Start, asked: Asked, fork: int = -1, other: str = "", attempt: int = 0) -> object:
    """The orders given and the states passed through, when one question is answered differently."""
    context, procedure = start()
    table, later = context.table, list(asked[fork + 1 :])
    try:
        prompt = next(procedure)
        for place in range(LONGEST_BRANCH):
            keys = other if place == fork else asked[place][1] if place < fork else _as_before(prompt, later)
            if keys is None:
                candidates = _candidates(prompt)
                keys = candidates[attempt % len(candidates)]
            prompt = procedure.send(prompt.read(keys).value)
    except StopIteration:
        states = [state for state, _ in groupby(accumulate(context.events, Table.after, initial=table))]
        return [event.text for event in context.events if isinstance(event, Ordered)], states
    return None  # a branch that did not finish proves nothing


def needless(start: Start, asked: Asked) -> list[Prompt]:
    real = _outcome(start, asked)
    return [
        prompt
        for place, (prompt, keys) in enumerate(asked)
        if all(
            _outcome(start, asked, place, other, attempt) in (real, None)
            for attempt in range(TRIES)
            for other in _candidates(prompt)
            if other != keys
        )
    ]
