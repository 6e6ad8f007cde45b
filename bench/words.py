"""The words that the player is given to read."""

from diaz_assist.core.model import events
from diaz_assist.core.model.table import Table
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.views import event_text, transcript


def count(*texts: str) -> int:
    """A figure is a word, and a mark on its own is not."""
    return len([word for text in texts for word in text.split() if any(map(str.isalnum, word))])


def in_question(prompt: Prompt) -> int:
    """With the cards that it lists, but not the row of words to pick from."""
    listed = (f"{offer.shown} {offer.note}" for offer in prompt.offers if offer.is_numbered or offer.note)
    return count(prompt.text, prompt.hint, *prompt.reminders, *listed)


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
