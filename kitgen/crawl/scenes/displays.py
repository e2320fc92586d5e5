"""Things set out on the ground, to the scale of the stage's people. Each display stands on its origin."""

from cmath import rect
from collections.abc import Callable
from math import pi

from kitgen.crawl.scenes.details import Detail
from kitgen.crawl.scenes.frontages import frontage
from kitgen.crawl.scenes.geometry import P, Points, box, mix, shape, smooth, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.plants import bush, crown, limb, trunk, tuft
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.catalogue import LIVING, THINGS, drawn, extent
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import WHITE

PERSON_METRES, SLENDER, TALLEST, DRAUGHT = 1.8, 0.42, 64, 0.24
LEAST_PERSON, TABLEAU_ROOM = 20, (150, 110, 84)
"""The first thing's room goes by how many others there are."""
HUNG_BY_THE_FEET = frozenset({"crow", "hare", "goose", "duck"})
HAULED, HAULERS = {"wagon", "coach", "cart", "plough", "sledge"}, {"horse", "mule", "cow", "bull", "deer"}
TEAM = "0,0 12,.3"
HUDDLES = ("0,0 .2,.5 -.34,.2 .5,.1 -.16,.8 .36,1 -.5,.7", "-.1,0 .08,.35 .46,.6 -.44,.3 .3,.05 -.28,1 .14,.9")
"""Places across and back, of which any first few make an uneven group."""


def size_within(p: Stage, thing: str, width: float, height: float) -> float:
    shares = extent(p, thing)
    return min(width / shares.real, height / shares.imag)


def true_size(p: Stage, thing: str, person: float = 0) -> float:
    """Beside a person of that height. What is smaller than one is enlarged a little, so that it can be made out."""
    share = THINGS[thing].metres / PERSON_METRES
    size: float = (person or p.person) * share ** (0.55 if share < 1 else 0.9)
    return min(size, size_within(p, thing, 110, TALLEST))


def stand(p: Stage, thing: str, at: complex, size: float, way: int = 1, lean: float = 0) -> None:
    stamp, scale = drawn(p, thing, size, p.count_off())
    middle = (stamp.left + stamp.right) / 2 * scale
    if lean:
        p.tip(stamp, at - rect(middle, lean), rect(scale, lean))
    else:
        p.put(stamp, at - middle * way, scale, way)


def draught(p: Stage, thing: str, size: float) -> float:
    """In open water, what does not swim is so far under it."""
    sinks = p.setting.awash and p.terrain == "water" and not THINGS[thing].swims
    return sinks * DRAUGHT * extent(p, thing).imag * size


def planted(p: Stage, thing: str, at: complex, size: float, way: int = 1, lean: float = 0) -> None:
    if not (depth := draught(p, thing, size)):
        stand(p, thing, at, size, way, lean)
        return
    whole = p.part()
    stand(whole, thing, at + 1j * depth, size, way, lean)
    p.sink(whole, at.imag)
    reach = extent(p, thing).real * size * 0.6 + 3
    p.line([at - reach, at + reach], 0.8)


def _grass(p: Stage, at: complex, width: float) -> None:
    if p.terrain not in ("water", "desert") and not p.palette.snow:
        for _ in range(1 + int(width / 16)):
            p.put(
                tuft(p),
                at + P(p.shake() * (width * 0.6 + 2), p.u(0.6, 1.8)),
                p.u(0.45, 0.8) * min(1.5, max(1, p.person / 22)),
            )


def grounded(p: Stage, thing: str, at: complex, size: float, way: int = 0) -> None:
    """With its shadow and the grass at its foot, and never quite like its neighbour."""
    size *= p.u(0.9, 1.06)
    width = extent(p, thing).real * size
    if p.terrain == "water":
        reflection(p, at, max(8, width), 4)
    else:
        shadow(p, at + width * 0.3 - 0.5j, max(6, width), 3 + (width > 12) + (width > 24))
    askew = thing not in LIVING and THINGS[thing].metres < 2.4 and p.shake() > -0.2
    slender = extent(p, thing).real < SLENDER
    planted(p, thing, at, size, way or (-1 if p.shake() > 0.3 else 1), askew * p.shake() * (0.26 if slender else 0.1))
    _grass(p, at, width)


def hang(p: Stage, thing: str, hook: complex, size: float, drop: float = 1) -> None:
    size *= p.u(0.82, 1.08)
    p.flick(hook + (drop + 1.5) * 1j, hook, 0.5)
    if thing in HUNG_BY_THE_FEET:
        stand(p, thing, hook + drop * 1j, size, lean=pi - 0.5)
    else:
        lean = p.u(-0.22, 0.08)
        stand(p, thing, hook + drop * 1j + rect(extent(p, thing).imag * size, lean) * 1j, size, lean=lean)


