"""The tables and stories that one campaign is dealt from: its tone's, as the user's own have changed them."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from kitgen.crawl.model.records import OwnTable
from kitgen.crawl.stories.story import STRESS, Story, read_stories, story_kind
from kitgen.rolltables.library import Bundle, Library, bundled_tables
from kitgen.rolltables.model import Row, Table, title_key

FOLDERS = {"classic": "straight", "grim": "straight", "whimsical": "whimsical"}


def as_table(own: OwnTable) -> Table:
    rows = [Row(row.low, row.high, row.cells, row.when, open_end=row.open_end, once=row.once) for row in own.rows]
    return Table(own.title, own.die, rows)


def _plain(tables: list[Table]) -> list[Table]:
    return [table for table in tables if not story_kind(table.title)]


@cache
def _bundled(folder: str) -> tuple[dict[str, Table], Callable[[], list[Story]]]:
    """A plain table may be spread over several files. Stories are read when asked for, which a wild hex never does."""
    bundle, plain = Bundle("hexcrawl/shared", f"hexcrawl/{folder}", bold=STRESS), dict[str, Table]()
    found = bundle.made_into(list[Table], _plain)
    if folder == FOLDERS["whimsical"]:
        found += [table for table in bundled_tables("names") if table.title == "Bynames"]
    for table in found:
        if before := plain.get(table.id):
            last = max(row.high for row in before.rows)
            more = [Row(last + n, last + n, row.cells, row.when) for n, row in enumerate(table.rows, 1)]
            plain[table.id] = Table(table.title, f"d{last + len(more)}", before.rows + more)
        else:
            plain[table.id] = table
    return plain, cache(lambda: bundle.made_into(list[Story], read_stories))


def forget_stories() -> None:
    _bundled.cache_clear()


def plain_titles(tone: str) -> list[str]:
    return [table.title for table in _bundled(FOLDERS[tone])[0].values()]


class StoryLibrary:
    def __init__(self, tone: str, own_tables: Sequence[OwnTable] = ()) -> None:
        original, self._bundled_stories = _bundled(FOLDERS[tone])
        self.replaced = {title_key(own.feeds) for own in own_tables if own.replaces}
        self.own_ids: set[str] = set()
        """Of the user's rows and stories."""
        tables = {key: table for key, table in original.items() if key not in self.replaced}
        for own in own_tables:
            if not story_kind(f"{own.feeds}:"):
                self._add(as_table(own), own.feeds, tables, is_new=title_key(own.title) not in original)
        self.tables = Library(tables.values())
        self._own_stories = read_stories(as_table(own) for own in own_tables if story_kind(f"{own.feeds}:"))
        self.own_ids |= {story.id for story in self._own_stories}
        self._tone = tone

    @cached_property
    def _stories(self) -> dict[str, list[Story]]:
        kept = [story for story in self._bundled_stories() if title_key(story.kind) not in self.replaced]
        by_kind: dict[str, list[Story]] = {}
        for story in {story.id: story for story in (*kept, *self._own_stories)}.values():
            by_kind.setdefault(story.kind, []).append(story)
        return by_kind

    def _add(self, table: Table, feeds: str, tables: dict[str, Table], is_new: bool) -> None:
        if is_new:
            tables.setdefault(table.id, table)
        if feeds:
            ids, before = {row.id for row in table.rows}, tables.get(title_key(feeds))
            kept = [row for row in before.rows if row.id not in ids] if before else []
            tables[title_key(feeds)] = Table(feeds, table.die, table.rows + kept)
            self.own_ids |= ids

    def stories(self, kind: str) -> list[Story]:
        """Those in the campaign's tone; or all, if the user has left no other."""
        stories, tone = self._stories.get(kind, []), self._tone
        return [
            each for each in stories if each.suits(tone) and (each.kind == "mystery" or each.variants(tone))
        ] or stories
