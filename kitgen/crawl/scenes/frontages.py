"""Houses as they are seen from their own street, where a door is 15 high. Their sides run away to the right."""

from math import pi

from kitgen.crawl.scenes.geometry import P, Points, arc, box, mix, noise, opening, shape, smooth, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.rocks import shadow
from kitgen.draw.drawing import BLACK, WHITE

BUILDS = ("timbered", "stone", "shop", "low")


def casement(p: Nib, sill: complex, width: float, height: float, lit: bool) -> None:
    p.fill(box(sill - width / 2, width, -height), p.palette.glow if lit else BLACK, edge=0.7)
    bar = BLACK if lit else WHITE
    p.pole([sill, sill - 1j * height], 0.5, 0.5, bar)
    p.pole([sill + P(side * width / 2, -height * 0.55) for side in (-1, 1)], 0.4, 0.4, bar)
    p.dash(sill + P(-width / 2 - 1.5, 0.9), sill + P(width / 2 + 1.5, 0.9), 0.8)


def _plank_door(p: Nib, sill: complex, width: float, height: float) -> None:
    p.fill(opening(sill, width + 2.4, height + 1.2, 0.6))
    p.solid(leaf := opening(sill - width * 0.2, width * 0.55, height - 0.6, 0.6), p.palette.wood, 0.5)
    p.hatch(leaf, pi / 2, 1.7, 0.4, stroke=30)


def _awning(p: Nib, left: complex, width: float) -> None:
    """Striped, from its top left corner."""
    tops, hems = taper(0, width, 8), taper(-3, width + 1, 8)
    p.solid([left, left + width, left + P(width + 1, 6), left + P(-3, 6)], p.palette.plaster, 0.7, 0.6)
    for n in range(0, 7, 2):
        p.fill([left + tops[n], left + tops[n + 1], left + P(hems[n + 1], 7), left + P(hems[n], 7)])


def roofing(p: Nib, roof: Points, cover: str, fall: float) -> None:
    """`fall` is the angle at which water would run down it."""
    if p.palette.snow:
        p.solid(roof, WHITE, 0.9, 0.6)
    elif cover == "slate":
        p.fill(roof, halo=0.6)
        p.hatch(roof, 0.2 * (fall < 1), 2.6, 0.4, None, 5, p.palette.shade)
    elif cover == "tile":
        p.solid(roof, p.palette.tile, 1, 0.6)
        p.hatch(roof, 0.2 * (fall < 1), 2.2, 0.5, None, 5)
    else:
        foot = max(z.imag for z in roof)
        p.solid(roof, p.palette.thatch, 1.1, 0.6)
        p.hatch(roof, fall, 1.2, 0.52, lambda z: 0.95 + (z.imag - foot) / 44 + 0.4 * noise(z.real * 0.13), 7)


def _side(p: Nib, x: float, depth: float, eaves: float, floors: int) -> None:
    """Darkest under the eaves."""
    side = [P(x, 0), P(x, eaves), P(x + depth, eaves * 0.9), P(x + depth, -depth / 4)]
    p.solid(side, p.palette.shade, 0.8, 0.8)
    p.hatch(side, pi / 2, 1.5, 0.45, lambda z: 0.25 + 0.6 * z.imag / eaves, 14)
    p.flick(side[1] + 3j, side[2] + 2j, 3)
    for floor in range(floors):
        p.fill(shape("0,0 0,-7 3,-7.2 3,-.6", P(x + depth * 0.45, -9 - floor * 15)), halo=0.6)


def _framing(p: Nib, sill: complex, half: float, posts: tuple[float, ...]) -> None:
    p.pole([sill - half, sill + half], 2.2, 2.2)
    for x in posts:
        p.pole([sill + x * half, sill + x * half - 16j], 1.1, 1.1)
    for x in (-1, 1):
        p.pole([sill + x * half - 5j, sill + x * half * 0.2], 0.8, 0.8)


def _beam_ends(p: Nib, half: float, eaves: float) -> None:
    for x in taper(-half, half, int(half / 2.5)):
        p.fill(arc(P(x, eaves + 2.5), 0.9, 0.9, steps=6))


