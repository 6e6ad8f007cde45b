"""Draws a screen from its template. It knows nothing of the server."""

from functools import cache
from importlib.resources import files
from zlib import crc32

from jinja2 import Environment, PackageLoader, StrictUndefined

from diaz_assist.core.rulebook import catalogue
from diaz_assist.core.rulebook.market import COSTS
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.page import layout
from diaz_assist.page.words import say
from diaz_assist.text import capital, printable
from diaz_assist.views import blocks


@cache
def _static(name: str) -> str:
    """Its address changes with its content, so that a browser can keep it for good."""
    return f"/static/{name}?{crc32((files('diaz_assist.page') / 'static' / name).read_bytes()):x}"


def _as_text(value: object) -> object:
    """A file's name can hold what cannot be encoded."""
    return printable(value) if type(value) is str else value


_templates = Environment(
    loader=PackageLoader("diaz_assist.page"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=_as_text,
)
_templates.globals.update(
    say=say, static=_static, lay_out=layout.lay_out, grouped=layout.grouped, COSTS=COSTS, PRESTIGE=list(Prestige)
)
_templates.globals["catalogue_says"] = catalogue.say
_templates.filters["capital"] = capital
_templates.tests["picture"] = lambda block: isinstance(block, blocks.Picture)
_templates.tests["row"] = lambda block: isinstance(block, blocks.Row)


def draw(screen: str, /, *, complaint: str = "", **values: object) -> str:
    """`complaint` says why the last tap was not taken."""
    return _templates.get_template(f"{screen}.html").render(complaint=complaint, **values)
