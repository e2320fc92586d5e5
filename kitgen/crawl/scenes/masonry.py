"""Walls, towers, roofs and columns, each of which falls down when its stage is ruined."""

from cmath import rect
from itertools import pairwise
from math import pi, sin, tau

from kitgen.crawl.scenes.geometry import P, Points, arc, box, divide, mix, noise, opening, shape, spans, taper
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.plants import foliage, ivy
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import BLACK, WHITE


def window(p: Stage, sill: complex, width: float, height: float, rise: float = 1) -> None:
    pane = opening(sill, width, height, rise)
    if not p.lit:
        p.fill(pane)
        return
    p.fill(opening(sill + 0.9j, width + 1.7, height + 1.7, rise))
    p.fill(pane, p.palette.glow)
    for way in [rect(1, i * tau / 8 + 0.4) for i in range(8 if height > 5.5 else 0)]:
        start = sill - 0.5j * height + P(way.real * (width / 2 + 2), way.imag * (height / 2 + 2))
        p.dash(start, start + way * 3, 1.5, p.palette.glow)
        p.dash(start, start + way * 3, 0.3)


def voussoirs(p: Nib, arch: Points, depth: float = 3, centre: complex | None = None) -> None:
    """The ring of stones round an opening."""
    centre = (arch[1] + arch[-2]) / 2 + 1j if centre is None else centre
    for a, b in pairwise(divide(arch[1:-1], depth * 1.4)):
        outer = [z + (z - centre) / abs(z - centre) * depth * p.u(0.85, 1.15) for z in (b, a)]
        p.solid([a, b, *outer], p.palette.stone, 0.55)


def doorway(p: Stage, sill: complex, width: float, height: float) -> None:
    arch = opening(sill, width, height)
    voussoirs(p, arch, 1 + width * 0.16)
    p.fill(arch)
    if p.lit:
        p.fill(opening(sill - 0.3j, width * 0.6, height * 0.82), p.palette.glow)
    p.door = sill + 0.5j


def courses(p: Nib, face: Points, share: float = 0.15, turn: complex = 1) -> None:
    """Stonework in patches, which says more than every stone would."""
    for row, z, end in spans(face, turn, 2.8):
        while (long := min(p.u(3, 6), abs(end - z))) > 2:
            if noise(p.phase + z.real * 0.11 + noise(row * 0.3) * 2) * 0.7 + share > p.u(-0.1, 0.5):
                joint = z + turn * long
                p.dash(z, joint + p.shake() * 0.25j, p.u(0.3, 0.55))
                for stroke in range(int(long) if p.shake() > 0.8 else 1):
                    p.dash(joint - stroke - 0.2, joint - stroke - 2.6j, 0.4)
            z += turn * long


def creeper(p: Stage, foot: complex, height: float) -> None:
    if p.overgrown:
        p.put(ivy(p), foot, height * p.u(0.7, 1) / 30, max(1.3, 30 / height))
        foliage(p, foot - 2j, min(6, height / 4))
    elif p.ruined and height > 14 and p.terrain not in ("desert", "tundra") and p.shake() > 0:
        p.put(ivy(p), foot, min(1.2, height / 45))


def broken(p: Nib, a: complex, b: complex, loss: float) -> Points:
    """The top of a wall from which stones have fallen, to a depth of up to `loss`."""
    count, summit = max(4, int(abs(b - a) / 3.2)), p.pick(0, 0.15, 0.85, 1)
    top = []
    for i in range(count):
        away = abs(i / (count - 1) - summit)
        drop = loss * min(1, max(0, away + 0.25 * noise(p.phase + a.real + i * 0.5) + 0.12 * p.shake())) * 1j
        top += [mix(a, b, i / count) + drop, mix(a, b, (i + p.u(0.6, 1)) / count) + drop + p.shake() * 0.5j]
    return [*top[:-1], b + drop]


def battlements(a: complex, b: complex) -> Points:
    count = max(1, round(abs(b - a) / 6)) * 2 + 1
    return [mix(a, b, (i + j) / count) - (0 if i % 2 else 2.8j) for i in range(count) for j in (0, 1)]


def face(p: Stage, outline: Points, shaded: bool, turn: complex = 1) -> None:
    p.solid(outline, p.palette.shade if shaded else p.palette.stone, 0.8)
    p.faces.append(outline)
    if shaded:
        p.hatch(outline, pi / 2, 1.05, 0.52)
    else:
        courses(p, outline, 0.3 if p.ruined else 0.2, turn)


