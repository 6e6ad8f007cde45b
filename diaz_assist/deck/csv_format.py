"""Cards as a CSV file, one to a row."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from diaz_assist.core.cards.cells import REQUIRED, UNKNOWN, says_unknown, sheet_cell, value_of
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, facts_of, faults, misfit
from diaz_assist.core.cards.values import Count, Points, says_nothing, says_yes
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.spelling import BadValue
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.deck import deck_file, sheet_rows
from diaz_assist.deck.sheet_rows import Header, quoted
from diaz_assist.errors import BadInput
from diaz_assist.files import safe_writing, toml_files
from diaz_assist.text import listed

MOST_COMPLAINTS = 10
_GAME_OR_DECK = re.compile(rb"^[ \t]*(deck_)?format *= *[0-9]|^# A solo game of Pax Porfiriana", re.MULTILINE)


class Sheet(NamedTuple):
    cards: list[CardFace]
    ignored: list[str]  # the columns that are none of ours


class BadRows(BadInput):
    """The first few bad rows, so that they can be mended in one go."""

    def __init__(self, complaints: Sequence[str]) -> None:
        super().__init__(" ".join(complaints))
        self.complaints = complaints


def load(path: Path, data: bytes, rules: Switches, held: Deck) -> Sheet:
    """Every card of the file, or else `BadInput`. A cell that agrees with the `held` deck is taken under any rules."""
    header, rows = sheet_rows.read(path, data)
    headed = {place for place, heading in enumerate(header.cells) if heading.strip()}
    first_headed, ignored = min(headed), _not_read(header)
    columns = {field: place for place, field in enumerate(header.fields) if field and place not in ignored}
    cards: list[CardFace] = []
    row_of: dict[int, int] = {}
    complaints: list[str] = []
    for row, cells in rows:
        # Excel leaves out the empty cells at the end of some rows.
        written = {field: cells[place] if place < len(cells) else "" for field, place in columns.items()}
        try:
            for place in (place for place, cell in enumerate(cells) if place not in headed and cell.strip()):
                if place > first_headed:  # it may be the overflow of a cell that holds the separator
                    cause = f'has no heading; give it one, or put quotes round a cell that holds "{header.separator}"'
                    raise BadValue(str(place + 1), cells[place], cause)
                ignored[place] = f"column {place + 1}, which has no heading"
            if any(map(str.strip, written.values())):
                cards.append(face := _face(written, rules, held))
                if (first := row_of.setdefault(face.number, row)) != row:
                    raise BadValue("number", written["number"], f"is also the number in row {first}")
        except BadValue as bad:
            complaints.append(f'{path}: row {row}, column {bad.key}: "{str(bad.value).strip()[:80]}" {bad.cause}')
            if len(complaints) == MOST_COMPLAINTS:
                break
    if complaints:
        raise BadRows(complaints)
    return Sheet(cards, [ignored[place] for place in sorted(ignored)])


def _not_read(header: Header) -> dict[int, str]:
    """The headings that give no fact, by place. A card's Prestige is not known until all four types are."""
    lacking = [type_.label for type_ in Prestige if type_ not in header.fields]
    ignored = {}
    for place, (heading, field) in enumerate(zip(header.cells, header.fields, strict=True)):
        if heading.strip() and not field:
            ignored[place] = quoted(heading)
        elif lacking and field in list(Prestige):
            ignored[place] = f"{quoted(heading)} (Prestige is unknown with no column for {listed(lacking, 'or')})"
    return ignored


def _face(written: Mapping[str, str], rules: Switches, held: Deck) -> CardFace:
    facts = {field: value_of(field, written[field], rules) for field in REQUIRED}
    fitting, known = facts_of(facts["kind"]), held.get(facts["number"])
    cells = {field: cell for field, cell in written.items() if field in FACTS}
    if Prestige.LOYALTY in written:
        cells["prestige"] = _prestige_cell(written, rules)
    for field, cell in cells.items():
        if field in facts or says_unknown(cell):
            continue
        if field in fitting:
            is_held = known and cell and cell == sheet_cell(known, field)
            facts[field] = getattr(known, field) if is_held else value_of(field, cell, rules)
        elif not says_nothing(cell) and value_of(field, cell, rules) != FACTS[field].untold:
            raise BadValue(field, cell, f"{misfit(facts['kind'])}; leave it empty")
    face = face_from(facts)
    if fault := next(faults(face), None):
        raise BadValue(fault.field, cells[fault.field], fault.cause)
    return face


def _prestige_cell(written: Mapping[str, str], rules: Switches) -> str:
    """For a sheet with a column for each Prestige type, the one prestige cell that its row adds up to."""
    unknown = [type_ for type_ in Prestige if says_unknown(written[type_])]
    counts = {type_: _count(type_, written[type_], rules) for type_ in Prestige if type_ not in unknown}
    icons = {type_: count for type_, count in counts.items() if count}
    if unknown and icons:
        raise BadValue(unknown[0], written[unknown[0]], "cannot be unknown while another Prestige type has a count")
    stated, counted = written.get("prestige", ""), UNKNOWN if unknown else Points().cell(icons)
    if says_nothing(stated) or says_unknown(stated):
        return counted if icons or not stated.strip() else stated
    if icons and icons != value_of("prestige", stated, rules):
        raise BadValue("prestige", stated, f"disagrees with the counts in its row, which make {counted}")
    return stated


def _count(type_: Prestige, cell: str, rules: Switches) -> int:
    if says_nothing(cell):
        return 0
    try:
        return 1 if says_yes(cell) else Count(1).from_cell(cell.strip().lower(), rules)
    except BadValue as bad:
        raise BadValue(type_, cell, bad.cause) from bad


def write(path: Path, cards: Iterable[CardFace], separator: str = ",") -> Path | None:
    """Returns where the old file was kept, if a row of it would be lost. Raises `BadInput` for a wrong `path`."""
    target = Path(os.path.realpath(path))
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: is not an ordinary file; give a name such as cards.csv")
        try:
            old = toml_files.read_bytes(path) if path.exists() else b""
        except BadInput as error:
            raise BadInput(f"{error}. It is left as it is; give another name") from error
        # A game, its backup or a deck can have any name, so its content decides too.
        is_ours = target == deck_file.path() or _GAME_OR_DECK.search(old[:4096])
        if is_ours or ".toml" in (path.suffix.lower(), target.suffix.lower()):
            raise BadInput(f"{path}: is, or would be taken for, a game or a deck; give a name such as cards.csv")
        data = as_file(cards, separator)
        kept = None if set(old.splitlines()) <= set(data.splitlines()) else safe_writing.keep(target, old)
        safe_writing.replace(target, data)
        return kept
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from error


def as_file(cards: Iterable[CardFace], separator: str = ",") -> bytes:
    return dump(cards, separator).encode("utf-8-sig")  # without the BOM, Excel garbles accents


def dump(cards: Iterable[CardFace], separator: str, shown: Callable[[str], str] = str) -> str:
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(FACTS)
    for face in cards:
        writer.writerow(shown(sheet_cell(face, field)) for field in FACTS)
    return text.getvalue()
