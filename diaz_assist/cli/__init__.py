"""The `diaz` program: its start and its exit status."""

import gc
import os
import sys

from diaz_assist.cli.output import complain, drop_unwritten, prepare_streams
from diaz_assist.errors import Failure, Stopped

GC_THRESHOLD = 200_000  # loading makes many objects and little garbage, so collecting sooner only delays it
HUNG_UP, INTERRUPTED = 129, 130  # as a shell reports SIGHUP and SIGINT


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package
    from diaz_assist.cli.app import app  # after the threshold is set, so that Typer loads faster too

    try:
        prepare_streams()
        app(prog_name="diaz")  # on Windows, Typer expands wildcards only if it reads sys.argv itself
    except Failure as failure:
        complain(failure)
        sys.exit(failure.status)
    except Stopped as stopped:
        sys.exit(stopped.status)
    except OSError as error:
        if not (status := _status_behind(error)):
            complain(Failure(f"{error.filename or 'Cannot write'}: {error.strerror or error}"))
        sys.exit(status or Failure.status)
    except SystemExit as leaving:  # Typer and rich both turn a broken pipe into a quiet 1
        sys.exit(_status_behind(leaving) or leaving.code)
    finally:
        drop_unwritten()


def _status_behind(error: BaseException | None) -> int | None:
    """The exit status of whatever was already ending the program when a stream failed, if anything was."""
    from typer import TyperException

    match error:
        case None:
            return None
        case Stopped():
            return error.status
        case TyperException():
            return error.exit_code
        case KeyboardInterrupt():
            return INTERRUPTED
        case EOFError():  # the live screen has lost its terminal
            return HUNG_UP
    return _status_behind(error.__context__)
