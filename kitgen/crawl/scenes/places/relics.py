"""Strange things that stand in open country."""

from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.displays import hang, post, stand, timber
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    both,
    box,
    divide,
    lancet,
    mix,
    opening,
    shape,
    sides,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import house
from kitgen.crawl.scenes.masonry import block, broken, column, cupola, doorway, drum, face, steps, voussoirs, wall
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import foliage, ivy, tree
from kitgen.crawl.scenes.props import chain, palisade, tent, wheel
from kitgen.crawl.scenes.rocks import crag, mound, rubble, shadow
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import plume, smoke, snowfall
from kitgen.draw.drawing import WHITE


def _offer_ranks(p: Stage, reach: float, ranks: tuple[tuple[int, int, int, int], ...]) -> None:
    """On both sides. Each rank has a level, a person's height, an inner end and a number."""
    p.stands.append(
        [
            (P(way * x, y), high)
            for y, high, inner, count in ranks
            for x in taper(reach, inner, count)
            for way in (-1, 1)
        ]
    )


def seated_armies(p: Stage) -> None:
    """Skeletons sit in ranks by their stacked spears, and one figure stands in the pavilion between them."""
    cupola(p, -52j, 27, 0.8)
    for x in (-12, 12):
        column(p, x - 10j, 2.4, 38)
    stand(p, "knight", -8j, 33)
    for x in (-25, 25):
        column(p, x - 7j, 3.6, 41)
    p.solid(box(-32 - 47j, 64, -5), p.palette.stone, 1, 0.6)
    steps(p, -7j, 31, 3, 3, 3)
    for way in (-1, 1):
        for aside in (-1, 1, 0):
            p.pole([foot := P(way * 112 + aside * 15, -18), tip := foot + P(-aside * 21, -44)], 2.6, 2.6, WHITE)
            p.pole([foot, tip], 1, 0.9)
            p.flick(tip, mix(foot, tip, 1.2), 3)
    _offer_ranks(p, 140, ((-16, 19, 48, 6), (-4, 25, 54, 5), (10, 32, 62, 4)))
    p.horizon = -30


def counting_man(p: Stage) -> None:
    """Of stone, with a counting frame on his knees and walls of tally sticks round him."""
    for way in (-1, 1):
        for near, far, high in ((150 - 8j, 40 - 16j, 20), (128 + 8j, 56 + 4j, 16)):
            a, b = (P(way * z.real, z.imag) for z in (near, far))
            shadow(p, (a + b) / 2, abs(a - b), 3)
            p.solid(stack := [a, *p.rough([a - 1j * high, b - 1j * high], 0.9, 9), b], p.palette.stone, 0.9, 0.8)
            p.hatch(stack, 0, 3.2, 0.9, None, 16)
            p.hatch(stack, pi / 2, 2.6, 0.4, lambda z: 0.4 + 0.4 * p.shake(), 1.6)
    stand(p, "idol", 4j, 86)
    p.solid(frame := box(-27 - 20j, 54, -24), p.palette.plaster, 1, 1)
    for level in (-26, -32, -38):
        p.dash(P(-28, level), P(28, level), 0.7)
        gap = p.pick(1, 2, 3, 4)
        for bead in range(6):
            p.fill(arc(P(-21 + bead * 4.6 + 19 * (bead > gap), level), 2, 2.5, steps=8))
    for a, b in zip(frame, frame[1:] + frame[:1], strict=True):
        timber(p, a, b, 3.2)
    p.solid(smooth(shape("22,-48 34,-46 34,-37 25,-37 17,-39 17,-42 24,-42 22,-48"), 1), p.palette.stone, 1, 0.5)
    p.person = 20


