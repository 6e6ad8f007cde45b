"""What help shows on the page. Unlike the terminal's, it has no list of words to type."""

from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import Clause, clauses, page
from diaz_assist.dialogue.prompts import Prompt


class Topic(NamedTuple):
    title: str
    text: Sequence[str]


class Help(NamedTuple):
    clauses: Sequence[Clause]  # the rule behind the question
    topics: Sequence[Topic]


def help_for(prompt: Prompt | None) -> Help:
    clause = clauses().get(prompt.question.section) if prompt else None
    names = ["menu"] if prompt and prompt.is_menu else ["pad", "number"] if prompt and prompt.card else []
    if prompt and prompt.card and prompt.card.is_whole:  # away from a game, so the bar is another
        return Help([], [Topic(**page("text/en/page")["help"][name]) for name in ("teach", "edit")])
    topics = [Topic(**page("text/en/page")["help"][name]) for name in (*names, "bar")]
    return Help([clause] if clause else [], topics)
