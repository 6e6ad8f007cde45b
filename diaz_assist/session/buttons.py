"""Fills the panel for a question: with its offers, with the menu, or with the pad."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from diaz_assist.core.cards.description import describe_face, noun
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.offers import Offer
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.told import Told
from diaz_assist.pad.draft import MORE, Draft
from diaz_assist.pad.pad import Pad
from diaz_assist.pad.rows import Key
from diaz_assist.session.panel import Asked, Button, ButtonRow, Field, Panel
from diaz_assist.text import capital

_say = partial(say, "pad")


class Close(NamedTuple):
    """One tap gives the card, and perhaps the answer to the question that follows it."""

    card: Told
    then: Told | None = None


class Fill(NamedTuple):
    """The text of the field goes with this tap."""


def button_for(offer: Offer, does: object = None) -> Button:
    return Button(capital(offer.label), offer.shown, does or offer.told, offer.note, is_main=offer.is_main)


def asked(prompt: Prompt) -> Asked:
    return Asked(prompt.text, prompt.hint, prompt.reminders)


def plain_panel(prompt: Prompt, commands: Sequence[Button]) -> Panel:
    field = _field(prompt.text, "") if prompt.is_text else None
    return Panel(
        asked(prompt),
        list(map(button_for, prompt.offers)),
        commands,
        field=field,
        is_menu=bool(prompt.question.entry.get("is_a_menu")),
    )


def menu_panel(prompt: Prompt, draft: Draft, commands: Sequence[Button]) -> Panel:
    """The few common moves, and the rest behind one button."""
    is_unfolded = MORE in draft.unfolded
    first = [button_for(each) for each in prompt.offers if not each.is_rare]
    rest = [button_for(each) for each in prompt.offers if each.is_rare]
    toggled = draft._replace(unfolded=draft.unfolded ^ {MORE})
    more = [Button(_say("more-moves-label"), _say("more-moves"), toggled, is_on=is_unfolded)] if rest else []
    return Panel(asked(prompt), [*first, *more, *(rest if is_unfolded else ())], commands, is_menu=True)


def pad_panel(prompt: Prompt, pad: Pad, commands: Sequence[Button]) -> Panel:
    assert prompt.card
    sheet, closing = pad.sheet, pad.closing
    rows = [ButtonRow(row.label, _keys(row.keys)) for row in pad.rows]
    if prompt.card.kinds:
        others = [button_for(each) for each in prompt.offers if not (each.told.kind or prompt.card.is_an_edit)]
        number = [sheet.number_key()] if "number" in prompt.card.facts else []
        rows.insert(0, ButtonRow("", [*_keys(sheet.kind_keys()), *others, *_keys(number)]))

    question = asked(prompt)._replace(text=prompt.question.part("over_ticks") or prompt.text)
    if pad.in_deck:
        question = question._replace(reminders=[*question.reminders, describe_face(pad.in_deck, brief=True)])
    answers: list[Button] = []
    then = asked(closing.question) if closing.question else None
    if closing.card and closing.question:
        answers = [button_for(each, Close(closing.card, each.told)) for each in closing.offers]
    elif closing.card:
        word = _say("save" if prompt.card.is_an_edit else "nothing-else")
        answers = [Button(capital(word), word, Close(closing.card), closing.note, is_main=True)]
    elif closing.note:
        then = Asked(closing.note)
    typing = sheet.draft.typing
    field = _field(capital(noun(typing)), sheet.value(typing) or "", is_number=typing == "number") if typing else None
    return Panel(question, answers, commands, rows, then, field)


def _keys(keys: Iterable[Key]) -> list[Button]:
    return [Button(key.label, key.word, key.draft, is_on=key.is_on, colour=key.colour) for key in keys]


def _field(label: str, value: object, *, is_number: bool = False) -> Field:
    submit = Button(_say("ok"), _say("ok").lower(), Fill(), is_main=True)
    return Field(label, "number" if is_number else "text", str(value), submit)
