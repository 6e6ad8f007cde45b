"""The docs, the examples and the shape of the code."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest
import tomli

from diaz_assist import __version__
from diaz_assist.cli.app import COMMANDS
from diaz_assist.files import house_rules
from diaz_assist.rulebook.switches import standard
from tests.support.program import DIAZ, ROOT, posix_only

PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted((ROOT / "docs").glob("*.md"))]
RULINGS = {
    "districts": {"action": "extort", "target": 23},
    "newspaper": {"action": "tableau", "orientation": "outrage"},
    "strife-with-unrest": {"action": "strife", "discards": [112, 175]},
    "tied-enterprises": {"action": "extort", "target": 23},
    "toppling-level": {"action": "toppling", "tripartite": 8, "discards": [112], "toppled": False},
    "x-is-zero": {"action": "strawman", "target": 17},
}


def blocks(language, pages=PAGES):
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize(
    "line", sorted({line for block in blocks("sh") for line in block.splitlines() if line.startswith("diaz")})
)
def test_each_diaz_command_in_the_docs_runs(diaz, monkeypatch, line):
    monkeypatch.chdir(ROOT)
    run = diaz(*shlex.split(line, comments=True)[1:])
    assert run.status == 0
    assert run.out


@pytest.mark.parametrize("session", blocks("console"), ids=lambda session: session.splitlines()[1])
def test_each_session_in_the_docs_shows_what_is_quoted(diaz, session):
    """A line is a command ($), an answer (>), or an excerpt of what comes next."""
    for command, *lines in (each.splitlines() for each in re.split(r"^\$ diaz ", session, flags=re.MULTILINE)[1:]):
        answers = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
        run = diaz(*shlex.split(command), *(["--plain", "--pace", "quick"] if answers else []), keys=answers)
        assert run.status == 0, run.err
        rest = run.text
        for quoted in (" ".join(line.split()) for line in lines if line and not line.startswith("> ")):
            assert quoted in rest
            rest = rest.split(quoted, 1)[1]


@pytest.mark.parametrize("line", blocks("text", [ROOT / "docs/playing.md"])[0].splitlines())
def test_each_card_line_in_the_manual_is_understood_at_a_terminal(diaz, line):
    assert "(new)" in diaz("--plain", "--pace", "quick", keys=["done", f"41 {line}"], tty=True).text


def test_the_toml_in_the_docs_works(diaz, tmp_path):
    (situation,), (rules,) = (blocks("toml", [ROOT / "docs" / name]) for name in ("formats.md", "house-rules.md"))
    (tmp_path / "situation").write_text(situation)
    (tmp_path / "rules").write_text(rules)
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


def test_ci_runs_the_readmes_test_command():
    assert blocks("sh", PAGES[:1])[1] in (ROOT / ".ci/run").read_text()


def test_every_switch_is_documented_and_can_be_house_ruled():
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    for table in standard().model_dump().values():
        assert all(f"| `{key}` | `{json.dumps(value)}` |" in page for key, value in table.items())
    assert house_rules.load(ROOT / "rules/switches.toml") == standard()


@pytest.mark.parametrize("path", sorted((ROOT / "examples/situations").iterdir()), ids=lambda path: path.stem)
def test_example_situation(diaz, path):
    assert json.loads(diaz("resolve", "--json", path).out).items() >= RULINGS[path.stem].items()


@pytest.mark.parametrize(("name", "total"), [("easier", 5), ("harder", 9)])
def test_each_level_changes_the_example_toppling(diaz, name, total):
    run = diaz("resolve", ROOT / "examples/situations/toppling-level.toml", "--rules", name)
    assert f"stands at {total} Outrage" in run.text


def test_example_house_rules_add_a_type_of_enterprise(diaz, tmp_path):
    written = (ROOT / "examples/situations/districts.toml").read_text(encoding="utf-8")
    (path := tmp_path / "foundry.toml").write_text(written.replace("River Ranch", "River Foundry"), encoding="utf-8")
    assert json.loads(diaz("resolve", "--json", path).out)["action"] == "extort"
    run = diaz("resolve", "--json", path, "--rules", ROOT / "examples/house-rules.toml")
    assert json.loads(run.out)["action"] == "discard"


def test_the_example_lines_play_the_example_game(diaz):
    lines = (ROOT / "examples/game.txt").read_text(encoding="utf-8").splitlines()
    assert diaz("--new", "--plain", "--pace", "quick", "--seed", 1, keys=lines, tty=True).status == 0
    turns = [run.out.partition("Turn 1")[2] for run in (diaz("log"), diaz("log", ROOT / "examples/game.toml"))]
    assert turns[0] == turns[1] != ""


def test_example_report_is_the_example_games(diaz):
    report = diaz("log", ROOT / "examples/game.toml", "--markdown").out
    assert report == (ROOT / "examples/game.md").read_text(encoding="utf-8")
    assert "you won" in report


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_that_runs(diaz, monkeypatch, command):
    monkeypatch.chdir(ROOT)
    example = diaz(command, "--help").text.partition("Example: diaz ")[2]
    assert example.startswith(command)
    run = diaz(*shlex.split(example))
    assert run.status == 0
    assert run.out


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_in_the_help_is_in_the_docs(diaz, command):
    page = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    flags = set(re.findall(r"^ +(--[a-z-]+)", diaz(command, "--help").out, re.MULTILINE))
    row = re.search(rf"^\| `diaz {command}\b.*", page, re.MULTILINE)[0]
    assert flags == set(re.findall(r"`(--[a-z-]+)`", row))


def test_version(diaz):
    assert diaz("--version").out == f"diaz-assist {__version__}\n"


@pytest.mark.parametrize(("typed", "offered"), [("diaz r", "roll resolve rules"), ("diaz rules ti", "ties")])
def test_shell_completion(typed, offered):
    shell = {"_DIAZ_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert subprocess.check_output(DIAZ, env=os.environ | shell, text=True).split() == offered.split()


@posix_only
def test_the_benchmark_prints_every_documented_row():
    command = [sys.executable, "-m", "bench", "--games=1", "--saved=1", "--rounds=1", "--turns=2"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout  # times are not judged
    page = (ROOT / "docs/performance.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \|", printed, re.MULTILINE)
    assert len(rows) > 20
    assert all(row in page for row in rows)


def test_every_subpackage_is_listed_for_the_wheel():
    listed = tomli.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "diaz_assist").rglob("__init__.py")}
    assert set(listed) == found | {"diaz_assist.rules"}
