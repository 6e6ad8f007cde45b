"""How a question looks, and the hint under it."""

from collections.abc import Container, Iterable, Sequence

from rich.cells import cell_len

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.commands import Command
from diaz_assist.language.reader import Offer
from diaz_assist.terminal.views.blocks import KEY, LOUD, MARKED, NARROW, QUIET, Block, Paragraph, Span, Spans, row

HINT_ROWS = 2
_LEAD = "  "
_AT_THE_MENU = (Command.UNDO, Command.WHY, Command.HELP)


def asked(prompt: Prompt, *, in_full: bool = True) -> list[Block]:
    """The question, without the words that answer it."""
    hint = (Span(f"  {prompt.hint}", QUIET),) if prompt.hint and in_full else ()
    reminders = [Paragraph(each, lead="  - ") for each in prompt.reminders] if in_full else []
    return [Paragraph((Span(prompt.text, LOUD), *hint), "", "? ", KEY), *reminders]


def with_commands(prompt: Prompt, offers: Sequence[Offer], commands: Iterable[Command]) -> list[Offer]:
    """`offers` and the commands. Tab completes any command, but only the menu's hint shows some of them."""
    is_over = prompt.is_menu and len(prompt.options) == 1  # only a note can still be added
    likely = (*_AT_THE_MENU, Command.QUIT) if is_over else _AT_THE_MENU if prompt.is_menu else ()
    return [*offers, *(each.offer._replace(is_likely=each in likely) for each in commands)]


def hint(
    offers: Sequence[Offer],
    width: int,
    *,
    notes: Sequence[str] = (),
    marked: Container[str] = (),
    with_keys: bool = False,
    with_figures: bool = False,
) -> list[Block]:
    """The likely offers and then `notes`. To fit `HINT_ROWS`, offers are dropped from the highest rank down to 1."""
    shown = [offer for offer in offers if offer.is_likely]
    gap = "   " if width >= NARROW and any(" " in offer.word or offer.shows_key for offer in shown) else "  "
    while True:
        pieces = [_piece(offer, offer.key in marked, with_keys, with_figures) for offer in shown]
        pieces += [(Span(note, QUIET),) for note in notes]
        least_likely = max(reversed(shown), key=lambda offer: offer.rank, default=None)
        if not (least_likely and least_likely.rank) or _rows_for(pieces, width - len(_LEAD), gap) <= HINT_ROWS:
            return [row(pieces, _LEAD, gap)] if pieces else []
        shown.remove(least_likely)


def notes(prompt: Prompt, *, skip_with: str, one_key: bool = False) -> list[str]:
    """How to give an answer that is not simply one of the offers."""
    if prompt.is_optional:
        return [say("hints", f"skip-with-{skip_with}")]
    if prompt.takes_several:
        return [say("hints", "several-keys" if one_key else "several")]
    return []


def _piece(offer: Offer, is_marked: bool, with_keys: bool, with_figures: bool) -> Spans:
    if not offer.word:
        return (Span(offer.meaning, QUIET),)
    if offer.is_example:
        return Span(say("hints", "for-example") + " ", QUIET), Span((with_keys and offer.key) or offer.word, KEY)
    if not (offer.shows_key or (with_keys and offer.key)):
        return (Span(offer.word, MARKED if is_marked else KEY),)
    figures = (Span(f" ({offer.meaning})", QUIET),) if with_figures and offer.shows_key and offer.meaning else ()
    return Span(offer.key, MARKED if is_marked else KEY), Span(f" {offer.word}", MARKED if is_marked else ""), *figures


def _rows_for(pieces: Sequence[Spans], room: int, gap: str) -> int:
    rows, used = 1, -len(gap)
    for size in (sum(cell_len(span.text) for span in piece) for piece in pieces):
        rows, used = (rows, used + len(gap) + size) if used + len(gap) + size <= room else (rows + 1, size)
    return rows
