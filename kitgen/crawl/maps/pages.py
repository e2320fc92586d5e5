"""Every map of one view, from terrain that is laid out once."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from kitgen.crawl.maps import atlas, factions, treasure, vignettes
from kitgen.crawl.maps.chart import FINEST_SCALE, Chart
from kitgen.crawl.maps.geometry import RADIUS, ROW, SMALLEST_TYPE, bounds, centre, number_box
from kitgen.crawl.maps.legend import Legend, key_line, key_pages
from kitgen.crawl.maps.ornaments import BORDER, framed, heading, heading_height, show
from kitgen.crawl.maps.overview import settlement_names, sketch_of
from kitgen.crawl.maps.palette import palette_of
from kitgen.crawl.maps.views import MapView
from kitgen.crawl.model.grid import Cell, cell_of, label_of
from kitgen.draw.drawing import MM, Drawing
from kitgen.draw.space import Box, Space
from kitgen.english import capital
from kitgen.press import furniture
from kitgen.press.commissions import Commission, Painter, commissioned, fingerprint, recalled
from kitgen.press.documents import PAPERS, Plate, PrintOptions, Size

SMALLEST_SCALE, ATLAS_SCALE, LARGEST_SCALE = 0.52, 0.7, 3.2
SHEET_MARGIN, SHEET_FOOT = 8 * MM, 12 * MM
WHOLE_MARGIN, WHOLE_WIDTH = 24, 540
LEAF_HEAD = 14


class Paper(NamedTuple):
    size: Size
    area: Box
    """Inside the margins."""


def _sheets(options: PrintOptions) -> list[Paper]:
    return [
        Paper(size, Box(SHEET_MARGIN, SHEET_MARGIN, size[0] - SHEET_MARGIN, size[1] - SHEET_FOOT))
        for size in (options.big_sheet, options.wide_big_sheet)
    ]


def _book_page(options: PrintOptions) -> Paper:
    (width, height), side = options.half_sheet, furniture.SIDE_MARGIN
    return Paper((width, height), Box(side, furniture.TOP_MARGIN, width - side, height - furniture.BOTTOM_MARGIN))


class Cartographer:
    def __init__(self, view: MapView, colour: bool) -> None:
        self.view, self.colour, self.palette = view, colour, palette_of(colour)
        self.box, self.legend = bounds(view.tiles), Legend(view, self.palette)
        self.subtitle = "A traveller’s map" if view.for_players else "The referee’s map"
        self.about = "the players' map" if view.for_players else "the GM's map"
        self.title = f"{capital(view.title)}: {self.about}"

    @cached_property
    def facts(self) -> bytes:
        """Stands for all that its maps depend on, so that the press can recall them."""
        return fingerprint(self.view, self.colour)

    @cached_property
    def land(self) -> MapView:
        """For the maps that show no sites, and so outlast a change to one."""
        return self.view.countryside(lambda cell: True)

    def _fit(self, paper: Paper, below: float = 0) -> float:
        """The scale at which the whole map fits between its heading and its legend."""
        width, height = paper.area.width, paper.area.height - below
        height -= heading_height(width) + self.legend.height(width)
        return min((width - 2 * BORDER) / self.box.width, (height - 2 * BORDER) / self.box.height, LARGEST_SCALE)

    @cached_property
    def _least(self) -> float:
        """The smallest scale that any lettered map is printed at. It is the same for either paper."""
        widest = max(self.view.tiles, key=lambda cell: len(label_of(cell)))
        floor = max(SMALLEST_SCALE, number_box(widest, SMALLEST_TYPE).width / (1.35 * RADIUS))
        papers = [PrintOptions(paper) for paper in PAPERS]
        book = min(self._fit(_book_page(options)) for options in papers)
        sheet = min(max(map(self._fit, _sheets(options))) for options in papers)
        if book >= floor:
            return book
        return max(floor, min(sheet, ATLAS_SCALE) if sheet >= floor else ATLAS_SCALE)

    @cached_property
    def chart(self) -> Chart:
        chart = Chart(self.view, self.palette, self.box, self._least, numbered=True)
        chart.name_all()
        return chart

    @cached_property
    def _sketch(self) -> Chart:
        return sketch_of(self.land, self.palette)

    def forget(self) -> None:
        """A large map takes much memory. It is laid out again if it is asked for."""
        for name in ("chart", "_whole"):
            vars(self).pop(name, None)

    def _chart_for(self, scale: float) -> Chart:
        return self.chart if scale >= FINEST_SCALE else self._sketch

    def _titled(self, paper: Paper, art: Drawing, scale: float, key: Drawing | None = None) -> tuple[Drawing, Box]:
        """A page with heading, map and legend, and where the map's frame is on it."""
        page, area = Drawing(*paper.size), paper.area
        head, legend = heading_height(area.width), self.legend.draw(area.width)
        high = self.box.height * scale + 2 * BORDER
        top = area.top + (area.height - head - high - legend.height - (key.height if key else 0)) / 2.5
        page.place(heading(self.view, self.subtitle, area.width, scale, self.palette), area.left, top, layer="title")
        frame = framed(page, art, self.box, complex(area.middle.real, top + head + high / 2), scale, self.palette)
        page.place(legend, area.left, frame.bottom, layer="legend")
        if key:
            page.place(key, area.left, frame.bottom + legend.height, layer="key")
        return page, frame

    def _single(self, paper: Paper, key: Drawing | None) -> Drawing:
        scale = self._fit(paper, key.height if key else 0)
        return self._titled(paper, self.chart.lettered(self.box, scale), scale, key)[0]

    def _overview(self, paper: Paper, leaves: list[atlas.Leaf], key: Drawing | None) -> Drawing:
        art, scale = Drawing(), self._fit(paper, key.height if key else 0)
        chart, taken = self._chart_for(scale), Space(self.box, 1 / scale)
        art.place(chart.window(self.box, ("roads",) if scale < FINEST_SCALE / 3 else ()))
        art.place(atlas.index(leaves, scale, self.palette, taken))
        art.place(settlement_names(chart, scale, taken))
        return self._titled(paper, art, scale, key)[0]

    def _leaf(self, paper: Paper, leaf: atlas.Leaf, leaves: list[atlas.Leaf], scale: float) -> Drawing:
        page, area = Drawing(*paper.size), paper.area
        middle = complex(area.middle.real, area.top + LEAF_HEAD + atlas.EDGE + BORDER + leaf.box.height * scale / 2)
        frame = framed(page, self.chart.lettered(leaf.box, scale), leaf.box, middle, scale, self.palette)
        page.text(f"Map {leaf.name}", frame.left, frame.top - 7, 14, face="Bold", colour=self.palette.accent)
        title = furniture.shortened(capital(self.view.title), 9, frame.width / 2 - 32, 0.06)
        page.text(title, frame.right, frame.top - 7, 9, align="end", small_caps=True, tracking=0.06)
        atlas.mark_neighbours(page, frame, leaf, leaves, self.palette)
        return page

    @staticmethod
    def _key_page(paper: Paper, key: Drawing) -> Drawing:
        page = Drawing(*paper.size)
        page.place(key, paper.area.left, paper.area.top)
        furniture.add_note_lines(page, paper.area.top + key.height)
        return page

    def _unnamed(self, leaves: list[atlas.Leaf]) -> list[Cell]:
        """Hexes whose names found no room, or are whole on no page of the atlas."""
        shown = {label.cell for leaf in leaves for label in self.chart.labels_in(leaf.box)}
        labels = self.chart.letterer.labels if leaves else []
        return [*self.chart.unplaced, *(label.cell for label in labels if label.cell and label.cell not in shown)]

    def _pages(self, papers: list[Paper]) -> list[Plate]:
        """One page if the hexes would be large enough, or else an overview and an atlas; then any key."""
        first, least = max(papers, key=self._fit), self._least
        leaves: list[atlas.Leaf] = []
        pages: list[Plate] = []
        draw_first: Callable[[Drawing | None], Drawing] = partial(self._single, first)
        if self._fit(first) < least:
            cells, edge = set(self.view.tiles), 2 * (BORDER + atlas.EDGE)
            cuts = [
                (
                    paper,
                    *atlas.cut(self.box, cells, paper.area.width - edge, paper.area.height - edge - LEAF_HEAD, least),
                )
                for paper in papers
            ]
            paper, scale, leaves = min(cuts, key=lambda cut: len(cut[2]))
            pages += [
                Plate(partial(self._leaf, paper, leaf, leaves, scale), size=paper.size, hex_size=ROW * scale)
                for leaf in leaves
            ]
            draw_first, least = partial(self._overview, first, leaves), 0.8 * self._fit(first)
        unnamed = recalled((self.facts, papers), partial(self._unnamed, leaves), list[Cell])
        keys = key_pages(self.view, unnamed, first.area.width, first.area.height)
        below = keys.pop() if len(keys) == 1 and self._fit(first, keys[0].height) >= least else None
        if keys and (below := key_line(self.view, unnamed, first.area.width)):
            keys = []
        hex_size = 0 if pages else ROW * self._fit(first, below.height if below else 0)
        pages += [Plate(partial(self._key_page, first, key), size=first.size) for key in keys]
        pages.insert(0, Plate(partial(draw_first, below), size=first.size, hex_size=hex_size))
        for number, page in enumerate(pages):
            page.draw = partial(Commission, *page.size or first.size, page.draw, (self.facts, papers, number))
        return pages

    def sheet_plates(self, options: PrintOptions) -> list[Plate]:
        return self._pages(_sheets(options))

    def book_plates(self, options: PrintOptions) -> list[Plate]:
        plates = [replace(plate, head="Map") for plate in self._pages([_book_page(options)])]
        plates[0].anchor, plates[0].bookmark = "map", "Map"
        return plates

    @cached_property
    def _whole_scale(self) -> float:
        return max(self._least, 1, min(LARGEST_SCALE, (WHOLE_WIDTH - 2 * BORDER) / self.box.width))

    @cached_property
    def _whole(self) -> tuple[Drawing, complex]:
        """The sheet, and where the middle of the map is on it. A large sheet's title and legend grow with it."""
        scale = self._whole_scale
        zoom = max(1, min(self.box.width, self.box.height) * scale / WHOLE_WIDTH) ** 0.7
        width = max(WHOLE_WIDTH, self.box.width * scale / zoom + 2 * BORDER)
        key = next(iter(key_pages(self.view, self.chart.unplaced, width, 1e9)), None)
        height = heading_height(width) + self.box.height * scale / zoom + 2 * BORDER + self.legend.height(width)
        area = Box(WHOLE_MARGIN, WHOLE_MARGIN, WHOLE_MARGIN + width, WHOLE_MARGIN + height + (key.height if key else 0))
        paper = Paper((area.right + WHOLE_MARGIN, area.bottom + WHOLE_MARGIN), area)
        page, frame = self._titled(paper, self.chart.lettered(self.box, scale), scale / zoom, key)
        sheet = Drawing(page.width * zoom, page.height * zoom)
        sheet.place(page, scale=zoom, layer="sheet")
        return sheet, frame.middle * zoom

    def whole(self) -> Drawing:
        """The map on one sheet, however large, with named layers."""
        return self._whole[0]

    @property
    def svg_facts(self) -> object:
        return self.facts, "svg"

    def svg(self) -> bytes:
        from kitgen.draw.svg import to_svg

        return to_svg(self.whole(), self.title)

    def promised(self, options: PrintOptions) -> list[object]:
        """The facts by which whatever `every_map` works out is recalled. Each plate is asked for after one of them."""
        return [self.svg_facts, (self.facts, _sheets(options)), (self.facts, [_book_page(options)])]

    @property
    def hex_size(self) -> float:
        """On `whole()`, from flat to flat."""
        return ROW * self._whole_scale

    def centre_of(self, cell: Cell) -> tuple[float, float]:
        """On `whole()`."""
        point = self._whole[1] + (centre(cell) - self.box.middle) * self._whole_scale
        return point.real, point.imag

    def _plain(self, art: Drawing, box: Box, width: float, height: float) -> Drawing:
        page, scale = Drawing(width, height), min((width - 1) / box.width, (height - 1) / box.height)
        shown = show(page, art, box, complex(width, height) / 2, scale)
        page.shape(shown.path(), stroke=self.palette.ink, width=0.7)
        return page

    def thumbnail(self, width: float, height: float) -> Drawing:
        scale = min(width / self.box.width, height / self.box.height)
        chart = Chart(self.land, self.palette, self.box, scale)
        return self._plain(chart.window(self.box, ("grid",)), self.box, width, height)

    def cover(self, width: float, height: float) -> Drawing:
        return vignettes.cover(self.view, self.colour, width, height)

    def treasure_map(self, label: str, width: float, height: float) -> Drawing:
        return commissioned(partial(treasure.sketch, self.land, self.colour, cell_of(label)))(width, height)

    @property
    def faction_map(self) -> Painter:
        return commissioned(partial(factions.faction_map, self.land, self.colour, self.view.factions))


def every_map(view: MapView, options: PrintOptions) -> list[Drawing]:
    """For a worker: the plates that a kit has of a view. Its SVG is left to be recalled."""
    maps = Cartographer(view, options.colour)
    recalled(maps.svg_facts, maps.svg, bytes)
    plates = maps.sheet_plates(options) + ([] if view.for_players else maps.book_plates(options))
    return [plate.draw() for plate in plates]
