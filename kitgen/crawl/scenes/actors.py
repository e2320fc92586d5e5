"""People in any pose, from their joints, and the means to stand them and their things in a picture."""

from cmath import phase, rect
from math import pi, tau

from kitgen.crawl.scenes.geometry import P, Points, divide, mix, shape, taper
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.anatomy import arm, leg, moved, written
from kitgen.crawl.scenes.things.catalogue import drawn
from kitgen.crawl.scenes.things.sketch import measure, sketch

# Heads stand on the root of the neck. Seen from so near, a face is pale.
FACE = (
    "plaster. -2.6,-1 -2.4,3.4 -5,6.5 -5,11.5 -2,14.4 2.6,14.2 5,11.8 5.2,9.4 7,6.6 5.3,5.9 5.4,4.4 4.8,2.2 2.2,2.4"
    " 2.4,-1; fold1.5 2,9.4 4.4,9.2; fold1 3.2,4.6 5.4,4.7"
)
CROPPED = f"{FACE}; ink.~ 6.4,11.4 4,15.8 -3,16 -7,11.6 -6,6 -7,2.4 -7,2.4 -1.6,3.6 -1.4,8 1,11.4"
BEARDED = f"{CROPPED}; ink.~ -1.6,7 2,5.4 6,5.4 6.4,1 4,-2 0,1.6"
BALD = f"{FACE}; ink.~ -1,10 -6,11 -6.6,5 -2,3; ink.~ -1,6 2,5.2 6,5.4 6.4,1 4,-1.4 0,1.6"
HAT = f"{CROPPED}; ink. -12,8.4 -5.8,13 -4.6,18 0,19.4 4.2,18 5.8,14 13,13.4 5,11.2 -4,10; gleam1 -5,13 0,14 5,14"
HOOD = f"{FACE}; ink.~ 8,-4 -10,-5 -8,2 -9,9 -11,15 -11,15 -3,17 3,16.4 7.6,12 7.6,12 1,11.4 -.6,6 1,1.6 5,1.4"
COIF = (
    f"{FACE}; ink. 5.4,12 0,14 -2,6 1,9.6; plaster.~ 5.4,13 2,16.4 -4,16 -7.6,11 -7,5 -13,-2 -13,-2 -4,1 -1.6,5 0,11.4;"
    " fold.9 -2,14 -4.6,8 -8,1"
)
TRESSES = (
    f"{FACE}; ink.~ 6,11.4 4,15.8 -3,16 -8,12 -11,6 -19,3 -19,3 -13,1 -17,-4 -17,-4 -7,-1 -1.6,4 -1.2,8 1,11.4;"
    " gleam.8 0,14 -6,10 -11,3"
)
BODICE = "3,34.6 8,31 10.4,23 7,12 7.4,8 -7.4,8 -6.6,12 -9,23 -8.6,31 -3,34.6"
HAND = "plaster. -.4,-1.8 3,-2.4 7.4,-1.8 8.6,-.4 7.6,1 4.4,1.6 5.4,3.8 4,4 1.8,2.4 -.4,1.8; line 5,-.4 8,-.4"
BACK = 33
STANDING = "-4,28 -8,4 / 7,29 7,4"
RUNNING, KNEELING = "-12,30 -33,24 / 20,36 16,8", "0,6 -23,5 / 6,6 -18,4"
SEATED, HAULING = "20,30 17,4 / 23,31 26,4", "-4,24 -12,4 / 16,27 30,5"
UPRIGHT = "0,52 0,85"


def _hull(points: Points) -> Points:
    """Anticlockwise, with y upwards."""
    ordered, rim = sorted(points, key=lambda z: (z.real, z.imag)), Points()
    for run in (ordered, ordered[::-1]):
        half = Points()
        for z in run:
            while len(half) > 1 and ((half[-1] - half[-2]).conjugate() * (z - half[-2])).imag <= 0:
                half.pop()
            half.append(z)
        rim += half[:-1]
    return rim


def _hemmed(rim: Points, waist: complex) -> Points:
    """Gathered where it is farthest from the waist, and nowhere under the ground."""
    rim, length = divide(rim + rim[:1], 6), max(abs(z - waist) for z in rim)
    gathered = [mix(z, waist, 0.05 * (n % 2)) if abs(z - waist) > length * 0.8 else z for n, z in enumerate(rim)]
    return [P(z.real, max(0, z.imag)) for z in gathered]


def _arm(shoulder: complex, joints: str, sleeve: str) -> str:
    elbow, wrist = shape(joints)
    hand = moved(HAND, wrist.real, wrist.imag, phase(wrist - elbow))
    return f"{arm(f'{written([shoulder])} {joints}', sleeve)}; {hand}"


