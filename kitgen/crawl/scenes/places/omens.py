"""Settlements where something is plainly amiss."""

from cmath import rect
from math import pi

from kitgen.crawl.scenes.displays import post, stand, timber
from kitgen.crawl.scenes.figures import flock
from kitgen.crawl.scenes.frontages import stall
from kitgen.crawl.scenes.geometry import P, arc, both, box, divide, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.houses import dwelling, house
from kitgen.crawl.scenes.masonry import block, broken, column, courses, doorway, drum, face, steps, wall
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.places.doorsteps import between_homes, far_side, home, nearness, open_road, roadway
from kitgen.crawl.scenes.places.lanes import turf_hut
from kitgen.crawl.scenes.places.settlements import landmark, row
from kitgen.crawl.scenes.places.trades import rails
from kitgen.crawl.scenes.plants import foliage, plant, tree, trunk, tuft
from kitgen.crawl.scenes.props import banner, chain
from kitgen.crawl.scenes.rocks import mound, rubble, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.sky import cloud
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import blob
from kitgen.draw.drawing import WHITE


def walled_street(p: Stage) -> None:
    """Bricked up in haste, with a pulley over it."""
    roadway(p)
    for number, x in enumerate((-58, -22, 52)):
        dwelling(p, P(x, -24), 1.5, True)
        p.put(smoke(p, 22), p.chimney, 0.6 + 0.1 * number)
    top = p.rough(shape("-84,-37 -30,-40 20,-36 84,-39"), 1.3, 6)
    p.solid(bricks := [-84 - 4j, *top, 84 - 4j], p.palette.stone, 1.1, 0.8)
    courses(p, bricks, 0.55)
    for z in top[2::3]:
        p.flick(z, z + P(p.shake(), p.u(4, 12)), 1.6)
    shadow(p, -3j, 150, 3)
    between_homes(p)
    timber(p, 84 - 56j, 14 - 72j, 3)
    p.solid(arc(19 - 67j, 4, 4, steps=10), p.palette.wood, 1.2)
    p.line(shape("15,-67 15,-56"), 0.8)
    p.line(smooth(shape("23,-67 34,-30 52,-8")), 0.8)
    stand(p, "basket", 15 - 41j, 16)
    p.yards = [(-34 + 8j, 60)]


def lone_hovel(p: Stage) -> None:
    """A stain creeps from under its door."""
    roadway(p)
    far_side(p, -10, 22)
    home(p, -50 - 11j)
    home(p, -124 - 1j)
    plant(p, "snag", 140 - 10j, 58)
    p.hatch(blob(p, 100 - 4j, 56, 9), 1.3, 1.2, 0.8, stroke=3)
    p.offer("100,-4,26")
    p.fill(stain := smooth(p.rough(shape("98,-5 84,-4 62,1 30,0 6,5 22,9 50,6 74,9 92,2 98,-5"), 1, 9)), halo=0.8)
    p.hatch(stain, 0, 2.6, 0.4, lambda z: 0.3 + 0.3 * p.shake(), 7, WHITE)


def roped_shrine(p: Stage) -> None:
    """Every tile is lifting, and ropes hold the roof down."""
    roadway(p)
    far_side(p, -66, 68)
    p.fill(box(-32 - 14j, 64, -28), halo=0.7)
    for foot in (-33, -12, 12, 33):
        column(p, foot - 14j, 3.6, 28)
    steps(p, -14j, 40, 3, 4, 2.6)
    p.solid(both("0,-82 14,-68 54,-42 0,-42"), p.palette.glow, 1.1, 0.8)
    for level, half in ((-44, 44), (-51, 34), (-58, 24), (-65, 14), (-72, 5)):
        for x in taper(half, -half, int(half / 3.8) + 1):
            p.fill(shape("-3,0 5,0 6,-5", P(x, level)))
            p.solid(shape("-4,0 5,-3.4 4,-7.4 -5,-4", P(x, level)), p.palette.glow, 0.6)
    for rope in ("-74,2 -50,-46 -8,-76 26,-48 40,3", "76,2 52,-46 10,-74 -24,-48 -44,3"):
        run = smooth(shape(rope))
        p.pole(run, 2.8, 2.8, WHITE)
        p.line(run, 1.1)
        for peg in (run[0], run[-1]):
            post(p, peg + 3j, peg - 4j, 2)
    between_homes(p)
    p.offer(" ".join(f"{x:.0f},{9 - abs(x) * 0.02:.1f},22" for x in taper(-64, 64, 11)))


