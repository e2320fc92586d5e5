"""What the GM wrote, laid over an entry line by line, so that the lines that they left alone stay up to date."""

from itertools import zip_longest

from kitgen.crawl.entries.lines import foe_line, foe_name
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.layers import Section, Written, text_id

NUMBERED = ("rumours", "wandering")


def line_id(row: str, line: Line) -> str:
    """The same whatever the names and the game."""
    if row == "prices" and " · " in line.text:
        return row
    return line.person or text_id(foe_name(line) if row == "foes" else line.text)


def _lines(section: Section, rolled: list[Line], struck: set[str], wording: Wording) -> list[Line]:
    """A rolled line that is new since they wrote comes last."""
    left = {line_id(section.key, line): line for line in rolled}
    lines = []
    for block in section.blocks:
        if block.foe:
            lines.append(foe_line(block.foe, wording, block.foe.text)._replace(form=block.form))
        elif block.is_own:
            person = block.rolled if block.rolled in wording.names.people else ""
            text = block.text or " · ".join(block.cells)
            lines.append(
                Line(text, block.cue, block.hex, block.aside, person, block.form, (*block.cells,), block.depth)
            )
        elif block.rolled in left:
            lines.append(left[block.rolled])
    # The records that lie under the entry have been given the GM's words too.
    own = [text_id(block.text) for block in section.blocks] + [text_id(section.words(id)) for id in struck]
    own.append(text_id(" ".join(block.text for block in section.blocks)))
    done = {*struck, *own, *(block.rolled for block in section.blocks)}
    lines += [line for line in rolled if line_id(section.key, line) not in done]
    if section.key in NUMBERED:
        faces = iter(range(1, len(lines) + 1))
        return [line._replace(cue=str(next(faces))) if line.cue.isdecimal() else line for line in lines]
    return lines


def _in_order(rolled: list[str], theirs: list[str]) -> list[str]:
    """A row that their file lacked goes before the one that it came before when it was rolled."""
    order = list(theirs)
    for key, following in reversed(list(zip_longest(rolled, rolled[1:]))):
        if key not in order:
            order.insert(order.index(following) if following else len(order), key)
    return order


def written_over(entry: Entry, written: Written | None, wording: Wording) -> Entry:
    if not written or not (written.sections or written.struck):
        return entry
    rows, struck = {row.key: row for row in entry.rows}, {"", *written.struck}
    sections, order = {section.key: section for section in written.sections}, _in_order(list(rows), written.order)
    rows = {key: Row(key, section.label, []) for key, section in sections.items()} | rows
    entry.rows = []
    for row in (rows[key] for key in dict.fromkeys([*order, *sections]) if key in rows):
        section = sections.get(row.key) or Section(key=row.key, label=row.label, blocks=[])
        entry.add(row.key, row.label, *_lines(section, row.lines, struck, wording))
    return entry
