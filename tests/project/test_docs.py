"""The docs are true: their commands run, and their links lead somewhere."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from diaz_assist.cli.app import COMMANDS
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.files import house_rules
from tests.support.program import ROOT, posix_only

PAGES = [ROOT / name for name in ("README.md", "CHANGELOG.md", "CONTRIBUTING.md", "examples/README.md")]
PAGES += sorted((ROOT / "docs").glob("*.md"))


def blocks(language, pages=PAGES):
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize(
    "block", [each for each in blocks("sh") if each.startswith("diaz")], ids=lambda each: each[:40]
)
def test_each_block_of_diaz_commands_in_the_docs_runs(diaz, monkeypatch, tmp_path, block):
    shutil.copytree(ROOT / "examples", tmp_path / "project/examples")
    monkeypatch.chdir(tmp_path / "project")
    assert diaz("cards", "add", 41, "mine").status == 0  # so that there is something to export
    for line in block.splitlines():
        run = diaz(*shlex.split(line, comments=True)[1:])
        assert run.status == 0, (line, run.err)
        assert run.out, line


@pytest.mark.parametrize("session", blocks("console"), ids=lambda session: session.splitlines()[1])
def test_each_session_in_the_docs_shows_what_is_quoted(diaz, session):
    """A line is a command ($), an answer (>), or an excerpt of what comes next."""
    for command, *lines in (each.splitlines() for each in re.split(r"^\$ diaz ", session, flags=re.MULTILINE)[1:]):
        answers = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
        run = diaz(*shlex.split(command), *(["--plain"] if answers else []), keys=answers)
        assert run.status == 0, run.err
        rest = run.text
        for quoted in (" ".join(line.split()) for line in lines if line and not line.startswith("> ")):
            assert quoted in rest
            rest = rest.split(quoted, 1)[1]


@pytest.mark.parametrize("line", blocks("text", [ROOT / "docs/playing.md"])[0].splitlines())
def test_each_card_line_in_the_manual_is_understood(diaz, line):
    assert diaz(script=["Your turn > done", f"Top card > {line}"]).status == 0


@pytest.mark.parametrize("line", re.findall(r"^\| `(.*?)` \|", (ROOT / "docs/playing.md").read_text("utf-8"), re.M))
def test_each_menu_line_in_the_manual_is_understood(diaz, line):
    turn = ["done", "Gazette: partner 1 outrage, only", "troop only", "yours"]
    assert diaz(keys=turn).status == 0
    assert diaz(script=[f"Your turn > {line}"]).status == 0


def test_the_toml_in_the_docs_works(diaz, tmp_path):
    texts = blocks("toml", [ROOT / "docs/formats.md", ROOT / "docs/house-rules.md"])
    for name, text in zip(("situation", "deck", "rules"), texts, strict=True):
        (tmp_path / name).write_text(text)
    assert "steals 2 gold" in diaz("cards", "import", tmp_path / "deck").text
    assert "your Mine #64" in diaz("resolve", tmp_path / "situation", "--rules", tmp_path / "rules").text


def test_links_in_the_docs_lead_somewhere():
    for page in PAGES:
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")):
            target = page.parent / link if link else page
            assert target.exists(), (page, link)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], (page, anchor)


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if f"]({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_each_module_that_the_docs_name_exists():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = re.findall(r"`(\w+/[\w/]+\.py)`", text)
    assert named
    assert [path for path in named if not any((root / path).exists() for root in (ROOT, ROOT / "diaz_assist"))] == []


def test_ci_runs_the_readmes_test_command():
    assert blocks("sh", PAGES[:1])[-1] in (ROOT / ".ci/run").read_text()


def test_every_switch_is_documented_and_can_be_house_ruled():
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    for name, table in standard().model_dump().items():
        assert all(f"| `{name}.{key}` | `{json.dumps(value)}` |" in page for key, value in table.items())
    assert house_rules.load(ROOT / "rules/switches.toml") == standard()


def test_the_example_lines_play_the_example_game(diaz):
    lines = (ROOT / "examples/game.txt").read_text(encoding="utf-8").splitlines()
    assert diaz("--new", "--plain", "--pace", "quick", "--seed", 1, keys=lines, tty=True).status == 0
    turns = [run.out.partition("Turn 1")[2] for run in (diaz("log"), diaz("log", ROOT / "examples/game.toml"))]
    assert turns[0] == turns[1] != ""


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_in_the_help_is_in_the_docs(diaz, command):
    page = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    flags = set(re.findall(r"^ +(--[a-z-]+)", diaz(command, "--help").out, re.MULTILINE))
    row = re.search(rf"^\| `diaz {command}\b.*", page, re.MULTILINE)[0]
    assert flags == set(re.findall(r"`(--[a-z-]+)`", row))


@posix_only
def test_the_benchmark_prints_the_documented_rows_of_effort():
    command = [sys.executable, "-m", "bench", "--effort", "--games=1"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    page = (ROOT / "docs/performance.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \|", printed, re.MULTILINE)
    assert len(rows) == 6
    assert all(row in page for row in rows)
