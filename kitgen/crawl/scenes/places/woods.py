"""Woods, seen from among the trees."""

from cmath import rect
from itertools import pairwise
from math import exp, pi

from kitgen.crawl.scenes.displays import post
from kitgen.crawl.scenes.figures import figure, watcher
from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    both,
    bounds,
    box,
    lancet,
    mix,
    noise,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.land import road
from kitgen.crawl.scenes.masonry import (
    window,
)
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import (
    birch_bole,
    bush,
    copse,
    crown,
    foliage,
    limb,
    spray,
    tree,
    trunk,
    tuft,
)
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.sky import cloud
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.water import pool, reflection, river
from kitgen.draw.drawing import BLACK, WHITE


@motif(5)
def _timber_tree(p: Nib, birch: bool, girth: int) -> None:
    """84 high."""
    spine = smooth([1j, P(p.shake() * 3, -22), P(p.shake() * 5, -46), P(p.shake() * 5, -76)])
    shadow(p, 10, 30, 4)
    for place, angle in ((8, -0.6), (10, -2.5), (13, -1), (15, -2)):
        limb(p, spine[place], angle, 10 - place * 0.2, 2 if birch else girth * 0.26, 3 if p.palette.bare else 2)
    if birch:
        birch_bole(p, spine, 3.6 + girth * 0.3, 3.4)
    else:
        trunk(p, spine, girth, girth * (0.3 if p.palette.bare else 0.5))
    for x in (-9, 2, 11):
        p.put(tuft(p), P(x, p.u(2, 4)), p.u(0.9, 1.5))


@motif(3)
def _depths(p: Nib) -> None:
    """Far trunks in the gloom, 290 wide, with a glade in the middle."""

    def murk(z: complex) -> float:
        glade = exp(-((z.real / 34) ** 2) - ((z.imag + 12) / 34) ** 2)
        return 0.85 - (z.real / 146) ** 6 - ((z.imag + 26) / 34) ** 4 * 0.6 - glade + 0.2 * noise(z.real * 0.2)

    p.hatch(box(-146 - 60j, 292, 60), pi / 2, 1.4, 0.34, murk, 16)
    for x in taper(-132, 132, 17):
        if abs(x) > 16:
            foot = P(x + p.shake() * 5, p.u(0, 4))
            p.pole(stem := p.rough([foot, foot + P(p.shake() * 5, -52)], 0.7, 12), width := p.u(0.7, 2), 0.5)
            p.flick(stem[3], stem[3] + P(p.shake() * 12, -10), width * 0.5, 0.1)
            p.pole([z - width * 0.7 for z in stem], 0.9, 0.5, WHITE)
    for x in taper(-70, 10, 4):
        top = P(x + p.shake() * 7, -60)
        p.pole([top, top + 44 + 62j], 1.5, p.u(4, 9), WHITE)
        p.dash(top + 3, top + 46 + 56j, 0.3)


def _canopy(p: Stage) -> None:
    """Pale where it is far, with dark sprays hanging nearer."""
    for x in () if p.palette.bare else p.dice.shuffled(taper(-126, 126, 15)):
        at = P(x + p.shake() * 4, -78 + (x / 44) ** 2 + p.shake() * 6)
        foliage(p, at, p.u(8, 11), 0.1)
        if p.shake() > 0.1:
            p.put(spray(p), at + P(p.shake() * 8, p.u(2, 9)), p.u(0.7, 1), p.pick(-1, 1))


def _wood(p: Stage, near: tuple[int, ...], birch: bool = False, lean: float = 0) -> None:
    """Trees to each side of a glade, which `lean` in over it."""
    p.put(_depths(p), -18j)
    for x, y, width in () if birch else ((-64, -9, 60), (70, -8, 60)):
        shadow(p, P(x, y), width, 4)
    for x in (-106, -70, 74, 104):
        bush(p, P(x + p.shake() * 8, -12), p.u(5, 8))
    for x in (-58, 38) if lean else (-56, -34, 56):
        p.tip(_timber_tree(p, birch, 6), P(x + p.shake() * 5, p.u(-13, -9)), rect(0.74, -lean * x / 150))
    feet = [P(x + p.shake() * 7, p.u(-1, 5)) for x in near]
    for x, foot in zip(near, feet, strict=True):
        if lean:
            p.tip(_timber_tree(p, birch, 11), foot, rect(1.04, -lean * x / 130))
        else:
            p.put(_timber_tree(p, birch, 11), foot, 1.02, p.pick(0.9, 1, 1.2))
        p.panels.append((foot - 1j * p.u(16, 26) - lean * x * 0.2, 17))
        p.peaks.append(foot + P(-x * 0.1, -p.u(42, 50)))
    for side, foot in () if birch else ((-1, feet[1]), (1, feet[2])):
        fork = foot - 44j * rect(1, -lean * foot.real / 130)
        bough = smooth([fork, P(side * 62, -p.u(58, 68)), P(side * 38, -p.u(55, 62)), P(side * 8, -p.u(62, 72))])
        p.pole(bough, 4.4, 0.8)
        for z in bough[5::4] if p.palette.bare else ():
            limb(p, z, -pi / 2 - side * 0.6, 8, 1.5, 2)
        p.peaks += [z + 2j for z in bough[7::6]]
        p.hooks += bough[6:14:3] if side < 0 else bough[7:15:4]
    _canopy(p)
    p.person, p.horizon, p.top = 26, -19, max(p.top, -88)
    p.offer("0,3,40 -30,6,40 36,6,42 -58,7,40 62,4,36 14,-6,26")


