"""The one table model, for bundled text and users' files alike."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import blake2b

WHEN = "when"


def title_key(title: str) -> str:
    """What two spellings of a title have in common."""
    return " ".join(re.sub(r"['’]", "", title).replace("_", " ").replace("-", " ").casefold().split())


@cache
def holds(when: str, tags: frozenset[str]) -> bool:
    """Whether a condition such as `forest/jungle, !winter` is met."""
    clauses = [clause.strip() for clause in when.casefold().split(",") if clause.strip()]
    return all(
        any(tag.strip(" !") in tags for tag in clause.split("/")) != clause.startswith("!") for clause in clauses
    )


@dataclass
class Row:
    low: int
    high: int
    cells: dict[str, str]
    """Results by column name, in the table's order."""
    when: str = ""
    line: int = 0

    @cached_property
    def text(self) -> str:
        """The `text` column where there is one, or else all the results."""
        if "text" in self.cells:
            return self.cells["text"]
        return "; ".join(cell for cell in self.cells.values() if cell)

    @cached_property
    def id(self) -> str:
        """Stays the same when other rows are added or moved."""
        return blake2b(self.text.encode(), digest_size=5).hexdigest()


@dataclass
class Table:
    title: str
    die: str
    rows: list[Row]
    source: str = ""
    line: int = 0

    @property
    def columns(self) -> list[str]:
        return list(self.rows[0].cells)

    @cached_property
    def id(self) -> str:
        return title_key(self.title)

    def place(self, row: Row | None = None) -> str:
        """Where to look, for a message."""
        return f"{self.source}, line {(row or self).line}"

    @cached_property
    def fields(self) -> dict[str, list[str]]:
        """The rows of a story, which read `field: text`."""
        found: dict[str, list[str]] = {}
        for row in self.rows:
            name, _, text = row.text.partition(":")
            found.setdefault(name.strip().casefold(), []).append(text.strip())
        return found


@dataclass
class Reading:
    """What a file held: its tables, and a line for each thing that was skipped or looks wrong."""

    tables: list[Table] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