def _skirt(waist: complex, hip: complex, legs: list[Points], long: bool, cloth: str, apron: bool) -> str:
    """Drawn tight over the legs, with folds that run from the waist to the hem."""
    knees = [knee if long else mix(hip, knee, 0.4) for knee, _ in legs]
    hems = [mix(knee, ankle, 0.86) if long else mix(hip, knee, 0.68) for knee, ankle in legs]
    swell = [(waist, 6.5), (hip, 10.5), *((z, 7.5) for z in knees)]
    rim = [z + rect(reach, turn) for z, reach in swell for turn in taper(0, tau, 11)[1:]]
    for knee, hem in zip(knees, hems, strict=True):
        rim += [hem + rect(11 if long else 8, phase(hem - knee) + turn) for turn in (-1.4, 1.4)]
    courses = [(waist - 4, waist + 4), (knees[0] - 6, knees[1] + 6), (hems[0] - 7, hems[1] + 7)]
    folds = " / ".join(written([mix(a, b, t) for a, b in courses]) for t in taper(0.05, 0.9, 5 if long else 3))
    strokes = f"{cloth}~ {written(_hemmed(_hull(rim), waist))}; {'gleam' if cloth == 'ink.' else 'fold'}1.2 {folds}"
    if apron:
        low = [mix(hem, knee, 0.55) if long else knee for hem, (knee, _) in zip(hems, legs, strict=True)]
        front = [
            waist + 1,
            waist + 7,
            hip + 11,
            knees[1] + 8,
            *[low[1] + 9] * 2,
            *[mix(low[0], low[1], 0.7)] * 2,
            hip + 1,
            waist + 1,
        ]
        strokes += f"; plaster.~ {written(front)}; fold.9 {written([waist + 3, hip + 6, low[1] + 3])}"
    return strokes


def posed(
    head: str,
    arms: str,
    legs: str = STANDING,
    spine: str = UPRIGHT,
    *,
    nod: float = 0,
    skirt: str = "",
    coat: str = "ink.",
    apron: bool = False,
    cloak: str = "",
    young: bool = False,
) -> str:
    """Strokes for someone 100 high, who faces right. The spine is a hip and a neck.

    Arms are elbows and wrists, the far one first, and legs are knees and ankles, the hinder one first. `skirt` is the
    medium of a long one, `nod` tips the face up, and `cloak` is the two corners of a cloak's hem.
    """
    hip, neck = shape(spine)
    lean = (neck - hip) / (BACK * 1j)
    shoulder, waist = hip + lean * 28j, hip + lean * 11j
    sleeve = "ink" if coat == "ink." else coat.strip(".#")
    far, near = (_arm(shoulder, each, sleeve) for each in arms.split("/"))
    strokes = [far, *(leg(f"{written([hip])} {each}") for each in legs.split("/"))]
    if cloak:
        (high, low), nape = shape(cloak), hip + lean * (-7 + 33j)
        hem = [mix(high, low, t) + (nape - high) * 0.07 * (n % 2) for n, t in enumerate(taper(0, 1, 5))]
        billow = mix(nape, high, 0.5) + (high - nape) * -0.08j
        creases = " / ".join(written([nape, mix(billow, z, 0.3), z]) for z in hem[1:4])
        strokes += [f"tile# {written([neck, nape, billow, *hem, waist])}", f"fold1.8 {creases}"]
    strokes += [
        f"{coat}~ {written(shape(BODICE, hip, lean))}",
        _skirt(waist, hip, [shape(each) for each in legs.split("/")], bool(skirt), skirt or coat, apron),
        f"{'gleam' if coat == 'ink.' else 'fold'}1.8 {written(shape('-7,12 0,10.6 7,12', hip, lean))}",
        moved(head, neck.real, neck.imag, nod + (phase(neck - hip) - pi / 2) / 2, 1.4 if young else 1.08),
        near,
    ]
    return "; ".join(strokes)


def act(p: Stage, strokes: str, at: complex, height: float = 100, way: int = 1) -> None:
    """With the strokes' origin at `at`, and 100 of their units as `height`. A `way` of -1 faces left."""
    (corner, extent), scale, stamp = measure(strokes), height / 100, p.part()
    sketch(stamp, strokes, max(extent.real, extent.imag) * scale)
    foot = corner + P(extent.real / 2, extent.imag)
    p.put(stamp, at + P(foot.real * way, foot.imag) * scale, 1, way)


def stand(p: Stage, strokes: str, at: complex, height: float, way: int = 1) -> None:
    """As `act`, with a shadow."""
    shadow(p, at + height * 0.12, height * 0.7, height * 0.055)
    act(p, strokes, at, height, way)


def prop(p: Stage, name: str, at: complex, size: float, way: int = 1, variant: int = 0) -> None:
    """One of the things that any picture may ask for."""
    stamp, scale = drawn(p, name, size, variant)
    p.put(stamp, at, scale, way)


def rays(
    p: Stage, source: complex, near: float, far: float, start: float = 0, end: float = tau, count: int = 14
) -> None:
    for number, turn in enumerate(taper(start, end, count)):
        p.dash(source + rect(near, turn), source + rect(far - (far - near) * 0.4 * (number % 2), turn), 0.55)
