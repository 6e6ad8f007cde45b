"""The page's own sentences. They are kept out of the catalogue, so that the terminal never waits for them."""

from diaz_assist.core.rulebook.catalogue import page


def say(section: str, name: str, /, **values: object) -> str:
    return str(page("text/en/page")[section][name]).format(**values)
