"""The encounter tables, a page to a terrain, and a bestiary of the foes that those pages have no room for."""

from dataclasses import replace
from functools import partial

from kitgen.crawl.book.blocks import Block, height_of, picture
from kitgen.crawl.book.chapters import country_view, pages_of
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.easing import NBSP, unbroken
from kitgen.crawl.book.paging import Page, filled, flow
from kitgen.crawl.book.paragraphs import abreast, width_of
from kitgen.crawl.book.runs import Run, page_run
from kitgen.crawl.book.setting import GUTTER, INSET, SPACE, WIDE_GAP, Setter
from kitgen.crawl.entries.lines import WANTS, bold, foe_line, foe_name, stopped
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.model import rules
from kitgen.crawl.model.marks import subject_of
from kitgen.crawl.model.travel import Travel
from kitgen.english import capital
from kitgen.systems.creatures import Creature

DIE_GUTTER, BETWEEN, WANTS_SHARES = 2.5, 1, (0.335, 0.37)
PANORAMA, LEAST_BESIDE = (6, 6), 10
"""A panorama does not grow, so that facing tables start level."""
NAME_CELL = 6
INDEX_HEAD, INDEX_LINE = 5.5, 0.4
"""About the room that the index takes: for its title, and for each name."""
BYSTANDER = Creature(
    name="Anyone else", rank="weak", text="", build="skirmisher", nature="person", attack="knife", nerve="timid"
)


def _encounter_rows(printing: Printing, entry: Entry, share: float) -> list[Block]:
    """What is wanted has a column of that `share` of the page, or with none follows in italics."""
    setter, width, lines = printing.setter, printing.frame.width, entry.lines("rows")
    side = share * width if 2 * sum(bool(line.aside) for line in lines) > len(lines) else 0
    heads = {"side": side, "has_wants": any(line.aside for line in lines)}
    blocks = [Block("columns", label=f"d{len(lines)}", least=1.3, keep=True, data=heads)]
    rolled = printing.campaign.encounters[entry.key.removesuffix(" encounters")]
    for number, (line, row) in enumerate(zip(lines, rolled, strict=True)):
        if not side and row.wants[:1].islower():  # It is not a sentence, and has no heading to follow from.
            line = line._replace(aside=f"{WANTS} {stopped(row.wants)}")
        data: dict[str, object] = {"tinted": number % 2, "side": side}
        if side and line.aside:
            text = setter.paragraph(entry, Line(line.text), DIE_GUTTER + side + BETWEEN)
            data["wants"] = wants = setter.paragraph(entry, Line(line.aside), width - side + INSET)
            text.people, text.id, least = wants.people | text.people, text.id or wants.id, wants.height
        else:
            text, least = setter.paragraph(entry, line, DIE_GUTTER), 0
        blocks.append(Block("encounter", [text], line.cue, least=max(1.7, least), of=entry.title, data=data))
    return blocks


def _travel_line(printing: Printing, terrain: str) -> Block:
    figures, travel = rules.TERRAINS[printing.terrains[terrain]], Travel(printing.campaign.settings.hex_miles)
    facts = {
        "Travel": travel.time(figures.half_days),
        "Lost": f"{figures.lost_on}-in-6" if figures.lost_on else "never",
        "Food": f"{7 - figures.food_on}-in-6",
        "Water": f"{7 - figures.water_on}-in-6",
    }
    runs = [run for cue, fact in facts.items() for run in (Run(cue, "cue"), Run(f" {fact}\u2003 "))]
    return Block("prose", [printing.setter.words(runs)], keep=True)


def _with_foes(printing: Printing, entry: Entry, count: int) -> list[Block]:
    """The first so many, and the names of the rest, with their page."""
    foes, setter = entry.lines("foes"), printing.setter
    blocks = setter.rows(entry, [Row("foes", "Foes", foes[:count])]) if count else []
    if foes[count:]:
        words = [Run("Bestiary, page\u00a0"), page_run("bestiary"), SPACE]
        for foe in foes[count:]:
            name = printing.wording.plain(foe_name(foe)).rstrip(".")
            words += [Run(foe.cue, "face"), Run(f" {name} ".replace(" ", NBSP), "b"), SPACE]
        block = blocks[0] if blocks else setter.labelled("Foes", "foes", [], "foes")
        pointer = replace(setter.words(words, GUTTER + INSET, "small"), before=WIDE_GAP)
        blocks = [replace(block, paragraphs=[*block.paragraphs, pointer], of=entry.title)]
    return blocks


