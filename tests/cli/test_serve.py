"""Whether `diaz serve` opens a browser. It listens on loopback only, and stops at once."""

from types import SimpleNamespace

import pytest

from diaz_assist.cli import serve


@pytest.mark.parametrize(("flags", "browsers"), [([], 1), (["--no-browser"], 0), (["--phone"], 0)])
def test_a_browser_opens_only_for_play_at_this_computer(diaz, monkeypatch, flags, browsers):
    opened = []
    monkeypatch.setattr(serve.webbrowser, "open", opened.append)
    monkeypatch.setattr(serve, "server_for", lambda app, listener: SimpleNamespace(run=lambda: None))
    monkeypatch.setattr(serve, "Thread", lambda target, args, daemon: SimpleNamespace(start=lambda: target(*args)))
    monkeypatch.setattr(serve, "SECONDS_TO_PAIR", 0)
    run = diaz("serve", "--host", "127.0.0.1", "--port", 0, *flags)
    (address,) = (line for line in run.out.splitlines() if line.startswith("http://127.0.0.1:"))
    assert (run.status, opened) == (0, [address] * browsers)
