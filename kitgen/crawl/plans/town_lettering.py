"""The words and numbers on a town's plan. They are in points, so that they are as large at any scale."""

from cmath import phase, rect
from math import degrees, dist, tau
from typing import NamedTuple

from kitgen.crawl.plans.lettering import DISC, LABEL, LEADING, LONGEST_LABEL, draw_disc
from kitgen.crawl.plans.town_site import Street, TownSite
from kitgen.crawl.plans.town_stamps import Palette
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Point
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import line, trace, unit
from kitgen.draw.space import Box
from kitgen.draw.wrapping import halved
from kitgen.press.furniture import shortened

TITLE, SMALLEST_TITLE, TITLE_TRACKING, TITLE_HEIGHT = 9.5, 7, 0.06, 15
NORTH = 13 + 22j
ARROW = trace("M0 -8.5 3.2 0.5 0 -1.6 -3.2 0.5Z")
GAPS = (3, 9, 17, 27)
"""Between a thing and its label."""


class Names(NamedTuple):
    """Of what lies round a town."""

    river: str = ""
    shore: str = ""
    roads: tuple[tuple[int, str], ...] = ()
    """The side by which a road leaves, and the next settlement on it."""


class Letterer:
    """It is told of places in the site's units, and keeps the ground under its words clear."""

    def __init__(self, site: TownSite, zoom: float, palette: Palette) -> None:
        self.site, self.zoom, self.palette = site, zoom, palette
        self.page = Box(0, 0, site.ground.width * zoom, site.ground.height * zoom)
        self.art = Drawing()
        self._taken: list[Box] = []

    def _on_site(self, at: complex) -> Point:
        return at.real / self.zoom, at.imag / self.zoom

    def _is_clear(self, box: Box) -> bool:
        left, top, right, bottom = box
        return self.page.grown(-2).covers(box) and not any(
            left < other.right and other.left < right and top < other.bottom and other.top < bottom
            for other in self._taken
        )

    def _take(self, box: Box) -> None:
        self._taken.append(box.grown(1))
        reach = min(box.width, box.height) / 2
        ends = complex(box.left + reach, box.top + reach), complex(box.right - reach, box.bottom - reach)
        self.site.ground.take_line([self._on_site(end) for end in ends], (reach + 2) / self.zoom)
        self.site.ground.take(*self._on_site(ends[1]), (reach + 1) / self.zoom)

    def keep_off(self, at: Point, reach: float) -> None:
        """No word may hide what is there."""
        self._taken.append(Box.around(complex(*at) * self.zoom, 0, 0).grown(reach * self.zoom))

    def title(self, name: str) -> None:
        """The name and the north point go in the two corners where they hide the least road, river and wall."""
        site, page = self.site, self.page
        name = shortened(name, SMALLEST_TITLE, page.width / 2, TITLE_TRACKING)
        full = text_width(name, TITLE, "Bold", True, TITLE_TRACKING)
        size = max(SMALLEST_TITLE, TITLE * min(1, page.width * 0.26 / max(1, full)))
        lines = [*(street.points for street in site.streets), site.wall * 3, site.river.line() if site.river else []]
        lines += [[site.sea.at(run, 8) for run in site.piers] * 9] if site.sea else []
        hidden = [complex(*point) * self.zoom for points in lines for point in points]

        def corner(width: float, height: float, inset: float) -> Box:
            places = (complex(x, y) for y in (0, page.bottom) for x in (0, page.right))
            boxes = (Box.around(at, width, height).moved_into(page.grown(-inset)) for at in places)
            clear = (box for box in boxes if not any(other.has(box.middle) for other in self._taken))
            return min(clear, key=lambda box: sum(map(box.grown(7).has, hidden)))

        self._take(box := corner(full * size / TITLE + 11, TITLE_HEIGHT, 0.6))
        self.art.shape(box.path(), fill=WHITE, stroke=BLACK, width=1.2)
        x, y = box.middle.real, box.middle.imag + size * 0.3
        self.art.text(name, x, y, size, face="Bold", align="middle", small_caps=True, tracking=TITLE_TRACKING)

        self._take(box := corner(NORTH.real, NORTH.imag, 3))
        x, y, arrow = box.middle.real, box.middle.imag, Drawing()
        arrow.shape(ARROW, fill=BLACK)
        self.art.place(arrow, x, y)
        self.art.text("N", x, y + 7, LABEL, face="Bold", align="middle")

    def number(self, number: int, thing: Point, reach: float, others: list[Point]) -> None:
        """Touching its thing, clear of other lettering and other things, and on open ground if there is any."""

        def unfitness(at: complex) -> float:
            point = self._on_site(at)
            crowding = max(0, 20 - min((dist(point, other) for other in others), default=20))
            is_barred = not self._is_clear(Box.around(at, 2 * DISC, 2 * DISC))
            return 99 * is_barred + crowding + dist(point, thing) + 3 * (not self.site.ground.is_free(*point, 2))

        middle, gaps = complex(*thing) * self.zoom, (3.5, 10, 17)
        ring = [middle + rect(reach * self.zoom + gap, tau * (step + 0.5) / 8) for gap in gaps for step in range(8)]
        best = min(ring if reach else [middle, *ring], key=unfitness)
        draw_disc(self.art, number, best, rim=1)
        self._taken.append(Box.around(best, 2 * DISC, 2 * DISC).grown(0.5))
        self.site.ground.take(*self._on_site(best), (DISC - 1) / self.zoom)

    def _paper(self, at: complex) -> str:
        point = self._on_site(at)
        if self.site.in_sea(point) or self.site.in_spill(point):
            return self.palette.water
        return self.palette.yard if self.site.build.rings and self.site.outness(point) < 0.97 else self.palette.land

    def _faults(self, box: Box) -> float:
        """For what it would hide, for lying in the town, and for straddling a shore."""
        site, across = self.site, (box.width - 4) / 4
        spots = [complex(box.left + 2 + step * across, box.middle.imag) for step in range(5)]
        points, reach = [self._on_site(spot) for spot in spots], box.height / 2 / self.zoom
        hides = sum(not site.ground.is_free(*point, reach) for point in points)
        is_astride = len({site.in_sea(point, edge) for point in points[::4] for edge in (-reach, reach)}) > 1
        return 22 * hides + 14 * (site.outness(points[2]) < 0.95) + 30 * is_astride

    def label(self, words: str, things: list[Point], *, leader: bool = True, most_faults: float = 50) -> None:
        """By one of the things, the first for choice. It is left out if it would hide too much."""
        words = shortened(words, LABEL, LONGEST_LABEL)
        ways = [[words], halved(words)] if " " in words and len(words) > 12 else [[words]]
        sizes = [(lines, max(text_width(each, LABEL, "Italic") for each in lines) + 2) for lines in ways]
        best, inner = None, self.page.grown(-3)
        for cost, thing, gap in sorted(
            ((4 * rank + gap, thing, gap) for rank, thing in enumerate(things) for gap in GAPS[: 4 if leader else 2])
        ):
            if cost >= most_faults:
                break
            at = complex(*thing) * self.zoom
            for lines, width in sizes:
                height = LEADING * len(lines) + 1
                for way in (1j, -1j, 1, -1, 0.7 + 0.8j, -0.7 + 0.8j, 0.7 - 0.8j, -0.7 - 0.8j):
                    middle = at + complex(way.real * (width / 2 + gap + 4), way.imag * (height / 2 + gap + 4))
                    box = Box.around(middle, width, height).moved_into(inner)
                    if self._is_clear(box) and (faults := cost + self._faults(box)) < most_faults:
                        most_faults, best = faults, (lines, box, at)
        if best:
            self._letter(*best, leader)

    def _letter(self, lines: list[str], box: Box, thing: complex, leader: bool) -> None:
        self._take(box)
        start = Box.around(thing, 0, 0).moved_into(box).middle
        if leader and abs(thing - start) > 5:
            pointer = line([start, thing - unit(thing - start) * 1.5])
            self.art.shape(pointer, stroke=WHITE, width=1.3)
            self.art.shape(pointer, stroke=BLACK, width=0.4)
        self.art.shape(box.path(), fill=self._paper(box.middle))
        for row, words in enumerate(lines):
            self.art.text(
                words, box.middle.real, box.top + LEADING * (row + 0.82), LABEL, face="Italic", align="middle"
            )

    def signpost(self, road: Street, place: str) -> None:
        """Where the road leaves the picture."""
        if inside := [point for point in road.points if self.site.ground.has(*point, 5)]:
            self.label(f"to {place}", inside[:-10:-3], most_faults=70)

    def name_river(self, name: str, streets: list[Street]) -> None:
        """Along its straightest open reach."""
        site, river, name = self.site, self.site.river, shortened(name, LABEL, LONGEST_LABEL)
        assert river
        half = text_width(name, LABEL, "Italic") / 2 / self.zoom
        bridges = [at for street in streets if street.is_main for at in street.points if site.in_river(at, 2)]
        reaches = []
        for run in range(-160, 161, 8):
            points = [river.at(run + half * step / 2) for step in range(-2, 3)]
            spots = [complex(*point) * self.zoom for point in points]
            if all(self._is_clear(Box.around(spot, 9, 9)) for spot in spots) and not any(
                site.in_sea(point, 2) or any(dist(point, at) < 8 for at in bridges) for point in points
            ):
                reaches.append((abs(spots[0] + spots[4] - 2 * spots[2]), run, spots))
        if reaches:
            *_, spots = min(reaches)
            way = unit(spots[4] - spots[0])
            way = -way if way.real < 0 else way
            at = (spots[0] + spots[4]) / 4 + spots[2] / 2 + way * 0.28j * LABEL
            self.art.text(name, at.real, at.imag, LABEL, face="Italic", align="middle", angle=degrees(phase(way)))
            self._taken += (Box.around(spot, 10, 10) for spot in spots)