def rain_abbey(p: Stage) -> None:
    """Low, with every roof sloping in to its court, and sails spread for the dew."""
    outer, inner = shape("-62,-52 62,-52 88,-22 -88,-22"), shape("-26,-36 26,-36 32,-27 -32,-27")
    p.fill(outer, halo=0.9)
    for n in (0, 1, 3):
        slope = [outer[n], outer[(n + 1) % 4], inner[(n + 1) % 4], inner[n]]
        p.solid(slope, p.palette.tile, 1)
        for t in taper(0.06, 0.94, 8 if n else 22):
            p.flick(mix(slope[3], slope[2], t), mix(slope[0], slope[1], t), 0.9)
    p.solid([outer[3], inner[3], inner[2], outer[2]], p.palette.tile, 0.8)
    shadow(p, 14 + 1j, 180, 4)
    face(p, box(-88, 176, -23), False)
    for x in (-72, -54, -36, 36, 54, 72):
        p.fill(lancet(x - 7j, 5, 11))
    face(p, both("0,-40 15,-26 15,1 0,1"), False)
    doorway(p, 1j, 12, 18)
    p.pole(shape("0,-40 0,-49"), 1.2, 1.2)
    p.pole(shape("-3,-46 3,-46"), 1.2, 1.2)
    for way in (-1, 1):
        tops = [P(way * x, y) for x, y in ((96, -46), (144, -52), (154, -34), (100, -30))]
        for top in tops:
            post(p, P(top.real, top.imag * 0.4 + 18), top - 3j, 1.4)
        belly = P(way * 124, -16)
        p.solid([*smooth([tops[0], belly - 26j, tops[1]]), *smooth([tops[2], belly, tops[3]])], WHITE, 0.9, 0.8)
        for top in divide(tops[:2], 8):
            p.dash(mix(top, belly, 0.25), mix(top, belly, 0.8), 0.45)
        stand(p, "jar", P(belly.real, 2), 12)
    p.horizon = -26
    p.offer("-36,10,19")


@motif(1)
def _field_gate(p: Nib) -> None:
    """64 wide and 42 high."""
    for level in taper(-3, -39, 5):
        timber(p, P(-32, level), P(32, level), 3.2)
    for a, b in ((-30 - 3j, 30 - 39j), (-30 + 0j, -30 - 42j), (30 + 0j, 30 - 42j)):
        timber(p, a, b, 3.4)


def three_gates(p: Stage) -> None:
    """Field gates as high as hills. One is raised over a dusk, one is shut, and ivy covers the third."""
    for x, foot, size, lift in ((-104, -4, 1, 30), (0, -12, 1.05, 0), (104, -4, 1, 0)):
        at = P(x, foot)
        if lift:
            p.fill(dusk := box(at - 33, 66, -lift), p.palette.dusk)
            p.hatch(dusk, 0, 1.3, 0.6, lambda z: 0.3 - z.imag / 40, 20)
            p.solid(arc(at - 4j, 9, 9, pi, tau, 10), p.palette.glow, 0.8)
        p.put(_field_gate(p), at - 1j * (lift or 4), size * (1 if lift else 1.25), 1 if lift else 0.8)
        for way in (-1, 1):
            timber(p, at + way * 36 * size + 2j, at + P(way * 36 * size, -76 if lift else -66), 7)
    for root in taper(74, 134, 5):
        p.put(ivy(p), P(root, -2), p.u(1.4, 2.1))
        foliage(p, P(root, -6 - p.u(0, 50)), p.u(6, 9))
    p.horizon = -16
    p.offer("-112,0,10 -94,4,10 -72,7,10 -50,6,10 -30,2,9 -14,-6,8 10,-7,8 34,5,10 54,9,10")


