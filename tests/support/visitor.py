"""A paired browser with no scripts and no screen: it reads the page's forms, and sends them to the app itself."""

from html.parser import HTMLParser
from typing import NamedTuple

from diaz_assist.page.app import make_app
from diaz_assist.page.desk import Desk
from diaz_assist.page.guards import Guard

KEY = "0123456789abcdef" * 2
ORIGIN = "http://127.0.0.1:1910"


class Control(NamedTuple):
    name: list[str]  # the pieces of its text
    attributes: dict[str, str]
    form: dict[str, str] | None  # the attributes of the form that it is in


class Screen(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.status, self.html, self.path = response.status_code, response.text, response.request.path
        self.stamp, self.controls, self._forms = "", [], {}
        self._texts, self._form, self._name = [], None, None
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self._form = self._forms[attributes.get("id")] = attributes
        elif attributes.get("name") == "stamp":
            self.stamp = attributes["value"]
        elif tag in ("button", "a"):
            self._name = []
            self.controls.append(Control(self._name, attributes, self._form))
        elif tag == "small":
            self._name = None

    def handle_endtag(self, tag):
        if tag in ("button", "a"):
            self._name = None

    def handle_data(self, data):
        self._texts.append(data)
        if self._name is not None:
            self._name.append(data)

    @property
    def text(self):
        return " ".join(" ".join(self._texts).split())

    @property
    def names(self):
        return ["".join(each.name).strip() for each in self.controls]

    def control(self, name):
        """The last of that name."""
        assert name in self.names, f"no {name} among {self.names}"
        return dict(zip(self.names, self.controls, strict=True))[name]

    def action_of(self, control):
        form = self._forms[control.attributes["form"]] if "form" in control.attributes else control.form
        return control.attributes.get("formaction", form["action"])


class Visitor:
    def __init__(self, which=None):
        self.desk = Desk(warn=print)
        if which:
            self.desk.open_game(which)
        self.app = make_app(self.desk, Guard(KEY, "127.0.0.1", 1910))
        self.app.config["SERVER_NAME"] = ORIGIN.removeprefix("http://")  # only tells the test client where to go
        self.client = self.app.test_client()
        self.visit(f"/pair?key={KEY}")

    def visit(self, address):
        self.screen = Screen(self.client.get(address, follow_redirects=True))
        return self.screen

    def post(self, address, **fields):
        data = {"stamp": self.screen.stamp} | fields
        self.screen = Screen(self.client.post(address, data=data, headers={"Origin": ORIGIN}, follow_redirects=True))
        return self.screen

    def tap(self, *names, **fields):
        """`fields` are what has been typed or chosen in the form."""
        for name in names:
            control = self.screen.control(name)
            attributes = control.attributes
            if "href" in attributes:
                self.visit(attributes["href"])
            else:
                own = {attributes["name"]: attributes["value"]} if "name" in attributes else {}
                self.post(self.screen.action_of(control), **own, **fields)
        return self.screen

    def type(self, *lines):
        for line in lines:
            assert self.post("/game", line=line).status == 200, f"{line}: {self.screen.text}"
        return self.screen

    def close(self):
        self.desk.close_game()
