"""A card in keys. Every card is made up."""

import pytest

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import EVERY_TARGET, CardFace
from diaz_assist.core.cards.facts import on_the_line
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import Refusal


def parse(line, kinds=MARKET_KINDS):
    return CardGrammar(kinds, standard()).read(Line(line)).value


@pytest.mark.parametrize(
    ("line", "kind", "fields"),
    [
        ("e", "enterprise", {}),
        ("e n", "enterprise", {}),
        ("e l", "enterprise", {"prestige": {"loyalty": 1}}),
        ("p o", "partner", {"prestige": {"outrage": 1}}),
        ("t c m", "troop", {"prestige": {"command": 1}, "regime": "martial-law"}),
        ("t u c c", "troop", {"prestige": {"command": 2}, "regime": "us-intervention"}),
        ("e s dr", "enterprise", {"slave_revolt": True, "during_toppling": {"revolution": 1}}),
        ("p l/n v", "partner", {"orientations": ("loyalty", "none"), "office": "Governor"}),
        ("o e p u u r", "orange", {"hits": ("enterprise", "partner"), "adds_unrest": 2, "prestige": {"revolution": 1}}),
        ("b h =p i", "black", {"hits": ("hacendado",), "regime": "pax-porfiriana", "to_hand": True}),
        ("b t k v a", "black", {"hits": ("troop",), "removes": True, "targets": EVERY_TARGET, "regime": "anarchy"}),
        ("o e 2 s2", "orange", {"hits": ("enterprise",), "targets": 2, "named": "mormon-lumber"}),
        ("b s1", "black", {"named": "cientificos"}),
        ("o 0", "orange", {"has_x": True}),
        ("o f", "orange", {"by_text": True}),
        ("h p s r b -", "headline", {"regime": "pax-porfiriana", "strife": ("red", "blue"), "trend": "bear"}),
        ("x + dm-1", "topple", {"trend": "bull", "modifiers": {"martial-law": -1}}),
    ],
)
def test_a_line_gives_its_face_whatever_its_spaces_and_case(line, kind, fields):
    for typed in (line, line.replace(" ", ""), f" {line.upper()} "):
        assert parse(typed).face == CardFace(kind=kind, **{"prestige": {}} | fields)


@pytest.mark.parametrize(
    "line",
    ["", "z", "e z", "e d", "t m a", "p l/o c", "o", "o u", "o h 3", "h sww", "h sw", "t a in sonora", "h + -", "x l"],
)
def test_a_wrong_or_unfinished_line_is_refused(line):
    with pytest.raises(Refusal):
        parse(line)


def test_the_kind_can_be_left_out_where_there_is_only_one():
    assert parse("m +", [Kind.HEADLINE]) == parse("h m +", [Kind.HEADLINE]) == parse("h m +")


@pytest.mark.parametrize(
    ("line", "absent"), [("e", "no Prestige"), ("t c", "no Regime change"), ("h +", "no Strife"), ("o e", "no Unrest")]
)
def test_the_echo_says_what_is_absent(line, absent):
    assert absent in describe_face(parse(line).face)


@pytest.mark.parametrize("kind", MARKET_KINDS)
def test_every_field_has_a_key_in_the_help_and_every_key_works(kind):
    start = parse(f"{kind.key}n").face
    changed = set()
    for _, offers in list(CardGrammar([kind], standard()).help())[1:]:
        for key in (offer.key for offer in offers if offer.key):
            face = parse(f"{kind.key}n{key}").face
            changed |= {name for name, value in vars(face).items() if value != getattr(start, name)}
    assert changed >= set(on_the_line(kind))
