"""Places built to keep people out."""

from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    both,
    box,
    mix,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import dwelling, hearth, house
from kitgen.crawl.scenes.masonry import (
    block,
    cone,
    doorway,
    drum,
    steps,
    voussoirs,
    wall,
)
from kitgen.crawl.scenes.plants import (
    bush,
    tree,
)
from kitgen.crawl.scenes.props import banner, barrel, cart, fire, palisade, stake, tent
from kitgen.crawl.scenes.rocks import cliff, crag, mound, rubble, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import WHITE
from kitgen.draw.pen import blend


def tower(p: Stage) -> None:
    rise, radius, height = p.u(4, 16), p.u(10, 15), p.u(48, 60)
    foot, aside = -1j * rise, p.pick(-1, 1) * p.u(26, 34)
    mound(p, 6j, 76, rise + 9, p.earth, 0.9, 20)
    annexe = p.pick("turret", "turret", "house", "none")
    if annexe == "turret":
        wall(p, foot + min(0, aside) + 1j, foot + max(0, aside) + 1j, 15)
        drum(p, foot + aside + 3j, radius * 0.58, height * p.u(0.45, 0.6), p.pick("broken", "cone", "battlements"))
    elif annexe == "house":
        house(p, foot + 32 + 2j, 15, 26, 11, "stone", "slate", False)
    if p.dice.chance(35):
        block(p, foot + 7 + 3j, radius * 1.7, radius * 1.4, height, "battlements")
    else:
        drum(p, foot + 1j, radius, height, p.pick("battlements", "cone", "battlements"))
    if not p.ruined and p.dice.chance(50):
        corbel = foot + P(-radius * 0.98, -height * 0.55)
        p.fill(shape("-4,0 4,0 2.5,9", corbel))
        drum(p, corbel, 3.8, 10, "cone")
    doorway(p, foot + P(-radius * 0.25, 2.5), 5.5, 10)
    crag(p, P(p.pick(30, 38, -44), 3), p.u(14, 24), rise + 5, 2, 3)
    bush(p, foot - radius * 1.6 + 4j, 4.5)


def castle(p: Stage) -> None:
    top, rise = p.pick("cone", "battlements"), p.u(4, 12)
    base = -1j * rise
    mound(p, 9j, 96, rise + 14, p.earth, 0.9, 16)
    back = base + p.spot(0, 50)
    wall(p, back - 44, back + 46, 18, shaded=True)
    for x in (-44, 46):
        drum(p, back + x, 6, p.u(27, 34), top)
    keep = base + p.spot(p.u(-12, 22), 28)
    drum(p, keep + 13, 4.5, p.u(48, 56), top)
    block(p, keep, 26, 20, p.u(40, 48))
    house(p, keep + P(-26 if keep.real > 5 else 40, 1), 12, 18, 24, "stone", "slate", False)
    corners = [base + p.spot(x, back) for x, back in ((-62, 16), (-14, -6), (32, -6), (64, 18))]
    wall(p, corners[0], corners[1], 17)
    wall(p, corners[2], corners[3], 17, shaded=True)
    wall(p, corners[1], corners[2], 18)
    for z in (corners[0], corners[3], corners[2]):
        drum(p, z + 2j, 8, p.u(25, 32), top)
    for x in (9, -11):
        drum(p, corners[1] + x + 2j, 5.6, 26, "battlements")
    doorway(p, corners[1] - 1 + 1j, 7, 12)
    crag(p, P(52, 6), 24, rise + 6, 2, 4)
    if not p.ruined:
        p.put(banner(p), min(p.peaks, key=lambda z: z.imag), 0.7)
    p.person = 8


def lighthouse(p: Stage) -> None:
    height, radius = p.u(44, 52), p.u(9, 11)
    lamp, beam = -1j * (height + 20), blend(WHITE, p.palette.glow, 0.35)
    for side in () if p.ruined else (-1, 1):
        p.fill([lamp, lamp + P(side * 84, -9), lamp + P(side * 87, 0), lamp + P(side * 84, 9)], beam)
        for spread in (-9, -4, 4, 9):
            p.dash(lamp + P(side * 9, spread * 0.1), lamp + P(side * p.u(60, 88), spread), 0.35)
    cliff(p, shape("-34,-8 -24,-15 20,-16 44,-12 52,-4"), 5, 0.1)
    dwelling(p, 26 - 14j, 0.95)
    drum(p, -14j, radius, height, "flat", 0.62)
    doorway(p, -2 - 13j, 4, 8)
    if not p.ruined:
        p.solid(box(lamp - 4.5 - 4j, 9, 9), p.palette.glow, 1)
        for x in (-1.6, 1.6):
            p.dash(lamp + x - 4j, lamp + x + 5j, 0.6)
        p.pole([lamp - 9 + 6j, lamp + 9 + 6j], 1.8, 1.8)
        p.line([lamp - 9 + 6j, lamp - 9 + 2.5j, lamp + 9 + 2.5j, lamp + 9 + 6j], 0.6)
        cone(p, lamp - 4j, 7, 7, p.palette.tile)
    for x in (-46, 56, -8):
        reflection(p, P(x, 7), 34, 5)
        crag(p, P(x, 6), 11, 9, 1, 2)


