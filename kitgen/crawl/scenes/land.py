"""The country round a subject: the skyline, the middle distance and the ground."""

from typing import NamedTuple

from kitgen.crawl.scenes.figures import figure, sheep, ship
from kitgen.crawl.scenes.geometry import P, Points, box, mix, noise, shape, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import bush, copse, fern, foliage, plant, reeds, tree, tuft
from kitgen.crawl.scenes.rocks import crag, dune, hill, mesa, mountain, stone
from kitgen.crawl.scenes.sky import wash
from kitgen.crawl.scenes.water import blob, ice, reflection, winding
from kitgen.draw.drawing import WHITE

Stretch = tuple[float, float]
"""From one distance across the picture to another."""


class Country(NamedTuple):
    terrain: str
    width: float
    height: float
    horizon: float


def _within(p: Nib, art: Nib, at: complex, scale: float, stretch: float, width: float) -> None:
    """Stamp it, moved sideways if need be to stay in the picture."""
    stretch = min(stretch, (width - 12) / (art.right - art.left) / scale)
    x = min(max(at.real, 5 - art.left * scale * stretch), width - 5 - art.right * scale * stretch)
    p.put(art, P(x, at.imag), scale, stretch)


def skyline(p: Nib, country: Country, start: float, end: float, subject: Stretch) -> None:
    """What stands on the horizon from `start` to `end`. It dips behind the subject, to leave that against the sky."""
    terrain, width, _, horizon = country
    full, count = min(1.35, horizon / 66), max(2, int((end - start) / 56))
    places = p.dice.shuffled(start + (end - start) * (i + p.u(0.2, 0.8)) / count for i in range(count))
    for rank, x in enumerate(places):
        at, back = P(x, horizon + 0.5), rank < count / 2
        size = full * (0.55 if subject[0] + 16 < x < subject[1] - 16 else 1)
        if terrain == "mountains":
            high = (1.25 - rank / count * 0.55 - abs(x / width - 0.5) * 0.6) * p.u(0.88, 1.02)
            _within(p, mountain(p), at, size * high, p.u(0.85, 1.1) / min(1, size) ** 0.4, width)
        elif terrain == "tundra" and back:
            _within(p, mountain(p), at, size * p.u(0.35, 0.6), 1.6, width)
        elif terrain == "desert":
            _within(p, mesa(p) if rank < 2 else dune(p), at, size**0.7 * p.u(0.6, 1), 1, width)
        elif terrain == "jungle" and back:
            _within(p, hill(p), at, size * p.u(0.9, 1.5), 0.7 / size, width)
        elif terrain == "hills" or (terrain == "forest" and back):
            _within(p, hill(p), at, size**0.7 * p.u(0.7, 1.4), p.u(0.8, 1.2), width)
        elif terrain == "water":
            if subject[0] - 20 < x < subject[1] + 20:
                continue
            if back:
                crag(p, P(min(max(x, 50), width - 50), horizon), p.u(8, 18), p.u(5, 15) * size, 1, 3)
            elif rank == count - 1 and p.dice.chance(25):
                p.put(ship(p), P(min(max(x, 40), width - 40), horizon + 2), 0.4)
        elif rank == 0:
            _within(p, hill(p), at, size * 0.45, 2.4, width)
        elif terrain != "tundra":
            _within(p, copse(p, terrain), at, p.u(0.45, 0.7), 1.2, width)
    for x in taper(start + 20, end - 20, count * 2) if terrain in ("forest", "jungle") else ():
        _within(p, copse(p, terrain), P(x, horizon + p.u(0, 2)), p.u(0.6, 0.9), 1, width)


@motif(6)
def drift(p: Nib, terrain: str) -> None:
    """A patch of whatever covers the ground, 30 wide."""
    if p.palette.snow or terrain == "desert":
        for y in range(p.pick(1, 2, 3)):
            shift = p.shake() * 6
            p.line([P(x + shift, y * 1.5 + 1.3 * noise(p.phase + x * 0.1)) for x in taper(-13, 13, 8)], 0.42 - y * 0.06)
        if p.dice.chance(35):
            p.put(tuft(p), p.shake() * 8, 0.8)
        return
    if terrain == "swamp":
        reflection(p, 0, 24, 4)
    else:
        p.flick(-9, P(p.u(4, 16), p.shake() * 0.5), 0.45, -0.03)
    for _ in range(p.pick(2, 3, 4)):
        at = P(p.shake() * 10, p.shake() * 0.4)
        if terrain == "swamp":
            p.put(reeds(p), at, p.u(0.4, 0.7))
        elif terrain in ("mountains", "tundra") and p.dice.chance(35):
            stone(p, at, p.u(4, 7), p.u(2, 3.5), True)
        else:
            p.put(tuft(p), at, p.u(0.5, 1))


