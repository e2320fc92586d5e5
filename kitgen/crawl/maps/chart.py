"""One view laid out once: ground, lines, icons, names and then terrain in the room that is left."""

from cmath import phase
from collections import defaultdict
from math import degrees

from kitgen.crawl.maps import ground
from kitgen.crawl.maps.clearings import Clearings
from kitgen.crawl.maps.geometry import (
    ROW,
    SMALLEST_TYPE,
    add_grid_lines,
    cell_at,
    cells_in,
    centre,
    hexagon,
    number_box,
)
from kitgen.crawl.maps.icons import picture
from kitgen.crawl.maps.labels import Label, Letterer, Type, draw_label
from kitgen.crawl.maps.layers import LAYERS, Layers, Style
from kitgen.crawl.maps.mesh import Mesh
from kitgen.crawl.maps.palette import Palette
from kitgen.crawl.maps.routes import Routes, Spot, draw_way, road_style
from kitgen.crawl.maps.scatter import Scatter, strew
from kitgen.crawl.maps.views import MapView, Tile
from kitgen.crawl.model.grid import Cell, label_of, neighbours
from kitgen.draw.drawing import Drawing
from kitgen.draw.pen import tremor
from kitgen.draw.space import Box, Space
from kitgen.english import capital

ICON_SCALES = {"village": 0.95, "town": 1.1, "city": 1.28}
NAME_SIZES = {"village": 1.04, "town": 1.12, "city": 1.24}
LARGEST_NUMBER = 7
FINEST_SCALE = 0.28
"""Below this the usual pen is too fine to print, and a map is sketched with a broader one."""


def _surrounded(tiles: dict[Cell, Tile], box: Box) -> dict[Cell, Tile]:
    """The land runs on past the outermost hexes, to fill the frame."""
    cols, rows = zip(*tiles, strict=True)
    west, east, north, south = min(cols), max(cols), min(rows), max(rows)
    beyond = {}
    for cell in cells_in(box.grown(0.8 * ROW)):
        nearest = min(max(cell[0], west), east), min(max(cell[1], north), south)
        if nearest != cell and nearest in tiles:
            beyond[cell] = Tile(like=tiles[nearest].like, sea=tiles[nearest].sea)
    return tiles | beyond


