"""The steps that a game is made of. A step is what one undo takes back."""

from contextlib import suppress

from diaz_assist.bot import by_hand, fixes, headlines, hits, printed, toppling, turn
from diaz_assist.bot.play import Asking, GameOver, Play, Task, one, order
from diaz_assist.model.events import RegimeSet, TurnSet
from diaz_assist.model.questions import Option
from diaz_assist.text import capital

MENU = "menu"
NOTE: Option[Task] = Option("w", "write a note", fixes.note)
STEPS: tuple[Option[Task], ...] = (
    Option("d", "Díaz's turn", turn.diaz_turn),
    Option("a", "I hit Díaz", hits.hit),
    Option("h", "Headline", headlines.your_headline),
    Option("r", "Regime", turn.your_regime_change),
    Option("x", "Topple", toppling.your_topple),
    Option("t", "tie-break", by_hand.pick),
    Option("f", "fix", fixes.fix),
    NOTE,
)
CHECKLIST = (
    "Set up for two players, with a Hacendado and gold for you alone.",
    "Clear a row for his tableau and a spot for his Grudge Pile. Keep white cubes near.",
    "You go first. When your actions are done, press d for Díaz's turn.",
)


def _setup(play: Play) -> Asking[None]:
    play.record(*(order("setup", text, "", "setup") for text in CHECKLIST))
    hint = "A new game usually starts in Pax Porfiriana. For one under way, give today's and then use fix."
    play.record(RegimeSet(regime=(yield from printed.regime("Which Regime?", "setup", hint=hint))), TurnSet(turn=1))


def next_step(play: Play) -> Asking[str]:
    """Run one step and return its title."""
    if not play.table.turn:
        yield from _setup(play)
        return "Setup"
    text, steps = ("The game is over.", (NOTE,)) if play.table.winner else ("Your turn.", STEPS)
    step = yield from one(MENU, text, "setup", [Option(each.key, each.label, each) for each in steps])
    with suppress(GameOver):
        yield from step.value(play)
    return "Note" if step is NOTE else capital(step.label)
