"""Houses and huts, of the kind that a country builds."""

from cmath import phase
from functools import cache
from math import pi

from kitgen.crawl.scenes.geometry import P, arc, box, mix, opening, taper
from kitgen.crawl.scenes.masonry import block, broken, cone, courses, creeper, cupola, window
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.draw.drawing import WHITE


def _roof(p: Stage, ridge: complex, eave: complex, run: complex, cover: str) -> None:
    slope = [ridge, ridge + run * 0.5 + 0.7j, ridge + run * 0.97, eave + run * 1.03, eave]
    if p.ruined:
        p.line([ridge, ridge + run * 0.7 + 1.5j], 1)
        for t in taper(0.15, 0.75, max(3, int(abs(run) / 5))):
            p.flick(eave + run * t, mix(eave, ridge, p.u(0.6, 1.1)) + run * t, 1)
    elif p.palette.snow:
        p.solid(slope, WHITE, 0.7, 0.5)
        for t in taper(0.1, 0.95, 6):
            p.flick(eave + run * t, eave + run * t + p.u(1, 2.6) * 1j, 0.6)
    elif cover == "slate":
        p.fill(slope, halo=0.5)
        p.hatch(slope, phase(run), 1.6, 0.3, None, 3.5, p.palette.shade)
    else:
        p.solid(slope, p.palette.thatch if cover == "thatch" else p.palette.tile, 0.85, 0.5)
        if cover == "thatch":
            p.hatch(slope, phase(eave - ridge), 1.1, 0.36, lambda z: 0.3 + 0.4 * p.shake(), 4)
        else:
            p.hatch(slope, phase(run), 1.5, 0.36, None, 3.5)
    if not p.ruined:
        p.flick(eave + 0.6j, eave + run + 0.6j, 1.3)


def _storeys(p: Stage, a: complex, b: complex, height: float, style: str, door: bool) -> None:
    bays = max(2, int(abs(b - a) / 6.5))
    floors = max(1, int(height / 8))
    storey = -1j * height / floors
    for floor in range(floors):
        if style == "timber":
            p.line([a + storey * floor, b + storey * floor], 0.7)
            for t in taper(0, 1, bays + 1)[1:-1]:
                p.dash(mix(a, b, t) + storey * floor, mix(a, b, t) + storey * (floor + 1), 0.7)
        for bay in range(bays):
            z = mix(a, b, (bay + 0.5) / bays) + storey * floor
            if door and not floor and bay == (bays - 1) // 2:
                p.fill(opening(z, 2.9, min(6.2, -storey.imag * 0.78), 0.6))
                p.door = z + 0.5j
            elif style == "timber" and p.shake() > 0.4:
                half = (b - a) / bays / 2
                p.dash(z - half, z + half + storey, 0.6)
            elif style == "church":
                window(p, z + storey * 0.3, 2.2, -storey.imag * 0.55, 1.6) if not floor else None
            elif not (p.ruined and floor):
                window(p, z + storey * 0.38, 1.9, 2.7, 0.2)


