"""The top level of the project is fixed, and the rules' data lives in `rules/`."""

import pytest

from tests.support.program import ROOT


@pytest.mark.parametrize("name", ["pyproject.toml", "diaz_assist", "rules", "tests", "examples", "README.md"])
def test_the_top_level_has_what_it_must(name):
    assert (ROOT / name).exists()


def test_the_rules_data_is_all_in_rules():
    assert list((ROOT / "diaz_assist").rglob("*.toml")) == []
    assert {"dice.toml", "regimes.toml", "switches.toml"} <= {path.name for path in (ROOT / "rules").iterdir()}


def test_rules_holds_no_code_so_that_it_is_never_installed_as_a_package():
    assert list((ROOT / "rules").rglob("*.py")) == []