def _along(p: Stage, detail: Detail, length: float, size: float, gap: float, most: int = 9) -> list[float]:
    """How far along each of a row is, from 0 to 1."""
    count = detail.number or min(most, max(2, int(length / (extent(p, detail.thing).real * size + gap))))
    return [(place + 0.5 + p.shake() * 0.22) / count for place in range(count)]


def timber(p: Nib, a: complex, b: complex, width: float = 2.6) -> None:
    across = (b - a) / abs(b - a) * 0.5j * width
    p.solid([a - across, b - across * 0.85, b + across * 0.85, a + across], p.palette.wood, min(0.7, width * 0.4), 0.5)
    p.flick(a + across * 0.6, b + across * 0.6, min(2, width * 0.42))


def post(p: Nib, a: complex, b: complex, width: float) -> None:
    """A rough black pole."""
    run = p.rough([a, b], width * 0.14, 9)
    p.pole(run, width + 1.4, width + 1.2, WHITE)
    p.pole(run, width, width * 0.75)
    p.dash(a - width * 0.2, mix(a, b, 0.7) - width * 0.2, width * 0.2, WHITE)


def string_up(p: Stage, detail: Detail, left: complex, right: complex, size: float) -> None:
    """A cord that sags between two points, with things on it."""
    length = abs(right - left)

    def on(share: float) -> complex:
        return mix(left, right, share) + 0.36j * length * share * (1 - share)

    cord = [on(share) for share in taper(0, 1, 10)]
    p.margin([cord + cord[::-1]], 1.6)
    p.line(cord, 0.55)
    for share in _along(p, detail, length * 0.86, size, 2.5, 12):
        hang(p, detail.thing, on(0.07 + share * 0.86), size, 0)


def bracket(p: Stage, detail: Detail, wall: complex, reach: float, size: float) -> None:
    """A pole that sticks out from a wall, with things on it."""
    timber(p, wall, tip := wall + reach - 1j, 1.2)
    p.flick(wall + abs(reach) * 0.3j, mix(wall, tip, 0.3), 0.9)
    for share in _along(p, detail, abs(reach) * 0.85, size, 1, 4):
        hang(p, detail.thing, mix(wall, tip, 0.2 + share * 0.85), size, p.u(0.5, 2.5))


def _recede(p: Stage, detail: Detail, spots: Points, way: int = 0) -> None:
    """Each spot is a distance across, and a share of the way back."""
    size = true_size(p, detail.thing)
    for spot in sorted(spots, key=lambda z: -z.imag):
        grounded(
            p, detail.thing, P(spot.real, -spot.imag * min(16, p.person * 0.55)), size * (1 - 0.34 * spot.imag), way
        )


def _width(p: Stage, detail: Detail) -> float:
    return extent(p, detail.thing).real * true_size(p, detail.thing)


def _group(p: Stage, detail: Detail, room: float) -> None:
    width = _width(p, detail)
    count = detail.number or min(7, max(2, round(room / (width * 0.9 + 3))))
    spread = max(width, min(room - width, count * (width + 4)))
    spots = shape(p.pick(*HUDDLES))[:count] if count > 2 else shape("-.4,0 .45,.8")[:count]
    _recede(p, detail, [P(z.real * spread, z.imag) for z in spots])


def _rows(p: Stage, detail: Detail, room: float) -> None:
    step = _width(p, detail) + 5
    count = min(6, max(2, int(room * 0.8 / step)))
    spots = [
        P((place - count / 2 + p.shake() * 0.2) * step * (1 - back * 0.25) + back * 13, back + place * 0.03)
        for back in (1, 0.52, 0)
        for place in range(count)
        if p.shake() > -0.75 or not place
    ]
    _recede(p, detail, spots, -1)


def _file(p: Stage, detail: Detail, room: float) -> None:
    """Away from us, towards the subject."""
    width = _width(p, detail)
    count = max(2, detail.number) if detail.number else min(9, max(3, int(room / (width * 0.8 + 2))))
    length = min(room - width, count * (width + 3))
    spots = [P((0.5 - t**0.85) * length + p.shake(), t * 1.2 + p.shake() * 0.08) for t in taper(0, 1, count)]
    _recede(p, detail, spots, -1)


