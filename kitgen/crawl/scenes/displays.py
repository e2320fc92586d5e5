"""Things set out in the foreground, large enough to be recognised. Each display stands on its origin."""

from cmath import rect
from collections.abc import Callable
from math import pi

from kitgen.crawl.scenes.details import Detail
from kitgen.crawl.scenes.geometry import P, Points, box, mix, shape, smooth, taper
from kitgen.crawl.scenes.houses import shopfront
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import crown, limb, trunk, tuft
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.catalogue import THINGS, drawn
from kitgen.crawl.scenes.things.people import PEOPLE
from kitgen.crawl.scenes.water import reflection

GIANT_HEIGHT, SLENDER = 76, 0.42
HUNG_BY_THE_FEET = frozenset({"crow", "hare", "goose", "duck"})


def extent(p: Stage, thing: str) -> complex:
    """Its width and height, as shares of its size."""
    stamp, scale = drawn(p, thing, THINGS[thing].size)
    return P(stamp.right - stamp.left, -stamp.top) * scale / THINGS[thing].size


def size_within(p: Stage, thing: str, width: float, height: float, most: float = 1) -> float:
    """The largest that fits, up to `most` times its usual size."""
    shares = extent(p, thing)
    return min(THINGS[thing].size * most, width / shares.real, height / shares.imag)


def stand(p: Stage, thing: str, at: complex, size: float, way: int = 1, lean: float = 0) -> None:
    stamp, scale = drawn(p, thing, size, p.count_off())
    middle = (stamp.left + stamp.right) / 2 * scale
    if lean:
        p.tip(stamp, at - rect(middle, lean), rect(scale, lean))
    else:
        p.put(stamp, at - middle * way, scale, way)


def _grounded(p: Stage, thing: str, at: complex, size: float, way: int = 1) -> None:
    width = extent(p, thing).real * size
    if p.terrain == "water":
        reflection(p, at, max(10, width), 4)
    else:
        shadow(p, at + 2 - 0.5j, max(8, width * 0.85), 3)
    stand(p, thing, at, size, way)


def _hang(p: Stage, thing: str, hook: complex, size: float, drop: float = 2) -> None:
    p.line([hook, hook + (drop + 2) * 1j], 0.6)
    if thing in HUNG_BY_THE_FEET:
        stand(p, thing, hook + drop * 1j, size, lean=pi - 0.5)
    else:
        stand(p, thing, hook + (drop + extent(p, thing).imag * size) * 1j, size)


def _along(p: Stage, detail: Detail, room: float, height: float, gap: float = 2.5) -> tuple[float, list[float]]:
    """The size of things side by side, and how far along each is, from 0 to 1."""
    size = size_within(
        p, detail.thing, room / 3 - gap - 0.1 if detail.many else room / 1.5, height, 1.25 if detail.many else 1.4
    )
    count = detail.number or min(8, max(2, int(room / (extent(p, detail.thing).real * size + gap))))
    return size, [(place + 0.5) / count for place in range(count)]


def timber(p: Nib, a: complex, b: complex, width: float = 2.6) -> None:
    across = (b - a) / abs(b - a) * 0.5j * width
    p.solid([a - across, b - across * 0.85, b + across * 0.85, a + across], p.palette.wood, 0.8, 0.7)
    p.dash(a + across * 0.5, b + across * 0.5, width * 0.36)


def _group(p: Stage, detail: Detail, room: float) -> None:
    thing = detail.thing
    most = 9 if detail.giant else 1.2 if detail.many else 1.45
    size = size_within(p, thing, room * (0.56 if detail.many else 1), GIANT_HEIGHT if detail.giant else 60, most)
    width = extent(p, thing).real * size
    count = detail.number or min(5, max(2, round(room / (width * 0.85 + 3))))
    reach = min(room - width, count * (width + 5)) / 2
    places = list(enumerate(taper(-reach, reach, count))) if detail.many else [(0, 0.0)]
    for place, x in places[1::2] + places[::2]:
        back = place % 2 * 9 + place * 0.9
        at, way = P(x + p.shake() * 2, -back), -1 if place % 4 == 2 else 1
        if extent(p, thing).real < SLENDER:
            shadow(p, at + 4, 12, 2)
            stand(p, thing, at, size * (1 - back / 44), lean=p.shake() * 0.22 * (thing not in PEOPLE))
        else:
            _grounded(p, thing, at, size * (1 - back / 44), way)


