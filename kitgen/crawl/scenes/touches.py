"""What a story adds to a subject: things on the ground round it, and things in the air."""

from cmath import rect
from itertools import pairwise
from math import sin

from kitgen.crawl.scenes.details import Detail
from kitgen.crawl.scenes.displays import post, timber
from kitgen.crawl.scenes.figures import flock
from kitgen.crawl.scenes.fittings import fit, ring
from kitgen.crawl.scenes.geometry import P, Points, arc, bounds, divide, mix, smooth, taper
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.plants import bush, fern, tree
from kitgen.crawl.scenes.props import banner, headstone, ribcage, skull, tent
from kitgen.crawl.scenes.rocks import cliff, crag, rubble, stone
from kitgen.crawl.scenes.sky import cloud
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import mist, plume, smoke, snowfall
from kitgen.crawl.scenes.water import blob, reflection
from kitgen.draw.drawing import WHITE

ON_LAND = frozenset({"tents", "graves", "bones", "overgrown", "crag"})
"""Touches that need an island even beside something that floats."""
CRAG_HEIGHT, FLOOD_LEVEL, LEAST_ISLAND = 27, -5, 48


def _island(p: Stage, middle: float, half: float, front: float) -> None:
    rim = p.rough(blob(p, P(middle, front / 2 - 4), half * 1.04, front / 2 + 7), 1.4, 99)
    for z in rim[2:15:3]:
        reflection(p, z + 1j, 40, 5)
    p.fill(rim, p.earth)
    p.line(rim + rim[:1], 0.8, 0.05)
    for z in divide(rim[:17], 13):
        if p.shake() > -0.2:
            stone(p, z + 2j, p.u(8, 17), p.u(3, 8), p.shake() > -0.3)


def _raft(p: Stage, middle: float, half: float) -> None:
    """Logs that lie across the picture, the farthest first, lashed near each end."""
    half = max(half + 5, 36)
    _waterline(p, middle, half * 1.3, 11)
    for level in taper(-12, 9, 6):
        skew, reach = middle - level * 0.5, half + p.shake() * 3
        timber(p, P(skew - reach, level), P(skew + reach, level + p.shake() * 0.4), 4.4)
        p.solid(arc(P(skew - reach, level), 1.7, 2.3, steps=10), p.palette.plaster, 0.6)
        for side in (-1, 1):
            p.dash(P(skew + side * half * 0.84 + 1, level - 2.6), P(skew + side * half * 0.84 - 1, level + 2.6), 1.5)


def bank(p: Stage, left: float, right: float) -> None:
    """Dry ground for things that stand near us, with water behind."""
    rim = p.rough(blob(p, P((left + right) / 2, -3), (right - left) / 2 + 6, 7), 0.8, 99)
    p.fill(rim, p.earth, 0.8)
    p.line(rim + rim[:1], 0.9, 0.04)


def _waterline(p: Stage, middle: float, half: float, level: float) -> None:
    for x in taper(middle - half * 0.62, middle + half * 0.62, 5):
        reflection(p, P(x, level - 0.5), half * 0.36, p.u(7, 14))
    p.reach([1j * (level + 11)])


def _outcrop(p: Stage, middle: float, half: float) -> None:
    """Rock in front of a raised subject, which falls away in steps to each side."""
    shoulders = ((-1.16, 0.8), (-1.02, 0.45), (-0.9, 0.2), (-0.4, 0.16), (0.3, 0.24), (0.88, 0.16), (1.1, 0.7))
    cliff(p, [P(middle + half * x, CRAG_HEIGHT * (drop - 1) + p.shake() * 2) for x, drop in shoulders], 4, 0.15)
    for x in (-0.85, 0.9, p.shake() * 0.4):
        crag(p, P(middle + half * x, 6), 17, p.u(13, 23), 1, 3)


def _seat(p: Stage, middle: float, half: float) -> None:
    """Scrub and stones break the line where a subject meets the ground."""
    for x in (-0.84, -0.58, 0.6, 0.86):
        at = P(middle + half * x + p.shake() * 5, p.u(3, 6))
        if p.shake() > 0 and p.terrain not in ("desert", "tundra"):
            bush(p, at, p.u(2.6, 4.4))
        else:
            stone(p, at, p.u(4, 8), p.u(2.4, 4), True)


