"""`diaz serve` itself. It listens on loopback only."""

import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from bench import page_games
from diaz_assist.cli import serve
from diaz_assist.page.guards import Guard
from tests.support.browser import Serving
from tests.support.program import DIAZ, posix_only

pytestmark = posix_only


def status_of(url, method="GET", headers=None):
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=20)
    connection.request(method, f"{parts.path}?{parts.query}", headers=headers or {})
    with connection.getresponse() as response:
        return response.status


def test_ctrl_c_stops_it_and_frees_the_game(path, diaz):
    with Serving(path, "--seed", 1) as serving:
        assert serving.url.startswith("http://127.0.0.1:")
        assert status_of(serving.url) == 303
        assert status_of(serving.origin + "/game", "POST", {"Content-Length": "1000000000"}) == 413
        assert "is open in another diaz; quit that one first" in diaz("serve", path, "--port", 0, "--no-browser").err
    assert serving.process.returncode == 0
    assert "Everything is saved" in serving.printed
    assert serving.url.partition("=")[2] not in serving.printed  # the key is printed once, and never logged
    assert diaz("play", path).status == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2 by default")
def test_for_a_phone_it_listens_on_one_address_and_a_new_key_shuts_out_the_old(home):
    with Serving("--phone", "--host", "127.0.0.2") as first:
        assert "on a phone on the same Wi-Fi" in first.printed
        assert status_of(first.url) == 303
    with Serving("--phone", "--host", "127.0.0.2", "--new-key", port=first.port) as second:
        assert second.origin == f"http://127.0.0.2:{first.port}"
        assert (status_of(first.url), status_of(second.url)) == (403, 303)
    assert not list(home.glob("*.toml"))  # no game was started


def test_a_port_in_use_says_what_to_do_and_starts_no_game(path, diaz):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        port = ours.getsockname()[1]
        run = diaz("serve", path, "--port", port, "--no-browser")
    assert run.status == 1
    assert f"Port {port} is in use" in run.err
    assert "--port" in run.err
    assert not path.exists()


@pytest.mark.parametrize("has_come", [False, True])
def test_a_hint_is_printed_if_no_phone_comes(has_come, monkeypatch, capsys):
    monkeypatch.setattr(serve, "SECONDS_TO_PAIR", 0)
    guard = Guard("key", "127.0.0.2", 1910)
    if has_come:
        guard.has_let_in.set()
    serve.hint_if_nobody_comes(guard)
    assert ("firewall" in capsys.readouterr().err) is not has_come


@pytest.mark.parametrize("command", ["roll", "play", "--help"])
def test_no_other_command_loads_the_page(command):
    arguments = [sys.executable, "-X", "importtime", *DIAZ[1:], command]
    loaded = subprocess.run(arguments, input="", capture_output=True, text=True, check=True).stderr.split()
    assert "diaz_assist.cli" in loaded
    assert not {"flask", "waitress", "jinja2", "psutil", "diaz_assist.page"} & set(loaded)


def test_a_typists_whole_game_gives_the_same_file_as_in_the_terminal(tmp_path):
    on_page, in_terminal = page_games.both_files("Lists", 1, tmp_path, browser=None)
    assert 'event = "end"' in on_page
    assert on_page == in_terminal
