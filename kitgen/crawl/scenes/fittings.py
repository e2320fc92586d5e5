"""Things that are on a subject, round it or over it, or so large that they are the subject."""

from cmath import rect
from math import sin, tau

from kitgen.crawl.scenes.details import Detail
from kitgen.crawl.scenes.displays import (
    bracket,
    display,
    draught,
    dropped,
    grounded,
    hang,
    planted,
    size_within,
    stand,
    string_up,
    timber,
    true_size,
)
from kitgen.crawl.scenes.geometry import P, Points, bounds, box, mix, smooth, spans, taper
from kitgen.crawl.scenes.near_houses import PANE
from kitgen.crawl.scenes.plants import bush
from kitgen.crawl.scenes.rocks import shadow, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.catalogue import LIVING, THINGS, drawn, extent
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import BLACK

MOST_FIXED, GIANT_HEIGHT, LEAST_IN_A_RING = 16, 70, 20
HERD = ((-56, 8), (-74, 5), (52, 9), (-94, 8), (72, 6), (-26, 10), (92, 9))
"""Where living things stand by a giant, whose size they show."""
INWARD = {"bear skull": 6}
"""All over a subject, these are large and face its middle, and there are only so many."""
ENLARGED = 1.9
"""What is on a subject is drawn this much over its true size."""


def _fitted_size(p: Stage, detail: Detail) -> float:
    size = true_size(p, detail.thing, max(12, p.person) * ENLARGED * (1 if detail.many else 1.4))
    return min(size, size_within(p, detail.thing, 30, 18))


def _footing(p: Stage, at: complex, width: float) -> None:
    if p.terrain == "water":
        reflection(p, at, width, 7)
    else:
        shadow(p, at + width * 0.15, width, 4)


def _skyline(faces: list[Points], left: float, right: float) -> Points:
    """The highest point of the faces at each of a few places across them, the middle first."""
    columns = [z for face in faces for _, *ends in spans(face, 1j, (right - left) / 7) for z in ends]
    tops = {round(z.real): z for z in sorted(columns, key=lambda z: -z.imag) if -0.4 < z.real / (right - left) < 0.2}
    return sorted(tops.values(), key=lambda z: abs(z.real))


def colossus(p: Stage, detail: Detail, laden: bool) -> None:
    """One that is `laden` leaves room on top."""
    height = GIANT_HEIGHT * (0.8 if laden else 1)
    size = size_within(p, detail.thing, 56 if detail.many else 130, height * (0.88 if detail.many else 1))
    width = extent(p, detail.thing).real * size
    step = max(32, width * 1.12)
    count = detail.number or (5 if step < 44 else 3)
    for across, back in reversed(((0, 0), (0.95, 0.5), (-0.85, 0.8), (1.6, 1), (-1.45, 1.15))[:count]):
        at, share = P(across * step, 3 - 17 * back), 1 - 0.46 * back
        if back:
            grounded(p, detail.thing, at, size * share)
        else:
            _footing(p, at + 8, width * 1.2)
            planted(p, detail.thing, 3j, size)
    for across in () if p.terrain == "water" else (-0.5, 0.42, 0.6):
        foot = P(across * width + p.shake() * 3, p.u(4, 6))
        bush(p, foot, p.u(3, 5)) if across == 0.42 else stone(p, foot, p.u(6, 11), p.u(3, 6), True)
    stamp, scale = drawn(p, detail.thing, size)
    sunk = 1j * draught(p, detail.thing, size)
    p.faces = [[z * scale + 3j + sunk for z in face] for face in stamp.faces]
    p.peaks = _skyline(p.faces, -width / 2, width / 2) or [sunk - 0.95j * size * extent(p, detail.thing).imag]
    p.person = 8
    p.stands.append([(P(x * max(1, width / 90), y), 12) for x, y in HERD])


def ring(p: Stage, detail: Detail, middle: float, half: float, behind: bool) -> None:
    """The far half of a ring, or the near. Round nothing, it is the subject and is drawn larger."""
    alone = half < 30
    size = true_size(p, detail.thing, 38 if detail.giant else 24 if alone else max(18, p.person))
    size = min(max(size, LEAST_IN_A_RING * alone), size_within(p, detail.thing, 40, 48))
    width, reach = extent(p, detail.thing).real * size, 104 if alone else min(124, max(84, half * 1.05))
    count = detail.number if detail.number and detail.many else 7 if width > 26 else 11
    for turn in sorted([(place + 0.5 + p.shake() * 0.15) * tau / count + tau / 4 for place in range(count)], key=sin):
        way = rect(1, turn)
        if (way.imag < 0) == behind:
            at = P(middle + reach * way.real + p.shake() * 4, 13 * way.imag - 3)
            grounded(p, detail.thing, at, size * (0.8 + 0.22 * way.imag))


def _all_over(p: Stage, detail: Detail, faces: list[Points]) -> None:
    large, size = THINGS[detail.thing].metres > 2, _fitted_size(p, detail)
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
        stand(p, detail.thing, z + 0.5j * step.imag, size * p.u(0.75, 1), lean=p.shake() * 0.3 * detail.many)
        p.taken.append(z)


