"""Turns a simple question into a prompt, with the catalogue's words and keys."""

from collections.abc import Sequence
from typing import Any

from diaz_assist.answerers.prompts import NONE_KEY, LineQuestion, Option, Prompt, numbered
from diaz_assist.model import dice
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.messages import Message
from diaz_assist.model.questions import AnyOf, Number, OneOf, Question, SmallNumber, WhichColour, WhichWords, Words
from diaz_assist.rulebook.catalogue import catalogue
from diaz_assist.rulebook.market import Slot
from diaz_assist.rulebook.terms import Term, label_of


def prompt_for(question: Question[Any], clause: str) -> Prompt:
    """Raises `TypeError` for a question that needs a dialogue."""
    none_key, none = catalogue()["keys"]["none"]
    options: list[Option[Any]]
    match question:
        case dice.OwnRoll() if question.earlier:
            key, label = catalogue()["keys"]["keep"]
            options = [Option(key, question.fill(label), question.earlier), *_options(question)]
        case OneOf():
            options = _options(question)
        case AnyOf():
            options = [*_options(question), Option(none_key, none, (), alone=True)]
        case SmallNumber() | Number(can_be_none=True):
            options = [Option(none_key, none, 0)]
        case Number() | Words() | LineQuestion():
            options = []
        case _:
            raise TypeError(f"no dialogue puts {question!r} to the player")
    hint = question.part("hint").strip()
    reminders = tuple(map(str, question.reminders()))
    opened = question.lines() if isinstance(question, OneOf) else {}
    lines = {
        each.key: prompt_for(opened[each.value], clause)
        for each in options
        if isinstance(each.value, str) and each.value in opened
    }
    return Prompt(question, str(question), clause, tuple(options), hint, reminders, lines)


def _name(value: object) -> str:
    """What a choice is called in the catalogue's tables of keys."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _options(question: OneOf[Any] | AnyOf[Any]) -> list[Option[Any]]:
    """Cards and the like are numbered as they come. Every other choice has a fixed key."""
    choices, keys = question.choices(), catalogue()["keys"] | question.entry.get("keys", {})
    if isinstance(question, WhichColour):
        keys |= {colour: (key, colour) for colour, key in colour_keys(question.colours).items()}
    if isinstance(question, WhichWords):
        return numbered((label_of(word), word) for word in choices)
    listed = [each for each in choices if isinstance(each, CardInPlay | Message | Slot)]
    options: list[Option[Any]] = numbered(
        (question.fill(question.entry.get("each", "{choice:label}"), choice=each), each) for each in listed
    )
    for choice in choices[len(listed) :]:
        name = _name(choice)
        if name in keys:
            key, label, *flags = keys[name]
            alone = "alone" in flags
            options.append(Option(key, question.fill(label), (choice,) if alone else choice, alone))
        elif isinstance(choice, Term):
            options.append(Option(choice.key, choice.label, choice))
        else:
            options.append(Option(str(int(name)), name, choice))
    return options


def colour_keys(colours: Sequence[str]) -> dict[str, str]:
    """Each colour's initial, or else its place if initials would clash."""
    if len({colour[0] for colour in colours} - {NONE_KEY}) == len(colours):
        return {colour: colour[0] for colour in colours}
    return {option.value: option.key for option in numbered((colour, colour) for colour in colours)}