@motif(1)
def _grey_back(p: Nib) -> None:
    """A cow, from the belly up."""
    back = "-46,0 -50,-34 -46,-50 -34,-50 -8,-46 14,-54 30,-48 42,-46 48,-34 56,-22 50,-15 36,-24 24,-14 22,0"
    p.solid(hide := smooth(shape(back)), p.palette.far, 0.8, 1)
    p.hatch(hide, 1.2, 1.7, 0.35, lambda z: 0.75 + z.imag / 120, 8)
    for horn in ("40,-45 50,-46 51,-58", "36,-46 29,-51 34,-61"):
        p.pole(smooth(shape(horn)), 3, 0.4)
    p.flick(36 - 41j, 25 - 40j, 3.4)
    p.fill(arc(43 - 35j, 1.3, 1.3, steps=6))
    p.line(smooth(shape("-47,-47 -54,-36 -52,-14")), 1)


def propped_street(p: Stage) -> None:
    """Beyond its roofs, beasts go by like hills."""
    for at in shape("104,-16 6,-20 -92,-16"):
        p.put(_grey_back(p), at)
    open_road(p)
    for number, x in enumerate(taper(-132, 128, 7)):
        at, size = P(x, -2 + number % 2 * 5), 1.3 + number % 2 * 0.15
        dwelling(p, at, size, p.setting.urban)
        for foot, top in ((-27 + 4j, -13 - 12j), (6 + 7j, -1 - 11j)):
            timber(p, at + foot * size * 0.9, at + top * size, 2)
    p.door, p.horizon = None, -22


def rib_market(p: Stage) -> None:
    """A ribcage is its market hall."""
    from_near = taper(1, 0, 7)
    for way in (1, -1):
        for t in from_near:
            size, at = 1 - 0.45 * t, P(-30 + 86 * t, 2 - 14 * t)
            rib = smooth([at + P(way * x, y) * size for x, y in ((30, 0), (44, -34), (26, -68), (0, -72))])
            p.pole(rib, 4 * size + 2, 6 * size + 2)
            p.pole([z - 0.4 for z in rib], 4 * size, 6 * size, WHITE)
        if way > 0:
            for at, size in ((22 - 6j, 1), (-24 + 0j, 1.35)):
                p.put(stall(p), at, size)
    for t in taper(1, 0, 13):
        p.solid(arc(P(-30 + 86 * t, -70 + 18.4 * t), 4.6 - 2 * t, 4.6 - 2 * t, steps=8), WHITE, 1)
    for at, size in ((-140 - 10j, 0.7), (98 - 9j, 0.7), (-108 + 4j, 1.15), (130 + 4j, 1.1)):
        p.put(turf_hut(p), at, size)
        p.peaks.append(at - 21j * size)


@motif(3)
def _bole(p: Nib) -> None:
    trunk(p, smooth([0j, P(p.shake() * 2, -24), P(p.shake() * 3, -48), P(p.shake() * 3, -66)]), 13, 9)


def _enormous_trees(p: Stage, left: float, right: float, foot: float) -> None:
    """A cliff of them, whose crowns close overhead."""
    if not p.setting.hung:
        p.hatch(box(P(left, foot - 2), right - left, -56), pi / 2, 2, 0.4, lambda z: 0.2 + (foot - z.imag) / 110, 20)
    places = taper(left + 6, right - 6, int((right - left) / (60 if p.setting.hung else 40)) + 1)
    for x in places:
        p.put(_bole(p), P(x + p.shake() * 6, foot + p.shake() * 3), 0.95, p.u(0.9, 1.4))
    for x in taper(left, right, int((right - left) / 13)):
        foliage(p, P(x, foot - 62 + p.shake() * 5), p.u(10, 14), p.u(0, 0.5))