def _on_top(p: Stage, detail: Detail, peaks: Points) -> None:
    size = max(15, _fitted_size(p, detail))
    width, taken = extent(p, detail.thing).real * size, list[complex]()
    for z in sorted(peaks, key=lambda z: z.imag):
        if all(abs(z.real - other.real) > width * 0.62 for other in taken):
            taken.append(z)
    for z in taken[: detail.number or 7]:
        stand(p, detail.thing, z + 2j, high := size * p.u(0.75, 1), p.pick(-1, 1))
        if detail.thing == "chimney":
            p.put(smoke(p, 22), z + (2 - high) * 1j, 0.6)


def _aloft(p: Stage, detail: Detail, middle: float, half: float, top: float) -> None:
    size = max(_fitted_size(p, detail), 14) * (1.5 if detail.placing == "on strings" else 1)
    for place, t in enumerate(taper(-1, 1, 5 if size > 14 else 9) if detail.many else [-0.6]):
        at = P(middle + half * t, max(top + 10, -62) + place % 2 * 9 + abs(t) * 6) + P(p.shake(), p.shake()) * 6
        if detail.placing == "on strings":
            peg = P(middle + half * t * 0.55, -10)
            p.line(smooth([at - 6j, mix(at, peg, 0.5) + 4j, peg]), 0.5)
        stand(p, detail.thing, at, size * p.u(0.65, 1), lean=t * 0.3 + p.shake() * 0.3)


def hung_on(subject: Stage, detail: Detail) -> bool:
    """Whether the subject has somewhere of its own for things that hang."""
    places = {
        "in trees": subject.hooks,
        "on lines": subject.lines,
        "under eaves": subject.brackets,
        "all over": subject.panels,
    }
    return bool(places.get(detail.placing) or subject.spots.get(detail.placing))


def _at_home(p: Stage, detail: Detail, at: complex, near: float) -> None:
    thing = detail.thing
    if detail.placing == "at doors":
        size = true_size(p, thing, p.person * near * 1.15)
        for aside in (13 * near, 0) if extent(p, thing).real * size < 18 and thing not in LIVING else (0,):
            grounded(p, thing, at + aside, size)
    elif detail.placing == "on doors":
        stand(p, thing, at, size_within(p, thing, 14, 15) * near)
    else:
        pane = PANE * near
        p.fill(
            box(at - pane.real / 2 - 1, pane.real + 2, -pane.imag - 1),
            p.palette.shade if p.palette.washed else BLACK,
            0.6,
            1,
        )
        stand(p, thing, at - 0.5j, size_within(p, thing, pane.real - 3, pane.imag - 2))
        timber(p, at - pane.real * 0.6 + 1j, at + pane.real * 0.6 + 1j, 2)


def hang_on(subject: Stage, detail: Detail) -> None:
    size = true_size(subject, detail.thing, max(12, subject.person) * 1.25)
    if spots := subject.spots.get(detail.placing):
        for at, near in spots[-(detail.number or len(spots)) :]:
            _at_home(subject, detail, at, near)
    elif detail.placing == "on lines":
        for nearness, (left, right) in enumerate(subject.lines, 1):
            string_up(subject, detail, left, right, size * (0.55 + 0.45 * nearness / len(subject.lines)))
    elif detail.placing == "all over":
        for at, size in subject.panels[: detail.number or INWARD.get(detail.thing)]:
            if detail.thing in INWARD:
                stand(subject, detail.thing, at, size * 2, -1 if at.real > 0 else 1)
            else:
                stand(subject, detail.thing, at, size, lean=subject.shake() * 0.012 * len(subject.panels))
    elif detail.placing == "in trees":
        size = min(max(23, size * 1.3), size_within(subject, detail.thing, 30, 36))
        for hook in subject.hooks[: detail.number]:
            hang(subject, detail.thing, hook, size, subject.u(3, 11))
        del subject.hooks[: detail.number or 0]
    else:
        for wall, scale in subject.brackets[-4:]:
            bracket(
                subject,
                detail,
                wall,
                27 * scale,
                min(size, size_within(subject, detail.thing, 12, 17)) * abs(scale) * 1.1,
            )


def looming(p: Stage, detail: Detail) -> None:
    """Something giant, on the stage before the subject that it rises behind."""
    size = size_within(p, detail.thing, 60 if detail.many else 84, GIANT_HEIGHT)
    for across, share in ((-62, 0.8), (14, 0.95), (58, 1))[-(detail.number or 3) :]:
        grounded(p, detail.thing, P(across, -7), size * share * (0.8 if detail.many else 1))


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


def take_stands(subject: Stage, detail: Detail) -> None:
    """Where the subject has made room, facing its middle. Large things leave some stands empty."""
    taken: list[tuple[complex, float]] = []
    for at, person in subject.stands.pop(0):
        size = min(true_size(subject, detail.thing, person), size_within(subject, detail.thing, 54, 46))
        breadth = extent(subject, detail.thing).real * size * 0.75
        if all(abs(at - other) > breadth or abs(at.imag - other.imag) > size * 0.45 for other, _ in taken):
            taken.append((at, size))
    for at, size in sorted(taken[: detail.number], key=lambda each: each[0].imag):
        if detail.placing == "scattered":
            dropped(subject, detail.thing, at, size)
        else:
            grounded(subject, detail.thing, at, size, -1 if at.real > 0 else 1)


def take_yard(subject: Stage, detail: Detail) -> None:
    """Facing the subject's middle."""
    at, room = subject.yards.pop(0)
    things = subject.part()
    things.person = subject.person * (1.1 if detail.many else 1.3)
    display(things, detail, room)
    subject.put(things, at, min(1, (room + 16) / (things.right - things.left)), -1 if at.real > 30 else 1)