def forest(p: Stage) -> None:
    road(p, p.shake() * 8 - 18j, p.shake() * 24 + 7j, 1.5, 20)
    _wood(p, (-p.pick(108, 120), -84, 86, p.pick(112, 128)))
    p.lines = [(-84 - 44j, 86 - 46j)]


def grove(p: Stage) -> None:
    p.line(arc(-3j, 76, 9, steps=30), 0.6, 0.2)
    _wood(p, (-126, -96, 98, 128), lean=0.26)
    p.offer("-64,6,34 66,6,34 -44,-4,26 46,-4,26")


def birches(p: Stage) -> None:
    pool(p, -2j, 78, 10)
    reflection(p, 4j, 12, 5)
    _wood(p, (-128, -108, -84, 88, 116), birch=True)


def orchard(p: Stage) -> None:
    for x, y, height in ((-44, -17, 34), (40, -17, 34), (-112, -9, 52), (112, -9, 50), (-62, 2, 76), (66, 4, 82)):
        shadow(p, P(x + 10, y), height * 0.6, 4)
        fork = P(x + 3, y - height * 0.36)
        for angle in (-2.6, -1.9, -1.2, -0.5):
            limb(p, fork, angle, height * 0.24, height * 0.055, 3 if p.palette.bare else 1)
        trunk(p, smooth([P(x, y), P(x - 3, y - height * 0.2), fork - 3j]), height * 0.11, height * 0.08)
        head = P(x, y - height * 0.74)
        if not p.palette.bare:
            crown(p, head, height * 0.46, height * 0.19, 5 + height * 0.06, 0.25)
        for z in shape("-1,.3 -.6,-.3 -.2,.4 .1,-.4 .9,.1 -.6,.65 .5,.5 .55,-.2", head, height * 0.36):
            p.solid(smooth(both("0,-1.4 .5,-1 1.2,.6 0,1.3", z, height * 0.036), 1), p.palette.glow, 0.9, 0.4)
    p.hooks += shape("30,-50 44,-46 88,-46 100,-50 -30,-48 -88,-44")
    p.offer("0,6,38 -22,2,32 22,0,30")
    p.horizon, p.person = -22, 24


def great_tree(p: Stage) -> None:
    girth, fork, leafy = p.u(30, 36), -32j, not (p.palette.bare or p.ruined)
    shadow(p, 20 + 1j, 130, 6)
    for side in (-2, 2, -1.1, 1.1, 0.1):
        elbow = fork + P(side * 38, -18 - (2 - abs(side)) * 9)
        arm = smooth([fork + P(side * 3, 16), fork + P(side * 10, -6), mix(fork, elbow, 0.7) + p.shake() * 6j, elbow])
        for z in (arm[9], arm[-1]):
            limb(p, z, -pi / 2 + side * 0.4, 11, 3.4, 1 if leafy else 3)
        trunk(p, arm, 10, 3.6)
        p.pole(smooth([P(side * 7, -14), P(side * 13, 0), P(side * 20, p.u(0, 4)), P(side * 30, p.u(2, 7))]), 6, 0.3)
    trunk(p, smooth([3j, P(p.shake() * 4, -12), fork + 6j, fork - 12j]), girth, girth * 0.7)
    if p.lit:
        window(p, -3 + 2j, 10, 19, 1.8)
    if leafy:
        crown(p, -66j, 84, 13, 12, 0.3)
    p.hooks += shape("-72,-50 66,-49 -50,-45 44,-45 86,-53")
    p.door, p.person = -3 + 2j, 17


