"""Plays a turn in Chromium on the page of the `diaz` that is named, to show that an installed copy is whole."""

import sys
from tempfile import TemporaryDirectory

from tests.support.browser import A_TURN, Serving, chromium, phone, tap, words

with (
    TemporaryDirectory() as home,
    Serving("--seed", 1, home=home, program=sys.argv[1:]) as serving,
    chromium() as browser,
):
    page, failed = phone(browser).new_page(), []
    page.on("response", lambda response: failed.append(response.url) if response.status >= 400 else None)
    page.goto(serving.url)
    tap(page, *A_TURN)
    if failed or not words(page).startswith("Turn 2"):
        sys.exit(f"The page did not play a turn. Failed: {failed}. It shows: {words(page)}")
    print("The page played a turn.")
