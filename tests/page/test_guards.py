"""A request that is refused gets a short sentence, and changes nothing."""

import re

import pytest

from diaz_assist.page import pairing
from tests.support.program import posix_only
from tests.support.visitor import KEY, ORIGIN, Screen


@pytest.fixture
def end_turn(visitor):
    return {"stamp": visitor.screen.stamp, "tap": visitor.screen.control("End my turn").attributes["value"]}


@pytest.fixture
def nothing_changes(visitor, path):
    before = path.read_bytes(), visitor.screen.stamp
    yield
    assert (path.read_bytes(), visitor.visit("/game").stamp) == before


def test_the_form_that_the_other_tests_spoil_is_taken(visitor, end_turn):
    response = visitor.client.post("/game", data=end_turn, headers={"Origin": ORIGIN})
    assert (response.status_code, response.location) == (303, "/game#newest")
    assert "Top card" in visitor.visit("/game").text


def test_pairing_swaps_the_key_for_a_cookie_and_works_again(visitor):
    for _ in range(2):
        response = visitor.app.test_client().get(f"/pair?key={KEY}")
        assert (response.status_code, response.location) == (303, "/game")
        cookie = response.headers["Set-Cookie"]
        assert re.fullmatch(rf"diaz-1910={KEY}; Expires=.*; Max-Age=31536000; HttpOnly; Path=/; SameSite=Lax", cookie)


@pytest.mark.usefixtures("nothing_changes")
class TestRefused:
    @pytest.mark.parametrize("address", ["/", "/game", "/static/page.js", "/pair", "/pair?key=", "/pair?key=é", "/x"])
    def test_a_browser_that_is_not_paired(self, visitor, address):
        response = visitor.app.test_client().get(address)
        assert (response.status_code, response.headers.get("Set-Cookie")) == (403, None)
        assert "This browser is not paired" in response.text

    def test_a_tap_with_the_wrong_key(self, visitor, end_turn):
        stranger = visitor.app.test_client()
        stranger.set_cookie("diaz-1910", KEY[::-1], domain="127.0.0.1")
        assert stranger.post("/game", data=end_turn).status_code == 403

    @pytest.mark.parametrize("host", ["other.test:1910", "127.0.0.1:1911", "127.0.0.1"])
    def test_a_foreign_host(self, visitor, end_turn, host):
        headers = {"Host": host, "Cookie": f"diaz-1910={KEY}"}
        response = visitor.app.test_client(use_cookies=False).post("/game", data=end_turn, headers=headers)
        assert response.status_code == 400
        assert "not served under this name" in response.text

    @pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1911", "https://127.0.0.1:1910"])
    def test_a_foreign_origin(self, visitor, end_turn, origin):
        response = visitor.client.post("/game", data=end_turn, headers={"Origin": origin})
        assert response.status_code == 403
        assert "came from another site" in response.text

    @pytest.mark.parametrize("address", ["/game", "/game/leave", "/game/concede", "/start", "/resume"])
    def test_a_stale_stamp(self, visitor, end_turn, address):
        screen = visitor.post(address, tap=end_turn["tap"], how="conceded", level="standard", stamp="earlier-0")
        assert screen.status == 409
        assert "That tap was for an earlier screen" in screen.text

    @pytest.mark.parametrize(
        "fields", [{}, {"tap": "99"}, {"tap": "-1"}, {"tap": "done"}, {"tap": "²"}, {"move": "quit"}, {"move": ""}]
    )
    def test_an_unknown_answer(self, visitor, fields):
        screen = visitor.post("/game", **fields)
        assert screen.status == 400
        assert "not on offer" in screen.text

    def test_a_path_in_place_of_a_level_or_a_game(self, visitor, path):
        visitor.visit("/")
        assert visitor.post("/start", level=str(path)).status == 400
        assert visitor.post("/resume", game=str(path)).status == 400

    def test_an_oversized_body(self, visitor, end_turn):
        screen = Screen(visitor.client.post("/game", data=end_turn | {"text": "x" * 20_000}))
        assert screen.status == 413
        assert "too large" in screen.text

    @pytest.mark.parametrize("address", ["/game/undo", "/game/quit", "/game/pace", "/game/leave", "/game?tap=0"])
    def test_a_link_never_acts(self, visitor, address):
        assert "Turn 1" in visitor.visit(address).text


def test_every_screen_has_a_strict_policy_and_is_not_stored(visitor):
    for response in (visitor.client.get("/game"), visitor.client.get("/x"), visitor.app.test_client().get("/")):
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert (response.headers["Cache-Control"], response.headers["Referrer-Policy"]) == ("no-store", "same-origin")


def test_the_key_is_kept_until_it_is_replaced():
    first = pairing.key()
    assert re.fullmatch("[0-9a-f]{32}", first)
    assert pairing.key() == first
    assert pairing.key(replace=True) == pairing.key() != first


def test_an_emptied_key_file_does_not_let_everyone_in(home):
    pairing.key()
    (home / ".page-key").write_text("")
    assert len(pairing.key()) == 32


@posix_only
def test_only_the_user_can_read_the_key(home):
    pairing.key()
    assert (home / ".page-key").stat().st_mode & 0o777 == 0o600