def ringed_by_trees(p: Stage) -> None:
    """They dwarf its roofs."""
    _enormous_trees(p, -146, 146, -12)
    p.fill(p.rough(shape("-104,-9 -70,-22 70,-22 104,-9 80,8 -80,8"), 1, 9), p.earth)
    town = p.part()
    landmark(town, -10 - 10j, 34)
    row(town, -8j, 92, 1, p.setting.urban)
    row(town, 6j, 74, 1.15, p.setting.urban)
    p.put(town, 2j, 0.8)
    p.horizon = -16


def half_forest(p: Stage) -> None:
    """A street of farmhouses runs into the trees."""
    roadway(p)
    _enormous_trees(p, 20, 146, -6)
    home(p, -44 - 9j)
    home(p, -122 - 1j)
    p.hooks = shape("54,-62 112,-60")


@motif(3)
def _tall_wheat(p: Nib) -> None:
    """A stand 30 wide and 28 high."""
    p.fill(shape("-15,0 -15,-17 15,-17 15,0"), p.palette.thatch)
    for x in taper(-14, 14, 8):
        head = P(x + p.u(0, 4), -p.u(17, 23))
        p.dash(x + 1j * p.shake(), head, 0.45)
        p.flick(head + 1j, head + 1.6 - 7j, 3.6, 0.1, WHITE)
        p.flick(head, head + 1.5 - 6j, 1.8, 0.1)


def tithe_barn(p: Stage) -> None:
    """Vast and windowless, in wheat that hides the doors."""
    row(p, -12j, 140, 1.25, p.setting.urban, 30)
    p.solid(side := shape("-8,-2 -8,-40 84,-36 84,-8"), p.palette.shade, 1, 0.8)
    p.hatch(side, pi / 2, 1.3, 0.5)
    p.solid(gable := shape("-72,-3 -72,-40 -40,-78 -8,-40 -8,-2"), p.palette.stone, 1.1, 0.8)
    courses(p, gable, 0.2)
    p.solid(roof := shape("-40,-80 62,-66 90,-34 -4,-37"), p.palette.tile, 1.1, 0.6)
    p.hatch(roof, 0.08, 2.3, 0.45, None, 5)
    p.pole(shape("-77,-36 -40,-80 -4,-37"), 2.4, 2.4)
    for x in (14, 40, 64):
        face(p, shape("-3,-32 1,-32 7,0 -3,0", P(x, -2 - x * 0.06)), False)
    p.solid(door := opening(-40 - 2j, 24, 30, 0.5), p.palette.wood, 1.4)
    p.hatch(door, pi / 2, 2.6, 0.5, None, 30)
    for x in (-142, -116, -92, 98, 122, 144):
        p.put(_tall_wheat(p), P(x, 1))
    for x in (-128, -100, -74, 30, 58, 84, 110, 134):
        p.put(_tall_wheat(p), P(x, 10), 1.05)
    p.door = None


def square_hole(p: Stage) -> None:
    """Birds fly in it, and the houses round it are out of true."""
    for x, y, size in ((-60, -26, 1.1), (-14, -28, 1.1), (76, -26, 1.1), (-108, -16, 1.5), (118, -14, 1.5)):
        askew = p.part()
        dwelling(askew, 0, size, p.setting.urban)
        p.tip(askew, P(x, y), rect(1, -0.2 if x > 0 else 0.2))
    tower = p.part()
    landmark(tower, 0, 32)
    p.tip(tower, 22 - 26j, rect(1, -0.14))
    rim = shape("-66,-21 66,-21 96,10 -96,10")
    p.solid(rim, p.palette.sky, 1.4, 0.8)
    for earth in ("-66,-21 66,-21 66,-14 -66,-14", "-66,-21 -66,-14 -88,10 -96,10", "66,-21 96,10 88,10 66,-14"):
        p.fill(side := p.rough(shape(earth), 0.4))
        p.hatch(side, pi / 2, 2.4, 0.4, None, 5, WHITE)
    below = p.part()
    below.hatch(rim, 0, 1.7, 0.35, lambda z: 0.3 - z.imag / 40, 30)
    for x in (-44, 46):
        below.put(cloud(below), P(x, 14), 0.55)
    for at in (-26 - 5j, 22 - 4j):
        below.put(flock(below), at, 1.4)
    p.through(below, shape("-66,-14 66,-14 88,9 -88,9"))
    p.horizon, p.door = -34, None
    p.offer("122,9,19")


