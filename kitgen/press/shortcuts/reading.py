"""Parsing HTML. Most of ours is also XML, which is read thirty times as fast."""

import re
from html.entities import html5
from typing import Any
from xml.etree.ElementTree import XML, Element, ParseError

import tinyhtml5
from weasyprint import document

WORDS = frozenset(("a", "b", "br", "em", "i", "s", "small", "span", "strong"))
BLOCKS = WORDS | {"div", "h1", "h2", "h3", "h4", "ol", "p", "table", "ul"}
MAY_HOLD = {
    **dict.fromkeys((*WORDS, "h1", "h2", "h3", "h4", "p"), WORDS),
    **dict.fromkeys(("body", "div", "li", "td", "th"), BLOCKS),
    **dict.fromkeys(("ol", "ul"), frozenset(("li",))),
    **dict.fromkeys(("tbody", "thead"), frozenset(("tr",))),
    "a": WORDS - {"a"},
    "tr": frozenset(("td", "th")),
    "table": frozenset(("tbody", "thead")),
    "html": frozenset(("body",)),
}
"""An HTML parser would rearrange anything else."""
DOCTYPE = "<!DOCTYPE html>"
ENTITY = re.compile(r"&(\w+;)")
_parse = tinyhtml5.parse


def _numbered(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(letter)};" for letter in html5.get(entity[1], "")) or entity[0]


def _as_xml(text: str) -> Element | None:
    try:
        root = XML(ENTITY.sub(_numbered, text.removeprefix(DOCTYPE)).replace("<br>", "<br/>"))
    except (ParseError, UnicodeError):
        return None
    for table in root.iter("table"):
        if len(table) and table[0].tag == "tr":
            body = Element("tbody")
            body[:], table[:] = table, [body]
    for parent in root.iter():
        allowed = MAY_HOLD[parent.tag]
        for child in parent:
            if child.tag not in allowed:
                return None
    root.text = None
    return root


def _parsed(file: Any, **options: Any) -> Any:
    text = file.read()
    root = _as_xml(text) if text.startswith(DOCTYPE) else None
    return _parse(text, **options) if root is None else root


REPLACEMENTS = [
    (tinyhtml5, "parse", _parsed),
    (document, "get_html_metadata", lambda html: {}),  # The binder gives the title.
]