def _rows(p: Stage, detail: Detail, room: float) -> None:
    size = size_within(p, detail.thing, room / 3, 40, 1.1)
    step = max(11, extent(p, detail.thing).real * size + 3)
    for back, share in ((21, 0.52), (12, 0.72), (0, 1)):
        count = min(9, max(2, int(room * (0.6 + 0.4 * share) / step / share)))
        for place in range(count):
            at = P((place - (count - 1) / 2) * step * share + back * 0.8, -back)
            (stand if back else _grounded)(p, detail.thing, at, size * share)


def _file(p: Stage, detail: Detail, room: float) -> None:
    """Away from us, towards the subject."""
    size = size_within(p, detail.thing, room / 2.8, 44, 1.3)
    width = extent(p, detail.thing).real * size
    for t in taper(1, 0, max(2, detail.number) if detail.number else min(9, max(3, int(room / (width * 0.7 + 3))))):
        away = t**0.8
        _grounded(p, detail.thing, P((away - 0.5) * (room - width), -19 * away), size * (1 - 0.56 * away))


def _heap(p: Stage, thing: str, at: complex, size: float, tiers: int) -> None:
    shares = extent(p, thing) * size
    shadow(p, at + 4, min(60, max(24, shares.real * tiers)), 4)
    if shares.real < shares.imag * SLENDER:
        for lean in (-0.2, 0.2, -0.55, 0.55, 0):
            stand(p, thing, at - lean * size * 0.75, size, lean=lean)
    elif shares.real > shares.imag * 2.2:
        for tier in range(tiers * 2 + 1):
            stand(p, thing, at + P(p.shake() * 2, -tier * min(5, shares.imag * 0.9)), size * 1.2)
    else:
        for tier in range(tiers):
            for place in range(tiers - tier):
                spot = P((place - (tiers - tier - 1) / 2) * shares.real * 0.88, -tier * shares.imag * 0.76)
                stand(p, thing, at + spot, size, lean=p.shake() * 0.1)


def _heaps(p: Stage, detail: Detail, room: float) -> None:
    size = size_within(p, detail.thing, 34, 46 if extent(p, detail.thing).real < SLENDER else 19)
    tiers = min(4, max(2, int(room * 0.62 / max(12, extent(p, detail.thing).real * size))))
    _heap(p, detail.thing, P(room * 0.27, -11), size * 0.72, min(3, tiers))
    _heap(p, detail.thing, P(-room * 0.16, 0), size, tiers)


def _rack(p: Stage, detail: Detail, at: complex, width: float, height: float) -> None:
    shadow(p, at + 4, width, 3)
    left, right = at + P(-width / 2, -height), at + P(width / 2, 2 - height)
    for top in (left, right):
        for splay in (6, -5):
            timber(p, P(top.real + splay, at.imag + splay * -0.3), top + P(-splay * 0.16, -7), 2.4)
    timber(p, left - 7, right + 7)
    size, shares = _along(p, detail, width - 10, height - 12)
    for share in shares:
        _hang(p, detail.thing, mix(left + 5, right - 5, share), size, p.u(1.5, 4))


def _racks(p: Stage, detail: Detail, room: float) -> None:
    _rack(p, detail, 0, room - 16 if detail.many else 56, 52)


def _lines(p: Stage, detail: Detail, room: float) -> None:
    left, right = P(4 - room / 2, -58), P(room / 2 - 4, -50)

    def on(share: float) -> complex:
        return mix(left, right, share) + 30j * share * (1 - share) + 3j

    for top, foot in ((left, left.real + 2), (right, right.real - 1 - 4j)):
        shadow(p, foot + 6, 14, 2)
        timber(p, foot, top)
    p.margin([[on(share) for share in taper(0, 1, 9)] + [on(share) for share in taper(1, 0, 9)]])
    p.line([on(share) for share in taper(0, 1, 12)], 0.8)
    size, shares = _along(p, detail, room - 16, 31, 1.5)
    for share in shares:
        _hang(p, detail.thing, on(0.05 + share * 0.9), size, 0)


