"""Places of worship, and what is left of older ones."""

from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.geometry import P, arc, both, box, lancet, mix, opening, shape, taper
from kitgen.crawl.scenes.houses import house
from kitgen.crawl.scenes.masonry import (
    arcade,
    block,
    broken,
    column,
    courses,
    creeper,
    cupola,
    doorway,
    drum,
    face,
    steps,
    voussoirs,
    wall,
    window,
)
from kitgen.crawl.scenes.plants import bush, plant, tree
from kitgen.crawl.scenes.props import fence, fire, headstone
from kitgen.crawl.scenes.rocks import mound, rubble, shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import WHITE


def _rose(p: Stage, centre: complex, radius: float) -> None:
    p.solid(arc(centre, radius, radius), p.palette.glow if p.lit else p.palette.stone, 0.7)
    for petal in range(6):
        p.fill(shape(".16,0 .58,-.26 .82,0 .58,.26", centre, rect(radius, petal * pi / 3)))


def _portico(p: Stage) -> None:
    height, half, run = p.u(32, 38), p.u(32, 40), p.rightward * p.u(56, 70)
    floor = -14 - 8j
    top, cut = floor - 1j * height, half * p.pick(0.25, 0.6) if p.ruined else half + 2
    p.solid([floor + half, floor + half + run, floor + half + run + 7j, floor + half + 10 + 9j], p.palette.shade)
    if not p.ruined:
        p.fill([floor + half - 4, top + half - 4, top + half + run - 4, floor + half + run - 4])
        p.solid(roof := [top - 20j, top + run - 18j, top + half + run - 5j, top + half - 5j], p.palette.tile, 0.8, 0.7)
        p.hatch(roof, 0.4, 1.4, 0.4)
        face(p, [top + half, top + half - 5j, top + half + run - 5j, top + half + run], True)
    for i in range(5, 0, -1):
        column(p, floor + half - 2 + run * i / 5, 2.4, height, not p.ruined or i > 3)
    p.fill(cella := [floor - half + 3, top - half + 3, top + cut - 4, floor + cut - 2])
    p.hatch(cella, -0.7, 1.4, 0.55, lambda z: 1 + (z - floor).imag / height * 1.7, 5, p.palette.stone)
    count = p.pick(4, 6, 6)
    for x in taper(3 - half, half - 3, count):
        column(p, floor + x, 3, height, x < cut)
    peak = f"-3,-19 -1,-14 4,-13 3,-9 {cut:.0f},-5" if p.ruined else f"0,-20 {half + 3:.0f},-5"
    p.solid(gable := shape(f"{-half - 3:.0f},-5 {peak}", top), p.palette.stone, 1.1, 0.7)
    p.hatch([mix(z, top + P(-9 * p.ruined, -9), 0.3) for z in gable], -0.8, 0.9, 0.55)
    p.solid(box(top - half - 1, half + cut + 1, -5), p.palette.stone)
    for x in range(int(-half) + 1, int(cut), 3):
        p.flick(top + P(x, -4.8), top + P(x, -1.4), 1)
    p.door = steps(p, floor, half + 2, 4, 3)
    p.peaks.append(top - 18j)


def ziggurat(p: Stage) -> None:
    tiers, level, half = p.pick(3, 4), 0j, 56.0
    rise = 44 / tiers
    for _ in range(tiers):
        up, back = level - 1j * rise, p.rightward * half * 0.55
        p.solid([up - half + 4, up - half + 4 + back, up + half - 4 + back, up + half - 4], p.palette.stone, 0.6, 0.6)
        face(p, [level + half, up + half - 4, up + half - 4 + back, level + half + back], True)
        face(p, [level - half, up - half + 4, up + half - 4, level + half], False)
        p.line([up - half + 4 + 2j, up + half - 4 + 2j], 1.1, 0.08)
        creeper(p, level + p.shake() * half, 16)
        level, half = up, half - 40 / tiers
    block(p, level + 12, 24, 16, 15, "flat")
    window(p, level, 6, 9, 0.1)
    p.fill([level - 6, level + 9, 17 + 2j, -13 + 2j])
    p.door = steps(p, level, 6, 20, 0.35, 2.4)
    for x in () if p.ruined else (-21, 23):
        p.put(fire(p), P(x, -5), 0.7)
        p.solid(box(P(x - 3, 4), 6, -8), p.palette.stone)