class Chart:
    """`scale` is the smallest that it will be printed at, which settles how much room the lettering needs."""

    def __init__(self, view: MapView, palette: Palette, box: Box, scale: float, *, numbered: bool = False) -> None:
        self.view, self.palette, self.box, self.scale = view, palette, box, scale
        self.tiles, self.layers = _surrounded(view.tiles, box), Layers()
        self.detailed = scale >= FINEST_SCALE
        self.weight = min(1, scale**-0.5) if self.detailed else 0.34 / scale
        """How broad the pen is."""
        self.numbers = {cell: number_box(cell, SMALLEST_TYPE / scale) for cell in view.tiles if numbered}
        self.mesh = Mesh(view.title, self.tiles, self.numbers, 3 if self.detailed else 1)
        self.taken, self.lines = (Space(box.grown(-1), max(1, self.weight)) for _ in range(2))
        self.icons: dict[Cell, Box] = {}
        self.letterer = Letterer(self.taken, self.lines, scale)
        self.unplaced: list[Cell] = []
        """Hexes whose names found no room."""
        for number in self.numbers.values():
            self.taken.take(number.grown(0.5))
        ground.paint_ground(self.layers, self.mesh, palette)
        self._shallows = ground.draw_coasts(self.layers, self.mesh, palette, self.weight, self.taken, self.lines)
        self.routes = Routes(view, self.mesh)
        self.routes.draw(self.layers, palette, self.weight, self.letterer.ways)
        self._draw_grid()
        self._draw_places()
        self.crossings: list[Spot] = []
        self._draw_crossings()
        self.clearings = Clearings(view.tiles if self.detailed else {}, self.taken | self.lines | self.letterer.ways)
        self.letterer.clearings = self.clearings
        self._strewn = False
        self._windows: dict[tuple[Box, tuple[str, ...]], Drawing] = {}

    def _draw_grid(self) -> None:
        style = Style(None, self.palette.grid, 0.35 / max(1, self.scale))
        for cell in self.view.tiles if self.detailed else ():
            add_grid_lines(self.layers.path("grid", centre(cell), style), cell, self.view.tiles)
        home = centre(self.view.home)
        self.layers.path("grid", home, Style(None, self.palette.accent, 0.9 * self.weight)).steps += hexagon(home).steps

    def _icon(self, name: str, middle: complex, scale: float, width: float, height: float) -> Box:
        self.layers.stamp("places", picture(name, self.palette), middle.real, middle.imag, scale)
        self.taken.take(box := Box.around(middle - 0.04j * height * scale, width * scale, height * scale))
        return box

    def _draw_places(self) -> None:
        size = self.weight**0.75
        for cell, tile in self.view.tiles.items():
            if not (tile.settlement or tile.site or tile.name):
                continue
            scale = size * ICON_SCALES.get(tile.settlement, 0.88)
            # As high as its number allows, to leave room for two lines below.
            top = self.numbers[cell].bottom + 1.5 if cell in self.numbers else centre(cell).imag - 14 * scale
            middle = complex(centre(cell).real, max(top + 11.8 * scale, centre(cell).imag - 5))
            if tile.settlement or tile.site:
                self.icons[cell] = self._icon(tile.settlement or tile.site, middle, scale, 22.5, 21)
            else:
                self.icons[cell] = self._icon("name", middle - 5j, size, 6, 6)
            if cell == self.view.home:
                self._icon("home", middle + complex(10 * scale + 5 * size, -7 * scale), size, 10, 10)
            if tile.state:
                self._icon(tile.state, middle + (8.5 + 6j) * scale, size, 10, 10)

    def _draw_crossings(self) -> None:
        """Where the road only runs beside its river, a lane leads over."""
        for cell, spots in self.routes.crossings().items() if self.detailed else ():
            free = (spot for spot in spots if self.taken.is_free(Box.around(spot.at, 9, 9)))
            for spot in free:
                lane = spot.lane()
                if not all(self.taken.is_free(Box.around(at, 3, 3)) for at in lane):
                    continue
                draw_way(self.layers, lane, road_style(self.palette, False, self.weight), self.letterer.ways)
                art = Drawing()
                art.place(picture(self.view.crossings[cell], self.palette), angle=degrees(phase(spot.across)))
                self.layers.stamp("places", art, spot.at.real, spot.at.imag, 1)
                self.taken.take(Box.around(spot.at, 10, 10))
                self.crossings.append(spot)
                break

    def _type_size(self, share: float) -> float:
        """Type grows with the map, but more slowly."""
        return max(SMALLEST_TYPE, share * 8.2 * self.scale**0.55)

    def name_all(self) -> None:
        """Call it before taking any window, since the terrain fills whatever room is left."""
        self._name_places()
        self._name_land()

    def _name_places(self) -> None:
        tiles, palette, home = self.view.tiles, self.palette, self.view.home
        for cell in sorted(self.icons, key=lambda cell: (cell != home, -NAME_SIZES.get(tiles[cell].settlement, 0))):
            tile = tiles[cell]
            size = self._type_size(NAME_SIZES.get(tile.settlement, 1))
            type = Type(size, "Bold", palette.ink) if tile.settlement else Type(size, "Italic", palette.accent)
            if tile.name.strip() and not self.letterer.name_place(capital(tile.name), self.icons[cell], type, cell):
                self.unplaced.append(cell)
                if cell == home:
                    self.letterer.name_in_short(capital(tile.name), self.icons[cell], type, cell)

    def _name_land(self) -> None:
        palette, regions = self.palette, defaultdict(list)
        for cell, tile in self.view.tiles.items():
            if tile.region:
                regions[tile.region, tile.wet].append(cell)
        for (name, wet), cells in sorted(regions.items(), key=lambda region: -len(region[1])):
            size = self._type_size(1.35 if len(cells) > 11 else 1.1)
            type = Type(size, "Italic", palette.water_ink, 0.2) if wet else Type(size, "Regular", palette.ink, 0.16)
            if len(cells) > 3 - 2 * wet:
                self.letterer.name_region(capital(name), cells, type)
        named, size = set(), self._type_size(0.9)
        rivers, roads = Type(size, "Italic", palette.water_ink), Type(size, "Regular", palette.road)
        for courses, type in ((self.routes.rivers, rivers), (self.routes.roads, roads)):
            for points, name in sorted(courses, key=lambda course: -len(course.points)):
                if name and name not in named and self.letterer.name_line(capital(name), points, type):
                    named.add(name)

    def _strew(self) -> None:
        self._strewn, space, wet = True, self.taken | self.lines | self.letterer.ways, self.mesh.wet
        space.take_line(self._shallows, 3.4)
        offshore = [cell for cell in self.view.tiles if cell in wet and wet.issuperset(neighbours(cell))]
        shake = tremor(self.view.title, "sea")
        offshore.sort(key=lambda _: shake())
        sights = ["ship", "whale"] * (1 + len(offshore) // 60) if self.detailed else []
        for cell in offshore[::2]:
            at = centre(cell) + 5j
            if sights and space.is_free(box := Box.around(at, 32, 25)):
                space.take(box)
                self.layers.stamp("terrain", picture(sights.pop(0), self.palette), at.real, at.imag, self.weight)
        grain = max(0.62, (0.55 / self.scale) ** 0.45) if self.detailed else self.weight
        # Small hexes with numbers in them are thinned, to spare ink.
        density = min(1, max(0.6, self.scale / 0.66) ** 1.3) if self.numbers else 0.9
        strew(
            Scatter(self.layers, space, self.palette, grain, density),
            self.view.title,
            self.tiles,
            self.view.own_terrains,
            self.clearings.of,
        )

    def ground_at(self, point: complex) -> str:
        tile = self.tiles.get(cell_at(point))
        return self.palette.ground(tile.like) if tile else self.palette.paper

    def window(self, box: Box, without: tuple[str, ...] = ()) -> Drawing:
        """The art in a box, with no lettering."""
        if (box, without) not in self._windows:
            self._windows[box, without] = self._layers_in(box, without)
        return self._windows[box, without]

    def _layers_in(self, box: Box, without: tuple[str, ...]) -> Drawing:
        if not self._strewn and "terrain" not in without:
            self._strew()
        art = Drawing()
        art.shape(box.grown(2).path(), fill=self.palette.paper if self.palette.washes else None)
        art.marks += self.layers.window(box, tuple(x for x in LAYERS if x not in without)).marks
        return art

    def labels_in(self, box: Box) -> list[Label]:
        return [label for label in self.letterer.labels if box.has(label.middle) and all(map(box.covers, label.boxes))]

    def lettered(self, box: Box, scale: float, without: tuple[str, ...] = ()) -> Drawing:
        """The art in a box, with the names and numbers that lie wholly in it, for printing at `scale`."""
        names, numbers = Drawing(), Drawing()
        for label in self.labels_in(box):
            draw_label(names, label, (self.scale / scale) ** 0.4, self.ground_at)
        size = min(SMALLEST_TYPE / self.scale, LARGEST_NUMBER / scale)
        for cell in cells_in(box.grown(ROW / 2)):
            if cell in self.numbers and box.covers(room := self.numbers[cell]):
                x, y = (room.left + room.right) / 2, room.top + room.height * size * self.scale / SMALLEST_TYPE
                numbers.text(label_of(cell), x, y, size, align="middle", colour=self.palette.number)
        art = Drawing()
        art.place(self.window(box, without), layer="land")
        art.place(names, layer="names")
        art.place(numbers, layer="numbers")
        return art