def _poles(p: Stage, detail: Detail, room: float) -> None:
    size, shares = _along(p, detail, room, 26, 9)
    for place, share in enumerate(shares):
        foot, high = P((share - 0.5) * room, -place * 3), p.u(27, 35) - place * 2
        shadow(p, foot + 5, 12, 2)
        timber(p, foot, top := foot + P(p.shake() * 2, -high), 3)
        stand(p, detail.thing, top + 1.5j, size * (1 - place * 0.06))


def _tree(p: Stage, detail: Detail, room: float) -> None:
    foot, reach = -room / 2 + 12, room - 16
    bough = smooth([P(foot, -40), P(foot + reach * 0.2, -68), P(foot + reach * 0.6, -63), P(foot + reach, -70)])
    shadow(p, foot + 16, 44, 4)
    for z in (bough[4], bough[8], bough[11], bough[-1], P(foot, -62)):
        limb(p, z, p.u(-1.9, -0.7), 8, 2.2, 3 if p.palette.bare else 1)
    p.margin([bough + bough[::-1]])
    p.pole(bough, 7, 1.8)
    trunk(p, smooth([P(foot, 2), P(foot + 3, -24), P(foot - 2, -48), P(foot - 1, -70)]), 11, 6)
    if not p.palette.bare:
        crown(p, P(foot + reach * 0.42, -75), reach * 0.56, 6, 7.5)
    size, shares = _along(p, detail, reach - 16, 34, 4)
    for place, share in enumerate(shares):
        _hang(p, detail.thing, P(foot + 16 + (reach - 16) * share, -64), size, 7 + place % 2 * 9)


def _eaves(p: Stage, detail: Detail, room: float) -> None:
    width = min(116, room) // 20 * 20
    p.put(shopfront(p, width, p.terrain == "desert"), 0)
    size, shares = _along(p, detail, width - 26, 27, 2)
    for share in shares:
        _hang(p, detail.thing, P(22 - width / 2 + share * (width - 26), -44), size, p.u(1, 4))


def _wall(p: Stage, detail: Detail, room: float) -> None:
    shadow(p, 6, room, 3)
    p.solid(face := box(P(-room / 2, 0), room, -19), p.palette.stone, 1, 0.8)
    courses(p, face, 0.75)
    p.solid(box(P(-room / 2 - 2, -18), room + 4, -3.5), p.palette.stone, 1)
    p.flick(P(room / 2, -17), P(-room / 2, -17.4), 1.6)
    size, shares = _along(p, detail, room, 38, 4)
    for share in shares:
        stand(p, detail.thing, P((share - 0.5) * room, -21.5), size)


def _scattered(p: Stage, detail: Detail, room: float) -> None:
    size = size_within(p, detail.thing, 36, 30, 1.1)
    lying = extent(p, detail.thing).imag > 0.9 and extent(p, detail.thing).real < 0.6
    spots: Points = shape(".3,-22 -.05,-20 -.32,-15 .14,-12 .38,-6 -.12,-4 -.36,0 .16,1")
    for spot in spots[1::2] + spots[4:5] if size > 33 else spots:
        at, share = P(spot.real * room, spot.imag), 1 + spot.imag / 50
        lean = p.pick(-1, 1) * p.u(0.9, pi / 2 - 0.2) if lying else p.shake() * 0.35
        (reflection if p.terrain == "water" else shadow)(p, at + 2, size * share * 0.6, 2)
        stand(p, detail.thing, at - lying * lean * size * 0.3, size * share, lean=lean)


SETTERS: dict[str, Callable[[Stage, Detail, float], None]] = {
    "in rows": _rows,
    "in a line": _file,
    "in heaps": _heaps,
    "on racks": _racks,
    "on lines": _lines,
    "on poles": _poles,
    "in trees": _tree,
    "under eaves": _eaves,
    "on a wall": _wall,
    "scattered": _scattered,
}


@motif(4)
def _grass(p: Nib) -> None:
    for _ in range(7):
        p.put(tuft(p), P(p.shake() * 14, p.u(1, 3.5)), p.u(0.7, 1.3))


def display(p: Stage, detail: Detail, room: float) -> None:
    """At most `room` wide and about 85 high."""
    SETTERS.get(detail.placing, _group)(p, detail, room)
    if p.terrain not in ("water", "desert") and not p.palette.snow:
        for x in (p.left + 14, p.right - 14) if p.right - p.left > 50 else (0,):
            p.put(_grass(p), x)
