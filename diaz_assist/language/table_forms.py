"""The forms that speak of the table: the menu's moves, your cards, your hits and a list of targets."""

from collections.abc import Sequence
from functools import cache

from diaz_assist.core.cards.facts import LARGEST_NUMBER
from diaz_assist.core.engine import hits
from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Prestige, Regime, Side
from diaz_assist.language import card_forms
from diaz_assist.language.forms import (
    ONLY,
    CardNumber,
    Count,
    Form,
    Hole,
    Many,
    OnTable,
    Pair,
    Phrase,
    Text,
    Word,
    own_slots,
)
from diaz_assist.language.vocabulary import bare, one_of, phrases, verb, words

ADD, ANOTHER, DONE, FIGURES, YES = "add", "another", "done", "figures", "yes"
MOST_PIECES = 20
EFFECTS = frozenset({"prestige", "regime", "to_hand", ONLY})
"""What a card of yours can do to him, besides hitting a card."""


@cache
def _holes(rules: Switches) -> dict[str, Hole]:
    total, change = Count(range(MOST_PIECES + 1)), Count(range(-MOST_PIECES, MOST_PIECES + 1), is_signed=True)
    name = Text("up to a count", not_first=one_of(TABLEAU_KINDS), not_last=one_of([*Prestige, *Regime], keys=False))
    kindless = name._replace(
        not_last=one_of([*Prestige, *Regime, *TABLEAU_KINDS], keys=False),
        not_before_a_count=one_of(TABLEAU_KINDS, keys=False),
    )
    return {
        **card_forms.holes(rules),
        **own_slots(cubes=total, unrest=total, more_cubes=change, more_unrest=change, count=Count(total.possible[1:])),
        "new_name": Hole("name", name),
        "kindless_name": Hole("name", kindless),
        "new_number": Hole("number", CardNumber("unless a count")),
    }


def _with_cards(rules: Switches, cards: Sequence[CardInPlay], places: int = 0) -> dict[str, Hole]:
    return _holes(rules) | own_slots(card=OnTable(cards, places))


def several(slot: str, item: Word | Count, size: int) -> Form:
    """A line of just `size` values, which need not differ."""
    return Form(slot, own_slots(**{slot: Many(item, ",?", size, repeats=True)}), [Phrase(f"{{{slot}}}")])


def numbers(size: int) -> Form:
    """The numbers of some cards, in order."""
    return several("numbers", Count(range(1, LARGEST_NUMBER + 1)), size)


def roll_forms(possible: range, earlier: Sequence[int], *, takes_two: bool) -> list[Form]:
    keep = [Form("totals", {}, [Phrase(verb(YES), {"totals": list(earlier)})])] if earlier else []
    return [*(several("totals", Count(possible), size) for size in range(1, 2 + takes_two)), *keep]


def strife_form(rules: Switches) -> Form:
    return Form("strife", card_forms.holes(rules), [Phrase(verb("strife") + " {strife}?")])


def effects_of(hit: Hit) -> frozenset[str]:
    """The slots that can follow it. Jail's Prestige is fixed, and your Troop's is your own."""
    if hit in (Hit.CALM, Hit.WITHDRAW, Hit.SACK, Hit.HAND):
        return frozenset()
    return {Hit.EXTORT: EFFECTS - {"prestige", "to_hand"}, Hit.JAIL: EFFECTS - {"prestige"}}.get(hit, EFFECTS)


@cache
def effects(rules: Switches, slots: frozenset[str]) -> Form:
    """What a card of yours does to him. Its Prestige is what he is awarded."""
    form = Form(card_forms.CARD, _holes(rules), (), [*phrases("attack"), *phrases("card")], needs_lead=False)
    return form.limited_to(slots | {card_forms.SECOND_ICON} if "prestige" in slots else slots)


def new_cards(rules: Switches, then: tuple[str, ...] = ()) -> list[Form]:
    """A card of yours whose kind the line tells, without the verb. More can follow it."""
    forms, holes = [], _holes(rules)
    for kind in TABLEAU_KINDS:
        card = card_forms.card_form(kind, rules)
        own = [*phrases("pieces"), *phrases(f"your-{kind}"), *card.phrases]
        leads = [*phrases(f"new-{kind}"), *phrases("new-card")]
        forms.append(Form(ANOTHER, holes, leads, own, needs=("kind",), then=(ANOTHER, *then)))
    return forms


