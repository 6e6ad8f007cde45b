"""Cards as a CSV file, one to a row, however a spreadsheet has saved it."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from diaz_assist.answerers.prompts import LONGEST_TEXT
from diaz_assist.cards.cells import TEXTS, UNKNOWN, guarded, value_of
from diaz_assist.cards.cells import cell as cell_of
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import FACTS, face_from, facts_of, faults, misfit
from diaz_assist.cards.values import says_nothing
from diaz_assist.errors import BadInput
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.written import BadValue
from diaz_assist.storage import deck_file, safe_writing, toml_files
from diaz_assist.text import folded

DELIMITERS = ",;\t|"
MOST_COMPLAINTS = 10
LONGEST_HEADER = 20_000
_BY_HEADING = {folded(field): field for field in FACTS}
_GAME_OR_DECK = re.compile(rb"^\s*(deck_)?format\s*=\s*[0-9]|^# A solo game of Pax Porfiriana", re.MULTILINE)


class Sheet(NamedTuple):
    cards: list[CardFace]
    ignored: list[str]  # the headings that are none of ours


class BadRows(BadInput):
    """The first few bad rows, so that they can be mended in one go."""

    def __init__(self, complaints: Sequence[str]) -> None:
        super().__init__(" ".join(complaints))
        self.complaints = complaints


def read(path: Path, rules: Switches) -> Sheet:
    """Every card of the file, or else `BadInput`."""
    try:
        text = toml_files.read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f'{path}: is not UTF-8 text; in your spreadsheet, save it as "CSV UTF-8"') from error
    rows = _rows(path, text)
    header_row, header = next(rows)
    fields = [_BY_HEADING.get(folded(heading)) for heading in header]
    if twice := [field for field in FACTS if fields.count(field) > 1]:
        raise BadInput(f"{path}: row {header_row}: two columns are headed {twice[0]}")
    ignored = [heading.strip() for heading, field in zip(header, fields, strict=True) if heading.strip() and not field]
    return Sheet(_cards(path, (row for row in rows if row[1] != header), fields, rules), ignored)


def _rows(path: Path, text: str) -> Iterator[tuple[int, list[str]]]:
    """The header and each row under it that is not empty, with its row number."""
    lines = io.StringIO(text, newline="").readlines()
    number, delimiter = _find_header(path, lines)
    try:
        # Strict, or else a stray quote would swallow the rows after it.
        for cells in csv.reader(lines[number - 1 :], delimiter=delimiter, skipinitialspace=True, strict=True):
            if any(map(str.strip, cells)):
                yield number, cells
            number += 1
    except csv.Error as error:
        raise BadInput(f"{path}: row {number}: is not valid CSV ({error}); look for a stray quotation mark") from error


def _find_header(path: Path, lines: Sequence[str]) -> tuple[int, str]:
    """The first row that has number and kind as cells, and the delimiter that makes it so."""
    for number, line in enumerate(lines, 1):
        if len(line) < LONGEST_HEADER and "kind" in line.lower():
            for delimiter in DELIMITERS:
                if {"number", "kind"} <= set(map(folded, line.split(delimiter))):
                    return number, delimiter
    raise BadInput(f'{path}: has no header row with the columns "number" and "kind"; save it as "CSV UTF-8" with both')


def _cards(
    path: Path, rows: Iterable[tuple[int, list[str]]], fields: Sequence[str | None], rules: Switches
) -> list[CardFace]:
    cards: list[CardFace] = []
    row_of: dict[int, int] = {}
    complaints: list[str] = []
    columns = {field: place for place, field in enumerate(fields) if field}
    for row, cells in rows:
        # Excel leaves out the empty cells at the end of some rows.
        written = {field: cells[place] if place < len(cells) else "" for field, place in columns.items()}
        try:
            for place, spare in enumerate(cells[len(fields) :], len(fields) + 1):
                if spare.strip():
                    raise BadValue(str(place), spare, "has no heading; a cell that holds a comma needs quotes")
            if any(map(str.strip, written.values())):
                cards.append(face := _face(written, rules))
                if (first := row_of.setdefault(face.number, row)) != row:
                    raise BadValue("number", written["number"], f"is also the number in row {first}")
        except BadValue as bad:
            complaints.append(f'{path}: row {row}, column {bad.key}: "{str(bad.value).strip()[:80]}" {bad.cause}')
            if len(complaints) == MOST_COMPLAINTS:
                break
    if complaints:
        raise BadRows(complaints)
    return cards


def _face(written: dict[str, str], rules: Switches) -> CardFace:
    facts = {field: _value(field, written[field], rules) for field in ("number", "kind")}
    fitting = facts_of(facts["kind"])
    for field, cell in written.items():
        if field in facts or cell.strip() == UNKNOWN:
            continue
        if field in fitting:
            facts[field] = _value(field, cell, rules)
        elif not says_nothing(cell) and _value(field, cell, rules) != FACTS[field].untold:
            raise BadValue(field, cell, f"{misfit(facts['kind'])}; leave it empty")
    face = face_from(facts)
    if fault := next(faults(face), None):
        raise BadValue(fault.field, written[fault.field], fault.cause)
    return face


def _value(field: str, cell: str, rules: Switches) -> Any:
    if len(cell.strip().removeprefix("'")) > LONGEST_TEXT:
        raise BadValue(field, cell, f"is longer than {LONGEST_TEXT} characters")
    try:
        return value_of(field, cell, rules)
    except BadValue as bad:
        raise BadValue(field, cell, bad.cause) from bad


def write(path: Path, cards: Iterable[CardFace]) -> Path | None:
    """Returns where the old file was kept, if a row of it would be lost. Raises `BadInput` for a wrong `path`."""
    target = Path(os.path.realpath(path))
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: is not an ordinary file; give a name such as cards.csv")
        if target == deck_file.path() or ".toml" in (path.suffix.lower(), target.suffix.lower()) or _is_ours(target):
            raise BadInput(f"{path}: is, or would be taken for, a game or a deck; give a name such as cards.csv")
        data, old = _dump(cards), target.read_bytes() if target.exists() else b""
        kept = None if set(old.splitlines()) <= set(data.splitlines()) else safe_writing.keep(target, old)
        safe_writing.replace(target, data)
        return kept
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from error


def _is_ours(path: Path) -> bool:
    """A game, its backup or a deck can have any name, so its content decides."""
    if not path.exists():
        return False
    with path.open("rb") as file:
        return bool(_GAME_OR_DECK.search(file.read(4096)))


def _dump(cards: Iterable[CardFace]) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(FACTS)
    for face in cards:
        writer.writerow(_cell(face, field) for field in FACTS)
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles accents


def _cell(face: CardFace, field: str) -> str:
    if field in TEXTS and (text := getattr(face, field)):
        return guarded(text)
    return cell_of(face, field)
