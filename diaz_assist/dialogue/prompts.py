"""A question as the player meets it: its words from the catalogue, and the grammar that reads its answer."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import AnyOf, Number, OneOf, Question, SmallNumber, WhichColour, WhichWords, Words
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.terms import Term, label_of
from diaz_assist.language.choices import Choices, Option, Several, colour_keys, numbered
from diaz_assist.language.menu import MenuGrammar
from diaz_assist.language.numbers import Roll, Text, WholeNumber
from diaz_assist.language.reader import Grammar

T = TypeVar("T")


class Declared(Question[T]):
    """A question of a pace, which says itself what it can be told."""

    def grammar(self) -> Grammar:
        raise NotImplementedError


class Put(Question[T]):
    """A `question` of the rules in its own words, but answered in another grammar than its usual one."""

    question: Question[Any]
    grammar: Grammar


class Prompt(NamedTuple):
    question: Question[Any]
    grammar: Grammar
    clause: str  # the section of the catalogue that help shows

    @property
    def topic(self) -> str:
        return self.question.topic

    @property
    def text(self) -> str:
        return str(self.question)

    @property
    def hint(self) -> str:
        return self.question.part("hint").strip()

    @property
    def reminders(self) -> list[str]:
        """Lines to check or bear in mind."""
        return list(map(str, self.question.reminders()))

    @property
    def options(self) -> Sequence[Option]:
        return self.grammar.options if isinstance(self.grammar, Choices) else ()

    @property
    def is_menu(self) -> bool:
        return isinstance(self.grammar, MenuGrammar)

    @property
    def takes_several(self) -> bool:
        return isinstance(self.grammar, Several) and len([each for each in self.options if not each.alone]) > 1

    @property
    def is_optional(self) -> bool:
        return isinstance(self.grammar, Text) and self.grammar.is_optional


def prompt_for(question: Question[Any], clause: str = "") -> Prompt:
    """Raises `TypeError` for a question that needs a dialogue."""
    if isinstance(question, Put):
        return Prompt(question.question, question.grammar, clause or question.question.clause)
    return Prompt(question, grammar_of(question), clause or question.clause)


def grammar_of(question: Question[Any]) -> Grammar:
    match question:
        case Declared():
            return question.grammar()
        case dice.OwnRoll():
            keep = options_for(question, ["keep"] if question.earlier else [])
            return Roll(
                [*(each._replace(value=question.earlier) for each in keep), *options_for(question, question.choices())]
            )
        case OneOf():
            return Choices(options_for(question, question.choices()), question.topic)
        case AnyOf():
            (none,) = options_for(question, [None])
            return Several(
                [*options_for(question, question.choices()), none._replace(value=(), alone=True)], question.topic
            )
        case SmallNumber():
            return WholeNumber(str(question), is_small=True)
        case Number():
            return WholeNumber(str(question), can_be_none=question.can_be_none)
        case Words():
            return Text(is_optional=question.optional)
    raise TypeError(f"no dialogue puts {question!r} to the player")


def or_a_line(question: Question[Any], choices: Iterable[Any], line: Grammar) -> Put[Any]:
    """`question`, answered by one of `choices` or else by a whole `line`."""
    return Put(question, Choices(options_for(question, choices), question.topic, otherwise=line))


def _name(value: object) -> str:
    """What a choice is called in the catalogue's tables of keys, and in the vocabulary."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def options_for(question: Question[Any], choices: Iterable[Any]) -> list[Option]:
    """Cards and the like are numbered as they come. Every other choice has a fixed key."""
    choices, keys = list(choices), catalogue()["keys"] | question.entry.get("keys", {})
    if isinstance(question, WhichColour):
        keys |= {colour: (key, colour) for colour, key in colour_keys(question.colours).items()}
    listed = [
        each
        for each in choices
        if isinstance(each, CardInPlay | Message | Slot) or (isinstance(question, WhichWords) and each)
    ]
    options = numbered(_listed(question, each) for each in listed)
    for choice in choices[len(listed) :]:
        name = _name(choice)
        if name in keys:
            key, label, *flags = keys[name]
            alone = "alone" in flags
            options.append(Option(key, question.fill(label), (choice,) if alone else choice, (name,), alone=alone))
        elif isinstance(choice, Term):
            options.append(Option(choice.key, choice.label, choice, (name,)))
        else:
            options.append(Option(str(int(name)), name, choice))
    return options


def _listed(question: Question[Any], choice: CardInPlay | Message | Slot | str) -> Option:
    if isinstance(choice, str):
        return Option("", label_of(choice), choice, (choice,))
    label = question.fill(question.entry.get("each", "{choice:label}"), choice=choice)
    return Option("", label, choice, spellings=choice.names if isinstance(choice, CardInPlay) else ())
