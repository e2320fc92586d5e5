"""The legend, which shows what is on this map and no more, and the key to names that found no room on it."""

from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate
from math import ceil, sin
from typing import NamedTuple

from kitgen.crawl.maps.geometry import RADIUS, ROW, hexagon
from kitgen.crawl.maps.icons import picture
from kitgen.crawl.maps.layers import Layers
from kitgen.crawl.maps.palette import Palette
from kitgen.crawl.maps.routes import road_style
from kitgen.crawl.maps.scatter import COVERS, Scatter
from kitgen.crawl.maps.views import MapView
from kitgen.crawl.model import rules
from kitgen.crawl.model.grid import Cell, label_of
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.model.travel import Travel
from kitgen.draw.drawing import Drawing
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import line, ribbon, tremor
from kitgen.draw.space import Box, Space
from kitgen.draw.wrapping import wrapped
from kitgen.english import capital, curled
from kitgen.press.furniture import shortened

GAP, WIDEST_GAP = 6, 36
TERRAIN_ROW, SIGN_ROW = 3.7, 1.85
"""In ems."""
SPARSE = ("plains", rules.WATER)
"""Their swatches get more symbols than their hexes, or they would look empty."""
SMALL_SIGNS = ("home", "bridge", "ford", "ruined", "cleared", "named place")
KEY_SIZE, KEY_LINE, KEY_COLUMN = 7.5, 9.5, 160


class Table(NamedTuple):
    rows: int
    places: list[tuple[float, int]]
    """Each entry's left edge and row."""