def wall(p: Stage, a: complex, b: complex, height: float, top: str = "battlements", shaded: bool = False) -> None:
    """From left to right along the ground. Its top is battlements, flat or broken."""
    up = -1j * height
    top = "broken" if p.ruined else top
    crest = [a + up, b + up]
    if top == "broken":
        crest = broken(p, a + up, b + up, height * 0.55)
    elif top == "battlements":
        crest = battlements(a + up, b + up)
    outline = [a - 0.5, *crest, b + 0.5]
    p.fill([z + (1.8 if top == "broken" and not shaded else 0.5) for z in outline], halo=0.9)
    face(p, outline, shaded, (b - a) / abs(b - a))
    if top != "broken":
        p.line([a + up + 2.2j, b + up + 2.2j], 0.9, 0.05)
    creeper(p, mix(a, b, p.u(0.2, 0.8)), height * 0.8)


def block(p: Stage, corner: complex, front: float, side: float, height: float, top: str = "battlements") -> None:
    """A square building, from its nearest corner. Its top is as a wall's, or a spire."""
    left, right, up = corner + p.leftward * front, corner + p.rightward * side, -1j * height
    back = left + right - corner
    if p.ruined or top == "broken":
        inside = [left, *broken(p, left + up * 0.8, back + up * 0.8, height * 0.4), right + up * 0.4, right, corner]
        p.solid(inside, p.palette.shade)
        p.hatch(inside, -0.8, 1, 0.6)
    else:
        p.solid([left + up, back + up, right + up, corner + up], p.palette.shade, 0.7, 0.6)
    rim = "flat" if top == "spire" else top
    wall(p, corner, right, height, rim, True)
    wall(p, left, corner, height, rim)
    storeys = range(int(height * (0.55 if p.ruined or top == "broken" else 1)) - 10, 6, -13)
    for level in storeys:
        for t in (0.5,) if front < 15 else (0.3, 0.7):
            window(p, mix(left, corner, t) - 1j * level, 2, 5.2)
    tip = (left + right) / 2 + up
    if top == "spire" and not p.ruined:
        tip -= 1j * front * p.u(1.3, 2.2)
        p.fill([corner + up + 0.8j, tip, right + up + 1.4], halo=0.6)
        p.solid(slope := [left + up - 1.4, tip, corner + up + 0.8j], p.palette.tile, 0.8)
        p.hatch(slope, 0.05, 1.6, 0.33, stroke=3)
        p.pole([tip + 1j, tip - 4j], 0.7, 0.4)
    p.peaks.append(tip + (height * 0.3j if p.ruined else 0))


def cone(p: Stage, eave: complex, radius: float, height: float, tint: str) -> None:
    tip = eave + P(p.shake() * 0.8, -height)
    hem = arc(eave, radius, radius * p.tilt, 0, pi, 8)
    outline = [tip, eave + P(radius * 0.48, -height * 0.42), *hem, eave + P(-radius * 0.48, -height * 0.42)]
    p.solid(outline, tint, 0.8, 0.6)
    for t in taper(0.1, 0.95, int(radius)) if not p.palette.snow else ():
        p.flick(z := mix(hem[-1], hem[3], t), mix(z, tip, p.u(0.3, 0.8)), 0.35)
    p.fill([*outline[:5], eave + P(radius * 0.15, -height * 0.38)])
    p.peaks.append(tip)


def cupola(p: Stage, base: complex, radius: float, swell: float = 1) -> None:
    """A ribbed dome, `swell` times as high as a half ball."""
    high = radius * swell
    outline = arc(base, radius, high, pi, tau, 18) + arc(base, radius, radius * p.tilt, 0, pi, 8)
    p.solid(outline, p.palette.water, 0.9, 0.7)
    for t in taper(-0.85, 0.97, int(radius * 1.3) + 3):
        if t > 0.2 or p.shake() > 0.1:
            rib = arc(base, radius * sin(t * pi / 2), high, -pi / 2 + 0.15, 0, 7)
            p.line(rib, 0.35 + max(0, t) * 0.6, 0.05)
    if p.ruined:
        p.fill(
            p.rough(
                shape("-.5,-.86 -.1,-1.02 .3,-.96 .25,-.6 0,-.5 -.1,-.25 -.35,-.5", base, min(high, radius)), 0.9, 3
            )
        )
    else:
        p.pole([base - 1j * (high - 1), base - 1j * (high + 3 + radius * 0.15)], 1.6, 0.3)
    p.peaks.append(base - 1j * high)
    p.faces.append(outline)


def _round_wall(p: Stage, outline: Points, axis: complex, radius: float) -> None:
    p.solid(outline, p.palette.stone, 1, 1.1)
    p.faces.append(outline)
    courses(p, outline, 0.32)
    p.hatch(outline, pi / 2, 1, 0.56, lambda z: (z - axis).real / radius * 1.6 + 0.05, 9)
    if radius > 10:
        p.hatch(outline, -0.5, 1.5, 0.5, lambda z: (z - axis).real / radius * 2 - 1, 6)


