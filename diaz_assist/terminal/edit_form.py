"""A card as a form: every fact of its kind, filled in, and any of them changed. It follows the table of facts."""

import questionary

from diaz_assist.core.cards.cells import UNKNOWN, cell, with_cell
from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, facts_of
from diaz_assist.core.cards.values import Words
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.spelling import BadValue
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.terminal.picking import ONE_ROW_LIT, ask, pick
from diaz_assist.text import capital, printable
from diaz_assist.views.listing import fact_in_words


class CardForm:
    def __init__(self, face: CardFace, deck: Deck, rules: Switches) -> None:
        self._face, self._rules, self._taken = face, rules, deck.keys() - {face.number}

    def run(self) -> CardFace | None:
        """The card to save, or None if the player left."""
        place: int | None = 0
        while True:
            fields = facts_of(self._face.kind)
            width = max(len(noun(field)) for field in fields)
            rows = [f"{capital(noun(field)):<{width}}  {fact_in_words(self._face, field)}" for field in fields]
            place = pick(f"Change what on #{self._face.number}?", ["Save", *rows], at=place or 0)
            if not place:
                return None if place is None else self._face
            if (written := self._ask(fields[place - 1])) is not None:
                self._face = with_cell(self._face, fields[place - 1], written, self._rules)

    def _ask(self, field: str) -> str | None:
        """The fact's new cell, or None to leave it."""
        value, message, now = FACTS[field].value, capital(noun(field)), printable(cell(self._face, field))
        options = value.options(self._rules)
        if isinstance(value, Words):
            ticked = now.split(value.separator)
            boxes = questionary.checkbox(
                message,
                [questionary.Choice(each, checked=each in ticked) for each in options],
                validate=lambda chosen: self._fault(field, ", ".join(chosen)) or True,
                style=ONE_ROW_LIT,
                instruction="(Space ticks, Enter ends)",
            )
            return None if (chosen := ask(boxes)) is None else ", ".join(chosen)
        if options:
            cells = [each for each in (*options, "", UNKNOWN) if not self._fault(field, each)]
            by_title = {fact_in_words(with_cell(self._face, field, each, self._rules), field): each for each in cells}
            titles, title = list(by_title), fact_in_words(self._face, field)
            place = pick(message, titles, at=titles.index(title) if title in titles else 0)
            return None if place is None else by_title[titles[place]]
        line = questionary.text(
            f"{message}:",
            default="" if now == UNKNOWN else now,
            validate=lambda typed: self._fault(field, printable(typed)) or True,
            validate_while_typing=False,
        )
        return None if (typed := ask(line)) in (None, "" if now == UNKNOWN else now) else printable(typed)

    def _fault(self, field: str, written: str) -> str:
        try:
            number = with_cell(self._face, field, written, self._rules).number
        except BadValue as bad:
            subject = f'"{written}"' if bad.key == field else capital(noun(bad.key))
            return f"{subject} {bad.cause}"
        return f"#{number} is in the deck already" if number in self._taken else ""
