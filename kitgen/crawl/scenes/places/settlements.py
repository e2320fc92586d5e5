"""Places where people live."""

from math import pi

from kitgen.crawl.scenes.figures import ship
from kitgen.crawl.scenes.geometry import P, arc, mix, opening, shape, taper
from kitgen.crawl.scenes.houses import dwelling, hearth, house
from kitgen.crawl.scenes.masonry import block, cupola, doorway, drum, wall
from kitgen.crawl.scenes.plants import bush, plant, reeds, tree
from kitgen.crawl.scenes.props import barrel, cart, fence, haystack
from kitgen.crawl.scenes.rocks import cliff, mound, rubble
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.water import pool, reflection


def row(p: Stage, middle: complex, reach: float, size: float = 1, urban: bool = False, gap: float = 26) -> None:
    count = max(2, round(2 * reach / gap / size))
    for x in taper(reach, -reach, count):
        nearer = p.shake()
        dwelling(p, middle + P(x + p.shake() * gap * 0.25, nearer * 3), size * (1 + 0.16 * nearer), urban)


def landmark(p: Stage, at: complex, height: float) -> None:
    """The tall building that a settlement gathers round."""
    kinds = ("spire", "spire", "cone", "battlements" if p.setting.urban else "spire")
    kind = "dome" if p.terrain == "desert" else p.pick(*kinds)
    if kind == "dome":
        cupola(p, at + P(14, -height * 0.5), 11, 1.2)
        block(p, at + 20, 22, 14, height * 0.5, "flat")
        drum(p, at - 6, 3.6, height * 1.25, "dome")
    elif kind == "cone":
        house(p, at + 20, 15, 22, height * 0.45, "stone", "tile", False)
        drum(p, at - 4, 7, height, "cone")
    else:
        house(p, at + 27, 14, 28, height * 0.42, "church", "slate", False)
        block(p, at, 10, 9, height, kind)


def _hill_village(p: Stage) -> None:
    """Houses that climb a slope to whatever stands on top."""
    side, rise = p.pick(-1, 1), p.u(17, 23)
    mound(p, side * 8 + 6j, 92, rise + 8, p.earth, 0.8, 12)
    tree(p, p.terrain, P(side * 44, -rise * 0.5), 30)
    landmark(p, P(side * 8 - 8, 1 - rise), p.u(22, 28))
    for z, size in zip(shape("-26,.8 38,.7 -48,.5 -20,.35 56,.3 -72,.1 -44,0 36,-.1"), taper(0.8, 1.3, 8), strict=True):
        dwelling(p, P(side * (z.real + 8) + p.shake() * 4, 5 - rise * z.imag), size)
    hearth(p)
    p.door = P(side * 8, 8 - rise)


def _green(p: Stage) -> None:
    """Houses round a pond and a tree."""
    landmark(p, p.spot(-50, 56) - 3j, 24)
    row(p, p.spot(0, 44) - 3j, 66, 0.85, gap=22)
    hearth(p)
    tree(p, p.terrain, p.spot(p.pick(-22, 24), 14), p.u(46, 56))
    rim = pool(p, p.spot(4, -20) + 3j, 28, 3 + 14 * p.tilt)
    p.put(reeds(p), rim[0], 0.6)
    for x, back, size in ((-76, 14, 1.1), (78, 10, 1.15), (-54, -14, 1.5), (58, -22, 1.4)):
        dwelling(p, p.spot(x, back) + 3j, size)
    p.door = None


def _huddle(p: Stage) -> None:
    for x in (-62, 66, p.u(-40, 40)):
        tree(p, p.terrain, p.spot(x, 40), p.u(22, 33))
    row(p, p.spot(0, 42), 44, 0.8, gap=40)
    if p.terrain != "jungle":
        landmark(p, p.spot(p.u(-25, 15), 26), p.u(26, 38))
    row(p, p.spot(0, 10), 54, 1, gap=30)
    hearth(p)
    for x in (p.u(-50, -34), p.u(30, 46)):
        dwelling(p, p.spot(x, -22) + 2j, 1.2)
    fence(p, [p.spot(20, -46) + 3j, p.spot(60, -44) + 3j, p.spot(84, -16)])
    p.put(p.pick(haystack, cart)(p), p.spot(-76, -16), 0.75)
    p.door = p.spot(-6, 0) + 2j