def _heap(p: Stage, thing: str, at: complex, size: float, tiers: int) -> None:
    shares = extent(p, thing) * size
    shadow(p, at + 4, width := min(40, max(12, shares.real * tiers)), 3)
    if shares.real < shares.imag * SLENDER:
        for lean in (-0.2, 0.25, -0.55, 0.5, 0):
            stand(p, thing, at - lean * size * 0.75, size, lean=lean)
    elif shares.real > shares.imag * 2.2:
        for tier in range(tiers * 2):
            stand(p, thing, at + P(p.shake() * 2, -tier * min(3, shares.imag * 0.8)), size, lean=p.shake() * 0.08)
    else:
        for tier in range(tiers):
            for place in range(tiers + 1 - tier - (tier > 0)):
                spot = P((place - (tiers - tier) / 2 + 0.2 * p.shake()) * shares.real * 0.86, -tier * shares.imag * 0.7)
                stand(p, thing, at + spot, size * p.u(0.88, 1.05), lean=p.shake() * 0.16)
    _grass(p, at, width)


def _heaps(p: Stage, detail: Detail, room: float) -> None:
    size = true_size(p, detail.thing) * 0.82
    tiers = 2 if size > p.person * 0.45 else 3
    _heap(p, detail.thing, P(-room * 0.26, -min(12, p.person * 0.5)), size * 0.72, tiers)
    _heap(p, detail.thing, P(room * 0.1, 0), size, tiers)
    grounded(p, detail.thing, P(room * 0.1 - _width(p, detail) * 2.4 - 2, 1.5), size)


def _rack(p: Stage, detail: Detail, room: float) -> None:
    """A pole on two forked posts, which runs away from us."""
    size, thick = true_size(p, detail.thing) * 1.3, max(1.4, p.person * 0.075)
    half, height = (room * 0.42 if detail.many else p.person * 0.6), max(p.person * 1.25, size * 1.5)
    left, right = P(-half, -height * 0.95), P(half, -height * 1.08)
    shadow(p, 4 - 1j, half * 2, 4)
    for top, foot in ((left, P(-half - 2, -5)), (right, P(half + 3, 1))):
        post(p, foot, top - 4j, thick)
        post(p, top + 4j, top + P(5, -5), thick * 0.7)
        _grass(p, foot, 18)
    post(p, left - 6, right + 7, thick * 0.8)
    for share in _along(p, detail, half * 2 - 6, size, 0):
        hang(p, detail.thing, mix(left + 3, right - 3, share), size * (0.85 + 0.25 * share), p.u(1, 5))


def _lines(p: Stage, detail: Detail, room: float) -> None:
    """From post to post, away from us."""
    size, tops = true_size(p, detail.thing), []
    for across, back in ((-0.5, 1), (-0.12, 0.6), (0.5, 0)):
        foot = P(across * room, -back * p.person * 0.5)
        tops.append(foot + P(p.shake() * 2, -max(p.person * 1.25, size * 1.6) * (1 - 0.35 * back)))
        shadow(p, foot + 3, 8, 2)
        post(p, foot, tops[-1] - 2j, p.person * (0.075 - back * 0.025))
        _grass(p, foot, 9)
    string_up(p, detail, tops[0], tops[1], size * 0.7)
    string_up(p, detail, tops[1], tops[2], size * 0.92)


def _poles(p: Stage, detail: Detail, room: float) -> None:
    size = true_size(p, detail.thing) * 1.15
    for share in _along(p, detail, room, size, 9, 5):
        foot, near = P((share - 0.5) * room, (share - 1) * p.person * 0.6), 0.62 + 0.45 * share
        shadow(p, foot + 3, 8, 2)
        post(p, foot, top := foot + P(p.shake() * 3, -p.person * near * p.u(0.9, 1.2)), p.person * 0.06 * near)
        stand(p, detail.thing, top + 1j, size * near, lean=p.shake() * 0.2)
        _grass(p, foot, 8)


def _tree(p: Stage, detail: Detail, room: float) -> None:
    foot, reach = -room / 2 + 12, room - 16
    bough = smooth([P(foot, -36), P(foot + reach * 0.25, -62), P(foot + reach * 0.6, -56), P(foot + reach, -66)])
    shadow(p, foot + 16, 44, 4)
    for z in (bough[4], bough[8], bough[11], bough[-1], P(foot, -62)):
        limb(p, z, p.u(-1.9, -0.7), 8, 2.2, 3 if p.palette.bare else 1)
    p.margin([bough + bough[::-1]], 2)
    p.pole(bough, 5, 1)
    trunk(p, smooth([P(foot, 2), P(foot + 4, -24), P(foot - 3, -48), P(foot - 1, -70)]), 9, 4)
    _grass(p, foot + 2j, 30)
    if not p.palette.bare:
        crown(p, P(foot + reach * 0.36, -73), reach * 0.6, 9, 7.5)
    size = min(28, true_size(p, detail.thing) * 1.15)
    for place, share in enumerate(_along(p, detail, reach - 10, size, 2, 6)):
        hang(p, detail.thing, bough[int(5 + share * 10)], size, p.u(3, 7) + place % 2 * 8)


