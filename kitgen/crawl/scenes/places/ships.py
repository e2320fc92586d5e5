"""Ships, aground or afloat."""

from cmath import rect
from math import pi, sin

from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    divide,
    mix,
    noise,
    opening,
    shape,
    sides,
    smooth,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    creeper,
)
from kitgen.crawl.scenes.props import barrel
from kitgen.crawl.scenes.rocks import crag, mound, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import plume
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import BLACK, WHITE


def planked_hull(p: Stage, at: complex, turn: complex, hole: float | None) -> list[complex]:
    """A ship's side, 120 long, with its ribs bare round `hole`. Gives its rail, from stern to bow."""

    def on(t: float, down: float) -> complex:
        length = 122 - 40 * max(0, down) ** 2
        return at + P((t - 0.5) * length, (-19 - 50 * (t - 0.5) ** 2) * (1 - down) + 7 * down) * turn

    rail = [on(t, 0) for t in taper(0, 1, 11)]
    p.fill(
        [on(t, -0.12 if hole is None else 0.04 + 0.14 * p.shake()) + 1.5 for t in taper(0, 1, 11)]
        + [on(t, 1) for t in taper(1, 0, 7)]
    )
    for t in taper(hole - 0.18, hole + 0.18, 7) if hole else ():
        rib = smooth([on(t, down) - 4 * sin(down * pi) for down in (p.u(-0.6, 0.1), 0.35, 0.95)], 1)
        left, right = sides(rib, [2.2] * len(rib))
        p.solid(left + right[::-1], p.palette.wood, 0.7)
    for row in range(-3, 7):
        torn = 0.2 * (1 - (row / 6.2) ** 2)
        runs = (
            [(0, hole - torn + p.shake() * 0.04), (hole + torn + p.shake() * 0.04, 1)] if hole and row < 6 else [(0, 1)]
        )
        for start, end in [(0, 0.22 + row * 0.015)] if row < 0 else runs:
            upper, lower = ([on(t, down / 7) for t in taper(start, end, 9)] for down in (row, row + 1))
            p.fill(upper + lower[::-1], p.palette.wood)
            p.line([lower[0], *upper, lower[-1]], 1.5 if row in (-3, 0, 3) else 0.55)
            for share in taper(0.35, 0.8, 2) if row > 0 else (0.6,):
                p.line([mix(a, b, share) for a, b in zip(upper, lower, strict=True)], 0.3 + max(0, row) * 0.13, 0.2)
    for t in (0.04, 0.1, 0.16):
        p.fill(opening(on(t, -0.08), 2.8, 5), p.palette.glow if p.lit else BLACK)
    p.pole(smooth([on(1, 0.8), on(1.01, 0.1), rail[-1] + (7 - 9j) * turn, rail[-1] + (3 - 13j) * turn]), 2.6, 1.2)
    return rail


def _rigging(p: Stage, turn: complex, rail: list[complex]) -> complex:
    """A mast with the rags of its sail. Gives its head."""
    foot = -8j * turn
    head = foot + rect(p.u(54, 62), -pi / 2 + p.shake() * 0.25) * turn
    p.pole([foot, head], 3.4, 1.6)
    slant = rect(1, p.shake() * 0.5)
    a, b = (mix(foot, head, 0.84) + slant * reach for reach in (-22, 24))
    rags = [(p.u(0.7, 1.1) if i % 2 else p.u(0.2, 0.6)) * (0.5 + i / 24) for i in range(13)]
    sail = p.rough([a, b, *[mix(b, a, i / 12) + P(5, 25) * rag for i, rag in enumerate(rags)]], 0.35)
    p.solid(sail, p.palette.plaster, 0.9, 0.8)
    p.hatch(sail, 1.35, 1.1, 0.45, lambda z: 0.3 + 0.6 * noise(z.real * 0.22 - z.imag * 0.04), 7)
    p.pole([a - 2, b + 2], 1.8, 1.1)
    shrouds = [smooth([head, mix(head, end, 0.5) + 4j, end]) for end in (rail[3], mix(rail[3], rail[4], 0.8))]
    for rope in (*shrouds, smooth([head, mix(head, rail[10], 0.5) + 10j, rail[10]]), smooth([b, b + 5 + 12j, b + 24j])):
        p.line(rope, 0.45)
    for left, right in zip(divide(shrouds[0], 3)[7:], divide(shrouds[1], 3)[7:], strict=False):
        p.dash(left, right, 0.35)
    return head