def temple(p: Stage) -> None:
    for x in (-72, 80):
        tree(p, p.terrain, p.spot(x, 30), p.u(28, 44))
    (ziggurat if p.dice.chance(75 if p.terrain in ("jungle", "desert") else 0) else _portico)(p)
    if p.ruined:
        rubble(p, 44 + 3j, 22, 6)


def chapel(p: Stage) -> None:
    mound(p, 8j, 78, 13, p.earth, grass=16)
    tree(p, p.terrain, P(p.pick(-46, 58), -3), p.u(44, 58))
    belfry = p.dice.chance(50)
    if belfry:
        block(p, 32 - 6j, 13, 11, 42, p.pick("spire", "battlements"))
    house(p, 0, 30, 52, 21, "church", p.pick("slate", "tile"))
    ridge, sill = p.peaks[-1], p.leftward * 15
    if not belfry:
        p.solid(both("0,-15 5,-10 4.4,4", ridge), p.palette.stone, 0.9)
        p.fill(opening(ridge - 1j, 5, 9))
        p.fill(both("0,-7.4 1,-6.6 1.8,-3", ridge), p.palette.glow)
    _rose(p, sill - 26j, 4.6)
    doorway(p, sill + 0.5j, 7, 13)
    p.person = 10


def abbey(p: Stage) -> None:
    tree(p, p.terrain, p.spot(84, 20), 36)
    block(p, p.spot(26, 34), 18, 15, p.u(48, 56), p.pick("spire", "battlements", "battlements"))
    house(p, p.spot(62, 12), 24, 92, 24, "church", "slate", False)
    for x in taper(-8, 52, 5):
        foot = p.spot(x, 12) + p.leftward * (62 - x) / 0.92 + 62 - x + 1j
        p.fill(shape("1,0 1,-20 3,-22 5,0", foot))
        p.solid(shape("-2,1 -1,-15 1,-21 2,1", foot), p.palette.stone, 0.6)
    house(p, -22 + 1j, 28, 14, 30, "church", "slate")
    sill = -22 + 1j + p.leftward * 14
    _rose(p, sill - 27j, 6.5)
    for x in (-16, 15):
        drum(p, sill + x + 1j, 3.4, 40, "cone")
    house(p, p.spot(80, -18) + 2j, 13, 24, 11, "stone", "tile", False)
    for x in (6, 22, 40):
        bush(p, p.spot(x, -16) + 2j, p.u(3, 5))
    doorway(p, sill + 0.5j, 8, 14)
    p.person = 8


def dome(p: Stage) -> None:
    radius, height = p.u(27, 33), p.u(20, 26)
    for x in p.pick((-56, 58), (54,), (-52,)):
        wall(p, min(0, x) - 3j, max(0, x) - 3j, 13, "flat")
        drum(p, x - 2j, 5.5, p.u(34, 50), "dome")
    ruined, p.ruined = p.ruined, False
    drum(p, -3j, radius + 3, height, "flat", 0.97)
    p.ruined = ruined
    cupola(p, -1j * (height + 4), radius, p.u(0.9, 1.2))
    for z in arc(-8j, radius * 0.92, radius * p.tilt, 0.5, pi - 0.5, 5):
        window(p, z, 3.6, height * 0.45)
    sill = P(-3, radius * p.tilt - 2)
    p.solid(both("0,-23 11,-17 9,-17 9,0", sill), p.palette.stone, 0.9, 0.5)
    doorway(p, sill, 8, 13)
    p.door = steps(p, sill, 10, 3)
    bush(p, -40 + 4j, 5)


def floating_dome(p: Stage) -> None:
    """Over the stumps of its pillars."""
    steps(p, -5j, 48, 3, 4, 3)
    for x in taper(-42, 42, 7):
        column(p, x - 5j, 3.6, 20, whole=False)
    p.solid([*arc(-38j, 46, 4, 0, pi, 10), -46 - 44j, 46 - 44j], p.palette.stone, 1, 0.8)
    p.fill(arc(-36j, 42, 2.6))
    cupola(p, -45j, 44, 0.66)


