"""The key, composed page by page."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kitgen.crawl.book.blocks import Block, height_of
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.notable import is_notable, notable, unpacked
from kitgen.crawl.book.packing import BETWEEN, Leaf, Packer, Wild
from kitgen.crawl.book.paging import Page, filled, flow
from kitgen.crawl.book.places import BARE_FROM, Unit, brief_units, has_own_pictures
from kitgen.crawl.book.runs import HEX_ID, Run, page_run
from kitgen.crawl.book.setting import GUTTER, Setter
from kitgen.crawl.model.marks import subject_of
from kitgen.crawl.model.names import name_of
from kitgen.crawl.model.records import Hex
from kitgen.english import capital
from kitgen.press.documents import Part

HEXES_IN_A_PART = 25
"""Parts are laid out in parallel."""
MOST_RANGES = 3
LAVISH, THRIFTS = (-1.5, -0.7), (0, 0.5, 0.7, 0.85, 0.97)
"""Pages that a book can spare within its limit go to larger pictures, and to keeping wild hexes apart from places."""
POINTER_HEIGHT = 1.25
SQUEEZE = 0.14
"""What a wild hex can spare of its padding."""


class MeasuredKey(NamedTuple):
    wilds: dict[str, Block | None]
    """Every hex, with its block if it is wild."""
    places: dict[str, list[Unit]]


def _pointer(printing: Printing, label: str) -> Block:
    """To the page of a place that is not among its neighbours."""
    entry = printing.entries[label]
    words = [Run(entry.title, "b"), Run(f", {entry.kind}: page\u00a0", "i"), page_run(HEX_ID + label)]
    return Block("pointer", [printing.setter.words(words, GUTTER)], label, least=POINTER_HEIGHT)


def _ranges(labels: list[str], order: dict[str, int]) -> str:
    """Such as "0101, 0103–0109"."""
    labels = sorted(set(labels), key=order.__getitem__)
    runs = [[label for _, label in run] for _, run in groupby(enumerate(labels), lambda each: order[each[1]] - each[0])]
    return ", ".join(
        "–".join(dict.fromkeys((run[0], run[-1]))) for run in (runs if len(runs) <= MOST_RANGES else [labels])
    )


def _has_picture(leaf: Leaf) -> bool:
    return any(block.art for run, _, _ in leaf.runs for block in run)


def _view(printing: Printing, blocks: list[Block], hex: Hex, purpose: object) -> Block:
    """Of a wild hex among those blocks that has a picture. Failing that, of the country round the first, or `hex`."""
    art, wilds = printing.art, [printing.campaign.by_label[block.label] for block in blocks if block.kind == "wild"]
    for wild in wilds:
        if sight := art.sight(wild):
            return printing.setter.view(sight, printing.wording.plain(subject_of(wild.text)).rstrip("."), wild.label)
    hex = next(iter(wilds), hex)
    if hex.place:
        return printing.setter.view(art.view_of(hex, purpose), f"Near {name_of(hex)}", hex.label)
    region = next((each.name for each in printing.campaign.regions if each.id == hex.region), "")
    country = region or f"{hex.terrain} in {printing.campaign.realm.name}"
    return printing.setter.view(art.view_of(hex, purpose), capital(country), hex.label * bool(wilds))


def _parting(printing: Printing, unit: Unit | None, run: list[Block], spare: float) -> Block:
    """What stands above a run that does not head its page. Wild hexes under a place have a subhead, given room."""
    if unit or run[0].kind == "notable":
        return Block("rule", least=BETWEEN)
    head = printing.setter.subhead("In the wild", "other hexes")
    return head if head.height - BETWEEN <= spare else Block("gap", least=BETWEEN)


def _page(
    printing: Printing, leaf: Leaf, order: dict[str, int], last_hex: str, faces_picture: bool
) -> tuple[Page, str]:
    blocks: list[Block] = []
    labels, inner, height = [], "The key", printing.frame.height
    spare = height - sum(height_of(run) + BETWEEN for run, _, _ in leaf.runs) + BETWEEN
    for run, unit, number in leaf.runs:
        if blocks:
            blocks.append(_parting(printing, unit, run, spare))
            spare -= blocks[-1].height - BETWEEN
        blocks += run
        labels += [unit.hex.label] if unit else [block.label for block in run]
        if unit and len(leaf.runs) == 1:
            inner = "".join(unit.heads[number : number + 1]) or inner
    hex = printing.campaign.by_label[labels[-1] if labels else last_hex]
    purpose = len(labels), next((number for _, unit, number in leaf.runs if unit), 0), blocks[0].label if blocks else ""
    view = _view(printing, blocks, hex, purpose)
    blocks = filled(unpacked(blocks, height), height, view, faces_picture or _has_picture(leaf))
    return Page(blocks, inner, _ranges(labels, order)), hex.label


def _packed(
    printing: Printing, wilds: dict[str, Block | None], places: dict[str, list[Unit]], on_left: bool, thrift: float
) -> list[Leaf]:
    """`wilds` has every hex, with its block if it is wild."""
    height = printing.frame.height
    short: list[Wild] = []
    pointers: list[Block] = []
    units: list[Unit] = []
    before: list[int] = []
    for label, block in wilds.items():
        if not block:
            units += places[label]
            pointers.append(_pointer(printing, label))
        elif block.height <= height:
            short.append(Wild(block, pointers * (thrift < BARE_FROM)))
            pointers = []
        else:
            units.append(Unit(printing.campaign.by_label[label], flow([block], height)))
        before += [len(short)] * (len(units) - len(before))
    return Packer(short, units, before, height, thrift).pack(on_left)


def _closer(printing: Printing, label: str) -> Block:
    """A wild hex set as tightly as it can be."""
    setter = Setter(printing.wording, printing.frame, is_tight=True)
    wild = setter.wild(printing.entries[label]) if label != printing.campaign.home else _wild(printing, label)
    assert wild
    return replace(wild, air=-SQUEEZE)


def _titled(printing: Printing, wilds: dict[str, Block | None], is_pictured: bool) -> dict[str, Block | None]:
    """With those that are notable set as such, if they keep to a page."""
    found = dict(wilds)
    for label, wild in wilds.items():
        entry = printing.entries[label]
        if wild and entry.hex and not entry.hex.place and is_notable(entry, wild):
            art = printing.art.sight(entry.hex) or printing.art.view_of(entry.hex) if is_pictured else None
            block = notable(printing.setter, entry, art)
            found[label] = block if block.height <= printing.frame.height else wild
    return found


def _units(printing: Printing, labels: Iterable[str], thrift: float) -> dict[str, list[Unit]]:
    return {label: printing.measures.units(printing.entries[label], thrift) for label in labels}


def _forms(
    printing: Printing, key: MeasuredKey, thrifts: tuple[float, ...]
) -> Iterator[tuple[dict[str, Block | None], dict[str, list[Unit]], float]]:
    """The key set ever more thriftily. In the end places are set as in a brief book, one more at a time."""
    setter, entries, (wilds, places), thrift = printing.setter, printing.entries, key, thrifts[-1]
    labels = [*places]
    if printing.campaign.settings.detail == "full":
        pictured = _titled(printing, wilds, is_pictured=True)
        for thrift in thrifts:
            places = _units(printing, labels, thrift) if thrift > BARE_FROM else places
            yield pictured, places, thrift
        yield _titled(printing, wilds, is_pictured=False), places, thrift
    wilds = {label: wild and _closer(printing, label) for label, wild in wilds.items()}
    yield wilds, places, thrift
    briefs = {label: brief_units(setter, entries[label]) for label in labels if not has_own_pictures(entries[label])}

    def loss(label: str) -> tuple[bool, float]:
        """Plans are the last things to go, and otherwise whatever saves most goes first."""
        hex = printing.campaign.by_label[label]
        needs_plan = bool(hex.site and hex.site.plan) or bool(hex.settlement and hex.settlement.size != "village")
        full, brief = (sum(height_of(page) for x in each[label] for page in x.pages) for each in (places, briefs))
        return needs_plan or len(briefs[label][0].pages) > 1, brief - full

    order = sorted(briefs, key=loss)
    for count in range(1, len(order) + 1):
        yield wilds, places | {label: briefs[label] for label in order[:count]}, thrift


def _wild(printing: Printing, label: str) -> Block | None:
    if label == printing.campaign.home:
        return replace(_pointer(printing, label), hex=label)
    return None if printing.campaign.by_label[label].place else printing.measures.wild(printing.entries[label])


def measured_key(printing: Printing, labels: Iterable[str]) -> MeasuredKey:
    """The entries of those hexes, as roomily as the book may set them."""
    wilds = {label: _wild(printing, label) for label in labels}
    thrift = 0 if printing.campaign.settings.detail == "full" else THRIFTS[-1]
    return MeasuredKey(wilds, _units(printing, (label for label in wilds if not wilds[label]), thrift))


def key_pages(printing: Printing, key: MeasuredKey, on_left: bool = True, most_pages: int = 0) -> list[Page]:
    """From a left page or a right. Pictures give way if that keeps to `most_pages`."""
    order = {label: number for number, label in enumerate(key.wilds)}
    for blocks, places, thrift in _forms(printing, key, LAVISH + THRIFTS if most_pages else THRIFTS):
        leaves = _packed(printing, blocks, places, on_left, thrift)
        if not most_pages or len(leaves) <= most_pages:
            break
    pages: list[Page] = []
    last_hex = printing.campaign.home
    for number, leaf in enumerate(leaves):
        if (number % 2 == 0) == on_left:
            faces_picture = any(map(_has_picture, leaves[number + 1 : number + 2]))
        else:
            faces_picture = bool(pages) and any(block.art for block in pages[-1].blocks)
        page, last_hex = _page(printing, leaf, order, last_hex, faces_picture)
        pages.append(page)
    return pages


def key_parts(printing: Printing, pages: list[Page], on_left: bool = True) -> list[Part]:
    order, run = {hex.label: number for number, hex in enumerate(printing.campaign.hexes)}, 0

    def part_of(page: Page) -> int:
        nonlocal run
        run = max([run, *(order[block.hex] // HEXES_IN_A_PART for block in page.blocks if block.hex)])
        return run

    first = printing.composed("key", pages[:1], "The key", anchor="key", side="left" if on_left else "right")
    return [first, *(printing.composed("key", list(some)) for _, some in groupby(pages[1:], part_of))]
