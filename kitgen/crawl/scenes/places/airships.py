"""Airships and balloons, aloft or fallen."""

from cmath import rect
from itertools import pairwise
from math import cos, pi, sin, tau

from kitgen.crawl.scenes.displays import stand
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    divide,
    mix,
    noise,
    shape,
    sides,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import dwelling
from kitgen.crawl.scenes.masonry import (
    drum,
)
from kitgen.crawl.scenes.places.ships import beached, planked_hull, wreck
from kitgen.crawl.scenes.plants import (
    copse,
)
from kitgen.crawl.scenes.props import banner
from kitgen.crawl.scenes.rocks import crag, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.sky import belly
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.catalogue import drawn
from kitgen.crawl.scenes.water import pool, reflection
from kitgen.draw.drawing import BLACK, WHITE


def airship(p: Stage) -> None:
    long, fat = p.u(58, 68), p.u(17, 21)
    turn = rect(1, 0.22 if p.ruined else p.shake() * 0.06)
    keel = -4j if p.ruined else -20j
    centre = keel + (-20 - fat) * 1j * turn

    def skin(along: float, round_: float) -> complex:
        sag = 6 * noise(p.phase + along * 4) * (round_ < 0) * p.ruined
        return centre + P(long * along, fat * round_ * max(0, 1 - along * along) ** 0.55 + sag) * turn

    stations = [sin(t) for t in taper(-pi / 2, pi / 2, 23)]
    for side in (-1, 1):
        fin = [
            skin(-0.62, side),
            skin(-0.95, 0) + side * 20j * turn,
            skin(-1, 0) + (side * 18j - 9) * turn,
            skin(-0.96, 0),
        ]
        p.solid(fin, p.palette.tile, 0.9, 0.6)
        p.hatch(fin, 0.2, 1.3, 0.45)
    p.solid([skin(t, -1) for t in stations] + [skin(t, 1) for t in stations[::-1]], p.palette.plaster, 1, 0.8)
    for level in (-0.7, -0.3, 0.1, 0.3, 0.44, 0.56, 0.66, 0.75, 0.83, 0.9, 0.96):
        p.line([skin(t, level) for t in stations], 0.35 + max(0, level) * 0.4, 0.06)
    boat = Stage(p.palette, p.setting, "gondola")
    rail = [keel + z * 0.5 * turn for z in planked_hull(boat, 0, 1, 0.6 if p.ruined else None)]
    for i, t in enumerate(taper(-0.66, 0.66, 6)):
        p.line([skin(t + 0.06 * (1 - v * v), v) for v in taper(-1, 1, 9)], 0.8)
        for deck in (rail[i * 2], rail[min(10, i * 2 + 2)]):
            p.line([skin(t, 1), deck], 0.38)
    p.put(boat, keel, 0.5)
    if p.ruined:
        p.fill(p.rough([skin(t, v) for t, v in ((0, -0.8), (0.4, -0.6), (0.3, 0), (0.4, 0.4), (0.1, 0.1))], 1.5))
        crag(p, 3j, 44, 11, 1, 6)
        return
    p.put(figure(p, "porter"), rail[6], 0.6)
    p.put(banner(p), skin(0.1, -1), 0.7, -1)
    for z in divide([keel + 2j, keel + 3 + 20j], 2.4):
        p.dash(z - 2, z + 2, 0.55)
    for x in (-1.4, 1.4):
        p.line([keel + x, keel + x + 3 + 21j], 0.4)
    p.line(smooth([rail[10], rail[10] + 14 + 26j, 66 + 2j]), 0.5)
    stone(p, 67 + 4j, 14, 8, True)
    shadow(p, 4j, 70, 4)
    p.person = 8


