"""What the wheel and CI are made from."""

import tomli

from tests.support.program import ROOT


def test_every_subpackage_is_listed_for_the_wheel():
    listed = tomli.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "diaz_assist").rglob("__init__.py")}
    assert set(listed) == found | {"diaz_assist.rules"}
