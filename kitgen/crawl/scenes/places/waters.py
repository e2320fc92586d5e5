"""Water that is still, frozen or held back."""

from cmath import rect
from math import pi, sin, tau

from kitgen.crawl.scenes.displays import stand, timber
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    mix,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import dwelling
from kitgen.crawl.scenes.masonry import (
    arcade,
    wall,
)
from kitgen.crawl.scenes.plants import (
    reeds,
    tree,
)
from kitgen.crawl.scenes.rocks import crag, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.water import blob, pool
from kitgen.draw.drawing import WHITE


def still_pool(p: Stage) -> None:
    tree(p, p.terrain, P(p.pick(-80, 82), -26), p.u(46, 54))
    crag(p, P(p.shake() * 30, -28), 36, 20, 2, 4)
    rim = pool(p, -11j, 108, 18, 0.5)
    for z in rim[18:31:3]:
        p.put(reeds(p), z + 1j, p.u(0.9, 1.4))
    for side in (-1, 1):
        stone(p, side * 72 + 7j, 38, 11, True)
        for x in (98, 110, 120):
            p.put(reeds(p), P(side * x, p.u(0, 7)), p.u(2, 3.2))
    p.offer("-72,-3,64 72,-3,56 -30,7,60 28,8,50")
    p.person, p.horizon = 20, -36


def mirror_pool(p: Stage) -> None:
    """It reflects people who are not there."""
    for z in arc(-26j, 116, 30, pi, tau, 15):
        stone(p, z + 3j, p.u(20, 28), p.u(8, 14), p.shake() > 0.4)
    water, rim = p.part(), blob(p, -24j, 112, 28)
    water.fill(rim, p.palette.water)
    water.hatch(rim, 0, 1.5, 0.4, lambda z: 0.45 - z.imag / 70, 16)
    for z in arc(-24j, 100, 28, pi * 1.17, pi * 1.83, 6):
        stand(water, ("woman", "soldier", "person")[p.count_off() % 3], z + 2j, 44, lean=pi + z.real * 0.003)
    water.hatch(rim, 0, 3.4, 0.45, None, 14, WHITE)
    p.through(water, rim)
    p.line(rim + rim[:1], 1.2)
    for z in rim[:17:2]:
        stone(p, z + 5j, p.u(22, 34), p.u(6, 9), p.shake() > 0)
    p.horizon = -58
    p.reach([-78j])


def log_dam(p: Stage) -> None:
    """Whole trunks, higher than the roofs below it, which spurt water."""
    for y in taper(-62, -10, 9):
        ends = P(p.u(-112, -100), y + p.shake() * 2), P(p.u(100, 112), y + p.shake() * 2)
        p.solid(log := [ends[0] - 3.6j, ends[1] - 3.2j, ends[1] + 3.2j, ends[0] + 3.6j], p.palette.wood, 1)
        p.hatch(log, 0, 1.5, 0.4, lambda z: 0.3 + 0.3 * p.shake(), 14)
    for x in (-62, 0, 62):
        timber(p, P(x - 6, -2), P(x, -72), 5)
    pool(p, 2j, 70, 7)
    for z in shape("-34,-50 26,-56 -14,-26 48,-34 -48,-24 14,-30"):
        p.pole(jet := smooth([z, z + 10 - 2j, P(z.real + 15, 0)]), 2, 8, p.palette.water)
        for spread in (-4, 0, 4):
            p.line([point + spread * t for point, t in zip(jet, taper(0.1, 1, len(jet)), strict=True)], 0.5, 0.1)
        p.flick(z - 1.5, z + 4 - 0.5j, 2.4)
    for side in (-1, 1):
        crag(p, P(side * 120, -4), 24, 70, 2, 2)
        for x, y in ((130, 6), (94, 8)):
            dwelling(p, P(side * x, y), 1.25, p.setting.urban)
    p.offer("-64,9,17 -50,10,17 62,10,17")


def aqueduct(p: Stage) -> None:
    """Broken in the middle, where the water goes on without it."""
    p.ruined = False
    arcade(p, 50 - 6j, 3, 28, 52, shrink=0.88)
    arcade(p, -136 + 5j, 2, 42, 78, shrink=0.92)
    stream = [P(x, -62 + x * 0.125 + 1.4 * sin(x * 0.17)) for x in taper(-54, 54, 28)]
    p.solid(water := stream + [z - 7j + z.real * 0.02j for z in stream[::-1]], p.palette.water, 0.7, 2.4)
    for t in (0.25, 0.5, 0.75):
        p.line([mix(a, b, t) for a, b in zip(stream, water[::-1], strict=False)], 1.1 - t, 0.15)
    for z in stream[3::4]:
        for aside in (0, 1.6, 3):
            p.flick(z + aside, z + P(aside + 1, p.u(5, 24)), 0.5)
    for x, high in ((-20, 24), (18, 14)):
        wall(p, P(x, -x * 0.06), P(x + 12, -x * 0.06), high, "broken")
    crag(p, 4j, 42, 11, 2, 6)
    p.put(figure(p, "scout"), 58 + 7j, 1.3, -1)
    p.horizon = -14


def starry_pool(p: Stage) -> None:
    rim = blob(p, -14j, 84, 17)
    p.fill(rim)
    for z in [P(each.real * 72, each.imag * 12 - 14) for each in (rect((i / 22) ** 0.5, i * 2.4) for i in range(22))]:
        ray = p.u(2, 5)
        p.fill([z + rect(ray * (0.3 if i % 2 else 1), i * pi / 4) for i in range(8)], p.palette.glow)
    for z in rim[16::2] + rim[:16:2]:
        stone(p, z + 3j, p.u(14, 22), p.u(4, 8))
    tree(p, p.terrain, 92 - 22j, 54)
    p.horizon = -40
