"""Puts the questions of a procedure to an answerer, and to the player whatever that leaves."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from diaz_assist.core.model.questions import Asking, Question, Reply
from diaz_assist.dialogue.prompts import Prompt, prompt_for

T = TypeVar("T")
Answerer = Callable[[Question[Any]], Reply | None]
"""Gives a way to the answer, or None to have the question put to the player as it is."""
Prompting = Generator[Prompt, Any, T]


def prompting(procedure: Asking[T], answerer: Answerer, clause: str = "") -> Prompting[T]:
    """Run `procedure`. The prompts of a dialogue get the help of the question that began it, `clause`."""
    answer = None
    while True:
        try:
            question = procedure.send(answer)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if reply := answerer(question):
            answer = yield from prompting(reply.dialogue, answerer, clause or question.clause)
        else:
            answer = yield prompt_for(question, clause)


def unprompted(procedure: Asking[T], answerer: Answerer) -> T:
    """Run `procedure` with an answerer that knows everything."""
    try:
        prompt = next(prompting(procedure, answerer))
    except StopIteration as stop:
        result: T = stop.value
        return result
    raise LookupError(f"nothing answers {prompt.question!r}")
