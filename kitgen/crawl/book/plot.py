"""The mystery at a glance, and the timeline that faces it."""

import re
from dataclasses import replace

from kitgen.crawl.book.blocks import Block, height_of
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.cues import with_names_bold
from kitgen.crawl.book.diagram import clue_diagram, unnumbered
from kitgen.crawl.book.runs import Run, hex_run
from kitgen.crawl.entries.chapters import TIMELINE
from kitgen.crawl.entries.lines import bold, joined
from kitgen.crawl.entries.model import Line, Row
from kitgen.crawl.model.marks import Mark, literal, pieces, subject_of
from kitgen.crawl.model.names import name_of
from kitgen.crawl.model.plots import Faction, Mystery
from kitgen.crawl.model.threads import PLOT, Step
from kitgen.english import capital

STEP_INDENT, STEP_HEX = 6.8, 3.9
FAILURE = "The timeline’s next step comes at once. They may then try again."
DAY_CELL, HEX_CELL = 3.6, 3.6
KINDS_OF_BODY = (
    "Assize Bench Brotherhood Company Court Fellowship Guild Host League Lodge Order Regiment Sisterhood Survey Watch"
)
HEAD_WORD = re.compile(rf"the (?:([A-Z]\w+) of .+|.+ ({KINDS_OF_BODY.replace(' ', '|')}))")
OPENING = ("truth", "villain", "heart", "dilemma")


def _plainer(row: Row, mystery: Mystery) -> Row:
    """Only the rows that say where the villain and the end are give those hexes' numbers."""
    if row.key in ("villain", "heart"):
        return row
    texts = [unnumbered(line.text, mystery) for line in row.lines]
    return row._replace(lines=[line._replace(text=text) for line, text in zip(row.lines, texts, strict=True)])


def _endings(row: Row, gap: str) -> list[Row]:
    """A row to each, in roman type, with that gap between the deed and what comes of it."""
    if row.key != "endings" or any(line.form for line in row.lines):
        return [row]
    rows = [Row(row.key, f"Ending {n}", [Line(line.text + gap + line.aside)]) for n, line in enumerate(row.lines, 1)]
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
    diagram = [clues, *clue_diagram(setter, entry, mystery)] if mystery.conclusions else []
    above = [title, *setter.rows(entry, opening), *diagram, Block("gap", least=0.6)]
    others = [row for row in entry.rows if not row.key.startswith(elsewhere)]
    for gap in "\n ":
        below = setter.rows(entry, [_plainer(each, mystery) for row in others for each in _endings(row, gap)])
        if height_of([*above, *below]) <= printing.frame.height:
            break
    return [*above, *below]


def _short_names(factions: list[Faction]) -> dict[str, str]:
    """By id, where one tells a faction from the others: "the Order" for the Order of the Rain, "the Company"."""
    short = {each.id: f"the {found[1] or found[2]}" for each in factions if (found := HEAD_WORD.fullmatch(each.name))}
    names = [short.get(each.id, each.name) for each in factions]
    return {id: name for id, name in short.items() if names.count(name) == 1}


def _led(text: str, short_names: dict[str, str]) -> str:
    """With its subject in bold. A faction's mark is beside it, so its short name will do."""
    first = pieces(text)[0] if text else ""
    if isinstance(first, Mark) and first.kind == "faction" and first.ref in short_names:
        return bold(literal(capital(short_names[first.ref]))) + text.removeprefix(str(first))
    return text if subject_of(text) else with_names_bold(text, ("faction", "person"), 1)


def _dated(printing: Printing, of_places: bool) -> list[tuple[str, Step]]:
    """The steps of places, or else those of the plot and the factions, each with its day."""
    factions = {faction.id for faction in printing.campaign.factions}
    dated = zip(printing.entries[TIMELINE].lines("steps"), printing.campaign.timeline, strict=True)
    return [(line.cue, step) for line, step in dated if (step.is_doom or step.owner in factions) != of_places]


def timeline_blocks(printing: Printing, kind: str) -> list[Block]:
    """The steps of the plot and the factions."""
    campaign, setter, blocks = printing.campaign, printing.setter, []
    charges, short_names = printing.art.charges(), _short_names(campaign.factions)
    for day, step in _dated(printing, of_places=False):
        # Read at its own hex, a place is named without the number that the last column gives.
        here = replace(printing.entries[TIMELINE], hex=campaign.by_label[step.hex])
        text = setter.paragraph(here, Line(_led(step.text, short_names)), STEP_INDENT + STEP_HEX, kind)
        mark = "crown" if step.is_doom else charges[step.owner]
        data = {"hex": [hex_run(step.hex)], "tinted": step.is_doom}
        blocks.append(Block("step", [text], day, mark, of="Timeline", data=data))
    head = setter.subhead("Timeline", "tick each step on its day, unless the party has prevented it")
    return [replace(head, of="Timeline", id="timeline"), *blocks] if blocks else []


def timeline_note(printing: Printing, are_places_listed: bool) -> list[Block]:
    """What its marks mean, and where to look if `left_alone` has no room."""
    words = "A crown marks a stage of the plot, and any other mark a faction’s badge."
    if _dated(printing, of_places=True) and not are_places_listed:
        words += "\nOther places change too if left alone. Their entries say when, and so does the timeline sheet."
    note = [Block("gap", least=0.4), Block("prose", [printing.setter.words([Run(words, "i")], kind="small")])]
    return note * bool(_dated(printing, of_places=False))


def left_alone(printing: Printing) -> list[Block]:
    """The steps of places, which are only listed here, in two columns, and told at their hexes."""
    setter, width, by_label = printing.setter, printing.frame.width, printing.campaign.by_label
    dated = [(day, step.hex) for day, step in _dated(printing, of_places=True)]
    half, widths = -(-len(dated) // 2), (DAY_CELL, HEX_CELL, width / 2 - DAY_CELL - HEX_CELL)
    items = []
    for number, (day, at) in enumerate(dated):
        is_new = number in (0, half) or day != dated[number - 1][0]
        items.append([[Run(day * is_new, "b")], [hex_run(at)], [Run(capital(name_of(by_label[at])))]])
    rows = setter.in_columns(items, widths, 2)
    head = setter.subhead("If left alone", "these places change too, as their entries say")
    return [head, Block("gap", least=0.2, keep=True), Block("brief", rows)] if rows else []
