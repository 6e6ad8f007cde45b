"""Reading a situation file."""

from pathlib import Path

from diaz_assist.files import toml_files
from diaz_assist.model.situation import Situation
from diaz_assist.rulebook.switches import Switches


def load(path: Path, rules: Switches) -> Situation:
    return toml_files.validate(path, Situation, toml_files.parse(path, toml_files.read_bytes(path)), rules)