def tented_cow(p: Stage) -> None:
    """She lies with her legs folded, and is as big as a barn."""
    shadow(p, 10 + 3j, 210, 5)
    p.pole(smooth(shape("-92,-36 -108,-22 -104,0 -124,3")), 3.4, 2)
    p.flick(-118 + 2j, -136 + 0j, 7)
    body = "-90,2 -102,-22 -92,-50 -72,-52 -30,-46 20,-48 48,-54 76,-56 84,-30 66,-12 62,2 0,5 -90,2"
    modelled(p, smooth(shape(body)), p.palette.stone, -0.25, 1.2)
    for leg in ("-84,3 -90,-24 -66,-36 -44,-22 -48,-8 -14,-7 -12,4 -84,3", "28,4 28,-10 62,-13 84,-8 82,4 28,4"):
        p.solid(limb := smooth(shape(leg)), p.palette.stone, 1.1)
        p.hatch(limb, 0.3, 1.2, 0.5, lambda z: 0.8 + z.imag / 12, 8)
    for hoof in ("-18,-6 -6,-4 -3,4 -18,4", "32,-7 22,-5 19,4 32,4"):
        p.fill(shape(hoof))
    for way in (-1, 1):
        horn = smooth([P(88 + way * x, y) for x, y in ((8, -62), (24, -62), (28, -72), (23, -82))])
        left, right = sides(horn, taper(6.5, 0.6, len(horn)))
        p.solid(left + right[::-1], p.palette.plaster, 1, 0.7)
        ear = smooth([P(88 + way * x, y) for x, y in ((12, -58), (26, -58), (34, -50), (22, -46), (12, -52))])
        p.solid(ear, p.palette.stone, 1, 0.6)
        p.flick(P(88 + way * 16, -54), P(88 + way * 29, -51), 3)
    modelled(p, smooth(both("0,-67 14,-66 17,-48 10,-32 11,-20 0,-19", 88)), p.palette.stone, -0.2)
    p.solid(smooth(both("0,-30 11,-29 13,-18 0,-15", 88)), p.palette.plaster, 1.1)
    for way in (-1, 1):
        p.fill(arc(P(88 + way * 10, -48), 3, 2.4, steps=10))
        p.fill(arc(P(88 + way * 5.5, -23.5), 1.8, 2.3, steps=8))
    for x in taper(82, 94, 5):
        p.flick(P(x, -67), P(x + p.shake() * 2, -58), 1.2, 0.2)
    for at in shape("-74,-50 -48,-48 -22,-46 34,-50"):
        p.put(tent(p), at, 0.62)
    for x in (-4, 2, 8):
        foliage(p, P(x, -50), 4)
    p.offer("18,-47,12 52,-54,12 -88,-47,12")


def riders_chapel(p: Stage) -> None:
    """Its door has been knocked higher, and there is an open grave in its yard."""
    tree(p, p.terrain, -112 - 6j, 66)
    chapel = p.part()
    house(chapel, 0, 24, 46, 17, "church", "tile")
    p.put(chapel, -34 - 4j, 2)
    face(p, shape("-79,-7 -79,-40 -57,-72 -34,-38 -34,-4"), False)
    face(p, shape("-62,-66 -62,-80 -57,-86 -52,-80 -52,-66"), False)
    p.fill(opening(-57 - 70j, 5, 9))
    p.fill(p.rough(shape("-67,-5 -67,-28 -70,-36 -63,-50 -52,-51 -45,-38 -47,-28 -47,-4"), 1.2, 3))
    steps(p, -57 - 5j, 14, 4, 3, 2.6)
    rubble(p, -88 + 2j, 8, 4)
    p.solid(shape("62,-6 118,-6 112,9 44,9"), p.palette.plaster, 1, 0.8)
    p.fill(shape("64,-3.6 113,-3.6 109,6 52,6"))
    for _ in range(22):
        z = P(p.u(60, 106), p.u(0, 5))
        p.dash(z, z + rect(4.5, p.shake()), 1.7, p.palette.leaves[0])
    p.offer("126,-2,30")
    p.door = None


