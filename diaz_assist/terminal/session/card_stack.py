"""Teaching the deck a stack of cards away from a game: a number and a card line, over and over."""

import os
from collections.abc import Iterator, Sequence

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import with_later_facts
from diaz_assist.core.model import known_cards
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.questions import Words
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.deck import deck_file
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.dialogue.prompts import Declared, Prompt, prompt_for
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry
from diaz_assist.language.card.whole_line import CardGrammar, NumberFirst
from diaz_assist.language.commands import Command, LongUndo
from diaz_assist.language.reader import Dialect, Grammar, Line, Offer
from diaz_assist.language.refusals import NotHere
from diaz_assist.terminal.screen.dialogue import Reply, Told
from diaz_assist.terminal.views import listing
from diaz_assist.terminal.views.blocks import QUIET, Block, Paragraph
from diaz_assist.terminal.views.help import help_for

SECTION = "card-stack"
MOST_IN_VIEW = 8


class NextCard(Declared[ByNumber], topic="next-card"):
    rules: Switches

    def grammar(self) -> Grammar:
        return NumberFirst(self.rules)


class ItsLine(Declared[Entry], topic="its-line"):
    number: int
    rules: Switches

    def grammar(self) -> Grammar:
        return CardGrammar(MARKET_KINDS, self.rules, number=self.number, in_game=False)


class ItsName(Words, topic="its-name"):
    optional = True
    number: int


class CardStack:
    commands: Sequence[Command] = (Command.BACK, Command.HELP, Command.QUIT)

    def __init__(self, rules: Switches, dialect: Dialect) -> None:
        deck_file.read()  # a damaged deck is reported before anything is typed
        self._rules, self._dialect, self._deck = rules, dialect, OpenDeck(rules)
        self._taught: list[list[Learnt]] = []  # for each card, its line and then any name
        self._teacher = os.urandom(8).hex()
        self.prompt: Prompt | None = prompt_for(NextCard(rules))
        self._said: list[Block] = []

    @property
    def saved(self) -> int:
        return len({lessons[0].number for lessons in self._taught})

    def _line(self, typed: str) -> Line:
        return Line(typed, self._dialect, self._deck.cards)

    def preview(self, typed: str) -> str:
        assert self.prompt
        return self.prompt.grammar.read(self._line(typed)).reading

    def offers(self, typed: str) -> Sequence[Offer]:
        return self.prompt.grammar.offers(typed) if self.prompt else ()

    def take(self, reply: Reply) -> Told:
        assert self.prompt
        question = self.prompt.question
        match reply:
            case Command.QUIT:
                self.prompt = None
                return Told()
            case Command.HELP:
                return Told("page", help_for(self.prompt, self.commands))
            case Command.BACK:
                return self._back()
            case Command() if isinstance(question, ItsName):
                reply = reply.key
            case Command() | LongUndo():
                raise NotHere.saying("only-in-a-game")
        told = self.prompt.grammar.read(self._line(reply)).value
        self.prompt = prompt_for(NextCard(self._rules))
        if isinstance(question, ItsName):
            face = self._taught[-1][0].face
            return self._tell(*(self._save(face.model_copy(update={"name": told}), face) if told else ()))
        number, entry = (question.number, told) if isinstance(question, ItsLine) else (told.number, told.typed)
        return self._teach(number, entry)

    def _teach(self, number: int, entry: Entry | None) -> Told:
        """The card is saved before its name is asked, so that leaving there loses nothing."""
        known = deck_file.read().get(number)
        if not entry and known:
            return self._tell(
                listing.summary(known, _say("known")), Paragraph(_say("to-correct", number=number), QUIET)
            )
        if not entry:
            self.prompt = prompt_for(ItsLine(number, self._rules))
            return Told()
        if not entry.in_words:
            self.prompt = prompt_for(ItsName(number))
        self._taught.append([])
        return self._tell(*self._save(with_later_facts(entry.for_deck(number), known), known))

    def _save(self, face: CardFace, known: CardFace | None) -> list[Block]:
        self._taught[-1].append(lesson := known_cards.lesson(face, known))
        with deck_file.taught_by(self._teacher) as teacher:
            is_saved = teacher.teach(lesson)
        return [listing.summary(face, "  ") if is_saved else Paragraph(_say("not-saved", number=face.number))]

    def _back(self) -> Told:
        assert self.prompt
        question = self.prompt.question
        self.prompt = prompt_for(
            ItsLine(question.number, self._rules) if isinstance(question, ItsName) else NextCard(self._rules)
        )
        if isinstance(question, ItsLine):
            return Told()
        if not self._taught:
            return self._tell(Paragraph(_say("nothing-to-take-back")))
        lessons = self._taught.pop()
        with deck_file.taught_by(self._teacher) as teacher:
            is_taken_back = all(map(teacher.take_back, reversed(lessons)))
        return self._tell(listing.summary(lessons[-1].face, _say("taken-back" if is_taken_back else "left")))

    def _tell(self, *blocks: Block) -> Told:
        self._said += blocks
        return Told("notice", blocks)

    def preamble(self) -> Sequence[Block]:
        return ()

    def layouts(self, notice: Sequence[Block], width: int) -> Iterator[list[Block]]:
        blocks = self._said[-MOST_IN_VIEW:]
        return (blocks[dropped:] for dropped in range(len(blocks)))


def _say(name: str, **values: object) -> str:
    return say("card-stack", name, **values)
