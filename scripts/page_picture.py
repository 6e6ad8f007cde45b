"""Writes docs/page.png, the README's picture: three screens of the real page in Chromium. Every card is made up."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.page_games import Forms
from tests.support.browser import Serving, chromium, control, phone, tap

PICTURE = Path(__file__).parent.parent / "docs/page.png"
SIZE = 360, 740
EARLIER = (
    *("done", "Granja: enterprise, 1 loyalty, only", "enterprise only"),
    *("done", "enterprise only", "enterprise only"),
    *("done", "enterprise only", "enterprise only"),
)
FRAME = "<!doctype html><body style='display:flex;gap:16px;margin:0;width:max-content'>{}</body>"
SCREEN = "<img style='border:1px solid #8886;border-radius:18px' src='data:image/png;base64,{}'>"


def screens(browser, serving):
    forms = Forms(serving)
    for line in EARLIER:
        forms.send(line=line)
    page = phone(browser, SIZE).new_page()

    def shot(scheme="light"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_timeout(300)  # until the last button no longer looks pressed
        return page.screenshot()

    page.goto(serving.url)
    tap(page, "End my turn", "Partner", "Loyalty")
    yield shot()
    tap(page, "Nothing else", "Troop", "Command")
    yield shot()
    control(page, "Granja").tap()
    tap(page)
    yield shot("dark")


with TemporaryDirectory() as home, Serving("--seed", 1, home=home) as serving, chromium() as browser:
    images = "".join(SCREEN.format(base64.b64encode(each).decode()) for each in screens(browser, serving))
    sheet = browser.new_page()
    sheet.set_content(FRAME.format(images))
    sheet.locator("body").screenshot(path=PICTURE, omit_background=True)
