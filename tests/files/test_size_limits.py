"""Huge values and huge files get one clear line. Every card is made up."""

import re
import subprocess
import sys

import pytest

from diaz_assist.game import toml_format
from tests.support.program import DIAZ, ROOT

CAPPED = ["sh", "-c", 'ulimit -v 488281 && exec "$@"', "sh", *DIAZ]  # 500 MB of memory
needs_a_cap = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
HUGE = "0x" + "f" * 4000
SITUATION = ROOT / "examples/situations/toppling-level.toml"
READERS = {
    "examples/situations/toppling-level.toml": ["resolve"],
    "rules/switches.toml": ["resolve", SITUATION, "--rules"],
    "tests/fixtures/deck-format-1.toml": ["cards", "import"],
    "tests/fixtures/format-2-mid-question.toml": ["log"],
}


@pytest.mark.parametrize("sample", READERS)
def test_a_huge_number_under_any_key_is_named_in_one_line(diaz, tmp_path, sample):
    text = (ROOT / sample).read_text(encoding="utf-8")
    places = {match[1]: match for match in re.finditer(r"(?:^ *|[{,] )([\w-]+) = (-?\d+)(?=[\s,])", text, re.MULTILINE)}
    assert len(places) > 1
    for key, match in places.items():
        (path := tmp_path / "file").write_text(text[: match.start(2)] + HUGE + text[match.end(2) :], encoding="utf-8")
        run = diaz(*READERS[sample], path)
        assert (run.status, run.err.count("\n")) == (2, 1)
        assert run.err.endswith(f"{key}: is too large a number\n")


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (r"last_played = .*", "last_played = 0001-01-01T00:00:00", "last_played"),
        (r"started = .*", "started = 9999-12-31T23:59:59-23:00", "started"),
        ('purpose = "top"', f'purpose = "{"a" * 20_000}"', "card at cost"),
    ],
    ids=["long ago", "far ahead", "long word"],
)
def test_an_absurd_value_in_a_game_gets_a_short_line(diaz, tmp_path, old, new, says):
    diaz(
        "play",
        path := tmp_path / "game.toml",
        "--pace",
        "quick",
        script=["Your turn > done", "Top card > enterprise", "Bottom card > enterprise"],
    )
    path.write_text(re.sub(old, new, path.read_text(encoding="utf-8")), encoding="utf-8")
    run = diaz("log", path, "--bgstats")
    assert (run.status, says in run.err, len(run.err) < 1100) == (2, True, True)


@needs_a_cap
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("big.csv", ["cards", "import", "big.csv"]),
        ("big.csv", ["cards", "export", "big.csv"]),
        ("big", ["resolve", "big"]),
        ("big", ["play", "--rules", "big"]),
        ("deck.toml", ["cards"]),
        ("big.toml", ["log", "big.toml"]),
        ("big.toml", ["stats"]),
    ],
)
def test_a_2_gb_file_is_refused_within_500_mb(home, name, arguments):
    home.mkdir()
    for each in (name, ".whereabouts.json"):
        with (home / each).open("wb") as file:
            file.truncate(2_000_000_000)

    run = subprocess.run([*CAPPED, *arguments], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "is too large: the limit is" in run.stderr


@needs_a_cap
@pytest.mark.parametrize(("command", "letter"), [("play", "x"), ("play", " "), ("resolve", "\0"), ("cards add", "1")])
def test_an_endless_line_is_refused_within_500_mb(command, letter):
    writer = [sys.executable, "-c", f"while True: print({letter!r} * 9999, end='')"]
    with subprocess.Popen(writer, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as endless:
        run = subprocess.run([*CAPPED, *command.split()], stdin=endless.stdout, capture_output=True, timeout=15)
    assert (run.returncode, run.stderr.count(b"\n")) == (2, 1)
    assert b"Line 1" in run.stderr
    assert b"500 characters" in run.stderr


def test_a_game_that_exhausts_the_memory_is_named_and_the_others_still_count(diaz, home, monkeypatch):
    def load(path, data, load=toml_format.load):
        if path.name == "big.toml":
            raise MemoryError
        return load(path, data)

    for name in ("big.toml", "small.toml"):
        diaz("play", home / name, script="Your turn > note hello")
    monkeypatch.setattr(toml_format, "load", load)
    run = diaz("games")
    assert ("big.toml: is too large" in run.err, "small.toml" in run.out) == (True, True)
