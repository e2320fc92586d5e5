"""The treasure map: what someone who had been there would scrawl on a scrap of paper."""

from cmath import phase, rect
from heapq import heappop, heappush
from math import degrees, tau

from kitgen.crawl.maps.geometry import ROW, centre
from kitgen.crawl.maps.icons import picture
from kitgen.crawl.maps.mesh import Mesh
from kitgen.crawl.maps.palette import MONO, Palette
from kitgen.crawl.maps.symbols import stock
from kitgen.crawl.maps.views import MapView
from kitgen.crawl.model.grid import Cell, distance, neighbours
from kitgen.crawl.model.rules import TERRAINS
from kitgen.draw.drawing import Drawing, Path
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import blend, dashed, eased, line, normals, roughened, spline, swell, tremor, unit
from kitgen.draw.space import Box, Space
from kitgen.draw.wrapping import halved
from kitgen.english import capital, number_word

AFLOAT = 8
MOST_LANDMARKS, LETTERING = 5, 10.5
PARCHMENT, STAIN, BROWN = "#f6ebcd", "#e2d0a4", "#4a2f18"
SEPIA = Palette(
    {},
    ink=BROWN, water_ink=BROWN, ripple=BROWN, grass=BROWN, roof="#a3301c", shade=STAIN, shallows=STAIN,
    paper=PARCHMENT, stone=PARCHMENT, rock=PARCHMENT, fronds=PARCHMENT, turf=PARCHMENT, leaves=(PARCHMENT,) * 3,
)  # fmt: skip
DOODLES = {
    "mountains": ("peak", 1.15),
    "hills": ("hill", 1.6),
    "forest": ("tree", 2.1),
    "jungle": ("palm", 2),
    "swamp": ("reeds", 2.2),
    "desert": ("dune", 1.7),
    "tundra": ("frost", 2),
    "water": ("wave", 1.7),
    "plains": ("grass", 2.6),
}
"""Each terrain's symbol and its size."""
CLUMP = (-2 - 7j, -15 + 2j, 14 + 3j, 0 + 10j)


def _trail(view: MapView, start: Cell, goal: Cell) -> list[Cell]:
    """The quickest way, by land if it can be."""
    came, frontier = {}, [(0, start, start)]
    while frontier and goal not in came:
        cost, cell, before = heappop(frontier)
        if cell not in came:
            came[cell] = before
            for other in neighbours(cell):
                if tile := view.tiles.get(other):
                    step = TERRAINS[tile.like].half_days if tile.like and not tile.wet else AFLOAT
                    heappush(frontier, (cost + step, other, cell))
    trail = [goal]
    while trail[-1] != start:
        trail.append(came.get(trail[-1], start))
    return trail[::-1]


def _torn_edge(width: float, height: float, key: str) -> Path:
    shake, (left, top, right, bottom) = tremor(key, "torn"), Box(0, 0, width, height).grown(-6)
    corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
    edge = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        count = max(2, round(abs(end - start) / 22))
        edge += [start + (end - start) * (step + 0.5) / count + 2 * complex(shake(), shake()) for step in range(count)]
    # One corner is missing.
    lost, bite = corners[int(2 + 1.99 * shake())], 0.13 * min(width, height)
    inward = unit(complex(width, height) / 2 - lost)
    edge = [point + inward * max(0, 0.6 * bite - ((point - lost) / inward).real) for point in edge]
    return line(roughened(roughened([*edge, edge[0]], 0.13, shake), 0.24, shake)).close()


def _how_far(hexes: int, hex_miles: int) -> str:
    if hex_miles:
        return f"{hexes * hex_miles} miles as the crow flies"
    return f"{number_word(hexes)} day{'s’' if hexes > 1 else '’s'} walk at the very least"


