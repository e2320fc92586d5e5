"""The legend, which shows what is on this map and no more, and the key to names that found no room on it."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil, sin

from kitgen.draw.drawing import Drawing
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import line, ribbon, tremor
from kitgen.draw.space import Box, Space
from kitgen.draw.wrapping import wrapped
from kitgen.english import capital
from kitgen.games.hexcrawl import rules
from kitgen.games.hexcrawl.grid import Cell, label_of
from kitgen.games.hexcrawl.maps.geometry import RADIUS, ROW, hexagon
from kitgen.games.hexcrawl.maps.icons import picture
from kitgen.games.hexcrawl.maps.layers import Layers
from kitgen.games.hexcrawl.maps.palette import Palette
from kitgen.games.hexcrawl.maps.routes import road_style
from kitgen.games.hexcrawl.maps.scatter import COVERS, Scatter
from kitgen.games.hexcrawl.maps.views import MapView
from kitgen.press.furniture import shortened

GAP = 6
KEY_SIZE, KEY_LINE, KEY_COLUMN = 7.5, 9.5, 160


def _days(half_days: int) -> str:
    return f"{rules.days(half_days)} day{'s' * (half_days > 2)}"


@cache
def _swatch(like: str, own: int | None, palette: Palette) -> Drawing:
    art, layers, box = Drawing(), Layers(), Box.around(0, 2 * RADIUS, ROW)
    art.shape(hexagon(0), fill=palette.ground(like))
    scatter = Scatter(layers, Space(box.grown(12), 2), palette, 1.2)
    if own is not None:
        scatter.mark(4, own, 1.6)
    if like:
        scatter.fill(0, COVERS[like], tremor(like))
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
        sizes, crossings = {tile.settlement for tile in tiles}, set(view.crossings.values())
        lines = {
            "road": (f"road, {_days(rules.ROAD_HALF_DAYS)}", view.roads),
            "boat": ("boat route", view.boat_routes),
            "river": ("river", view.rivers),
        }
        pictures = ["home", *(size for size in rules.SETTLEMENT_SIZES if size in sizes)]
        sites = sorted({tile.site for tile in tiles} - {""})
        self.signs: list[tuple[str, Callable[[], Drawing]]] = [
            *((name, partial(picture, name, palette)) for name in pictures),
            *((text, partial(_stroke, kind, palette)) for kind, (text, routes) in lines.items() if routes),
            *((name, partial(picture, name, palette)) for name in sorted(crossings) + sites),
        ]

    def _plan(self, width: float) -> tuple[float, int, int]:
        """The size of type, and how many terrains and signs go across."""
        size = 7.5 if width > 450 else 6.5
        longest = max(text_width(terrain[:24], size, "Bold") for terrain, _ in self.terrains)
        most = max(1, int(width // (max(longest, 4.4 * size) + 4.1 * size)))
        terrains = ceil(len(self.terrains) / ceil(len(self.terrains) / most))
        return size, terrains, max(1, int(width // (10.3 * size)))

    def height(self, width: float) -> float:
        size, terrains, signs = self._plan(width)
        return GAP + size * (3.7 * ceil(len(self.terrains) / terrains) + 1.85 * ceil(len(self.signs) / signs) + 0.4)

    def draw(self, width: float) -> Drawing:
        art, ink, own = Drawing(width, self.height(width)), self.palette.ink, self.view.own_terrains
        size, across, signs = self._plan(width)
        step = min(width / across, 24 * size)
        for index, (terrain, like) in enumerate(self.terrains):
            x, y = index % across * step, GAP + size * (3.7 * (index // across) + 1.7)
            swatch = _swatch(like, own.index(terrain) if terrain in own else None, self.palette)
            art.place(swatch, x + 1.85 * size, y, scale=1.8 * size / RADIUS)
            name = shortened(capital(terrain) or "Unknown", size, step - 3.9 * size)
            cost = _days(rules.TERRAINS[like].half_days) if like else "to explore"
            art.text(name, x + 3.95 * size, y - 0.2 * size, size, face="Bold", colour=ink)
            art.text(cost, x + 3.95 * size, y + 0.95 * size, size, face="Italic", colour=ink)
        top = GAP + size * (3.7 * ceil(len(self.terrains) / across) + 1.3)
        for index, (text, sign) in enumerate(self.signs):
            x, y = index % signs * width / signs, top + 1.85 * size * (index // signs)
            small = text in ("home", "bridge", "ford")
            art.place(sign(), x + 0.9 * size, y, scale=size / (8 if small else 13.5))
            art.text(shortened(capital(text), size, 10 * size), x + 2.1 * size, y + 0.3 * size, size, colour=ink)
        return art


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
