"""Runs a dialogue on the answers given so far. Back, resume and redo are all this one replay, which reads no line."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Event
from diaz_assist.core.model.invariants import Impossible, check_change
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.model.table import Table
from diaz_assist.dialogue.prompts import Answer, Prompt, Prompting, ToThePlayer
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language.refusals import Refusal


class Answered(NamedTuple):
    prompt: Prompt
    answer: Answer

    @property
    def reading(self) -> str:
        return self.prompt.reading(self.answer)


class Progress(NamedTuple):
    """How far the answers reach. `trail` has them among the events, in order."""

    answers: tuple[Answer, ...]
    trail: list[Event | Answered]
    game: Context
    prompt: Prompt | None  # None once the procedure has finished
    result: Any = None

    @property
    def events(self) -> list[Event]:
        return self.game.events

    @property
    def latest(self) -> list[Event | Answered]:
        """All that has followed the last answer."""
        return list(takewhile(lambda each: not isinstance(each, Answered), reversed(self.trail)))[::-1]

    @property
    def table(self) -> Table:
        return self.game.table


def _prompts(talk: Dialogue, procedure: Asking[Any]) -> Prompting[Any]:
    """Run `procedure`, and stop only for what the dialogue must ask the player."""
    reply: object = None
    while True:
        try:
            question = procedure.send(reply)
        except StopIteration as stop:
            return stop.value
        if isinstance(question, ToThePlayer):
            given = yield question.prompt
            talk.deck |= {face.number: face for face in given.known}
            reply = given.told
        else:
            from diaz_assist.dialogue.answering import answer  # late: the first screen need not wait for the rules

            reply = yield from _prompts(talk, answer(talk, question))


def replay(procedure: Callable[[Dialogue], Asking[Any]], game: Context, answers: Sequence[Answer]) -> Progress:
    """Raises `LookupError` if an answer is to another question, as when a later release asks differently."""
    talk = Dialogue(game)
    prompts = _prompts(talk, procedure(talk))
    places: list[tuple[int, Answered]] = []
    prompt: Prompt | None
    try:
        prompt, result = next(prompts), None
        for answer in answers:
            if answer.question != prompt.topic:
                raise LookupError(answer.question)
            places.append((len(game.events), Answered(prompt, answer)))
            prompt = prompts.send(answer)
    except StopIteration as stop:
        prompt, result = None, stop.value
    if len(places) < len(answers):
        raise LookupError(answers[len(places)].question)
    trail: list[Event | Answered] = list(game.events)
    for place, answered in reversed(places):
        trail.insert(place, answered)
    return Progress(tuple(answers), trail, game, prompt, result)


def advance(replay_with: Callable[[Sequence[Answer]], Progress], progress: Progress, answer: Answer) -> Progress:
    """The progress after one more answer. Nothing is changed, so this also looks ahead. Raises `Refusal`."""
    try:
        after = replay_with((*progress.answers, answer))
        check_change(progress.table, after.table)
    except Impossible as error:
        raise Refusal(str(error)) from error
    return after