def gate(p: Stage) -> None:
    height, half = p.u(44, 52), p.u(17, 21)
    hemmed = p.terrain in ("mountains", "hills", "desert") and p.dice.chance(70)
    wall(p, -74 - 3j, -half, height * 0.5)
    wall(p, half, 76 - 3j, height * 0.5)
    for x in () if hemmed else (-76, 78):
        drum(p, x - 2j, 6.5, height * 0.62, "battlements")
        bush(p, x * 1.08, 6)
    if hemmed:
        for x in (-74, 76):
            crag(p, x, 24, p.u(50, 62), 3, 3)
    wall(p, -half - 2, half + 2, height)
    arch = opening(0.5j, half * 1.15, height * 0.68, 1.2)
    voussoirs(p, arch, 4)
    p.fill(arch)
    p.fill(opening(-2 + 0.6j, half * 0.72, height * 0.52, 1.2), p.palette.glow if p.lit else p.palette.sky)
    for bar in taper(-half * 0.42, half * 0.3, 6):
        p.flick(P(bar, -height * 0.6), P(bar, -height * 0.24), 1.1)
    for level in (0.34, 0.42):
        p.pole([P(-half / 2, -height * level), P(half / 2, -height * level)], 0.8, 0.8)
    square, top = p.dice.chance(45), p.pick("cone", "battlements")
    for flank in (half + 8, -half - 8):
        if square:
            block(p, P(flank + 5, 3), 16, 10, height + 9)
        else:
            drum(p, P(flank, 2), 10, height + 4, top)
    rubble(p, 52 + 2j, 16, 3)
    p.door = -1 + 1j


def stair(p: Stage) -> None:
    height, drift = p.u(54, 62), p.pick(-1, 1) * p.u(0.7, 1.2)
    top = P(-drift * 10, -height)
    cliff(p, [P(-62, -22), P(-46, -height * 0.7), top - 18, top + 20, P(46, -height * 0.75), P(64, -18)], 0)
    p.fill(box(top - 8, 18, -15), halo=0.6)
    for x in (-8, 8):
        p.solid(box(top + x - 2, 4, -15), p.palette.stone)
    p.solid(box(top - 12 - 15j, 25, -4), p.palette.stone, 0.8)
    count = int(height / 2.7) + 2
    foot = top + P(drift, 2.7) * count
    p.fill([top - 8, top + 10, foot + 25 - 2j, foot - 20 - 2j])
    p.door = steps(p, top, 7, count, 0.52, 2.7, drift)
    for side in (-1, 1):
        crag(p, foot + side * 44 - 2j, 17, 22, 2, 2)
        stone(p, foot + side * 24, 8, 20, True)
    tree(p, p.terrain, P(-50, -height * 0.55), 20)
    p.peaks.append(top - 19j)


def _lookout(p: Stage, foot: complex, height: float) -> None:
    top = foot - 1j * height
    for side in (-1, 1):
        p.pole([foot + side * 8, top + side * 5, top + P(side * 5, -12)], 1.7, 1)
        for low, high in ((0, 0.5), (0.5, 1)):
            p.line([mix(foot + side * 8, top + side * 5, low), mix(foot - side * 8, top - side * 5, high)], 0.8)
    p.solid(deck := box(top - 7.5, 15, -5), p.palette.wood, 0.9)
    p.hatch(deck, pi / 2, 1.6, 0.5)
    if not p.ruined:
        cone(p, top - 12j, 10, 8, p.palette.thatch)


def _stockade_gate(p: Stage) -> None:
    """From just outside."""
    house(p, P(p.pick(-34, 62), -12), 26, 44, 24, "timber", "thatch", False)
    hearth(p)
    for side in (-1, 1):
        for x in taper(88, 22, 14):
            high = p.u(30, 36) * (1.1 - x / 300)
            p.put(stake(p), P(side * x, 4 - (x / 36) ** 2), high / 17, 28 / high)
    p.fill(box(-18 + 3j, 36, -36))
    p.solid(leaf := shape("-17,3 -17,-32 -1,-30 -1,6"), p.palette.wood, 1)
    p.hatch(leaf, pi / 2, 3, 0.6, stroke=40)
    for x in (-19, 19):
        timber(p, x + 4j, x - 60j, 4.4)
    p.solid(walk := box(-25 - 36j, 50, -10), p.palette.wood, 1, 0.5)
    p.hatch(walk, pi / 2, 2.4, 0.6)
    p.solid(roof := shape("-30,-57 -18,-70 18,-70 30,-57"), p.palette.thatch, 1, 0.6)
    p.hatch(roof, 1.45, 1.3, 0.45, lambda z: 0.45 + z.real / 40 - p.palette.snow, 5)
    p.door, p.person = 6 + 4j, 17
    p.peaks.append(-70j)


