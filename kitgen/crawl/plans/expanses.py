"""Props that cover a room's floor or cross it from wall to wall."""

from math import sin

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.outlines import along, sides_of
from kitgen.crawl.plans.sheet import Floor, Sheet
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.pen import blend, eased, line
from kitgen.draw.space import Box

COVERS = ("water", "mud", "sand", "ice")
BREADTHS = {"stream": 1.3, "chasm": 1.9, "bridge": 1.7, "rails": 0.8, "chains": 0.4, "beams": 2.2, "tracks": 0.6}
BREADTHS |= {"gate": 0.4, "curtain": 0.4, "cord": 0.2}
EXPANSES = (*COVERS, "stairs", "pool", *BREADTHS)
"""In the order that they are laid."""
LENGTHWISE = ("rails", "chains", "tracks")


def spread(sheet: Sheet, floor: Floor, props: list[str], art: Drawing, stream: Stream) -> dict[str, Box]:
    """Draw them, and give the part of each that a label may point to."""
    layer, boxes, crossing = Drawing(), {}, None
    lines: list[tuple[complex, complex]] = []
    for prop in props:
        if prop not in BREADTHS:
            boxes[prop] = {"pool": _pool, "stairs": _flight}.get(prop, _cover)(sheet, floor, layer, prop)
            continue
        if prop == "bridge" and crossing:
            middle, run = crossing
        elif prop == "chains" and crossing:
            middle, run = crossing[0] + crossing[1] * 1.3, crossing[1] * 1j
        else:
            middle, run = _course(floor, prop, lines, stream)
            lines.append((middle, run))
        length, breadth = floor.box.width if run.real else floor.box.height, BREADTHS[prop]
        band = Box.around(middle, *((length, breadth) if run.real else (breadth, length)))
        boxes[prop] = Box.around(middle - run * length / 4 * (prop != "bridge"), *[min(1.3, breadth)] * 2)
        if prop == "bridge":
            is_wet = not set(COVERS[:2]).isdisjoint(props)
            if not crossing and not is_wet:
                _channel(sheet, layer, middle, run, length, "chasm")
            span = 3 if crossing or not is_wet else floor.box.height if run.real else floor.box.width
            _planks(sheet, layer, middle, run * 1j, span)
            boxes[prop] = Box.around(middle, *((1, 3) if run.real else (3, 1)))
            sheet.take(boxes[prop], floor)
        elif prop in ("stream", "chasm"):
            _channel(sheet, layer, middle, run, length, prop)
            crossing = middle, run
        else:
            draw_line(layer, [middle - run * length, middle + run * length], prop)
        if prop in ("stream", "chasm", "bridge"):
            floor.space.take(band)
            sheet.outside.take(band)
        else:
            sheet.take(band.grown(-0.1) if breadth < 1 else Box.around(middle, 1, 1), floor)
    if props:
        art.place(layer, clip=stamps.path_of([floor.outline]))
    return boxes


def _course(floor: Floor, prop: str, others: list[tuple[complex, complex]], stream: Stream) -> tuple[complex, complex]:
    """The middle and heading of a line across the room, which keeps from the doors and from other such lines."""
    box = floor.box
    best = 1 + 0j if (box.width >= box.height) == (prop in LENGTHWISE) else 1j
    shares: tuple[float, ...] = (
        (0.27, -0.27, 0.15, -0.15) if prop in ("gate", "curtain", "cord") else (0.08, -0.08, 0.22, -0.22)
    )
    shares += (0.36, -0.36) if others else ()
    courses = [
        (box.middle + run * 1j * share * (box.height if run.real else box.width), run)
        for run in ([others[0][1]] if others else [best, best * 1j])
        for share in shares[:: stream.pick((1, -1))]
    ]
    shunned = [*floor.doors, *(middle for middle, _ in others)]
    enough = BREADTHS[prop] / 2 + 0.6 + bool(others)
    return max(courses, key=lambda way: min([enough, *(abs(((at - way[0]) / way[1]).imag) for at in shunned)]))


def ink_of(sheet: Sheet, cover: str) -> str:
    inks = sheet.inks
    return {"water": inks.water, "mud": inks.mud, "ice": blend(inks.water, WHITE, 0.55)}.get(cover, inks.floor)


def _cover(sheet: Sheet, floor: Floor, art: Drawing, prop: str) -> Box:
    box = floor.box
    if sheet.form == "side":
        box = box._replace(top=box.bottom - (1.7 if prop == "water" else 0.7))
    if prop != "sand" or sheet.form == "side":
        art.shape(box.path(), fill=ink_of(sheet, prop), stroke=BLACK, width=stamps.FINE)
    mark = stamps.symbol({"water": "ripple", "ice": "craze", "mud": "ooze", "sand": "grains"}[prop], sheet.inks)
    across, down = (1.5, 0.9) if prop == "sand" else (2.6, 1.4)
    for row in range(int(box.height / down + 0.4)):
        for col in range(int(box.width / across) + 1):
            at = complex(box.left + 0.7 + across * (col + row % 2 / 2), box.top + down * (row + 0.5))
            if floor.has(at):
                art.place(mark, at.real, at.imag, scale=0.8, angle=(row * 70 + col * 130) * (prop in ("sand", "ice")))
    if prop == "water" and sheet.form in ("underground", "cave") and min(box.width, box.height) > 6:
        ledge = stamps.path_of([floor.outline])
        art.shape(ledge, stroke=BLACK, width=1.12)
        art.shape(ledge, stroke=sheet.inks.floor, width=1)
    return Box.around(box.middle + complex(box.width, box.height) / 4.5, 0.3, 0.3)


