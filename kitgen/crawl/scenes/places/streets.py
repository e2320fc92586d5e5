"""A settlement seen from within. There are as many kinds of street as a book has need of."""

from math import pi, tau

from kitgen.crawl.scenes.frontages import BUILDS, frontage, long_house, stall
from kitgen.crawl.scenes.geometry import P, Points, arc, box, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.houses import dwelling
from kitgen.crawl.scenes.masonry import block, voussoirs, wall
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.places.settlements import landmark, row
from kitgen.crawl.scenes.plants import bush, tree
from kitgen.crawl.scenes.props import barrel, fence
from kitgen.crawl.scenes.stage import Stage


def _front(p: Stage, at: complex, size: float, way: int = 1, *, long: bool = False) -> None:
    """A house unlike the last, whose side runs off in the direction `way`."""
    kind = p.setting.urban, p.terrain if p.terrain == "desert" else "", p.lit
    home = long_house(p, *kind) if long else frontage(p, *kind, BUILDS[p.count_off() % len(BUILDS)])
    p.put(home, at, size, way * p.u(0.92, 1.06))
    p.peaks.append(at + 1j * (home.top + 5) * size)
    p.faces.append(box(at + P(-17, -4) * size, 34 * size, max(-34, home.top + 24) * size))


def _bracket(p: Stage, house: complex, size: float, way: int) -> None:
    p.brackets.append((house + P(way * 19, -27) * size, way * size))


@motif(3)
def cobbles(p: Nib) -> None:
    for course, count in enumerate((2, 4, 3)):
        for n in range(count):
            p.line(arc(P((n - count / 2) * 5.2 + p.shake(), course * 1.9), 2.3, 1.1, pi, tau, 4), 0.5)


def _roadway(p: Stage, left: str, right: str) -> None:
    """Between two edges that run towards us: cobbled in a town, and rutted in a village."""
    edges = [smooth(shape(edge)) for edge in (left, right)]
    foot = mix(edges[0][-1], edges[1][-1], 0.5) + 3j
    p.fill([*edges[0], *p.rough([edges[0][-1], foot, edges[1][-1]], 0.8, 9), *edges[1][::-1]], p.palette.sand)
    for edge in edges:
        p.line(edge, 0.6, 0.15)
    if p.setting.urban and not p.palette.snow:
        for n in range(3, len(edges[0])):
            for share in (p.u(0.08, 0.4), p.u(0.6, 0.92)):
                p.put(cobbles(p), mix(edges[0][n], edges[1][n], share) - 2j, 0.35 + 0.6 * n / len(edges[0]))
    else:
        for share in (0.3, 0.36, 0.62, 0.7):
            p.line([mix(a, b, share) for a, b in zip(*edges, strict=True)], 0.45, 0.3)


def _beyond(p: Stage, places: Points) -> None:
    """What shows between the near houses: more roofs in a town, and trees in a village."""
    for at in places:
        if p.setting.urban:
            row(p, at, 13, 1.05, True)
        else:
            tree(p, p.terrain, at, p.u(34, 46))


def _lane(p: Stage) -> None:
    """Between two rows of houses, to a tower."""
    far = P(p.u(8, 22), -17)
    _roadway(p, "8,-17 -4,-9 -40,0 -76,9", "24,-17 30,-9 44,0 52,9")
    _beyond(p, [104 - 10j])
    landmark(p, far - 12, p.u(32, 38))
    heads = []
    for t in (0.2, 0.52, 1):
        for end, nearest, way in ((76 - 3j, 0.8, -1), (-92 + 4j, 1.04, 1)):
            size = 0.34 + (nearest - 0.34) * t
            _front(p, at := mix(far - 8 * way, end, t), size, way)
            heads.append(at + P(way * 14, -40) * size)
            _bracket(p, at, size, way)
    p.lines = list(zip(heads[1::2], heads[::2], strict=True))


def _market(p: Stage) -> None:
    """Across a square, to a row of houses that lean on one another."""
    _roadway(p, "-96,-9 -104,-3 -96,4 -70,8", "96,-9 104,-3 96,4 70,8")
    _beyond(p, [-58 - 16j, 84 - 14j])
    landmark(p, P(p.u(-6, 20), -18), p.u(40, 46))
    for x, y, size, long in (
        (-88, -5, 0.84, False),
        (-55, -7, 0.76, False),
        (-6, -9, 0.74, True),
        (36, -8, 0.7, False),
    ):
        _front(p, P(x, y), size, long=long)
    _front(p, 92 - 2j, 0.92, -1)
    _bracket(p, -55 - 7j, 0.8, 1)
    _bracket(p, 92 - 2j, 0.92, -1)
    p.put(stall(p), -30 + 7j, 0.75)
    p.put(barrel(p), -16 + 7j, 0.9)