@motif(5)
def field(p: Nib) -> None:
    """Furrows and a hedge, 70 wide."""
    skew = p.shake() * 14
    a, b, c, d = P(-26 + skew, -9), P(26 + skew, -10), P(34, 1), P(-34, 0)
    p.fill([a, b, c, d], p.pick(p.palette.thatch, p.palette.sand, p.palette.turf))
    for t in taper(0, 1, 20):
        p.line([mix(a, b, t), mix(d, c, t)], 0.34, 0.12)
    for t in taper(0, 1, 12):
        if p.palette.bare:
            p.put(tuft(p), mix(a, b, t), 0.8)
        else:
            foliage(p, mix(a, b, t) - 1j, p.u(1.8, 3.4), 0.9)


@motif(4)
def _mere(p: Nib) -> None:
    rim = blob(p, 0, 28, 5)
    p.fill(rim, p.palette.water)
    p.hatch(rim, 0, 1.1, 0.36, lambda z: 0.6 - z.imag / 14, 9)
    for z in (rim[15], rim[17], rim[2], rim[27]):
        p.put(reeds(p), z + p.shake() * 3, p.u(0.35, 0.6))


def _landmark(p: Nib, country: Country, at: complex, size: float) -> None:
    """One piece of the middle distance."""
    terrain, width = country.terrain, country.width
    roll, wide = p.u(0, 1), None
    if terrain == "forest" or terrain == "jungle":
        if size < 0.9:
            wide = copse(p, terrain)
        for aside in (-20, 19, -9, 8, 0) if wide is None else ():
            tree(p, terrain, at + P(aside + p.shake() * 5, p.shake()), min(at.imag - 4, size * p.u(17, 29)))
    elif terrain == "desert":
        wide = dune(p) if roll < 0.7 else None
        size *= 0.75
    elif terrain == "swamp":
        wide = _mere(p) if roll < 0.6 else None
    elif terrain == "plains":
        wide, size = field(p) if roll < 0.45 else None, min(size, 1.2)
    elif roll < 0.5:
        wide, size = hill(p), size * (0.4 if terrain == "tundra" else 0.8)
    elif roll < 0.75 and terrain != "tundra":
        wide, size = copse(p, terrain), size * 0.8
    if wide:
        _within(p, wide, at, size, 1, width)
    elif terrain in ("desert", "tundra", "mountains"):
        crag(p, at, 8 * size, 8 * size, 1, 3)
    elif terrain not in ("forest", "jungle"):
        tree(p, terrain, at, size * p.u(14, 22))
        bush(p, at + 8 * size, 3 * size)


@motif(3)
def _cloud_shadows(p: Nib, deep: int) -> None:
    """340 wide."""

    def tone(z: complex) -> float:
        rim = (z.real / 174) ** 6 + (z.imag / deep) ** 4 * 0.4
        return 0.5 * noise(p.phase + z.imag * 0.25 + noise(p.phase + z.real * 0.014) * 1.2) + 0.08 - rim * 0.6

    p.hatch(box(-170, 340, deep), 0, 1.75, 0.34, tone, 32)


def ground(p: Nib, country: Country, top: float) -> None:
    """Level land, from the line `top` to the foot of the picture."""
    terrain, width, height, _ = country
    wash(p, P(width / 2, top), width / 2, height - top, p.palette.sand if terrain == "desert" else p.palette.turf)
    p.line([P(8, top), P(width - 8, top)], 0.4, 0.15)

    deep = max(1, round((height - top - 5) / 16)) * 16
    scale = (height - top - 5) / deep
    p.put(_cloud_shadows(p, deep), P(width / 2, top + 1), scale, (width - 8) / 340 / scale * p.pick(-1, 1))
    for near in taper(0.15, 1, max(6, int(width * (height - top) / 800))):
        margin = 24 + 22 * near**3
        p.put(drift(p, terrain), P(p.u(margin, width - margin), top + (height - 7 - top) * near), 0.45 + near * 0.65)


@motif(4)
def _shade(p: Nib) -> None:
    """200 wide and 16 deep."""

    def tone(z: complex) -> float:
        return 1.15 - (z.real / 96) ** 2 - (z.imag / 8.5) ** 2 + 0.4 * noise(p.phase + z.imag * 0.5 + z.real * 0.03)

    p.hatch(box(-100 - 8j, 200, 16), 0, 1.15, 0.4 if p.palette.washed else 0.55, tone, 15)


