"""The words that the player is given to read."""

from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.game.replay import Answered
from diaz_assist.language.table.hit_on_him import HitEntry, HitGrammar
from diaz_assist.terminal.views import event_text, transcript


def count(*texts: str) -> int:
    """A figure is a word, and a mark on its own is not."""
    return len([word for text in texts for word in text.split() if any(map(str.isalnum, word))])


def in_question(prompt: Prompt) -> int:
    return count(prompt.text, prompt.hint, *prompt.reminders)


def in_list(answered: Answered) -> int:
    """The cards that a question lists. They count even if an earlier line answered it, since its hint showed them."""
    prompt, told = answered.prompt, answered.answer.value
    if isinstance(prompt.grammar, HitGrammar):
        cards = prompt.grammar.numbered(told.hit if isinstance(told, HitEntry) else None)
        return count(*(card.label for card in cards.values()))
    listed = (each for each in prompt.options if isinstance(each.value, CardInPlay | Message | Slot))
    return count(*(each.word or each.label for each in listed if each.is_likely))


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