def stockade(p: Stage) -> None:
    if p.tilt < 0.3 and not p.ruined and p.dice.chance(55):
        _stockade_gate(p)
        return
    deep = 44 * p.tilt + 3
    mound(p, 12j, 92, 12, p.earth, grass=10)
    palisade(p, arc(-deep * 0.6j, 66, deep, pi, tau, 12), 16)
    house(p, P(p.u(4, 22), -deep * 0.6), 20, 40, 17, "timber", "thatch", False)
    hearth(p)
    dwelling(p, P(-38, -deep * 0.5), 1.1)
    _lookout(p, P(p.pick(46, 52), -deep * 0.4), p.u(30, 38))
    front = arc(-deep * 0.6j, 66, deep, 0, pi, 14)
    palisade(p, front[:8], 18)
    palisade(p, front[:8:-1], 18)
    sill = front[8]
    p.fill(box(sill - 12, 25, -17))
    p.solid(leaf := [sill - 11, sill - 11 - 16j, sill - 1 - 15j, sill - 1 + 3j], p.palette.wood)
    p.hatch(leaf, pi / 2, 2, 0.5)
    for x in (-13, 13):
        p.solid(box(sill + x - 1.6 + 1j, 3.2, -28), p.palette.wood, 0.9)
    p.solid(box(sill - 17 - 21j, 34, -3), p.palette.wood, 0.9)
    p.put(banner(p), sill - 13 - 27j)
    p.door = sill + 5


def camp(p: Stage) -> None:
    for x in (p.u(-70, -50), p.u(50, 70)):
        tree(p, p.terrain, p.spot(x, 50), p.u(34, 50))
    if p.dice.chance(40):
        _lookout(p, p.spot(p.u(-30, -14), 50), 32)
    for x, back, size in ((26, 46, 0.7), (-30, 36, 0.75), (62, 8, 1), (-56, -2, 1.15)):
        p.put(tent(p), at := p.spot(x + p.shake() * 6, back), size * p.u(0.9, 1.1))
        p.peaks.append(at - 22j * size)
    hearthstone = p.spot(2, -24) + 3j
    if p.ruined:
        rubble(p, hearthstone, 12)
    else:
        p.put(smoke(p, 56), hearthstone - 9j)
        p.put(fire(p), hearthstone)
        for x, way in ((-15, -1), (14, 1), (23, 1)):
            p.put(figure(p, "sitter"), hearthstone + P(x, p.u(-1, 2)), 1.35, way)
    for x in (-8, 8):
        p.line([hearthstone + x + 1j, hearthstone - x * 0.12 - 19j], 0.8)
    p.fill(smooth(shape("-3,-13 3,-13 3,-13 3.4,-8.4 -3.4,-8.4 -3,-13", hearthstone), 1), halo=0.4)
    p.put(cart(p), p.spot(54, -36) + 4j, 1, -1)
    p.put(barrel(p), p.spot(-30, -26) + 3j)
    for lean in (-3, 0, 3.5):
        p.flick(z := p.spot(-80 - lean, -20), z + P(lean * 1.6, -24), 0.8)
    p.person = 11


def kite_fort(p: Stage) -> None:
    """A low stockade, under kites that have legs."""
    fort = p.part()
    _stockade_gate(fort)
    for x, y, size in ((-62, -56, 22), (66, -58, 20), (-4, -62, 26), (-108, -38, 38), (112, -40, 40)):
        p.line(smooth([P(x, y), P(x * 0.7, y * 0.4), P(x * 0.25, -8)]), 0.7)
        kite = p.part()
        for leg in ("-2,0 -4,8 -3,14 -6,15", "2,0 5,7 3,13 6,15"):
            kite.pole(shape(leg), 3, 1.6)
        kite.solid(sail := both("0,-30 15,-17 0,4"), p.palette.plaster, 1.3, 1)
        for quarter in ([sail[0], sail[1], -17j], [sail[2], sail[4], -17j]):
            kite.hatch(quarter, 0.9, 1.2, 0.8)
        kite.line([sail[1], sail[4]], 1)
        kite.line([sail[0], sail[2]], 1)
        p.tip(kite, P(x, y), rect(size / 30, x / 300))
    p.put(fort, 3j, 0.6)


def sword_gate(p: Stage) -> None:
    """A stockade, with a rack over its gate."""
    for way in (-1, 1):
        palisade(p, [P(way * 140, -8), P(way * 44, -2)], 36)
    p.solid(gate := box(-40 - 2j, 80, -36), p.palette.wood, 1)
    p.hatch(gate, pi / 2, 5, 0.4, None, 40)
    for x in (-42, 42):
        timber(p, x + 0j, x - 78j, 5.4)
    timber(p, -52 - 74j, 52 - 74j, 4.4)
    p.lines, p.person = [(-40 - 73j, 40 - 73j)], 30
    p.offer("-4,8,34", "56,9,30")