def cast_shadow(p: Nib, country: Country, level: float, subject: Stretch) -> None:
    """A pool of shade, which seats a subject on the ground."""
    left, right = subject[0] + 4, min(subject[1] + 34, country.width - 6)
    deep = min(1, (level - country.horizon) / 8, (country.height - 3 - level) / 8)
    p.put(_shade(p), P((left + right) / 2, level), deep, (right - left) / 200 / deep)


def middle_distance(p: Nib, country: Country, top: float, bottom: float, clear: list[Stretch]) -> None:
    """Woods, fields and hills between two levels, growing as they come nearer, and out of the `clear` stretches."""
    y, crowd = top + 4, 62 if country.terrain in ("forest", "jungle") else 130
    while y < bottom:
        size = min(1.7, 0.55 + (y - country.horizon) / 55)
        count = max(2, int(country.width / crowd / size**0.7))
        for i in range(count):
            x = 34 + (country.width - 68) * (i + p.u(0.1, 0.9)) / count
            if not any(start - 26 * size < x < end + 26 * size for start, end in clear):
                _landmark(p, country, P(x, y + p.shake() * 2), size)
        y += 10 * size


def eaves_of_a_wood(p: Nib, country: Country, wood: Stretch, foot: float, top: float) -> None:
    """Trees that carry it on to each side, in a picture that it does not fill."""
    for start, end in ((wood[0] + 4, 24), (wood[1] - 4, country.width - 24)):
        count = int((end - start) * (1 if end > 24 else -1) / 15)
        for t in taper(1, 0, count) if count > 1 else ():
            at = P(start + (end - start) * t, foot - p.u(1, 9))
            plant(p, "fir", at, (at.imag - top) * (0.95 - 0.3 * t) * p.u(0.85, 1))


def shore(p: Nib, country: Country, level: float) -> None:
    """Water from the horizon to a beach, which curves towards us on the left."""
    _, width, height, horizon = country
    reach = min(height - 12, level + (height - level) * 0.45)
    beach = [
        P(x, level + (reach - level) * max(0, 1 - x / width * 2) ** 1.5 + 2 * noise(p.phase + x * 0.04))
        for x in taper(10, width - 10, 50)
    ]
    sea = [P(width - 10, horizon), P(10, horizon), *beach]
    p.fill([P(width * 0.94, horizon), P(width * 0.06, horizon), *beach[3:-3]], p.palette.water)
    p.line(sea[:2], 0.7, 0.01)
    p.hatch(
        sea, 0, 1.25, 0.34, lambda z: 0.5 + 0.35 * noise(z.real * 0.03 + z.imag) - (2 * z.real / width - 1) ** 8, 14
    )
    if level - horizon > 6 and p.dice.chance(25):
        p.put(ship(p), P(width * 0.24, horizon + 3), 0.32)
    for back, weight in ((2.2, 0.35), (0, 0.75)):
        surf = [z - P(0, back + 0.9 * (i % 2)) for i, z in enumerate(beach)]
        p.band(surf, [1.8] * len(surf), WHITE)
        p.line(surf, weight, 0.06)


def frozen_over(p: Nib, country: Country) -> None:
    """A lake of ice, with woods on its far shore."""
    _, width, height, horizon = country
    skyline(p, country, width * 0.08, width * 0.92, (0, 0))
    ice(p, width, horizon, height)
    for across in (0.16, 0.3, 0.74, 0.86):
        _within(p, copse(p, "tundra"), P(width * across, horizon - 1), p.u(0.7, 1), 1, width)


def road(p: Nib, start: complex, end: complex, far: float, near: float) -> Points:
    """Gives its middle line."""
    left, right = winding(p, start, end, far, near)
    p.fill(left + right[::-1], p.palette.sand)
    for share, weight, gaps in ((0, 0.6, 0.08), (1, 0.6, 0.08), (0.35, 0.3, 0.35), (0.68, 0.3, 0.35)):
        p.line([mix(a, b, share) for a, b in zip(left, right, strict=True)], weight, gaps)
    return [(a + b) / 2 for a, b in zip(left, right, strict=True)]


def wildlife(p: Nib, terrain: str, at: complex) -> None:
    if terrain in ("plains", "hills") and not p.palette.snow:
        for i in range(4):
            p.put(sheep(p), at + P(i * 9 + p.shake() * 3, p.shake() * 3), 0.9, p.pick(-1, 1))
    elif terrain == "swamp":
        p.put(figure(p, "heron"), at, 1.3, -1)
    elif terrain == "jungle":
        p.put(fern(p), at, 0.7)
    elif terrain == "desert":
        plant(p, "snag", at, 12)
    else:
        for offset in shape("0,0 13,-2"):
            p.put(figure(p, "deer"), at + offset, 0.9, p.pick(-1, 1))