def moored_ship(p: Stage) -> None:
    """Nose down in the sky, far over a steeple, at the top of her anchor chain."""
    for x in (40, 132):
        p.put(copse(p, "plains"), P(x - 10, -10), 0.5)
    for x in (70, 84, 108):
        dwelling(p, P(x, -9), 0.36)
    drum(p, 96 - 9j, 2.6, 10, "cone")
    ship = p.part()
    for x, high in ((-22, 62), (18, 70)):
        ship.pole([P(x, -14), P(x, -high)], 3.4, 2)
        ship.solid(
            smooth(shape("-15,6 -15,6 15,6 15,6 22,20 15,34 15,34 0,30 -14,34 -14,34 -8,20 -15,6", P(x, -high)), 1),
            WHITE,
            2,
        )
    ship.fill(shape("-62,-46 -34,-34 0,-20 62,-34 42,8 -42,8"), WHITE, 4)
    planked_hull(ship, 0, 1, None)
    turned = p.part()
    turned.put(ship, 0, 1, -1)
    p.tip(turned, 2 - 62j, rect(0.56, -0.45))
    p.top = -92
    links = [mix(-34 - 22j, -30 - 58j, 1 - (1 - t) ** 1.7) for t in taper(0, 0.93, 14)]
    p.pole(links, 9, 3, WHITE)
    for i, (a, b) in enumerate(pairwise(links)):
        if i % 2:
            p.pole([mix(a, b, -0.2), mix(a, b, 1.2)], abs(b - a) * 0.4 + 0.4, abs(b - a) * 0.4 + 0.4)
        else:
            ring = [(a + b) / 2 + z * (b - a) for z in arc(0, 0.7, 0.45, steps=10)]
            p.band(ring, [0.5 + abs(b - a) * 0.2] * len(ring))
    for z, thing in ((2 - 40j, "cup"), (10 - 24j, "boot")):
        stand(p, thing, z, 7, lean=2)
    shadow(p, -46 + 6j, 90, 4)
    stand(p, "anchor", -60 + 4j, 38, lean=0.8)
    stone(p, -84 + 7j, 50, 32, True)
    stone(p, -112 + 8j, 22, 12, True)
    p.put(figure(p, "scout"), -8 + 6j, 2)
    p.horizon = -10


def balloon(p: Stage) -> None:
    """Half sunk."""
    meridians = [
        [P(80 * sin(turn) * cos(up), 2 - 56 * sin(up) + 2 * noise(turn * 3 + up * 4)) for up in taper(0, pi / 2, 10)]
        for turn in taper(-pi / 2, pi / 2, 12)
    ]
    for i, (a, b) in enumerate(pairwise(meridians)):
        p.solid(gore := a + b[::-1], p.palette.tile if i % 2 else p.palette.plaster, 0.8)
        if i % 2:
            p.hatch(gore, 0.2, 1.2, 0.5 + i * 0.04)
        for z in a[1:4]:
            p.flick(z, z + P(p.u(5, 11), p.shake() * 2), 0.9, 0.3)
    silk = meridians[0] + meridians[-1][::-1]
    p.hatch(silk, -0.9, 1.3, 0.45, lambda z: z.real / 70 + z.imag / 90 + 0.3, 9)
    for x in (-50, 0, 50):
        reflection(p, x + 2j, 56, 8)
    for x, way in ((-11, 1), (12, -1)):
        p.put(figure(p, "porter"), P(x, -53), 0.8, way)
    p.peaks.append(-54j)


def _burst_gasbag(p: Stage) -> None:
    """Its bare hoops, with rags on them."""
    shadow(p, 14 + 3j, 170, 5)
    stations = taper(-0.92, 0.92, 11)
    hoops = [arc(P(92 * t, -2), 9, 64 * (1 - t * t) ** 0.6 * p.u(0.9, 1), pi, tau, 12) for t in stations]
    hoops = [[z + z.imag * -0.2 for z in hoop] for hoop in hoops]
    for i, (hoop, following) in enumerate(pairwise(hoops)):
        if i in (0, 1, 2, 7, 9):
            low = p.pick(1, 2, 3)
            hem = p.rough([following[low], mix(hoop[low], following[low + 2], 0.5), hoop[low]], 1.6, 3)
            p.solid(rag := [*hoop[low:7], *following[6:low:-1], *hem], p.palette.shade, 0.9, 0.6)
            p.hatch(rag, 1.3, 1, 0.7, lambda z: 0.9 + 0.4 * noise(z.real * 0.3), 8)
        for level in (2, 4, 6) if i != 4 else ():
            p.line([hoop[level], following[level]], 0.8)
    for i, hoop in enumerate(hoops):
        whole = hoop[:4] if i == 5 else hoop
        p.margin([whole + whole[::-1]])
        p.pole(whole, 1.5, 0.8)


def burst_airship(p: Stage) -> None:
    _burst_gasbag(p)
    body, car = (Stage(p.palette, p.setting, part) for part in ("hull", "car"))
    planked_hull(body, 0, rect(1, 0.1), 0.55)
    car.put(body, 8 + 3j, 0.72)
    p.sink(car, 7)
    crag(p, -52 + 8j, 16, 10, 1, 3)


