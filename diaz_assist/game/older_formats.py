"""A game in format 1, 2 or 3 as the present format holds it.

Their steps are events, as ours are. Their answers were typed lines, which are never read again.
Format 4 needs no change, since format 5 only adds keys.
"""

import re
from typing import Any

LAST_WITH_TYPED_LINES = 3


def migrated(document: dict[str, Any]) -> dict[str, Any]:
    """Anything malformed is passed on as it is, for the format's own checks to report."""
    resume = document.get("resume")
    if not (isinstance(resume, dict) and all(isinstance(resume.get(key, []), list) for key in ("answers", "undone"))):
        return document
    undone: list[Any] = [
        step | {"answers": []} if isinstance(step, dict) else step for step in resume.get("undone", ())
    ]
    resume = resume | {
        "answers": [],
        "earlier_answers": [],
        "undone": [step for step in undone if not isinstance(step, dict) or step.get("title")],
        "typed_before": [_as_typed(str(answer)) for answer in resume.get("answers", ())],
    }
    return {key: value for key, value in document.items() if key != "one_key"} | {"resume": resume}


def _as_typed(stored: str) -> str:
    """An answer was stored after its question's topic, and before any cards that it had looked up."""
    return re.sub(r"^[\w-]*[=:]", "", stored.partition("\t")[0])