@motif(1)
def frontage(p: Nib, urban: bool, terrain: str, lit: bool, build: str = "timbered") -> None:
    """Gable to the street, 44 wide and up to 76 high. The build is one of BUILDS."""
    floors = {"timbered": 2 + urban, "stone": 2, "shop": 2, "low": 1 + urban}[build]
    flat, eaves = terrain == "desert", -4 - floors * 16
    timbered, stepped = not flat and build in ("timbered", "shop"), urban and build == "stone"
    ridge = P(0 if stepped else p.shake() * 1.5, eaves - (0 if flat else p.u(21, 25)))
    shadow(p, 16, 50, 4)
    _side(p, 18, 20, eaves, floors)
    if not flat:
        p.fill(box(ridge + 11 + 8j, 4.5, -11), halo=0.5)
        cover = "slate" if build == "stone" or (urban and build == "shop") else "tile" if urban else "thatch"
        roofing(p, [ridge, ridge + 19 + 4j, P(42, eaves * 0.9 + 1), P(23, eaves + 2)], cover, 0.85)
    for floor in range(floors):
        half, sill = 18 + floor * 2 * timbered, -1j * (floor * 16 + 4 * bool(floor))
        storey = box(sill - half, half * 2, -16 if floor else -20)
        p.solid(storey, p.palette.stone if build == "stone" else p.palette.plaster, 1 if timbered else 0.7)
        if timbered and floor:
            _framing(p, sill, half, (-1, -0.2, 0.2, 1))
        else:
            courses(p, storey, 0.3 if build == "stone" else -0.15)
        for x in ((-10, 10) if timbered else (-9, 0, 9) if stepped else (-7, 8)) if floor else (9,):
            casement(p, sill + x - 6.5j, 6.5 if timbered else 4.6, 7, lit)
    _plank_door(p, -8, 8, 15)
    if build == "shop":
        p.fill(box(1 - 6j, 15, -9), p.palette.glow if lit else BLACK, edge=0.7)
        _awning(p, -19j, 17)
    if flat:
        _beam_ends(p, 15, eaves)
    elif stepped:
        steps = [P(x, eaves - rise * 6.5) for n, x in enumerate((18, 13, 8, 3)) for rise in (n, n + 1)]
        p.solid(gable := steps + [P(-z.real, z.imag) for z in reversed(steps)], p.palette.stone, 1, 0.5)
        courses(p, gable, 0.1)
        p.fill(opening(P(0, eaves - 5), 5, 9))
    else:
        p.solid([P(-half, eaves), ridge, P(half, eaves)], p.palette.plaster, 1)
        if timbered:
            for t in (-0.5, 0, 0.5):
                p.pole([P(t * half, eaves), mix(ridge, P(t * 2 * half, eaves), abs(t))], 1.1, 1.1)
            p.pole([mix(ridge, P(x, eaves), 0.5) for x in (-half, half)], 1.1, 1.1)
        else:
            p.fill(opening(P(0, eaves - 4), 4, 7))
        p.pole([P(-half - 3, eaves + 2), ridge, P(half + 3, eaves + 2)], 2.2, 2.6)


@motif(1)
def long_house(p: Nib, urban: bool, terrain: str, lit: bool) -> None:
    """Eaves to the street, and 64 wide: a cottage, or in a town a hall on arches."""
    eaves, flat = -36 if urban else -19, terrain == "desert"
    shadow(p, 14, 76, 4)
    _side(p, 30, 12, eaves, 0)
    p.solid(wall := box(-30, 60, eaves), p.palette.plaster, 0.8, 0.8)
    courses(p, box(-30, 60, -19), -0.05)
    if urban:
        for x in (-21, -7, 7, 21):
            p.fill(opening(x, 10, 16))
            casement(p, x - 25j, 5, 6.5, lit)
        p.pole([-31 - 20j, 31 - 20j], 1.8, 1.8)
    else:
        _plank_door(p, -4, 8, 14)
        for x in (-20, 10, 22):
            casement(p, x - 7j, 5.5, 6, lit)
    if flat:
        _beam_ends(p, 27, eaves)
        return
    p.fill(box(P(15, eaves - 16), 5, -11), halo=0.5)
    p.flick(wall[3] + 2.5j, wall[2] + 2.5j, 2.6)
    p.fill(shape("33,1 26,-20 44,1", 1j * eaves), halo=0.5)
    ridge = smooth(shape("-23,-21 0,-18 26,-20", 1j * eaves))
    roofing(p, [*ridge, P(33, eaves + 1), P(-34, eaves + 1)], "tile" if urban else "thatch", 1.7)
    for x in (-13, 9) if urban else (-5,):
        p.solid(shape("-5,0 -5,-6 0,-11 5,-6 5,0", sill := P(x, eaves - 3)), p.palette.plaster, 0.9, 0.5)
        p.fill(box(sill - 2 - 1j, 4, -5))
        p.pole(shape("-6.5,-5 0,-11 6.5,-5", sill), 1.5, 1.9)


@motif(1)
def stall(p: Nib) -> None:
    """22 wide and 20 high."""
    shadow(p, 5, 26, 3)
    for x in (-9, 9):
        p.pole([x, x - 16j], 1, 1)
    p.solid(counter := box(-10 - 1j, 20, -6), p.palette.wood, 0.8, 0.6)
    p.hatch(counter, 0, 2, 0.4, stroke=20)
    for x in (-6, -2, 2, 6):
        p.solid(arc(x - 7j, 2, 2.4, pi, 2 * pi, 5), p.palette.thatch, 0.6)
    _awning(p, -9 - 22j, 20)
