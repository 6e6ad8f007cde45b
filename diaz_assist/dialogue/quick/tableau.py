"""Keeping your tableau at the quick pace: a card joins in one line, and figures are corrected in one."""

from diaz_assist.core.clauses import retreat
from diaz_assist.core.engine import card_edits
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Side
from diaz_assist.dialogue.prompts import Declared
from diaz_assist.dialogue.whole_lines import deck_lookup
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.reader import Grammar
from diaz_assist.language.table.figures import Corrected, FiguresGrammar
from diaz_assist.language.table.new_card_keys import sides
from diaz_assist.language.table.new_cards import Added, AddGrammar

SECTION = "quick-tableau"


class AddLine(Declared[Added], topic="add-cards"):
    rules: Switches
    see_also = ("deck",)

    def grammar(self) -> Grammar:
        return AddGrammar(Kind.ENTERPRISE, self.rules)


class FiguresLine(Declared[Corrected], topic="figures"):
    table: Table
    rules: Switches

    def grammar(self) -> Grammar:
        return FiguresGrammar(self.table, self.table.yours(), self.rules)


def add(game: Context, added: Added) -> Asking[None]:
    for told, cubes, unrest, icons, _ in added.cards:
        face = (yield from deck_lookup.identify(game, told, TABLEAU_KINDS)).face if isinstance(told, ByNumber) else told
        if face.kind is Kind.PARTNER:
            face = yield from deck_lookup.complete(game, face, ["prestige", "orientations"])
        if face.orientations:  # which side is up is a fact of the table
            face = face.model_copy(update={"prestige": icons if icons in sides(face) else None})
        card = game.new_card(Side.YOU, face, cubes=cubes if face.kind is Kind.ENTERPRISE else None, unrest=unrest)
        if not face.number:
            card = card.changed(**card_edits.name_and_number(game.table, card, face.name))
        game.record(Gained(card=card))


def correct(game: Context, corrected: Corrected) -> None:
    for card, is_gone in corrected.cards:
        if is_gone:
            retreat.lose(game, [card])
        else:
            game.change(card, cubes=card.cubes, unrest=card.unrest)