def drum(p: Stage, at: complex, radius: float, height: float, top: str, waist: float = 0.86) -> None:
    """A round tower, whose top is battlements, cone, dome, flat or broken."""
    top = "broken" if p.ruined else top
    up, neck = at + P(p.shake() * 0.02 * height, -height), radius * waist
    head = [up - neck, up + neck]
    if top == "broken":
        head = broken(p, up - neck, up + neck, height * 0.42)
        p.fill([*[mix(z, up, 0.22) for z in head], head[-1] + 3j, at - 0.4j * height, head[0] + 3j], halo=0.6)
    flare = radius * 1.06
    foot = arc(at, flare, flare * p.tilt, 0, pi, 6)
    _round_wall(
        p, [at + P(-radius * 0.96, -height * 0.2), *head, at + P(radius * 0.96, -height * 0.2), *foot], at, radius
    )
    for level in range(16, int(height * (0.58 if top == "broken" else 0.88)), 13):
        window(p, at + P(p.u(-0.45, 0) * radius, -level), 2.1, 5.2)
    if top != "broken":
        p.fill([up - neck, up + neck, up + P(neck, 3 + radius * 0.3), up + P(0, 2 + radius * 0.25), up + P(-neck, 2)])
    out = neck * 1.25
    if top == "battlements":
        ring = arc(up - 5j, out, out * p.tilt, pi, 0, 7)
        p.fill(arc(up - 5.5j, out * 0.95, out * p.tilt + 0.5))
        teeth = [z - (0 if i % 2 else 2.8j) for i, pair in enumerate(pairwise(ring)) for z in pair]
        _round_wall(p, teeth + arc(up, out, out * p.tilt, 0, pi, 6), at, out)
        for z in ring[1:-1]:
            p.flick(z + 5j, z + P((up - z).real * 0.15, 8.5), 1.1, 0, WHITE)
        p.peaks.append(up - 6j)
    elif top == "cone":
        cone(p, up, out * 1.1, min(24, radius * p.u(1.7, 2.4)), p.palette.tile)
    elif top == "dome":
        cupola(p, up, neck * 1.1, 1.15)
    elif top == "flat":
        p.solid(arc(up, neck * 1.08, neck * p.tilt + 0.6), p.palette.stone, 0.7)
    else:
        p.peaks.append(head[0])
    creeper(p, at + p.u(-0.6, 0.2) * radius, height * 0.8)


def column(p: Stage, foot: complex, radius: float, height: float, whole: bool = True) -> None:
    height *= 1 if whole else p.u(0.25, 0.75)
    snap = 0 if whole else p.shake() * 2.5
    shaft = [foot - radius, foot + P(-radius * 0.82, -height), foot + P(radius * 0.82, snap - height), foot + radius]
    p.solid(shaft, p.palette.stone, 0.65, 0.4)
    for across, weight in ((-0.3, 0.25), (0.2, 0.4), (0.6, 0.75)):
        p.dash(foot + across * radius, foot + P(across * radius * 0.82, 1 - height), weight * radius / 2.6, BLACK)
    for level in (0, 1.8 - height) if whole else (0,):
        p.solid(box(foot + P(-radius - 0.9, level), 2 * radius + 1.8, -1.8), p.palette.stone, 0.55)
    if p.overgrown and p.shake() > 0.3:
        p.put(ivy(p), foot, height / 36)


def steps(
    p: Stage, top: complex, half: float, count: int, spread: float = 2, rise: float = 2.2, drift: float = 0
) -> complex:
    """A flight that comes down towards us. Gives its foot."""
    for i in range(count):
        middle, reach = top + P(drift * i, rise * i), half + spread * i
        p.solid(box(middle - reach, 2 * reach, rise), p.palette.stone, 0.5)
        p.flick(middle + P(reach, rise * 0.55), middle + P(reach * p.u(-0.9, 0.4), rise * 0.75), rise * 0.4)
    return top + P(drift, rise) * count


def arcade(
    p: Stage, start: complex, bays: int, bay: float, height: float, rise: float = 1, shrink: float = 0.92
) -> complex:
    """A wall on arches that runs away to the right, broken along the top if ruined. Gives its far end."""
    top: Points = []
    foot: Points = []
    arches = []
    at = start
    for _ in range(bays):
        end, lower = at + P(bay, -bay * p.tilt * (1 - shrink) * 4), height * shrink
        a, b = at - 1j * height, end - 1j * lower
        top += broken(p, a - 4j, b - 4j, height * 0.2) if p.ruined else [a, b]
        arches.append(opening(mix(at, end, 0.64), bay * 0.7, height * 0.76, rise))
        foot += [at, *arches[-1]]
        at, bay, height = end, bay * shrink, lower
    outline = [*top, at + P(6, -height * 0.6), at + 6, *foot[::-1]]
    p.fill([z + 3.4 for z in outline], halo=0.7)
    face(p, outline, False)
    for arch in arches:
        voussoirs(p, arch, 1.5 + bay * 0.07)
        creeper(p, arch[0] - 4, height)
    p.peaks.append(top[1])
    return at
