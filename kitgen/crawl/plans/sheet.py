"""One level of a plan as it is being drawn: its scale, its layers and what ground is taken."""

from itertools import pairwise
from math import ceil

from msgspec.structs import replace

from kitgen.crawl.model.plans import Entrance, Passage, Plan, Room
from kitgen.crawl.plans.arranging import BUILT
from kitgen.crawl.plans.digging import NAVE_ROW, SHAFT_COLUMN, bounds, shared_wall
from kitgen.crawl.plans.outlines import Polygon
from kitgen.crawl.plans.stamps import Inks
from kitgen.crawl.plans.stretching import Stretch, restacked
from kitgen.crawl.plans.styles import STYLES, form_of
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import WHITE, Drawing
from kitgen.draw.space import Box, Space

STEP = 0.25
LARGEST_SQUARE, FOOT = 15, 6
"""In points. The foot of the box is kept for the scale."""
MARGIN, WAY_IN = 1.05, 1.3
OUTWARDS = {"north": -1j, "east": 1 + 0j, "south": 1j, "west": -1 + 0j}
OLD_STOREY, OLD_PITCH = 7, 10
"""Towers saved without storeys have floors of this size, this far apart."""


def box_of(squares: tuple[int, int, int, int]) -> Box:
    x, y, width, height = squares
    return Box(x, y, x + width, y + height)


class Floor:
    """A room's outline, and which parts of it are free."""

    def __init__(self, outline: Polygon) -> None:
        self.outline, self.box = outline, Box.holding(complex(*point) for point in outline)
        self.space = Space(self.box, STEP)
        self.doors: list[complex] = []
        self.number: complex | None = None
        """Where the number of the room goes, once that is settled."""
        self.niches: list[complex] = []
        left, top = self.box[:2]
        crossings: list[list[float]] = [[] for _ in self.space.rows]
        for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
            first, last = (ceil((y - top) / STEP - 0.5) for y in sorted((ay, by)))
            for row in range(first, last):
                crossings[row].append(ax + (bx - ax) * (top + (row + 0.5) * STEP - ay) / (by - ay) - left)
        for row, xs in enumerate(crossings):
            inside = 0
            for x in xs:
                inside ^= (1 << round(x / STEP)) - 1
            self.space.rows[row] = ~inside
        self._bare, self._doorways = self.space | self.space, Space(self.box, STEP)

    def has(self, at: complex) -> bool:
        return self._bare.is_free((at.real, at.imag, at.real, at.imag))

    def keep_doorway(self, at: complex) -> None:
        self.doors.append(at)
        for space in (self.space, self._doorways):
            space.take(Box.around(at, 1.3, 1.3))

    def for_lettering(self) -> Space:
        """Words may lie before a door, though no thing may."""
        space = Space(self.box, STEP)
        rows = zip(self.space.rows, self._doorways.rows, self._bare.rows, strict=True)
        space.rows = [taken & ~doorways | rock for taken, doorways, rock in rows]
        return space


