"""All that a line at the menu can be."""

from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime, Side
from diaz_assist.language.add_forms import add_forms
from diaz_assist.language.answer_forms import your_points
from diaz_assist.language.card_forms import card_form, card_forms
from diaz_assist.language.forms import Form, FreeText, Keyword, Pair, Phrase, own_slots
from diaz_assist.language.table_forms import FIGURES, SIGNED_COUNT, figures, hit_forms, holes, holes_with
from diaz_assist.language.vocabulary import bare, one_of, phrases, verb

DONE = "done"


def menu_forms(table: Table, rules: Switches, fixes: Keyword) -> list[Form]:
    """Where two forms fit, the earlier wins. So the cards' names come last, and cannot take a verb's word."""
    moves = [
        bare("correct"),
        *_headlines_and_topples(rules),
        Form("regime", holes(rules), leads=phrases("regime")),
        *_your_prestige(),
        *add_forms(table, rules),
        *hit_forms(table, rules),
        _lose(table, rules),
        Form("hit", holes_with(table.his(), rules), leads=[Phrase(verb("hit") + " {card}?")]),
        *_changed_cards(table, rules),
    ]
    return [
        *map(bare, (DONE, "tie", "dice")),
        Form("fix", own_slots(what=fixes, regime=one_of(Regime)), leads=phrases("fix")),
        note_form(),
        *(move._replace(then=(*move.then, DONE)) for move in moves),  # any move can end your turn
    ]


def note_form() -> Form:
    return Form("note", own_slots(note=FreeText("the rest")), leads=phrases("note"))


def _headlines_and_topples(rules: Switches) -> list[Form]:
    """One that you bought, or one at cost 0."""
    headline, topple = _bought(Kind.HEADLINE, rules), _bought(Kind.TOPPLE, rules)
    at_cost_0 = card_forms((Kind.HEADLINE, Kind.TOPPLE), rules)
    return [
        bare("zero"),
        headline._replace(phrases=[*headline.phrases, *phrases("your-headline")]),
        topple._replace(phrases=[*topple.phrases, *phrases("your-topple")]),
        *(form.led_by("zero", verb("zero")) for form in at_cost_0),
    ]


def _bought(kind: Kind, rules: Switches) -> Form:
    """Its verb says its kind."""
    return card_form(kind, rules)._replace(leads=phrases("card-lead"), needs=()).led_by(kind, verb(kind))


def _your_prestige() -> list[Form]:
    """Its totals, or changes to them."""
    change = Pair("{value} {key}", one_of(Prestige), SIGNED_COUNT)
    return [
        your_points("me", leads=phrases("me")),
        Form("me-changed", own_slots(more_points=change), leads=phrases("me"), phrases=phrases("more-points")),
    ]


def _lose(table: Table, rules: Switches) -> Form:
    """A listed card, or an Enterprise that is known only because his Troop is on it."""
    listed = table.yours()
    unlisted = [card for card in table.extorted(Side.YOU) if card not in listed]
    return Form("lose", holes_with([*listed, *unlisted], rules), leads=phrases("lose"))


def _changed_cards(table: Table, rules: Switches) -> list[Form]:
    """With the verb, or without."""
    changed = figures([*table.his(), *table.yours()], rules)
    return [changed, changed.led_by(FIGURES, verb("correct"))]
