"""Long buildings, seen from their gable ends."""

from math import pi, sin

from kitgen.crawl.scenes.displays import post, timber
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import P, Points, box, mix, noise, opening, shape, smooth, taper
from kitgen.crawl.scenes.masonry import window
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.rocks import mountain
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import river
from kitgen.draw.drawing import WHITE

LEFT, CORNER, END = -92 - 1j, -22 + 4j, 92 - 9j
FAR = 0.6
"""How much smaller the far end is."""


def _along(t: float, up: float) -> complex:
    """On the side wall, from its near end."""
    return mix(CORNER, END, t) - 1j * up * (1 - (1 - FAR) * t)


def _long_house(p: Stage, eaves: float, ridge: float) -> Points:
    """Of planks, under a sagging thatch. Gives its ridge."""
    apex, tail = P(-57, -ridge), P(68, END.imag - ridge * FAR)
    p.solid(side := [CORNER, _along(0, eaves), _along(1, eaves), END], p.palette.shade, 1, 0.8)
    p.hatch(side, pi / 2, 1.3, 0.5, lambda z: 0.7 + 0.3 * noise(z.real * 0.5), 20)
    p.pole([_along(0, eaves - 4), _along(1, eaves - 4)], 5, 3)
    for t in (0.16, 0.38, 0.58, 0.76, 0.9):
        p.pole([_along(t, 0), _along(t, eaves)], 1.8, 1.4)
    for t in (0.27, 0.67):
        window(p, _along(t, eaves * 0.35), 7 - 3 * t, eaves * (0.36 - 0.14 * t), 0.1)
    p.solid(gable := [LEFT, LEFT - 1j * eaves, apex, _along(0, eaves), CORNER], p.palette.wood, 1.1, 0.6)
    p.hatch(gable, pi / 2, 3.4, 0.45, None, 24)
    p.line([LEFT - 1j * eaves, _along(0, eaves)], 1.6)
    verges = [LEFT + P(-7, 4 - eaves), apex, _along(0, eaves) + 5 + 3j]
    p.pole([z + 4j for z in verges], 4, 5)
    top = [mix(apex, tail, t) + (3 * sin(t * pi) + p.shake() * 0.4) * 1j - 2j for t in taper(0, 1, 12)]
    hem = p.rough([_along(1, eaves) + 5 + 2j, verges[2]], 0.7, 3)
    p.solid(roof := top + hem, p.palette.thatch, 1.1, 0.7)
    bare = 0.5 * p.palette.snow

    def straw(z: complex) -> float:
        return 0.5 - bare + z.real / 300 + 0.35 * noise(z.imag * 0.45 - z.real * 0.04) + 0.15 * p.shake()

    p.hatch(roof, 1, 1.15, 0.48, straw, 6)
    p.line([z + 3 + 4j for z in top], 0.7, 0.1)
    for foot in (verges[0], verges[2]):
        timber(p, foot, mix(foot, apex, 1.16), 3.4)
    for z in hem[::2] if p.palette.snow else ():
        p.flick(z - 1j, z + p.u(3, 8) * 1j, 1.8, 0, WHITE)
    p.faces += [gable, side]
    p.peaks += top[2::2]
    p.lines = [(_along(0.06, eaves - 2), _along(0.96, eaves - 2))]
    p.door, p.person = -57 + 3j, 17
    return top


def _doors(p: Stage, height: float) -> Points:
    """They stand open. Gives the doorway."""
    p.fill(way := shape(f"-73,1 -73,{-height} -41,{1 - height} -41,3"))
    for hinge, swing in ((-73, -14), (-41, 11)):
        leaf = [P(hinge, 2), P(hinge, -height), P(hinge + swing, -height - 1), P(hinge + swing, 6)]
        p.solid(leaf, p.palette.wood, 1, 0.4)
        p.hatch(leaf, pi / 2, 2.4, 0.4, None, 30)
        p.line([leaf[0], leaf[2]], 1.2)
    return way


def barn(p: Stage) -> None:
    _long_house(p, 32, 70)
    _doors(p, 28)
    window(p, -57 - 40j, 8, 11, 0.1)


def hall(p: Stage) -> None:
    _long_house(p, 27, 64)
    for depth in (1.35, 1):
        p.solid(opening(-57 + 2j, 19 * depth, 21 * depth, 0.5), p.palette.wood, 1.2)
    window(p, -57 + 2j, 13, 18, 0.5)


def bakehouse(p: Stage) -> None:
    """A barn that has sprouted twelve chimneys."""
    ridge = _long_house(p, 27, 56)
    _doors(p, 23)
    for row in (0, 1):
        for place in range(6):
            foot, size = ridge[place * 2] + row * P(12 + place * 0.6, 25 - place * 1.8) + 2j, 1 - place * 0.07
            high = p.u(13, 17) * size
            if not row:
                p.put(smoke(p, 22), foot - 1j * high, 0.7 * size)
            p.fill(box(foot, 6.4 * size, -high), halo=0.9)
            p.solid(box(foot - 2 * size, 5 * size, -high), p.palette.tile, 0.8)
            p.solid(box(foot - 3 * size - 1j * high, 10 * size, -2), p.palette.stone, 0.8)


def shadow_barn(p: Stage) -> None:
    """Figures walk on a lit screen inside its door."""
    _long_house(p, 40, 76)
    _doors(p, 37)
    p.fill(box(-70 - 2j, 26, -31), p.palette.glow)
    p.put(figure(p, "pilgrim"), -63 - 3j, 2.4)
    p.put(figure(p, "porter"), -51 - 3j, 2.2, -1)


def painted_hall(p: Stage) -> None:
    """A landscape shows through its door."""
    _long_house(p, 38, 74)
    _doors(p, 35)
    screen = p.part()
    screen.fill(paper := box(-70 - 3j, 26, -29), p.palette.plaster)
    screen.put(mountain(screen), -56 - 15j, 0.3)
    river(screen, -55 - 15j, -59 - 2j, 0.6, 5)
    p.through(screen, paper)


def burning_barn(p: Stage) -> None:
    ridge = _long_house(p, 26, 52)
    p.fill([mix(z, -57 - 8j, 0.15) for z in _doors(p, 22)], p.palette.glow)
    for z in [*ridge[::2], *[z + 10 + 15j for z in ridge[1:9:3]]]:
        p.put(_blaze(p), z + 5j, p.u(0.8, 1.1) * (0.9 - z.real / 300))
    for x in (-12, 22, 54):
        post(p, P(x, 6), P(x + 2, -58 + x * 0.2), 1.8)
    for y in (-18, -40):
        post(p, P(-20, y), P(64, y * 0.86), 2)
    p.put(figure(p, "scout"), 4 - 19j, 1.4)
    p.put(figure(p, "porter"), 40 - 37j, 1.3, -1)


@motif(4)
def _blaze(p: Nib) -> None:
    tongues = "-11,0 -17,-12 -11,-24 -11,-24 -8,-12 -6,-26 3,-40 3,-40 1,-24 7,-14 13,-28 13,-28 17,-10 11,0"
    p.solid(flame := smooth(p.rough(shape(tongues), 1, 99)), p.palette.glow, 1.3, 0.8)
    p.fill([z * 0.42 for z in flame])
