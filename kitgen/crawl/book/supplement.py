"""A supplement: the map and pages that an expansion adds to a printed book. It is always in today's wording."""

from collections.abc import Callable, Container
from typing import NamedTuple

from kitgen.crawl.book.context import BOOK_STYLES, Printing
from kitgen.crawl.book.corrections import Corrections
from kitgen.crawl.book.errata import STYLES
from kitgen.crawl.book.key import key_pages, key_parts, measured_key
from kitgen.crawl.book.passages import nameless
from kitgen.crawl.land.chart import bounds
from kitgen.crawl.maps.pages import Cartographer
from kitgen.crawl.maps.views import MapView, gm_view
from kitgen.crawl.model.grid import Cell
from kitgen.crawl.model.passages import HEADING, Passage, Passages, Spot
from kitgen.crawl.model.records import Campaign
from kitgen.press.documents import Document, PrintOptions

OVERLAP = 2
"""The least of the old map that is shown, to lay the new against. A thin strip takes more, to fill its page."""
COLS_ON_A_PAGE, ROWS_ON_A_PAGE, HEXES_ON_A_PAGE = 8, 11, 250


class Growth(NamedTuple):
    labels: set[str]
    later: set[str]
    """The hexes of the expansions since."""
    on_old_pages: list[tuple[Spot, Passage, Passage]]
    """Each passage that it changed, before and after."""


def _excerpt(view: MapView, cells: Container[Cell]) -> MapView:
    """Part of a map, with its secrets."""
    part = view.countryside(cells.__contains__)
    part.tiles.update({cell: view.tiles[cell] for cell in part.tiles})
    return part


def _strips(old: set[Cell], cells: set[Cell]) -> list[set[Cell]]:
    """For each side that has grown: the new hexes there, and the old edge."""
    left, top, right, bottom = bounds(old)
    sides: list[tuple[Callable[[int, int], int], int]] = [
        (lambda col, row: top - row, ROWS_ON_A_PAGE),
        (lambda col, row: row - bottom, ROWS_ON_A_PAGE),
        (lambda col, row: col - right, COLS_ON_A_PAGE),
        (lambda col, row: left - col, COLS_ON_A_PAGE),
    ]
    strips = []
    for beyond, room in sides:
        if grown := max(beyond(*cell) for cell in cells):
            strips.append({cell for cell in cells if beyond(*cell) > min(-OVERLAP, grown - room)})
    return strips


def _maps(view: MapView, old: set[Cell], new: set[Cell]) -> list[MapView]:
    """One for each strip; or the whole map, if it takes fewer pages or new hexes have filled a ragged outline."""
    cells = old | new
    strips = _strips(old, cells)
    if new.difference(*strips) or (len(strips) > 1 and len(cells) <= HEXES_ON_A_PAGE):
        return [view if len(cells) == len(view.tiles) else _excerpt(view, cells)]
    return [_excerpt(view, strip) for strip in strips]


def _without_growth(growth: Growth, now: Passages) -> Passages:
    """Today's passages with this growth taken out. What has changed again since is the errata slip's to tell."""
    found = Passages()
    for spot, before, after in reversed(growth.on_old_pages):
        today = found.get(spot, now.get(spot, ()))
        added = {nameless(line) for line in after[1:] if line not in before}
        others = [line for line in today[1:] if nameless(line) not in added]
        if spot.row == HEADING:
            found[spot] = before
        elif not added or len(others) < len(today[1:]):
            lines = [*others, *(line for line in before[1:] if line not in after)]
            found[spot] = ((today or before)[0], *lines) if lines else ()
    return {spot: old for spot, old in found.items() if old != now.get(spot, ()) and spot.entry not in growth.labels}


def supplement(path: str, campaign: Campaign, options: PrintOptions, growth: Growth, now: Passages) -> Document:
    printing, hexes = Printing(campaign, options), [hex for hex in campaign.hexes if hex.label in growth.labels]
    new = {hex.cell for hex in hexes}
    old = {hex.cell for hex in campaign.hexes if hex.label not in growth.later} - new or new
    views = _maps(gm_view(campaign), old, new)
    plates = [plate for view in views for plate in Cartographer(view, options.colour).book_plates(options)]
    sides = zip(("west", "north", "east", "south"), bounds(old), bounds(old | new), strict=True)
    data = {
        "growth": {side: abs(edge - was) for side, was, edge in sides if edge != was},
        "hexes": hexes,
        "corrections": Corrections(_without_growth(growth, now), now, printing.entries),
        "view": printing.art.view_of(hexes[len(hexes) // 2], "supplement"),
    }
    opening = printing.part("supplement", data, head="The new land", notes=True, styles=BOOK_STYLES)
    on_left = len(plates) % 2 == 0  # The opening is most often one page.
    measured = measured_key(printing, [hex.label for hex in hexes])
    key = key_parts(printing, key_pages(printing, measured, on_left), on_left)
    if not any(hex.place for hex in hexes):  # Only a place has a spread to keep to.
        key[0].side = None
    return Document(
        path,
        f"{printing.title}: supplement",
        options.half_sheet,
        [opening, *plates, *key],
        "only the new map and pages" if not growth.later else "the map and pages of an earlier expansion",
        (*printing.styles, *STYLES),
        bound=True,
        head="Supplement",
        footer=printing.footer,
    )
