"""Settlements that are known by their work."""

from itertools import pairwise
from math import pi, tau

from kitgen.crawl.scenes.displays import grounded, post, stand, timber
from kitgen.crawl.scenes.geometry import P, Points, arc, both, box, divide, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.houses import dwelling
from kitgen.crawl.scenes.masonry import block, courses, voussoirs
from kitgen.crawl.scenes.near_houses import BUILDS, PARAPET, near_house
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.places.doorsteps import far_side, home, nearness, roadway
from kitgen.crawl.scenes.places.settlements import landmark, row
from kitgen.crawl.scenes.plants import ivy, plant, reeds, tuft
from kitgen.crawl.scenes.props import chain
from kitgen.crawl.scenes.rocks import mound, shadow
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.vernaculars import MUD_BRICK
from kitgen.draw.drawing import WHITE


def rails(p: Nib, run: Points, height: float, levels: tuple[float, ...]) -> None:
    """A fence of rough poles, with a rail at each share of its height."""
    for a, b in pairwise(run):
        for level in levels:
            p.line([a - 1j * height * level, b - 1j * height * (level + p.shake() * 0.03)], 0.3 + height * 0.02)
    for foot in run:
        post(p, foot + 1j, foot + P(p.shake(), -height * 1.08), 0.7 + height * 0.03)


def brewhouse(p: Stage) -> None:
    """Steam rolls from its cowls, and froth from its door."""
    roadway(p)
    far_side(p, -60, 118, 146)
    home(p, -122 - 2j)
    for x in (-10, 50):
        p.put(smoke(p, 56), P(x, -62), 0.42, 2.2)
        p.fill(box(P(x - 6, -52), 12, -10), halo=0.6)
        p.solid(shape("-9,0 0,-7 9,0", P(x, -62)), p.palette.tile, 0.9)
    shadow(p, 36 - 7j, 130, 4)
    p.solid(side := shape("82,-8 82,-36 86,-54 100,-36 100,-14"), p.palette.shade, 0.9, 0.6)
    p.hatch(side, pi / 2, 1.2, 0.5)
    p.solid(front := box(-40 - 8j, 122, -28), p.palette.stone, 1, 0.6)
    courses(p, front, 0.1)
    p.solid(roof := shape("-45,-35 -33,-56 86,-56 86,-35"), p.palette.tile, 1.1, 0.6)
    p.hatch(roof, 0, 2.2, 0.45, None, 5)
    for x in (-18, 21, 60):
        voussoirs(p, arch := opening(x - 8j, 26, 23), 2.6)
        p.fill(arch)
        stand(p, "vat", x - 8j, 19)
    gutter = smooth(shape("21,-7 34,-2 44,6 96,8"))
    p.pole(gutter, 6, 9, p.palette.thatch)
    for z in divide(gutter, 1.8):
        p.solid(arc(z + P(p.shake(), p.shake()) * 3, size := p.u(0.8, 2), size, steps=8), WHITE, 0.45)
    p.yards = [(-40 + 8j, 70), (126 + 7j, 50)]


@motif(2)
def _bottle_kiln(p: Nib) -> None:
    shadow(p, 14, 50, 4)
    outline = smooth(both("0,-66 6,-66 6,-66 5,-48 22,-32 23,0 23,0 0,2"))
    p.fill([z + 1.4 for z in outline], halo=0.9)
    p.solid(outline, p.palette.tile, 1)
    courses(p, outline, 0.35)
    p.hatch(outline, 1.45, 1.1, 0.5, lambda z: z.real / (23 if z.imag > -34 else 11) * 1.2 - 0.1, 8)
    for half, level in ((22.5, -18), (19, -31), (6, -60)):
        p.line(arc(1j * level, half, 2, 0, pi, 8), 1.2)
    voussoirs(p, mouth := opening(-5 + 1j, 11, 14), 2.4)
    p.fill(mouth)
    p.fill(shape("-8,0 -7,-6 -5,-3 -4,-8 -2,0"), p.palette.glow)


def kiln_yard(p: Stage) -> None:
    roadway(p)
    far_side(p, -62, -4, 30, 100, 144)
    for at, size in ((122 - 19j, 0.6), (-36 - 13j, 0.78), (58 - 4j, 1)):
        p.put(smoke(p, 22), at - 66j * size, 1.5 - size, 1.5)
        p.put(_bottle_kiln(p), at, size)
    home(p, -124 - 1j)
    p.yards = [(-16 + 8j, 84), (120 + 7j, 60)]