def _table(widths: list[float], room: float) -> Table:
    """Entries down columns, in as few rows as will fit, spread across the room."""
    for rows in range(1, len(widths) + 1):
        columns = [max(widths[start : start + rows]) for start in range(0, len(widths), rows)]
        if (spare := room - sum(columns)) >= 4 * (len(columns) - 1):
            break
    gap = min(WIDEST_GAP, spare / max(1, len(columns) - 1))
    lefts = list(accumulate((column + gap for column in columns), initial=(spare - gap * (len(columns) - 1)) / 2))
    return Table(rows, [(lefts[index // rows], index % rows) for index in range(len(widths))])


@cache
def _caption(text: str) -> str:
    return shortened(capital(curled(text) if text in SITE_KINDS else text), 1, 18) or "Unknown"


@cache
def _swatch(like: str, own: int | None, palette: Palette) -> Drawing:
    art, layers, box = Drawing(), Layers(), Box.around(0, 2 * RADIUS, ROW)
    art.shape(hexagon(0), fill=palette.ground(like))
    scatter = Scatter(layers, Space(box.grown(12), 2), palette, 1.2)
    if own is not None:
        scatter.mark(4, own, 1.6)
    if like:
        scatter.fill(0, COVERS[like]._replace(per_hex=max(COVERS[like].per_hex, 10 * (like in SPARSE))), tremor(like))
    art.place(layers.window(box, named=False), clip=hexagon(0))
    art.shape(hexagon(0), stroke=palette.ink, width=0.9)
    return art


@cache
def _stroke(kind: str, palette: Palette) -> Drawing:
    art, points = Drawing(), [complex(2 * step - 12, 2.4 * sin(step / 2)) for step in range(13)]
    if kind == "river":
        course = ribbon(points, [1.5 + step / 3.5 for step in range(13)])
        art.shape(course, fill=palette.shallows, stroke=palette.water_ink, width=0.7)
    else:
        art.shape(line(points), **road_style(palette, kind == "boat", 1.4)._asdict())
    return art


class Legend:
    def __init__(self, view: MapView, palette: Palette) -> None:
        self.view, self.palette = view, palette
        tiles, order = view.tiles.values(), [*rules.TERRAINS, ""]
        kinds = {(tile.terrain, tile.like) for tile in tiles}
        self.terrains = sorted(kinds, key=lambda kind: (order.index(kind[1]), kind[0] != kind[1], kind[0]))
        sizes, crossings = {tile.settlement for tile in tiles}, set(view.open_crossings.values())
        lines = {
            "road": (f"road, {Travel(view.hex_miles).time(rules.ROAD_HALF_DAYS)}", view.roads),
            "boat": ("boat route", view.boat_routes),
            "river": ("river", view.rivers),
        }
        pictures = ["home", *(size for size in rules.SETTLEMENT_SIZES if size in sizes)]
        sites = sorted({tile.site for tile in tiles} - {""})
        states = sorted({tile.state for tile in tiles} - {""})
        named = any(tile.name and not (tile.site or tile.settlement) for tile in tiles)
        self.signs: list[tuple[str, Callable[[], Drawing]]] = [
            *((name, partial(picture, name, palette)) for name in pictures),
            *((text, partial(_stroke, kind, palette)) for kind, (text, routes) in lines.items() if routes),
            *((name, partial(picture, name, palette)) for name in sorted(crossings) + sites + states),
            *([("named place", partial(picture, "name", palette))] if named else []),
        ]

    def _plan(self, width: float) -> tuple[float, Table, Table]:
        """The size of type, and where the terrains and the signs go."""
        size = 7.5 if width > 450 else 6.5
        terrains = [text_width(_caption(terrain), size, "Bold") for terrain, _ in self.terrains]
        signs = [text_width(_caption(text), size) + 2.1 * size for text, _ in self.signs]
        return size, _table([max(each, 3.4 * size) + 4 * size for each in terrains], width), _table(signs, width)

    def height(self, width: float) -> float:
        size, terrains, signs = self._plan(width)
        return GAP + size * (TERRAIN_ROW * terrains.rows + SIGN_ROW * signs.rows + 0.4)

    def draw(self, width: float) -> Drawing:
        art, ink, own = Drawing(width, self.height(width)), self.palette.ink, self.view.own_terrains
        size, terrains, signs = self._plan(width)
        for (terrain, like), (x, row) in zip(self.terrains, terrains.places, strict=True):
            y = GAP + size * (TERRAIN_ROW * row + 1.7)
            swatch = _swatch(like, own.index(terrain) if terrain in own else None, self.palette)
            art.place(swatch, x + 1.85 * size, y, scale=1.8 * size / RADIUS)
            halves = rules.TERRAINS[like].half_days if like else 0
            halves = halves + halves % 2 * self.view.whole_days
            cost = Travel(self.view.hex_miles).time(halves) if like else "to explore"
            art.text(_caption(terrain), x + 4 * size, y - 0.2 * size, size, face="Bold", colour=ink)
            art.text(cost, x + 4 * size, y + 0.95 * size, size, face="Italic", colour=ink)
        for (text, sign), (x, row) in zip(self.signs, signs.places, strict=True):
            y = GAP + size * (TERRAIN_ROW * terrains.rows + SIGN_ROW * row + 1.2)
            art.place(sign(), x + 0.9 * size, y, scale=size / (8 if text in SMALL_SIGNS else 13.5))
            art.text(_caption(text), x + 2.1 * size, y + 0.3 * size, size, colour=ink)
        return art


def key_line(view: MapView, cells: list[Cell], width: float) -> Drawing | None:
    """A few names in one line, if they fit. It has no height, and hangs in the margin under the legend."""
    words = "Also: " + " · ".join(f"{label_of(cell)} {view.tiles[cell].name}" for cell in sorted(cells))
    if text_width(words, KEY_SIZE, "Italic") > width:
        return None
    line = Drawing(width, 0)
    line.text(words, width / 2, KEY_SIZE, KEY_SIZE, face="Italic", align="middle")
    return line


def key_pages(view: MapView, cells: list[Cell], width: float, height: float) -> list[Drawing]:
    """Names by hex number, in columns, on as many drawings of at most that height as they need."""
    columns = max(1, int(width // KEY_COLUMN))
    step, indent = width / columns, max((text_width(label_of(cell), KEY_SIZE, "Bold") for cell in cells), default=0) + 4
    lines = [
        ("" if row else label_of(cell), text)
        for cell in sorted(cells)
        for row, text in enumerate(wrapped(view.tiles[cell].name, KEY_SIZE, step - indent - 6))
    ]
    pages, most = [], columns * int(height / KEY_LINE - 2)
    for start in range(0, len(lines), most):
        part = lines[start : start + most]
        rows = ceil(len(part) / columns)
        page = Drawing(width, KEY_LINE * (rows + 2))
        page.text("More names, by hex", 0, 1.4 * KEY_LINE, KEY_SIZE + 1, small_caps=True, tracking=0.07)
        for index, (label, text) in enumerate(part):
            x, y = index // rows * step, KEY_LINE * (index % rows + 2.6)
            if label:
                page.text(label, x, y, KEY_SIZE, face="Bold")
            page.text(text, x + indent, y, KEY_SIZE)
        pages.append(page)
    return pages
