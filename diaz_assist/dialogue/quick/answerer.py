"""The quick pace: the card line answers first, then the table as shown, and only then the player."""

from collections.abc import Sequence
from typing import Any, Literal

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import buy, hand, named_cards, slave_revolt, strife, ties, zero_cost
from diaz_assist.core.engine import card_edits, extortions, hits, one_off, your_turn
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model import dice
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.questions import Asking, OneOf, Question, Reply
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind, Regime
from diaz_assist.dialogue.guided import card_parts
from diaz_assist.dialogue.guided.answerer import Guided
from diaz_assist.dialogue.prompts import Declared
from diaz_assist.dialogue.quick import tableau, target_list
from diaz_assist.dialogue.whole_lines import deck_lookup, your_hit
from diaz_assist.dialogue.whole_lines.card_in_hand import CardLine, Source
from diaz_assist.dialogue.whole_lines.your_totals import Totals
from diaz_assist.language.numbers import TwoRolls
from diaz_assist.language.reader import Grammar
from diaz_assist.language.table.one_for_each import Colours, ColoursGrammar

SECTION = "quick"


class BothTotals(dice.RowTotals, Declared[Sequence[int]], topic="both-dice", varies_by="earlier"):
    """The player's own rolls for both rows."""

    @property
    def earlier(self) -> list[int]:
        """The totals from before an undo, if there is one for each row."""
        totals = [roll.earlier for roll in self.rolls]
        return totals if all(totals) else []

    @property
    def rows(self) -> list[str]:
        return [roll.row for roll in self.rolls]

    def grammar(self) -> Grammar:
        return TwoRolls(self.rows, self.earlier)


class FactionLine(Declared[Colours], topic="factions", varies_by="cards"):
    cards: Sequence[CardInPlay]
    rules: Switches

    def grammar(self) -> Grammar:
        return ColoursGrammar(self.cards, self.rules)


class DearestOffer(OneOf[Slot | None], topic="dearest"):
    slots: Sequence[Slot]

    def choices(self) -> Sequence[Slot | None]:
        return *self.slots, None


