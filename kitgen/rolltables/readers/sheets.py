"""Spreadsheets: CSV, TSV, xlsx and ods. One sheet may hold several tables, each under a title and a header."""

import csv
import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from kitgen.errors import KitgenError
from kitgen.rolltables.model import Reading, title_key
from kitgen.rolltables.readers.columns import RESULT_NAME, names_rolls
from kitgen.rolltables.readers.decoding import read_bytes
from kitgen.rolltables.readers.drafts import Notes, quoted
from kitgen.rolltables.readers.grid import Grid, Line, read_grid
from kitgen.rolltables.readers.inline import has_marks, joined_lines, plain_words
from kitgen.rolltables.readers.rolls import MONTHS, STANDARD_SIDES, parse_numbered, parse_roll
from kitgen.rolltables.readers.titles import file_title, find_die, is_generic, looks_like_title, split_title

DELIMITERS = "\t;,|"
LINES_SAMPLED = 60
LARGEST_UNPACKED_MB = 50
MOST_CELLS = 2_000_000


def read_csv(text: str, source: str, delimiters: str = DELIMITERS) -> Reading:
    notes = Notes(source)
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text):
        text, delimiters = text[declared.end() :], declared[1]
    lines = text.split("\n")
    delimiter = _delimiter([line for line in lines[: 10 * LINES_SAMPLED] if line.strip()][:LINES_SAMPLED], delimiters)
    rows = _split(lines, delimiter, notes)
    return read_sheet(rows, "", notes, delimiter)


def _delimiter(lines: list[str], delimiters: str) -> str:
    """The one that most often sets a roll apart, or else splits most lines alike. `csv.Sniffer` trips on titles."""

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [cells for cells in csv.reader((line[:2000] for line in lines), delimiter=delimiter) if len(cells) > 1]
        alike = max(Counter(map(len, rows)).values(), default=0)
        rolled = sum(bool(parse_roll(cells[0].strip())) for cells in rows)
        return (rolled, alike) if 2 * rolled >= len(lines) - 3 > 0 or 3 * alike >= 2 * len(lines) else (0, 0)

    best = max(delimiters, key=fit)
    return best if any(fit(best)) else "\x1f"


def _split(lines: list[str], delimiter: str, notes: Notes) -> list[Line]:
    """A line with a stray quote mark is split as it stands, so that it cannot swallow the rows after it."""
    rows: list[Line] = []
    start = 0
    while start < len(lines):
        rest = (lines[at] + "\n" for at in range(start, len(lines)))
        reader, done = csv.reader(rest, delimiter=delimiter, strict=True, skipinitialspace=True), 0
        try:
            for cells in reader:
                rows.append((start + done + 1, cells))
                done = reader.line_num
        except csv.Error:
            line = lines[start + done]
            rows.append(
                (
                    start + done + 1,
                    [
                        cell.strip().removeprefix('"') if cell.count('"') == 1 else cell
                        for cell in line.split(delimiter)
                    ],
                )
            )
            if line.count('"') % 2:
                notes.warn(start + done + 1, "a quote mark is never closed, so the line was read without it")
        start += done + 1
    return rows


def read_workbook(path: Path) -> Reading:
    import python_calamine

    content, reading = io.BytesIO(read_bytes(path)), Reading()
    too_big = KitgenError(
        f"{path} is too big: the limit is {LARGEST_UNPACKED_MB} MB unpacked and {MOST_CELLS:,} cells."
    )
    try:
        if zipfile.is_zipfile(content):
            with zipfile.ZipFile(content) as archive:
                if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_MB * 1_000_000:
                    raise too_big
        content.seek(0)
        workbook = python_calamine.CalamineWorkbook.from_filelike(content)
        sheets = [workbook.get_sheet_by_name(name) for name in workbook.sheet_names]
    except (python_calamine.CalamineError, zipfile.BadZipFile) as error:
        raise KitgenError(f"{path} cannot be read as a workbook ({error}). Save it again, or as CSV.") from error
    if sum((sheet.end[0] + 1) * (sheet.end[1] + 1) for sheet in sheets if sheet.end) > MOST_CELLS:
        raise too_big
    for sheet in sheets:
        values = sheet.to_python(skip_empty_area=False) if sheet.end else []
        rows = [(line, [_cell_text(value) for value in row]) for line, row in enumerate(values, 1)]
        name = file_title(path.name) if is_generic(sheet.name) else sheet.name
        reading.extend(read_sheet(rows, name, Notes(f"{path}, sheet {sheet.name}")))
    return reading


def _cell_text(value: object) -> str:
    if isinstance(value, date):
        # Typed as 11-50, a range becomes November 1950, and typed as 3-5 a day of the current year.
        other = value.year % 100 if value.day == 1 and not 2000 < value.year <= 2031 else value.day
        return f"{other}-{MONTHS[value.month - 1].title()}"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