def menagerie(p: Stage) -> None:
    """A ruined range of barred dens, with room to lie on top."""
    crag(p, -112 + 2j, 26, 40, 2, 3)
    top = shape("-92,-40 -30,-42 30,-41 92,-40")
    face(p, [-96 + 2j, -96 - 22j, *p.rough(top, 1, 7), *broken(p, 92 - 38j, 122 - 30j, 22), 122 + 2j], False)
    for x in (-64, -21, 22, 65):
        voussoirs(p, den := opening(x + 2j, 26, 30))
        p.fill(den)
        for bar in taper(-9, 9, 5):
            p.pole([*shape("0,0 0,-10", P(x + bar, 2)), P(x + bar + p.shake() * 3, -p.u(12, 26))], 1.3, 1, WHITE)
    crag(p, 126 + 6j, 20, 26, 1, 3)
    rubble(p, 5j, 70, 7)
    p.offer("-68,-41,36 68,-41,36", "0,-41,25")


def undermined_fort(p: Stage) -> None:
    """A trough of sunken ground runs up to its wall, with a timbered hole at each end."""
    mound(p, 70 + 2j, 88, 26, p.earth, 0.9, 14)
    wall(p, 40 - 20j, 112 - 20j, 26)
    for x in (48, 122):
        block(p, x - 17j, 18, 12, 46, "broken")
    trough = smooth(shape("-104,9 -104,9 -40,3 28,-10 28,-10 22,-17 22,-17 -44,-9 -104,-4"))
    p.hatch(trough, 1.1, 1.2, 0.6, lambda z: 0.7 + 0.3 * p.shake(), 5)
    p.line(trough, 0.8, 0.1)
    for at, size in ((20 - 8j, 0.62), (-112 + 8j, 1.15)):
        mound(p, at, 38 * size, 30 * size, p.earth, 0.9, 5)
        p.fill(box(at - 10 * size, 20 * size, -20 * size))
        for a, b in ((-11, -10 - 22j), (11, 10 - 22j), (-15 - 21j, 15 - 21j)):
            timber(p, at + a * size, at + b * size, 3.6 * size)
        post(p, at - 22j * size, at - 50j * size, 1.8 * size)
        post(p, at + (-20 - 48j) * size, at + (20 - 48j) * size, 1.5 * size)
        for x in (-14, 13):
            hang(p, "crow", at + P(x, -48) * size, 17 * size)
    p.offer("-64,9,27")


def stockade_raft(p: Stage) -> None:
    """On a raft of logs, which is chained to four boulders."""
    for way in (-1, 1):
        _mooring(p, P(way * 112, -14), P(way * 66, -12), 0.7)
    for x in taper(-80, 80, 21):
        timber(p, P(x * 0.8, -16), P(x, 3), 8)
        p.solid(arc(P(x, 4), 4, 4, steps=10), p.palette.plaster, 0.9)
        p.line(arc(P(x, 4), 1.6, 1.6, steps=6), 0.4)
    palisade(p, shape("-58,-20 58,-20"), 20)
    drum(p, 26 - 12j, 11, 44, "flat", 0.5)
    p.put(plume(p), 26 - 56j, 0.45, 2)
    for x in (-46, -22, 0, 52):
        stand(p, "soldier", P(x, -17), 32, p.pick(-1, 1))
    palisade(p, shape("-68,-6 68,-6"), 19)
    for way in (-1, 1):
        _mooring(p, P(way * 134, 8), P(way * 78, 0), 1)
    p.offer("-112,-14,30 112,-14,30 -134,8,44 134,8,44")


def _mooring(p: Stage, boulder: complex, cleat: complex, size: float) -> None:
    chain(p, [mix(boulder - 16j * size, cleat, t) + 16j * t * (1 - t) for t in taper(0, 1, 11)])


