"""`diaz rules`."""

import pytest

from diaz_assist.core.rulebook.catalogue import clauses


def test_rules_lists_and_explains_every_clause(diaz):
    listing = diaz("rules").text
    for clause in clauses().values():
        assert clause.title in listing
        assert diaz("rules", clause.id.upper()).text.count("Our ruling:") == len(clause.rulings)


@pytest.mark.parametrize(
    ("word", "clause"),
    [("newspaper", "partner"), ("Governor", "partner"), ("depression", "bull-bear"), ("cientificos", "named-cards")],
)
def test_rules_finds_a_word(diaz, word, clause):
    assert f"[{clause}]" in diaz("rules", word).out.splitlines()[0]