def charcoal_mounds(p: Stage) -> None:
    """Under turf, and smoking. Ladders lean on the largest."""
    for x in (-128, -62, 92, 134):
        dwelling(p, P(x, -16), 1, p.setting.urban)
    for at, half, high in ((-92 - 8j, 26, 20), (112 - 6j, 24, 18), (8 - 2j, 66, 50)):
        for t in (-0.45, 0, 0.5) if half > 30 else (0,):
            p.put(smoke(p, 56), at + P(half * t, -high * (0.95 - t * t * 0.6)), 0.5)
        shadow(p, at + half * 0.4, half * 2, 4)
        modelled(p, dome := p.rough(arc(at, half, high, pi, tau, 16), 0.6), p.palette.turf, 0.05)
        for share in taper(0.15, 0.8, high // 9):
            reach = half * (1 - share * share) ** 0.5
            p.line(arc(at - 1j * high * share, reach, 3, 0, pi, 12), 0.6, 0.25)
        for z in dome[3:-3:5]:
            p.put(tuft(p), z + 1j, 0.7)
    for foot, lean in ((-42 + 3j, 0.42), (44 + 3j, -0.3)):
        stand(p, "ladder", foot, 44, lean=lean)
    p.offer(
        "-140,3,22 -112,9,26 -84,4,22 -62,10,26 76,9,26 98,3,20 120,10,26 144,2,20 -142,-8,14 148,-7,14",
        "-26,-26,17 34,-22,17 -10,9,20",
    )


@motif(2)
def _peat_stack(p: Nib) -> None:
    shadow(p, 10, 44, 3)
    p.fill(side := p.rough(shape("10,0 5,-22 24,-22 32,-4"), 0.5), halo=0.8)
    p.hatch(side, -0.12, 3, 0.4, None, 4, WHITE)
    p.solid(end := p.rough(shape("-14,0 -8,-20 -2,-24 5,-22 10,0"), 0.5), p.palette.wood, 1, 0.4)
    p.hatch(end, 0, 2.8, 1.7, None, 3.5)


def peat_street(p: Stage) -> None:
    """Black stacks face the houses, up to the chapel."""
    roadway(p)
    far_side(p, -60, tower=-26)
    for at in shape("36,-22 54,-17 82,-10 124,0"):
        p.put(_peat_stack(p), at, 1.35 * nearness(at.imag), -1)
    home(p, -122 - 1j)
    p.yards = [(-8 + 5j, 60), (-60 + 8j, 40), (56 + 8j, 40)]


def paddocks(p: Stage) -> None:
    """Behind fences that have been raised again and again."""
    roadway(p)
    far_side(p, -128, -96, -60, 24, 58, 96, 130, tower=-22)
    rails(p, divide(shape("-154,8 -110,-8 110,-8 154,8"), 30), 42, (0.14, 0.32, 0.62, 0.72, 0.98))
    p.offer("-104,6,24 -44,1,21 18,9,26 66,0,20 112,7,24")


def tiny_fields(p: Stage) -> None:
    """Low walls part them."""
    row(p, -34j, 70, 0.85, p.setting.urban)
    landmark(p, 24 - 35j, 27)
    levels = (-30, -23, -14, -3, 10)

    def corner(column: float, level: float) -> complex:
        return P(column * (43 + level * 0.3), level)

    for near, (back, fore) in enumerate(pairwise(levels)):
        columns = [column + near % 2 * 0.3 for column in taper(-3.2, 2.8, 7)]
        for a, b in [(corner(columns[0], back), corner(columns[-1], back))] + [
            (corner(column, back), corner(column, fore)) for column in columns
        ]:
            p.solid(wall := [a, *p.rough([a - (2 + near) * 1j, b - (2.6 + near) * 1j], 0.4), b], p.palette.stone, 0.6)
            p.hatch(wall, 0, 1.7, 0.6, None, 2.4)
        for column in columns[:-1]:
            for share in (0.3, 0.5, 0.7):
                p.put(tuft(p), corner(column + share, fore - 4 - near), 0.5 + near * 0.2)
    p.horizon, p.door = -40, None
    p.offer("-64,-8,20 52,4,25 -12,-18,15 96,-14,17 -112,5,25")


def bull_ring(p: Stage) -> None:
    """Of banked earth, among the houses."""
    roadway(p)
    far_side(p, -132, -100, -62, 30, 66, 102, 136, tower=-16)
    for half, deep, level in ((146, 17, -8), (126, 11, -6)):
        p.solid(
            rim := p.rough(arc(1j * level, half, deep, steps=36), 0.5, 9),
            p.earth if half > 130 else p.palette.sand,
            0.9,
        )
        if half > 130:
            p.hatch(rim, 1.2, 1.6, 0.45, lambda z: 0.5 + 0.3 * p.shake(), 4)
    p.fill(shape("-16,3 16,3 22,11 -22,11"), p.palette.sand)
    for x in (-20, 20):
        post(p, x + 9j, x - 9j, 2.2)
    p.offer("-44,0,26 62,-3,21 -96,-6,17 104,-8,14", "4,3,27")


def fishing_beach(p: Stage) -> None:
    """Boats are drawn up on a beach under the houses."""
    beach = smooth(shape("-156,9 -70,10 -10,4 24,-8 70,-15 60,-22"))
    p.fill([*beach, *smooth(shape("-140,-24 -160,-12 -156,9"))], p.palette.sand, 1)
    for shift in (0, 4 + 1j, 9 + 2j):
        p.line([z + shift + p.shake() for z in beach[2:]], 0.8 - shift.imag * 0.2, shift.imag * 0.1)
    mound(p, -70 - 20j, 88, 22, p.earth)
    landmark(p, -60 - 32j, 28)
    row(p, -50 - 21j, 84, 1, p.setting.urban, 27)
    for x in (-136, -96):
        dwelling(p, P(x, -8), 1.6, p.setting.urban)
    for at, size in ((26 - 13j, 30), (-4 - 8j, 38), (-34 + 0j, 46)):
        stand(p, "boat", at, size, lean=0.08)
    p.horizon, p.door, p.person = -27, None, 24
    p.reach([152 + 0j])
    p.offer("146,-14,22 126,-10,26 104,-6,30 80,-2,34 54,3,38 28,9,42")
    p.yards = [(-92 + 7j, 70), (-140 + 7j, 30)]


def toll_chain(p: Stage) -> None:
    """It hangs across a river, over the boats."""
    for way in (-1, 1):
        bank = smooth([P(way * x, y) for x, y in ((156, 6), (104, 2), (84, -12), (50, -27))])
        p.fill([*bank, *smooth([P(way * x, y) for x, y in ((140, -28), (160, -14), (156, 6))])], p.earth)
        p.line(bank, 0.9)
        p.put(reeds(p), P(way * 128, 8))
    row(p, 110 - 19j, 34, 1, p.setting.urban)
    dwelling(p, -136 - 10j, 1.5, p.setting.urban)
    block(p, -96 - 4j, 24, 16, 42, "flat" if p.terrain == "desert" else "spire")
    post(p, 104 - 2j, 105 - 44j, 3.6)
    chain(p, [mix(-88 - 42j, 104 - 40j, t) + 44j * t * (1 - t) for t in taper(0, 1, 33)])
    for at in (-30 + 4j, 52 + 9j):
        stand(p, "boat", at, 70)
    p.horizon, p.door = -28, None
    p.offer("-52,-7,29 -38,-6,29 -24,-6,29 -10,-7,29 32,-2,31 47,-1,31 62,-1,31 76,-3,31")


def granary_rows(p: Stage) -> None:
    """Each has its flag."""
    roadway(p)
    far_side(p, -36, 38, tower=-10)
    for at in shape("-46,-17 48,-17 -80,-9 82,-9 -126,3 128,3"):
        size = 58 * nearness(at.imag)
        p.pole([top := at - 0.9j * size, top - 0.36j * size], 1, 0.7)
        p.solid(shape("0,-.36 .12,-.37 .22,-.33 .12,-.28 0,-.26", top, size), p.palette.glow, 0.8, 0.5)
        grounded(p, "granary", at, size, 1)
    p.yards = [(8j, 80)]


def timber_yard(p: Stage) -> None:
    """Three tarred sheds, inside a wall of stacked planks."""
    for x, y, size in ((-78, -14, 1), (70, -14, 1), (-12, -18, 1.15)):
        at = P(x, y)
        p.solid(gable := shape("-20,0 -20,-26 0,-44 20,-26 20,0", at, size), p.palette.shade, 1.2, 0.9)
        p.hatch(gable, pi / 2, 2.4, 1, None, 30)
        p.fill(box(at - 6 * size, 12 * size, -20 * size))
        p.solid(side := box(at + 20 * size, 22 * size, -26 * size), p.palette.shade, 0.9)
        p.hatch(side, pi / 2, 1.4, 0.55)
        p.solid(roof := shape("0,-45 24,-43 45,-25 22,-24", at, size), p.palette.wood, 1, 0.5)
        p.hatch(roof, 0.75, 2.6, 0.45, None, 30)
    for x in (-128, 126, -86, 84, -46, 46):
        p.put(_plank_stack(p), P(x, 5 - abs(x) * 0.05))
    for x in (-21, 21):
        timber(p, x + 6j, x - 30j, 3.2)
    p.offer("0,9,30")


@motif(3)
def _plank_stack(p: Nib) -> None:
    shadow(p, 6, 44, 3)
    for level in taper(0, -18, 6):
        p.solid(box(P(p.shake() * 2 - 20, level), 40, -3.3), p.palette.wood, 0.55)
        for x in (-12, 12):
            p.flick(P(x - 2, level), P(x + 3, level), 1.1)


def roof_gardens(p: Stage) -> None:
    """Trees and beans on every roof, and ladders from one to the next."""
    roadway(p)
    tops = []
    for x, y, size in ((-4, -12, 0.8), (62, -8, 0.85), (-68, -6, 0.9), (122, 2, 0.95), (-128, 3, 1)):
        p.put(
            near_house(p, MUD_BRICK, p.count_off() % BUILDS, 1, p.lit), at := P(x, y), size * 0.72, 1 if x < 0 else -1
        )
        tops.append(top := at - 0.72j * size * PARAPET)
        plant(p, "broadleaf", top + p.shake() * 8, p.u(30, 36))
        for aside in (-22, -13, 15, 23):
            p.put(ivy(p), top + aside * size, 0.5)
    for a, b in pairwise(sorted(tops, key=lambda z: z.real)):
        start, end = a + 22, b - 22
        for rail in (-1j, -6j):
            post(p, start + rail, end + rail, 0.9)
        for z in divide([start, end], 4):
            p.dash(z, z - 7j, 0.8)
    p.yards = [(10j, 130)]
