"""Tables by title."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from zlib import crc32

from kitgen import caches
from kitgen.errors import unknown
from kitgen.rolltables.model import Table, title_key


def distinct_titles(tables: list[Table]) -> list[str]:
    """The titles, with a number after those that are shared."""
    uses = Counter(table.id for table in tables)
    seen: Counter[str] = Counter()
    titles = []
    for table in tables:
        seen[table.id] += 1
        titles.append(f"{table.title} ({seen[table.id]})" if uses[table.id] > 1 else table.title)
    return titles


class Library:
    """Of two tables with one title, the title gives the later. `Title (1)` and `Title (2)` give each."""

    def __init__(self, tables: Iterable[Table]) -> None:
        given = list(tables)
        self.tables = {table.id: table for table in given}
        names = zip(distinct_titles(given), given, strict=True)
        self._numbered = {title_key(name): table for name, table in names if name != table.title}

    def get(self, title: str) -> Table | None:
        key = title_key(title)
        return self.tables.get(key) or self._numbered.get(key)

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


def _read_bundled(folders: Sequence[str], bold: str) -> list[Table]:
    from kitgen.rolltables.readers.markdown import read_markdown

    root = bundled_folder()
    names = sorted(path.relative_to(root).as_posix() for folder in folders for path in (root / folder).rglob("*.md"))
    texts = {name: (root / name).read_text("utf-8").replace("**", bold) for name in names}
    return [table for name, text in texts.items() for table in read_markdown(text, name).tables]


def bundled_tables(*folders: str, bold: str = "**") -> list[Table]:
    """kitgen's own tables in those folders of `tables/`. `**` is dropped, unless `bold` stands in for it."""
    if not (kept := caches.folder_beside(root := bundled_folder())):
        return _read_bundled(folders, bold)
    name = f"{crc32(ascii((folders, bold)).encode()):08x}.tables"
    origin = caches.this_kitgen() + b"".join(caches.digest_of_folder(str(root / each), (".md",)) for each in folders)
    if (tables := caches.unpacked(kept / name, origin, list[Table])) is None:
        tables = _read_bundled(folders, bold)
        caches.keep(kept, name, tables, origin)
    return tables


@cache
def bundled(*folders: str) -> Library:
    return Library(bundled_tables(*folders))
