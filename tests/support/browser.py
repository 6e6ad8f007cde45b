"""The real page in Chromium, which stands in for a phone. The tests, the benchmark and the picture share it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# No name but ours resolves, so nothing leaves this computer.
ARGUMENTS = [
    "--disable-background-networking",
    "--disable-lcd-text",
    "--no-proxy-server",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2",
]
PHONE = 360, 640
A_TURN = "End my turn", "Enterprise", "Nothing else", "Partner", "Loyalty", "Nothing else"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)
        yield browser
        browser.close()


def phone(browser, size=PHONE, **options):
    viewport = dict(zip(("width", "height"), size, strict=True))
    context = browser.new_context(**{"viewport": viewport, "is_mobile": True, "has_touch": True} | options)
    context.set_default_timeout(20_000)
    return context


def control(page, words):
    """The one button or link whose accessible name holds `words`."""
    return page.get_by_role("button", name=words).or_(page.get_by_role("link", name=words))


def tap(page, *names):
    """Each control by its whole name, once the screen before it has come. It does not wait out the double-tap guard."""
    for name in names:
        page.evaluate("() => work.then(() => holdAll(false))")
        control(page, re.compile(f"^{re.escape(name)}$")).last.tap()
    settle(page)


def settle(page):
    page.evaluate("() => work")


def words(page):
    return " ".join(page.locator("#screen").inner_text().split())


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Serving:
    """`diaz serve` as a process of its own."""

    def __init__(self, *arguments, port=0, home=None, program=(sys.executable, "-m", "diaz_assist")):
        command = [*program, "serve", *map(str, arguments), "--port", str(port)]
        environment = os.environ | ({"DIAZ_HOME": str(home)} if home else {})
        self.process = subprocess.Popen(
            [*command, "--no-browser"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=environment,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job in the background ignores it
        )
        self.printed = self.process.stdout.readline()
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0."), self.printed + self.url
        self.origin = self.url.partition("/pair")[0]
        self.port = int(self.origin.rpartition(":")[2])

    def stop(self):
        """As Ctrl-C does. Returns all that it printed."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            self.printed += self.process.stdout.read()
            self.process.communicate()
        return self.printed

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
