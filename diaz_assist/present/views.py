"""The status, the table, orders and clauses, as blocks."""

from collections.abc import Iterable, Iterator

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.clauses.toppling import YourTotal, he_has, to_topple
from diaz_assist.engine.odds import odds
from diaz_assist.game.replay import Answered
from diaz_assist.model import events
from diaz_assist.model.descriptions import describe, figures
from diaz_assist.model.table import Table
from diaz_assist.present import event_text
from diaz_assist.present.blocks import HEADING, KEY, LOUD, MARKED, QUIET, Block, Line, Span, Spans, row
from diaz_assist.present.commands import is_menu
from diaz_assist.present.market_picture import grid
from diaz_assist.rulebook.catalogue import Clause, clauses
from diaz_assist.rulebook.market import ROWS, Purchase
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import Prestige, Side, icons_in_words
from diaz_assist.text import counted

ARROW = "➜ "


def status(table: Table, rules: Switches, prompt: Prompt | None = None, *, brief: bool = False) -> list[Block]:
    """With `prompt`, a Toppling under way shows the figure that its Topple card has changed."""
    facts: list[str | Spans] = [f"Turn {table.turn}", table.regime.label, f"{counted(table.topples, 'Topple')} left"]
    if table.pile.top not in (None, "empty"):
        facts.append(f"last Headline: {str(table.pile.top).title()}")
    if table.pile.depression:
        facts.append((Span("Depression", MARKED),))
    elif table.pile.top and table.pile.depression is None:
        facts.append("Depression not known")
    needed = to_topple(table, rules)
    if prompt and isinstance(prompt.question, YourTotal):
        needed[prompt.question.type_] = prompt.question.needed
    needs: list[str | Spans] = ["To topple:" if brief else "To topple him:"]
    for type_, need in needed.items():
        if type_ is table.regime.counts:
            needs.append((Span(f"[{type_.label} {need}]", LOUD),))
        else:
            needs.append(f"{type_.label[0]}{need}" if brief else f"{type_.label} {need}")
    return [row(facts, gap=" · "), row(needs, gap="  ")]


def card_text(table: Table, card_id: int) -> str:
    """His card with all that is known of it, or yours with its figures."""
    card = table.cards[card_id]
    if card.side is Side.DIAZ:
        return describe(table, card)
    known = ", ".join(figures(table, card)) or (card.kind.label if card.face.name else "")
    return f"{card.label}: {known}" if known else card.label


def show_table(table: Table, rules: Switches) -> list[Block]:
    def cards(side: Side) -> list[Line]:
        return [Line(card_text(table, card.id), lead="  - ") for card in table.tableau(side)]

    counting = icons_in_words({type_: he_has(table, type_, rules) for type_ in Prestige})
    blocks: list[Block] = [Line(f"His tableau, under {table.regime.label}", LOUD)]
    blocks += cards(Side.DIAZ) or [Line("empty", lead="  ")]
    blocks += [Line(f"Grudge Pile: {icons_in_words(table.grudge)}"), Line(f"Cards and Grudge Pile count: {counting}")]
    if yours := cards(Side.YOU):
        blocks += [Line("Your cards, as last told", LOUD), *yours]
    return blocks


def said(answered: Answered) -> Line:
    return Line((Span(f"{answered.prompt.text}  "), Span(answered.answer.echo, KEY)))


def loud(text: str) -> Line:
    return Line(text, LOUD, ARROW, MARKED)


def order(event: events.Ordered) -> list[Block]:
    blocks: list[Block] = [loud(event.text)]
    if event.why or event.ruling:
        blocks.append(Line((Span(f"{event.why} ".lstrip()), Span(event_text.citation(event), QUIET)), lead="  "))
    return blocks


def decision(happened: Iterable[events.Event]) -> list[Block]:
    """The orders and verdicts alone, for a one-off that records nothing."""
    blocks: list[Block] = []
    for event in happened:
        if isinstance(event, events.Ordered):
            blocks += order(event)
        elif isinstance(event, events.Toppling):
            blocks.append(loud(event_text.verdict(event)))
    return blocks


def _new_need(before: Table, after: Table, rules: Switches) -> Iterator[Line]:
    """Only the type that counts now, since any other figure would read as a way to win."""
    if before is after or not before.turn or after.winner:
        return
    type_ = after.regime.counts
    need = to_topple(after, rules)[type_]
    if before.regime is not after.regime or to_topple(before, rules)[type_] != need:
        yield Line(f"You now need {need} {type_.label}.", lead="  ")


def happenings(table: Table, trail: Iterable[events.Event | Answered], rules: Switches) -> list[Block]:
    """A stretch of play as it scrolls by in plain mode, starting from `table`."""
    blocks: list[Block] = []
    start, purchases = table, []
    for item in trail:
        if isinstance(item, Answered):
            blocks += _new_need(start, table, rules)
            start = table
            blocks += (
                [Line(), Line(f"Turn {table.turn}: {item.answer.echo}", HEADING)]
                if is_menu(item.prompt)
                else [said(item)]
            )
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
                blocks.append(loud(event_text.tell(item, before, table)))
            case events.Rolled() | events.Revealed() | events.Read():
                pass  # the reason gives the die, and the player has just named the card
            case _ if text := event_text.tell(item, before, table):
                bookkeeping = isinstance(item, events.Gained | events.Changed | events.Lost)
                blocks.append(Line(text, QUIET if bookkeeping else "", "  "))
    return [*blocks, *_new_need(start, table, rules)]


def explain(clause: Clause) -> list[Block]:
    rulings = [Line(f"Our ruling: {ruling}", lead="- ") for ruling in clause.rulings]
    return [
        Line(f"{clause.title} [{clause.id}]" if clause.id in clauses() else clause.title, LOUD),
        Line(clause.text),
        *rulings,
    ]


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
            numbers = f"cost {column.cost:>2} {value!s:>6} {form.format(float(value)):>6}  "
            blocks.append(Line((Span(numbers), Span("█" * round(value * scale), KEY)), lead="  "))
    note = " Cost 0 is cleared when his turn ends." if rules.turn.tidies_market else ""
    return [*blocks, Line(f"For one turn of his, Científicos aside.{note}", QUIET)]
