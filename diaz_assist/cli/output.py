"""Errors go to stderr, and JSON to stdout."""

import json
import sys

from diaz_assist.text import printable


def complain(error: Exception) -> None:
    print(f"diaz: {printable(str(error))}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))
