"""A settlement from so close that its things are where they belong: in the road, at the doors, in the windows."""

from kitgen.crawl.scenes.geometry import P, box, shape
from kitgen.crawl.scenes.near_houses import DOOR, HALF, WALL, WINDOW, near_house, pale_house
from kitgen.crawl.scenes.places.settlements import landmark
from kitgen.crawl.scenes.places.streets import cobbles
from kitgen.crawl.scenes.plants import tree, tuft
from kitgen.crawl.scenes.stage import Stage

EYE, PERSON = -33, 25
"""The level of the horizon, and the height of someone who stands on the origin."""


def nearness(level: float) -> float:
    return 1 - level / EYE


def roadway(p: Stage) -> None:
    """The ground of a close view, which comes first."""
    p.fill(p.rough(shape("-150,-2 -110,-21 110,-21 150,-2 140,9 0,12 -140,9"), 1, 12), p.palette.sand)
    for at in shape("-128,8 -84,7 -52,-8 -30,9 -8,-13 14,2 46,-10 62,9 104,8 134,7"):
        if p.setting.urban and not p.palette.snow:
            p.put(cobbles(p), at - 1j, 0.8 * nearness(at.imag))
        elif p.terrain != "desert" and p.shake() > 0:
            p.put(tuft(p), at + 2j, 0.7)
        p.dash(at + 9, at + p.u(20, 34), 0.4)
    p.horizon, p.person = EYE, PERSON


def home(p: Stage, at: complex, way: int = 1) -> None:
    """A near house, unlike the last, whose side runs off in the direction `way`."""
    size = nearness(at.imag)
    house = near_house(p, p.count_off() % 4, p.setting.urban, p.terrain == "desert", p.lit)
    p.put(house, at, size, way)

    def on(z: complex) -> complex:
        return at + P(z.real * way, z.imag) * size

    p.spots["at doors"].append((on(DOOR + 17 + 5j), size))
    p.spots["on doors"].append((on(DOOR - 9j), size))
    p.spots["in windows"].append((on(WINDOW), size))
    p.peaks.append(on(1j * (house.top + 10)))
    p.faces.append(box(on(-HALF), 2 * HALF * size * way, -WALL * size))


def signpole(p: Stage, house: complex, way: int) -> None:
    size = nearness(house.imag)
    p.brackets.append((house + P(way * (HALF + 4), -52) * size, way * size * 1.5))


def far_side(p: Stage, *places: float, tower: float | None = None) -> None:
    """Houses across the way. They are low, and have no tower, if things are to hang in front of them."""
    if tower is not None and not p.setting.hung:
        landmark(p, P(tower, -26), p.u(24, 29))
    p.door, size = None, 0.62 if p.setting.hung else 1.1
    for number, x in enumerate(places):
        house = pale_house(p, number % 3 == 1, p.setting.urban, p.terrain == "desert")
        p.put(house, P(x, 2 * (number % 2) - 23), size, 1 if x < 0 else -1)


def between_homes(p: Stage) -> None:
    """One at each edge."""
    for way in (1, -1):
        home(p, at := P(-126 * way, p.u(-3, 0)), way)
        signpole(p, at, way)
    p.lines = [(-92 - 60j, 92 - 62j)]


def _two_sides(p: Stage) -> None:
    far_side(p, -62, -28, 34, 64, tower=-6)
    between_homes(p)
    p.yards = [(-24 + 7j, 104), (58 + 8j, 60), (-112 + 10j, 50)]


def _one_side(p: Stage) -> None:
    tree(p, p.terrain, 146 - 20j, 52)
    far_side(p, -56, -20, 14, 82, 116, tower=42)
    home(p, -122 - 1j)
    signpole(p, -122 - 1j, 1)
    p.yards = [(0 + 7j, 124), (112 + 7j, 76), (-112 + 10j, 50)]
    p.lines = [(-90 - 60j, 146 - 56j)]


def _under_a_tree(p: Stage) -> None:
    far_side(p, -104, -68, -34, 26, 60, tower=-14)
    tree(p, p.terrain, -140 - 6j, 72)
    home(p, 124 - 1j, -1)
    signpole(p, 124 - 1j, -1)
    p.yards = [(10 + 7j, 120), (-98 + 7j, 76), (116 + 10j, 50)]
    p.lines = [(-136 - 56j, 92 - 62j)]


def market_place(p: Stage) -> None:
    """Open ground, for what a place does out of doors."""
    roadway(p)
    p.in_turn(_two_sides, _one_side, _under_a_tree)(p)


def _terrace(p: Stage) -> None:
    far_side(p, 150, 122, tower=84)
    for at in (42 - 9j, -36 - 4j, -122 + 1j):
        home(p, at)
    p.yards = [(116 + 7j, 76), (22 + 10j, 60)]


def _alley(p: Stage) -> None:
    far_side(p, 22, 62, tower=34)
    for at, way in ((-40 - 6j, 1), (-124 + 0j, 1), (122 + 0j, -1)):
        home(p, at, way)
    signpole(p, -40 - 6j, 1)
    signpole(p, 122 + 0j, -1)
    p.yards = [(40 + 7j, 80), (-72 + 10j, 50)]
    p.lines = [(-14 - 54j, 92 - 58j)]


def _receding(p: Stage) -> None:
    far_side(p, tower=-12)
    for at, way in ((-56 - 12j, 1), (56 - 13j, -1), (-124 + 0j, 1), (124 - 1j, -1)):
        home(p, at, way)
    p.yards = [(7j, 90), (76 + 10j, 44)]


def doorsteps(p: Stage) -> None:
    """Several near houses, for what every household has."""
    roadway(p)
    if p.setting.hung:
        landmark(p, -10 - 26j, 27)
        p.in_turn(_two_sides, _alley)(p)
    else:
        p.in_turn(_terrace, _alley, _receding)(p)
