"""Draws a sketch: the ground, then rock and floors, what stands on them, walls, doors and last the words."""

from cmath import phase, rect
from collections.abc import Iterable
from itertools import product
from math import radians

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.grounds import COVER, SHADOW
from kitgen.crawl.plans.overhead import FIGURES
from kitgen.crawl.plans.sketches import captions
from kitgen.crawl.plans.sketches.notation import CLOSEST, GAP, WIDTH, Frame, Order, height_of, read_sketch
from kitgen.crawl.plans.sketches.shapes import Outline, band, craggy, path_of
from kitgen.crawl.plans.sketches.strokes import draw_stroke
from kitgen.crawl.plans.sketches.textures import pattern_over, tint_of
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Placed
from kitgen.draw.pen import tremor
from kitgen.draw.space import Box
from kitgen.errors import KitgenError

WALL, BUILT_WALL = 0.15, 0.26
FIXTURES = {"door": stamps.DOOR, "window": stamps.WINDOW, "way": stamps.ARROW}
FIRST = (*captions.VERBS, "room", "cave", "clear", "way")
"""What other things keep clear of, or are cut to."""
COUNTRY_INK = "#808080"
SLIGHT = ("tuft", "craze", "ripple")
"""Marks of the country, which stay small among its rocks and trees."""
LAYERS = ("ground", "rock", "floors", "things", "walls", "openings", "top", "arrows")


def _stamp(art: Drawing, stamp: Drawing, frame: Frame) -> None:
    across, down = frame(1) - frame.origin, frame(1j) - frame.origin
    matrix = across.real, across.imag, down.real, down.imag, frame.origin.real, frame.origin.imag
    art.marks.append(Placed(stamp, matrix, None, ""))