def wreck(p: Stage) -> None:
    """Stove in on her side, or going down by one end."""
    steep = p.dice.chance(45)
    turn = rect(1, p.pick(-1, 1) * (p.u(0.3, 0.42) if steep else p.u(0.08, 0.22)))
    body, ship = (Stage(p.palette, p.setting, part, p.dice.below(1 << 30)) for part in ("hull", "ship"))
    rail = planked_hull(body, 0, turn, 0.53 - turn.imag * 0.24 + p.shake() * 0.03)
    p.peaks.append(_rigging(ship, turn, rail))
    ship.put(body, 0)
    for z in divide(rail[:4] + rail[8:], 5):
        if abs(z.real) > 28:
            ship.flick(z + 1j, z + p.u(3, 12) * 1j, 0.9, p.shake() * 0.2)
    creeper(ship, rail[2] + 20j, 26)
    p.faces.append(rail + [z + 14j for z in rail[::-1]])
    p.peaks += rail[1::2]
    if p.terrain in ("water", "swamp"):
        p.sink(ship, 0)
        for x in (-34, 0, 34):
            reflection(p, P(x, -0.5), 44, 12)
    else:
        shadow(p, 14 + 1j, 110, 4)
        p.sink(ship, 4)
        for x in (-30, 34):
            mound(p, P(x, 7), 52, p.u(6, 9), p.palette.sand, 0.7)
    p.put(barrel(p), -24 + 10j, 1.1)
    p.pole([4 + 11j, 26 + 8j], 1.5, 1.5)
    for x in (-54, 52):
        crag(p, P(x, 7), 15, 16, 1, 3)


def hull(p: Stage) -> None:
    """Whole, and without her masts."""
    body = Stage(p.palette, p.setting, "hull")
    rail = [z * 1.12 - 3j for z in planked_hull(body, 0, 1, None)]
    shadow(p, 14 + 2j, 110, 5)
    p.pole([-16j, 3 - 58j], 3, 1.8)
    for z in (rail[0], rail[2], rail[-2], rail[-1]):
        p.line([3 - 54j, mix(3 - 54j, z, 0.5) + 4j, z], 0.4)
    p.put(body, -3j, 1.12)
    for x in () if p.terrain == "water" else (-44, -26, 20, 42):
        stone(p, P(x + p.shake() * 4, 4), p.u(12, 22), p.u(6, 12), p.shake() > 0)
    p.faces.append(rail + [z + 18j for z in rail[::-1]])
    p.peaks += rail[1::2]


def upturned_hull(p: Stage) -> None:
    body, over = (Stage(p.palette, p.setting, part) for part in ("hull", "over"))
    planked_hull(body, 0, 1, None)
    over.tip(body, -17j, rect(1.6, pi + 0.05))
    p.solid(shape("58,0 62,-38 80,-36 84,0"), p.palette.wood, 1.2, 0.7)
    p.sink(over, 0)
    p.pole(shape("-66,-33 64,-26"), 3, 3)
    for x in (-56, 0, 56):
        reflection(p, x, 60, 9)
    p.peaks += [P(x, x * 0.05 - 31) for x in taper(-56, 56, 6)]


def longship(p: Stage) -> None:
    p.pole([-8j, -74j], 2.6, 1.6)
    sail = smooth(shape("-30,-68 -30,-68 30,-68 30,-68 37,-48 31,-30 31,-30 0,-34 -28,-30 -28,-30 -24,-48 -30,-68"), 1)
    p.solid(sail, p.palette.plaster, 1, 0.8)
    p.hatch(sail, 1.5, 11, 4, stroke=80)
    p.pole([-34 - 68j, 34 - 68j], 2, 2)
    rail = smooth(shape("-78,-44 -72,-18 -30,-14 30,-14 68,-18 70,-48"))
    keel = smooth(shape("-78,-44 -82,-10 -50,3 50,3 80,-10 76,-48"))
    p.solid(rail + keel[::-1], p.palette.wood, 1.1, 0.8)
    for t in taper(0.2, 0.9, 5):
        p.line([mix(a, b, t) for a, b in zip(rail, keel, strict=True)], 0.4 + t)
    p.fill(shape("69,-46 68,-56 64,-61 72,-58 80,-58 89,-53 80,-53 86,-48 77,-49 76,-44"), halo=0.6)
    p.pole(smooth(shape("-78,-42 -78,-54 -68,-54 -71,-47")), 3, 1)
    for x in taper(-52, 52, 9):
        p.solid(arc(P(x, -14), 5.6, 5.6, steps=14), p.palette.tile if x > 0 else p.palette.wood, 1.1, 0.5)
        p.fill(arc(P(x, -14), 1.6, 1.6, steps=8))
    for x in (-40, 0, 40):
        reflection(p, x + 3j, 44, 6)


