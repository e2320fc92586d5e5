"""What stands behind near houses: in thin lines and with no blacks, so that it stays there."""

from math import pi

from kitgen.crawl.scenes.geometry import P, arc, box, opening, taper
from kitgen.crawl.scenes.masonry import battlements
from kitgen.crawl.scenes.near_roofs import GABLES, gable_outline
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.vernaculars import Vernacular, roof_tint, wall_tint

FLOOR = 8
GRAINS = {"logs": (0, 2.2), "boards": (pi / 2, 2.2), "timber": (pi / 2, 4.4)}
"""The angle and gap of the lines on a wall."""


@motif(1)
def pale_house(p: Nib, style: Vernacular, build: int, storeys: int) -> None:
    """Its door is 7 high."""
    form, rise = style.roofs[build], style.rise * 0.34
    half, eaves = 10 if form in GABLES else 14, -1 - FLOOR * storeys - 1.5 * build - style.loft * 0.15
    p.solid(side := box(half, 6, eaves), p.palette.shade, 0.5)
    p.hatch(side, pi / 2, 1.4, 0.3)
    front, top = box(-half, 2 * half, eaves), eaves - rise
    if form in GABLES:
        slope = [P(half, eaves), P(0, top + 1), P(7, top + 2), P(half + 8, eaves)]
        front[2:] = [z + 1j * eaves for z in gable_outline(form, half, rise)]
    else:
        inset = 8 if form == "hipped" else 3
        slope = [P(-half - 2, eaves), P(inset - half, top), P(half + 5 - inset, top), P(half + 8, eaves)]
    if rise:
        p.solid(box(P(half * 0.6, top - 2), 2.4, 8), p.palette.stone, 0.5)
        p.solid(slope, roof_tint(p, style), 0.6)
        p.hatch(slope, 0 if style.cover in ("slate", "tile") else 1.4, 1.3 if style.cover == "slate" else 2, 0.3)
    p.solid(front, wall_tint(p, style), 0.55)
    if style.walls in GRAINS:
        p.hatch(front, *GRAINS[style.walls], 0.28, None, 30)
    doors = [opening(x, 4, 7) for x in ((-7, 0, 7) if style.walls == "arcade" else (-4,))]
    for door in doors:
        p.solid(door, p.palette.shade, 0.45)
        p.hatch(door, pi / 2, 0.9, 0.35)
    for floor in range(style.walls == "arcade", storeys):
        for x in (-5, 0, 5) if floor else (4,):
            p.pole([P(x, -4 - FLOOR * floor), P(x, -7 - FLOOR * floor)], 1.4, 1.4)


def _tower(p: Nib, style: Vernacular, foot: complex, high: float, capped: bool) -> None:
    top = foot - 1j * high
    crest = [top - 7, top + 7] if capped else battlements(top - 8, top + 8)
    p.solid([foot - 7, *crest, foot + 7], p.palette.stone, 0.6, 0.6)
    p.hatch(box(foot + 3, 4, -high), pi / 2, 1.2, 0.35)
    for drop in (6, 17):
        p.pole([top + P(-1.5, drop), top + P(-1.5, drop + 5)], 1.5, 1.8)
    if capped:
        cap = arc(top, 9, 12, pi, 2 * pi, 8) if style.rise < 20 else [top - 9, top - 0.5j * style.rise, top + 9]
        p.solid(cap, roof_tint(p, style), 0.6)
        p.hatch(cap, 1.3, 1.3, 0.35, lambda z: 0.4 + (z - top).real / 8)


@motif(1)
def skyline(p: Nib, style: Vernacular, storeys: int, low: bool) -> None:
    """A town's roofs, and behind a city's its wall and towers. It is `low` if things are to be seen in front of it."""
    if storeys > 2:
        high = 15 if low else 50
        p.solid([-170, *battlements(P(-170, -high), P(170, -high)), 170], p.palette.stone, 0.5)
        p.line([P(-170, 3 - high), P(170, 3 - high)], 0.4, 0.2)
        for number, x in enumerate((-150.0, -84, 88, 150) if low else (-150, -84, -38, 22, 84, 150)):
            _tower(p, style, x, p.u(60, 76), number % 3 != 1)
    rows = [(0, 0.55, 19)] if low else [(-5 * storeys, 0.8, 14), (0, 0.95, 12)]
    for level, size, count in rows:
        for number, x in enumerate(taper(-165, 165, count)):
            house = pale_house(p, style, number % len(style.roofs), storeys)
            p.put(house, P(x + p.shake() * 3, level + p.shake() * 2 * bool(level)), size, 1 if x < 0 else -1)