@cache
def add_forms(rules: Switches, then: tuple[str, ...] = ()) -> list[Form]:
    """A further card must give its number, or its name and kind, or a slip could be taken for one."""
    known = new_cards(rules, then)
    unknown = known[0].limited_to({"prestige", "districts", "unrest", "number", ONLY})
    unknown = unknown._replace(leads=phrases("new-card"), needs=(), then=then)
    known.append(unknown._replace(needs=("number",), then=(ANOTHER, *then)))  # the deck may know its kind
    first = [form._replace(needs_lead=False).after(ADD, verb(ADD)) for form in (*known, unknown)]
    further = (form._replace(leads=list(map(_with_a_name, form.leads)), starts_line=False) for form in known)
    return [*first, *further]


def _with_a_name(lead: Phrase) -> Phrase:
    return lead if "{new_number}" in lead.pattern else lead._replace(pattern=lead.pattern.replace("name}?", "name}"))


def figures(cards: Sequence[CardInPlay], rules: Switches, places: int = 0, then: tuple[str, ...] = ()) -> Form:
    """A card on the table, and what has changed on it."""
    own = [*phrases("pieces"), *phrases("figures"), *effects(rules, frozenset({ONLY})).phrases]
    return Form(FIGURES, _with_cards(rules, cards, places), phrases("card-first"), own, then=(FIGURES, *then))


def hit_forms(table: Table, rules: Switches) -> list[Form]:
    """Unrest can go on, and come off, a card of either side."""
    both = [*table.his(), *table.yours()]
    named = {Hit.UNREST: both, Hit.CALM: both, Hit.SACK: table.his(Kind.ENTERPRISE), Hit.JAIL: table.his(Kind.PARTNER)}
    forms = []
    for hit in Hit:
        holes = _with_cards(rules, named.get(hit) or hits.targets(table, hit) or [])
        forms.append(Form(hit, holes, phrases(hit), effects(rules, effects_of(hit)).phrases))
    return forms


def your_points(name: str, leads: Sequence[Phrase] = ()) -> Form:
    """Your Prestige, each type with its count."""
    points = Many(card_forms.point(range(100), default=None), words()["joints"]["and"])
    reversed_ = Hole("points", Pair("{key} {value}", one_of(Prestige), Count(range(100))))
    return Form(
        name, own_slots(points=points) | {"reversed": reversed_}, leads, phrases("points"), needs_lead=bool(leads)
    )


def note_form() -> Form:
    return Form("note", own_slots(note=Text("the rest")), phrases("note"))


def menu_forms(table: Table, rules: Switches, fixes: Word) -> list[Form]:
    """The verbs come before the cards, so that a card cannot take a verb's word. A move can end your turn."""
    spent = card_forms.card_forms((Kind.HEADLINE, Kind.TOPPLE), rules)
    headline, topple = (
        form._replace(leads=phrases("card-lead"), needs=()).after(kind, verb(kind))
        for kind, form in zip((Kind.HEADLINE, Kind.TOPPLE), spent, strict=False)
    )
    change = Pair("{value} {key}", one_of(Prestige), Count(range(-MOST_PIECES, MOST_PIECES + 1), is_signed=True))
    changed = figures([*table.his(), *table.yours()], rules)
    losable = list({card.id: card for card in (*table.yours(), *table.extorted(Side.YOU))}.values())
    moves = [
        *map(bare, ("correct", "zero")),
        headline,
        topple._replace(phrases=[*topple.phrases, *phrases("your-topple")]),
        *(form.after("zero", verb("zero")) for form in spent),
        Form("regime", _holes(rules), phrases("regime")),
        your_points("me", phrases("me")),
        Form("me-changed", own_slots(more_points=change), phrases("me"), phrases("more-points")),
        *add_forms(rules),
        *hit_forms(table, rules),
        Form("lose", _with_cards(rules, losable), phrases("lose")),
        Form("hit", _with_cards(rules, table.his()), [Phrase(verb("hit") + " {card}?")]),
        changed,
        changed.after(FIGURES, verb("correct")),
    ]
    return [
        *map(bare, (DONE, "tie", "dice")),
        Form("fix", own_slots(what=fixes, regime=one_of(Regime)), phrases("fix")),
        note_form(),
        *(form._replace(then=(*form.then, DONE)) for form in moves),
    ]
