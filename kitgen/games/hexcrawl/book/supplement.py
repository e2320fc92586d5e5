"""The supplement: the map and pages that an expansion adds to a printed book."""

from collections.abc import Container

from kitgen.games.hexcrawl.book.context import Printing
from kitgen.games.hexcrawl.book.errata import corrections, excerpt
from kitgen.games.hexcrawl.book.gm_book import key_parts
from kitgen.games.hexcrawl.book.passages import SUPPLEMENT, Passages, Spot, outdated, passages
from kitgen.games.hexcrawl.campaign.records import Campaign
from kitgen.games.hexcrawl.grid import Cell, cell_of, neighbours
from kitgen.games.hexcrawl.land.chart import bounds
from kitgen.games.hexcrawl.maps.pages import Cartographer
from kitgen.games.hexcrawl.maps.views import gm_view
from kitgen.press.documents import Document, PrintOptions

OVERLAP = 2
"""How much of the old map is shown, to lay the new against."""
HEXES_ON_A_PAGE = 250


def _cells_to_show(campaign: Campaign, cells: set[Cell]) -> set[Cell]:
    """A small map is shown as a rectangle. A large one keeps to its new strips and home, to save pages."""
    for _ in range(OVERLAP):
        cells = cells | {other for cell in cells for other in neighbours(cell)}
    left, top, right, bottom = bounds(cells)
    between = {(col, row) for col, row in campaign.by_cell if left <= col <= right and top <= row <= bottom}
    return between if len(between) <= HEXES_ON_A_PAGE else cells | (between & {cell_of(campaign.home)})


def _changes_to_old_pages(before: Campaign, now: Passages, new_labels: Container[str]) -> Passages:
    def is_on_an_old_page(spot: Spot) -> bool:
        return spot.section not in ("name", "loose") and spot.place not in new_labels

    return {spot: text for spot, text in outdated(passages(before), now, {}).items() if is_on_an_old_page(spot)}


def supplement(before: Campaign, campaign: Campaign, options: PrintOptions) -> Document:
    printing, now = Printing(campaign, options), passages(campaign)
    printing.entries = {label: entry for label, entry in printing.entries.items() if label not in before.by_label}
    hexes = [entry.hex for entry in printing.entries.values()]
    shown = _cells_to_show(campaign, {hex.cell for hex in hexes})
    printing.gm_maps = Cartographer(excerpt(gm_view(campaign), shown), options.colour)
    sides = zip(("west", "north", "east", "south"), bounds(before.by_cell), bounds(campaign.by_cell), strict=True)
    data = {
        "growth": {side: abs(new - old) for side, old, new in sides if new != old},
        "hexes": hexes,
        "corrections": corrections(_changes_to_old_pages(before, now, printing.entries), now),
    }
    sections = [printing.part("supplement", data, head="The new land", notes=True)]
    return Document(
        SUPPLEMENT,
        f"{printing.title}: supplement",
        options.half_sheet,
        [*sections, *printing.gm_maps.book_plates(options), *key_parts(printing)],
        "only the new map and pages",
        (*printing.styles, "hexcrawl/errata.css"),
        bound=True,
        footer=printing.footer,
    )