class _Sketch:
    """In points. The land is turned a little, since nobody measured it."""

    def __init__(self, view: MapView, palette: Palette, trail: list[Cell], paper: Box) -> None:
        self.view, self.palette, self.trail, self.paper = view, palette, trail, paper
        self.art, self.shake = Drawing(), tremor(view.title, *trail[-1], "sketch")
        self.space, self.tilt = Space(paper.grown(-14), 1), rect(1, 0.2 * self.shake())
        self.span = Box.holding(centre(cell) * self.tilt for cell in trail)
        self.scale = min(
            0.56 * paper.width / max(1, self.span.width),
            0.5 * paper.height / max(1, self.span.height),
            0.4 * min(paper.width, paper.height) / ROW,
        )
        self.size = min(1.25, (paper.width * paper.height) ** 0.5 / 330)

    def at(self, point: complex) -> complex:
        return self.paper.middle + (point * self.tilt - self.span.middle) * self.scale

    def stroke(self, points: list[complex], width: float, colour: str = "") -> None:
        """The nib is lifted now and then."""
        path = Path()
        for start in range(0, len(points) - 2, 16):
            if any(map(self.paper.has, run := points[start : start + 19])):
                swell(run, width * (1 + 0.25 * self.shake()), path)
        self.art.shape(path, fill=colour or self.palette.ink)

    def wavering(self, points: list[complex]) -> list[complex]:
        return spline(roughened(roughened(points, 0.16, self.shake), 0.1, self.shake), 3)

    def write(self, words: str, beside: Box) -> None:
        """Each line at its own slant, wherever there is room."""
        lines = halved(capital(words)) if text_width(words, LETTERING, "Italic") > 85 else [capital(words)]
        wide, high = max(text_width(text, LETTERING, "Italic") for text in lines) + 4, LETTERING * len(lines) + 4
        for way in (1j, -1j, 1, -1, 0.6 + 1j, -0.6 + 1j, 0.6 - 1j, -0.6 - 1j, 1 + 0.6j, -1 + 0.6j, 1 - 0.6j, -1 - 0.6j):
            aside = complex(way.real * (beside.width + wide + 4), way.imag * (beside.height + high + 4)) / 2
            if self.space.is_free(box := Box.around(beside.middle + aside, wide, high)):
                self.space.take(box)
                for row, text in enumerate(lines, 1):
                    self.art.text(
                        text, box.middle.real + 2 * self.shake(), box.top + row * LETTERING, LETTERING,
                        face="Italic", align="middle", colour=self.palette.ink, angle=2.5 * self.shake() - 2,
                    )  # fmt: skip
                return

    def shores(self, near: set[Cell]) -> None:
        tiles = {cell: self.view.tiles[cell] for cell in sorted(near)}
        for coast in Mesh(self.view.title, tiles, {}, 1).coasts():
            points, ticks = self.wavering([self.at(point) for point in eased(coast)]), Path()
            self.stroke(points, 1.5)
            for point, seaward in list(zip(points, normals(points), strict=True))[::2]:
                line([point + 2.5 * seaward, point + (6.5 + 2 * self.shake()) * seaward], ticks)
            self.art.shape(ticks, stroke=self.palette.ink, width=0.45)
            self.space.take_line(points, 3)

    def river(self) -> None:
        """The one that the way meets, if any, with one bank drawn more firmly than the other."""
        for river in [river for river in self.view.rivers if set(river.cells) & set(self.trail)][:1]:
            course = [centre(cell) + 9 + 11j for cell in river.cells]
            if (mouth := self.view.tiles.get(river.cells[-1])) and mouth.wet:
                course[-1] = 0.55 * centre(river.cells[-1]) + 0.45 * centre(river.cells[-2])
            points = self.wavering(list(map(self.at, course)))
            self.stroke(points, 1.2)
            banks = enumerate(zip(points, normals(points), strict=True))
            self.stroke([point + side * min(3.6, step / 6) for step, (point, side) in banks], 0.7)
            self.space.take_line(points, 4)

    def way(self) -> None:
        """From the settlement to the cross."""
        stops = [self.at(centre(cell)) for cell in self.trail]
        town, cross = (Box.around(stop, 46 * self.size, 42 * self.size) for stop in (stops[0], stops[-1]))
        course = spline(roughened(stops, 0.3, self.shake), 2)
        steps = [step for step in course if not town.has(step) and not cross.grown(-4).has(step)]
        dashes = Path()
        for start, end in dashed(steps, 4.5, 5):
            swell([start, (start + end) / 2 + 0.4j * self.shake(), end], 2.5, dashes)
        for arm in (15 + 13j, 12 - 15j):
            swell(spline([stops[-1] + self.size * tip for tip in (-arm, 1.5, arm)], 3), 6 * self.size, dashes)
        self.art.shape(dashes, fill=self.palette.roof)
        self.space.take_line(steps, 4)
        self.space.take(cross.grown(-4))
        if (tile := self.view.tiles[self.trail[0]]).settlement and len(self.trail) > 1:
            icon = picture(tile.settlement, self.palette)
            self.art.place(icon, stops[0].real, stops[0].imag, scale=1.8 * self.size, angle=4 * self.shake())
            self.space.take(town)
            self.write(tile.name, town)
            self.write(_how_far(distance(self.trail[0], self.trail[-1]), self.view.hex_miles), cross)

    def doodle(self, cell: Cell) -> Box | None:
        name, size = DOODLES[self.view.tiles[cell].like]
        variants, reach = stock(name, self.palette), 0.42 * ROW * self.scale
        for spot in (0, *(rect(reach * far, tau * turn / 8) for far in (0.5, 1, 1.3) for turn in range(8))):
            box = Box.around(self.at(centre(cell)) + spot, 60 * self.size, 44 * self.size)
            if self.space.is_free(box):
                self.space.take(box)
                for index, offset in enumerate(CLUMP):
                    foot = box.middle + self.size * (offset + 9j + 2 * complex(self.shake(), self.shake()))
                    scale = size * self.size * (0.9 + 0.15 * self.shake())
                    self.art.place(
                        variants[index % len(variants)], foot.real, foot.imag, scale=scale, angle=7 * self.shake()
                    )
                return box
        return None

    def landmarks(self, near: set[Cell]) -> None:
        """The ground at the cross, then one stretch of each terrain that is passed."""
        tiles, drawn = self.view.tiles, set[str]()
        away = {cell: min(distance(cell, step) for step in self.trail) for cell in near if tiles[cell].like}
        for cell in sorted(away, key=lambda cell: (away[cell], distance(cell, self.trail[-1]), cell)):
            tile = tiles[cell]
            if len(drawn) < MOST_LANDMARKS and tile.like not in drawn and (box := self.doodle(cell)):
                drawn.add(tile.like)
                self.write(tile.region or tile.terrain, box)

    def strays(self, near: set[Cell]) -> None:
        """Small marks that show how far each terrain runs."""
        for cell in sorted(near):
            like = self.view.tiles[cell].like
            for _ in range(2 if like else 0):
                name, size = DOODLES[like]
                foot = self.at(centre(cell) + 20 * complex(self.shake(), self.shake()))
                if self.space.is_free(box := Box.around(foot - 6j, 34 * self.size, 30 * self.size)):
                    self.space.take(box)
                    symbol = stock(name, self.palette)[int(self.shake() > 0)]
                    self.art.place(symbol, foot.real, foot.imag, scale=0.6 * size * self.size, angle=8 * self.shake())

    def north(self) -> None:
        left, top, right, bottom = self.paper.grown(-40)
        corners = [Box.around(complex(x, y), 26, 50) for y in (top, bottom) for x in (right, left)]
        box, up = max(corners, key=self.space.is_free), -1j * self.tilt
        self.space.take(box)
        tip = box.middle + 10 * up
        for start, end in ((tip - 32 * up, tip), (tip - (8 + 5j) * up, tip), (tip - (9 - 4j) * up, tip)):
            self.stroke(spline(roughened([start, end], 0.06, self.shake), 2), 1.6)
        base = tip + 4 * up
        self.art.text(
            "N", base.real, base.imag, 12, face="BoldItalic", align="middle", colour=self.palette.ink,
            angle=degrees(phase(self.tilt)),
        )  # fmt: skip

    def wear(self) -> None:
        """It has been folded in four, and had a mug stood on it."""
        (left, top, right, bottom), middle, marks = self.paper, self.paper.middle, Path()
        for start, end in (
            (complex(left, middle.imag), right - left),
            (complex(middle.real, top), 1j * (bottom - top)),
        ):
            swell(spline(roughened([start + 4 * self.shake(), start + end], 0.012, self.shake), 12), 1, marks)
        mug = middle + complex(0.36 * self.paper.width * self.shake(), 0.3 * self.paper.height)
        for first, count in ((0, 17), (19, 9)):
            swell([mug + rect(34 + 0.5 * self.shake(), tau * (first + i) / 30) for i in range(count)], 3.5, marks)
        self.art.shape(marks, fill=self.palette.shade)


def sketch(view: MapView, colour: bool, goal: Cell, width: float, height: float) -> Drawing:
    """It shows the way from the nearest settlement that is not next door, and no site."""
    towns = [cell for cell, tile in view.tiles.items() if tile.settlement and cell != goal]
    start = min(towns, key=lambda cell: (distance(cell, goal) < 2, distance(cell, goal), cell), default=view.home)
    palette = SEPIA if colour else MONO
    scrap = _Sketch(view, palette, _trail(view, start, goal), Box(0, 0, width, height))
    reach = scrap.paper.grown(1.5 * ROW * scrap.scale)
    near = {cell for cell in view.tiles if reach.has(scrap.at(centre(cell)))}
    scrap.wear()
    scrap.shores(near)
    scrap.river()
    scrap.way()
    scrap.north()
    scrap.landmarks(near)
    scrap.strays(near)
    page, edge = Drawing(width, height), _torn_edge(width, height, view.title)
    page.shape(edge, fill=palette.paper)
    scrap.art.shape(edge, stroke=blend(palette.paper, palette.shade, 0.6), width=9)
    page.place(scrap.art, clip=edge)
    page.shape(edge, stroke=palette.ink, width=0.8)
    return page
