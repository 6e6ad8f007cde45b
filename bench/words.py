"""The words that the player is given to read."""

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.answerers.quick_hits import HitEntry, HitLine
from diaz_assist.answerers.quick_tableau import FiguresLine
from diaz_assist.model import events
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.messages import Message
from diaz_assist.model.table import Table
from diaz_assist.present import event_text, transcript
from diaz_assist.rulebook.market import Slot


def count(*texts: str) -> int:
    """A figure is a word, and a mark on its own is not."""
    return len([word for text in texts for word in text.split() if any(map(str.isalnum, word))])


def in_question(prompt: Prompt, answer: str) -> int:
    """With the question of any line that the answer opened in place."""
    line = prompt.lines.get(answer[:1])
    return count(prompt.text, line.text if line else "", prompt.hint, *prompt.reminders)


def in_list(prompt: Prompt, answer: str) -> int:
    """The numbered cards of a prompt, which are new each time and so no legend."""
    question = prompt.question
    if isinstance(question, HitLine):
        told = question.read(answer)
        cards = question.numbered(told.hit if isinstance(told, HitEntry) else None).values()
        return count(*map(question.label, cards))
    if isinstance(question, FiguresLine):
        return count(*(label for _, label in question.legend("")[0].keys))
    return count(*(each.label for each in prompt.options if isinstance(each.value, CardInPlay | Message | Slot)))


def in_event(event: events.Event, table: Table) -> int:
    """What an event adds to the orders on the screen."""
    match event:
        case events.Ordered():
            return count(event.text, transcript.short_reason(event))
        case events.Revealed():
            return count(event.source)
        case events.RegimeSet() | events.Toppling() | events.Ended():
            return count(event_text.tell(event, table, table))
    return 0