def bottle_tree(p: Stage) -> None:
    """As thick as a keep, with branches like roots."""
    shadow(p, 44 + 1j, 110, 6)
    for x in taper(-22, 22, 7):
        limb(p, P(x, -52), -pi / 2 + x * 0.055, 15, 6, 3)
    bole = smooth(shape("-42,3 -32,-4 -37,-26 -27,-48 -27,-58 -14,-52 0,-59 12,-52 27,-58 27,-48 36,-26 32,-4 44,3"))
    modelled(p, bole, p.palette.wood)
    for x in (-26, -15, -4, 9):
        p.line(p.rough([x + 2j, x * 1.1 - 24j, x * 0.7 - 50j], 0.9), 0.7, 0.15)
    p.pole(shape("-10,-20 -19,-20 -20,-15"), 2.6, 2.2)
    for x in taper(-46, 46, 16):
        p.put(tuft(p), P(x, p.u(4, 7)), 1.3)
    p.offer("14,5,22")
    p.person = 14


def tiny_forest(p: Stage) -> None:
    """Knee high, to someone who stands at the cord that runs round it."""
    posts = shape("-132,-4 -96,-30 84,-32 106,-6 20,9 -70,8")
    for level, half, size in ((-29, 72, 0.6), (-22, 90, 0.7)):
        for x in taper(-half - 8, half - 14, 5):
            p.put(copse(p, "plains"), P(x, level + p.shake() * 2), size)
    river(p, -20 - 18j, -34 + 7j, 1, 6)
    for level in (-8, 3):
        for x in taper(-112, 80, 13):
            if abs(x + 26) > 14:
                at = P(x + p.shake() * 4, level + p.shake() * 2 - (x / 70) ** 2)
                p.fill(arc(at - 2j, 10, 4, steps=10), p.earth)
                tree(p, "plains", at, p.u(16, 19.5))
    for z in shape("-76,-42 -16,-48 44,-41"):
        p.put(cloud(p), z + 6j, 0.42)
    for a, b in pairwise(posts[2:] + posts[:2]):
        post(p, a, a - 15j, 2)
        cord = smooth([a - 13j, (a + b) / 2 - 7j, b - 13j])
        p.pole(cord, 1.9, 1.9)
        p.pole(cord, 0.9, 0.9, WHITE)
    shadow(p, 126 + 7j, 30, 3)
    onlooker = p.part()
    watcher(onlooker, 0, 64)
    p.put(onlooker, 118 + 6j, 1, -1)
    post(p, -134 + 6j, -135 - 56j, 4.5)
    post(p, -138 - 50j, -114 - 52j, 2.6)
    p.hooks.append(-120 - 55j)
    p.horizon, p.person = -36, 44


@motif(4)
def _briar(p: Nib) -> None:
    for lean in (-1, 0.9, -0.4, 0.5):
        knots = [P(p.shake() * 14, 0), P(-lean * 14, -p.u(18, 30)), P(lean * p.u(4, 22), -p.u(44, 60))]
        stem = smooth([*knots, P(lean * p.u(20, 34), -p.u(50, 78))])
        p.pole(stem, 4, 1.2, WHITE)
        p.pole(stem, 2.4, 0.3)
        for i, (a, b) in enumerate(list(pairwise(stem))[2::2]):
            p.flick(a, a + (b - a) / abs(b - a) * rect(p.u(7, 15), (-1) ** i * 1.1), 1.1)


def thorn_hedge(p: Stage) -> None:
    for x in taper(-96, 96, 12):
        p.put(_briar(p), P(x + p.shake() * 5, -3), p.u(0.45, 0.7), p.pick(-1.2, 1.2))
    for x in p.dice.shuffled(taper(-100, 100, 8)):
        p.put(_briar(p), P(x + p.shake() * 6, p.u(0, 4)), p.u(0.95, 1.1) - (x / 170) ** 2, p.pick(-1, 1))
    p.hooks += shape("-52,-68 8,-73 62,-66 -92,-54")
    p.put(figure(p, "scout"), -22 + 12j, 1.3)
    p.person = 20


@motif(3)
def _wattle(p: Nib) -> None:
    """A length of wall: a sheaf of saplings, woven at the foot, that bends over and ends in twigs."""
    rods = [
        smooth(p.rough([P(x, 1), P(x + 8, -32), P(x * 0.85, -56), P(x * 1.3 - 44, -56 - x * 0.42)], 2.6, 99))
        for x in taper(27, 52, 7)
    ]
    p.fill(rods[0][:13] + rods[-1][12::-1], p.palette.thatch, 1.6)
    for rod in rods:
        p.pole(rod, p.u(1, 2), 0.3)
        for place in (p.pick(6, 8), p.pick(10, 12), 14):
            p.flick(rod[place], rod[place] + P(p.u(-7, 8), -p.u(5, 11)), 0.7, 0.2)
    for level in taper(-3, -27, 7):
        weft = [P(x - level * 0.2, level + (-1) ** i * 0.9 - x * 0.1 + 4) for i, x in enumerate(taper(25, 55, 8))]
        p.line(weft, 0.7, 0.1)
    for z in () if p.palette.bare else rods[-1][7::3]:
        p.put(spray(p), z + p.shake() * 3, 0.62)


