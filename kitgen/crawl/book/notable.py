"""A wild hex with too much in it for a paragraph, set as a small site is: under a title, in labelled rows."""

from dataclasses import replace

from kitgen.crawl.book.blocks import Block, height_of, stacked
from kitgen.crawl.book.places import LEAST_SIDE_PICTURE, SIDE_PICTURE
from kitgen.crawl.book.setting import Setter
from kitgen.crawl.entries.lines import bold
from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.model.marks import subject_of
from kitgen.press.documents import Art

MOST_LINES, MOST_IN_THE_PLOT = 11, 7
"""In a wild hex that is left as a paragraph."""
RULE, BESIDE, BELOW = 0.9, 0.6, 0.35
ORDER = ("changed", "here", "items", "finds", "finale", "later", "foes", "ties")


def is_notable(entry: Entry, wild: Block) -> bool:
    """The GM's own words are left as they were set out."""
    lines = [line for row in entry.rows for line in row.lines]
    is_named = any(subject_of(line.text) for line in entry.lines("text"))
    most = MOST_IN_THE_PLOT if entry.hex and entry.hex.part else MOST_LINES
    return is_named and not any(x.form for x in lines) and sum(len(x.lines) for x in wild.paragraphs) > most


def _head(setter: Setter, entry: Entry, art: Art | None) -> Block:
    """Its title and its text, with any picture beside them."""
    text = entry.lines("text")[0].text
    name = entry.title or setter.wording.plain(subject_of(text)).rstrip(".")
    text = text if entry.title else text.removeprefix(bold(subject_of(text))).lstrip()
    side = SIDE_PICTURE * setter.frame.width * bool(art)
    title = setter.heading(replace(entry, title=name, kind="wild hex"))
    is_abreast = setter.narrow_title(title, name, side).paragraphs[0].kind == "short-title"
    title = setter.narrow_title(title, name, side * is_abreast)
    drop = 0 if is_abreast else title.paragraphs[0].height
    told = [setter.paragraph(entry, Line(text), side + BESIDE * bool(art))]
    least = max(title.least + stacked(told) + BELOW, (drop + LEAST_SIDE_PICTURE) * bool(art))
    return replace(title, least=least, art=art, data={**title.data, "side": side, "drop": drop, "told": told})


def notable(setter: Setter, entry: Entry, art: Art | None) -> Block:
    """In one block, so that it is dealt as any wild hex is. `unpacked` gives what is printed."""
    rows = [row for row in entry.rows if row.key != "text"]
    rows.sort(key=lambda row: ORDER.index(row.key) if row.key in ORDER else len(ORDER))
    parts = [Block("rule", least=RULE), _head(setter, entry, art), *setter.rows(entry, rows), Block("gap", least=BELOW)]
    return Block("notable", label=entry.key, least=height_of(parts), art=art, hex=entry.key, data={"parts": parts})


def unpacked(blocks: list[Block]) -> list[Block]:
    """A rule at the head of a page, or under another, is left out."""
    parts = [part for block in blocks for part in block.data.get("parts", [block])]
    return [part for n, part in enumerate(parts) if part.kind != "rule" or (n and parts[n - 1].kind != "rule")]
