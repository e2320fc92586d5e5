"""Whether a table's rows cover its dice, each roll once."""

from collections.abc import Sequence

from kitgen.rolltables.model import Row, Table

MOST_ROLLS_LISTED = 12


def roll_faults(table: Table) -> list[str]:
    """Works on ranges, so that a die of a million sides costs no more than a d6."""
    rolls = table.chances.rolls
    gaps: list[range] = []
    overlaps: list[range] = []
    beyond: list[Row] = []
    covered = 0
    for row in sorted(table.rows, key=lambda row: row.low):
        places = table.chances.indexes(row.low, row.high)
        if not row.open_end and (not places or row.low < rolls[0] or row.high > rolls[-1]):
            beyond.append(row)
        if places and places.start > covered:
            gaps.append(range(covered, places.start))
        elif places and places.start < covered and not table.conditional:
            overlaps.append(range(places.start, min(covered, places.stop)))
        covered = max(covered, places.stop) if places else covered
    gaps += [range(covered, len(rolls))] if covered < len(rolls) else []
    faults = [f"has no row for {_listed(gaps, rolls)} (a gap)"] if gaps else []
    faults += [f"has more than one row for {_listed(overlaps, rolls)} (an overlap)"] if overlaps else []
    if beyond:
        labels = _some([_span(row.low, row.high) for row in beyond])
        faults.append(f"has rows for {labels}, beyond what {table.die} can roll (the wrong die?)")
    elif gaps and gaps[-1].stop == len(rolls):
        faults[0] += f": its rows end at {max(row.high for row in table.rows)}, so {table.die} may be the wrong die"
    return [f'{table.place()}: "{table.title}" ({table.die}) {fault}' for fault in faults]


def roll_label(row: Row) -> str:
    if row.open_end:
        return f"{row.low}+" if row.open_end > 0 else f"≤{row.high}"
    return _span(row.low, row.high)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _listed(places: list[range], rolls: Sequence[int]) -> str:
    return _some(list(dict.fromkeys(_span(rolls[run[0]], rolls[run[-1]]) for run in places)))


def _some(labels: list[str]) -> str:
    more = len(labels) - MOST_ROLLS_LISTED
    return ", ".join(labels[:MOST_ROLLS_LISTED]) + (f" and {more} more" if more > 0 else "")
