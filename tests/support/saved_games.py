"""Making a game worth saving, and finding it again."""

import json


def note(text):
    return [f"Your turn > note {text}"]


def games(diaz):
    return json.loads(diaz("stats", "--json").out)["games"]


def only_file(home):
    (path,) = home.glob("*.toml")
    return path
