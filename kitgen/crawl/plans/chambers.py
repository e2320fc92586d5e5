"""Gives a room that is dug or cleared the outline that its name and its contents call for."""

from math import pi, sin

from kitgen.crawl.plans.caverns import cavern
from kitgen.crawl.plans.digging import Box as Squares
from kitgen.crawl.plans.outlines import Polygon, arc, centre, rectangle, roughened, shaped
from kitgen.crawl.plans.reading import build_of, features_of
from kitgen.crawl.plans.sheet import Floor, Sheet
from kitgen.dice.stream import Stream

IN_NICHES = ("statues", "niches")
ROUND_THINGS = ("wheel", "shaft", "well", "basin", "circle", "fountain", "pillar", "pool", "tree")
NICHE = 1.3
SHAPES = {"great": ("apse", "cross", "bevelled"), "long": ("plain", "plain", "apse"), "small": ("plain",)}


def chamber(sheet: Sheet, room: int, walls: str, doors: list[complex]) -> Floor:
    """`doors` are the middles of the squares where its ways come in."""
    box, stream = sheet.boxes[room], sheet.stream.fork("chamber", room)
    build, chief = build_of(sheet.rooms[room]), next(iter(features_of(sheet.rooms[room])), None)
    if build == "narrow" and sheet.form != "open":
        return Floor(_squeeze(box, doors, walls in ("natural", "hewn"), stream))
    is_round = build == "round" or (build != "long" and chief is not None and chief.prop in ROUND_THINGS)
    if sheet.form == "cave" and build != "round":
        return Floor(cavern(sheet, room, doors, stream))
    if walls == "natural":
        return Floor(
            roughened(shaped("round", box, stream), 0.13, stream) if build == "round" else shaped(walls, box, stream)
        )
    if walls == "hewn":
        return Floor(roughened(shaped("round" if is_round else "hewn", box, stream), 0.09, stream))
    if chief and chief.prop in IN_NICHES and chief.many > 2 and (floor := _with_niches(box, doors, chief.many)):
        return floor
    shape = "round" if is_round else stream.pick(SHAPES.get(build, (*sheet.style.shapes, "ell")))
    return Floor(_ell(box, doors) if shape == "ell" else shaped(shape, box, stream))


def _squeeze(box: Squares, doors: list[complex], is_rough: bool, stream: Stream) -> Polygon:
    """Hardly wider than a corridor, from end to end of its box. A rough one is pinched."""
    x, y, width, height = box
    run, length = (1 + 0j, width) if width >= height else (1j, height)
    middle = complex(x + width // 2 + 0.5, y + height // 2 + 0.5)
    start = complex(x, middle.imag) if run.real else complex(middle.real, y)
    ways = [(door - start) / run for door in doors]
    first, last = (next((way.imag for way in ways if abs(way.real - end) < 0.6), 0) for end in (0, length))
    left, right = [], []
    for step in range(2 * length + 1):
        share = step / 2 / length
        bulge = sin(pi * share)
        aside = first + (last - first) * share + is_rough * 0.45 * bulge * sin(step * 0.55)
        pinch = 0.42 * sin(pi * min(1, max(0, share * 1.7 - 0.55))) + 0.3 * (step in (0, 2 * length))
        reach = 0.85 - is_rough * (pinch + stream.uniform(-0.08, 0.08))
        left.append(start + run * complex(step / 2, aside - reach))
        right.append(start + run * complex(step / 2, aside + reach))
    return [(at.real, at.imag) for at in left + right[::-1]]


def _ell(box: Squares, doors: list[complex]) -> Polygon:
    """With a corner left in the rock, if there is one that no way comes near."""
    corners, (_, _, width, height) = [complex(*corner) for corner in rectangle(*box)], box
    cut = min(width, height) // 3
    for number, corner in enumerate(corners if cut > 1 else ()):
        if all(abs(door - corner) > cut + 1.2 for door in doors):
            back, on = ((way := corners[(number + turn) % 4] - corner) / abs(way) * cut for turn in (-1, 1))
            corners[number : number + 1] = corner + back, corner + back + on, corner + on
            break
    return [(at.real, at.imag) for at in corners]


def _with_niches(box: Squares, doors: list[complex], wanted: int) -> Floor | None:
    """One long wall is scalloped, if its doors leave room."""
    middle, (_, _, width, height) = complex(*centre(box)), box
    long, short = max(width, height), min(width, height)
    slots = int((long - 0.6) / NICHE)
    for run in (1 + 0j, -1 + 0j) if width >= height else (1j, -1j):
        wall, ways = 1 - short / 2, [(door - middle) / run for door in doors]
        places = [complex((place - (slots - 1) / 2) * NICHE, wall - 0.3) for place in range(slots)]
        places = [at for at in places if not any(way.imag < wall and abs(way.real - at.real) < 1.3 for way in ways)]
        if short > 3 and len(places) >= min(wanted, 5):
            places = sorted(sorted(places, key=abs)[:wanted], key=lambda at: at.real)
            points = [complex(-long / 2, wall)]
            for at in places:
                bay = [complex(*point) for point in arc(at.real, at.imag, 0.56, pi, pi)]
                points += [bay[0] + 0.3j, *bay, bay[-1] + 0.3j]
            points += [complex(long / 2, wall), complex(long, short) / 2, complex(-long, short) / 2]
            floor = Floor([((at := middle + run * point).real, at.imag) for point in points])
            floor.niches = [middle + run * at for at in places]
            return floor
    return None