def _beast(setter: Setter, entry: Entry, foe: Line, number: int) -> Block:
    """A row of the bestiary, with its name in a column of its own."""
    subject, rest = bold(subject_of(foe.text)), setter.frame.width - NAME_CELL
    name = setter.paragraph(entry, Line(bold(foe_name(foe).rstrip("."))), rest + 0.6, "small")
    figures = unbroken(foe)
    figures = figures._replace(text=figures.text.removeprefix(subject).lstrip())
    cells = [(NAME_CELL, name), (rest, setter.paragraph(entry, figures, NAME_CELL + 2 * INSET, "small"))]
    return Block("beast", [abreast(cells)], of=entry.title, data={"tinted": number % 2})


def _width(title: Block) -> float:
    texts = (*title.paragraphs, title.data["under"])
    return max(sum(width_of(run, text.kind) for run in line.runs) for text in texts for line in text.lines)


def _terrain(printing: Printing, terrain: str, number: int, share: float) -> tuple[list[Block], list[Line]]:
    """Its page, and the foes that are left over."""
    setter, entry = printing.setter, printing.entries[f"{terrain} encounters"]
    title = setter.title(entry.title, "Encounters", f"on entering a hex, {rules.ENCOUNTER_ON}-in-{rules.ENCOUNTER_DIE}")
    title = replace(title, id=f"terrain-{number}", bookmark=f"{entry.title} encounters", of=entry.title)
    view = picture(printing.art.country(terrain, "encounters"), *PANORAMA)
    weather = setter.rows(entry, [row for row in entry.rows if row.key == "weather"])
    travel, foes = _travel_line(printing, terrain), entry.lines("foes")
    table = [travel, *_encounter_rows(printing, entry, share), *weather]
    narrow = setter.narrow_title(title, entry.title, 0)
    side = min(0.5 * printing.frame.width, printing.frame.width - 0.5 - _width(narrow))
    beside = replace(narrow, art=view.art, data={**narrow.data, "side": side, "drop": 0})
    heads = [[title, view], *[[beside]] * (side > LEAST_BESIDE), [title]]
    for head, count in ((head, count) for head in heads for count in range(len(foes), -1, -1)):
        blocks = [*head, *table, *_with_foes(printing, entry, count)]
        if height_of(blocks) <= printing.frame.height:
            return blocks, foes[count:]
    return [title, view, *table, *_with_foes(printing, entry, len(foes))], []


def encounter_pages(printing: Printing) -> tuple[list[Page], list[Block]]:
    """And the end of the bestiary, if it is short enough to share the index's page."""
    entries = [printing.entries[f"{terrain} encounters"] for terrain in printing.terrains]
    views = [printing.art.country(terrain, "") for terrain in printing.terrains]
    campaign = printing.campaign
    names = len(campaign.people) + len(campaign.factions) + sum(bool(hex.place) for hex in campaign.hexes)
    above_index = -(INDEX_HEAD + INDEX_LINE * names) % printing.frame.height
    pages = partial(_pages, printing, entries, above_index)
    return printing.measures.chapter(entries, (printing.terrains, views, above_index), pages)


def _pages(printing: Printing, entries: list[Entry], above_index: float) -> tuple[list[Page], list[Block]]:
    setter, height, pages = printing.setter, printing.frame.height, []
    elsewhere: dict[str, Line] = {}
    numbered = list(enumerate(printing.terrains, 1))
    # All are set alike, so that facing tables match: in two columns if each then keeps to its page.
    share = min(WANTS_SHARES, key=lambda each: sum(height_of(_encounter_rows(printing, x, each)) for x in entries))
    tables = [_terrain(printing, terrain, number, share) for number, terrain in numbered]
    if any(height_of(blocks) > height for blocks, _ in tables):
        tables = [_terrain(printing, terrain, number, 0) for number, terrain in numbered]
    for terrain, (blocks, foes) in zip(printing.terrains, tables, strict=True):
        elsewhere |= {line.text: line for line in foes}
        for n, sheet in enumerate(flow(blocks, height)):
            gap = country_view(printing, terrain, f"encounters {n}")
            pages.append(
                Page(filled(sheet, height, gap, any(block.art for block in sheet)), "Encounters", capital(terrain))
            )
    if not elsewhere:
        return pages, []
    entry = Entry("bestiary", "Bestiary")
    title = replace(setter.title(entry.title, "Encounters", "more foes"), id="bestiary", bookmark=entry.title)
    lines = sorted(elsewhere.values(), key=lambda line: line.text.casefold())
    lines.append(foe_line(BYSTANDER, printing.wording, "For any ordinary person who is given no figures."))
    tight = Setter(printing.wording, printing.frame, is_tight=True)
    beasts = [_beast(tight, entry, line, number) for number, line in enumerate(lines)]
    sheets = flow([title, Block("rule", least=0.3, keep=True), *beasts], height)
    ending = [*sheets.pop(), Block("gap", least=1)] if height_of(sheets[-1]) <= min(above_index, height / 2) else []
    return pages + pages_of(printing, sheets, "Encounters", entry.title), ending
