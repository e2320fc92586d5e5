"""A proofreader for the GM's book, which reads only the PDF and the entries that it was printed from."""

import re

from kits import page_texts

from kitgen.crawl.entries.chapters import every_entry
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.names import own_name

HEADINGS = {
    "The land and its past": "and its past",
    "How to play": "The party sets out",
    "The mystery": "at a glance",
    "Timeline": "tick each step on its day",
    "Factions": "each takes its steps",
    "Map": "referee’s map",
    "Encounters": "on entering a hex, 3-in-12",
    "Bestiary": "more foes",
    "Index": "hex, then page",
}
OVERLEAF = ("foes", "wandering", "rumours")
"""Rows that a great dungeon or a town may print after its spread."""


def squeezed(text):
    return re.sub(r"\W", "", text).casefold()


def as_printed(wording, text, hex):
    """A bearing is an arrow, which is no letter."""
    return "".join(span.text for span in wording.spans(text, hex) if span.kind != "way")


def _pages_with(pages, text):
    wanted = squeezed(text)
    return {number for number, page in enumerate(pages, 1) if wanted in page}


def _is_on_one_spread(found):
    return bool(set.intersection(*({number // 2 for number in numbers} for numbers in found))) if found else True


def _under_a_title(entry, row, text):
    """A notable wild hex has its name for a title, and its ground between that and the rest of its text."""
    name, _, rest = text.partition(". ")
    return " ".join([entry.key, name, "wild hex", *entry.facts, rest]) if row.key == "text" else text


def _entry_faults(wording, entry, pages, may_run_on):
    hex, groups = entry.hex, {}
    levels = {f"room {number}": room.level for number, room in enumerate(hex.site.rooms if hex.site else [], 1)}
    is_great = len(set(levels.values())) > 1
    overleaf = (*OVERLEAF, "jobs") if hex.label == wording.campaign.home else OVERLEAF  # With the opening scene.
    for row in entry.rows:
        for text in (as_printed(wording, text, hex) for line in row.lines for text in (line.text, line.aside) if text):
            if may_run_on:
                found = _pages_with(pages, text[:20]) or _pages_with(pages, text[-20:])
            else:
                found = _pages_with(pages, text) or _pages_with(pages, _under_a_title(entry, row, text))
            if not found:
                yield f"{entry.key} lacks {text!r}"
            elif not (row.key in overleaf and (is_great or hex.settlement)):
                groups.setdefault(levels.get(row.key) if is_great else None, []).append(found)
    if not may_run_on and not all(map(_is_on_one_spread, groups.values())):
        yield f"{entry.key} needs a page turn"


def _number_faults(campaign, texts, pages):
    for title, heading in HEADINGS.items():
        if (listed := re.search(rf"{title} (\d+)", texts[1])) and squeezed(heading) not in pages[int(listed[1]) - 1]:
            yield f"the contents misplace {title}"
    first = next(number for number, text in enumerate(texts) if HEADINGS["Index"] in text)
    index, front = " ".join(texts[first:]), " ".join([texts[1], *(text for text in texts if "by hex, with" in text)])
    named = [(person.name, person.at, person.name) for person in campaign.people if person.name and person.at]
    named += [(own_name(hex), hex.label, hex.label + own_name(hex)) for hex in campaign.hexes if hex.place]
    for name, label, heading in named:
        filed = re.escape(name.removeprefix("the "))
        line = re.search(rf"{filed}(?:, the)? \({label}\) (\d+)", index, re.I)
        page = pages[int(line[1]) - 1] if line else ""
        if not (squeezed(heading) in page or (heading == name and squeezed(name.split()[0]) in page)):
            yield f"the index misplaces {name}"
    for hex in (hex for hex in campaign.hexes if hex.place):
        line = re.search(rf"{hex.label} {re.escape(hex.place.name)}\D* (\d+)", front, re.I)
        if not (line and squeezed(hex.label + hex.place.name) in pages[int(line[1]) - 1]):
            yield f"the list of places misplaces {hex.label}"
    for number, text in enumerate(texts[:first], 1):
        if re.search(r"\bNotes\b\s*$|\bNotes\b .{0,60}\b\d+\s*$", text):
            yield f"page {number} is ruled"


def faults_of(campaign, pdf, may_run_on=False):
    """Words that are missing, page turns inside an entry, wrong page numbers and ruled filler."""
    wording, texts = Wording(campaign), page_texts(pdf)
    pages, faults = list(map(squeezed, texts)), []
    for entry in every_entry(wording).values():
        if entry.hex:
            faults += _entry_faults(wording, entry, pages, may_run_on)
    return faults + list(_number_faults(campaign, texts, pages))
