"""Buildings that stand alone."""

from cmath import rect
from math import pi

from kitgen.crawl.scenes.displays import grounded
from kitgen.crawl.scenes.figures import sheep
from kitgen.crawl.scenes.frontages import roofing
from kitgen.crawl.scenes.geometry import P, arc, box, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.houses import dwelling, hearth, house, round_hut
from kitgen.crawl.scenes.masonry import block, cone, courses, doorway, drum, wall, window
from kitgen.crawl.scenes.near_houses import near_house
from kitgen.crawl.scenes.places.doorsteps import far_side, nearness, roadway
from kitgen.crawl.scenes.plants import bush, reeds, tree, tuft
from kitgen.crawl.scenes.props import barrel, cart, fence, haystack, wheel
from kitgen.crawl.scenes.rocks import mound
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.vernaculars import vernacular
from kitgen.crawl.scenes.water import pool, reflection
from kitgen.draw.drawing import WHITE


def farm(p: Stage) -> None:
    tree(p, p.terrain, p.spot(-58, 30), 46)
    house(p, p.spot(44, 26), 26, 36, 13, "timber", p.pick("thatch", "slate"))
    p.fill(box(p.spot(44, 26) + p.leftward * 17, 9, -10))
    house(p, P(-8, 0), 20, p.u(36, 46), p.pick(12, 17), p.pick("plain", "stone"), "thatch", False)
    hearth(p)
    for x, back in ((76, 4), (62, -12)):
        p.put(haystack(p), p.spot(x, back), p.u(0.9, 1.2))
    p.put(cart(p), p.spot(24, -14), 0.9)
    for x in (-74, -62, -50):
        p.put(sheep(p), p.spot(x, p.u(-30, -10)) + 2j, 1.1, p.pick(-1, 1))
    fence(p, [p.spot(-86, -10), p.spot(-76, -44) + 3j, p.spot(-42, -48) + 3j], 7)
    fence(p, [p.spot(2, -50) + 3j, p.spot(70, -44) + 3j], 7)


def _windmill(p: Stage) -> None:
    mound(p, 7j, 72, 12, p.earth, grass=14)
    dwelling(p, 36 - 1j, 1.15)
    drum(p, -3j, 13, 38, "flat", 0.62)
    cone(p, -41j, 10.5, 12, p.palette.thatch)
    doorway(p, -4 - 1j, 5, 9)
    hub, start = -4 - 42j, p.u(0.3, 1.2)
    for i in range(3 if p.ruined else 4):
        way = rect(1, start + i * pi / 2)
        p.solid(cloth := shape("8,0 34,0 34,8 8,6.4", hub, way), p.palette.plaster, 0.7, 0.6)
        for t in taper(0, 1, 9):
            p.dash(mix(cloth[0], cloth[1], t), mix(cloth[3], cloth[2], t) + way * 1j, 0.45)
        p.dash(hub + way * (8 + 3.4j), hub + way * (34 + 4j), 0.4)
        p.pole([hub, hub + way * 36], 1.8, 1)
    p.put(cart(p), -38 + 2j, 0.9)


def mill(p: Stage) -> None:
    if not p.setting.riverside and (p.terrain in ("desert", "tundra", "water") or p.dice.chance(60)):
        _windmill(p)
        return
    tree(p, p.terrain, 50 - 8j, 56)
    rim = pool(p, 30 + 6j, 52, 5 + 14 * p.tilt)
    house(p, 0, 26, 44, 25, p.pick("timber", "stone"), p.pick("thatch", "tile"))
    door = p.door
    house(p, -28 + 1j, 14, 22, 11, "plain", "slate", False)
    p.fill(arc(22 - 9j, 13.5, 16))
    p.fill(arc(18 - 9j, 13, 16), p.palette.wood, 0.6)
    wheel(p, 18 - 9j, 15, 0.82, 12)
    for x in taper(28, 34, 5):
        p.flick(P(x - 3, -20), P(x, 6), 1, -0.12, WHITE)
    reflection(p, 20 + 7j, 30, 5)
    for z in (rim[0], rim[3], rim[13]):
        p.put(reeds(p), z, 0.8)
    p.door = door


def manor(p: Stage) -> None:
    for x in (-72, 70):
        tree(p, p.terrain, p.spot(x, 20), p.u(38, 52))
    style, cover = p.pick("stone", "timber"), p.pick("slate", "tile")
    if p.dice.chance(60):
        drum(p, p.spot(p.pick(-46, 44), 22), 7, 44, p.pick("cone", "battlements"))
    house(p, p.spot(44, 6), 24, 92, 24, style, cover, False)
    for x in (50, -28):
        house(p, P(x, 3), 22, 12, 25, style, cover)
    block(p, 7 + 2j, 13, 6, p.u(32, 42), p.pick("battlements", "spire"))
    doorway(p, 1 + 2j, 5.5, 9)
    front = p.spot(0, -40) + 6j
    for side in (-1, 1):
        wall(p, front + min(side * 14, side * 72), front + max(side * 14, side * 72), 5, "flat")
        p.solid(box(front + side * 13 - 2, 4, -10), p.palette.stone, 0.8)
        p.fill(arc(front + side * 13 - 11.6j, 1.7, 1.7, steps=8))
    p.door = front - 1j


