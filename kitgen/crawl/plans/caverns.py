"""The outlines of natural chambers. Each is pinched in its own way, and throws out alcoves where there is rock."""

from cmath import phase, rect
from math import copysign, cos, exp, pi, remainder, sin, tau

from kitgen.crawl.plans.outlines import Polygon
from kitgen.crawl.plans.sheet import Sheet, box_of
from kitgen.dice.stream import Stream
from kitgen.draw.space import Box

PINCHES = (
    ((0, 0.6, 0.42),),  # A kidney.
    ((0, 0.45, 0.3), (pi, 0.4, 0.3)),  # Two lobes.
    ((0, 0.36, 0.75), (pi, 0.36, 0.75)),  # A slanting rift.
    ((0, 0.4, 0.22), (2.1, 0.35, 0.25), (4.2, 0.4, 0.2)),  # A clover leaf.
    ((-0.8, 0.35, 0.55), (0.8, 0.35, 0.55)),  # A pear.
)
"""The bearing, depth and spread of each place where the wall comes in."""
BEARINGS = 12


def cavern(sheet: Sheet, room: int, doors: list[complex], stream: Stream) -> Polygon:
    box = box_of(sheet.boxes[room])
    middle, half = box.middle, complex(box.width, box.height) / 2
    ways = [phase(complex((door - middle).real / half.real, (door - middle).imag / half.imag)) for door in doors]

    def from_doors(angle: float) -> float:
        return min([abs(remainder(angle - way, tau)) for way in ways] or [pi])

    def rim(angle: float) -> complex:
        east, south = (copysign(abs(part) ** 0.7, part) for part in (cos(angle), sin(angle)))
        return complex(east * half.real, south * half.imag)

    pinches = PINCHES[(room + len(sheet.passages)) % len(PINCHES)]
    bearings = stream.shuffled(tau * step / BEARINGS for step in range(BEARINGS))
    turn = max(bearings, key=lambda turn: min(1, *(from_doors(turn + at) for at, _, _ in pinches)))
    boldness = min(1, min(box.width, box.height) / 6.5) * (0.75 if sheet.rooms[room].role == "heart" else 1)
    swells = [(turn + at, -depth * boldness, spread) for at, depth, spread in pinches]
    for angle in bearings:
        if len(swells) < len(pinches) + 3 and from_doors(angle) > 0.6:
            is_apart = all(abs(remainder(angle - other, tau)) > 0.7 for other, _, _ in swells)
            if is_apart and (reach := _burrow(sheet, room, middle + rim(angle), rim(angle) / abs(rim(angle)))):
                swells.append((angle, reach / abs(rim(angle)), stream.uniform(0.8, 1.3) / abs(rim(angle))))

    steps, drift, points = int(3.3 * (box.width + box.height)), stream.uniform(0, tau), []
    for angle in (tau * step / steps for step in range(steps)):
        swell = sum([depth * exp(-((remainder(angle - at, tau) / spread) ** 2)) for at, depth, spread in swells])
        swell *= min(1, from_doors(angle) / 0.5)
        at = middle + rim(angle) * (1 + swell) + rect(0.16 * sin(9 * angle + drift) + stream.uniform(-0.1, 0.1), angle)
        points.append((at.real, at.imag))
    return points


def _burrow(sheet: Sheet, room: int, wall: complex, out: complex) -> float:
    """How far an alcove may go from there, and still leave rock between it and all else."""
    others = [box_of(box).grown(1.2) for number, box in sheet.boxes.items() if number != room]
    for reach in (2.6, 1.8, 1.1):
        tip = wall + out * reach
        is_clear = sheet.outside.is_free(spot := Box.around(tip + out * 0.5, 1.9, 1.9))
        if is_clear and sheet.extent.grown(0.3).has(tip) and not any(other.has(tip) for other in others):
            sheet.outside.take(spot)
            return reach
    return 0