def beached(p: Stage, at: complex, turn: complex) -> Points:
    """A whole hull, sunk a little into the ground. Gives her rail."""
    body, tipped = p.part(), p.part()
    rail = [at + z * turn for z in planked_hull(body, 0, 1, None)]
    tipped.tip(body, at, turn)
    shadow(p, at.real + 14 + 2j, 120 * abs(turn), 5)
    p.sink(tipped, 2)
    p.top = min(z.imag for z in rail) - 16
    for x in (-36, -20, 26, 40):
        stone(p, P(at.real + x * abs(turn), 5), p.u(10, 20), p.u(5, 9), p.shake() > 0)
    return rail


def sprung_hull(p: Stage) -> None:
    """Her planks have come unsewn at one end."""
    rail = beached(p, -22 - 4j, 1.3)
    for x in taper(-70, -10, 7):
        for y in (-20, -11):
            p.pole(shape("-2,-2 2,2 0,0 2,-2 -2,2", P(x, y)), 1.6, 1.6, WHITE)
    p.fill([rail[6], *rail[7:], 32 + 0j, rail[6] + 26j])
    for plank, tip in enumerate(shape("64,-76 88,-60 102,-40 106,-20 100,-2")):
        root = rail[5] + P(plank * 2, 2 + plank * 5.5)
        left, right = sides(spine := smooth([root, P(50 + plank * 2, root.imag - 2), tip]), taper(5, 8, len(spine)))
        p.fill([z + 1.6j for z in left + right[::-1]], halo=0.7)
        p.solid(left + right[::-1], p.palette.wood, 0.9)
        p.line(spine, 0.35, 0.3)
        p.line(smooth([tip, tip + 4 + 5j, tip + 1 + 11j]), 0.5)


def ribs(p: Stage) -> None:
    """All of a ship that breaks the water."""
    for way, level, share in ((-1, -12, 0.7), (1, 0, 1)):
        for t in taper(-1, 1, 8):
            foot, high = P(t * 74 - way * 6, level + t * 4), share * (56 - 26 * t * t) * p.u(0.45, 1.1)
            spine = smooth([foot, foot + P(t * 12 - way * 3, -high * 0.4), foot + P(t * 13 - way * 3, -high)])
            left, right = sides(spine, taper(7 * share, 3.4, len(spine)))
            reflection(p, foot, 11, 9 * share)
            modelled(p, left + right[::-1], p.palette.wood, 0.2)
    modelled(p, smooth(shape("86,2 104,-30 98,-64 90,-62 96,-72 108,-66 114,-30 98,2"), 1), p.palette.wood, 0.4)
    reflection(p, 92 + 2j, 16, 9)
    p.offer("-112,6,62 -90,10,48 122,9,50")


def whale_and_ship(p: Stage) -> None:
    beached(p, -20 - 2j, 0.9)
    p.pole([-20 - 16j, -20 - 58j], 2.6, 1.6)
    back = smooth(shape("-138,0 -100,-52 -20,-86 50,-62 72,-34"))
    for z in back[4:-4:2]:
        rib = smooth([z, P(z.real - 20, z.imag * 0.5), P(z.real - 8, 6)])
        p.pole(rib, 6, 3)
        p.pole([z - 0.4 for z in rib], 3.6, 1, WHITE)
    for z in divide(back, 7):
        p.solid(arc(z, 4, 4.5, steps=8), WHITE, 0.9)
    modelled(p, smooth(shape("62,4 58,-36 84,-42 104,-22 142,-6 142,-6 104,-6 138,4 138,4 62,4"), 1), WHITE)
    p.fill(arc(82 - 20j, 6, 5))


def half_burnt_ship(p: Stage) -> None:
    longship(p)
    p.fill(p.rough(shape("-78,-44 -73,-26 -58,-18 -20,-14 -6,-20 2,3 -44,2 -68,-5 -80,-22"), 0.9))
    for y in (-9, -5.5, -2):
        p.line(smooth([P(-76, y * 2 - 12), P(-62, y), P(-2, y + 1)]), 0.9, 0.15, WHITE)
    for x in taper(-52, -13, 4):
        p.solid(arc(P(x, -14), 5.6, 5.6, steps=14), BLACK, 1, 0.7)
    p.hatch(p.rough(shape("-30,-68 -2,-68 -8,-54 0,-44 -10,-33 -28,-30 -25,-48"), 1.4), -0.8, 1.3, 0.8)
    p.put(plume(p), -56 - 20j, 0.7, -1)


def buried_ship(p: Stage) -> None:
    """Sunk to her rails."""
    beached(p, 12j, 1.1)
    p.reach([-84j])
