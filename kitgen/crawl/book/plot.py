"""The mystery at a glance, and the timeline that faces it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kitgen.crawl.book.blocks import Block, stacked
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.cues import with_names_bold
from kitgen.crawl.book.diagram import clue_diagram, unnumbered
from kitgen.crawl.book.paragraphs import Paragraph, abreast
from kitgen.crawl.book.runs import Run, hex_run, runs_of
from kitgen.crawl.book.setting import Setter
from kitgen.crawl.entries.chapters import TIMELINE
from kitgen.crawl.entries.lines import bold, joined, without_number
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.model.marks import Mark, literal, pieces, subject_of
from kitgen.crawl.model.names import name_of
from kitgen.crawl.model.plots import Faction, Mystery
from kitgen.crawl.model.threads import PLOT, Step
from kitgen.english import capital
from kitgen.press.documents import Art

STEP_INDENT, STEP_HEX = 6.8, 3.9
FAILURE = "if one fails, the timeline’s next step comes at once; they may then try again"
DEED_SHARE, SHIELDS_ABREAST, SHIELD = 0.3, 3, (4, 5.6)
DAY_CELL, HEX_CELL = 3.6, 3.6
KINDS_OF_BODY = (
    "Assize Bench Brotherhood Company Court Fellowship Guild Host League Lodge Order Regiment Sisterhood Survey Watch"
)
HEAD_WORD = re.compile(rf"the (?:([A-Z]\w+) of .+|.+ ({KINDS_OF_BODY.replace(' ', '|')}))")
OPENING = ("truth", "villain", "heart", "dilemma")


class Shield(NamedTuple):
    art: Art
    words: list[Paragraph]


def _plainer(row: Row, mystery: Mystery) -> Row:
    """Only the rows that say where the villain and the end are give those hexes' numbers."""
    if row.key in ("villain", "heart"):
        return row
    texts = [unnumbered(line.text, mystery) for line in row.lines]
    return row._replace(lines=[line._replace(text=text) for line, text in zip(row.lines, texts, strict=True)])


def _endings(setter: Setter, entry: Entry, lines: list[Line]) -> list[Block]:
    """A table of each deed, and what comes of it."""
    width, blocks = setter.frame.width, [setter.subhead("Endings", FAILURE)]
    deeds = DEED_SHARE * width
    for number, line in enumerate(lines):
        name = bold(subject_of(line.text))
        test = line.text.removeprefix(name).strip().removeprefix("(").removesuffix(").")
        deed = setter.paragraph(entry, Line(f"{name}\n{test}"), width - deeds + 1)
        outcome = setter.paragraph(entry, Line(line.aside), deeds + 0.6)
        row = abreast([(deeds, deed), (width - deeds, outcome)])
        blocks.append(Block("ending", [row], data={"tinted": number % 2}))
    return blocks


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
    blocks = [title, *setter.rows(entry, opening), *diagram]
    for row in (_plainer(row, mystery) for row in entry.rows if not row.key.startswith(elsewhere)):
        is_table = row.key == "endings" and not any(line.form for line in row.lines)
        blocks += (
            _endings(setter, entry, row.lines) if is_table else [Block("gap", least=0.6), *setter.rows(entry, [row])]
        )
    return blocks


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


def plotters(printing: Printing) -> list[Faction]:
    """The factions whose steps are in the plot's timeline: its own, or all if it has none."""
    return [each for each in printing.campaign.factions if each.part] or printing.campaign.factions


def _dated(printing: Printing, is_wanted: Callable[[Step], bool]) -> list[tuple[str, Step]]:
    """Those steps, each with its day."""
    dated = zip(printing.entries[TIMELINE].lines("steps"), printing.campaign.timeline, strict=True)
    return [(line.cue, step) for line, step in dated if is_wanted(step)]


def _of_plot(printing: Printing) -> list[tuple[str, Step]]:
    owners = {faction.id for faction in plotters(printing)}
    return _dated(printing, lambda step: step.is_doom or step.owner in owners)


def _of_places(printing: Printing) -> list[tuple[str, Step]]:
    factions = {faction.id for faction in printing.campaign.factions}
    return _dated(printing, lambda step: not step.is_doom and step.owner not in factions)