class Sheet:
    """Everything is measured in squares but `lettering`, which is in points so that it is legible on any plan."""

    def __init__(
        self, plan: Plan, rooms: list[Room], level: int, width: float, height: float, inks: Inks, subject: str = ""
    ) -> None:
        self.rooms, self.level, self.inks, self.subject = rooms, level, inks, subject
        self.form, self.style = form_of(plan), STYLES[plan.style]
        self.is_rough = self.form in ("cave", "open") or (self.form == "underground" and self.style.walls == "hewn")
        self.nave_row, self.shaft_column = NAVE_ROW, SHAFT_COLUMN
        self._lay(plan)
        self.stream = Stream("plan", str(self.boxes))
        self._lay(self._fitted(width, height - FOOT))
        wanted = self._with_margins()
        self.square = min(LARGEST_SQUARE, width / wanted.width, (height - FOOT) / wanted.height)
        self.page = Box.around(wanted.middle + 0.5j * FOOT / self.square, width / self.square, height / self.square)
        self.under, self.over, self.lettering = Drawing(), Drawing(), Drawing()
        """Props go between the first two, which hold the floors, and the walls and doors."""
        self.leaders = Drawing()
        """In points, and under the lettering."""
        self.pointers: list[tuple[complex, complex]] = []
        """The ends of each leader."""
        self.dressing, self.things = Drawing(), Drawing()
        """The first lies under whatever covers a floor, and the second stands on it."""
        self.country = Drawing()
        """A part of `under` that is drawn last, to keep clear of the lettering."""
        self.surround = WHITE
        """The colour of the ground between the rooms."""
        self.hollows: list[Polygon] = []
        self.unshaded: list[Box] = []
        """Rock is hatched round the first, except in the second."""
        self.said: set[str] = set()
        """The labels so far. Water is named only once."""
        self.arrows: list[Box] = []
        self.corridors: list[tuple[Passage, list[complex]]] = []
        """Each way's centre line, from just inside one room to just inside the other."""
        self.floors: dict[int, Floor] = {}
        self.marked, self.outside = Space(self.page, STEP), Space(self.page, STEP)
        """What no lettering may cover, and what lettering outside the rooms keeps clear of."""
        for box in [*self.boxes.values(), *self._squares] if self.form != "tower" else ():
            self.outside.take(box_of(box).grown(0.2))

    def _lay(self, plan: Plan) -> None:
        self.plan = plan
        self.boxes = {number: box for number, box in enumerate(plan.rooms) if self.rooms[number].level == self.level}
        ways_in = plan.entrances or [Entrance(room=0, side="west")]
        self.entrances = [entrance for entrance in ways_in if entrance.room in self.boxes]
        near = [passage for passage in plan.passages if not self.boxes.keys().isdisjoint(passage.rooms)]
        self.passages = [passage for passage in near if self._is_drawn(passage)]
        self.stairs = [passage for passage in near if not self._is_drawn(passage)]
        self.storeys = [storey.box for storey in plan.storeys if storey.level == self.level]
        if self.form == "tower" and not self.storeys:
            lefts = sorted({box[0] // OLD_PITCH * OLD_PITCH for box in self.boxes.values()})
            self.storeys = [(left, 0, OLD_STOREY, OLD_STOREY) for left in lefts]
        self._squares = [(x, y, 1, 1) for passage in self.passages for x, y in passage.squares]
        self.extent = box_of(bounds([*self.boxes.values(), *self.storeys, *self._squares]))

    def _fitted(self, width: float, height: float) -> Plan:
        """The plan, with this level in the proportions of its box."""
        plan, wanted = replace(self.plan, passages=self.passages + self.stairs), self._with_margins()
        if self.form == "tower" and len(self.storeys) > 1:
            is_saved = any(storey.level == self.level for storey in plan.storeys)
            return restacked(plan, self.level, list(self.boxes), width, height) if is_saved else plan
        square = min(width / wanted.width, height / wanted.height)
        extra, axis = max((int(width / square - wanted.width), 0), (int(height / square - wanted.height), 1))
        is_axial = self.form == "underground" and self.style.axial
        middle = NAVE_ROW if is_axial and axis else SHAFT_COLUMN if self.form == "side" and not axis else None
        rooms = [(self.rooms[room], box) for room, box in self.boxes.items()]
        stretch = Stretch(rooms, axis, extra, middle, is_even=self.form in ("side", "ship"))
        self.shaft_column, self.nave_row, _, _ = stretch.box((SHAFT_COLUMN, NAVE_ROW, 1, 1))
        return stretch.plan(plan)

    def _is_drawn(self, passage: Passage) -> bool:
        if passage.kind == "stairs" or not all(room in self.boxes for room in passage.rooms):
            return False
        return bool(self.wall_of(passage) if self.form in BUILT else passage.squares)

    def wall_of(self, passage: Passage) -> list[complex]:
        """The ends of the wall that a way goes through."""
        first, second = passage.rooms
        return [complex(*end) for end in shared_wall(self.boxes[first], self.boxes[second]) or ()]

    def _with_margins(self) -> Box:
        margin = {"ship": 1, "tower": 1, "open": 1.4, "building": 2}.get(self.form, MARGIN)
        left, top, right, bottom = self.extent.grown(margin)
        corners = [complex(left, top - 1.8 * (self.form == "side")), complex(right + 2 * (self.form == "ship"), bottom)]
        if self.form == "side":
            corners += [complex(left - 1.2, bottom), complex(right + 1.2, bottom)]
        reach = WAY_IN + (1.7 if self.form == "building" else 1.1)
        for entrance in self.entrances:
            box, out = box_of(self.boxes[entrance.room]), OUTWARDS.get(entrance.side, 0j)
            corners.append(box.middle + complex(out.real * box.width, out.imag * box.height) / 2 + out * reach)
        return Box.holding(corners)

    def on_paper(self, at: complex) -> complex:
        return (at - complex(self.page.left, self.page.top)) * self.square

    def take(self, box: Box, floor: Floor | None = None) -> None:
        self.marked.take(box)
        self.outside.take(box)
        if floor:
            floor.space.take(box)

    def threshold(self, entrance: Entrance) -> complex:
        """Where a way in meets the wall of its room."""
        (x, y, width, height), out = self.boxes[entrance.room], OUTWARDS[entrance.side]
        start = complex(x + width // 2 + 0.5, y + height // 2 + 0.5)
        reaches = [0.0]
        for a, b in pairwise((complex(*point) - start) / out for point in self.floors[entrance.room].outline * 2):
            if a.imag * b.imag <= 0 and a.imag != b.imag:
                reaches.append(a.real + (b.real - a.real) * a.imag / (a.imag - b.imag))
        return start + out * max(reaches)