def iron_airship(p: Stage) -> None:
    """Her hull is a cage, and has split."""
    _burst_gasbag(p)
    for way, at, turn in ((-1, -6 + 5j, rect(1, 0.14)), (1, 10 + 6j, rect(1, -0.05))):
        keel, rail = (
            [at + P(way * z.real, z.imag) * turn for z in smooth(shape(text))]
            for text in ("0,0 46,0 70,-10 82,-32", "4,-24 40,-22 64,-26 82,-32")
        )
        p.fill(side := keel + rail[::-1], p.palette.shade, 1.4)
        p.hatch(side, 0, 1.2, 0.4, lambda z: 0.8 + z.imag / 26)
        for t, width in ((0, 2.2), (0.5, 1), (1, 2)):
            p.pole(
                [
                    mix(a, b, t) + (i == 0) * P(-way * p.u(2, 7), p.shake() * 5)
                    for i, (a, b) in enumerate(zip(keel, rail, strict=True))
                ],
                width * 0.7,
                width,
            )
        for a, b in zip(divide(keel[::3], 6), divide(rail[::3], 5.6), strict=False):
            p.flick(a, b - 4j, 1.3, -way * 0.1)
    crag(p, -52 + 8j, 16, 10, 1, 3)


def fallen_balloon(p: Stage) -> None:
    """Acres of it lie over the ground in gores, which the wind lifts, round its car."""

    def on(turn: float, out: float) -> complex:
        billow = (1 + noise(p.phase + turn * 2.4 + out * 4)) * 10 * sin(out * pi) * (1 if sin(turn) < 0 else 0.5)
        return P(
            cos(turn + 0.22 * noise(p.phase + out * 3 + turn)) * 136 * out,
            -16 + sin(turn) * out * (19 if sin(turn) < 0 else 25) - billow,
        )

    seams = [[on(turn, out) for out in taper(0.1, p.u(0.88, 1), 10)] for turn in taper(-pi / 2, pi * 1.5, 15)]
    gores = sorted(enumerate(pairwise(seams)), key=lambda gore: gore[1][0][6].imag + gore[1][1][6].imag)
    for number, (a, b) in gores:
        hem = p.rough([a[-1], mix(mix(a[-1], b[-1], 0.5), -16j, 0.1), b[-1]], 1, 5)
        p.fill([z + 1 + 2j for z in [*hem, b[6], a[6]]], halo=0.8)
        p.solid(gore := a + hem + b[::-1], p.palette.tile if number % 2 else p.palette.plaster, 0.6)
        if number % 2:
            p.hatch(gore, 0.9, 1.3, 0.4, lambda z: 0.65 + 0.4 * noise(z.real * 0.09), 8)
        else:
            p.line([mix(a[5], b[5], t) + 1j * (-1) ** i for i, t in enumerate(taper(0, 1, 9))], 0.6)
        p.line(a, 0.9)
        for out in (4, 6, 8):
            p.flick(a[out], mix(a[out], b[out - 1], p.u(0.4, 0.8)), 0.8, 0.25)
    for foot, tip in ((-58 - 24j, -30 - 58j), (-84 - 22j, -66 - 46j), (70 - 26j, 52 - 54j)):
        p.pole(rib := smooth([foot, P(foot.real, tip.imag + 8), tip]), 1.6, 0.6)
        p.solid(p.rough([*rib[5:10], rib[9] + 15 + 3j, rib[7] + 8 + 2j, rib[5] + 13 + 2j], 0.7), p.palette.plaster, 0.5)
    for thing, z in (("deer", -70 - 5j), ("rider", 4 + 4j), ("deer", 80 - 6j)):
        stamp, scale = drawn(p, thing, 11)
        p.put(stamp, z, scale, 1.7)
    for x in (-18, -7, 8, 18):
        p.line(smooth([P(x, -34), P(x * 1.5, -22), P(x * 2.6, -17)]), 0.5)
    modelled(p, car := smooth(shape("-19,-35 -18,-14 0,-12 18,-14 19,-35"), 1), p.palette.thatch)
    for angle in (0.7, -0.7):
        p.hatch(car, angle, 2.6, 0.4)
    p.solid(arc(-35j, 20, 3), p.palette.wood, 1.1)
    for x in (-12, -4, 4, 12):
        p.pole([P(x, -34), P(x * 0.7, -46)], 1.1, 1.1)
    p.fill(arc(-51j, 15, 8, 0, pi, 10), halo=0.9)
    p.solid(arc(-51j, 15, 2), p.palette.stone, 0.9)
    p.put(figure(p, "scout"), -122 + 11j, 1.2)
    p.horizon = -34


