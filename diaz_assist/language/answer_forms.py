"""Small forms for single questions: dice, card numbers, a Strife and your Prestige."""

from collections.abc import Sequence

from diaz_assist.core.cards.facts import LARGEST_NUMBER
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.language import card_forms
from diaz_assist.language.forms import Form, Hole, Keyword, Many, Number, Pair, Phrase
from diaz_assist.language.vocabulary import one_of, phrases, verb, words

YES = "yes"
_TOTALS = range(100)


def several(slot: str, item: Keyword | Number, size: int) -> Form:
    """A line of just `size` values, which need not differ."""
    values = Many(item, joints=",?", size=size, repeats=True)
    return Form(slot, {"values": Hole(slot, values)}, leads=[Phrase("{values}")])


def numbers(size: int) -> Form:
    """The numbers of some cards, in order."""
    return several("numbers", Number(range(1, LARGEST_NUMBER + 1)), size)


def roll_forms(possible: range, earlier: Sequence[int], *, takes_two: bool) -> list[Form]:
    """The total of one roll, or of two. Yes keeps those that were rolled `earlier`."""
    forms = [several("totals", Number(possible), size) for size in ((1, 2) if takes_two else (1,))]
    if earlier:
        forms.append(Form("totals", {}, leads=[Phrase(verb(YES), {"totals": list(earlier)})]))
    return forms


def strife_form(rules: Switches) -> Form:
    return Form("strife", card_forms.holes(rules), leads=[Phrase(verb("strife") + " {strife}?")])


def your_points(name: str, leads: Sequence[Phrase] = ()) -> Form:
    """Your Prestige: each type with its total, before or after it."""
    holes = {
        "points": Hole("points", Many(card_forms.point(_TOTALS, default=None), words()["joints"]["and"])),
        "reversed": Hole("points", Pair("{key} {value}", one_of(Prestige), Number(_TOTALS))),
    }
    return Form(name, holes, leads, phrases("points"), needs_lead=bool(leads))
