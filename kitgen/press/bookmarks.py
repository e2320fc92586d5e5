"""A PDF's outline (ISO 32000-1, 12.3.3)."""

from collections.abc import Iterable
from typing import Any

from pydyf import Dictionary, String

from kitgen.press.assembly import Assembly


def add_bookmarks(file: Assembly, bookmarks: Iterable[tuple[int, str, bytes]]) -> None:
    """Each has a level from 1, a label and a destination."""
    root = Dictionary({"Type": "/Outlines", "Count": 0})
    file.catalog["Outlines"] = file.add(root)
    above: list[tuple[int, Any]] = [(0, root)]
    for level, label, destination in bookmarks:
        earlier = None
        while above[-1][0] >= level:
            earlier = above.pop()[1]
        parent = above[-1][1]
        item = Dictionary({"Title": String(label), "Dest": destination, "Parent": parent.reference})
        parent["Last"] = file.add(item)
        if earlier:
            earlier["Next"], item["Prev"] = item.reference, earlier.reference
        else:
            parent["First"] = item.reference
        for _, each in above:
            each["Count"] = each.get("Count", 0) + 1
        above.append((level, item))