def harnessed_car(p: Stage) -> None:
    """At the end of its furrow, with empty collars fanned out before it."""
    for aside in (-5, -2, 2, 6):
        p.line(p.rough([P(-140, -24 + aside * 0.3), P(-80, aside - 4)], 0.8), 1)
    prow = beached(p, -48 - 6j, rect(1.05, 0.16))[-1]
    p.fill(shape("20,-22 120,-24 144,-8 128,10 20,8"), p.earth)
    for t in taper(0, 1, 9):
        collar = P(70 + 58 * sin(t * 2.5) + p.shake() * 12, -20 + 30 * t)
        slack = [P(prow.real + 14, collar.imag - 1), mix(prow.real + collar.imag * 1j, collar, 0.6) + p.shake() * 4j]
        p.line(smooth([prow + 3j, *slack, collar - 3]), 0.6)
        p.solid(arc(collar, 2.5 + t * 1.5, 1.4 + t, steps=10), p.palette.tile, 1.2)
    p.offer("44,7,60 -112,7,60 20,8,54 -126,2,48 60,-10,40 132,8,56")
    p.horizon = -26


def rain_ship(p: Stage) -> None:
    """Under a shower of her own, which canvas chutes lead into her."""
    p.fill(shower := shape("-68,-72 84,-72 72,0 -80,0"), p.palette.water)
    p.hatch(shower, 1.73, 1.2, 0.32, lambda z: 0.5 - z.imag / 150 + 0.35 * noise(z.real * 0.5 + z.imag * 0.9), 7)
    pool(p, 2j, 84, 6)
    p.pole([-16j, 2 - 60j], 2.4, 1.2)
    for cleat in shape("-50,-22 -22,-22 24,-22 52,-22"):
        p.line([2 - 57j, cleat], 0.45)
    for z in beached(p, 0, 0.98)[3:9:2]:
        head = z + P(z.real * 0.3 - 4, -20)
        sheet = [*smooth([head - 11, head + 5j, head + 12 - 2j], 1), z + 5 - 6j, z + 4 + 2j, z - 3 + 2j, z - 5 - 7j]
        p.solid(sheet, p.palette.plaster, 0.7, 0.9)
        for aside in (-5, 2, 7):
            p.flick(z + aside * 0.3 + 1j, head + aside + 4j, 0.7, 0.1)
        for corner in (head - 11, head + 12 - 2j):
            p.pole([P(mix(z, corner, 0.7).real, z.imag + 2), corner - 3j], 1.1, 0.7)
    for x in taper(-70, 66, 12):
        drop = P(x + p.shake() * 4, p.u(-34, -14))
        for width, colour in ((1.3, WHITE), (0.36, BLACK)):
            p.dash(drop, drop - 2.4 + 14j, width, colour)
        p.line(arc(P(x, p.u(6, 10)), 4, 1, steps=8), 0.4)
    for level, half in ((-68, 58), (-74, 68), (-80, 44)):
        for x in p.dice.shuffled(taper(-half, half, half // 12)):
            p.put(belly(p), P(x + 8, level + p.shake() * 2), p.u(0.8, 1))


def dart_ship(p: Stage) -> None:
    """Bow down in the ground."""
    body, tipped = p.part(), p.part()
    planked_hull(body, 0, 1, None)
    tipped.tip(body, -14 - 26j, rect(0.86, 1.05))
    shadow(p, 16 + 2j, 90, 5)
    p.sink(tipped, 2)
    p.top = -88
    crag(p, 8 + 6j, 40, 15, 2, 5)
    for z in shape("58,-58 84,-44 34,-66"):
        p.line(smooth([2 - 30j, P(z.real * 0.8, -32), z]), 0.7)
        p.panels.append((z, 19))


def menagerie_ship(p: Stage) -> None:
    """A long spotted neck rises from her hatch."""
    wreck(p)
    beast = p.part()
    neck = smooth(shape("30,-14 28,-36 36,-54 42,-70"))
    left, right = sides(neck, taper(11, 5.5, len(neck)))
    beast.solid(left + right[::-1], p.palette.thatch, 1, 1)
    for n, z in enumerate(divide(neck, 6)[1:-1]):
        beast.fill(beast.rough(arc(z + n % 2 * 2.6 - 1.3, 1.6, 1.5, steps=5), 0.4))
    for a, b in ((40 - 73j, 38 - 81j), (43 - 73j, 42 - 81j), (39 - 71j, 31 - 75j)):
        beast.pole([a, b], 1.6, 1.9)
    beast.solid(smooth(shape("38,-68 38,-76 47,-75 57,-68 54,-64 44,-66 38,-68")), p.palette.thatch, 1)
    beast.fill(arc(45 - 71.5j, 1.1, 1.1, steps=6))
    p.sink(beast, -22)
    p.reach([-92j])
