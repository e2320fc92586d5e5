"""The roofs of near houses, each drawn from the middle of the top of its front wall."""

from math import pi

from kitgen.crawl.scenes.frontages import casement
from kitgen.crawl.scenes.geometry import P, Points, arc, box, mix, shape, smooth, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.vernaculars import Vernacular, covering, walling

DEPTH = 16
"""How far a house's side reaches to the right of its front."""
GABLES = {
    "gable": "1,0 0,-1",
    "gambrel": "1,0 .66,-.68 0,-1",
    "stepped": "1,0 1,-.2 .79,-.2 .79,-.4 .57,-.4 .57,-.6 .36,-.6 .36,-.8 .14,-.8 .14,-1 0,-1",
    "bell": "1,0 1,-.13 .74,-.18 .54,-.33 .43,-.55 .4,-.76 .48,-.78 .3,-.93 0,-1",
}
"""The right half of each form that faces the street."""


def gable_outline(form: str, half: float, rise: float) -> Points:
    """From its right foot, over the top."""
    right = [P(z.real * half, z.imag * rise) for z in shape(GABLES[form])]
    return right + [-z.conjugate() for z in reversed(right[:-1])]


def _chimney(p: Nib, top: complex, high: float) -> None:
    p.solid(stack := box(top, 8, high), p.palette.stone, 0.8, 0.5)
    courses(p, stack, 0.9)
    p.fill(box(top + 6, 3, high))


def _gabled(p: Nib, style: Vernacular, form: str, half: float, rise: float, lit: bool) -> None:
    gable, is_parapet = gable_outline(form, half, rise), form in ("stepped", "bell")
    verge = [P(half, 0), -0.88j * rise] if is_parapet else gable[: len(gable) // 2 + 1]
    p.fill(box(P(19, 2 - rise), 6, rise * 0.6), halo=0.5)
    covering(p, style, verge + [P(z.real + DEPTH + 3, z.imag * 0.86 + 1) for z in reversed(verge)], 0.85)
    walling(p, style, gable, "gable")
    if rise > 18:
        for x in (-9, 9) if form != "gable" else (0,):
            p.fill(box(P(x - 5.5, -3), 11, -13), p.palette.plaster)
            casement(p, P(x, -4.5), 7, 10, lit)
    if is_parapet:
        p.line(gable, 1.4)
        p.fill(arc(-0.66j * rise, 2.6, 2.6, steps=8), halo=1)
        return
    ends = [mix(gable[1], gable[0], 1.12), mix(gable[-2], gable[-1], 1.12)]
    p.pole([ends[0], *gable[1:-1], ends[1]], 2.8, 2.4)
    for foot in ends if style.walls == "logs" else ():
        p.flick(-1j * rise, mix(foot, -1j * rise, 1.16), 2.6)


def _eaves(p: Nib, style: Vernacular, half: float, rise: float, lit: bool) -> None:
    """With its long side to the street."""
    apex = P(half + 3, -rise)
    p.solid(gable := [P(half, 0), apex, P(53, 0)], p.palette.shade, 0.9, 0.6)
    p.hatch(gable, pi / 2, 1.2, 0.5)
    for x in (4 - half, half - 7) if style.walls == "rubble" else (16,):
        _chimney(p, P(x, -rise - 9), 14)
    p.flick(2j - half, 2j + half, 3.4)
    ridge = smooth([P(5 - half, -rise), P(2, 2 - rise), apex])
    covering(p, style, [*ridge, *p.rough([half + 4, -half - 5], 0.5 * (style.cover == "thatch"), 3)], 1.7)
    p.pole([apex, 55 + 1j], 1.8, 1.8)
    for sill in () if style.walls == "rubble" else (-10 - 4j,) if style.cover == "thatch" else (-16 - 4j, 14 - 4j):
        p.solid(shape("-7,0 -7,-9 0,-16 7,-9 7,0", sill), p.palette.plaster, 0.9, 0.6)
        casement(p, sill - 2j, 6, 7, lit)
        p.pole(shape("-9,-7 0,-16 9,-7", sill), 1.8, 2.4)


def _deep_thatch(p: Nib, style: Vernacular, rise: float, lit: bool) -> None:
    """It rises in a brow over the loft's window."""
    p.fill(box(P(-14, 6 - rise), 7, -15), halo=0.5)
    hem = p.rough(smooth(shape("59,2 40,4 24,3 12,-12 0,3 -44,4")), 0.4, 3)
    p.fill(shape("0,1 12,-12 24,1"))
    casement(p, 12 + 1j, 8, 7, lit)
    crown = [P(z.real, z.imag * rise) for z in shape("-44,.1 -37,-.5 -25,-1.08 6,-1 34,-1.08 49,-.5 59,.06")]
    covering(p, style, thatch := [*smooth(crown), *hem], 1.6)
    p.hatch(thatch, 1.2, 1.2, 0.45, lambda z: (z.real - 38 - z.imag * 0.15) / 8, 7)
    p.line([P(x, 6 - rise + number % 2 * 3) for number, x in enumerate(taper(-26, 36, 15))], 0.7)


def _hipped(p: Nib, style: Vernacular, half: float, rise: float) -> None:
    apex = P(half * 0.45, -rise)
    _chimney(p, P(-8, -rise - 7), 12)
    p.flick(2j - half, 2j + half, 4)
    p.solid(end := [P(half + 4, 0), apex, P(half + DEPTH + 6, 0)], p.palette.shade, 0.9, 0.6)
    p.hatch(end, 0.7, 1.3, 0.6)
    covering(p, style, [P(-half - 6, 0), P(-half * 0.4, -rise), apex, P(half + 5, 0)], 1.7)


@motif(1)
def roof(p: Nib, style: Vernacular, form: str, half: float, rise: float, lit: bool) -> None:
    if form in GABLES:
        _gabled(p, style, form, half, rise, lit)
    elif form == "eaves":
        _eaves(p, style, half, rise, lit)
    elif style.cover == "thatch":
        _deep_thatch(p, style, rise, lit)
    elif form == "hipped":
        _hipped(p, style, half, rise)
