"""The `diaz` program: its streams and its exit status."""

import gc
import io
import sys

from diaz_assist.cli.commands import app
from diaz_assist.cli.output import complain
from diaz_assist.errors import Failure, Stopped

GC_THRESHOLD = 200_000  # loading makes many objects and little garbage, so collecting sooner only delays it
PLAY_OPTIONS = ("--new", "--seed", "--own-dice", "--rules", "--pace", "--plain")


def main(arguments: list[str] | None = None) -> None:
    gc.set_threshold(GC_THRESHOLD)
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or arguments[0].partition("=")[0] in PLAY_OPTIONS:
        arguments = ["play", *arguments]
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="diaz")
    except Failure as failure:
        complain(failure)
        sys.exit(failure.status)
    except Stopped as stopped:
        sys.exit(stopped.status)
    except OSError as error:
        complain(error)
        sys.exit(1)
