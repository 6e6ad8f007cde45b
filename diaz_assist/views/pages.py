"""Pages to look something up on: the whole table, a clause, and the odds."""

from functools import partial

from diaz_assist.core.clauses.toppling import he_has
from diaz_assist.core.engine.odds import odds
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import Clause, clauses, say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Prestige, Side, icons_in_words
from diaz_assist.views.blocks import KEY, LOUD, QUIET, Block, Paragraph, Picture, Span
from diaz_assist.views.tableaus import with_surroundings

_say = partial(say, "pages")
# Each figure of the odds, the length of a bar that stands for 1, and how it is written.
CHARTS = ("bought", 36, "{:.1%}"), ("expected_gold", 12, "{:.2f}"), ("topple_survives", 12, "{:.1%}")


def show_table(table: Table, rules: Switches) -> list[Block]:
    def cards(side: Side) -> list[Paragraph]:
        return [Paragraph(describe(around, card), lead="  - ") for around, card in with_surroundings(table, side)]

    counting = icons_in_words({type_: he_has(table, type_, rules) for type_ in Prestige})
    blocks: list[Block] = [Paragraph(_say("his-tableau", regime=table.regime.label), LOUD)]
    blocks += cards(Side.DIAZ) or [Paragraph(_say("empty"), lead="  ")]
    blocks += [
        Paragraph(_say("grudge-pile", icons=icons_in_words(table.grudge))),
        Paragraph(_say("counting", icons=counting)),
    ]
    if yours := cards(Side.YOU):
        blocks += [Paragraph(_say("your-cards"), LOUD), *yours]
    return blocks


def clause_name(clause: Clause) -> str:
    """Its title, with the id that `diaz rules` takes if it has one."""
    return f"{clause.title} [{clause.id}]" if clause.id in clauses() else clause.title


def explain(clause: Clause) -> list[Block]:
    rulings = [Paragraph(_say("ruling", ruling=ruling), lead="- ") for ruling in clause.rulings]
    return [Paragraph(clause_name(clause), LOUD), Paragraph(clause.text), *rulings]


def odds_chart(rules: Switches) -> list[Block]:
    columns = odds(rules.turn.tidies_market)
    blocks: list[Block] = []
    for name, scale, form in CHARTS:
        bars, figures = [], []
        for column in columns:
            value = getattr(column, name)
            figure = form.format(float(value))
            numbers = f"{_say('cost', cost=column.cost)} {value!s:>6} {figure:>6}  "
            bars.append(Paragraph((Span(numbers), Span("█" * round(value * scale), KEY)), lead="  "))
            figures.append(_say("at-cost", cost=column.cost, figure=figure))
        blocks.append(Picture((Paragraph(_say(name), LOUD), *bars), (f"{_say(name)}: {', '.join(figures)}.",)))
    return [*blocks, Paragraph(_say("odds-note-tidied" if rules.turn.tidies_market else "odds-note"), QUIET)]
