"""The mystery at a glance, and the timeline that faces it."""

import re
from collections import defaultdict
from dataclasses import replace

from kitgen.crawl.book.blocks import Block
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.cues import with_names_bold
from kitgen.crawl.book.diagram import clue_diagram, unnumbered
from kitgen.crawl.book.paragraphs import Paragraph
from kitgen.crawl.book.runs import Run, hex_run
from kitgen.crawl.book.setting import SPACE
from kitgen.crawl.entries.chapters import TIMELINE
from kitgen.crawl.entries.lines import bold, joined
from kitgen.crawl.entries.model import Line, Row
from kitgen.crawl.model.marks import Mark, literal, pieces, subject_of
from kitgen.crawl.model.plots import Faction, Mystery
from kitgen.crawl.model.threads import PLOT
from kitgen.english import capital

STEP_INDENT, STEP_HEX = 6.5, 3.7
FAILURE = "The timeline’s next step comes at once. They may then try again."
DAY_CELL, DAY_COLUMN, MOST_IN_A_COLUMN = 3.2, 12.5, 6
HEAD_WORD = re.compile(r"(the [A-Z]\w+) of .+")
OPENING = ("truth", "villain", "heart", "dilemma")


def _plainer(row: Row, mystery: Mystery) -> Row:
    """Only the rows that say where the villain and the end are give those hexes' numbers."""
    if row.key in ("villain", "heart"):
        return row
    texts = [unnumbered(line.text, mystery) for line in row.lines]
    return row._replace(lines=[line._replace(text=text) for line, text in zip(row.lines, texts, strict=True)])


def _endings(row: Row) -> list[Row]:
    """A row to each, in roman type."""
    if row.key != "endings" or any(line.form for line in row.lines):
        return [row]
    rows = [Row(row.key, f"Ending {n}", [Line(joined(line.text, line.aside))]) for n, line in enumerate(row.lines, 1)]
    return [*rows, Row(row.key, "Failure", [Line(FAILURE)])]


def mystery_blocks(printing: Printing, mystery: Mystery) -> list[Block]:
    setter, entry = printing.setter, printing.entries[PLOT]
    title = replace(setter.title(entry.title, "The mystery", "at a glance"), bookmark=entry.title, id="mystery")
    opening = [_plainer(row, mystery) for key in OPENING for row in entry.rows if row.key == key]
    is_rewritten = any(line.form for key in ("villain", "heart") for line in entry.lines(key))
    if mystery.heart == mystery.culprit and len(entry.lines("villain")) == 1 and not is_rewritten:
        ends = Line(joined(entry.lines("villain")[0].text, "It all ends there."))
        opening = [row._replace(lines=[ends]) if row.key == "villain" else row for row in opening if row.key != "heart"]
    clues = setter.subhead("Clues", "give each freely, and ring its hex when found; any one is enough")
    is_dated = any(step.text == mystery.doom for step in printing.campaign.timeline)
    elsewhere = (*OPENING, "conclusion", "letter", *["doom"] * is_dated)
    rest = [
        _plainer(each, mystery) for row in entry.rows if not row.key.startswith(elsewhere) for each in _endings(row)
    ]
    diagram = [clues, *clue_diagram(setter, entry, mystery)] if mystery.conclusions else []
    return [title, *setter.rows(entry, opening), *diagram, Block("gap", least=0.4), *setter.rows(entry, rest)]


def left_alone(printing: Printing) -> list[Block]:
    """The steps of places, which are only listed here by day, and told at their hexes."""
    campaign, setter = printing.campaign, printing.setter
    factions = {faction.id for faction in campaign.factions}
    days: dict[str, dict[str, None]] = defaultdict(dict)
    for step, line in zip(campaign.timeline, printing.entries[TIMELINE].lines("steps"), strict=True):
        if not (step.is_doom or step.owner in factions):
            days[line.cue][line.hex] = None
    if not days:
        return []
    width = printing.frame.width
    abreast = int(width // DAY_COLUMN) if max(map(len, days.values())) <= MOST_IN_A_COLUMN else 1
    room, depth = width / abreast - DAY_CELL, -(-len(days) // abreast)
    items = [
        ([Run(day, "b")], [run for label in labels for run in (hex_run(label), SPACE)]) for day, labels in days.items()
    ]
    rows = []
    for number in range(depth):
        cells = [
            (cell, setter.words(runs, width - cell, "small"))
            for item in [*items[number::depth], *[([], [])] * abreast][:abreast]
            for cell, runs in zip((DAY_CELL, room), item, strict=True)
        ]
        rows.append(Paragraph(max((cell.lines for _, cell in cells), key=len), "small", cells=cells))
    head = setter.subhead("If left alone", "these places change too, as their entries say")
    return [head, Block("gap", least=0.2, keep=True), Block("brief", rows)]


def _short_names(factions: list[Faction]) -> dict[str, str]:
    """By id, such as "the Order" for the Order of the Rain, where that tells it from the others."""
    short = {each.id: found[1] for each in factions if (found := HEAD_WORD.fullmatch(each.name))}
    names = [short.get(each.id, each.name) for each in factions]
    return {id: name for id, name in short.items() if names.count(name) == 1}


def _led(text: str, short_names: dict[str, str]) -> str:
    """With its subject in bold. A faction's mark is beside it, so its short name will do."""
    first = pieces(text)[0] if text else ""
    if isinstance(first, Mark) and first.kind == "faction" and first.ref in short_names:
        return bold(literal(capital(short_names[first.ref]))) + text.removeprefix(str(first))
    return text if subject_of(text) else with_names_bold(text, ("faction", "person"), 1)


def timeline_blocks(printing: Printing, kind: str) -> list[Block]:
    """The steps of the plot and the factions."""
    entry, setter, campaign = printing.entries[TIMELINE], printing.setter, printing.campaign
    charges, short_names = printing.art.charges(), _short_names(campaign.factions)
    steps: list[Block] = []
    for step, line in zip(campaign.timeline, entry.lines("steps"), strict=True):
        if not (step.is_doom or step.owner in charges):
            continue
        # Read at its own hex, a place is named without the number that the last column gives.
        here, said = replace(entry, hex=campaign.by_label[step.hex]), _led(line.text, short_names)
        text = setter.paragraph(here, line._replace(text=said), STEP_INDENT + STEP_HEX, kind)
        data = {"hex": [hex_run(line.hex)], "tinted": step.is_doom}
        mark = "crown" if step.is_doom else charges[step.owner]
        steps.append(Block("step", [text], line.cue, mark, of="Timeline", data=data))
    head = setter.subhead("Timeline", "tick each step on its day, unless the party has prevented it", id="timeline")
    return [replace(head, of="Timeline"), *steps] if steps else []