def _eaves(p: Stage, detail: Detail, room: float) -> None:
    home = frontage(p, False, p.terrain, p.lit)
    p.put(home, 0, 1.05)
    bracket(p, detail, P(home.right - 4, -31), 27, true_size(p, detail.thing))
    _grass(p, 1j, 50)
    bush(p, home.right + 2j, 5)


def _wall(p: Stage, detail: Detail, room: float) -> None:
    near, high = P(room / 2, 0), p.person * 0.5
    far = P(-room / 2, -high * 0.7)
    shadow(p, 6, room * 0.7, 3)
    top = p.rough([far - 0.65j * high, near - 1j * high], 0.6)
    p.solid(face := [far, *top, near], p.palette.stone, 0.7, 0.6)
    courses(p, face, 0.9)
    p.hatch(face, 1.3, 1.2, 0.36, lambda z: 0.25 + z.real / room, 3)
    p.solid(box(near, 3, -high), p.palette.shade, 0.7)
    size = true_size(p, detail.thing)
    for share in _along(p, detail, room, size, 5, 6):
        stand(p, detail.thing, mix(top[0], top[-1], share) + 0.5j, size * (0.7 + 0.3 * share), p.pick(-1, 1))
        _grass(p, mix(far, near, share), 12)


def dropped(p: Stage, thing: str, at: complex, size: float) -> None:
    """On its side if it is tall, and on its back if it is game."""
    shares = extent(p, thing)
    lying = shares.imag > 0.9 and shares.real < 0.8
    lean = p.pick(-1, 1) * p.u(1.1, pi / 2 - 0.1) if lying else p.shake() * 0.35
    if thing in HUNG_BY_THE_FEET:
        lean, at = pi + 0.5, at - 0.7j * size * shares.imag
    (reflection if p.terrain == "water" else shadow)(p, at + 2, size * 0.8, 3)
    stand(p, thing, at - lying * lean * size * 0.3, size, lean=lean)
    _grass(p, at, 4)


def _scattered(p: Stage, detail: Detail, room: float) -> None:
    size = true_size(p, detail.thing)
    count = 5 if size > 18 else 8
    for across, back in zip(p.dice.shuffled(taper(-1, 1, count)), taper(1, 0, count), strict=True):
        dropped(
            p, detail.thing, P(across * (room - size) / 2, -back * min(17, p.person * 0.6)), size * (1 - 0.4 * back)
        )


SETTERS: dict[str, Callable[[Stage, Detail, float], None]] = {
    "in rows": _rows,
    "in a line": _file,
    "in heaps": _heaps,
    "on racks": _rack,
    "on lines": _lines,
    "on poles": _poles,
    "in trees": _tree,
    "under eaves": _eaves,
    "on a wall": _wall,
    "scattered": _scattered,
}


def display(p: Stage, detail: Detail, room: float) -> None:
    """About `room` wide. What recedes does so to the left."""
    SETTERS.get(detail.placing, _group)(p, detail, room)


def _facing_right(p: Stage, detail: Detail, room: float) -> None:
    if detail.many or detail.placing:
        display(p, detail, room)
    else:
        grounded(p, detail.thing, 0, true_size(p, detail.thing), 1)


def tableau(p: Stage, details: list[Detail], person: float = 40) -> None:
    """Things that are the subject, all to one scale: the first in the middle, and the others turned towards it."""
    first, *others = details
    fits = [
        size_within(p, each.thing, 84, TALLEST) / (THINGS[each.thing].metres / PERSON_METRES) ** 0.9 for each in details
    ]
    largest = max(PERSON_METRES if each.placing else THINGS[each.thing].metres for each in details)
    closeness = max(1, PERSON_METRES / largest) ** (0.25 if first.many else 0.45)
    p.person = max(LEAST_PERSON, min(person * (0.85 if first.many else 1) * closeness, *fits))
    _facing_right(p, first, TABLEAU_ROOM[len(others)])
    left, right = p.left, p.right
    for side, detail in zip((1, -1), others, strict=False):
        beside = p.part()
        beside.person = p.person
        if side > 0 and first.thing in HAULED and detail.thing in HAULERS:
            _recede(beside, detail, shape(TEAM)[: detail.number], 1)
            p.put(beside, right - beside.left - 14)
        else:
            _facing_right(beside, detail, 64)
            p.put(beside, P((right if side > 0 else left) + (beside.right - 3) * side, 4), 1, -side)
