"""How a prompt looks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from diaz_assist.answerers.prompts import KeyRow, LineQuestion, Prompt
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.messages import Message
from diaz_assist.model.questions import Number, SmallNumber, Words
from diaz_assist.present.blocks import KEY, LOUD, QUIET, Block, Line, Span, Spans, key_label, row
from diaz_assist.present.commands import Command, is_menu

NARROW = 60  # below this, headings and gaps give way
SHOWN_EVERYWHERE = (Command.BACK, Command.HELP, Command.QUIT)


class Typing(NamedTuple):
    """An answer that is being given key by key."""

    typed: str = ""
    ticked: Sequence[str] = ()
    wants_enter: bool = False


def legend(rows: Iterable[KeyRow], width: int) -> list[Block]:
    rows = list(rows)
    indent = max((len(each.heading) for each in rows), default=0) + 1
    blocks: list[Block] = []
    for heading, keys in rows:
        pieces = [key_label(key, label) for key, label in keys]
        if width < NARROW:
            blocks.append(row([(Span(f"{heading}:", QUIET),), *pieces] if heading else pieces, " ", "  "))
        else:
            blocks.append(row(pieces, f"  {heading:<{indent}}" if heading else "  ", "  "))
    return blocks


def asked(prompt: Prompt, *, in_full: bool = True) -> list[Block]:
    """The question, without its keys."""
    hint = (Span(f"  {prompt.hint}", QUIET),) if prompt.hint and in_full else ()
    reminders = [Line(each, lead="  - ") for each in prompt.reminders] if in_full else []
    return [Line((Span(prompt.text, LOUD), *hint), "", "? ", KEY), *reminders]


def keys(prompt: Prompt, commands: Sequence[Command], width: int, typing: Typing | None = None) -> list[Block]:
    """`typing` is None where answers are typed as whole lines."""
    gap = "  " if width < NARROW else "   "
    short = prompt.question.entry.get("short", {}) if width < NARROW and is_menu(prompt) else {}
    pieces = [
        key_label(
            each.key,
            short.get(each.value, each.label) if short else each.label,
            is_marked=bool(typing and each.key in typing.ticked),
        )
        for each in prompt.options
    ]
    blocks: list[Block] = []
    listed = len([each for each in prompt.options if isinstance(each.value, CardInPlay | Message)])
    if typing and (line := prompt.lines.get(typing.typed[:1])):
        cards = [row(pieces[:listed], "  ", gap)] if listed else []
        return [*cards, Line(line.text, LOUD, "  "), *keys(line, commands, width, Typing(typing.typed[1:]))]
    if listed and len(pieces) > listed + 1:  # the cards apart from the other keys
        blocks.append(row(pieces[:listed], "  ", gap))
        del pieces[:listed]
    if isinstance(prompt.question, LineQuestion):
        blocks += legend(prompt.question.legend(typing.typed if typing else ""), width)
    pieces = _ways_to_type(prompt, typing) + ([] if isinstance(prompt.question, SmallNumber) else pieces)
    if prompt.takes_several:
        pieces.append((Span("Give each that applies, then Enter.", QUIET),))
    if is_menu(prompt):
        pieces += [key_label(each.menu_key or each.key, each.label) for each in commands]
    elif typing:
        shown = "  ".join(f"{each.key} {each.label}" for each in SHOWN_EVERYWHERE if each in commands)
        pieces.append((Span(_how_it_ends(prompt) + shown, QUIET),))
    elif prompt.lines:
        pieces.append((Span("Type the cards or figures after the key; ? shows how", QUIET),))
    elif isinstance(prompt.question, LineQuestion):
        pieces.append((Span("? lists every key", QUIET),))
    return [*blocks, row(pieces, "  " if width >= NARROW else " ", gap)] if pieces else blocks


def _how_it_ends(prompt: Prompt) -> str:
    if isinstance(prompt.question, Words):
        return "Enter ends it, also after  "
    return "Enter ends it  " if isinstance(prompt.question, LineQuestion) else ""


def _ways_to_type(prompt: Prompt, typing: Typing | None) -> list[Spans]:
    if isinstance(prompt.question, Number) or (typing and typing.wants_enter):
        return [key_label("0-9", "a number, then Enter")]
    if isinstance(prompt.question, SmallNumber):
        return (
            [key_label("0-9", "that many"), key_label("+", "10 or more")] if typing else [key_label("0-9", "that many")]
        )
    if prompt.optional:
        return [key_label("Tab" if typing else "Enter", "skips it")]
    return []
