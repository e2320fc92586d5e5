"""A wild hex with too much in it for a paragraph, set as a small site is: under a title, in labelled rows."""

from dataclasses import replace

from kitgen.crawl.book.blocks import Block, height_of, picture, stacked
from kitgen.crawl.book.paging import stretch
from kitgen.crawl.book.places import LEAST_SIDE_PICTURE, PICTURE_ROOM, SCENE, SIDE_PICTURE
from kitgen.crawl.book.setting import Setter
from kitgen.crawl.entries.lines import bold
from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.model.marks import subject_of
from kitgen.press.documents import Art

MOST_LINES, MOST_IN_THE_PLOT = 11, 6
"""In a wild hex that is left as a paragraph."""
RULE, BESIDE, BELOW = 0.9, 0.6, 0.35
ORDER = ("changed", "here", "items", "finds", "finale", "later", "foes", "ties")


def is_notable(entry: Entry, wild: Block) -> bool:
    """The GM's own words are left as they were set out."""
    lines = [line for row in entry.rows for line in row.lines]
    is_named = any(subject_of(line.text) for line in entry.lines("text"))
    most = MOST_IN_THE_PLOT if entry.hex and entry.hex.part else MOST_LINES
    return is_named and not any(x.form for x in lines) and sum(len(x.lines) for x in wild.paragraphs) > most


def _small_head(setter: Setter, entry: Entry, title: Block, text: Line, art: Art) -> Block:
    """Its title and its text, with the picture beside them."""
    side = SIDE_PICTURE * setter.frame.width
    is_abreast = setter.narrow_title(title, entry.title, side).paragraphs[0].kind == "short-title"
    title = setter.narrow_title(title, entry.title, side * is_abreast)
    drop = 0 if is_abreast else title.paragraphs[0].height
    told = [setter.paragraph(entry, text, side + BESIDE)]
    least = max(title.least + stacked(told) + BELOW, drop + LEAST_SIDE_PICTURE)
    return replace(title, least=least, art=art, data={**title.data, "side": side, "drop": drop, "told": told})


def notable(setter: Setter, entry: Entry, art: Art | None) -> Block:
    """In one block, so that it is dealt as any wild hex is. `unpacked` gives what is printed."""
    first = entry.lines("text")[0].text
    text = Line(first if entry.title else first.removeprefix(bold(subject_of(first))).lstrip())
    entry = replace(entry, title=entry.title or setter.wording.plain(subject_of(first)).rstrip("."), kind="wild hex")
    rows = [row for row in entry.rows if row.key != "text"]
    rows.sort(key=lambda row: ORDER.index(row.key) if row.key in ORDER else len(ORDER))
    title = replace(setter.heading(entry), bookmark="")
    told = Block("prose", [setter.paragraph(entry, text, 0)])
    heads = [[title, told]]
    if art:
        heads = [[_small_head(setter, entry, title, text, art)], [title, picture(art, *SCENE), told]]
    body = [*setter.rows(entry, rows), Block("gap", least=BELOW)]
    forms = [[Block("rule", least=RULE), *head, *body] for head in heads]
    return Block("notable", label=entry.key, least=height_of(forms[0]), art=art, hex=entry.key, data={"forms": forms})


def unpacked(blocks: list[Block], height: float) -> list[Block]:
    """One has its picture across the page, if the page has room to spare and no other picture that could use it."""
    parts: list[Block] = []
    spare = 0 if stretch(blocks) else height - height_of(blocks)
    for block in blocks:
        forms = block.data.get("forms", [[block]])
        if len(forms) > 1 and height_of(forms[1]) - block.height + PICTURE_ROOM / 2 <= spare:
            forms, spare = forms[1:], 0
        is_ruled = block.kind == "notable" and (not parts or parts[-1].kind == "rule")
        parts += forms[0][is_ruled:]
    return parts