def _roadside(p: Stage) -> None:
    """Strung out along its road, from a near farm to a far tower."""
    for x, y, height in ((84, -14, 22), (4, -14, 30), (-62, -4, 48)):
        tree(p, p.terrain, P(x, y), height)
    if p.terrain != "jungle":
        landmark(p, 44 - 15j, p.u(22, 28))
    for x, y, size in ((26, -13, 0.7), (78, -10, 0.75), (8, -9, 0.9), (62, -5, 0.95), (-14, -4, 1.2), (-42, 2, 1.55)):
        dwelling(p, P(x + p.shake() * 3, y), size)
    hearth(p)
    dwelling(p, -74 + 6j, 1.3)
    fence(p, shape("44,-2 52,5 84,4"))
    p.door = 36 - 11j


def _round_the_tower(p: Stage) -> None:
    """Roofs packed under one tall tower."""
    for x in (-58, 52):
        tree(p, p.terrain, p.spot(x, 36), p.u(28, 38))
    row(p, p.spot(0, 36) - 5j, 38, 0.9, gap=22)
    landmark(p, p.spot(-8, 20) - 3j, p.u(40, 46))
    for x, y, size in ((-40, -3, 1.1), (44, -2, 1.15), (-62, 2, 1.1), (22, 3, 1.3), (-22, 6, 1.4)):
        dwelling(p, P(x + p.shake() * 3, y), size)
    hearth(p)
    p.put(haystack(p), 72 + 3j, 0.8)
    p.door = 2 + 2j


def village(p: Stage) -> None:
    plans = {"desert": (_huddle, _hill_village, _roadside, _round_the_tower), "jungle": (_huddle, _roadside)}
    plans["swamp"] = (_huddle, _green, _roadside, _round_the_tower)
    p.in_turn(*plans.get(p.terrain, (_huddle, _green, _round_the_tower, _hill_village, _roadside)))(p)


def deserted_village(p: Stage) -> None:
    p.ruined = True
    plant(p, "snag", p.spot(p.pick(-60, 56), 30), 46)
    if p.dice.chance(45):
        landmark(p, p.spot(p.u(-20, 20), 30), p.u(40, 50))
    row(p, p.spot(0, 14), 58, 1.1, gap=36)
    for x in (-36, 40):
        house(p, p.spot(x + p.shake() * 6, -20) + 3j, p.u(17, 21), 26, 12, "stone", "thatch", x < 0)
        rubble(p, p.spot(x + 12, -26) + 3j, 16, 4)
    bush(p, p.spot(-66, -20), 6)
    fence(p, [p.spot(58, -40) + 3j, p.spot(82, -26)])
    p.door = p.spot(0, -4)


def _gatehouse(p: Stage, at: complex, height: float, top: str) -> None:
    wall(p, at - 9, at + 9, height * 0.85)
    for x in (11, -11):
        drum(p, at + P(x, 1), 5.5, height, top)
    doorway(p, at + 0.5j, 6.5, 10)


def _ramparts(p: Stage, reach: float, height: float, towers: int) -> None:
    top, ring = p.pick("cone", "battlements"), arc(p.spot(0, 20), reach, 42 * p.tilt + 3, 0.1, pi - 0.1, towers)
    top = "battlements" if p.terrain == "desert" else top
    for i in sorted(range(towers), key=lambda i: -abs(i - towers / 2 + 0.5)):
        wall(p, ring[i + 1], ring[i], height, shaded=i == 0)
    gate = towers // 2 + 1
    for i, z in enumerate(ring):
        if i != gate:
            drum(p, z + 1j, 5, height * p.u(1.3, 1.6), top)
    _gatehouse(p, ring[gate] + 1j, height * 1.6, top)


def town_behind(p: Stage) -> None:
    far = Stage(p.palette, Setting(p.terrain, 0.08), "town behind", p.dice.below(1 << 30))
    landmark(far, far.pick(-104, 100) - 8j, 40)
    row(far, -6j, 124, 1, True, 22)
    wall(far, -140 + 0j, 140 + 0j, 11)
    for x in (-140, -80, 80, 140):
        drum(far, x + 1j, 6, 20, "cone")
    p.put(far, -16j, 0.74)