def _pool(sheet: Sheet, floor: Floor, art: Drawing, _: str) -> Box:
    """It takes the shape of its room, and leaves a way round."""
    box, middle = floor.box, floor.box.middle
    shares = [max(0.45, min(0.64, 1 - 3.4 / side)) for side in (box.width, box.height)]
    edge = [complex(*point) - middle for point in floor.outline]
    edge = [complex(at.real * shares[0], at.imag * shares[1]) for at in edge]
    is_built = sheet.form not in ("cave", "open") and sheet.style.walls != "hewn"
    edge = edge if is_built else eased(eased(edge))
    shore = line(middle + at for at in edge).close()
    if is_built:
        art.shape(shore, stroke=BLACK, width=0.5)
        art.shape(shore, stroke=WHITE, width=0.38)
    art.shape(shore, fill=sheet.inks.water, stroke=BLACK, width=0.06)
    for share in (0.76, 0.5, 0.24):
        ripple = line(middle + at * share for at in edge).close()
        art.shape(ripple, stroke=BLACK, width=0.035, dash=(1.1 * share, 0.35, 0.3, 0.4))
    water = Box.holding(middle + at for at in edge)
    floor.space.take(water.grown(-0.15))
    return water.grown(-0.3)


def _flight(sheet: Sheet, floor: Floor, art: Drawing, _: str) -> Box:
    """A room that is all steps."""
    box, treads = floor.box, Path()
    run, (short, long) = 1 if box.width > box.height else 1j, sorted((box.width, box.height))
    if long < short * 1.4:
        reach = short * 0.33
        art.place(
            stamps.symbol("spiral", sheet.inks, scale=reach / 0.8), box.middle.real, box.middle.imag, scale=reach / 0.8
        )
        sheet.take(flight := Box.around(box.middle, 1.7 * reach, 1.7 * reach), floor)
        return flight
    steps, reach = int(long * 0.75), 1.1 if short > 3.6 else short
    line(
        [box.middle + run * complex(x * steps * 0.36, y * reach) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))],
        treads,
    )
    treads.close()
    for step in range(1 - steps, steps):
        line([box.middle + run * complex(step * 0.36, side) for side in (-reach, reach)], treads)
    art.shape(treads, fill=sheet.inks.floor, stroke=BLACK, width=0.05)
    flight = Box.holding(box.middle + run * complex(steps * 0.36, min(reach, short / 2)) * side for side in (1, -1))
    sheet.take(flight.grown(-0.05), floor)
    return flight


def _channel(sheet: Sheet, art: Drawing, middle: complex, run: complex, length: float, prop: str) -> None:
    steps, is_chasm = range(-int(length) - 1, int(length) + 2), prop == "chasm"

    def bank(out: float) -> list[complex]:
        sways = (0.2 * sin(step * 2.3 + 5 * out) if is_chasm else 0.2 * sin(step * 0.7) for step in steps)
        return [middle + run * complex(step / 2, out + sway) for step, sway in zip(steps, sways, strict=True)]

    reach, ink = (0.8, sheet.inks.depth) if is_chasm else (0.5, sheet.inks.water)
    art.shape(line(bank(reach) + bank(-reach)[::-1]).close(), fill=ink, stroke=BLACK, width=0.07)
    if not is_chasm:
        art.shape(line(bank(-0.15), line(bank(0.18))), stroke=BLACK, width=0.035, dash=(0.7, 0.5, 0.3, 0.6))


def _planks(sheet: Sheet, art: Drawing, middle: complex, run: complex, length: float) -> None:
    corners = [middle + run * complex(x * length, y) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    path = line(corners).close()
    for plank in range(1, int(length * 3)):
        line([corner + run * plank / 3 for corner in (corners[0], corners[3])], path)
    art.shape(path, fill=sheet.inks.timber, stroke=BLACK, width=stamps.FINE)


def draw_line(art: Drawing, route: list[complex], prop: str) -> None:
    """Rails, a chain, a curtain or the like, along a route."""
    points, path = [(at.real, at.imag) for at in route], Path()
    places = [(complex(x, y), complex(east, south)) for x, y, east, south in along(points, 0.4)]
    if prop == "chains":
        art.shape(line(route), stroke=BLACK, width=0.3, dash=(0.2, 0.44))
        art.shape(line(route), stroke=WHITE, width=0.17, dash=(0.2, 0.44))
        art.shape(line(route), stroke=BLACK, width=0.09, dash=(0.001, 0.27, 0.3, 0.069))
    elif prop == "cord":
        art.shape(line(route), stroke=BLACK, width=0.07, dash=(0.3, 0.16))
    elif prop == "curtain":
        art.shape(
            line(at + out * 0.16 * (-1) ** step for step, (at, out) in enumerate(places)), stroke=BLACK, width=0.08
        )
    elif prop == "gate":
        art.shape(line(route), stroke=BLACK, width=0.05)
        art.shape(line(route), stroke=BLACK, width=0.23, dash=(0.001, 0.4))
    elif prop == "tracks":
        for step, (at, out) in enumerate(places):
            line([at + out * complex(0.13 * (-1) ** step, toe) for toe in (0, 0.14)], path)
        art.shape(path, stroke=BLACK, width=0.11)
    elif prop == "beams":
        for shift in (-1, 0, 1):
            line([route[0] + places[0][1] * shift * 0.3, route[-1] + places[0][1] * shift * 1.9], path)
        art.shape(path, stroke=BLACK, width=0.05, dash=(0.5, 0.15, 0.01, 0.15))
    else:
        for rail in sides_of(points, 0.2):
            path.polyline(rail)
        for at, out in places:
            line([at - out * 0.33, at + out * 0.33], path)
        art.shape(path, stroke=BLACK, width=0.045)