def _gable_end(p: Stage, at: complex, half: float, height: float) -> None:
    """All that stands of a great hall: one wall, with the sky in its window."""
    hole = lancet(at - 0.25j * height, half * 0.8, height * 0.52)
    peak = at + P(-2, -height)
    west = [at - half, at + P(-half, -height * 0.6), peak]
    east = [
        *broken(p, peak + 3, at + P(half, -height * 0.62), height * 0.16),
        *broken(p, at + P(half, -height * 0.3), at + P(half * 2, -8), 6),
    ]
    outline = [*west, *east, at + half * 2, at, hole[0] + half * 0.4, *hole[::-1], hole[0] + half * 0.4, at]
    p.fill([z + 3.4 for z in outline], halo=0.7)
    p.fill(outline, p.palette.stone)
    p.line([*west, *east, at + half * 2], 0.9)
    p.line(hole + hole[:1], 0.8)
    courses(p, outline, 0.25)
    voussoirs(p, hole, 2.6)
    fork = at - 0.55j * height
    for end in (hole[0] + half * 0.4, hole[3], hole[-4]):
        p.pole([fork, end], 1.1, 1.1)
    creeper(p, at - half * 0.7, height * 0.7)
    p.peaks.append(peak)


def ruins(p: Stage) -> None:
    p.ruined = True
    mound(p, 8j, 90, 10, p.earth, grass=14)
    side = p.pick(-1, 1)
    if p.dice.chance(50):
        drum(p, p.spot(side * 44, 24), 11, p.u(40, 56), "broken")
    else:
        arcade(p, p.spot(side * 44 - 22, 24), 2, 24, 32)
    wall(p, p.spot(-60, 14), p.spot(56, 14), 14, shaded=True)
    if p.dice.chance(60):
        _gable_end(p, P(-side * 20 - 8, 0), p.u(17, 21), p.u(60, 72))
    else:
        block(p, P(-side * 20 + 8, 0), 30, 26, p.u(52, 64))
        doorway(p, P(-side * 20 + 8, 0) + p.leftward * 15, 8, 13)
    for x in (side * 26, side * 44, side * 64):
        column(p, p.spot(x, -16) + 2j, 3, 34, p.dice.chance(25))
    rubble(p, 5j, 64, 9)
    bush(p, -side * 62 + 3j, 6)
    p.door = 4j


def arches(p: Stage) -> None:
    p.ruined = True
    bays, storeyed = p.pick(3, 4, 5), p.dice.chance(45)
    bay, height = 140 / bays, p.u(34, 40) if storeyed else p.u(48, 60)
    if storeyed:
        arcade(p, P(-72, 6 - height), bays, bay * 0.52, 26)
    end = arcade(p, -74 + 3j, bays, bay, height, 1 if storeyed else p.pick(1, 1.5))
    wall(p, end + 20, end + 29, 24)
    for x in taper(-66, 44, bays):
        shadow(p, P(x, 3), 22)
    rubble(p, end + 12 + 3j, 20, 7)
    bush(p, -80 + 4j, 6)
    p.door = P(-74 + bay * 1.6, 2)


def lost_city(p: Stage) -> None:
    far = Stage(p.palette, p.setting, "lost city", p.dice.below(1 << 30))
    ziggurat(far)
    p.ruined = True
    x = p.u(-24, 24)
    p.put(far, p.spot(x, 50) - 4j, 0.85)
    for aside in (-62, 64):
        drum(p, p.spot(aside, 36), 6.5, p.u(36, 52), "broken")
    cupola(p, p.spot(-44 if x > 0 else 46, 20) - 14j, 13)
    for plot in taper(74, -70, 5):
        block(p, p.spot(plot + p.shake() * 7, p.u(4, 16)), p.u(14, 20), 12, p.u(13, 22), "flat")
    arcade(p, p.spot(26, -22) + 3j, 3, 17, 22)
    for aside in (-74, -58, -42, -26):
        column(p, p.spot(aside, -24) + 3j, 2.4, 26, p.dice.chance(40))
    for aside in (-88, 88, 14):
        tree(p, p.terrain, p.spot(aside, -4), p.u(18, 32))
    rubble(p, p.spot(0, -30) + 4j, 70, 7)
    p.door, p.person = p.spot(-6, -6), 7


def old_city(p: Stage) -> None:
    """Whole, and of stone."""
    for aside in (-70, -22, 66):
        drum(p, aside - 14j, p.u(4.5, 7), p.u(40, 54), p.pick("dome", "cone", "battlements"))
    for x, radius, height in ((p.u(12, 34), p.u(17, 22), p.u(26, 34)), (-46, 13, p.u(18, 28))):
        if p.dice.chance(60):
            drum(p, x - 12j, radius + 2, height, "flat", 0.97)
            cupola(p, P(x, -12 - height), radius, p.u(0.8, 1.1))
        else:
            block(p, x + 8 - 12j, radius * 1.7, radius, height)
            block(p, P(x + 4, -12 - height), radius, radius * 0.6, 18)
    for y, count in ((-6, 5), (5, 4)):
        for plot in taper(84, -62, count):
            block(p, at := P(plot + p.shake() * 6, y), p.u(18, 24), 13, p.u(16, 26), "flat")
            doorway(p, at + p.leftward * 10, 5, 9)
    p.lines = [(-70 - 52j, -22 - 52j), (-22 - 50j, 66 - 52j), (-70 - 40j, -22 - 42j), (-22 - 38j, 66 - 40j)]
    p.person = 7


