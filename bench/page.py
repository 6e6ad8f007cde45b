"""The page's speed, weight and memory, measured on the real command in Chromium."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from bench.figures import Figure, Row, p95, print_table
from bench.games import PLAYERS
from bench.page_games import Forms, both_files, tap_in_browser, taps_of
from diaz_assist.game import game_file
from tests.support.browser import CHROMIUM, Serving, chromium, phone

SEED = 1
BARE_FORM = """
import flask, itertools, socket, waitress
app, counts = flask.Flask("bare"), itertools.count()
form = '<meta name=viewport content="width=device-width"><form method=post><input type=hidden name=stamp value=%d>'
app.get("/", endpoint="show")(lambda: form % next(counts) + "<button>Tap</button></form>")
app.post("/", endpoint="take")(lambda: flask.redirect("/", 303))
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
waitress.serve(app, sockets=[listener], threads=1, _quiet=True)
"""
# The same stopwatch for both: from the click until a frame is drawn with a new stamp in it.
STOPWATCH = """
const clock = () => performance.timeOrigin + performance.now();
const stampShown = () => document.querySelector("[name=stamp]")?.value;
addEventListener("click", () => {
  sessionStorage.removeItem("took");
  Object.assign(sessionStorage, { since: clock(), stamp: stampShown() });
}, true);
new MutationObserver(() => {
  if (!sessionStorage.stamp || [undefined, sessionStorage.stamp].includes(stampShown())) return;
  sessionStorage.removeItem("stamp");
  requestAnimationFrame(() => setTimeout(() => (sessionStorage.took = clock() - sessionStorage.since)));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
WEIGHT = "() => performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def _took(page) -> float:
    return float(page.wait_for_function("() => sessionStorage.took").json_value())


def _in_the_browser(browser, home: Path, count: int) -> Iterator[Row]:
    """Each tap of a real game, with its save, is followed by one on the bare form."""
    bare = subprocess.Popen([sys.executable, "-c", BARE_FORM], stdout=subprocess.PIPE, text=True)
    try:
        with Serving("--seed", SEED, home=home) as serving, phone(browser) as one, phone(browser) as other:
            page, form = one.new_page(), other.new_page()
            for each, url in ((page, serving.url), (form, f"http://127.0.0.1:{bare.stdout.readline().strip()}/")):
                each.add_init_script(STOPWATCH)
                each.goto(url, wait_until="networkidle")
            kilobytes = page.evaluate(WEIGHT) / 1000
            yield "First load, with all its files", [Figure(f"{kilobytes:.0f} kB", "60", kilobytes <= 60)]
            ours, theirs = [], []
            for tap in islice(taps_of("Taps", SEED), count):
                tap_in_browser(page, tap)
                ours.append(_took(page))
                form.get_by_role("button").tap()
                theirs.append(_took(form))
    finally:
        bare.terminate()
        bare.communicate()
    for name, of in (("median", median), ("95th percentile", p95)):
        times = of(ours) / of(theirs)
        measured = f"{of(ours):.0f}/{of(theirs):.0f} ms, {times:.2f}x"
        yield f"Tap to its next screen, against a bare Flask form: {name}", [Figure(measured, "2", times <= 2)]


def _memory(home: Path, count: int) -> Iterator[Row]:
    """Whole games, each started from the home screen of one server."""
    with Serving(home=home) as serving:
        forms, left, games = Forms(serving), count, set()
        while left:
            forms.send("/start", level="standard")
            (path,) = set(home.glob("*game*.toml")) - games
            games.add(path)
            for tap in taps_of("Taps", game_file.read(path)[0].seed)[:left]:
                forms.send(tap=tap.place, text=tap.digits)
                left -= 1
            forms.send("/game/leave")
        megabytes = psutil.Process(serving.process.pid).memory_info().rss / 1e6
    yield (
        f"The server after {count:,} taps in {len(games)} games",
        [Figure(f"{megabytes:.0f} MB", "100", megabytes <= 100)],
    )


def _same_files(browser, folder: Path) -> Iterator[Row]:
    differing = [name for name in PLAYERS if len(set(both_files(name, SEED, folder / name, browser))) > 1]
    measured = " ".join([f"{len(differing)} of {len(PLAYERS)}", *differing])
    yield "Players whose game file differs from the terminal's", [Figure(measured, "0", not differing)]


def _rows(folder: Path, runs: int, taps: int) -> Iterator[Row]:
    with chromium() as browser:
        yield from _in_the_browser(browser, folder / "times", 10 * runs)
        yield from _same_files(browser, folder)
    yield from _memory(folder / "memory", taps)


def report(runs: int, taps: int) -> bool:
    if not CHROMIUM:
        print("The page was not measured: it needs chromium on the PATH.\n")
        return False
    with TemporaryDirectory() as folder:
        return print_table(["The page", "Measured"], _rows(Path(folder), runs, taps))
