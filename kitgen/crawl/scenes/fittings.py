"""Things that are on a subject, round it or over it, or so large that they are the subject."""

from cmath import rect
from math import sin, tau

from kitgen.crawl.scenes.details import Detail
from kitgen.crawl.scenes.displays import GIANT_HEIGHT, extent, size_within, stand
from kitgen.crawl.scenes.geometry import P, Points, bounds, mix, smooth, spans, taper
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.catalogue import THINGS, drawn
from kitgen.crawl.scenes.water import reflection

MOST_FIXED = 16


def _footing(p: Stage, at: complex, width: float) -> None:
    if p.terrain == "water":
        reflection(p, at, width, 7)
    else:
        shadow(p, at + width * 0.15, width, 4)


def _skyline(faces: list[Points], left: float, right: float) -> Points:
    """The highest point of the faces at each of a few places across them, the middle first."""
    columns = [z for face in faces for _, *ends in spans(face, 1j, (right - left) / 7) for z in ends]
    tops = {round(z.real): z for z in sorted(columns, key=lambda z: -z.imag) if abs(z.real) < (right - left) * 0.36}
    return sorted(tops.values(), key=lambda z: abs(z.real))


def colossus(p: Stage, detail: Detail, laden: bool) -> None:
    """One that is `laden` leaves room on top."""
    height = GIANT_HEIGHT * (0.8 if laden else 1)
    size = size_within(p, detail.thing, 84 if detail.many else 150, height, 99)
    width = extent(p, detail.thing).real * size
    step = max(38, width * 1.08)
    count = detail.number or (5 if step < 44 else 3)
    offsets = sorted((place - (count - 1) / 2 for place in range(count)), key=abs, reverse=True)
    places = [(x * step * (1 - abs(x) * 0.08), abs(x) * 8 - 3, 1 - abs(x) * 0.24) for x in offsets]
    for x, back, share in places:
        _footing(p, P(x, -back), width * share)
        stand(p, detail.thing, P(x, -back), size * share)
    stamp, scale = drawn(p, detail.thing, size)
    p.faces = [[z * scale for z in face] for face in stamp.faces]
    p.peaks = _skyline(p.faces, -width / 2, width / 2) or [-0.95j * size * extent(p, detail.thing).imag]
    p.person = 8


def ring(p: Stage, detail: Detail, middle: float, half: float, behind: bool) -> None:
    """The far half of a ring, or the near. Round nothing, it is the subject and is drawn larger."""
    alone = half < 30
    size = size_within(
        p, detail.thing, 46, 54 if detail.giant else 44 if alone else 24, 2 if detail.giant else 1.2 if alone else 0.75
    )
    width, reach = extent(p, detail.thing).real * size, 82 if alone else half * 0.95
    count = 7 if width > 26 else 11
    for turn in sorted([(place + 0.5) * tau / count + tau / 4 for place in range(count)], key=sin):
        way = rect(1, turn)
        if (way.imag < 0) == behind:
            at, share = P(middle + reach * way.real, 13 * way.imag - 3), 0.8 + 0.22 * way.imag
            _footing(p, at, width * share)
            stand(p, detail.thing, at, size * share)


def _all_over(p: Stage, detail: Detail, faces: list[Points]) -> None:
    large = THINGS[detail.thing].size > 40
    size = size_within(p, detail.thing, 34, 24 if large or not detail.many else 16, 0.7 if detail.many else 0.9)
    step = extent(p, detail.thing) * size
    spots: Points = []
    for face in sorted(faces, key=lambda face: -abs(bounds(face)[1])):
        for row, start, end in spans(face, 1, step.imag * 0.62):
            count = int(abs(end - start) / (step.real + 1) + 0.3)
            for z in [mix(start, end, (place + 0.5 + row % 2 * 0.2 - 0.1) / count) for place in range(count)]:
                apart = all(
                    abs((z - s).real) > step.real or abs((z - s).imag) > step.imag * 1.1 for s in spots + p.taken
                )
                if apart and z.imag < -step.imag * 0.6:
                    spots.append(z)
    middle = sum(spots) / max(1, len(spots))
    chosen = (
        p.dice.shuffled(spots)[: 4 if large else MOST_FIXED]
        if detail.many
        else sorted(spots, key=lambda z: abs(z - middle))[:1]
    )
    for z in chosen:
        stand(p, detail.thing, z + 0.5j * step.imag, size, lean=p.shake() * 0.16 * detail.many)
        p.taken.append(z)


def _on_top(p: Stage, detail: Detail, peaks: Points) -> None:
    size = size_within(p, detail.thing, 30, 21, 0.8)
    width, taken = extent(p, detail.thing).real * size, list[complex]()
    for z in sorted(peaks, key=lambda z: z.imag):
        if all(abs(z.real - other.real) > width * 0.62 for other in taken):
            taken.append(z)
    for z in taken[: detail.number or 7]:
        stand(p, detail.thing, z + 2j, size)


def _aloft(p: Stage, detail: Detail, middle: float, half: float, top: float) -> None:
    size = size_within(p, detail.thing, 24, 25, 0.8)
    for place, t in enumerate(taper(-1, 1, 5 if size > 14 else 9) if detail.many else [-0.6]):
        at = P(middle + half * t, max(top + 10, -62) + place % 2 * 9 + abs(t) * 6)
        if detail.placing == "on strings":
            peg = P(middle + half * t * 0.55, -10)
            p.line(smooth([at - 6j, mix(at, peg, 0.5) + 4j, peg]), 0.5)
        stand(p, detail.thing, at, size, lean=t * 0.3 + 0.1)


def fit(p: Stage, detail: Detail, middle: float, half: float) -> None:
    """On a stage that has its subject, with that subject's faces and peaks."""
    if detail.placing == "in a ring":
        ring(p, detail, middle, half, behind=False)
    elif detail.placing == "all over" and p.faces:
        _all_over(p, detail, p.faces)
    elif detail.placing == "on top" and p.peaks:
        _on_top(p, detail, p.peaks)
    elif detail.placing in ("overhead", "on strings"):
        _aloft(p, detail, middle, max(60, half), p.top)
    else:
        ring(p, detail, middle, half, behind=False)
