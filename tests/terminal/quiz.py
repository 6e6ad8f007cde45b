"""A conversation with no game behind it, which notes each line that it is given."""

from types import SimpleNamespace

from diaz_assist.dialogue.offers import Offer
from diaz_assist.language.refusals import Refusal
from diaz_assist.session.conversation import Response
from diaz_assist.views.blocks import Paragraph

PRESTIGE = Offer("none", "none"), Offer("1 loyalty", "loyalty"), Offer("two sides", "two sides", "or more")
WORDS = "troop", "topple", "outrage", "outlaw"


class Misspelt(Refusal):
    sentence, span = "No such word.", None

    def __init__(self, start):
        self.span = start, start + len("zebra")


class Quiz:
    commands = Offer("back", "back"), Offer("help", "help")

    def __init__(self, offers=PRESTIGE, is_optional=False):
        self.taken, self._offers, self._is_optional = [], offers, is_optional

    @property
    def prompt(self):
        text = f"Question {len(self.taken) + 1}?"
        prompt = SimpleNamespace(text=text, hint="", reminders=[], offers=self._offers, is_optional=self._is_optional)
        return None if "quit" in self.taken else prompt

    def preview(self, typed):
        if "zebra" in typed:
            raise Misspelt(typed.index("zebra"))
        return f"Read as {typed}"

    def next_words(self, typed):
        return [word for word in WORDS if word.startswith(typed.split(" ")[-1])]

    def take(self, typed):
        self.preview(typed)
        if typed == "back":
            return Response(line=self.taken.pop())
        if typed == "help":
            return Response("page", [Paragraph(f"Help {nth}.") for nth in range(1, 61)])
        if typed.startswith("undo"):
            return Response("checklist", [Paragraph(f"Move {nth}.") for nth in range(1, int(typed.split()[1]) + 1)])
        if typed.startswith("warn"):
            return Response("notice", [Paragraph(f"Warning {nth}.") for nth in range(1, 31)])
        self.taken.append(typed)
        return Response()

    view = tuple(Paragraph(f"Card {nth}.") for nth in range(1, 11))
