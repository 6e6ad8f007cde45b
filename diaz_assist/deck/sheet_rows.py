"""A sheet's header and rows, however a spreadsheet or a person has saved it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from diaz_assist.core.cards.cells import REQUIRED
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Prestige
from diaz_assist.errors import BadInput
from diaz_assist.text import folded, listed

SEPARATORS = ",;\t|"
MOST_COLUMNS = 1000  # among which the number and the kind are looked for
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
        if len(twins := [quoted(cell) for cell, its in zip(cells, fields, strict=True) if its == field]) > 1:
            raise BadInput(f"{path}: row {row}: two columns give the {field}: {listed(twins[:2])}; rename one")
    return Header(row, separator, cells, fields), (each for each in rows if each[1] != cells)


def quoted(heading: str) -> str:
    return f'"{" ".join(heading.split())[:40]}"'


def _fields(headings: Sequence[str]) -> list[str | None]:
    """Another heading, such as Type, stands for a fact only if no column has the fact's own."""
    spelt = ["#".join(map(folded, heading.split("#"))) for heading in headings]
    own = [_HEADINGS.get(each.replace("#", "")) for each in spelt]
    others = {each: field for field, all_ in _OTHER_HEADINGS.items() if field not in own for each in all_}
    return [field or others.get(each) for field, each in zip(own, spelt, strict=True)]


def _find_header(path: Path, lines: list[str]) -> tuple[int, str]:
    """The place of the first row that heads both required columns, and the separator that makes it so."""
    filled = (place for place, line in enumerate(lines) if line.strip(f"{SEPARATORS} \r\n"))
    tried: list[tuple[int, list[str]]] = []
    for place, separator in product(islice(filled, MOST_TITLE_LINES), SEPARATORS):
        with suppress(csv.Error):  # a title need not be CSV
            cells = _one_row(lines, place, separator)[0][:MOST_COLUMNS]
            if set(_fields(cells)) >= set(REQUIRED):
                return place, separator
            tried.append((place, cells))
    if not tried:
        raise BadInput(f'{path}: has no header row; it needs the columns "number" and "kind"')
    _, likeliest = max(tried, key=lambda row: (len(set(_fields(row[1])) - {None}), -row[0], len(row[1])))
    missing = listed((f'"{field}"' for field in REQUIRED if field not in _fields(likeliest)), "or")
    raise BadInput(f"{path}: has no column headed {missing}; its columns are {listed(map(quoted, likeliest[:30]))}")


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

    def mended(cell: re.Match[str]) -> str:
        return '"' + cell["bare"].replace('"', '""') + '"' if cell["bare"] else cell["whole"] or cell[0]

    ends = rf"{re.escape(separator)}\r\n"
    whole, unclosed = rf'(?P<whole>"(?:[^"]|"")*+") *+(?![^{ends}])', r'"(?:[^"]|"")*+$'
    bare = rf'(?P<bare>(?:"[^"{ends}]*+"[^"{ends}]*+)++)(?![^{ends}])'
    return re.sub(rf" *+(?:{whole}|{unclosed}|{bare}|[^{ends}]*+)", mended, line)


def _swallows_a_row(lines: Sequence[str], separator: str) -> bool:
    """Whether two of a row's lines each look like a card, or start with a number and have as many cells."""
    numbered = [line.count(separator) for line in lines if line.partition(separator)[0].strip().isdigit()]
    return sum(_holds_a_card(line, separator) for line in lines) > 1 or len(set(numbered)) < len(numbered)


def _holds_a_card(line: str, separator: str) -> bool:
    cells = list(map(folded, line.split(separator)[:MOST_COLUMNS]))
    return any(map(str.isdigit, cells)) and any(cell in MARKET_KINDS for cell in cells)
