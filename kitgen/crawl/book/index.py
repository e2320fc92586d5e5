"""The list of places, and the index of places, people and factions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.crawl.book.blocks import Block
from kitgen.crawl.book.paging import Page
from kitgen.crawl.book.paragraphs import Paragraph
from kitgen.crawl.book.runs import HEX_ID
from kitgen.crawl.model.names import name_key, own_name
from kitgen.crawl.model.records import Campaign
from kitgen.english import capital


class IndexLine(NamedTuple):
    name: str
    label: str
    """Empty for somebody who is met only on the road."""
    anchor: str
    is_place: bool


def _filed(name: str) -> str:
    return f"{capital(name[4:])}, the" if name.startswith("the ") else capital(name)


def _paragraphs(block: Block) -> Iterator[Paragraph]:
    yield from block.paragraphs
    yield from block.data.get("aloud", [])
    yield from block.data.get("told", [])


def anchor_people(campaign: Campaign, pages: list[Page]) -> dict[str, str]:
    """Gives an id to the paragraph that the index sends a reader to for each person, and takes it from all others.

    That is where they are described, or else first named, in their own hex's entry if they have one.
    """
    homes = {person.id: f"who-{person.at}" for person in campaign.people}
    best: dict[str, tuple[int, Paragraph]] = {}
    named = [each for page in pages for block in page.blocks for each in _paragraphs(block) if each.id]
    for paragraph in named:
        for person, is_described in paragraph.people.items():
            rank = 2 * (homes.get(person) == paragraph.id) + is_described
            if rank > best.get(person, (-1, None))[0]:
                best[person] = rank, paragraph
    chosen, counts = {id(paragraph) for _, paragraph in best.values()}, Counter[str]()
    for paragraph in named:
        counts[paragraph.id] += 1
        paragraph.id = f"{paragraph.id}-{counts[paragraph.id]}" if id(paragraph) in chosen else ""
    return {person: paragraph.id for person, (_, paragraph) in best.items()}


def index_lines(campaign: Campaign, anchors: dict[str, str]) -> list[IndexLine]:
    """`anchors` are those of people, by id."""
    lines = [
        IndexLine(_filed(own_name(hex)), hex.label, HEX_ID + hex.label, True) for hex in campaign.hexes if own_name(hex)
    ]
    lines += [IndexLine(_filed(each.name), each.seat, f"faction-{each.id}", True) for each in campaign.factions]
    lines += [
        IndexLine(_filed(person.name), person.at, anchors[person.id], False)
        for person in campaign.people
        if person.name and person.id in anchors
    ]
    return sorted(lines, key=lambda line: name_key(line.name))