@motif(3)
def _antlers(p: Nib) -> None:
    spine = smooth([40 + 0j, 56 - 34j, 32 - 66j, -4 - 72j])
    tines = [(spine, 6.0)]
    for i, (a, b) in enumerate(pairwise(spine[1:])):
        way = (b - a) / abs(b - a)
        out = way * rect(p.u(9, 16), (-1) ** i * p.u(0.8, 1.3))
        tines.append((smooth([a, a + out * 0.7, a + out + way * 7], 1), 4))
    for less, colour in ((0, BLACK), (1.8, WHITE)):
        for run, width in tines:
            p.pole(run, width - less, max(0.1, width * 0.3 - less), colour)


def bower(p: Stage) -> None:
    """Two walls of saplings, bent together over a path that is lined with broken things."""
    shadow(p, 56 - 4j, 110, 6)
    for depth in taper(0.5, 0.84, 3):
        p.put(_wattle(p), P((1 - depth) * 120, (depth - 1) * 30 + 3), depth)
    p.fill(shade := opening(1j, 72, 66, 1.2))
    p.hatch(shade, 1.3, 2.6, 0.4, lambda z: -z.real / 36 + 0.3, 14, WHITE)
    p.fill(lancet(12 - 12j, 15, 25), p.palette.sky)
    road(p, 12 - 12j, -2 + 5j, 6, 24)
    for side in (1, -1):
        p.put(_wattle(p), 3j, 1, side)
    p.door, p.horizon, p.person = 5j, -20, 16
    p.offer("-88,5,26", "-34,10,34 -52,12,34 34,11,34 52,12,36 72,8,30 90,9,30")


def antler_hall(p: Stage) -> None:
    for x in (-96, 104):
        tree(p, "plains", P(x, -14), p.u(50, 64))
    p.fill(dark := opening(24 - 10j, 84, 50, 0.9), p.palette.shade)
    p.hatch(dark, 1.4, 1.2, 0.5)
    p.solid(shape("-30,6 50,-15 66,-15 34,6"), p.palette.sand, 0.3)
    for depth in taper(0.36, 1, 6):
        for side in (1, -1):
            p.put(_antlers(p), P((1 - depth) * 92, (depth - 1) * 34 + 5), depth, side)
    p.horizon, p.person = -24, 22
    p.offer("-6,7,46 -84,7,36 92,6,36")


def leaf_palace(p: Stage) -> None:
    """Woven of living trees, under one that is far too large."""
    oak = p.part()
    great_tree(oak)
    p.put(oak, -6j)
    for way in (-1, 1):
        _woven(p, shape("0,2 0,-24 22,-32 60,-32 84,-24 84,2", 20 if way > 0 else -104))
        for x, high in ((112, 38), (34, 28)):
            _woven(p, both(f"0,{-high - 24} 15,{-high} 11,{-high} 12,4 0,4", way * x))
            _cobweb(p, P(way * x, 14 - high))
        for x in (60, 84):
            _cobweb(p, P(way * x, -5))
    _woven(p, both("0,-38 23,-24 23,5 0,5"))
    p.fill(lancet(5j, 20, 29))
    p.fill(lancet(5j, 14, 24), p.palette.glow)


@motif(3)
def _trellis(p: Nib) -> None:
    """Leaves on crossed boughs, over a square of 32."""
    for _ in range(26):
        z = P(p.u(0, 32), -p.u(0, 32))
        p.dash(z, z + P(p.shake() * 3, 2.2), 1.3)
    for angle in (1, -1):
        p.hatch(box(0, 32, -32), angle, 8, 0.4, None, 30)


def _woven(p: Stage, outline: Points) -> None:
    p.solid(ragged := p.rough(outline + outline[:1], 1, 2.5), p.palette.leaves[0], 1.3, 1)
    corner, size = bounds(outline)
    leaves = p.part()
    for x in range(0, int(size.real), 32):
        for y in range(0, int(size.imag), 32):
            leaves.put(_trellis(p), corner + P(x, y + 32))
    p.through(leaves, ragged)


def _cobweb(p: Stage, sill: complex) -> None:
    p.fill(pane := lancet(sill, 10, 16), halo=0.8)
    for z in pane:
        p.dash(sill - 8j, z, 0.5, WHITE)
