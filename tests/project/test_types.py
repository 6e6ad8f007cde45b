"""The slots of an answer are typed, so a slip in one is found before any game is played."""

import subprocess
import sys

from tests.support.program import ROOT

SLIPS = """
from dataclasses import replace
from diaz_assist.language.told import Told

Told(regime="none").regme
Told(prestige=3)
replace(Told(), cubse=2)
"""


def test_mypy_rejects_a_misspelt_slot(tmp_path):
    command = [sys.executable, "-m", "mypy", "--config-file=", "--follow-imports=silent", "--cache-dir", tmp_path]
    run = subprocess.run([*command, "-c", SLIPS], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert '"Told" has no attribute "regme"' in run.stdout
    assert 'Argument "prestige" to "Told" has incompatible type "int"' in run.stdout
    assert 'Unexpected keyword argument "cubse"' in run.stdout
