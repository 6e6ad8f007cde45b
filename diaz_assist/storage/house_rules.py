"""House-rules files: the standard switches with some values replaced."""

from pathlib import Path

from diaz_assist.model.switches import Switches, standard
from diaz_assist.storage import toml_files


def load(path: Path | None) -> Switches:
    if path is None:
        return standard()
    tables = standard().model_dump()
    for name, changes in toml_files.parse(path, toml_files.read_bytes(path)).items():
        tables[name] = tables.get(name, {}) | changes if isinstance(changes, dict) else changes
    return toml_files.validate(path, Switches, tables)
