"""Reading any of our TOML files, and saying in one message what is wrong with it."""

import re
import reprlib
from collections.abc import Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import tomli
from pydantic import BaseModel, ValidationError

from diaz_assist.core.rulebook.spelling import BadValue
from diaz_assist.errors import BadInput

M = TypeVar("M", bound=BaseModel)
MEGABYTE = 1_000_000
LARGEST_MEGABYTES = 5
_DIGITS_TO_ZEROS = bytes.maketrans(b"123456789abcdefABCDEF_", b"0" * 22)
_CAUSES = {
    "int_type": "must be a whole number, without quotes",
    "bool_type": "must be true or false, without quotes",
    "string_type": "must be text, in quotes",
    "list_type": "must be a list, in [ ]",
    "tuple_type": "must be a list, in [ ]",
    "dict_type": "must be a table, in { }",
    "model_type": "must be a table",
    "greater_than_equal": "cannot be negative",
    "extra_forbidden": "is not a known key",
}


def read_bytes(path: Path, megabytes: int = LARGEST_MEGABYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(path, file, megabytes)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error


def read_stream(name: Path, stream: BinaryIO, megabytes: int = LARGEST_MEGABYTES) -> bytes:
    data = b"".join(islice(iter(partial(stream.read, MEGABYTE), b""), megabytes + 1))
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(f"{name}: is too large: the limit is {megabytes} MB")
    return data


def read(path: Path) -> dict[str, Any]:
    return parse(path, read_bytes(path))


def parse(path: Path, data: bytes) -> dict[str, Any]:
    try:
        text = data.decode("utf-8-sig")
        document = tomli.loads(text)
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: is not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise BadInput(f"{path}: is nested too deeply") from error
    except ValueError as error:
        raise BadInput(f"{path}: is not valid TOML: {error}{_quote_line(text, error)}") from error
    if b"0" * 16 in data.translate(_DIGITS_TO_ZEROS):  # the slow search is needed only if 16 digits stand in a row
        _refuse_huge_numbers(path, "", document)
    return document


def _refuse_huge_numbers(path: Path, key: str, value: object) -> None:
    """TOML's whole numbers have 64 bits, but tomli takes any."""
    if isinstance(value, dict):
        for name, each in value.items():
            _refuse_huge_numbers(path, f"{key}.{name[:40]}".removeprefix("."), each)
    elif isinstance(value, list):
        for place, each in enumerate(value, 1):
            _refuse_huge_numbers(path, f"{key}[{place}]", each)
    elif isinstance(value, int) and not -(2**63) <= value < 2**63:
        raise BadInput(f"{path}: {key[:200]}: is too large a number")


def _quote_line(text: str, error: ValueError) -> str:
    place = re.search(r"at line (\d+)", str(error))
    return f": {text.split(chr(10))[int(place[1]) - 1].strip()[:80]}" if place else ""


def validate(path: Path, model: type[M], document: Mapping[str, Any], context: object = None) -> M:
    try:
        return model.model_validate(document, context=context)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        parts = [f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in error["loc"]]
        bad = error.get("ctx", {}).get("error")
        if not isinstance(bad, BadValue):
            bad = BadValue("", error["input"], _CAUSES.get(error["type"], error["msg"]))
        key = f"{''.join(parts)}.{bad.key}".strip(".")[:200]
        if error["type"] == "missing":
            raise BadInput(f"{path}: {key} is missing") from failure
        shown = f"{key} = {_show(bad.value)}: " if key else ""
        raise BadInput(f"{path}: {shown}{bad.cause}") from failure


def _show(value: object) -> str:
    if isinstance(value, str):
        return f'"{value[:80]}"'
    if isinstance(value, bool):
        return str(value).lower()
    return reprlib.repr(value) if isinstance(value, list | dict) else str(value)[:80]
