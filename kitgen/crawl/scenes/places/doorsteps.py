"""A settlement from so close that its things are where they belong: in the road, at the doors, in the windows."""

from kitgen.crawl.scenes.far_houses import pale_house, skyline
from kitgen.crawl.scenes.geometry import P, arc, box, noise, shape, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.near_houses import BUILDS, DOOR, HALF, WALL, WINDOW, near_house
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.places.settlements import landmark
from kitgen.crawl.scenes.plants import tree, tuft
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vernaculars import vernacular

EYE, PERSON = -33, 25
"""The level of the horizon, and the height of someone who stands on the origin."""
TOWN_ENDS = 124
"""Farther out than this, a town's near houses hide the far side."""
LEAST_LEGIBLE = 0.56
"""A house that is any smaller is too far off to have things at its door."""


def nearness(level: float) -> float:
    return 1 - level / EYE


@motif(1)
def _paving(p: Nib) -> None:
    """A third of a street's setts, in patches. They grow as they come nearer."""
    for level in (-18, -15.5, -13, -10, -7, -3.5, 0, 3.5, 7.5, 11.5):
        size, x = nearness(level), -70 + p.u(0, 6)
        while x < 62:
            long = p.u(5.5, 8) * size
            if noise(x * 0.05 + level * 0.13) + 0.3 * p.shake() > -0.15:
                p.band(arc(P(x + long / 2, level), long * 0.46, 2 * size, 2.7, 6.9, 4), (0.2, 0.45, 0.5, 0.8, 0.4))
            x += long


def _town_about(p: Stage, crowded: bool) -> None:
    """A paved street, with roofs behind it and houses that close it in at both ends."""
    style, storeys = vernacular(p), p.setting.storeys
    p.put(skyline(p, style, storeys, p.setting.hung or not crowded), -23j)
    tint = p.palette.turf if p.palette.snow else p.palette.stone
    p.fill(p.rough(shape("-212,-3 -200,-23 200,-23 212,-3 204,11 0,14 -204,11"), 1, 12), tint)
    for x, way in () if p.palette.snow else ((-134, -1), (0, 1), (134, -1)):
        p.put(_paving(p), x, 1, way)
    for way in (1, -1):
        p.put(near_house(p, style, p.count_off() % BUILDS, storeys, p.lit), P(-184 * way, -5), nearness(-5), way)
    p.horizon, p.person, p.built_up = EYE, PERSON, True


def open_road(p: Stage) -> None:
    """Bare earth, with the country in sight."""
    p.fill(p.rough(shape("-150,-2 -110,-21 110,-21 150,-2 140,9 0,12 -140,9"), 1, 12), p.palette.sand)
    for at in shape("-128,8 -84,7 -52,-8 -30,9 -8,-13 14,2 46,-10 62,9 104,8 134,7"):
        if p.terrain != "desert" and p.shake() > 0:
            p.put(tuft(p), at + 2j, 0.7)
        p.dash(at + 9, at + p.u(20, 34), 0.4)
    p.horizon, p.person = EYE, PERSON


def roadway(p: Stage, *, crowded: bool = False) -> None:
    """The ground of a close view, which comes first. Unless `crowded`, a town leaves clear sky behind its subject."""
    _town_about(p, crowded) if p.setting.urban else open_road(p)


def home(p: Stage, at: complex, way: int = 1, lift: float = 0) -> None:
    """A near house, unlike the last, whose side runs off in the direction `way`. It stands `lift` above `at`."""
    size, at = nearness(at.imag), at - 1j * lift
    house = near_house(p, vernacular(p), p.count_off() % BUILDS, p.setting.storeys, p.lit)
    p.put(house, at, size, way)
    if size < LEAST_LEGIBLE:
        return

    def on(z: complex) -> complex:
        return at + P(z.real * way, z.imag) * size

    p.spots["at doors"].append((on(DOOR + 17 + 5j), size))
    p.spots["on doors"].append((on(DOOR - 9j), size))
    p.spots["in windows"].append((on(WINDOW), size))
    p.peaks.append(on(1j * (house.top + 10)))
    p.faces.append(box(on(-HALF), 2 * HALF * size * way, -WALL * size))


def signpole(p: Stage, house: complex, way: int) -> None:
    size = nearness(house.imag)
    p.brackets.append(
        (house + P(way * (HALF + 4), -45 - 7 * p.setting.storeys) * size, way * size * (1.25 + p.setting.storeys / 4))
    )


def _clothesline(p: Stage, left: complex, right: complex) -> None:
    """In a town it is strung from the upper floors, and ends at the corners of the houses."""
    if p.setting.urban:
        left, right = (P(max(-96, min(96, z.real)), z.imag - 9 * (p.setting.storeys - 1)) for z in (left, right))
    p.lines = [(left, right)]


def far_side(p: Stage, *places: float, tower: float | None = None) -> None:
    """Houses across the way. They are low, and have no tower, if things are to hang in front of them."""
    if tower is not None and not p.setting.hung:
        landmark(p, P(tower, -26), p.u(24, 29) + 14 * (p.setting.storeys - 1))
    p.door, size = None, 0.62 if p.setting.hung else 1.1
    for number, x in enumerate(x for x in places if abs(x) < TOWN_ENDS or not p.built_up):
        house = pale_house(p, vernacular(p), number % BUILDS, p.setting.storeys)
        p.put(house, P(x, 2 * (number % 2) - 23), size, 1 if x < 0 else -1)