class Drafter:
    """Everything is measured in squares."""

    def __init__(self, sketch: str, square: float, inks: stamps.Inks, terrain: str, names: dict[str, str]) -> None:
        (self.head, self.orders), self.inks, self.terrain = read_sketch(sketch), inks, terrain
        self.is_side, self.page = "side" in self.head.flags, Box(0, 0, WIDTH, height_of(sketch))
        self.layers = {name: Drawing() for name in LAYERS}
        self.tints: dict[str, list[tuple[Outline, str, bool]]] = {name: [] for name in LAYERS}
        """Each with whether it is cut to the floors."""
        self.square, self.names = square, names
        self.captions: list[captions.Caption] = []
        self.floors: list[Outline] = []
        self.hewn: list[Outline] = []
        self.clear: list[Box] = []
        """Neither hatching nor scattered things go here."""
        self.numbers: dict[int, complex] = {}
        """Where each room's number is."""

    def _obey(self, orders: Iterable[Order]) -> None:
        for order in orders:
            try:
                VERBS[order.verb](self, order)
            except (KeyError, ValueError, ZeroDivisionError) as error:
                reason = f"{error} is not known" if isinstance(error, KeyError) else error
                raise ValueError(f"{order.line[:80]!r}: {reason}") from None

    def draw(self) -> None:
        self._obey(order for order in self.orders if order.verb in FIRST)
        self._lay_floor(self.floors, WALL)
        self._obey(order for order in self.orders if order.verb == "walled")
        self._obey(order for order in self.orders if order.verb not in (*FIRST, "walled"))
        hollows = [[(at.real, at.imag) for at in outline.points] for outline in self.hewn]
        stamps.shade_round(self.layers["rock"], hollows, stipple=False, clear=self.clear)

    def tint_at(self, at: complex) -> str:
        covers = (cover for layer in reversed(LAYERS) for cover in reversed(self.tints[layer]))
        is_floor = any(floor.has(at) for floor in self.floors)
        return next((tint for outline, tint, is_cut in covers if (is_floor or not is_cut) and outline.has(at)), WHITE)

    def _layer_of(self, order: Order, usual: str = "") -> str:
        if "top" in order.flags or "back" in order.flags:
            return "top" if "top" in order.flags else "ground"
        return usual or ("things" if order.room or "inside" in order.flags else "ground")

    def _canvas(self, order: Order, usual: str = "") -> Drawing:
        layer = self.layers[self._layer_of(order, usual)]
        if "inside" in order.flags:
            layer.place(inner := Drawing(), clip=path_of(self.floors))
            return inner
        return layer

    def _outlines(self, order: Order, is_area: bool = True) -> list[Outline]:
        outlines, scale = order.outlines, abs(order.frame.axis)
        if not outlines:
            raise ValueError("it needs a shape")
        if is_area:
            widths = [width * scale for width in order.options.get("wide", [])]
            outlines = [(band(each, widths) if widths else each).clockwise() for each in outlines]
        if "rough" in order.flags or (order.verb == "cave" and "plain" not in order.flags):
            shake = tremor("crags", order.line)
            outlines = [craggy(each, 0.13, shake) for each in outlines]
        return outlines

    def _lay_floor(self, outlines: list[Outline], wall: float, is_plain: bool = False) -> None:
        """Outline every shape and then fill them all, which leaves walls only round the whole."""
        art, path, lit = self.layers["floors"], path_of(outlines), Drawing()
        if not outlines:
            return
        if wall:
            art.shape(path, stroke=BLACK, width=2 * wall)
        art.shape(path, fill=self.inks.shadow)
        # The same floor, moved a little, leaves a shadow under the north and west walls.
        shadow = complex(1, 1) * (SHADOW + (0 if wall else BUILT_WALL / 2))
        lit.shape(path, fill=self.inks.floor)
        art.place(lit, shadow.real, shadow.imag, clip=path)
        if not (self.is_side or is_plain):
            pattern_over(art, "grid", outlines, self.inks)
        self.tints["floors"] += [(outline, self.inks.floor, False) for outline in outlines]

    def caption(self, order: Order) -> None:
        if order.verb == "scale" and self.is_side:
            order = order._replace(text=captions.SIDE_VIEW)  # Its shafts are drawn shorter than its key says.
        elif order.verb == "scale":
            feet = round(self.head.option("feet", 5))
            order = order._replace(text=f"{4 * feet} feet" if feet != 5 else f"{feet}′ squares")
        page = Box(*(side * self.square for side in self.page))
        self.captions.append(caption := captions.set_caption(order, self.square, page, self.names))
        if order.verb == "number":
            self.numbers[order.room] = order.points[0]
        elif order.verb in ("label", "scale"):
            self.clear.append(Box(*(side / self.square for side in caption.box)).grown(0.45))

    def secret(self, order: Order) -> None:
        for start in range(0, max(1, len(order.numbers)), 2):
            self.caption(order._replace(numbers=order.numbers[start : start + 2]))

    def hollow(self, order: Order) -> None:
        outlines = self._outlines(order)
        self.floors += outlines
        if "bare" not in order.flags and (order.verb == "cave" or "above" not in self.head.flags):
            self.hewn += outlines

    def keep_clear(self, order: Order) -> None:
        self.clear += [Box.holding(outline.points) for outline in self._outlines(order)]

    def walled(self, order: Order) -> None:
        outlines = self._outlines(order, False)
        self._lay_floor([each.clockwise() for each in outlines], 0, "plain" in order.flags)
        self.floors += [each.clockwise() for each in outlines]
        self.wall(order)

    def wall(self, order: Order) -> None:
        path, art = path_of(self._outlines(order, False)), self._canvas(order, "walls")
        art.shape(path, stroke=BLACK, width=(width := order.option("wide", BUILT_WALL)))
        if width > 1.5 * BUILT_WALL:
            art.shape(path, stroke=self.inks.stone, width=width - 0.26)

    def opening(self, order: Order) -> None:
        self.fill(order._replace(noun=order.noun or "floor", flags=order.flags | {"bare"}), "openings")

    def fixture(self, order: Order) -> None:
        for frame in order.frames(order.option("size", 1)):
            _stamp(self.layers["arrows" if order.verb == "way" else "openings"], FIXTURES[order.verb], frame)
            if order.verb == "way":
                self.clear.append(Box.around(frame.origin, 1.8, 1.8))

    def fill(self, order: Order, layer: str = "") -> None:
        outlines, art, tint = self._outlines(order), self._canvas(order, layer), tint_of(order.noun, self.inks)
        path, width = path_of(outlines), 0.1 if "bold" in order.flags else stamps.FINE
        if "bare" not in order.flags:
            dash = (0.3, 0.28) * ("dashed" in order.flags)
            art.shape(path, stroke=BLACK, width=1.8 * width if tint else width, dash=dash)
        if tint:
            art.shape(path, fill=tint)
            self.tints[self._layer_of(order, layer)] += [(each, tint, "inside" in order.flags) for each in outlines]
        angle = 0 if order.noun in ("water", "grass", "grid") else order.frame.angle + order.option("turn", 0)
        pattern_over(art, order.noun, outlines, self.inks, angle)

    def line(self, order: Order) -> None:
        art, wide = self._canvas(order), order.option("wide", 0) * abs(order.frame.axis)
        for outline in self._outlines(order, False):
            draw_stroke(art, order.noun, outline.route, wide, self.inks, "white" in order.flags)

    def _symbol(self, art: Drawing, order: Order, name: str, frame: Frame) -> None:
        is_side = "side" in order.flags or (self.is_side and "above" not in order.flags)
        # The size of a figure in a pose is its height, from whichever side it is seen.
        size = stamps.size_of(name, is_side or (name in FIGURES and name != "person"))
        scale = order.option("size", 0) / max(size.real, size.imag) or 1
        inks = self.inks._replace(line=COUNTRY_INK) if order.noun == "country" else self.inks
        # Seen from the side, a thing stands on its point.
        frame = frame.holding(Frame(-0.5j * scale * size.imag * self.is_side, scale))
        _stamp(art, stamps.symbol(name, inks, is_side, abs(frame.axis)), frame)

    def put(self, order: Order) -> None:
        art = self._canvas(order)
        is_free_to_turn = not (self.is_side or "side" in order.flags or {"turn", "about"} & order.options.keys())
        for frame in order.frames():
            if order.noun in FIGURES and is_free_to_turn and order.room in self.numbers:
                # The number is on open floor, so whoever faces it faces into the room.
                quarters = round(phase(self.numbers[order.room] - frame.origin) / radians(90)) - 1
                frame = frame._replace(axis=abs(frame.axis) * 1j**quarters)
            self._symbol(art, order, order.noun, frame)

    def scatter(self, order: Order) -> None:
        art, shake, gap = self._canvas(order), tremor("scatter", order.line), max(CLOSEST, order.option("gap", GAP))
        names = COVER.get(self.terrain, ("bush",)) if order.noun == "country" else order.noun.split(",")
        numbers = (Box.around(at, 1.5, 1.5) for at in self.numbers.values())
        clear = [box.grown(order.option("size", 1) / 3) for box in (*self.clear, *numbers)]
        page = self.page.grown(-0.5 * order.option("size", 1.5) * (not self.is_side))
        floors = self.floors if self._layer_of(order) == "ground" else []
        for outline in self._outlines(order):
            box = Box.holding(outline.points)
            rows, cols = (range(int(min(side, WIDTH) / gap) + 1) for side in (box.height / 0.87, box.width))
            for row, col in product(rows, cols):
                step = complex(col + 0.25 + row % 2 / 2 + 0.3 * shake(), (row + 0.4) * 0.87 + 0.3 * shake())
                at, name = complex(box.left, box.top) + gap * step, names[int((shake() + 1) * 97) % len(names)]
                axis = rect(1 + 0.2 * shake(), radians(shake() * order.option("turn", 0)))
                if order.noun == "country":
                    axis *= 0.45 if name in SLIGHT else 0.8
                is_clear = page.has(at) and not any(each.has(at) for each in clear)
                if is_clear and outline.has(at) and not any(each.has(at) for each in floors):
                    self._symbol(art, order, name, Frame(at, axis, shake() > 0))


