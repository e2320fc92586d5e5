"""Tables by title."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

from kitgen.errors import unknown
from kitgen.rolltables.model import Table, title_key
from kitgen.rolltables.readers.markdown import read_markdown


class Library:
    """Of two tables with one title, the later is kept."""

    def __init__(self, tables: Iterable[Table]) -> None:
        self.tables = {table.id: table for table in tables}

    def get(self, title: str) -> Table | None:
        return self.tables.get(title_key(title))

    def __getitem__(self, title: str) -> Table:
        if table := self.get(title):
            return table
        raise unknown("table", title, self.tables)

    def stories(self, kind: str) -> list[Table]:
        """The tables titled `kind: anything`."""
        prefix = title_key(kind) + ":"
        return [table for key, table in self.tables.items() if key.startswith(prefix)]


def bundled_folder() -> Path:
    return Path(str(files("kitgen.tables")))


@cache
def bundled(*folders: str) -> Library:
    """kitgen's own tables in those folders of `tables/`."""
    root = bundled_folder()
    names = sorted(path.relative_to(root).as_posix() for folder in folders for path in (root / folder).rglob("*.md"))
    return Library(table for name in names for table in read_markdown((root / name).read_text("utf-8"), name).tables)