def hut(p: Stage) -> None:
    tree(p, p.terrain, P(p.pick(-50, 56), -5), p.u(52, 62))
    home = Stage(p.palette, p.setting, "hut", p.dice.below(1 << 30))
    if p.terrain in ("jungle", "desert") or p.dice.chance(40):
        round_hut(home, 0, 15)
    else:
        house(home, 0, 21, 28, 10, p.pick("stone", "timber"), "thatch", p.dice.chance(60))
    hearth(home)
    p.put(home, 0, 1.8)
    for z in shape("0,0 4,0 8,0 12,0 2,-3.4 6,-3.4 10,-3.4 4,-6.8 8,-6.8", 42 + 3j):
        p.solid(arc(z - 2j, 2, 1.9, steps=8), p.palette.wood, 0.9)
    fence(p, [-72 + 3j, -44 + 8j], 9)
    bush(p, 66 + 4j, 6)
    p.door, p.person = (home.door or 0) * 1.8, 16


def workshop(p: Stage) -> None:
    if not p.ruined:
        p.put(smoke(p, 34), 27 - 50j)
    drum(p, 27 - 3j, 7.5, 48, "flat", 0.55)
    house(p, 2, 30, 44, 18, p.pick("stone", "timber"), p.pick("slate", "tile"))
    p.fill(shape("-58,-15 -26,-22 -26,0 -58,0"))
    p.fill(opening(-36 - 3j, 8, 9), p.palette.glow)
    p.fill(shape("-5,-7 5,-7 2,-5 1.4,-2 3,0 -3,0 -1.4,-2 -2,-5", -49), WHITE)
    p.solid(lean_to := shape("-64,-13 -56,-20 -25,-27 -27,-19"), p.palette.tile, 0.9, 0.6)
    p.hatch(lean_to, -0.2, 1.5, 0.4, stroke=4)
    p.pole([-61 - 13j, -61 + 2j], 1.8, 1.8)
    window(p, -12 - 1j, 9, 12, 0.6)
    p.fill(arc(42 - 5j, 9, 9), WHITE)
    wheel(p, 42 - 5j, 8.5, 0.9, 10)
    for x in (8, 15, 58):
        p.put(barrel(p), P(x, 4), 1.1)
    p.door, p.person = -12, 11


def inn(p: Stage) -> None:
    """With its sign out over the road, and a stable."""
    roadway(p)
    far_side(p, -116, -84) if p.setting.settlement is not None else tree(p, p.terrain, -132 - 14j, 58)
    p.solid(stable := box(84 - 10j, 64, -26), p.palette.wood, 1, 0.8)
    p.hatch(stable, pi / 2, 3, 0.4, None, 30)
    for x in (108, 134):
        p.fill(box(x - 7 - 21j, 14, -11))
        p.line(shape("-7,-21 7,-10 7,-21 -7,-10", x), 0.8)
    roofing(p, shape("80,-35 88,-54 144,-54 153,-35"), "thatch", 1.7)
    wing, front = (near_house(p, vernacular(p), build, p.setting.storeys, p.lit) for build in (1, 0))
    p.put(smoke(p, 22), P(66, wing.top * 0.88), 0.7)
    for part, at in ((wing, 48 - 4j), (front, -26 - 1j)):
        p.put(part, at, nearness(at.imag))
    p.pole(shape("-60,-54 -98,-54"), 1.8, 1.4)
    p.line(smooth(shape("-62,-42 -68,-53 -80,-54")), 1)
    for x in (-93, -79):
        p.dash(P(x, -55), P(x, -48), 1)
    p.solid(box(-97 - 50j, 22, 19), p.palette.thatch, 1.4, 0.9)
    p.fill(shape("-5,-6 3,-6 3,-4 7,-4 7,3 3,3 3,6 -5,6", -86.5 - 40.5j))
    p.fill(box(-83.4 - 43j, 2.4, 4), p.palette.thatch)
    for thing, at, size in (("barrel", 12 + 4j, 14), ("barrel", 74 + 1j, 12), ("mule", -82 + 7j, 30)):
        grounded(p, thing, at, size, 1)
    p.peaks += shape("-26,-78 48,-60")
    p.faces.append(box(-60, 140, -34))
    p.yards = [(118 + 8j, 70), (-130 + 8j, 50)]


def turfed_garden(p: Stage) -> None:
    """Long beds, inside a wall that is padded with turf."""
    for x in (-96, 84):
        tree(p, p.terrain, P(x, -30), 44)
    dwelling(p, 10 - 34j, 1.7)
    for a, b, high in ((-108 - 26j, 108 - 26j, 15), (-152 + 4j, -108 - 26j, 16), (108 - 26j, 152 + 4j, 16)):
        top = p.rough([a - 1j * high, b - 1j * high], 0.7)
        p.solid(turves := [a, *top, b], p.palette.turf, 1, 0.7)
        courses(p, turves, 0.4)
        for z in top[::3]:
            p.put(tuft(p), z + 1j, 0.8)
    for x in (-96, -32, 32, 96):
        p.solid([P(x * 0.8 - 14, -19), P(x * 0.8 + 14, -19), P(x + 20, 8), P(x - 20, 8)], p.palette.wood, 0.7)
    rosettes = [(P(x * (1 + y / 135), y), 40.0 + y) for x in (-94, -31, 31, 94) for y in (-14, -5, 5)]
    p.stands.append(rosettes)
    p.offer("-62,4,28 62,-6,24")
    p.horizon, p.door = -36, None
