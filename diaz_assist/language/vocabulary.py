"""The words of words.toml, as phrases and as types of value."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from diaz_assist.core.rulebook.catalogue import page
from diaz_assist.core.rulebook.terms import label_of
from diaz_assist.language.forms import Form, Keyword, Phrase, phrases_in


def words() -> dict[str, Any]:
    return page("text/en/words")


@cache
def phrases(section: str) -> list[Phrase]:
    """None if there is no such section."""
    return phrases_in(words()["phrases"].get(section, {}))


def spellings_of(term: str) -> list[str]:
    """The word that is offered for it, and then any others. A term of the house rules is typed as it is shown."""
    return list(words()["terms"].get(term) or [label_of(term).lower()])


def one_of(terms: Iterable[str], *, keys: bool = True) -> Keyword:
    """Any of `terms`, described by its label."""
    return Keyword(
        {str(term): [label_of(term), *(each for each in spellings_of(term) if keys or each[1:])] for term in terms}
    )


def not_in_a_name() -> set[str]:
    """The everyday words which show that some unmarked words are more than a name."""
    return set(words()["whole"]) - set(words()["in-a-name"])


def verb(name: str) -> str:
    """The pattern of a verb's words."""
    return str(words()["verbs"][name])


def bare(name: str) -> Form:
    """A line that is just a verb."""
    return Form(name, {}, [Phrase(verb(name))])