VERBS = {
    **dict.fromkeys(captions.VERBS, Drafter.caption),
    **dict.fromkeys(("room", "cave"), Drafter.hollow),
    **dict.fromkeys(FIXTURES, Drafter.fixture),
    "secret": Drafter.secret,
    "clear": Drafter.keep_clear,
    "walled": Drafter.walled,
    "wall": Drafter.wall,
    "gap": Drafter.opening,
    "fill": Drafter.fill,
    "line": Drafter.line,
    "put": Drafter.put,
    "scatter": Drafter.scatter,
}


def draw_sketch(
    sketch: str, width: float, height: float, colour: bool, terrain: str = "", names: dict[str, str] | None = None
) -> Drawing:
    """As large as fits the box, which is in points. `names` are the people's, by their ids."""
    square = min(width / WIDTH, height / height_of(sketch))
    try:
        drafter = Drafter(sketch, square, stamps.COLOUR if colour else stamps.MONO, terrain, names or {})
        drafter.draw()
    except ValueError as error:
        raise KitgenError(f"A plan's sketch cannot be drawn at {error}.") from None
    art, drawing = Drawing(), Drawing(WIDTH * square, drafter.page.height * square)
    for layer in drafter.layers.values():
        art.marks += layer.marks
    drawing.place(art, scale=square, clip=Path().rect(0, 0, drawing.width, drawing.height))
    captions.draw_captions(drawing, drafter.captions, square, drafter.tint_at)
    return drawing
