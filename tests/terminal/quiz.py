"""A conversation with no game behind it, which notes each line and button that it is given."""

from types import SimpleNamespace

from diaz_assist.language.refusals import Refusal
from diaz_assist.session.conversation import Response
from diaz_assist.session.panel import Asked, Button, ButtonRow, Field, Panel
from diaz_assist.views.blocks import Paragraph


def button(word, does=None, note=""):
    return Button(word.capitalize(), word, word if does is None else does, note)


PRESTIGE = button("none"), button("loyalty", "1 loyalty"), button("two sides", note="or more")
COMMANDS = button("back"), button("help")
WORDS = "troop", "topple", "outrage", "outlaw"


class Quiz:
    view = tuple(Paragraph(f"Card {nth}.") for nth in range(1, 11))

    def __init__(self, answers=PRESTIGE, is_optional=False):
        self.taken, self._answers, self._is_optional = [], answers, is_optional

    @property
    def prompt(self):
        return None if "quit" in self.taken else SimpleNamespace(is_optional=self._is_optional)

    @property
    def panel(self):
        return Panel(Asked(f"Question {len(self.taken) + 1}?"), self._answers, COMMANDS)

    def press(self, button, text=""):
        return Quiz.take(self, button.does)

    def preview(self, typed):
        if "zebra" in typed:
            raise Refusal("no such word", (typed.index("zebra"), typed.index("zebra") + len("zebra")))
        if typed == "ranch":
            raise Refusal("say which, by its number", wants_another_answer=True)
        return f"Read as {typed}"

    def next_words(self, typed):
        return [word for word in WORDS if word.startswith(typed.split(" ")[-1])]

    def enter(self, typed):
        return self.take(typed)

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


class PadQuiz(Quiz):
    """A pad whose rows come with the tick on troop. `number` and `name` open a field."""

    def __init__(self):
        super().__init__()
        self.ticked, self.filled = set(), {}

    @property
    def panel(self):
        def row(label, *words):
            return ButtonRow(label, [button(word)._replace(is_on=word in self.ticked) for word in words])

        rows, closing, answers, field = [row("", "enterprise", "troop", "number", "name")], None, [], None
        if "troop" in self.ticked:
            rows += [row("Prestige", "loyalty", "command"), row("Regime", "pax", "anarchy")]
            closing, answers = Asked("Where can it go?"), [button("yours", "closed")]
        for word in self.ticked & {"number", "name"}:
            field = Field(f"Its {word}", "number" if word == "number" else "text", "", button("ok"))
        return super().panel._replace(rows=rows, closing=closing, answers=answers, field=field)

    def press(self, button, text=""):
        if button.word == "ok":
            (word,) = self.ticked & {"number", "name"}
            self.filled[word] = text
        elif button.is_on is None:
            return super().press(button)
        else:
            word = button.word
        self.ticked ^= {word}
        return Response("tick")
