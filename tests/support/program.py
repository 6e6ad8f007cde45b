"""Where the project is, and how to start the real program."""

import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
DIAZ = [sys.executable, "-m", "diaz_assist"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")
