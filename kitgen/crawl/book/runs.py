"""Marked text as runs of type, and those as HTML."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.grid import bearing
from kitgen.crawl.model.records import Hex
from kitgen.press.furniture import PAGE_OF

HEX_ID = "hex-"
STYLE_OF = {"hex": "hex", "test": "test", "save": "test", "loot": "loot", "item": "loot", "cue": "wants"}
MARK_OF = {"hex": "hex", "test": "die", "loot": "gem", "box": "box"}
LONGEST_UNBROKEN = 19
"""The letters of a test that keeps to one line."""
IN_A_FIGURE = re.compile(r" (?:(?:(?<=DC )|(?<=\d [+−] ))(?=\d)|(?<=\d )(?=\(\d+d\d|[+−] \d|(?i:[hcsg]p)\b))")
"""The spaces of "DC 13", "7 (1d10 + 2)" and "5 gp"."""
THIN_SPACE = "\u202f"
ARROWS = {
    **{"north": "↑", "north-east": "↗", "east": "→", "south-east": "↘"},
    **{"south": "↓", "south-west": "↙", "west": "←", "north-west": "↖"},
}


class Run(NamedTuple):
    text: str
    style: str = ""
    """Empty, `b`, `i`, `b i`, or a class in entries.css."""
    mark: str = ""
    """The symbol that stands before it."""
    ref: str = ""
    """The hex that it links to."""


def hex_run(label: str) -> Run:
    return Run(label, "hex", "hex", label)


def pin_run(number: int) -> Run:
    """In a disc, as on a plan."""
    return Run(str(number), "pin")


def arrow(start: Hex, end: Hex) -> str:
    """Which way a hex lies, to follow its number."""
    return THIN_SPACE + ARROWS[bearing(start.cell, end.cell)]


def page_run(anchor: str) -> Run:
    """A gap, which the press fills with that anchor's page."""
    return Run("\u00a0" * 6, "page", "", anchor)


def _figures_whole(words: str) -> str:
    return IN_A_FIGURE.sub("\u00a0", words)


def runs_of(wording: Wording, text: str, reader: Hex | None = None, style: str = "", opens: bool = True) -> list[Run]:
    """`style` is that of the words that have none of their own."""
    runs: list[Run] = []
    for span in wording.spans(text, reader, opens):
        own = STYLE_OF.get(span.kind, "")
        if own == "hex":
            if runs and runs[-1].text.endswith(" "):  # A line of text does not start with a number.
                runs[-1] = runs[-1]._replace(text=runs[-1].text[:-1] + "\u00a0")
            runs.append(hex_run(span.text))
        elif span.kind == "way" and reader:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + arrow(reader, wording.campaign.by_label[span.ref]))
        elif own:
            is_whole = own == "test" and len(span.text) <= LONGEST_UNBROKEN
            words = span.text.replace(" ", "\u00a0") if is_whole else _figures_whole(span.text)
            runs.append(Run(words, own, MARK_OF.get(own, "")))
        else:
            words = f" ({span.text})" if span.kind == "state" else _figures_whole(span.text)
            plain = " ".join("b" * (span.is_bold or style == "b") + "i" * (span.is_italic or style == "i")) or style
            if runs and runs[-1][1:] == (plain, "", ""):
                words = runs.pop().text + words
            runs.append(Run(words, plain))
    return runs


def html_of(runs: Iterable[Run]) -> Markup:
    parts: list[str] = []
    for (style, mark, ref), alike in groupby(runs, key=lambda run: run[1:]):
        words = escape("".join(run.text for run in alike))
        stamp = f' data-mark="{mark}"' if mark else ""
        if style == "page":
            parts.append(f'<a href="#{PAGE_OF}{ref}">{words}</a>')
        elif ref:
            parts.append(f'<a class="is-hex" href="#{HEX_ID}{escape(ref)}"{stamp}>{words}</a>')
        elif style in ("b", "i"):
            parts.append(f"<{style}>{words}</{style}>")
        elif style:
            parts.append(f'<b class="is-{style.replace(" ", "-")}{" marked" * bool(mark)}"{stamp}>{words}</b>')
        else:
            parts.append(words)
    return Markup("".join(parts))
