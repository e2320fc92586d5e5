"""The cover: the land round home drawn afresh, with no grid, numbers or sites."""

from dataclasses import replace
from functools import partial

from kitgen.crawl.maps.chart import Chart
from kitgen.crawl.maps.geometry import COLUMN, ROW, bounds, centre
from kitgen.crawl.maps.ornaments import BORDER, compass, framed
from kitgen.crawl.maps.palette import palette_of
from kitgen.crawl.maps.views import MapView, Route
from kitgen.draw.drawing import Drawing
from kitgen.draw.space import Box
from kitgen.press.commissions import Commission

COVER_HEXES = 44
"""About how many show on a cover."""


def _land_in(view: MapView, box: Box) -> MapView:
    reach = box.grown(1.5 * ROW)
    land, inner = view.countryside(lambda cell: reach.has(centre(cell))), box.grown(-16)
    # The frame would cut a settlement at the very edge in half.
    land.tiles.update({cell: tile.bare() for cell, tile in land.tiles.items() if not inner.has(centre(cell))})
    return replace(land, roads=[Route(road.cells) for road in land.roads])


def _lettered(chart: Chart) -> Drawing:
    """With a compass in the emptiest corner."""
    art, size = Drawing(), 1.15 / chart.scale
    left, top, right, bottom = chart.box.grown(-32 * size)
    corners = [Box.around(complex(x, y - 4 * size), 34 * size, 42 * size) for y in (bottom, top) for x in (right, left)]
    corner = max(
        corners,
        key=lambda box: 2 * chart.taken.is_free(box) + (chart.lines.is_free(box) and chart.letterer.ways.is_free(box)),
    )
    chart.taken.take(corner)
    chart.name_all()
    art.place(chart.lettered(chart.box, chart.scale, ("grid",)))
    art.place(compass(chart.palette), corner.middle.real, corner.middle.imag + 4 * size, scale=size)
    return art


def _drawn(land: MapView, colour: bool, box: Box, scale: float, width: float, height: float) -> Drawing:
    page, palette = Drawing(width, height), palette_of(colour)
    framed(page, _lettered(Chart(land, palette, box, scale)), box, complex(width, height) / 2, scale, palette)
    return page


def cover(view: MapView, colour: bool, width: float, height: float) -> Drawing:
    """It is known by the land that it shows, and so outlasts a change to any other."""
    wide, high = width - 2 * BORDER, height - 2 * BORDER
    scale = (wide * high / (min(COVER_HEXES, 1.5 * len(view.tiles)) * COLUMN * ROW)) ** 0.5
    box = Box.around(centre(view.home), wide / scale, high / scale).moved_into(bounds(view.tiles))
    return Commission(width, height, partial(_drawn, _land_in(view, box), colour, box, scale, width, height))