def spoil_rows(p: Stage) -> None:
    """Like cottages in ranks, under a spoil heap."""
    modelled(p, p.rough(shape("-96,-18 -30,-52 8,-78 22,-78 70,-50 140,-18"), 0.9, 6), p.palette.shade, -0.1, 0.7)
    rubble(p, 96 - 22j, 30, 6)
    cottage = p.part()
    house(cottage, 0, 15, 18, 11, "plain", "tile")
    for level, size, count in ((-14, 1, 8), (5, 1.6, 6)):
        for x in taper(124, -124, count):
            p.put(cottage, P(x, level), size)
    p.horizon = -22


def dry_quay(p: Stage) -> None:
    """It is being built on a slope, far above the roofs."""
    slope = smooth(shape("-10,8 30,-4 60,-30 110,-38 156,-34"))
    p.fill([*slope, 156 + 8j], p.earth)
    p.line(slope, 0.9)
    p.hatch([*slope, 150 + 2j], -0.5, 1.8, 0.4, lambda z: 0.2 - z.imag / 70, 8)
    landmark(p, -84 - 10j, 30)
    row(p, -76 - 8j, 66, 0.95, p.setting.urban, 22)
    row(p, -70 + 4j, 58, 1.15, p.setting.urban, 24)
    face(p, quay := shape("24,-44 136,-44 136,-34 84,-28 58,-17 44,-10 44,-30 34,-30 34,-37 24,-37"), False)
    courses(p, quay, 1)
    for x in (52, 92, 128):
        p.fill(both("0,-7 3,-7 1.6,-4 2,0 0,0", P(x, -44)), halo=0.5)
        p.band(ring := arc(P(x, -37), 2.6, 2.6, steps=8), [0.9] * len(ring))
    timber(p, 30 - 44j, 28 - 76j, 2.4)
    timber(p, 31 - 50j, 2 - 76j, 2)
    p.line(shape("28,-75 3,-75 3,-56"), 0.6)
    stand(p, "block", 3 - 47j, 13)
    p.horizon, p.door = -16, None
    p.offer("70,-44,21 110,-44,21 96,0,24")


def wreathed_gate(p: Stage) -> None:
    """Of oak, with people on top who stare into the distance."""
    roadway(p)
    far_side(p, -66, 68)
    for x in (-40, 40):
        trunk(p, divide([P(x, 1), P(x, -54)], 9), 10, 11)
    for way in (-1, 1):
        p.solid(leaf := box(-1j, 34 * way, -46), p.palette.wood, 1)
        p.hatch(leaf, pi / 2, 4.2, 0.45, None, 40)
        for level in (-9, -38):
            p.flick(P(34 * way, level), P(8 * way, level), 2.6)
    timber(p, -54 - 52j, 54 - 52j, 8)
    between_homes(p)
    p.panels = [(at, 15) for at in shape("-17,-16 17,-16 -40,-28 40,-28")]
    p.offer("-30,-56,20 -6,-56,20 26,-56,20", "-76,9,25 78,9,25")


def sheepfolds(p: Stage) -> None:
    """Below a castle, and full of people."""
    block(p, 14 - 24j, 30, 18, 48)
    wall(p, -66 - 22j, 66 - 22j, 22)
    for x in (-66, 66):
        drum(p, x - 21j, 9, 34, "cone")
    for peak in p.peaks[:1]:
        p.put(banner(p), peak)
    for x in (-136, -104, 108, 138):
        stand(p, "hovel", P(x, -16), 26)
    for way in (-1, 1):
        for x, y in ((44, -4), (66, -5), (90, -4), (112, -5), (34, 5), (54, 4), (78, 5), (100, 4), (122, 5)):
            stand(p, "person", P(way * x, y), 20 + y * 0.3, p.pick(-1, 1))
        rails(p, divide([P(way * 20, 9), P(way * 138, 9)], 20), 30, (0.2, 0.45, 0.98))
    p.horizon = -24