def _litter(p: Stage, asked: frozenset[str], middle: float, half: float, front: float) -> None:
    if "overgrown" in asked:
        for x in (-0.8, -0.5, 0.45, 0.8):
            at = P(middle + half * x + p.shake() * 8, front * p.u(0.3, 0.8))
            if p.terrain == "jungle":
                p.put(fern(p), at, 0.7)
            bush(p, at + 6, p.u(4, 7))
        tree(p, p.terrain, P(middle + half * 0.7, front * 0.6), 34)
    if "ruined" in asked:
        rubble(p, P(middle, front * 0.5), half * 0.6)
    for x in (0.98, -0.92, 0.66) if "tents" in asked else ():
        p.put(tent(p), P(middle + half * x, front + 12 - abs(x) * 11), 0.66)
    for x in taper(0.15, 0.85, 6) if "graves" in asked else ():
        p.put(headstone(p), P(middle + half * x * 1.15, front + p.u(0, 6)), p.u(0.8, 1.1))
    if "bones" in asked:
        p.put(ribcage(p), P(middle + half * 0.62, front + 6), 0.9)
        p.put(skull(p), P(middle + half * 0.62 - 32, front + 6), 0.8)


def _scaffolding(p: Stage, faces: list[Points]) -> None:
    corner, size = bounds([z for face in faces for z in face] or [-30 - 50j, 30 + 0j])
    left, right, top = corner.real - 7, corner.real + size.real + 7, corner.imag * 0.9
    for x in taper(left, right, 2 + int(size.real / 40)):
        timber(p, P(x, 4), P(x + p.shake(), top - 6), 1.2)
    for y in taper(-14, top, max(2, int(-top / 17))):
        timber(p, P(left - 6, y), P(right + 6, y + p.shake()), 1.3)
    p.line([P(left, 2), P(min(right, left + 40), top)], 0.9)


def _tethers(p: Stage, door: complex, left: float, single: bool) -> None:
    """From pegs, in at the door."""
    fan = [P(door.real + x, p.u(8, 13)) for x in taper(-124, 124, 14) if abs(x) > 20]
    for peg in [P(left + 9, 6)] if single else fan:
        line = smooth([peg - 11j, mix(peg, door, 0.5) - p.u(4, 12) * 1j, door - 1j * p.u(8, 12 if single else 34)])
        p.pole(line, 4.4 if single else 1.7, 3 if single else 1, WHITE)
        p.pole(line, 2.4 if single else 0.7, 1.4 if single else 0.4)
        post(p, peg, peg + P(p.shake() * 2, -13), 2)


