"""Runs a procedure on the answers given so far. Back, resume and redo are all this one replay."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import faults
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Event
from diaz_assist.core.model.invariants import Impossible, check_change
from diaz_assist.core.model.table import Table
from diaz_assist.dialogue.answering import Prompting
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.reader import Answer, Dialect, Line, Offer
from diaz_assist.language.refusals import NotHere, Refusal


class Answered(NamedTuple):
    prompt: Prompt
    answer: Answer


class Progress(NamedTuple):
    """How far the answers reach. `trail` has them among the events, in order."""

    answers: tuple[str, ...]  # as they are stored
    trail: list[Event | Answered]
    table: Table
    prompt: Prompt | None  # None once the procedure has finished
    result: Any = None

    @property
    def events(self) -> list[Event]:
        return [item for item in self.trail if not isinstance(item, Answered)]


class OutOfStep(Exception):
    """Stored answers do not fit the questions, as when another release asked differently."""


Replay = Callable[[tuple[str, ...]], Progress]


def _stored(prompt: Prompt, answer: Answer, line: Line) -> str:
    """An answer as the game's file holds it: `topic=keys` or `topic:words`.

    Each card that was looked up follows after a tab, so that the game replays without the deck.
    """
    faces = (face.model_dump_json(exclude_defaults=True) for face in line.consulted.values())
    return "\t".join([f"{prompt.topic}{':' if answer.in_words else '='}{answer.text}", *faces])


def _read_stored(prompt: Prompt | None, stored: str) -> Answered:
    said, *faces = stored.split("\t")
    if not (prompt and (match := re.fullmatch(f"{prompt.topic}([=:])(.*)", said))):
        raise OutOfStep
    try:
        deck = {face.number: face for face in map(CardFace.model_validate_json, faces)}
        if any(any(faults(face)) for face in deck.values()):  # no release stored such a card, so it was edited in
            raise OutOfStep
        dialect = Dialect.STORED_KEYS if match[1] == "=" else Dialect.STORED_WORDS
        return Answered(prompt, prompt.grammar.read(Line(match[2], dialect, lambda: deck)))
    except (Refusal, ValidationError) as error:
        raise OutOfStep from error


def replay(procedure: Prompting[Any], game: Context, answers: tuple[str, ...]) -> Progress:
    trail: list[Event | Answered] = []
    waiting, told, value = iter(answers), 0, None
    while True:
        prompt, result = None, None
        try:
            prompt = procedure.send(value)
        except StopIteration as stop:
            result = stop.value
        trail += game.events[told:]
        told = len(game.events)
        if (stored := next(waiting, None)) is None:
            return Progress(answers, trail, game.table, prompt, result)
        trail.append(answered := _read_stored(prompt, stored))
        value = answered.answer.value


def _take_one(run: Replay, progress: Progress, line: Line) -> tuple[Progress, Line | None]:
    """The progress once `line` has answered one question, and the rest of the line if it goes on."""
    if not progress.prompt:
        raise NotHere.saying("nothing-follows", word=line.text.strip()[:40])
    answer = progress.prompt.grammar.read(line)
    try:
        after = run((*progress.answers, _stored(progress.prompt, answer, line)))
        check_change(progress.table, after.table)
    except Impossible as error:
        raise NotHere(str(error)) from error
    return after, answer.ahead


def advance(run: Replay, progress: Progress, line: Line) -> Progress:
    """The progress once `line` has answered all that it can. Nothing is changed, so this also serves to look ahead."""
    progress, rest = _take_one(run, progress, line)
    while rest and rest.text.strip():
        progress, rest = _take_one(run, progress, rest)
    return progress


def reading(before: Progress, after: Progress) -> str:
    """The answers between the two, in words. One that the next repeats is left out."""
    said = [item.answer.reading for item in after.trail[len(before.trail) :] if isinstance(item, Answered)]
    return " \N{RIGHTWARDS ARROW} ".join(
        one for one, other in zip(said, [*said[1:], ""], strict=True) if not other.startswith(one)
    )


def offers(run: Replay, progress: Progress, line: Line) -> Sequence[Offer]:
    """What can follow `line`, at the last question that it reaches."""
    while progress.prompt:
        grammar = progress.prompt.grammar
        try:
            if not (line.text.strip() and grammar.read(line).ahead):
                return grammar.offers(line.text)
            progress, rest = _take_one(run, progress, line)
        except Refusal:
            return grammar.offers(line.text)
        line = rest or line
    return ()
