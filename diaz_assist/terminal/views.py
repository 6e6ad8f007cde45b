"""What the screen shows of a game: its status, its table and its events."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from diaz_assist.clauses.toppling import he_has, to_topple
from diaz_assist.engine.odds import odds
from diaz_assist.engine.steps import Menu
from diaz_assist.game.replay import Answered
from diaz_assist.model import events
from diaz_assist.model.descriptions import describe
from diaz_assist.model.market import ROWS, Purchase
from diaz_assist.model.rulebook import Clause
from diaz_assist.model.switches import Switches
from diaz_assist.model.table import Table
from diaz_assist.model.terms import Prestige, Side, icons_in_words
from diaz_assist.present import story
from diaz_assist.present.grid import grid
from diaz_assist.terminal.screen import COLOURS, KEY, LOUD, QUIET, Block, Line, Row, styled
from diaz_assist.text import counted, listed


def status(table: Table, rules: Switches) -> list[Block]:
    facts = f"Turn {table.turn}", table.regime.label, f"{counted(table.topples, 'Topple')} left"
    needs = [Text("To topple him:")]
    for type_, need in to_topple(table, rules).items():
        text = f"{type_.label} {need}"
        needs.append(styled(f"[{text}]", f"bold {COLOURS[type_]}") if type_ is table.regime.counts else styled(text))
    return [Row([Text(fact) for fact in facts], gap=" · "), Row(needs, gap="  ")]


def show_table(table: Table, rules: Switches) -> list[Block]:
    def cards(side: Side) -> list[Line]:
        return [Line(describe(table, card), lead="  - ") for card in table.tableau(side)]

    counting = icons_in_words({type_: he_has(table, type_, rules) for type_ in Prestige})
    blocks: list[Block] = [
        Line(f"His tableau, under {table.regime.label}", LOUD),
        *(cards(Side.DIAZ) or [Line("empty", lead="  ")]),
    ]
    blocks += [Line(f"Grudge Pile: {icons_in_words(table.grudge)}"), Line(f"Cards and Grudge Pile count: {counting}")]
    if yours := cards(Side.YOU):
        blocks += [Line("Your cards, as last told", LOUD), *yours]
    return blocks


def said(prompt: str, echo: str) -> Line:
    return Line(Text.assemble(styled(prompt), "  ", styled(echo, KEY)))


def _loud(text: str) -> Line:
    return Line(text, LOUD, "➜ ", "bold reverse")


def order(event: events.Ordered) -> list[Block]:
    blocks: list[Block] = [_loud(event.text)]
    if event.why:
        blocks.append(Line(Text.assemble(styled(event.why), " ", styled(story.citation(event), QUIET)), lead="  "))
    return blocks


def decision(happened: Iterable[events.Event]) -> list[Block]:
    """The orders and verdicts alone, for a one-off that records nothing."""
    blocks: list[Block] = []
    for event in happened:
        if isinstance(event, events.Ordered):
            blocks += order(event)
        elif isinstance(event, events.Toppling):
            blocks.append(_loud(story.verdict(event)))
    return blocks


def _need_changes(before: Table, after: Table, rules: Switches) -> Iterator[Line]:
    if before is after:
        return
    old, new = to_topple(before, rules), to_topple(after, rules)
    changed = [type_ for type_ in Prestige if old[type_] != new[type_]]
    if before.regime is not after.regime and after.regime.counts not in changed:
        changed.append(after.regime.counts)
    if changed and before.turn and not after.winner:
        yield Line(f"You now need {listed((f'{new[type_]} {type_.label}' for type_ in changed), 'or')}.", lead="  ")


def happenings(table: Table, trail: Iterable[events.Event | Answered], rules: Switches) -> list[Block]:
    """A stretch of play as the player sees it, starting from `table`."""
    blocks: list[Block] = []
    start, purchases = table, []
    for item in trail:
        if isinstance(item, Answered):
            blocks += _need_changes(start, table, rules)
            start = table
            if item.prompt.topic == Menu.topic:
                blocks += [Line(), Line(f"Turn {table.turn}: {item.answer.echo}", "bold underline")]
            else:
                if item.prompt.topic in ("kind", "zero-cost"):
                    blocks.append(Line())
                blocks.append(said(item.prompt.text, item.answer.echo))
            continue
        before, table = table, table.after(item)
        match item:
            case events.Rolled(cost=int(cost)):
                purchases.append(Purchase(item.purpose, item.dice, item.total, cost))
                if len(purchases) == len(ROWS):
                    blocks += [Line(), *(Line(line, lead="  ") for line in grid(purchases)), Line()]
            case events.Ordered():
                blocks += order(item)
            case events.Toppling() | events.Ended():
                blocks.append(_loud(story.tell(item, before, table)))
            case events.Rolled() | events.Revealed():
                pass  # the reason gives the die, and the player has just named the card
            case _ if text := story.tell(item, before, table):
                bookkeeping = isinstance(item, events.Gained | events.Changed | events.Lost)
                blocks.append(Line(text, QUIET if bookkeeping else "", "  "))
    return [*blocks, *_need_changes(start, table, rules)]


def explain(clause: Clause) -> list[Block]:
    rulings = [Line(f"Our ruling: {ruling}", lead="- ") for ruling in clause.rulings]
    return [Line(f"{clause.title} [{clause.id}]", LOUD), Line(clause.text), *rulings]


def odds_chart(rules: Switches) -> list[Block]:
    columns = odds(rules.turn.tidies_market)
    charts = (
        ("He buys a given card", "bought", 36, "{:.1%}"),
        ("Expected gold from your cube on it", "expected_gold", 12, "{:.2f}"),
        ("A Topple there survives his turn", "topple_survives", 12, "{:.1%}"),
    )
    blocks: list[Block] = []
    for title, name, scale, form in charts:
        blocks.append(Line(title, LOUD))
        for column in columns:
            value = getattr(column, name)
            figures = f"cost {column.cost:>2} {value!s:>6} {form.format(float(value)):>6}  "
            blocks.append(Line(Text.assemble(figures, ("█" * round(value * scale), KEY)), lead="  "))
    note = " Cost 0 is cleared when his turn ends." if rules.turn.tidies_market else ""
    return [*blocks, Line(f"For one turn of his, Científicos aside.{note}", QUIET)]
