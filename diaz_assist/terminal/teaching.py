"""The deck during a game. Nothing that goes wrong with it stops play."""

from collections.abc import Sequence

from diaz_assist.answerers.deck import ConsultsDeck, recall
from diaz_assist.answerers.prompts import Prompt
from diaz_assist.cards.face import CardFace
from diaz_assist.errors import Failure
from diaz_assist.model import deck
from diaz_assist.model.events import Learnt
from diaz_assist.present.blocks import LOUD, Block, Line
from diaz_assist.sequences import shared_start
from diaz_assist.storage import deck_file
from diaz_assist.text import printable


class OpenDeck:
    """It is first read at a card line, so that its size never delays the first screen."""

    def __init__(self) -> None:
        self._cards: dict[int, CardFace] | None = None
        self._news: list[str] = []
        self._reported = 0
        self._stamp: object = None

    def recall(self, prompt: Prompt, typed: str) -> str:
        """`typed`, with the faces of the cards that it names."""
        typed = printable(typed).strip()
        if not isinstance(prompt.lines.get(typed[:1], prompt).question, ConsultsDeck):
            return typed
        if self._cards is None or deck_file.stamp() != self._stamp:
            self._read()
        return recall(prompt, typed, self._cards or {})

    def _read(self) -> None:
        self._stamp = deck_file.stamp()
        try:
            self._cards = deck_file.read()
        except Failure as error:
            self._cards = {}
            self._note(error)

    def follow(self, old: Sequence[Learnt], new: Sequence[Learnt]) -> None:
        """A game that had taught `old` has now taught `new`."""
        shared = shared_start(old, new)

        def edit(cards: dict[int, CardFace]) -> None:
            for learnt in reversed(old[shared:]):
                deck.unlearn(cards, learnt)
            for learnt in new[shared:]:
                deck.learn(cards, learnt)

        if old[shared:] or new[shared:]:
            try:
                self._cards, self._stamp = deck_file.change(edit, self._tell), deck_file.stamp()
            except (Failure, OSError) as error:
                self._note(error)

    def _note(self, error: Exception) -> None:
        self._tell(f"The deck is left as it is, and play goes on without it. {error}")

    def _tell(self, news: str) -> None:
        if news not in self._news:
            self._news.append(news)

    def news(self) -> list[Block]:
        """Each piece of news, once."""
        fresh, self._reported = self._news[self._reported :], len(self._news)
        return [Line(each, LOUD) for each in fresh]
