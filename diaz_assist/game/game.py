"""A game in memory: its finished steps, the step in progress, and back, undo and redo."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from functools import reduce
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Event, Learnt
from diaz_assist.core.model.invariants import check_change, checked_fold
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.record import Count, Record
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Side
from diaz_assist.dialogue.menu import next_step
from diaz_assist.dialogue.prompts import Answer, Prompt, before_the_last
from diaz_assist.game.replay import Answered, Progress, advance, replay
from diaz_assist.pace import Pace

RESULTS = {None: "unfinished", Side.YOU: "won", Side.DIAZ: "lost"}
ENDINGS = {Side.YOU: "toppled", Side.DIAZ: "outlasted"}


class PutAside(StrEnum):
    """How the player left a game that was not played out. It can be taken up again."""

    CONCEDED = auto()
    ABANDONED = auto()


class Step(Record):
    """One move, as undo takes it back. It has no title if back or undo left it unfinished."""

    turn: Count = 0
    title: str = ""
    events: tuple[Annotated[Event, Field(discriminator="event")], ...] = ()
    answers: tuple[Answer, ...] = ()  # only for going back into it


def fold(table: Table, events: Sequence[Event]) -> Table:
    return reduce(Table.after, events, table)


@dataclass
class Game:
    started: datetime
    seed: int
    rules: Switches
    own_dice: bool = False  # at the start; the table says how it is now
    house_rules: bool = False
    steps: list[Step] = field(default_factory=list)
    answers: tuple[Answer, ...] = ()  # of the step in progress
    typed_before: tuple[str, ...] = ()  # the lines of a step that an older release left unfinished, to show
    undone: list[Step] = field(default_factory=list)  # the next to redo is last
    own_rolls: dict[str, int] = field(default_factory=dict)  # kept through undo, so that the same roll can be offered
    chosen_pace: Pace | None = None  # what the player last asked for on a terminal
    last_played: datetime | None = None
    seconds_played: int = 0
    put_aside: PutAside | None = None
    id: str = ""  # shared only by copies of this game; empty in format 1
    most_steps: int = field(default=0, compare=False)  # before any undo
    progress: Progress = field(init=False, compare=False)
    asked_again: bool = field(init=False, compare=False)  # the stored answers did not fit

    def __post_init__(self) -> None:
        self._tables = [Table(own_dice=self.own_dice)]
        for step in self.steps:
            self._tables.append(checked_fold(self._tables[-1], step.events))
        # Damage among the undone steps must show now, not at a later redo.
        reduce(checked_fold, (step.events for step in reversed(self.undone)), self._tables[-1])
        self._resume(self.answers)

    @property
    def table(self) -> Table:
        return self.progress.table

    @property
    def step_start(self) -> Table:
        return self._tables[-1]

    @property
    def prompt(self) -> Prompt:
        assert self.progress.prompt
        return self.progress.prompt

    @property
    def result(self) -> str:
        conceded_to = Side.DIAZ if self.put_aside is PutAside.CONCEDED else None
        return RESULTS[self.table.winner or conceded_to]

    @property
    def ending(self) -> str | None:
        """How it ended, or None while it goes on."""
        return ENDINGS[self.table.winner] if self.table.winner else self.put_aside

    @property
    def is_untouched(self) -> bool:
        """Whether it was only opened, and has nothing but its setup."""
        return not (self.answers or self.typed_before or self.undone or self.steps[1:] or self.put_aside)

    @property
    def reach(self) -> int:
        """The most steps that it has ever had. Undo does not lower this, or an old copy would look further on."""
        return max(self.most_steps, len(self.steps))

    def snapshot(self) -> "Game":
        """A copy that further play leaves as it is."""
        twin = copy(self)
        twin.steps, twin.undone, twin._tables = self.steps[:], self.undone[:], self._tables[:]
        twin.own_rolls = dict(self.own_rolls)
        return twin

    def chapters(self) -> Iterator[tuple[Table, Step]]:
        """Each step with the table before it, the one in progress included."""
        yield from zip(self._tables, self.steps, strict=False)
        if events := self.progress.events:
            yield (self.step_start, Step(turn=self.step_start.turn, title=Move.UNFINISHED, events=tuple(events)))

    def lessons(self) -> list[Learnt]:
        """All that this game has taught the deck."""
        return [event for _, step in self.chapters() for event in step.events if isinstance(event, Learnt)]

    def look_ahead(self, answer: Answer) -> Progress:
        """Raises `Refusal` exactly when `take` would."""
        return advance(self._replay, self.progress, answer)

    def take(self, answer: Answer) -> list[Event | Answered]:
        """Returns the answer and all that follows from it. A wrong one raises `Refusal` and changes nothing."""
        progress = self.look_ahead(answer)
        news = progress.trail[len(self.progress.trail) :]
        self.own_rolls, self.typed_before = progress.game.own_rolls, ()
        if progress.prompt:
            self.answers, self.progress, self.asked_again = progress.answers, progress, False
            self._forget_undone(progress.answers)
        else:
            # Even a step that changed nothing is kept, so that undo takes back the last thing entered.
            turn = self.step_start.turn
            self._push(Step(turn=turn, title=progress.result, events=tuple(progress.events), answers=progress.answers))
            self._forget_undone(progress.answers, self.steps[-1])
            self._resume(())
        return news

    def _forget_undone(self, answers: tuple[Answer, ...], finished: Step | None = None) -> None:
        """An undone step can be redone until the player has played it again, or has played something else."""
        undone = self.undone
        while undone and not undone[-1].title and answers[: len(undone[-1].answers)] == undone[-1].answers:
            undone.pop()
        if not undone:
            return
        is_on_the_same_way = undone[-1].answers[: len(answers)] == answers
        has_only_opened_a_move = len(answers) == 1
        if finished and undone[-1].events == finished.events:
            undone.pop()
        elif finished or not (is_on_the_same_way or has_only_opened_a_move):
            undone.clear()

    @property
    def can_go_back(self) -> bool:
        return bool(self.answers or self.steps[1:])  # the setup asks nothing

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def back(self) -> None:
        answers = self._set_aside().answers
        if self._replay_stored(answers):  # the last is checked too, since it is given back to the player
            self._resume(before_the_last(answers))
        else:
            self._resume(())
            self.asked_again = True

    def steps_since(self, turn: int) -> int:
        """How many undos lead back to the start of `turn`."""
        return bool(self.answers) + len(list(takewhile(lambda step: step.turn >= turn, reversed(self.steps[1:]))))

    def undo(self) -> None:
        self._set_aside()
        self._resume(())

    def redo(self) -> None:
        step = self.undone.pop()
        if step.title:
            self._push(step)
        self._resume(() if step.title else step.answers)

    def _set_aside(self) -> Step:
        self.typed_before = ()
        if self.answers:
            self.undone.append(Step(answers=self.answers))
        else:
            self.most_steps = self.reach
            self.undone.append(self.steps.pop())
            self._tables.pop()
        return self.undone[-1]

    def _push(self, step: Step) -> None:
        self.steps.append(step)
        self._tables.append(fold(self.step_start, step.events))

    def _replay(self, answers: Sequence[Answer]) -> Progress:
        table = self.step_start
        context = Context(table, self.rules, None if table.own_dice else self.seed, dict(self.own_rolls))
        return replay(next_step, context, answers)

    def _resume(self, answers: tuple[Answer, ...]) -> None:
        if not self.steps:
            setup = self._replay(())
            self._push(self.undone.pop() if self.undone else Step(title=setup.result, events=tuple(setup.events)))
        stored = self._replay_stored(answers) if answers else None
        progress = stored if stored and stored.prompt else None  # answers in mid-step cannot finish it
        self.asked_again = bool(answers) and not progress
        self.progress = progress or self._replay(())
        self.answers = self.progress.answers

    def _replay_stored(self, answers: tuple[Answer, ...]) -> Progress | None:
        """None unless each is an answer that its question could have had. A file may have been edited by hand."""
        try:
            progress = self._replay(answers)
            check_change(self.step_start, progress.table)
            has_readings = all(each.reading for each in progress.trail if isinstance(each, Answered))
        except Exception:  # an answer that no question offers can break a rule in any way
            return None
        return progress if has_readings else None
