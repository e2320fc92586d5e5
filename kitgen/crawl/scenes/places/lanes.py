"""Settlements of an uncommon build."""

from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.displays import post, timber
from kitgen.crawl.scenes.geometry import P, arc, box, opening, shape, smooth, taper
from kitgen.crawl.scenes.houses import dwelling, hearth
from kitgen.crawl.scenes.masonry import block, drum
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.places.doorsteps import between_homes, far_side, roadway
from kitgen.crawl.scenes.places.settlements import landmark, row, town_behind
from kitgen.crawl.scenes.places.towers import fire_basket
from kitgen.crawl.scenes.plants import tuft
from kitgen.crawl.scenes.rocks import cliff, mound, shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke


def keep(p: Stage) -> None:
    mound(p, 2j, 84, 18, p.earth)
    block(p, 22 - 12j, 52, 26, 46 if p.setting.urban else 40)
    if p.setting.hung:
        p.lines = [(p.peaks[-1] - 34 - 19j, p.peaks[-1] + 32 - 19j)]
        for top in p.lines[0]:
            p.pole([top + 18j, top - 2j], 1.2, 1)
    row(p, -2j, 66, 1, p.setting.urban)
    for x in (-60, -26, 34, 70):
        dwelling(p, P(x, 7), 1.2, p.setting.urban)
    hearth(p)


def beacon_town(p: Stage) -> None:
    roadway(p)
    drum(p, -20j, 12, 40, "flat")
    fire_basket(p, -61j)
    far_side(p, -62, -32, 34, 64)
    between_homes(p)
    p.reach([-84j])
    p.yards = [(7j, 110)]


@motif(4)
def turf_hut(p: Nib) -> None:
    shadow(p, 8, 40)
    p.solid(dome := p.rough(arc(0, 23, p.u(19, 23), pi, tau, 12), 0.5), p.palette.turf, 1, 0.7)
    p.hatch(dome, 1.1, 1.1, 0.45, lambda z: 0.2 + z.real / 26, 4)
    for z in () if p.palette.snow else dome[2:-2:2]:
        p.put(tuft(p), z + 1j, 0.7)
    p.solid(shape("-15,1 -15,-9 -7,-16 1,-9 1,1"), p.palette.wood, 1.1, 0.3)
    p.fill(opening(-7 + 1j, 6, 10, 0.3))
    p.fill(box(6 - 19j, 3.5, -6), halo=0.4)


def turf_huts(p: Stage) -> None:
    if p.setting.urban:
        town_behind(p)
    for x, y, size in ((-30, -17, 0.7), (40, -18, 0.7), (4, -12, 1.3), (-64, -4, 1), (68, -2, 1.05), (-22, 7, 1.2)):
        p.put(turf_hut(p), at := P(x + p.shake() * 4, y), size)
        p.peaks.append(at - 20j * size)
        if size > 1.1 and not p.palette.snow:
            p.put(smoke(p, 22), at + (8 - 25j) * size)


def buried_village(p: Stage) -> None:
    """Up to its eaves in a drift."""
    tint = p.palette.sand if p.terrain == "desert" else p.palette.turf
    landmark(p, -14 - 8j, 46)
    for y, size, places in ((-14, 1.2, (-52, 40)), (-2, 1.6, (72, 8, -66)), (8, 1.9, (-22, 50))):
        for x in places:
            home = Stage(p.palette, p.setting, "buried", x)
            dwelling(home, P(x, y + 4.5 * size), size)
            p.sink(home, y)
        for x in places:
            mound(p, P(x + 2, y + 3), 27 * size, 3.6 * size, tint, 0.8)


def gorge(p: Stage) -> None:
    p.offer("-8,7,17 8,8,17")
    for side in (-1, 1):
        brow = sorted([P(side * x, y) for x, y in ((30, -52), (52, -57), (76, -50), (92, -30))], key=lambda z: z.real)
        cliff(p, brow, 6, 0.05 * side)
        for x, y in ((46, -54), (72, -49), (42, -22), (70, -14)):
            dwelling(p, P(side * x + 3, y), 0.85)
            p.pole([P(side * x - 13, y + 1), P(side * x + 17, y + 1)], 1.6, 1.6)
    for level in taper(-22, 2, 9):
        p.dash(P(-30, level), P(-19, level + 0.5), 1.6)
    for x in (-29, -20):
        p.line(smooth([-31 - 24j, P(x, -24), P(x, 6)]), 0.7)
    for level, sag in ((-54, 6), (-37, 7)):
        deck = smooth([P(-30, level), P(0, level + sag * 1.4), P(30, level)], 3)
        p.margin([deck + deck[::-1]])
        p.pole(deck, 1.7, 1.7)
        p.line([z - 6j for z in deck], 0.6)
        for z in deck[::2]:
            p.dash(z + 1j, z - 7j, 0.5)


def dry_stilts(p: Stage) -> None:
    p.ruined = False
    timber(p, -66 - 24j, 66 - 28j, 2)
    for x, y, size in ((-30, -10, 1), (34, -10, 1), (-66, 2, 1.35), (2, 6, 1.6)):
        at, high = P(x, y), 19 * size
        shadow(p, at + 6, 30 * size)
        for leg in (-11, 12, 0):
            post(p, at + leg * size * 1.1 + (leg == 0) * 2j, at + P(leg * size, -high), 1.4 * size)
        p.line([at - 11 * size, at + P(12 * size, -high)], 0.8)
        timber(p, at + P(-16 * size, -high), at + P(17 * size, -high))
        dwelling(p, at - 1j * high, size)
    cottage, fallen = p.part(), p.part()
    dwelling(cottage, 0, 1.35)
    fallen.through(cottage, box(-20 + 0j, 42, -40))
    for foot, top in ((56 + 2j, 57 - 9j), (66 + 4j, 65 - 4j), (76 - 4j, 62 - 20j), (80 - 20j, 68 - 32j)):
        timber(p, foot, top, 2.2)
    p.tip(fallen, 80 - 12j, rect(1, 1))
