"""A sheet's header and rows, however a spreadsheet or a person has saved it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from diaz_assist.core.cards.facts import FACTS, LARGEST_NUMBER
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Prestige
from diaz_assist.errors import BadInput
from diaz_assist.text import folded, listed

SEPARATORS = ",;\t|"
REQUIRED = ("number", "kind")
LONGEST_HEADER = 20_000
MOST_TITLE_LINES = 50
_HEADINGS = {folded(name): str(name) for name in (*FACTS, *Prestige)}
_OTHER_HEADINGS = {
    "number": ("#", "no", "nr", "num", "id", "card#", "cardno", "cardnumber", "cardid"),
    "name": ("title", "cardname", "cardtitle"),
    "kind": ("type", "cardtype", "cardkind"),
    "districts": ("district",),
    "enterprise_types": ("enterprisetype",),
}


class Header(NamedTuple):
    row: int
    separator: str
    cells: list[str]
    fields: list[str | None]  # for each column: a fact, a Prestige type, or None if it is not read


def read(path: Path, data: bytes) -> tuple[Header, Iterator[tuple[int, list[str]]]]:
    """The header, and each row under it that is not empty, with its row number."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f'{path}: is not UTF-8 text; in your spreadsheet, save it as "CSV UTF-8"') from error
    lines = io.StringIO(text, newline="").readlines()
    start, separator = _find_header(path, lines)
    for number, line in enumerate(lines[:start], 1):
        if _holds_a_card(line, separator):
            raise BadInput(f"{path}: row {number}: looks like a card, but is above the header in row {start + 1}")
    rows = _rows(path, lines, start, separator)
    row, cells = next(rows)
    fields = _fields(cells)
    for field in dict.fromkeys(filter(None, fields)):
        if len(twins := [f'"{cell.strip()}"' for cell, its in zip(cells, fields, strict=True) if its == field]) > 1:
            raise BadInput(f"{path}: row {row}: two columns give the {field}: {listed(twins[:2])}; rename one")
    if not set(REQUIRED) <= set(fields):
        raise _no_header(path, cells)
    return Header(row, separator, cells, fields), (each for each in rows if each[1] != cells)


def _fields(headings: Sequence[str]) -> list[str | None]:
    """Another heading, such as Type, stands for a fact only if no column has the fact's own."""
    spelt = ["#".join(map(folded, heading.split("#"))) for heading in headings]
    own = [_HEADINGS.get(each.replace("#", "")) for each in spelt]
    others = {each: field for field, all_ in _OTHER_HEADINGS.items() if field not in own for each in all_}
    return [field or others.get(each) for field, each in zip(own, spelt, strict=True)]


def _find_header(path: Path, lines: Sequence[str]) -> tuple[int, str]:
    """The place of the first line that heads both required columns, and the separator that makes it so."""
    places = (place for place, line in enumerate(lines) if len(line) < LONGEST_HEADER and not line.isspace())
    best: list[str] = []
    most = -1
    for nth, place in enumerate(islice(places, MOST_TITLE_LINES + LARGEST_NUMBER)):
        if nth < MOST_TITLE_LINES or re.search("kind|type", lines[place], re.IGNORECASE):
            for separator in SEPARATORS:
                fields = set(_fields(cells := lines[place].split(separator))) - {None}
                if fields >= set(REQUIRED):
                    return place, separator
                if (len(fields), len(cells)) > (most, len(best) if fields or not nth else LONGEST_HEADER):
                    most, best = len(fields), cells
    raise _no_header(path, best)


def _no_header(path: Path, cells: Sequence[str]) -> BadInput:
    missing = listed((f'"{field}"' for field in REQUIRED if field not in _fields(cells)), "or") if cells else ""
    found = [f'"{heading[:30]}"' for cell in cells[:30] if (heading := cell.strip().strip('"'))]
    if not found:
        return BadInput(f'{path}: has no header row; it needs the columns "number" and "kind"')
    return BadInput(f"{path}: has no column headed {missing}; its columns are {listed(found)}")


def _rows(path: Path, lines: list[str], place: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    row = place
    while place < len(lines):
        row, length = row + 1, 1
        if lines[place].strip(f"{separator} \r\n"):  # a spreadsheet can save a million empty rows
            try:
                cells, length = _one_row(lines, place, separator)
            except csv.Error as error:
                cause = f"is not valid CSV ({error}); look for a stray quotation mark"
                raise BadInput(f"{path}: row {row}: {cause}") from error
            if length > 1 and _swallows_a_row(lines[place : place + length], separator):
                raise BadInput(
                    f"{path}: row {row}: a quotation mark opens a cell that swallows the next card's row; "
                    "if it is a ditto mark, write the value out"
                )
            if any(map(str.strip, cells)):
                yield row, cells
        place += length


def _one_row(lines: list[str], place: int, separator: str) -> tuple[list[str], int]:
    """The cells that start on that line, and how many lines they take."""
    first = _with_bare_quotes_quoted(lines[place], separator) if '"' in lines[place] else lines[place]
    rest = (first if nth == place else lines[nth] for nth in range(place, len(lines)))
    # Strict, or else a stray quote would swallow all the rows after it.
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num


def _with_bare_quotes_quoted(line: str, separator: str) -> str:
    """Quote a hand-typed cell such as "El Tigre" Ranch, which is not valid CSV as it stands."""

    def quoted(cell: re.Match[str]) -> str:
        return '"' + cell["bare"].replace('"', '""') + '"' if cell["bare"] else cell["whole"] or cell[0]

    ends = rf"{re.escape(separator)}\r\n"
    whole, unclosed = rf'(?P<whole>"(?:[^"]|"")*+") *+(?![^{ends}])', r'"(?:[^"]|"")*+$'
    bare = rf'(?P<bare>(?:"[^"{ends}]*+"[^"{ends}]*+)++)(?![^{ends}])'
    return re.sub(rf" *+(?:{whole}|{unclosed}|{bare}|[^{ends}]*+)", quoted, line)


def _swallows_a_row(lines: Sequence[str], separator: str) -> bool:
    """Whether two of a row's lines each look like a card, or start with a number and have as many cells."""
    numbered = [line.count(separator) for line in lines if line.partition(separator)[0].strip().isdigit()]
    return sum(_holds_a_card(line, separator) for line in lines) > 1 or len(set(numbered)) < len(numbered)


def _holds_a_card(line: str, separator: str) -> bool:
    cells = list(map(folded, line[:LONGEST_HEADER].split(separator))) if separator in line else []
    return any(map(str.isdigit, cells)) and any(cell in MARKET_KINDS for cell in cells)