def village_behind(p: Stage) -> None:
    far = Stage(p.palette, Setting(p.terrain, 0.08), "village behind", p.dice.below(1 << 30))
    for x, y, size in ((-62, -9, 0.8), (70, -9, 0.8), (-98, -7, 0.85), (102, -6, 0.9), (-80, -3, 1.05), (84, -2, 1.1)):
        dwelling(far, P(x + far.shake() * 3, y), size)
    p.put(far, -3j)


def _village_gate(p: Stage) -> None:
    """A roofed gate in a wall that is only as high as a yard's."""
    landmark(p, p.pick(-62, 36) - 14j, 32)
    row(p, -12j, 76, 1.3, gap=24)
    hearth(p)
    wall(p, -92 - 3j, -14 + 1j, 12, "flat")
    wall(p, 14 + 1j, 92 - 3j, 12, "flat")
    wall(p, -16 + 2j, 16 + 2j, 29, "flat")
    if p.terrain != "desert":
        p.solid(roof := shape("-21,-26 -13,-39 13,-39 21,-26"), p.palette.tile, 1, 0.6)
        p.hatch(roof, 0, 1.7, 0.45, stroke=4)
    doorway(p, 2.5j, 17, 22)
    p.fill(opening(-1.5 + 2j, 10, 16), p.palette.plaster)
    p.person = 13


def gateway(p: Stage) -> None:
    """From the road, with the gate open and roofs over the wall."""
    (_town_gate if p.setting.urban else _village_gate)(p)


def _town_gate(p: Stage) -> None:
    is_square = p.in_turn(False, True)
    top = "battlements" if p.terrain == "desert" else p.pick("cone", "cone", "battlements")
    landmark(p, p.pick(-68, 48) - 16j, 38)
    row(p, -18j, 74, 1.25, True, 21)
    wall(p, -90 - 4j, -14 + 0j, 24 - 6 * is_square)
    wall(p, 14 + 0j, 90 - 4j, 24 - 6 * is_square)
    for x in (-90, 90):
        block(p, x + 5 - 2j, 14, 9, 30) if is_square else drum(p, x - 3j, 8, 33, top)
    if is_square:
        block(p, 18 + 4j, 39, 16, 60)
    else:
        wall(p, -18 + 2j, 18 + 2j, 46)
        for x in (-25, 25):
            drum(p, x + 3j, 10.5, 48, top)
    doorway(p, 2.5j, 19, 29)
    p.fill(opening(-1.5 + 2j, 11, 21), p.palette.plaster)
    p.person = 14


def _hill_town(p: Stage) -> None:
    """On a rock, with its wall climbing to the citadel."""
    cliff(p, shape("6,-16 22,-34 62,-36 84,-20"), 2)
    block(p, 54 - 34j, 22, 16, p.u(24, 30))
    drum(p, 26 - 32j, 6, 26, "battlements" if p.terrain == "desert" else "cone")
    for x, y in ((2, -24), (-22, -17), (-46, -11), (14, -12), (-8, -8), (-66, -5), (-32, -3), (30, -1), (6, 1)):
        dwelling(p, P(x + p.shake() * 3, y), 1, True)
    hearth(p)
    wall(p, -86 + 2j, -20 + 7j, 11)
    wall(p, -20 + 7j, 56 + 3j, 11)
    for x in (-86, 56):
        drum(p, x + 3j, 6, 19, "battlements")
    _gatehouse(p, -20 + 8j, 19, "battlements")


def town(p: Stage) -> None:
    p.in_turn(_ringed_town, _hill_town, _town_gate)(p)


def _ringed_town(p: Stage) -> None:
    rise = p.pick(2, 8, 17)
    mound(p, p.spot(0, 30), 90, rise + 8, p.earth)
    row(p, p.spot(0, 60) - 1j * rise, 42, 0.8, True, 20)
    x = p.pick(-44, -24, 0, 30)
    landmark(p, p.spot(x, 44) - 1j * rise, p.u(38, 48) - rise * 0.6)
    if p.dice.chance(60):
        block(p, p.spot(x + (64 if x < 0 else -40), 44) - 0.7j * rise, p.u(14, 22), 14, p.u(30, 38))
    row(p, p.spot(0, 30) - 0.5j * rise, 58, 0.9, True, 20)
    hearth(p)
    row(p, p.spot(0, 2), 54, 1, True, 22)
    _ramparts(p, 80, p.u(10, 15), p.pick(3, 4, 4))


