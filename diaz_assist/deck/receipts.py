"""Who wrote each card last, so that a game takes back only its own lessons and redo brings back only those."""

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.known_cards import learn
from diaz_assist.core.rulebook.record import Record


class Receipt(Record):
    """What one lesson did to the deck."""

    teacher: str
    lesson: Learnt
    before: CardFace | None = None
    after: CardFace
    is_taken_back: bool = False


class Teacher:
    """One game's lessons for the deck. Each method returns False if it had to leave the card as it is."""

    def __init__(self, name: str, cards: dict[int, CardFace], receipts: list[Receipt]) -> None:
        self._name, self._cards, self._receipts = name, cards, receipts

    def teach(self, lesson: Learnt) -> bool:
        before = self._cards.get(lesson.number)
        if not learn(self._cards, lesson):
            return False
        self._receipts[:] = [each for each in self._receipts if not self._is_for(each, lesson, is_taken_back=True)]
        self._receipts.append(
            Receipt(teacher=self._name, lesson=lesson, before=before, after=self._cards[lesson.number])
        )
        return True

    def take_back(self, lesson: Learnt) -> bool:
        standing = [each for each in self._receipts if each.lesson.number == lesson.number and not each.is_taken_back]
        if not (standing and self._is_for(last := standing[-1], lesson, is_taken_back=False)):
            return False
        return self._turn(last, last.after, last.before)

    def redo(self, lesson: Learnt) -> bool:
        ours = [each for each in self._receipts if self._is_for(each, lesson, is_taken_back=True)]
        return bool(ours) and self._turn(ours[-1], ours[-1].before, ours[-1].after)

    def _is_for(self, receipt: Receipt, lesson: Learnt, *, is_taken_back: bool) -> bool:
        return (receipt.teacher, receipt.is_taken_back, receipt.lesson) == (self._name, is_taken_back, lesson)

    def _turn(self, receipt: Receipt, expected: CardFace | None, wanted: CardFace | None) -> bool:
        number = receipt.lesson.number
        if self._cards.get(number) != expected:
            return False
        if wanted:
            self._cards[number] = wanted
        else:
            del self._cards[number]
        self._receipts[:] = [each for each in self._receipts if each is not receipt]
        self._receipts.append(receipt.model_copy(update={"is_taken_back": not receipt.is_taken_back}))
        return True
