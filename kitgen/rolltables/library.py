"""Tables by title."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from kitgen import caches
from kitgen.errors import unknown
from kitgen.rolltables.model import Table, title_key

T = TypeVar("T")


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


class Bundle:
    """kitgen's own tables in some folders of `tables/`. `**` is dropped, unless `bold` stands in for it."""

    def __init__(self, *folders: str, bold: str = "**") -> None:
        self._root, self._folders, self._bold = bundled_folder(), folders, bold
        digests = (caches.digest_of_folder(str(self._root / folder), (".md",)) for folder in folders)
        self._origin = caches.this_kitgen() + b"".join(digests)

    @cached_property
    def _tables(self) -> list[Table]:
        from kitgen.rolltables.readers.markdown import read_markdown

        root = self._root
        paths = (path for folder in self._folders for path in (root / folder).rglob("*.md"))
        names = sorted(path.relative_to(root).as_posix() for path in paths)
        texts = {name: (root / name).read_text("utf-8").replace("**", self._bold) for name in names}
        return [table for name, text in texts.items() for table in read_markdown(text, name).tables]

    def made_into(self, kind: type[T], make: Callable[[list[Table]], T]) -> T:
        """It is kept for later commands, which then need not read the tables."""
        kept = caches.folder_beside(self._root)
        name = f"{crc32(ascii((self._folders, self._bold, make.__name__)).encode()):08x}.tables"
        if (made := caches.unpacked(kept / name, self._origin, kind) if kept else None) is None:
            caches.keep(kept, name, made := make(self._tables), self._origin)
        return made


def bundled_tables(*folders: str, bold: str = "**") -> list[Table]:
    return Bundle(*folders, bold=bold).made_into(list[Table], list)


@cache
def bundled(*folders: str) -> Library:
    return Library(bundled_tables(*folders))