def own_steps(printing: Printing, faction: Faction) -> list[Row]:
    """Of a faction that has no part in the plot's timeline."""
    dated = [] if faction in plotters(printing) else _dated(printing, lambda step: step.owner == faction.id)
    subject = re.compile(rf"^\[[^]]*\]\(faction:{faction.id}\)(?= )")
    return [Row("step", day, [Line(subject.sub("It", step.text))]) for day, step in dated]


def timeline_blocks(printing: Printing, kind: str) -> list[Block]:
    """The steps of the plot and its factions. A day is named once."""
    campaign, setter, blocks = printing.campaign, printing.setter, []
    charges, short_names = printing.art.charges(), _short_names(campaign.factions)
    charges |= {
        id: solid for id, mark in charges.items() if (solid := mark.removeprefix("open-")) not in charges.values()
    }
    dated = _of_plot(printing)
    days = ["", *(day for day, _ in dated), ""]
    for (day, step), before, after in zip(dated, days, days[2:], strict=False):
        # Read at its own hex, a place is named without the number that the last column gives.
        here = replace(printing.entries[TIMELINE], hex=campaign.by_label[step.hex])
        told = _led(without_number(step.text, campaign.home), short_names)
        text = setter.paragraph(here, Line(told), STEP_INDENT + STEP_HEX, kind)
        mark = "crown" if step.is_doom else charges[step.owner]
        data = {"hex": [hex_run(step.hex)], "tinted": step.is_doom}
        blocks.append(Block("step", [text], day * (day != before), mark, of="Timeline", keep=day == after, data=data))
    head = setter.title("Timeline", "Day by day", "tick each step on its day, unless it is prevented")
    return [replace(head, of="Timeline", id="timeline"), *blocks] if blocks else []


def shield_blocks(printing: Printing, with_aims: bool) -> list[Block]:
    """The factions' shields, as a key to the timeline's marks."""
    setter, factions, blocks = printing.setter, plotters(printing), []
    across = len(factions) if len(factions) <= SHIELDS_ABREAST + 1 else SHIELDS_ABREAST
    for first in range(0, len(factions), across or 1):
        width, shields = setter.frame.width / across - 0.01, []
        indent = setter.frame.width - width + 0.8
        for faction in factions[first : first + across]:
            entry = printing.entries[faction.id]
            aims = [
                setter.prose(runs_of(setter.wording, x.text, None, "i"), indent, "small") for x in entry.lines("aim")
            ]
            words = [setter.words([Run(entry.title, "b")], indent), *aims[:with_aims]]
            shields.append(Shield(printing.art.shield(faction), words))
        under = max(stacked(each.words) for each in shields) + 0.6
        data = {"shields": shields, "width": width, "under": under}
        blocks.append(Block("shields", least=under + SHIELD[0], most=under + SHIELD[1], data=data))
    return [Block("rule", least=0.9), *blocks] if blocks else []


def timeline_note(printing: Printing, are_places_listed: bool) -> list[Block]:
    """What its marks mean, and where to look if `left_alone` has no room."""
    words = "A crown marks a stage of the plot, and any other mark a faction’s badge."
    others = ["factions"] * (plotters(printing) != printing.campaign.factions)
    if others := others + ["places"] * (bool(_of_places(printing)) and not are_places_listed):
        words += f"\nOther {' and '.join(others)} have dates too, in their entries and on the timeline sheet."
    note = [Block("gap", least=0.4), Block("prose", [printing.setter.words([Run(words, "i")], kind="small")])]
    return note * bool(_of_plot(printing))


def left_alone(printing: Printing) -> list[Block]:
    """The steps of places, which are only listed here, in two columns, and told at their hexes."""
    setter, width, by_label = printing.setter, printing.frame.width, printing.campaign.by_label
    dated = [(day, step.hex) for day, step in _of_places(printing)]
    half, widths = -(-len(dated) // 2), (DAY_CELL, HEX_CELL, width / 2 - DAY_CELL - HEX_CELL)
    items = []
    for number, (day, at) in enumerate(dated):
        is_new = number in (0, half) or day != dated[number - 1][0]
        items.append([[Run(day * is_new, "b")], [hex_run(at)], [Run(capital(name_of(by_label[at])))]])
    rows = setter.in_columns(items, widths, 2)
    head = setter.subhead("If left alone", "these places change too, as their entries say")
    return [head, Block("gap", least=0.2, keep=True), Block("brief", rows)] if rows else []