def graveyard(p: Stage) -> None:
    mound(p, 6j, 88, 15, p.earth, grass=20)
    side = p.pick(-1, 1)
    plant(p, p.pick("snag", "snag", "fir"), P(side * 42, -5), p.u(56, 70))
    tomb = P(-side * 22 + 8, -7)
    house(p, tomb, 24, 26, 18, "church", "slate")
    doorway(p, tomb + p.leftward * 12, 8, 13)
    for x in (1.5, 22.5):
        column(p, tomb + p.leftward * x + 1j, 1.8, 18)
    for back, size, count in ((20, 0.8, 7), (-10, 1.1, 7), (-44, 1.45, 5)):
        for x in taper(-68, 68, count):
            if back < 0 or abs(x - tomb.real) > 24:
                p.put(headstone(p), p.spot(x + p.shake() * 7, back + p.shake() * 8) + size * 2j, size * p.u(0.85, 1.15))
    fence(p, [p.spot(56, -56) + 4j, p.spot(88, -20) + 3j], 9)
    p.door, p.person = None, 12


def portal(p: Stage) -> None:
    half, height = p.u(16, 21), p.u(52, 60)
    mound(p, 10j, 72, 10, p.earth, grass=10)
    round_ = p.dice.chance(45)
    centre = -4j - 0.5j * height
    gap = (
        arc(centre, height * 0.42, height * 0.46, pi * 0.6, pi * 2.4, 16)
        if round_
        else opening(-4j, half * 2, height, 1.3)
    )
    for ray in [rect(1, turn) for turn in taper(pi * 0.9, pi * 2.1, 34)]:
        p.dash(centre + ray * height * 0.6, centre + ray * height * p.u(0.7, 0.86), 1.8, p.palette.glow)
        p.dash(centre + ray * height * 0.64, centre + ray * height * p.u(0.7, 0.86), 0.35)
    p.fill([centre + (z - centre) * 1.2 + 2.5 for z in gap], halo=0.8)
    for start in taper(0, tau, 12)[1:]:
        swirl = [
            centre + P((z := rect(t, start + t * 4)).real * half, z.imag * height * 0.42) for t in taper(0.08, 1, 14)
        ]
        p.pole(swirl, 1.1, 0.15, p.palette.glow)
    if round_:
        voussoirs(p, [gap[0], *gap, gap[-1]], 7, centre)
    else:
        for x in (-half - 6.5, half):
            face(p, box(x - 4j, 6.5, half * 1.3 - height), False)
        voussoirs(p, gap, 6.5)
    p.door = steps(p, -4j, half + 10, 4, 4)
    for x in (-52, 54):
        column(p, x + 3j, 3.4, 30, p.dice.chance(40))
    creeper(p, -half - 4 - 4j, height)
    p.peaks.append(-1j * (height + 8))


def padded_convent(p: Stage) -> None:
    """Every corner is bandaged in wool, down to the gateposts."""
    convent = p.part()
    house(convent, 0, 24, 62, 18, "church", "tile")
    p.put(convent, -14 - 8j, 1.75)
    for bar in ("-33,-62 -33,-80", "-38,-74 -28,-74"):
        p.pole(shape(bar), 1.8, 1.8)
    wall(p, -140 - 4j, -84 - 2j, 15, "flat")
    for foot, high in (
        (-53 - 10j, 30),
        (-14 - 7j, 32),
        (53 - 20j, 30),
        (-84 + 0j, 22),
        (-62 + 0j, 22),
        (-140 - 2j, 17),
    ):
        p.pole([foot + 2, foot + 2 - 1j * high], 8, 8)
        for level in taper(2, high, int(high / 4)):
            p.solid(p.rough(arc(foot - 1j * level, 5.6, 3, steps=10), 0.4), WHITE, 0.7)
    p.door, p.horizon = None, -24
    p.offer("-132,9,26 -106,7,24 -80,10,26", "10,3,24 34,5,24 58,6,25 82,7,25 106,8,26 130,9,26")
