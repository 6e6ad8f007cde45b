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

from diaz_assist.core.engine.steps import STORED_TITLES, next_step
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.dice import OwnRoll, RowTotals
from diaz_assist.core.model.events import Event, Learnt
from diaz_assist.core.model.invariants import Impossible, checked_fold
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.record import Count, Record
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Side
from diaz_assist.dialogue.answering import prompting
from diaz_assist.dialogue.by_pace import answerer_for, pace_of
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.game.replay import Answered, OutOfStep, Progress, advance, offers, reading, replay
from diaz_assist.language.reader import Line, Offer
from diaz_assist.language.refusals import Refusal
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
    answers: tuple[str, ...] = ()  # only for going back into it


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
    answers: tuple[str, ...] = ()  # of the step in progress
    undone: list[Step] = field(default_factory=list)  # the next to redo is last
    own_rolls: dict[str, int] = field(default_factory=dict)  # kept through undo, so that the same roll can be offered
    chosen_pace: Pace | None = None  # what the player last asked for on a terminal
    one_key: bool = False  # on a terminal, a key answers at once
    last_played: datetime | None = None
    seconds_played: int = 0
    put_aside: PutAside | None = None
    id: str = ""  # shared only by copies of this game; empty in format 1
    most_steps: int = field(default=0, compare=False)  # before any undo
    pace: Pace = field(default=Pace.GUIDED, compare=False)  # of the next step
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
        """Whether it was only opened. The quick pace sets a game up without any answer."""
        has_moves = self.answers or self.undone or self.steps[1:] or any(step.answers for step in self.steps)
        return not (has_moves or self.put_aside)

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
            yield (
                self.step_start,
                Step(turn=self.step_start.turn, title=STORED_TITLES["unfinished"], events=tuple(events)),
            )

    def lessons(self) -> list[Learnt]:
        """All that this game has taught the deck."""
        return [event for _, step in self.chapters() for event in step.events if isinstance(event, Learnt)]

    def _start_for(self, line: Line) -> Progress:
        """A whole step in one line is played at the quick pace, even from the guided pace's menu."""
        if self.pace is Pace.GUIDED and self.prompt.is_menu and not self.table.winner:
            try:
                self.prompt.grammar.read(line)
            except Refusal:
                return self._replay((), Pace.QUICK)
        return self.progress

    def preview(self, line: Line) -> str:
        """What `line` would be taken for. Raises `Refusal` exactly when `answer` would."""
        start = self._start_for(line)
        return reading(start, advance(self._replay, start, line))

    def offers(self, line: Line) -> Sequence[Offer]:
        is_whole_step = self.prompt.is_menu and line.text.strip() and not self.table.winner
        return offers(self._replay, self._replay((), Pace.QUICK) if is_whole_step else self.progress, line)

    def answer(self, line: Line | str) -> list[Event | Answered]:
        """Take a line, and return its answers and what follows. A wrong one raises `Refusal` and changes nothing."""
        line = Line(line) if isinstance(line, str) else line
        start = self._start_for(line)
        progress = advance(self._replay, start, line)
        news = progress.trail[len(start.trail) :]
        for item in news:
            match item:
                case Answered(prompt=Prompt(question=OwnRoll(place=place))):
                    self.own_rolls[place] = item.answer.value
                case Answered(prompt=Prompt(question=RowTotals(rolls=rolls))):
                    self.own_rolls.update(zip((roll.place for roll in rolls), item.answer.value, strict=True))
        if progress.prompt:
            self.answers, self.progress, self.asked_again = progress.answers, progress, False
            self._trim_redo(progress.answers)
        else:
            # Even a step that changed nothing is kept, so that undo takes back the last thing entered.
            step = Step(
                turn=self.step_start.turn,
                title=progress.result,
                events=tuple(progress.events),
                answers=progress.answers,
            )
            self._push(step)
            self._trim_redo(progress.answers, step)
            self._resume(())
        return news

    def _trim_redo(self, answers: tuple[str, ...], finished: Step | None = None) -> None:
        """Redo survives while the player repeats the undone answers, or only opens another move. Otherwise it ends."""
        undone = self.undone
        while undone and not undone[-1].title and answers[: len(undone[-1].answers)] == undone[-1].answers:
            undone.pop()
        if undone and undone[-1] == finished:
            undone.pop()
        elif undone and (finished or (len(answers) > 1 and undone[-1].answers[: len(answers)] != answers)):
            undone.clear()

    @property
    def can_go_back(self) -> bool:
        """The quick pace asks nothing at the setup, so there is nothing in it to go back to."""
        return bool(self.answers) or len(self.steps) > (1 if self.pace is Pace.QUICK else 0)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def set_pace(self, pace: Pace) -> None:
        """A step that is under way is finished at the pace at which it began."""
        self.pace = pace
        if not self.answers:
            asked_again = self.asked_again
            self._resume(())
            self.asked_again = asked_again

    def back(self) -> None:
        self._resume(self._set_aside().answers[:-1])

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

    def _replay(self, answers: tuple[str, ...], pace: Pace | None = None) -> Progress:
        context = Context(self.step_start, self.rules, None if self.step_start.own_dice else self.seed, self.own_rolls)
        pace = pace_of(answers) if answers else pace or self.pace
        return replay(prompting(next_step(context), answerer_for(pace, context)), context, answers)

    def _resume(self, answers: tuple[str, ...]) -> None:
        try:
            progress = self._replay(answers)
        except (OutOfStep, Impossible):
            progress = None
        if progress and progress.prompt:
            self.answers, self.progress, self.asked_again = answers, progress, False
        elif progress and not answers:  # a setup that asks nothing
            self._push(self.undone.pop() if self.undone else Step(title=progress.result, events=tuple(progress.events)))
            self._resume(())
        else:
            self.answers, self.progress, self.asked_again = (), self._replay(()), True