@dataclass
class _Stack:
    """One table's lines."""

    above: list[Line] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def read_sheet(rows: list[Line], name: str, notes: Notes, delimiter: str = "") -> Reading:
    tidy = [(line, _tidy(cells, line, notes)) for line, cells in rows if "".join(cells).strip()]
    if tidy and max(len(cells) for _, cells in tidy) * len(tidy) > MOST_CELLS:
        raise KitgenError(f"{notes.source} is too big: the limit is {MOST_CELLS:,} cells.")
    margin = min((next((at for at, cell in enumerate(cells) if cell), 0) for _, cells in tidy), default=0)
    stacks = _stacks([(line, cells[margin:]) for line, cells in tidy if any(cells)], notes)
    name, named_die = split_title(name or file_title(notes.source))
    for stack in stacks:
        titles = [split_title(_filled(cells)[0]) for _, cells in stack.above]
        caption, die = next((title for title in titles if title[0] and looks_like_title(title[0])), ("", ""))
        for (line, cells), title in zip(stack.above, titles, strict=True):
            if title[0] != caption:
                notes.skip(line, f"{quoted(_filled(cells)[0])} stands above the table, and is not a row")
        if delimiter == ",":
            _rejoin_commas(stack)
        drafts = read_grid(Grid.of(stack.header, stack.body), notes, surely_rolled=True)
        for draft in drafts:
            alone = len(stacks) == len(drafts) == 1
            by_name = alone and not is_generic(name) and len(name) > 2 and title_key(name) != title_key(draft.title)
            label = (caption if len(drafts) == 1 else "") or (name if by_name else "")
            draft.title = label or draft.title or caption or name or "Table"
            draft.die = draft.die or die or (named_die if alone else "")
            notes.reading.tables.append(draft.table(notes.source))
    return notes.finish()


def _tidy(cells: list[str], line: int, notes: Notes) -> list[str]:
    problems: list[str] = []
    if has_marks("".join(cells)):
        cells = [plain_words(cell, problems) for cell in cells]
        notes.warn(line, *problems)
    return [joined_lines(cell) if "\n" in cell else " ".join(cell.split()) for cell in cells]


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _rejoin_commas(stack: _Stack) -> None:
    """In a file typed by hand, a result's own commas have no quotes round them."""
    width = len(stack.header) or min(len(cells) for _, cells in stack.body)
    if width == 2 and parse_roll(stack.body[0][1][0]):
        stack.body = [(line, [cells[0], ", ".join(_filled(cells[1:]))]) for line, cells in stack.body]


def _stacks(rows: list[Line], notes: Notes) -> list[_Stack]:
    wide = sum(len(_filled(cells)) > 1 for _, cells in rows)
    if not wide or (4 * wide < len(rows) and not any(parse_roll(cells[0]) for _, cells in rows[:8])):
        return [_with_header(_Stack(body=rows), notes)] if rows else []
    stacks, lone = [_Stack()], []
    for line, cells in rows:
        stack, filled = stacks[-1], _filled(cells)
        roll = parse_roll(cells[0])
        if len(filled) == 1 and not roll and (cells[0] or not stack.body):
            lone.append((line, cells))
            continue
        heads = (
            not roll
            and names_rolls(cells[0])
            and len(cells[0]) < 14
            and (bool(lone) or not stack.body or names_rolls("".join(stack.header[:1])))
        )
        restarts = bool(roll and lone and stack.body and cells[0] == stack.body[0][1][0])
        if heads and cells == stack.header and not lone:
            continue  # Repeated at a page break.
        if stack.body and (heads or restarts):
            stacks.append(stack := _Stack())
        if stack.body or (stack.header and not heads):
            stack.body += lone
        else:
            stack.above += ([(line - 1, [" ".join(_filled(stack.header))])] if stack.header else []) + lone
        lone = []
        if heads:
            stack.header = cells
        else:
            stack.body.append((line, cells))
    stacks[-1].body += lone
    return [stack if stack.header else _with_header(stack, notes) for stack in stacks if stack.body]


def _with_header(stack: _Stack, notes: Notes) -> _Stack:
    """Takes the first row for the header if it looks like one."""
    if len(stack.body) < 2:
        return stack
    (line, first), (_, second) = stack.body[:2]
    names = _filled(first)
    if parse_roll(names[0]) or parse_numbered(names[0]):
        return stack
    if len(names) == 1 and len(stack.body) > 2 and RESULT_NAME.fullmatch(second[0]):
        return _with_header(_Stack(stack.above + stack.body[:1], body=stack.body[1:]), notes)
    count = len(stack.body) - 1
    sure = any(RESULT_NAME.fullmatch(name) or name.casefold() in ("roll", "#") for name in names)
    sure |= any(parse_roll(below) or (parse_numbered(below) and len(names) == 1) for below in _filled(second)[:1])
    sure |= any(not above[:1].isdigit() and below.isdecimal() for above, below in zip(first, second, strict=False))
    sure |= find_die(names[0]) == f"d{count}" or title_key(names[0]) == title_key(file_title(notes.source))
    likely = all(looks_like_title(name) and len(name.split()) <= 3 for name in names) and (
        count in STANDARD_SIDES[1:] or (len(names) > 1 and count + 1 not in STANDARD_SIDES)
    )
    if likely and not sure:
        notes.skip(line, f"{quoted(', '.join(names))} was taken for the header; if it is a row, add a header above it")
    return _Stack(stack.above, first, stack.body[1:]) if sure or likely else stack