def between_homes(p: Stage) -> None:
    """One at each edge."""
    for way in (1, -1):
        home(p, at := P(-126 * way, p.u(-3, 0)), way)
        signpole(p, at, way)
    _clothesline(p, -92 - 60j, 92 - 62j)


def _tree_or_house(p: Stage, at: complex, height: float) -> None:
    """What holds the far end of a line."""
    if p.setting.urban:
        home(p, house := P(at.real * 0.94, -4), way := 1 if at.real < 0 else -1)
        signpole(p, house, way)
    else:
        tree(p, p.terrain, at, height)


def _running_off(p: Stage) -> None:
    """Down one side, house behind house."""
    far_side(p, 138, 108, tower=66)
    for at in shape("62,-22 36,-19 -2,-14 -54,-7 -128,2"):
        home(p, at)
    p.yards = [(50 + 6j, 110), (132 + 8j, 50), (-46 + 10j, 50)]


def _corner(p: Stage) -> None:
    """A house stands out where two streets meet."""
    far_side(p, 60, 96, 132, tower=84)
    for at, way in ((-146 - 13j, -1), (-4 - 18j, 1), (-44 - 11j, 1), (-100 + 1j, -1)):
        home(p, at, way)
    p.yards = [(36 + 6j, 110), (122 + 8j, 64), (-40 + 10j, 44)]


def _climbing(p: Stage) -> None:
    """Each house is on a terrace, a flight of steps above the last."""
    far_side(p, 146)
    for at, lift in ((96 - 12j, 27), (34 - 9j, 18), (-40 - 5j, 9)):
        size, top = nearness(at.imag), at - 1j * lift
        home(p, at, 1, lift)
        p.solid(terrace := box(top - 40 * size, 100 * size, lift + 5), p.palette.stone, 0.8)
        courses(p, box(terrace[3], 100 * size, -lift), 0.45)
        p.line([z + 5j for z in terrace[:2]], 0.9)
    for at, lift in ((62 - 7j, 27), (-2 - 4j, 18), (-76 + 0j, 9)):
        for step in taper(0, 1, 5):
            p.solid(box(at + P(22 - 20 * step, 11 * step - lift), 18, 2.8), p.palette.stone, 0.7)
    home(p, -126 + 1j)
    p.yards = [(96 + 9j, 100), (4 + 11j, 64), (-112 + 11j, 50)]


def _two_sides(p: Stage) -> None:
    far_side(p, -62, -28, 34, 64, tower=-6)
    between_homes(p)
    p.yards = [(-24 + 7j, 104), (58 + 8j, 60), (-112 + 10j, 50)]


def _one_side(p: Stage) -> None:
    far_side(p, -56, -20, 14, 82, 116, tower=42)
    _tree_or_house(p, 146 - 20j, 52)
    home(p, -122 - 1j)
    signpole(p, -122 - 1j, 1)
    p.yards = [(0 + 7j, 124), (112 + 7j, 76), (-112 + 10j, 50)]
    _clothesline(p, -90 - 60j, 146 - 56j)


def _under_a_tree(p: Stage) -> None:
    far_side(p, -104, -68, -34, 26, 60, tower=-14)
    _tree_or_house(p, -140 - 6j, 72)
    home(p, 124 - 1j, -1)
    signpole(p, 124 - 1j, -1)
    p.yards = [(10 + 7j, 120), (-98 + 7j, 76), (116 + 10j, 50)]
    _clothesline(p, -136 - 56j, 92 - 62j)


def _square(p: Stage) -> None:
    """A row of houses faces us across it."""
    far_side(p, -150, 150, tower=-16)
    for x in (-46, 46, -94, 94):
        home(p, P(x * 1.1, -13), 1 if x < 0 else -1)
    p.yards = [(-10 + 7j, 124), (104 + 8j, 76), (-112 + 9j, 64)]


def market_place(p: Stage) -> None:
    """Open ground, for what a place does out of doors."""
    roadway(p, crowded=True)
    with_lines = (_two_sides, _one_side, _under_a_tree)
    p.in_turn(*with_lines, *() if p.setting.hung else (_running_off, _corner, _square))(p)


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
    _clothesline(p, -14 - 54j, 92 - 58j)


def _receding(p: Stage) -> None:
    far_side(p, tower=-12)
    for at, way in ((-56 - 12j, 1), (56 - 13j, -1), (-124 + 0j, 1), (124 - 1j, -1)):
        home(p, at, way)
    p.yards = [(7j, 90), (76 + 10j, 44)]


def doorsteps(p: Stage) -> None:
    """Several near houses, for what every household has."""
    roadway(p, crowded=True)
    if p.setting.hung:
        landmark(p, -10 - 26j, 27)
        p.in_turn(_two_sides, _one_side if p.setting.urban else _alley)(p)
    else:
        p.in_turn(_terrace, _climbing, _alley, _running_off, _receding, _corner)(p)