def _beam(p: Stage, foot: complex, half: int) -> None:
    for t in taper(-1, 1, half * 3 // 4):
        ray = [foot + P(half * t, -0.3 * half * t * t), P(foot.real + 1.5 * half * t, -84)]
        p.pole(ray, 3 - 2.4 * t**4, 5 - 3 * t**4, p.palette.glow)
        if abs(t) > 0.4:
            p.line([z + t for z in ray], 0.4, 0.15)


def _steam(p: Stage, middle: float) -> None:
    """A column that spreads overhead."""
    stem = smooth([P(middle, -6), P(middle + 5, -26), P(middle - 3, -44), P(middle, -60)])
    p.pole(stem, 14, 24)
    p.pole(stem, 12.4, 22.4, WHITE)
    for aside in (-4, 1, 5):
        p.line([z + aside for z in stem], 0.4, 0.15)
    for aside, level in ((-26, -50), (28, -52), (0, -56)):
        p.put(cloud(p), P(middle + aside, level), 0.62)


def _swarm(p: Stage, source: complex) -> None:
    """Birds that pour out like smoke."""
    for t in taper(0, 1, 15):
        at = source + P(16 + 96 * t, 16 * sin(t * 5) - 4 * t) + p.shake() * (3 + 16 * t) * 1j
        p.put(flock(p), P(at.real, max(at.imag, -76)), 0.55 + 0.75 * t, p.pick(-1, 1))


def _fumes(p: Stage, middle: float, half: float) -> None:
    """From cracks in the ground."""
    for t in taper(-1.25, 1.25, 6):
        vent = P(middle + half * t, p.u(0, 8))
        p.band(p.rough([vent - 12, vent + 12 + p.shake() * 3j], 1.2, 5), [0.2, 1.4, 2.6, 2, 1, 0.2])
        p.put(smoke(p, 56), vent, p.u(0.5, 0.9) * min(1, 0.4 + abs(t)))


def _floss(p: Stage, peaks: Points, middle: float, half: float) -> None:
    """Silk, which hangs in swags from every high point."""
    tops = [P(middle - half - 16, 4), *sorted([*peaks, P(middle, p.top + 8)], key=lambda z: z.real)]
    for a, b in pairwise([*tops, P(middle + half + 16, 4)]):
        for sag in taper(2, 30, 6):
            swag = smooth([a, (a + b) / 2 + 1j * sag, b])
            p.pole(swag, 2.2, 2.2, WHITE)
            p.line(swag, 0.45)
        for aside in (-22, -8, 10, 24):
            p.line(smooth([b, P(b.real + aside * 0.3, b.imag * 0.3), P(b.real + aside * 0.7, 5)]), 0.35)


def dressed(subject: Stage, asked: frozenset[str], fittings: list[Detail], islanded: bool) -> Stage:
    """The subject on its crag or island, with whatever stands about it."""
    p = Stage(subject.palette, subject.setting, "touches", subject.dice.below(1 << 30))
    middle, half = (subject.left + subject.right) / 2, (subject.right - subject.left) / 2
    front = min(14, max(6, subject.bottom))
    lift, size = (-1j * CRAG_HEIGHT, 0.78) if "crag" in asked else (0j, 1.0)
    if "raft" in asked:
        _raft(p, middle, half)
    elif islanded:
        _island(p, middle, max(half, LEAST_ISLAND), front)
    if "smoke" in asked:
        rise = min(-subject.top * 0.42, 28) * size
        p.put(plume(p), lift + P(middle + min(half * 0.15, 8), -rise), size)
    for detail in fittings:
        if detail.placing == "in a ring":
            ring(p, detail, middle, half, behind=True)
    if "leaning" in asked:
        upright, subject = subject, Stage(subject.palette, subject.setting, "leaning")
        turn = rect(1, 0.3 if half < 50 else 0.12)
        subject.tip(upright, 0, turn)
        if half < 50 and "flooded" not in asked:
            crag(subject, 6j, half * 0.7, 15, 1, 4)
        subject.faces, subject.peaks = (
            [[z * turn for z in face] for face in upright.faces],
            [z * turn for z in upright.peaks],
        )
        subject.top = max(subject.top, upright.top - 4)
    if lift:
        p.fill(blob(p, lift + P(middle * size, 4), half * size * 0.8, 5), p.earth)
    flooded = "flooded" in asked and not islanded
    if flooded and not lift:
        p.sink(subject, FLOOD_LEVEL)
    else:
        p.put(subject, lift, size)
    if lift:
        _outcrop(p, middle * size, half * size * 0.92)
    else:
        p.door = subject.door
    if flooded:
        _waterline(p, middle * size, half * size, 7 if lift else FLOOD_LEVEL)
    else:
        if subject.faces and subject.door is not None and not islanded:
            _seat(p, middle, half)
        _litter(p, asked, middle, half, front)
    if "banners" in asked:
        for peak in sorted(subject.peaks, key=lambda z: z.imag)[:3]:
            p.put(banner(p), peak * size + lift, 0.85)
        for x in () if lift or flooded or len(subject.peaks) > 2 else (-0.6, 0.55):
            p.pole([foot := P(middle + half * x, front), foot - 16j], 1.1, 0.9)
            p.put(banner(p), foot - 14j, 1.2)
    p.faces = [[z * size + lift for z in face] for face in subject.faces]
    p.peaks = [z * size + lift for z in subject.peaks]
    for detail in fittings:
        fit(p, detail, middle, half)
    if asked & {"rope", "strings"}:
        _tethers(p, subject.door or -4j, middle - half, "rope" in asked)
    if "scaffolding" in asked:
        _scaffolding(p, p.faces)
    if "beam" in asked:
        _beam(p, P(middle, subject.top * 0.7), 9) if p.faces else _beam(p, middle - 4j, 20)
    if "steam" in asked:
        _steam(p, middle)
    if "swarm" in asked:
        _swarm(p, P(middle, subject.top * 0.66))
    if "fumes" in asked:
        _fumes(p, middle, min(half, 96))
    if "floss" in asked:
        _floss(p, p.peaks, middle, half)
    p.person, p.horizon = subject.person * size, subject.horizon
    return p


def fog(p: Nib, width: float, level: float) -> None:
    for across in (0.32, 0.7):
        p.put(mist(p), P(width * across, level + p.shake() * 3), 0.9, width / 330)


def air(p: Nib, asked: frozenset[str], country: Country, foot: complex, top: float) -> None:
    """Mist, birds and snow, over a subject that reaches up to the level `top`."""
    _, width, height, _ = country
    if "mist" in asked:
        fog(p, width, foot.imag + 3)
    if "birds" in asked:
        for aside, down in ((-46, 12), (42, 6), (-16, 0), (-76, 24), (62, 26), (-38, 34)):
            x = min(max(foot.real + aside, 42), width - 42)
            p.put(flock(p), P(x, max(16, top + down)), p.u(1.15, 1.6), p.pick(-1, 1))
    if "snow" in asked:
        for x in taper(44, width - 44, int(width / 52)):
            for y in taper(34, height - 36, max(2, int(height / 52))):
                p.put(snowfall(p), P(x, y), 1, p.pick(-1, 1))