class Quick:
    """The answerer for one step. A question with no quicker form is asked as at the guided pace."""

    def __init__(self, game: Context) -> None:
        self._game = game
        self._guided = Guided(game)
        self._card = self._guided.hand
        self._totals = Totals(game)
        self._move: Move | None = None
        self._passed_over: set[int] = set()
        self._is_sorting = False  # a list of targets, which may compare your Prestige several times

    def __call__(self, question: Question[Any]) -> Reply | None:
        if isinstance(question, Declared):
            return None
        return self._by_a_line(question) or self._as_shown(question) or self._guided(question)

    def begin(self, move: Move | Literal["add", "figures"]) -> Asking[Move]:
        """Take the line that comes straight after a key of the menu."""
        game = self._game
        match move:
            case "add":
                yield from tableau.add(game, (yield from tableau.AddLine(game.rules).ask()))
                return Move.YOUR_CARDS
            case "figures":
                tableau.correct(game, (yield from tableau.FiguresLine(game.table, game.rules).ask()))
                return Move.YOUR_CARDS
            case Move.YOUR_PRESTIGE:
                yield from self._totals.ask()
            case Move.HEADLINE:
                yield from self._card.read(self._line("your-headline", [Kind.HEADLINE]))
            case Move.TOPPLE:
                yield from self._card.read(self._line("your-topple", [Kind.TOPPLE]))
        self._move = move
        return move

    def _by_a_line(self, question: Question[Any]) -> Reply | None:
        game = self._game
        match question:
            case buy.KindBought(slot=Slot(row="top" | "bottom" as row)):
                return question.answered_by(self._kind_or_none(self._line(row, MARKET_KINDS)))
            case hand.KindInHand():
                return question.answered_by(self._kind(self._line("hand", MARKET_KINDS)))
            case zero_cost.KindAtCostZero():
                return question.answered_by(self._kind(self._line("cost-0", zero_cost.DISCARDED)))
            case one_off.WhatToDecide():
                return question.answered_by(self._matter())
            case hits.WhichHit():
                return question.answered_by(your_hit.ask(game, self._card))
            case dice.RowTotals():
                return question.answered_by(BothTotals(question.rolls).ask())
            case strife.Factions():
                return question.answered_by(self._factions(question.cards))
            case card_edits.FactionOf():
                return question.answered_by(self._faction(question.card))
            case slave_revolt.RevoltIcons():
                return question.answered_by(self._revolt_prestige(question))
            case named_cards.Offers():
                return question.answered_by(self._offers(question.slots))
            case ties.Eligible():
                return question.answered_by(self._first_legal(question.search))
            case ties.YourPrestige() if game.knows_diaz:  # outside a game, the guided question is quicker
                return question.answered_by(self._totals.compare(question, is_once=not self._is_sorting))
        return None

    def _as_shown(self, question: Question[Any]) -> Reply | None:
        """Answers without asking, on the trust that the player has recorded each change at the menu."""
        entry = self._card.entry
        match question:
            case your_turn.Unrecorded():
                return question.answered(())
            case your_turn.TableMatches():
                return question.answered(True)
            case extortions.StillInPlace() if self._move in (Move.HEADLINE, Move.COST_0):
                return question.answered(True)  # a Troop that has gone can be recorded at the menu, which is next
            case zero_cost.AtCostZero():
                return question.answered("unasked")
            case ties.Figures():
                return question.answered_by(target_list.figures_as_shown(question))
            case one_off.CurrentRegime() if entry and entry.face.regime is not Regime.PAX and not entry.face.unknown:
                return question.answered(Regime.ANARCHY)  # any Regime will do: he never plays this Headline
        return None

    def _line(self, source: Source, kinds: Sequence[Kind]) -> CardLine:
        game = self._game
        regime = game.table.regime if game.knows_diaz else None
        shows_how = source in ("top", "hand", "one-off") and not game.folds_reminders  # so once in an early turn
        return CardLine(source, kinds, game.rules, regime, shows_how)

    def _kind(self, line: CardLine) -> Asking[Kind]:
        return Kind((yield from self._card.read(line)))

    def _kind_or_none(self, line: CardLine) -> Asking[Kind | None]:
        answer = yield from self._card.read(line)
        return answer if isinstance(answer, Kind) else None

    def _matter(self) -> Asking[one_off.Matter]:
        answer = yield from self._card.read(self._line("one-off", MARKET_KINDS))
        return answer if isinstance(answer, Kind) else "strife" if answer == "strife" else "toppling"

    def _first_legal(self, search: ties.Search) -> Asking[ties.Cards | ties.FirstLegal]:
        self._is_sorting = True
        found = yield from target_list.first_legal(self._game, search, self._totals, self._passed_over)
        self._is_sorting = False
        return found

    def _factions(self, cards: Sequence[CardInPlay]) -> Asking[Sequence[str]]:
        colours, known = yield from FactionLine(cards, self._game.rules).ask()
        for card, colour in zip(cards, colours, strict=True):
            if (face := known.get(card.face.number)) and face.kind is card.kind:
                deck_lookup.learn(self._game, face, faction=colour)
        return colours

    def _faction(self, card: CardInPlay) -> Asking[str]:
        return (yield from self._factions([card]))[0]

    def _revolt_prestige(self, asked: slave_revolt.RevoltIcons) -> Asking[Icons]:
        face = asked.card.face
        if not face.revolt_prestige and (icons := (yield from card_parts.icons(asked))):
            face = deck_lookup.learn(self._game, face, revolt_prestige=icons)
        return face.revolt_prestige or {}

    def _offers(self, slots: Sequence[Slot]) -> Asking[Sequence[Slot]]:
        slot = yield from DearestOffer(slots).ask()
        return [slot] if slot else []