def felt_doors(p: Stage) -> None:
    """Seven painted frames in a ring, each with a flap. Snow, rain and sunset leak from three."""
    for at in shape("0,-20 -62,-17 62,-17 -122,-5 122,-5 -42,7 50,7"):
        p.put(_felt_door(p), at, 1 + at.imag / 48)
    p.solid(smooth(shape("-60,6 -42,0 -24,6 -8,10 -50,12 -86,10 -60,6")), WHITE, 0.7, 0.6)
    p.put(snowfall(p), -76 - 6j, 0.5, 1.4)
    p.solid(shape("62,-30 66,7 128,13 150,5"), p.palette.glow, 0.4)
    for t in taper(0, 1, 5):
        p.dash(mix(64 - 26j, 67 + 4j, t), mix(146 + 4j, 126 + 12j, t), 0.4)
    for x in taper(-134, -110, 6):
        p.flick(P(x, p.u(1, 5)), P(x, -5), 1.3)
    p.horizon = -30


@motif(3)
def _felt_door(p: Nib) -> None:
    shadow(p, 12, 40, 3)
    p.fill(box(-15, 30, -52), halo=1)
    flap = smooth(shape("-14,-50 -14,-50 14,-50 14,-50 14,-26 6,-9 -2,0 -14,-1 -14,-1"))
    p.solid(flap, p.palette.plaster, 0.8)
    for x in (-8, -1, 7):
        p.line(smooth([P(x, -48), P(x + 1, -24), P(x * 0.5 - 6, -4)]), 0.45, 0.1)
    p.line([P(x, -42 + n % 2 * 4) for n, x in enumerate(taper(-13, 13, 9))], 1)
    p.fill(both("0,-33 5,-26 0,-19", -1))
    p.solid(smooth(shape("14,-26 8,-22 3,-12 -2,0 -2,0 8,-8 14,-26"), 1), p.palette.shade, 0.7)
    for beam in (box(-19, 5, -52), box(14, 5, -52), box(-22 - 50j, 44, -6)):
        p.solid(beam, p.palette.tile, 0.9)
        p.hatch(beam, 0.8, 4.4, 1.2, None, 30)


def wagon_ring(p: Stage) -> None:
    """War wagons, nose to tail round their standard."""
    turns = sorted(taper(0.1, tau - 0.35, 14), key=lambda turn: rect(1, turn).imag)
    for number, way in enumerate([rect(1, turn) for turn in turns]):
        if number == 7:
            for x in (-56, 44):
                p.put(smoke(p, 56), P(x, -16), 0.9)
            stand(p, "flag", 8 - 12j, 68)
        p.put(_war_wagon(p), P(130 * way.real, 15 * way.imag - 8), 0.86 + 0.24 * way.imag, 0.6 + 0.4 * abs(way.imag))
    p.horizon = -32


@motif(3)
def _war_wagon(p: Nib) -> None:
    shadow(p, 4, 50, 3)
    p.solid(side := shape("-22,-7 -25,-27 25,-27 22,-7"), p.palette.wood, 1.1, 0.9)
    p.hatch(side, 0, 4, 0.45, None, 30)
    for x in (-21, -7, 7, 21):
        p.pole([P(x * 0.95, -7), P(x * 1.05, -27)], 1.3, 1.3)
    for x in (-14, 0, 14):
        p.fill(both("0,-25 3,-19 0,-19", x))
    for x in (-13, 13):
        p.fill(arc(P(x, -7), 8, 8, steps=12), WHITE)
        wheel(p, P(x, -7), 7)
    p.put(ivy(p), p.pick(-18, 19), 0.6)


def silent_camp(p: Stage) -> None:
    """One pavilion in a square of earthworks, with ranks drawn up round it."""
    p.solid(shape("-116,-26 116,-26 156,10 -156,10"), p.earth, 0.9, 0.8)
    p.solid(shape("-110,-22 110,-22 140,1 -140,1"), p.palette.sand, 0.7)
    stand(p, "pavilion", -10j, 70)
    for way in (-1, 1):
        p.solid(bank := [P(way * x, y) for x, y in ((14, 0), (144, 0), (156, 10), (20, 10))], p.earth, 1)
        p.hatch(bank, 1.3, 1.8, 0.45, stroke=8)
    _offer_ranks(p, 122, ((-18, 14, 46, 6), (-10, 18, 50, 5), (0, 22, 46, 6)))
    p.horizon = -32
