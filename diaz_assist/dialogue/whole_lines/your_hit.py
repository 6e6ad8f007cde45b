"""Your hit on him, from one line."""

from collections.abc import Sequence

from diaz_assist.core.cards.facts import on_the_line
from diaz_assist.core.engine import hits
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Read
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.dialogue.prompts import Declared
from diaz_assist.dialogue.whole_lines import deck_lookup
from diaz_assist.dialogue.whole_lines.card_in_hand import CardInHand
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.table.hit_on_him import YOUR_KINDS, HitEntry, HitGrammar

SECTION = "quick-hits"


class HitLine(Declared[HitEntry | ByNumber], topic="hit-line", varies_by="problem"):
    table: Table
    rules: Switches
    problem: str = ""  # why the card that was just taught did not settle it
    see_also = ("deck",)

    def grammar(self) -> HitGrammar:
        return HitGrammar(self.table, self.rules)

    def reminders(self) -> Sequence[Message | str]:
        return hits.WhichHit(self.table).reminders()


def ask(game: Context, hand: CardInHand, problem: str = "") -> Asking[hits.HitOn]:
    return (yield from take(game, hand, (yield from HitLine(game.table, game.rules, problem).ask())))


def take(game: Context, hand: CardInHand, told: HitEntry | ByNumber) -> Asking[hits.HitOn]:
    """The hit that was `told`. The rest of your card stays in `hand`, to answer what follows."""
    if isinstance(told, ByNumber):
        hand.entry = yield from deck_lookup.identify(game, told, YOUR_KINDS, can_be_your_troop=True)
        face = yield from hand.complete(on_the_line(Kind.ORANGE))
        try:
            told = HitGrammar(game.table, game.rules).by_face(face, told.rest)
        except Refusal as refusal:
            return (yield from ask(game, hand, str(refusal)))
        game.record(Read(face=face))
    else:
        hand.entry = Entry(told.face)
    return hits.HitOn(told.hit, told.cards)
