"""Water that is still, frozen or held back."""

from cmath import rect

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.geometry import P, box, mix, noise, opening, shape, smooth, taper
from kitgen.crawl.scenes.houses import dwelling, hearth
from kitgen.crawl.scenes.masonry import arcade, column, face
from kitgen.crawl.scenes.plants import bush, reeds, tree
from kitgen.crawl.scenes.rocks import crag, rubble, shadow, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.water import fall, pool
from kitgen.draw.drawing import WHITE


def still_pool(p: Stage) -> None:
    tree(p, p.terrain, P(p.pick(-60, 62), -20), p.u(44, 54))
    crag(p, P(p.shake() * 30, -21), 30, 17, 1, 4)
    rim = pool(p, -6j, 84, 16, 0.7)
    for z in rim[::3]:
        if p.shake() > 0:
            stone(p, z + 2j, p.u(12, 22), p.u(5, 9), True)
        else:
            p.put(reeds(p), z + 1j, p.u(1, 1.6))
    p.person = 14


def ice_ridge(p: Stage) -> None:
    for t in taper(0, 1, 22):
        at = mix(96 - 26j, -70 + 7j, t) + 30 * (abs(t * 3 % 2 - 1) - 0.5)
        turn = rect(0.8 + t * p.u(1.2, 2.2), p.shake() * 0.5)
        p.solid(shape("-4,1 -3,-9 2,-13 5,0", at, turn), WHITE, 0.9, 0.5)
        p.fill(shape("2,-13 5,0 2.6,0", at, turn))


def _curl(p: Stage, tint: str) -> None:
    """Something that rears over a few cottages, like a wave."""
    back = smooth(shape("96,2 80,-34 50,-72 0,-80 -40,-68 -52,-46"))
    hollow = smooth(shape("-52,-46 -30,-58 6,-58 34,-36 30,-8 0,2"))
    p.hatch([*hollow, -30 + 0j], 0.9, 1.5, 0.4, lambda z: 0.3 + z.real / 60)
    p.solid(back + hollow, tint, 1.2, 0.8)
    for t in taper(0.08, 0.95, 11):
        flow = [mix(a, b, t) for a, b in zip(back, hollow[::-1], strict=True)]
        p.line(flow, 0.35 + t * t * 1.3, 0.12 * (1 - t))
    for z in hollow[:9] if p.palette.snow else ():
        p.solid([z - 1.6, z + 1.6, z + p.u(5, 13) * 1j], WHITE, 0.7)
    for x, y in ((12, -3), (-18, -1), (-50, 1), (-4, 7), (-74, 6)):
        dwelling(p, P(x, y), 0.95)
    hearth(p)


def frozen_wave(p: Stage) -> None:
    _curl(p, p.palette.water)


def dune(p: Stage) -> None:
    _curl(p, p.palette.sand)


def _valley_sides(p: Stage, half: float) -> None:
    for side in (-1, 1):
        crag(p, P(side * half, 5), 18, 60, 3, 2)


def log_dam(p: Stage) -> None:
    for y in taper(-4, -54, 13):
        timber(p, P(p.u(-78, -66), y + p.shake() * 2), P(p.u(66, 78), y + p.shake() * 2), p.u(3.6, 5.4))
    for x in (-48, -4, 44):
        timber(p, P(x - 8, 5), P(x, -62), 4)
    for z in shape("-30,-40 22,-48 10,-22 58,-30 -56,-24"):
        jet = smooth([z, z - 9 - 1j, P(z.real - 15, 4)])
        p.pole(jet, 2.4, 6)
        p.pole(jet, 1.2, 4.8, p.palette.water)
    pool(p, 7j, 64, 4)
    _valley_sides(p, 78)


def sluice(p: Stage) -> None:
    """A turf dam at the head of a gully."""
    p.solid(bank := p.rough(shape("-104,4 -84,-34 -70,-47 70,-47 86,-32 106,4"), 1, 8), p.earth, 1, 0.8)
    p.hatch(bank, 1.35, 1.5, 0.45, lambda z: 0.48 + z.real / 260 + 0.3 * noise(z.real * 0.2), 6)
    pool(p, -49j, 60, 3, 0.6)
    for z in shape("-74,-40 -62,-44 66,-43 80,-32"):
        tree(p, p.terrain, z, p.u(14, 22))
    for z in shape("-56,3 -44,4 56,4"):
        bush(p, z, p.u(4, 7))
    for x in (-78, 80):
        crag(p, P(x, 5), 20, 26, 1, 3)
    p.solid(gully := p.rough(shape("-13,-32 13,-32 24,-14 44,8 -40,8 -20,-16"), 1.4), p.palette.stone, 1)
    p.hatch(gully, 1.5, 1.3, 0.5, lambda z: abs(z.real) / 26, 6)
    fall(p, -30j, 8, 34)
    for y in taper(-32, -50, 5):
        timber(p, P(-14, y), P(14, y), 4.4)
    for x in (-14, 14):
        timber(p, P(x, -28), P(x, -68), 3.6)
    timber(p, -19 - 65j, 19 - 65j, 3.4)
    p.pole([-50j, -72j], 1.4, 1.4)
    rubble(p, 4j, 36, 6)


def aqueduct(p: Stage) -> None:
    """Broken in the middle, where the water goes on without it."""
    p.ruined = False
    arcade(p, -104 + 3j, 2, 32, 64, shrink=1)
    arcade(p, 34 + 3j, 2, 32, 64, shrink=1)
    stream = [P(x, -63 + noise(x * 0.1)) for x in taper(-104, 98, 40)]
    p.solid(stream + [z - 5j for z in stream[::-1]], p.palette.water, 0.7, 0.6)
    p.line([z - 2.4j for z in stream], 0.45, 0.3)
    for x in (-14, 12):
        face(p, p.rough(box(P(x, 2), 9, -p.u(10, 20)), 0.9), False)
    rubble(p, 3j, 30, 9)
    shadow(p, 60 + 3j, 70)


def stepwell(p: Stage) -> None:
    """Its far side, which narrows to the water."""
    p.fill(pit := shape("-84,-52 84,-52 108,-40 44,9 -44,9 -108,-40"), halo=0.8)
    p.hatch(pit, 0, 3, 0.9, None, 30, p.palette.stone)
    for tier, bays in enumerate((5, 4, 3, 2)):
        level, half = -50 + tier * 12, 82 - tier * 15
        p.solid([P(-half, level), P(half, level), P(half - 12, level + 12), P(12 - half, level + 12)], p.palette.stone)
        for bay in range(bays):
            top = P((half - 8) * ((2 * bay + 1) / bays - 1), level + 1)
            stair = [top + P(3.3 * (i + j), 2.7 * i) for i in range(4) for j in (0, 1)] + [top + P(13.2, 11)]
            p.solid(stair + [top.real * 2 - z.conjugate() for z in stair[::-1]], p.palette.shade, 1.1)
            p.fill(opening(top + 11j, 5.5, 7.5))
    p.solid(water := shape("-26,-2 26,-2 34,7 -34,7"), p.palette.water, 1)
    p.hatch(water, 0, 1.4, 0.45)
    for x in taper(-78, 78, 7):
        column(p, x - 52j, 2.4, 15, abs(x) < 60)
    p.solid(box(-56 - 67j, 112, -3), p.palette.stone)
