"""Questions about what is printed on a card."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Unpack

from diaz_assist.bot.play import Asking, Detail, Play, one, words
from diaz_assist.model.cards import NO_FACTION, OFFICES, Card, Icons
from diaz_assist.model.questions import NONE_KEY, Option, numbered
from diaz_assist.model.terms import Prestige, Regime, Term

NAME_HINT = "One word will do. Add its number, as in #41, if you like."


def word_options(choices: Iterable[Term]) -> list[Option[Any]]:
    return [Option(word.key, word.label, word) for word in choices]


def icon(topic: str, text: str, clause: str, **more: Unpack[Detail]) -> Asking[Prestige | None]:
    return one(topic, text, clause, [*word_options(Prestige), Option(NONE_KEY, "none", None)], **more)


def icons_or(topic: str, text: str, clause: str, *others: Option[str], **more: Unpack[Detail]) -> Asking[Any]:
    """Prestige icons, in one key when there is just one; or the value of one of `others`."""
    options: list[Option[Any]] = [Option(type_.key, type_.label, {type_: 1}) for type_ in Prestige]
    options += [Option(NONE_KEY, "none", {}), Option("m", "more than one", None), *others]
    answer = yield from one(topic, text, clause, options, **more)
    if answer is not None:
        return answer
    found: Counter[Prestige] = Counter()
    hint = "One key for each point, then n."
    while type_ := (yield from icon("next-icon", f"Point {found.total() + 1}?", clause, hint=hint)):
        found[type_] += 1
    return dict(found)


def icons(topic: str, text: str, clause: str, **more: Unpack[Detail]) -> Asking[Icons]:
    return icons_or(topic, text, clause, **more)


def regime(text: str, clause: str, **more: Unpack[Detail]) -> Asking[Regime]:
    return one("regime", text, clause, word_options(Regime), **more)


def regime_change(clause: str, card: str) -> Asking[Regime | None]:
    options = [*word_options(Regime), Option(NONE_KEY, "no", None)]
    return one("regime-change", f"Does {card} change the Regime?", clause, options)


def during_toppling() -> Asking[Icons]:
    return icons("during-toppling", "What does discarding it during a Toppling add?", "toppling")


def ability() -> Asking[dict[str, str]]:
    options = [*numbered((office, office) for office in OFFICES), Option(NONE_KEY, "none of these", "")]
    office = yield from one("office", "Which is it?", "partner", options)
    hint = "You will see this note wherever it could matter."
    note = (yield from words("ability", "Its ability, in your words?", "partner", hint=hint)) if office else ""
    return {"office": office, "ability": note}


def colour_options(colours: Sequence[str]) -> list[Option[str]]:
    initials = {colour[0] for colour in colours} - {NONE_KEY}
    if len(initials) < len(colours):
        return numbered((colour, colour) for colour in colours)
    return [Option(colour[0], colour, colour) for colour in colours]


def faction(play: Play, card: Card) -> Asking[str]:
    options = [*colour_options(play.rules.strife.factions), Option(NONE_KEY, "none", NO_FACTION)]
    return one("faction", f"Faction colour of {card.title}?", "strife", options, about=(card,))


def name_and_number(play: Play, card: Card, typed: str) -> dict[str, Any]:
    """Only digits after a # are a card number: a stray key must not settle a tie."""
    match = re.fullmatch(r"(.*?)\s*#([0-9]{1,4})", typed)
    name, number = (match[1], int(match[2])) if match else (typed, card.number)
    taken = {other.name for other in play.table.tableau(card.side) if other.id != card.id}
    return {"name": f"{name} {card.tag}" if name and name in taken else name, "number": number}