def city(p: Stage) -> None:
    x = p.u(-24, 24)
    crest = p.spot(x, 60) - 20j
    mound(p, p.spot(x * 0.3, 50), 84, 26, p.earth)
    drum(p, crest + 20, 5, p.u(24, 32), "dome" if p.terrain == "desert" else "cone")
    block(p, crest + 5, 20, 16, p.u(24, 30))
    drum(p, crest - 18 + 2j, 4.5, p.u(20, 26), p.pick("cone", "dome"))
    row(p, p.spot(x * 0.6, 50) - 13j, 42, 0.6, True, 19)
    landmark(p, p.spot(-44 if x > 0 else 40, 40) - 4j, 32)
    cupola(p, p.spot(44 if x > 0 else -40, 36) - 21j, 10, 1.15)
    row(p, p.spot(0, 32) - 7j, 68, 0.66, True, 19)
    row(p, p.spot(0, 8) - 2j, 78, 0.74, True, 19)
    _ramparts(p, 94, 10, 6)
    p.person = 7


def _jetty(p: Stage, a: complex, b: complex, height: float) -> None:
    for t in taper(0, 1, int(abs(b - a) / 6) + 2):
        z = mix(a, b, t)
        p.pole([z - 1j * (height + 2), z + p.shake() * 0.8], 1.1, 1.3)
        reflection(p, z, 5, 3)
    p.solid([z - 1j * height for z in (a, b, b + 1.8j, a + 1.8j)], p.palette.wood, 0.8)


def harbour(p: Stage) -> None:
    for z in mound(p, 38 - 5j, 82, 44, p.earth)[15:24:2]:
        tree(p, p.terrain, z + 2j, p.u(10, 15))
    landmark(p, P(p.u(10, 45), -20), 30)
    row(p, 32 - 15j, 36, 0.75, p.setting.urban, 20)
    row(p, 28 - 8j, 50, 0.9, p.setting.urban, 21)
    wall(p, -58, 92, 6, "flat")
    if p.setting.urban:
        drum(p, -58 + 1j, 6, p.u(22, 32), p.pick("cone", "battlements"))
    for x in (-46, -41, 60):
        p.put(barrel(p), P(x, -6), 0.7)
    for x in (-40, 10, 60):
        reflection(p, P(x, 0.5), 50, 5)
    _jetty(p, 40 + 8j, 78 + 5j, 4)
    p.put(ship(p), P(p.u(-28, 8), 9), p.u(1.05, 1.3), p.pick(-1, 1))
    p.put(ship(p), P(-88, 0), 0.6)


def _ramparts_on_piles(p: Stage) -> None:
    wall(p, -80 - 24j, 80 - 24j, 7)
    for x in (-80, 80):
        drum(p, x - 24j, 6, 17, "cone")


def stilt_village(p: Stage) -> None:
    if p.setting.urban:
        landmark(p, -10 - 24j, 36)
        row(p, -24j, 62, 0.85, True, 20)
        _jetty(p, -84 - 12j, 84 - 12j, 12)
        _ramparts_on_piles(p)
    homes = [(-32, -9, 0.8), (26, -10, 0.8), (66, -3, 1), (-64, 0, 1.05), (p.u(-8, 12), 6, 1.4)]
    _jetty(p, -64 - 2j, 66 - 4j, 14)
    for x, y, size in homes:
        at, high = P(x + p.shake() * 4, y), p.u(15, 19) * size
        reflection(p, at, 30 * size, 7)
        p.line([at - 12 * size, at + P(12 * size, -high)], 0.7)
        _jetty(p, at - 17 * size, at + 17 * size, high)
        dwelling(p, at - 1j * high, size, p.setting.urban)
    for rail in (0, 3):
        p.pole([at + P(-24 + rail, 2), at + P(-19 + rail, -high)], 0.7, 0.7)
    for t in taper(0.1, 0.9, 5):
        p.dash(z := mix(at - 24.5 + 2j, at + P(-19.5, -high), t), z + 4, 0.6)
    hearth(p)
    for x in (-88, 86, 50):
        p.put(reeds(p), P(x, p.u(3, 9)))