def gallows_square(p: Stage) -> None:
    """A hound is chained under a new gallows."""
    roadway(p)
    far_side(p, -62, -28, 34, 64)
    home(p, -126 - 1j)
    stand(p, "gallows", 6 - 4j, 68)
    post(p, -56 + 9j, -56 - 9j, 2.6)
    chain(p, [mix(-56 - 4j, -12 - 12j, t) + 26j * t * (1 - t) for t in taper(0, 1, 13)])
    p.offer("2,10,52")
    p.yards = [(100 + 8j, 110)]


def roped_barrow(p: Stage) -> None:
    """A taut rope runs down an empty street, from the market cross to the barrow's door."""
    roadway(p)
    far_side(p, -52, -18, 14)
    home(p, -124 - 4j)
    mound(p, 100 - 6j, 58, 46, p.earth, 1, 12)
    p.fill(box(74 - 5j, 18, -21), halo=0.6)
    for jamb in (71, 95):
        stone(p, jamb - 4j, 8, 23)
    stone(p, 83 - 25j, 36, 8)
    p.offer("-58,8,32")
    p.pole(rope := [-63 - 14j, 84 - 14j], 5, 3.6, WHITE)
    p.pole(rope, 2.8, 1.8)
    for z in divide(rope, 4):
        p.dash(z - 1 + 1.4j, z + 1 - 1.4j, 0.5, WHITE)
    for x in taper(-30, 50, 5):
        p.flick(P(x, 5 - x * 0.12), P(x + 15, 4 - x * 0.14), 1.3)


def breached_wall(p: Stage) -> None:
    """The way out is a hole in a garden wall, and grass grows in the open gate."""
    roadway(p)
    far_side(p, -124, -88, -52, -16, 22, 140)
    tree(p, p.terrain, -70 - 14j, 62)
    wall(p, -150 - 6j, 60 - 6j, 29, "flat")
    p.fill(gap := p.rough(opening(-26 - 6j, 30, 26), 1.6), halo=0.6)
    p.fill([mix(z, -30 - 6j, 0.16) for z in gap], p.earth)
    rubble(p, -4 - 3j, 10, 4)
    wall(p, 122 - 6j, 152 - 6j, 29, "flat")
    wall(p, 58 - 4j, 124 - 4j, 54)
    doorway(p, 91 - 4j, 32, 42)
    p.fill(opening(89 - 4j, 25, 37), p.palette.sky)
    for x in taper(76, 106, 7):
        p.put(tuft(p), P(x, p.u(-4, 0)), 1.8)
    p.door = None
    p.offer("-28,-3,19 -58,4,21 -92,8,23 -130,10,24")


def moving_village(p: Stage) -> None:
    """Half of it is being taken apart, and a row of stakes marches in."""
    roadway(p)
    far_side(p, -62, -30, tower=-8)
    home(p, -124 - 1j)
    for at in (46 - 16j, 112 - 7j):
        size = nearness(at.imag)
        for a, b in (
            (0, -34j),
            (60, 60 - 34j),
            (30, 30 - 62j),
            (-34j, 60 - 34j),
            (-34j, 30 - 62j),
            (60 - 34j, 30 - 62j),
        ):
            for back in (14 - 4j, 0):
                timber(p, at + (a + back - 34) * size, at + (b + back - 34) * size, 3 * size)
        face(
            p,
            [at - 34 * size, *broken(p, at + (-34 - 20j) * size, at + (26 - 20j) * size, 16 * size), at + 26 * size],
            False,
        )
    p.offer("44,8,22 116,10,23", "-6,-14,14 -18,-9,18 -32,-3,22 -48,3,26 -66,10,30")
