"""Markdown pipe tables and lists."""

import re

from kitgen.rolltables.model import WHEN, Reading, Row, Table

CELL = re.compile(r"((?:\\\||\[[^\]]*\]|[^|])*)\|")


def read_markdown(text: str, source: str) -> Reading:
    reading, title = Reading(), source
    header: list[str] = []
    table = None
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("#"):
            title, header, table = line.lstrip("# "), [], None
            continue
        if line.startswith("- "):
            cells = {"text": line[2:]}
        elif line.startswith("|") and not line.startswith("|--"):
            values = [cell.strip().replace("\\|", "|") for cell in CELL.findall(line[1:])]
            if not header:
                header = values
                continue
            cells = dict(zip(header, values, strict=False))
        else:
            continue
        if table is None:
            table = Table(title, "", [], source, number)
            reading.tables.append(table)
        roll, when = len(table.rows) + 1, cells.pop(WHEN, "")
        table.rows.append(Row(roll, roll, cells, when, number))
        table.die = f"d{roll}"
    return reading