def house(
    p: Stage,
    corner: complex,
    width: float,
    length: float,
    height: float,
    style: str,
    cover: str,
    gable_lit: bool = True,
) -> None:
    """From its nearest corner. The style is plain, timber, stone or church, and the cover thatch, tile or slate."""
    across, run = (p.leftward, p.rightward) if gable_lit else (p.rightward, p.leftward)
    far, run, up = corner + across * width, run * length, -1j * height
    ridge = mix(corner, far, 0.5) + up - 1j * width * p.u(0.55, 0.75)
    tint = p.palette.stone if style in ("stone", "church") else p.palette.plaster
    eaves = [corner + up, corner + run + up]
    if p.ruined:
        p.fill([far, far + up * 0.8, far + run + up * 0.7, corner + run + up * 0.4, corner + run, corner], halo=0.5)
        eaves = broken(p, corner + up, corner + run + up, height * 0.55)
    shadow(p, corner + 4 - 1j, width + length * 0.6)
    gable, side = [far, far + up, ridge, corner + up, corner], [corner, *eaves, corner + run]
    for outline, lit in ((side, not gable_lit), (gable, gable_lit)):
        p.solid(outline, tint if lit else p.palette.shade, 0.7)
        if not lit:
            p.hatch(outline, pi / 2, 1.1, 0.45)
        elif style in ("stone", "church") or p.ruined:
            courses(p, outline)
    single = "church" if style == "church" else ""
    _storeys(p, far, corner, min(height, 15.9) if single else height, style, gable_lit)
    _storeys(p, corner, corner + run, min(height, 15.9) if single else height, style, not gable_lit)
    if width > 12:
        window(p, mix(ridge, mix(corner, far, 0.5) + up, 0.85), width * 0.13, width * 0.22)
    if style != "church" and not p.ruined:
        p.chimney = ridge + run * p.u(0.3, 0.8) - 3j
        p.fill(box(p.chimney - 1, 2, 5), halo=0.4)
    _roof(p, ridge, corner + up + (corner + up - ridge) * 0.1, run, cover)
    p.flick(ridge, far + up + (far + up - ridge) * 0.2, 1.4)
    creeper(p, corner + p.shake() * 4, height * 1.3)
    p.peaks.append(ridge)
    p.faces += [gable, side]


def round_hut(p: Stage, at: complex, radius: float) -> None:
    high = radius * 0.75
    walls = [at + P(-radius, -high), at + P(radius, -high), *arc(at, radius, radius * p.tilt, 0, pi, 6)]
    shadow(p, at + radius * 0.6, radius * 2)
    p.solid(walls, p.palette.wood, 0.7, 0.5)
    p.hatch(walls, pi / 2, 1.2, 0.45, lambda z: 0.5 + (z - at).real / radius * 0.7)
    window(p, door := at + P(-radius * 0.3, radius * p.tilt), radius * 0.42, high * 0.8, 0.5)
    p.door = door
    if p.ruined:
        for t in taper(-1, 1, 6):
            p.flick(at + P(t * radius, -high), at + P(-t * 2, -high - radius * p.u(0.6, 1.4)), 1)
    else:
        cone(p, at - 1j * high, radius * 1.3, radius * 1.35, p.palette.thatch)
        p.chimney = p.peaks[-1]


@cache
def _dwelling(palette: Palette, setting: Setting, urban: bool, variant: int) -> Stage:
    p = Stage(palette, setting, "dwelling", urban, variant)
    if p.terrain == "desert":
        p.chimney = -12j
        wide, high = p.u(12, 18), p.u(13, 22) if urban else p.u(8, 12)
        if variant % 3 == 0 and not p.ruined:
            cupola(p, P(-wide * 0.22, -high - wide * p.tilt * 0.5), wide * 0.42)
        block(p, 0, wide, p.u(9, 13), high, "flat")
        window(p, p.leftward * wide * 0.6, 3, 5.5)
    elif p.terrain == "jungle" and not urban:
        round_hut(p, 0, p.u(7, 10))
    else:
        style = p.pick("timber", "timber", "stone") if urban else p.pick("plain", "plain", "timber")
        cover = p.pick("tile", "slate") if urban else p.pick("thatch", "thatch", "slate")
        house(p, 0, p.u(11, 15), p.u(16, 23), p.u(12, 19) if urban else p.u(7, 10), style, cover, variant % 3 > 0)
    return p


def dwelling(p: Stage, at: complex, size: float = 1, urban: bool = False) -> None:
    """A house of the country's kind, stamped from a few."""
    terrain = p.terrain if p.terrain in ("desert", "jungle") else "plains"
    setting = Setting(terrain, 0.36 if p.tilt > 0.3 else 0.16, p.ruined, p.lit)
    home = _dwelling(p.palette, setting, urban, int(p.u(0, 7)))
    p.put(home, at, size)
    p.chimney = at + home.chimney * size
    p.faces.append(box(at - 10 * size, 22 * size, -18 * size))


def hearth(p: Stage) -> None:
    """Smoke from the last house that was built."""
    if not p.ruined:
        p.put(smoke(p, 22), p.chimney)
