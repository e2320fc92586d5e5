"""Settlements' names over a map that is printed too small for its own lettering."""

from collections.abc import Set
from dataclasses import replace

from kitgen.crawl.maps.chart import FINEST_SCALE, NAME_SIZES, Chart
from kitgen.crawl.maps.geometry import bounds, centre
from kitgen.crawl.maps.labels import Letterer, Type, draw_label
from kitgen.crawl.maps.palette import Palette
from kitgen.crawl.maps.views import MapView
from kitgen.crawl.model.grid import Cell
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import WHITE, Drawing, Path
from kitgen.draw.space import Box, Space

PAGE_AREA_PER_NAME = 3500


def settlement_names(chart: Chart, scale: float, taken: Space, badged: Set[Cell] | None = None) -> Drawing:
    """As many as suit the page, home first. With `badged`, those come next, and dots stand in for icons."""
    art, tiles, dots, spread = Drawing(), chart.view.tiles, Path(), Stream(chart.view.title)
    towns = [cell for cell, tile in tiles.items() if tile.settlement]
    towns.sort(key=lambda cell: (-NAME_SIZES[tiles[cell].settlement], spread.rank(str(cell))))
    towns.sort(key=lambda cell: (cell != chart.view.home, cell not in (badged or ())))
    towns = towns[: max(8, int(chart.box.width * chart.box.height * scale**2 / PAGE_AREA_PER_NAME))]
    icons = chart.icons
    if badged is not None:
        sides = {cell: (14 if cell in badged else 5) / scale for cell in towns}
        icons = {cell: Box.around(centre(cell), side, side) for cell, side in sides.items()}
        for cell in towns:
            dots.circle(centre(cell).real, centre(cell).imag, 2 / scale)
    for icon in icons.values():
        taken.take(icon)
    art.shape(dots, fill=chart.palette.ink, stroke=WHITE, width=0.7 / scale)
    letterer = Letterer(taken, Space(taken.box, taken.step), scale)
    for cell in towns:
        if tiles[cell].name:
            letterer.name_place(tiles[cell].name, icons[cell], Type(7, "Bold", chart.palette.ink), cell)
    for label in letterer.labels:
        draw_label(art, label, 1, lambda _: chart.palette.paper)
    return art


def sketch_of(land: MapView, palette: Palette) -> Chart:
    """For overviews of large maps. The largest leave out their villages."""
    box = bounds(land.tiles)
    if (scale := 480 / max(box.width, box.height)) < FINEST_SCALE / 2:
        villages = [cell for cell, tile in land.tiles.items() if tile.settlement == "village" and cell != land.home]
        land = replace(land, tiles=land.tiles | {cell: land.tiles[cell].bare() for cell in villages})
    return Chart(land, palette, box, min(0.9 * FINEST_SCALE, scale))
