"""The forms that add a card of yours to the record."""

from collections.abc import Iterator
from functools import cache, lru_cache

from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS, OFFICES, TABLEAU_KINDS, Kind, Prestige, Regime
from diaz_assist.language import card_forms, table_forms
from diaz_assist.language.commands import Command
from diaz_assist.language.forms import ONLY, CardNumber, Form, Hole, Keyword, OwnName, Phrase
from diaz_assist.language.tokens import words_of
from diaz_assist.language.vocabulary import bare, not_in_a_name, one_of, phrases, verb, words

ADD, ANOTHER = "add", "another"  # the verbs of a line's first card, and of each further one
_OF_ANY_KIND = frozenset({"prestige", "districts", "unrest", "number", "is_new", ONLY})
"""What can be said of a card before its kind is known."""


def add_forms(table: Table, rules: Switches, then: tuple[str, ...] = ()) -> list[Form]:
    """The verb, and one or more cards with commas between them. The verbs in `then` can end the line."""
    return _add_forms(_his_names(table), rules, then)


def kind_forms(table: Table, rules: Switches, *, has_name: bool) -> list[Form]:
    """The rest of a card that was added without its kind. Once it has a name, a word such as bank is its type."""
    leads = [*phrases("unnamed-card"), *(() if has_name else _named())]
    forms = (_of_kind(kind, _name_hole(_his_names(table), rules), rules) for kind in TABLEAU_KINDS)
    return [form._replace(leads=leads, needs_lead=False) for form in forms]


def _his_names(table: Table) -> frozenset[str]:
    return frozenset(card.face.name for card in table.his())


@lru_cache(maxsize=16)
def _add_forms(his_names: frozenset[str], rules: Switches, then: tuple[str, ...]) -> list[Form]:
    name = _name_hole(his_names, rules)
    by_kind = [_of_kind(kind, name, rules)._replace(then=(ANOTHER, *then)) for kind in TABLEAU_KINDS]
    kindless = by_kind[0].limited_to(_OF_ANY_KIND)._replace(leads=phrases("new-card"))
    by_number = kindless._replace(needs=("number",))  # the deck may know its kind
    by_name = kindless._replace(needs=(), then=then)  # its kind is asked, so no other card can follow
    even_unnamed = [form._replace(leads=[*phrases("unnamed-card"), *form.leads]) for form in by_kind]

    first = [form.led_by(ADD, verb(ADD)) for form in (*even_unnamed, by_number, by_name)]
    # A further card needs its number, or its name and kind, or else a slip could be taken for one.
    further = [form._replace(starts_line=False) for form in (*by_kind, by_number)]
    return [bare(ADD)._replace(then=then), *first, *further]


def _of_kind(kind: Kind, name: Hole, rules: Switches) -> Form:
    holes = table_forms.holes(rules) | {
        "kind": Hole("kind", one_of([kind])),
        "new_name": name,
        "new_number": Hole("number", CardNumber("needed if it could be a count")),
    }
    facts = [
        *phrases("pieces"),
        *phrases("new-or-old"),
        *phrases(f"your-{kind}"),
        *card_forms.card_form(kind, rules).phrases,
    ]
    return Form(ANOTHER, holes, leads=_named(), phrases=facts, needs=("kind",))


def _named() -> list[Phrase]:
    return [*phrases("new-card-of-a-kind"), *phrases("new-card")]


def _name_hole(his_names: frozenset[str], rules: Switches) -> Hole:
    others = {*map(words_of, (*his_names, *_verbs(), *not_in_a_name()))} - {()}
    return Hole("name", OwnName(one_of(TABLEAU_KINDS), _facts(rules), sorted(others)))


@cache
def _facts(rules: Switches) -> Keyword:
    """All but the types of Enterprise, since a type in a name counts as the card's type."""
    terms = *MARKET_KINDS, *Prestige, *Regime, *OFFICES, *rules.strife.factions, *rules.targets.districts
    return Keyword({**one_of(terms).spellings, **{word: [word] for word in words()["fact-words"]}})


def _verbs() -> Iterator[str]:
    """Every spelling of each verb of the menu, and of each command."""
    starts = [Phrase(verb(name)) for name in words()["menu-verbs"]]
    for section in (*Hit, *Command, "regime", "me", "lose", "fix", "note"):
        starts += phrases(section)
    for phrase in starts:
        yield from next(element.words for element in phrase.elements if element.words)
