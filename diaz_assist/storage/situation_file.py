"""Reading a situation file."""

from pathlib import Path

from diaz_assist.model.situation import Situation
from diaz_assist.rulebook.switches import Switches
from diaz_assist.storage import toml_files


def load(path: Path, rules: Switches) -> Situation:
    return toml_files.validate(path, Situation, toml_files.parse(path, toml_files.read_bytes(path)), rules)