def _archway(p: Stage) -> None:
    """Up to a tower that stands over the street, or in a village to a great tree."""
    _roadway(p, "-14,-12 -18,-6 -36,2 -56,9", "2,-12 6,-6 26,2 46,9")
    _beyond(p, [-44 - 16j, 48 - 16j] * p.setting.urban)
    if p.setting.urban:
        block(p, 11 - 10j, 36, 10, 50, "flat" if p.terrain == "desert" else "battlements")
        voussoirs(p, arch := opening(-6 - 10j, 17, 25))
        p.fill(arch)
        p.fill(opening(-7.5 - 9.5j, 11, 19), p.palette.sand)
    else:
        row(p, -4 - 17j, 30, 0.85)
        tree(p, p.terrain, -2 - 8j, 70)
    _front(p, 44 - 6j, 0.7, -1)
    _front(p, -54 - 6j, 0.72)
    _front(p, 92 + 0j, 0.9, -1, long=True)
    _front(p, -94 + 2j, 0.96)
    _bracket(p, -54 - 6j, 0.8, 1)
    _bracket(p, 44 - 6j, 0.8, -1)


def _climb(p: Stage) -> None:
    """Up a flight of steps, with each house a little over the last."""
    p.fill(shape("-80,4 -20,-14 40,-28 84,-28 104,-14 118,2 60,8"), p.earth)
    _beyond(p, [92 - 20j])
    landmark(p, 50 - 28j, p.u(24, 28))
    for t in taper(1, 0, 15):
        tread, half = mix(-2 + 7j, 58 - 26j, t**0.85), 32 - 23 * t
        p.solid(box(tread - half, 2 * half, -3.4 + 1.6 * t), p.palette.stone, 0.5)
        p.flick(tread + half, tread - half * p.u(-0.3, 0.7), 1.5 - 0.7 * t)
    for x, y, size in ((18, -24, 0.5), (-12, -16, 0.64), (-48, -7, 0.8), (-92, 3, 0.98)):
        wall(p, P(x - 20 * size, y + 6), P(x + 22 * size, y + 6), 6, "flat")
        _front(p, P(x, y), size)
        _bracket(p, P(x, y), size, 1)
    _front(p, 86 + 2j, 0.74, -1, long=True)


def _bend(p: Stage) -> None:
    """Past a long house, and away round a corner."""
    _roadway(p, "70,-19 56,-11 0,-2 -50,9", "78,-19 84,-10 62,0 40,9")
    _beyond(p, [-100 - 10j, -18 - 18j])
    landmark(p, 68 - 20j, p.u(26, 32))
    for x, y, size in ((108, -15, 0.85), (52, -16, 0.8), (32, -12, 1.1)):
        dwelling(p, P(x, y), size, p.setting.urban)
    _front(p, -8 - 7j, 0.68)
    _front(p, -64 + 1j, 1.08, long=True)
    _bracket(p, -8 - 7j, 0.75, 1)
    _bracket(p, -52 + 6j, 1, 1)
    if p.setting.urban:
        _front(p, 104 + 0j, 0.7, -1)
    else:
        fence(p, shape("92,-10 84,-2 66,7"), 8)
        bush(p, -98 + 3j, 6)


def _fork(p: Stage) -> None:
    """A tall house, with a street going off on each side."""
    _roadway(p, "-112,-13 -108,-4 -84,4 -56,9", "104,-13 104,-4 80,4 50,9")
    _beyond(p, [-70 - 16j])
    landmark(p, 70 - 15j, p.u(32, 38))
    for x, y, size, way in ((-100, -12, 0.42, -1), (-78, -9, 0.56, -1), (66, -10, 0.5, 1), (36, -6, 0.72, 1)):
        _front(p, P(x, y), size, way)
    _front(p, -42 - 4j, 0.78, -1, long=True)
    _front(p, -6 + 2j, 1.06)
    _bracket(p, -54 + 0j, 0.85, -1)
    _bracket(p, 36 - 6j, 0.75, 1)
    _bracket(p, -6 + 2j, 1, 1)
    p.put(barrel(p), -31 + 3j, 1.1)


def street(p: Stage) -> None:
    p.in_turn(_lane, _market, _climb, _archway, _bend, _fork)(p)
    p.door, p.person = None, 14
