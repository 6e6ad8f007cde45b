"""Plain mode: one answer a line, with no cursor movement, grids or pictures, so that it can be read aloud."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.offers import Offer
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.errors import BadInput, Failure
from diaz_assist.language.refusals import Refusal
from diaz_assist.session.conversation import HELP, QUIT, Conversation, Response
from diaz_assist.session.panel import Asked
from diaz_assist.terminal import prompt_view, table_screen
from diaz_assist.terminal.printing import Screen
from diaz_assist.text import LONGEST_LINE
from diaz_assist.views.blocks import LOUD, Paragraph, row
from diaz_assist.views.game_view import GameView

CUE = "> "
BOM = "\ufeff"  # Windows tools start a UTF-8 file with it, so joined files have it on later lines too
MOST_READ = 100_000  # characters of one piped line, which leaves room for any padding


def run(conversation: Conversation, screen: Screen, opening: Response) -> None:
    answers = _lines(screen)
    _show(opening, screen)
    while prompt := conversation.prompt:
        if isinstance(view := conversation.view, GameView):
            screen.show(*table_screen.in_sentences(view, at_menu=prompt.is_menu))
        offers = row(map(_aloud, [*prompt.offers, *conversation.commands]), lead="  ")
        screen.show(*prompt_view.asked(Asked(prompt.text, prompt.hint, prompt.reminders)), offers)
        _show(_answer(conversation, prompt, answers, screen), screen)


def _show(response: Response, screen: Screen) -> None:
    margin = [Paragraph()] if response.kind == "page" else []
    screen.show(*response.happened, *margin, *response.blocks, *margin, *response.recap)


def _aloud(offer: Offer) -> str:
    if offer.told.verb == "skip":
        return say("asking", "enter-skips")
    return f"{offer.shown} ({offer.note})" if offer.note else offer.shown


def _lines(screen: Screen) -> Iterator[tuple[int, str]]:
    """Each line of input with its number, read only when it is wanted."""
    for number in count(1):
        try:
            line = _typed(screen) if sys.stdin.isatty() else sys.stdin.readline(MOST_READ)
        except OSError as error:
            raise Failure(f"Cannot read the answers: {error.strerror}") from error
        if not line:
            return
        if len(line) == MOST_READ and not sys.stdin.isatty():
            raise BadInput(say("asking", "endless-line", number=number, most=LONGEST_LINE))
        yield number, line.lstrip(BOM).strip()


def _typed(screen: Screen) -> str:
    """A line from a person, who can edit it as in a shell. Empty at the end of input."""
    with suppress(ImportError):  # Windows has none, and its console edits lines itself
        import readline  # noqa: F401 (input() then uses it)
    is_on_stdout = screen.stream is sys.stdout
    if not is_on_stdout:
        print(CUE, end="", file=screen.stream, flush=True)
    try:
        return input(CUE if is_on_stdout else "") + "\n"
    except EOFError:
        return ""


def _answer(conversation: Conversation, prompt: Prompt, answers: Iterator[tuple[int, str]], screen: Screen) -> Response:
    """Reads on to the first line that is an answer or a command. The end of input quits."""
    for number, typed in answers:
        if not (typed or prompt.is_optional):
            continue
        try:
            return conversation.take(HELP if typed == "?" else typed)
        except Refusal as refusal:
            complaint = say("asking", "line-refused", line=typed[:40], refusal=refusal)
            if not sys.stdin.isatty():  # the later lines of a pipe would answer the wrong questions
                raise BadInput(
                    say("asking", "on-line", number=number, question=prompt.text, complaint=complaint)
                ) from refusal
            screen.show(Paragraph(refusal.sentence, LOUD))
    return conversation.take(QUIT)
