"""The forms that say what is printed on a card. Each fact of a card is a slot of the same name."""

from collections.abc import Sequence
from functools import cache

from diaz_assist.core.cards.face import EVERY_TARGET
from diaz_assist.core.cards.facts import facts_of
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import (
    ATTACK_KINDS,
    HACENDADO,
    NO_FACTION,
    OFFICES,
    TABLEAU_KINDS,
    Kind,
    NamedCard,
    Prestige,
    Regime,
    Trend,
)
from diaz_assist.language.forms import (
    ONLY,
    CardNumber,
    Form,
    FreeText,
    Hole,
    InDeck,
    Keyword,
    Many,
    Number,
    Pair,
    Phrase,
    own_slots,
)
from diaz_assist.language.vocabulary import one_of, phrases, spellings_of, words

CARD = "card"
OF_THIS_PLAY = ("x", "unrest_is_x", "no_gold")
"""Slots of an Orange or Black card that say how things stand now, and are no fact of the card."""
SECOND_ICON = "second_icon"
_ASK_FOR_OTHER_PRESTIGE = frozenset({"during_toppling", SECOND_ICON})
"""Prestige answers these questions, so there it cannot also be the card's own."""


def point(counts: range, default: int | None = 1) -> Pair:
    """Some Prestige of one type."""
    return Pair("{value}? {key}" if default else "{value} {key}", one_of(Prestige), Number(counts), default)


@cache
def holes(rules: Switches) -> dict[str, Hole]:
    joints, icon = words()["joints"], point(range(1, LARGEST_COUNT + 1))
    colour, change = one_of(rules.strife.factions), Number(range(-LARGEST_COUNT, LARGEST_COUNT + 1), is_signed=True)
    types = one_of(Prestige).spellings
    side = Keyword({type_: [*each, f"1 {each[0]}"] for type_, each in types.items()} | {"none": spellings_of("blank")})
    district = one_of(rules.targets.districts)._replace(yields_to=one_of(Regime))
    facts = own_slots(
        number=CardNumber("needed"),
        name=FreeText("in quotes"),
        prestige=Many(icon, joints["and"]),
        second_icon=icon,
        during_toppling=icon,
        revolt_prestige=icon,
        regime=one_of(Regime),
        faction=colour,
        side_factions=Pair(joints["side"], side, one_of([*rules.strife.factions, NO_FACTION], keys=False)),
        office=one_of(OFFICES),
        ability=FreeText("in quotes"),
        orientations=Many(side, joints["or"], size=2),
        hits=Many(one_of([*TABLEAU_KINDS, HACENDADO]), joints["or"]),
        targets=Number(range(1, LARGEST_COUNT + 1), words={words()["all"]: EVERY_TARGET}),
        adds_unrest=Number(range(LARGEST_COUNT + 1)),
        x=Number(range(100)),
        named=one_of(NamedCard),
        strife=Many(colour, joints["against"], size=2),
        trend=one_of(Trend),
        modifiers=Pair(joints["under"], one_of(Regime), change),
        change=change,
        districts=Many(district, joints["any"], adds_up=True),
        enterprise_types=Many(one_of(rules.targets.enterprise_types), joints["any"], adds_up=True),
        found=InDeck(),
        next_number=CardNumber("optional"),
        gold=Number(range(1, 100)),
        _points=icon,
        _count=Number(range(100)),
    )
    return facts | {
        "bare_number": Hole("number", CardNumber("optional")),
        "title": Hole("name", FreeText("before a colon")),
        "target_types": facts["enterprise_types"],
    }


@cache
def card_form(kind: Kind, rules: Switches) -> Form:
    """Any facts of a card of `kind`, in any order, among which one must say its kind."""
    is_attack, of_kind = kind in ATTACK_KINDS, {"kind": kind.value}
    own = [Phrase(f"{kind.label} card!?", of_kind), *phrases("attack" if is_attack else kind)]
    own += [*phrases("card"), *phrases("straight-after"), *phrases("fillers")]
    if kind in (*TABLEAU_KINDS, *ATTACK_KINDS):
        own += phrases("unneeded")
    leads, key = phrases("card-lead"), spellings_of(kind)[-1]
    keys = [Phrase(f"{lead.pattern} {key}", of_kind, is_key=True) for lead in (Phrase(""), *leads)]
    form = Form(CARD, holes(rules), [*leads, *keys], own, needs_lead=False, needs=("kind",))
    slots = {*facts_of(kind), ONLY, *(OF_THIS_PLAY if is_attack else ())}
    return form.limited_to(slots | {SECOND_ICON} if "prestige" in slots else slots)


@cache
def card_forms(kinds: tuple[Kind, ...], rules: Switches, *, takes_two: bool = False) -> list[Form]:
    """A card of any of `kinds`, or one that is known by its number or found by its name."""
    leads = [*phrases("by-number"), *(phrases("two-numbers") if takes_two else ())]
    by_number = Form(
        CARD, holes(rules), leads, [*phrases("attack"), *phrases("card"), *phrases("fillers"), *phrases("unneeded")]
    )
    slots = {ONLY} if set(kinds).isdisjoint(ATTACK_KINDS) else {ONLY, "x", "no_gold"}
    return [*(card_form(kind, rules) for kind in kinds), by_number.limited_to(slots)]


def follow_up(form: Form, sections: Sequence[str]) -> Form:
    """`form` at a question about a card whose kind is known, with the shorter phrases that the question allows."""
    shorter = [phrase for section in sections for phrase in phrases(f"asked-{section}")]
    usual = list(form.phrases)
    if _ASK_FOR_OTHER_PRESTIGE.intersection(sections):
        usual = [each for each in usual if "prestige" not in form.slots_of(each)]
    headings = phrases("number-or-name") if form.leads else []
    return form._replace(leads=[*shorter, *headings], phrases=[*shorter, *usual], needs=())
